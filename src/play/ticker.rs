//! The pace of a game that moves by itself, and the turns that wait for their tick.

use crate::board::Direction;
use std::collections::VecDeque;

/// Counts ticks from frame timestamps, so that the speed is the same at any refresh rate.
#[derive(Clone, Debug, Default)]
pub struct Ticker {
    due: Option<f64>,
}

impl Ticker {
    /// After a stall longer than this, the missed ticks are dropped: a burst would be fatal.
    const MAX_CATCH_UP: f64 = 100.0;

    /// A ticker whose first tick comes at `due` rather than at once.
    pub fn starting_at(due: f64) -> Self {
        Self { due: Some(due) }
    }

    /// How many ticks have fallen due by `now`.
    pub fn ticks(&mut self, now: f64, period: f64) -> usize {
        let due = self.due.filter(|due| now - due <= Self::MAX_CATCH_UP).unwrap_or(now);
        let ticks = ((now - due) / period + 1.0) as usize;
        self.due = Some(due + ticks as f64 * period);
        ticks
    }
}

/// Quick turns wait here and are taken one a tick, so that two within one tick both count.
#[derive(Clone, Debug, Default)]
pub struct Turns(VecDeque<Direction>);

impl Turns {
    const MAX_WAITING: usize = 2;

    /// Queues a turn, unless it is no turn at all, or straight back, from the one before it.
    pub fn push(&mut self, way: Direction, heading: Direction) {
        let before = self.0.back().copied().unwrap_or(heading);
        if way != before && way != before.opposite() && self.0.len() < Self::MAX_WAITING {
            self.0.push_back(way);
        }
    }

    /// The direction for this tick.
    pub fn next(&mut self, heading: Direction) -> Direction {
        self.0.pop_front().unwrap_or(heading)
    }
}
