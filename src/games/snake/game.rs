//! Snake as the arcade plays it: the rules, at a speed.

use super::options::Speed;
use super::rules::{Field, Ground, Outcome, Refusal};
use super::words as say;
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{Cell, Size};
use crate::game::{
    Answer, Best, Controls, Ending, Facts, Game, Input, Motion, Question, Response, Rules, Stat,
    Status, Symbol,
};
use crate::json::Json;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::text::{Problem, Text, common};

#[derive(Clone)]
pub struct Snake {
    pub(super) field: Field,
    pub(super) last: Option<Outcome>,
    speed: Speed,
    ticks: usize,
}

impl Snake {
    pub fn new(field: Field, speed: Speed) -> Self {
        Self { field, last: None, speed, ticks: 0 }
    }

    pub(super) fn character(&self, cell: Cell) -> char {
        match self.field.ground(cell) {
            Ground::Rock => '#',
            Ground::Portal => '@',
            Ground::Grass if cell == self.field.head() => 'Q',
            Ground::Grass if self.field.is_covered(cell) => 'a',
            Ground::Grass if self.field.fruit().contains(&cell) => 'O',
            Ground::Grass => '.',
        }
    }

    /// A click steers towards it, along the axis that the snake is not travelling on.
    fn way_towards(&self, cell: Cell) -> Direction {
        let (head, heading) = (self.field.head(), self.field.heading());
        match heading {
            Left | Right if cell.row < head.row => Up,
            Left | Right if cell.row > head.row => Down,
            Up | Down if cell.col < head.col => Left,
            Up | Down if cell.col > head.col => Right,
            _ => heading,
        }
    }

    /// The open ways, and where the nearest food and portal are.
    fn outlook(&self) -> Text {
        let field = &self.field;
        let open: Vec<_> = Direction::ALL.into_iter().filter(|&way| field.is_open(way)).collect();
        let food = common::bearing(field.head(), field.nearest_food().unwrap_or_default());
        let outlook = common::ways(&open).then(common::food_is(food));
        let portals = field.portals().into_iter().flatten();
        match portals.min_by_key(|&portal| field.head().distance(portal)) {
            Some(portal) => outlook.then(say::portal_lies(common::bearing(field.head(), portal))),
            None => outlook,
        }
    }
}

impl Rules for Snake {
    /// Each tick is a move.
    type Move = Direction;

    fn play(&mut self, way: Direction) -> Result<(), Problem> {
        let refuse = |Refusal::IntoTheNeck| Problem::new("into-the-neck", say::into_the_neck());
        self.last = Some(self.field.tick(way).map_err(refuse)?);
        self.ticks += 1;
        Ok(())
    }
}

impl Game for Snake {
    fn size(&self) -> Size {
        self.field.size()
    }

    fn status(&self) -> Status {
        self.field.status()
    }

    fn facts(&self) -> Facts {
        Facts { score: self.field.score(), head: Some(self.field.head()), ..Facts::default() }
    }

    fn controls(&self) -> Controls {
        match self.speed.period() {
            Some(period) => Controls::Timed { period, heading: self.field.heading() },
            None => Controls::Steps,
        }
    }

    fn respond(&self, input: Input) -> Result<Response, Problem> {
        Ok(match input {
            Input::Arrow(way) => Response::of(&[way]),
            Input::Tap(cell) => Response::of(&[self.way_towards(cell)]),
            Input::Chord(_) => Response::default(),
        })
    }

    fn ask(&self, question: Question) -> Option<Answer> {
        super::coach::answer(&self.field, question)
    }

    fn symbol(&self, cell: Cell) -> Symbol {
        self.character(cell).into()
    }

    fn label(&self, cell: Cell) -> Text {
        match self.character(cell) {
            'Q' => say::head(),
            'a' => common::body(),
            'O' => common::food(),
            '#' => say::rock(),
            _ => self.field.other_portal(cell).map_or_else(common::empty, say::portal_to),
        }
    }

    fn draw(&self, scene: &mut Scene) {
        self.draw_all(scene);
    }

    fn motion(&self) -> Motion {
        Motion {
            serial: self.ticks,
            millis: self.speed.period().unwrap_or(90),
            cue: (self.last == Some(Outcome::Ate)).then_some(Cue::Eat),
            glide: Some(self.field.heading()),
        }
    }

    fn summary(&self) -> Text {
        match self.last {
            Some(Outcome::HitWall) => say::hit_wall(),
            Some(Outcome::HitRock) => say::hit_rock(),
            Some(Outcome::HitBody) => say::hit_body(),
            _ if self.status() == Status::Won => say::filled(),
            Some(Outcome::Ate) => say::ate(self.field.score()).then(self.outlook()),
            _ => self.whereabouts(),
        }
    }

    fn whereabouts(&self) -> Text {
        say::head_at(self.field.head(), self.field.heading()).then(self.outlook())
    }

    fn stats(&self, _millis: u64) -> Vec<Stat> {
        vec![
            Stat::new(common::score(), self.field.score()),
            Stat::new(say::length(), self.field.body().len()),
        ]
    }

    fn ending(&self, millis: u64) -> Ending {
        let headline = if self.status() == Status::Won { say::won() } else { say::lost() };
        let mut stats = self.stats(millis);
        stats.push(Stat::new(common::moves(), self.ticks));
        stats.push(Stat::new(common::time(), common::seconds(millis / 1000)));
        let score = self.field.score() as u64;
        let best = (score > 0).then_some(Best { stars: 0, score, cost: self.ticks as u64 });
        Ending { headline, stats, best, ..Ending::default() }
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        vec![("body", Json::Cells(self.field.body().iter().copied().collect()))]
    }
}
