//! A way out, and the steps that it is made of.

use crate::board::Direction;
use crate::games::maze::Move;
use std::cmp::Reverse;

/// A head of the snake. A solver moves whichever it likes, and adds the swaps afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Front,
    Back,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Front, Self::Back];

    pub fn other(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

/// Only two bytes, since a route through the largest maze has a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub end: End,
    pub way: Direction,
}

/// A way from some position to the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The pieces of food at the end of the game, with those that were eaten before the route.
    pub food: usize,
    /// The steps at the end of the game, with those that were taken before the route.
    pub steps: usize,
    /// The head that leads before the first step.
    pub(super) leader: End,
    pub(super) path: Vec<Step>,
}

impl Route {
    /// The moves to play, swaps included.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let (mut leader, mut done) = (self.leader, 0);
        std::iter::from_fn(move || {
            let step = self.path.get(done)?;
            if step.end != leader {
                leader = step.end;
                return Some(Move::Swap);
            }
            done += 1;
            Some(Move::Go(step.way))
        })
    }

    pub(super) fn rank(&self) -> (usize, Reverse<usize>) {
        (self.food, Reverse(self.steps))
    }
}
