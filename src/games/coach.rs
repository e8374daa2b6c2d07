//! The help that a game's solvers can give.

use super::Move;
use crate::board::Cell;
use crate::task::Task;
use crate::text::{Problem, Text};

/// A game's solvers. They look only at what the player may know. Each task works on its own copy
/// of the position, so the game can go on, or be drawn, meanwhile.
pub trait Coach {
    /// The move to make next and the reason, in a game that is not over.
    fn hint(&self) -> Task<Result<Advice, Problem>>;

    /// What the built-in player does next: one move or more. Whoever plays them skips a move that
    /// has become needless, and asks again at the end. No moves means that it is stuck.
    fn plan(&self) -> Task<Advice>;

    /// A judgement of every cell, to lay over the board.
    fn overlay(&self) -> Option<Task<Advice>> {
        None
    }

    /// What can be learnt from a game that is over.
    fn review(&self) -> Option<Task<Advice>> {
        None
    }

    /// Whether it is proved that the game, though not over, can no longer be won.
    fn trapped(&self) -> Option<Task<bool>> {
        None
    }

    /// Why the computer's recorded moves cannot be its own, if the result shows that.
    fn doubt(&self) -> Option<Problem> {
        None
    }
}

/// A solver's answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The first of these is the move to make now.
    pub moves: Vec<Move>,
    /// What to draw on the board.
    pub marks: Vec<(Cell, Mark)>,
    /// Whether this is proved, rather than a best guess.
    pub certain: bool,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cell to play, or one that is proved safe.
    Good,
    /// A cell to keep off.
    Bad,
    /// A cell that the reasoning rests on.
    Reason,
    /// A step of a route. Steps are listed in order.
    Route,
    /// The chance of a mine, in thousandths. 0 and 1000 are kept for what is certain.
    Chance(u16),
    Win,
    Draw,
    Loss,
}

impl Mark {
    /// A [`Mark::Chance`] in whole per cent. Only what is certain rounds to 0 or 100.
    pub fn percent(thousandths: u16) -> u32 {
        u32::from(match thousandths {
            0 | 1000 => thousandths / 10,
            _ => ((thousandths + 5) / 10).clamp(1, 99),
        })
    }
}
