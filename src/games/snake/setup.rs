//! Snake's options: the field, the speed and the walls.

use super::game::Snake;
use super::rules::{self, Walls};
use crate::board::{Random, Size};
use crate::games::options::word_for;
use crate::games::{Device, Field, Form, Game, Kind, Options, Setup, Words};
use crate::task::Task;
use crate::text::{Problem, Text, snake as say};
use std::ops::RangeInclusive;
use std::rc::Rc;

const ROWS: RangeInclusive<usize> = 4..=100;
const COLS: RangeInclusive<usize> = 10..=100;
const WALLS: &[(&str, Walls)] = &[("solid", Walls::Solid), ("wrap", Walls::Wrap)];
const LEVELS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Level(u32),
    /// No clock: one key, one tick.
    Step,
}

impl Speed {
    /// Milliseconds between ticks. Levels 1 to 9 run at 4 to 20 ticks a second.
    pub fn period(self) -> Option<u32> {
        match self {
            Self::Level(level) => Some(1000 / (2 + 2 * level)),
            Self::Step => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Garden {
    size: Size,
    speed: Speed,
    walls: Walls,
}

pub struct SnakeKind;

impl Kind for SnakeKind {
    fn name(&self) -> &'static str {
        "snake"
    }

    fn option_names(&self) -> &'static [&'static str] {
        &["rows", "cols", "speed", "walls"]
    }

    fn setup(&self, options: &Options) -> Result<Rc<dyn Setup>, Problem> {
        let rows = options.number("rows", ROWS)?.unwrap_or(18);
        let cols = options.number("cols", COLS)?.unwrap_or(28);
        let speed = match (options.number("speed", 1..=9), options.choice("speed", &[("step", ())]))
        {
            (Ok(level), _) => Speed::Level(level.unwrap_or(4) as u32),
            (_, Ok(_)) => Speed::Step,
            _ => return Err(options.refuse("speed", say::speed_allowed())),
        };
        let walls = options.choice("walls", WALLS)?.unwrap_or(Walls::Solid);
        Ok(Rc::new(Garden { size: Size::new(rows, cols), speed, walls }))
    }

    fn form(&self) -> Form {
        let mut speeds: Vec<_> = LEVELS.iter().map(|&level| (level, Text::of(level))).collect();
        speeds.push(("step", say::speed_step()));
        let walls = vec![("solid", say::walls_solid()), ("wrap", say::walls_wrap())];
        Form::simple(vec![
            Field::choice("speed", say::speed(), speeds, "4"),
            Field::choice("walls", say::walls(), walls, "solid"),
            Field::rows(ROWS, "18"),
            Field::cols(COLS, "28"),
        ])
    }

    fn words(&self) -> Words {
        Words {
            title: say::title(),
            blurb: say::blurb(),
            rules: vec![say::rule_goal(), say::rule_crash()],
            moves: say::moves(),
            pilot: say::pilot(),
            overlay: None,
            levels: None,
        }
    }

    fn prompt(&self, device: Device) -> Text {
        match device {
            Device::Keyboard => say::prompt_keys(),
            Device::Touch => say::prompt_touch(),
        }
    }

    fn showcase(&self) -> (&'static str, &'static str) {
        ("rows=6&cols=10&seed=3", "D2L3UR5DL3U5R5DL8D3RU2R2U2RD2R2D2R")
    }
}

impl Setup for Garden {
    fn options(&self) -> Options {
        let speed = match self.speed {
            Speed::Level(level) => LEVELS[level as usize - 1],
            Speed::Step => "step",
        };
        let size = Options::default().with("rows", self.size.rows).with("cols", self.size.cols);
        size.with("speed", speed).with("walls", word_for(WALLS, &self.walls))
    }

    fn deal(&self, seed: &str) -> Task<Result<Box<dyn Game>, Problem>> {
        let field = rules::Field::new(self.size, self.walls, Random::new(seed));
        let game = Snake { field, speed: self.speed, last: None, ticks: 0 };
        Task::new(async { Ok(Box::new(game) as Box<dyn Game>) })
    }

    fn title(&self) -> Text {
        match self.speed {
            Speed::Level(level) => say::speed_title(level),
            Speed::Step => say::step_title(),
        }
    }
}
