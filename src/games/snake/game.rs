//! Snake as the arcade plays it: the rules, at a speed.

use super::rules::{Field, Outcome, Refusal};
use super::setup::{SnakeKind, Speed};
use crate::board::Cell;
use crate::board::Direction::{Down, Left, Right, Up};
use crate::games::{Best, Controls, Game, Kind, Move, Status, View};
use crate::text::{Problem, snake as say};

#[derive(Clone)]
pub struct Snake {
    pub(super) field: Field,
    pub(super) speed: Speed,
    pub(super) last: Option<Outcome>,
    pub(super) ticks: usize,
}

impl Game for Snake {
    fn status(&self) -> Status {
        self.field.status()
    }

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        let Move::Go(way) = next else { return Err(SnakeKind.no_such_move(&next.to_string())) };
        let refuse = |Refusal::IntoTheNeck| Problem::new("into-the-neck", say::into_the_neck());
        self.last = Some(self.field.tick(way).map_err(refuse)?);
        self.ticks += 1;
        Ok(())
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn controls(&self) -> Controls {
        match self.speed.period() {
            Some(period) => Controls::Timed { period, heading: self.field.heading() },
            None => Controls::Steps { swaps: false },
        }
    }

    fn layout(&self) -> Option<Vec<String>> {
        Some(self.board())
    }

    fn score(&self) -> usize {
        self.field.score()
    }

    fn merit(&self, _millis: u64) -> Option<Best> {
        (self.score() > 0).then_some(Best {
            stars: 0,
            score: self.score() as u64,
            cost: self.ticks as u64,
        })
    }

    /// A click steers towards it, along the axis that the snake is not travelling on.
    fn tap(&self, cell: Cell) -> Result<Vec<Move>, Problem> {
        let (head, heading) = (self.field.head(), self.field.heading());
        let way = match heading {
            Left | Right if cell.row < head.row => Up,
            Left | Right if cell.row > head.row => Down,
            Up | Down if cell.col < head.col => Left,
            Up | Down if cell.col > head.col => Right,
            _ => heading,
        };
        Ok(vec![Move::Go(way)])
    }
}
