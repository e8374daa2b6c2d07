//! What can be read off a position without searching: threats, forks and promising cells.

use super::position::Position;
use crate::games::tictactoe::rules::Side;

/// A cell and how promising it is.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: usize,
    pub worth: usize,
}

/// Removes and returns the most promising candidate, the first of equals. Most nodes of a search
/// try only one or two, so sorting them all would be wasted.
pub fn take_best(candidates: &mut Vec<Candidate>) -> Option<usize> {
    let (mut best, mut most) = (0, candidates.first()?.worth);
    for (place, candidate) in candidates.iter().enumerate() {
        if candidate.worth > most {
            (best, most) = (place, candidate.worth);
        }
    }
    Some(candidates.remove(best).cell)
}

impl Position {
    /// A cell in which `side` would complete a line.
    pub fn winning_cell(&self, side: Side) -> Option<usize> {
        let mut found = None;
        if self.count(side, 1) > 0 {
            self.visit_gaps(side, 1, &mut |cell| found = Some(cell));
        }
        found
    }

    /// A cell in which `side` would make two threats at once, and the two cells threatened.
    pub fn fork(&self, side: Side) -> Option<[usize; 3]> {
        if self.count(side, 2) < 2 {
            return None;
        }
        let mut gaps = Vec::with_capacity(2 * self.count(side, 2));
        self.visit_gaps(side, 2, &mut |cell| gaps.push(cell));
        // The gaps come in pairs, so flipping the last bit of a place gives the window's other gap.
        for later in 2..gaps.len() {
            for earlier in 0..later {
                if gaps[earlier] == gaps[later] && gaps[earlier ^ 1] != gaps[later ^ 1] {
                    return Some([gaps[later], gaps[earlier ^ 1], gaps[later ^ 1]]);
                }
            }
        }
        None
    }

    /// Whether the other side can surely spoil every window that `side` could fill in `moves` moves.
    ///
    /// Give each window the weight 1/2 to the power of its need. A blocker who always takes the
    /// heaviest cell never lets the total rise from one of its turns to the next, and a full window
    /// weighs 1. So a total below 1 on the blocker's turn is safe (Erdős and Selfridge, 1973). One
    /// mark at most doubles the total, so on the other turn it has to be below 1/2.
    pub fn is_hopeless(&self, side: Side, moves: usize) -> bool {
        let line = self.line();
        let mut total = 0;
        for need in 1..=moves.min(line) {
            total += self.count(side, need) << (line - need);
        }
        total << usize::from(side == self.turn()) < 1 << line
    }

    /// Adds to each cell's worth for the open windows of `side` that hold it and need at most
    /// `most_need` marks. Returns the steps that this took.
    pub fn weigh(&self, side: Side, most_need: usize, scale: usize, worth: &mut [usize]) -> usize {
        let (mut weight, mut steps) = (scale, 0);
        for need in (1..=self.line()).rev() {
            if need <= most_need {
                self.visit_gaps(side, need, &mut |cell| worth[cell] += weight);
                steps += 2 * self.count(side, need);
            }
            weight *= 3;
        }
        steps
    }
}
