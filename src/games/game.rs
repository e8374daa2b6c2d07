//! A game being played.

use super::{Coach, Move, Status, View};
use crate::board::{Cell, Direction};
use crate::task::Task;
use crate::text::Problem;

/// The one handle that everything outside a game's folder holds.
pub trait Game: View + Coach {
    fn status(&self) -> Status;

    /// Makes a move, or changes nothing and says why not. The caller has checked that the game is
    /// not over, and that the move's cell is on the board.
    fn play(&mut self, next: Move) -> Result<(), Problem>;

    fn copy(&self) -> Box<dyn Game>;

    fn controls(&self) -> Controls;

    /// The board as it was dealt, secrets included, or nothing while that is still open.
    fn layout(&self) -> Option<Vec<String>>;

    fn score(&self) -> usize {
        0
    }

    /// How good a finished game was, if it counts towards a personal best.
    fn merit(&self, _millis: u64) -> Option<Best> {
        None
    }

    /// The column of the tally in which a finished game counts.
    fn tally_column(&self) -> Option<usize> {
        None
    }

    /// Long work that `next` needs. `play` does it if it has to; a page does it first, in slices.
    fn preparation(&self, _next: Move) -> Option<Task<()>> {
        None
    }

    /// The computer's move, when it is the computer's turn. Nothing is worked out until the task runs.
    fn reply(&self) -> Option<Task<Move>> {
        None
    }

    /// The player's move that decided the board, which a restart has to play again.
    fn opening(&self) -> Option<Move> {
        None
    }

    /// Whether play has gone far enough for the clock to run.
    fn has_begun(&self) -> bool {
        true
    }

    /// Whether the clock is part of the result. If so it is shown, and a pause hides the board.
    fn is_a_race(&self) -> bool {
        false
    }

    /// The moves that an arrow key stands for, in a game that is steered.
    fn steer(&self, way: Direction) -> Steering {
        Steering { moves: vec![Move::Go(way)], may_repeat: true }
    }

    /// The moves that a click or a tap on `cell` stands for.
    fn tap(&self, cell: Cell) -> Result<Vec<Move>, Problem> {
        Ok(vec![Move::Pick(cell)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Arrows move a cursor, and a cell is picked.
    Cursor { flags: bool },
    /// One key, one move.
    Steps { swaps: bool },
    /// The game goes on in `heading` by itself, once every `period` milliseconds.
    Timed { period: u32, heading: Direction },
}

impl Controls {
    pub fn has_cursor(self) -> bool {
        matches!(self, Self::Cursor { .. })
    }
}

pub struct Steering {
    pub moves: Vec<Move>,
    /// Whether the key may go on acting while it is held.
    pub may_repeat: bool,
}

/// Results rank by more stars, then by more score, then by less cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub stars: u8,
    pub score: u64,
    /// Milliseconds when there is no score, and steps otherwise.
    pub cost: u64,
}

impl Best {
    pub fn beats(self, other: Self) -> bool {
        (self.stars, self.score, other.cost) > (other.stars, other.score, self.cost)
    }
}
