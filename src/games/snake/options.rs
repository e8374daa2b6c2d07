//! Snake's options: the field, the speed, the walls and the mode.

use super::game::Snake;
use super::rules::{Field, Mode, Walls};
use super::words as say;
use crate::board::{Random, Size};
use crate::game::{Choice, Declaration, Number, Reader, Setup, Word};
use crate::text::{Problem, Text};

pub const ALL: &[&dyn Declaration] = &[&ROWS, &COLS, &SPEED, &WALLS, &MODE];

const ROWS: Number = Number::rows(4, 100).default(18);
const COLS: Number = Number::cols(10, 100).default(28);

const WALLS: Choice<Walls> = Choice {
    name: "walls",
    label: say::walls,
    default: Walls::Solid,
    words: &[
        Word("solid", Walls::Solid, say::walls_solid),
        Word("wrap", Walls::Wrap, say::walls_wrap),
    ],
};

const MODE: Choice<Mode> = Choice {
    name: "mode",
    label: say::mode,
    default: Mode::Classic,
    words: &[
        Word("classic", Mode::Classic, say::mode_classic),
        Word("fruit", Mode::Fruit, say::mode_fruit),
        Word("rocks", Mode::Rocks, say::mode_rocks),
        Word("portals", Mode::Portals, say::mode_portals),
    ],
};

const SPEED: Choice<Speed> = Choice {
    name: "speed",
    label: say::speed,
    default: Speed::Level(4),
    words: &[
        Word("1", Speed::Level(1), Text::default),
        Word("2", Speed::Level(2), Text::default),
        Word("3", Speed::Level(3), Text::default),
        Word("4", Speed::Level(4), Text::default),
        Word("5", Speed::Level(5), Text::default),
        Word("6", Speed::Level(6), Text::default),
        Word("7", Speed::Level(7), Text::default),
        Word("8", Speed::Level(8), Text::default),
        Word("9", Speed::Level(9), Text::default),
        Word("step", Speed::Step, say::speed_step),
    ],
};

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

pub fn read(reader: &mut Reader) -> Result<Setup, Problem> {
    let size = Size::new(reader.number(&ROWS)?, reader.number(&COLS)?);
    let speed =
        reader.choice(&SPEED).map_err(|_| reader.given.refuse(SPEED.name, say::speed_allowed()))?;
    let walls = reader.choice(&WALLS)?;
    let mode = MODE.read(reader.given)?;
    let mut title = match speed {
        Speed::Level(level) => say::speed_title(level),
        Speed::Step => say::step_title(),
    };
    // A classic game does not name its mode, so that its records and saves keep their keys.
    if mode != MODE.default {
        reader.note(&MODE, MODE.word(mode));
        title = say::mode_title(MODE.label_of(mode), title);
    }
    let tip = match mode {
        Mode::Classic | Mode::Fruit => None,
        Mode::Rocks => Some(say::rocks_tip()),
        Mode::Portals => Some(say::portals_tip()),
    };
    let setup = Setup::new(title, move |seed| async move {
        Ok(Snake::new(Field::in_mode(mode, size, walls, Random::new(&seed)), speed))
    });
    Ok(Setup { tip, ..setup })
}
