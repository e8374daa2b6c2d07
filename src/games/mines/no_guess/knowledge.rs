//! What a careful player can work out about a board: the dealer's frozen rule set.
//!
//! 1. **One number.** If it needs no more mines, its hidden neighbours are safe. If it needs as
//!    many as it has hidden neighbours, they are mines.
//! 2. **Two numbers.** If one needs as many more mines than the other as it has hidden neighbours
//!    of its own, then those are mines, and the other's own are safe.
//! 3. **The mine count.** Once every mine is found, the rest is safe.
//!
//! Knowing more never stops a rule from applying. So whatever their order, the rules come to rest
//! on the same cells, and the bookkeeping here may change without changing any board.
//!
//! A conclusion of the first two rules never depends on a cell that is still unknown after it:
//! such a cell touches neither number, or touches both and cancels out. So mines can be moved
//! among the unknown cells, and all that was worked out still stands.

use super::frame::{Frame, Place, RING};
use crate::task::Budget;

/// About what it costs to visit a cell and its neighbours.
const STEPS_A_CELL: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Outside,
    Unknown,
    Open,
    Flagged,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    state: State,
    mined: bool,
    /// A bit for each neighbour that is unknown, in the order of [`RING`].
    hidden: u8,
    /// How many of those are mines. In an open cell, that is its number less the flags around it.
    needed: u8,
    /// Whether the cell is in `to_compare`.
    waiting: bool,
}

/// A layout, and the part of it that follows from the first reveal.
pub struct Knowledge {
    frame: Frame,
    spots: Vec<Spot>,
    /// The known cells, in the order in which they were worked out.
    trail: Vec<Place>,
    /// Where on the trail each use of a rule begins. Its cells stand or fall together.
    conclusions: Vec<usize>,
    /// Open cells to which the first rule applies.
    to_finish: Vec<Place>,
    /// Open cells that have changed since the second rule was tried on them.
    to_compare: Vec<Place>,
    unknown_mines: usize,
    unknown_safe: usize,
    /// How many open cells have an unknown neighbour.
    unfinished: usize,
}

impl Knowledge {
    /// No cell is on the board until it is added.
    pub fn new(frame: Frame) -> Self {
        Self {
            spots: vec![Spot::default(); frame.places()],
            trail: Vec::with_capacity(frame.places()),
            conclusions: Vec::new(),
            frame,
            to_finish: Vec::new(),
            to_compare: Vec::new(),
            unknown_mines: 0,
            unknown_safe: 0,
            unfinished: 0,
        }
    }

    pub fn add(&mut self, place: Place, mined: bool) {
        self.spots[place].mined = mined;
        self.hide(place);
    }

    pub fn is_mine(&self, place: Place) -> bool {
        self.spots[place].mined
    }

    pub fn is_unknown(&self, place: Place) -> bool {
        self.spots[place].state == State::Unknown
    }

    /// Unknown, and beside a number.
    pub fn is_on_frontier(&self, place: Place) -> bool {
        self.is_unknown(place)
            && self.frame.around(place).any(|other| self.spots[other].state == State::Open)
    }

    /// Known, and beside a cell that is not.
    pub fn is_on_rim(&self, place: Place) -> bool {
        !self.is_unknown(place) && self.spots[place].hidden != 0
    }

    pub fn is_zero(&self, place: Place) -> bool {
        let is_outside = self.spots[place].state == State::Outside;
        !is_outside && !self.is_mine(place) && !self.frame.around(place).any(|it| self.is_mine(it))
    }

    pub fn has_frontier(&self) -> bool {
        self.unfinished > 0
    }

    pub fn unknown(&self) -> usize {
        self.unknown_mines + self.unknown_safe
    }

    /// Every safe cell is open, or the third rule opens the rest.
    pub fn is_solved(&self) -> bool {
        self.unknown_safe == 0 || self.unknown_mines == 0
    }

    /// Applies the first two rules until nothing more follows.
    pub async fn deduce(&mut self, budget: &mut Budget) {
        loop {
            let known = self.trail.len();
            if let Some(place) = self.to_finish.pop() {
                self.try_one_number(place);
            } else if let Some(place) = self.to_compare.pop() {
                self.try_two_numbers(place);
            } else {
                return;
            }
            if self.trail.len() > known {
                self.conclusions.push(known);
            }
            budget.spend(STEPS_A_CELL * (1 + self.trail.len() - known)).await;
        }
    }

    fn try_one_number(&mut self, place: Place) {
        if self.spots[place].is_settled() {
            self.learn_around(place, self.spots[place].hidden);
        }
    }

    fn try_two_numbers(&mut self, place: Place) {
        self.spots[place].waiting = false;
        for nearby in 0..self.frame.overlaps.len() {
            let one = self.spots[place];
            if one.state != State::Open || one.hidden == 0 {
                return;
            }
            let overlap = self.frame.overlaps[nearby];
            let other_place = place.wrapping_add_signed(overlap.offset);
            let other = self.spots[other_place];
            if other.state != State::Open || one.hidden & overlap.from_here == 0 {
                continue;
            }
            let own = one.hidden & !overlap.from_here;
            let others_own = other.hidden & !overlap.from_there;
            if one.needed == other.needed + count(own)
                || other.needed == one.needed + count(others_own)
            {
                self.learn_around(place, own);
                self.learn_around(other_place, others_own);
            }
        }
    }

    fn learn_around(&mut self, place: Place, mut neighbours: u8) {
        while neighbours != 0 {
            self.learn(self.frame.neighbour(place, neighbours.trailing_zeros() as usize));
            neighbours &= neighbours - 1;
        }
    }

    /// Opens or flags an unknown cell.
    pub fn learn(&mut self, place: Place) {
        let mined = self.is_mine(place);
        self.trail.push(place);
        *self.tally(mined) -= 1;
        for way in 0..RING.len() {
            let other = self.frame.neighbour(place, way);
            let spot = &mut self.spots[other];
            spot.hidden &= !way_back(way);
            spot.needed -= u8::from(mined);
            if spot.state == State::Open {
                self.unfinished -= usize::from(spot.hidden == 0);
                self.look_again(other);
            }
        }
        self.spots[place].state = if mined { State::Flagged } else { State::Open };
        if !mined {
            self.unfinished += usize::from(self.spots[place].hidden != 0);
            self.look_again(place);
        }
    }

    /// Puts a mine in a cell, or takes it out. If the cell was known, then it is forgotten first,
    /// with all that came after it and so may have rested on it.
    pub async fn flip(&mut self, place: Place, budget: &mut Budget) {
        while !self.is_unknown(place)
            && let Some(start) = self.conclusions.pop()
        {
            budget.spend(STEPS_A_CELL * (self.trail.len() - start)).await;
            for index in start..self.trail.len() {
                self.hide(self.trail[index]);
            }
            self.trail.truncate(start);
        }
        let mined = !self.is_mine(place);
        self.spots[place].mined = mined;
        *self.tally(mined) += 1;
        *self.tally(!mined) -= 1;
        for way in 0..RING.len() {
            let other = self.frame.neighbour(place, way);
            let spot = &mut self.spots[other];
            spot.needed = if mined { spot.needed + 1 } else { spot.needed - 1 };
            if spot.state == State::Open {
                self.look_again(other);
            }
        }
    }

    /// The reverse of [`Self::learn`].
    fn hide(&mut self, place: Place) {
        let Spot { state, mined, hidden, .. } = self.spots[place];
        self.unfinished -= usize::from(state == State::Open && hidden != 0);
        self.spots[place].state = State::Unknown;
        *self.tally(mined) += 1;
        for way in 0..RING.len() {
            let other = self.frame.neighbour(place, way);
            let spot = &mut self.spots[other];
            let was_finished = spot.hidden == 0;
            spot.hidden |= way_back(way);
            spot.needed += u8::from(mined);
            if spot.state == State::Open {
                self.unfinished += usize::from(was_finished);
                self.look_again(other);
            }
        }
    }

    /// Queues an open cell for the rule that may now apply to it.
    fn look_again(&mut self, place: Place) {
        let spot = &mut self.spots[place];
        if spot.hidden == 0 {
            return;
        }
        if spot.is_settled() {
            self.to_finish.push(place);
        } else if !std::mem::replace(&mut spot.waiting, true) {
            self.to_compare.push(place);
        }
    }

    fn tally(&mut self, mined: bool) -> &mut usize {
        if mined { &mut self.unknown_mines } else { &mut self.unknown_safe }
    }
}

impl Spot {
    fn is_settled(self) -> bool {
        self.state == State::Open && (self.needed == 0 || self.needed == count(self.hidden))
    }
}

fn count(neighbours: u8) -> u8 {
    neighbours.count_ones() as u8
}

/// The bit that stands for a cell in the mask of its neighbour. [`RING`] backwards is its opposite.
fn way_back(way: usize) -> u8 {
    0x80 >> way
}
