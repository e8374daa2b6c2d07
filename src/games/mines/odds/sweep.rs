//! Finds the clues that depend on each other, and a good order in which to visit their cells.
//!
//! A clue is *under way* from when its first cell is visited until its last. The work of counting
//! grows exponentially with the number of clues under way at once, so the sweep always finishes
//! the clue that has the fewest cells to go.

use super::position::{Clue, Position, Spot};
use crate::task::Budget;

/// What the clues under way still need: four bits each, in up to 32 slots.
pub type Needs = u128;

/// Cells that touch the very same clues. Only the number of mines among them matters.
#[derive(Default)]
pub struct Step {
    pub cells: u8,
    /// The needs of the clues that begin here.
    pub begun: Needs,
    /// A 1 in the slot of each clue that is touched.
    pub touched: Needs,
    /// For each of these clues, its slot and the cells that it has left after this step.
    limits: [(u8, u8); 8],
    clues: usize,
}

impl Step {
    /// The numbers of mines here that leave each clue neither overfull nor short of room.
    pub fn choices(&self, needs: Needs) -> std::ops::Range<u8> {
        let (mut least, mut most) = (0, self.cells);
        for &(slot, room) in &self.limits[..self.clues] {
            let wanted = (needs >> (4 * slot)) as u8 & 15;
            least = least.max(wanted.saturating_sub(room));
            most = most.min(wanted);
        }
        least..most + 1
    }
}

/// A sweep's notes on one clue.
#[derive(Clone, Copy, Default)]
struct Note {
    /// Its cells that are not visited yet.
    ring: u8,
    slot: Option<u8>,
    gathered: bool,
}

/// One of these serves any number of sweeps on a board, each of which leaves it clean.
pub struct Sweeper {
    notes: Vec<Note>,
    under_way: Vec<Spot>,
    slots_taken: u32,
}

impl Sweeper {
    pub fn new(position: &Position) -> Self {
        let notes = vec![Note::default(); position.spots()];
        Self { notes, under_way: Vec::new(), slots_taken: 0 }
    }

    /// The clues that are linked to `first` by shared cells, nearest first. It is empty if they
    /// have been gathered before.
    pub async fn gather(
        &mut self,
        position: &Position,
        first: Clue,
        budget: &mut Budget,
    ) -> Vec<Clue> {
        let mut clues = Vec::new();
        self.add_new(first, &mut clues);
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            for spot in position.among(clue.at, clue.ring) {
                for other in position.around(spot) {
                    self.add_new(position.clue(other), &mut clues);
                }
            }
            budget.spend(6).await;
        }
        clues
    }

    fn add_new(&mut self, clue: Clue, clues: &mut Vec<Clue>) {
        if clue.ring != 0 && !std::mem::replace(&mut self.notes[clue.at].gathered, true) {
            clues.push(clue);
        }
    }

    /// The cells of `clues` in the order of their visit, and the steps that they fall into. There
    /// is no answer if too many clues would be under way at once.
    pub async fn sweep(
        &mut self,
        position: &Position,
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Option<(Vec<Spot>, Vec<Step>)> {
        clues.iter().for_each(|clue| self.notes[clue.at].ring = clue.ring);
        let mut spots = Vec::with_capacity(3 * clues.len());
        let mut steps = Vec::with_capacity(2 * clues.len());
        // The clue that was gathered last lies at a far end, which is the place to start.
        for start in clues.iter().rev() {
            while let Some(at) = self.next_clue(start.at) {
                let Some(step) = self.step(position, at, &mut spots) else {
                    clues.iter().for_each(|clue| self.notes[clue.at].ring = 0);
                    self.under_way.drain(..).for_each(|at| self.notes[at].slot = None);
                    self.slots_taken = 0;
                    return None;
                };
                steps.push(step);
                budget.spend(12).await;
            }
        }
        Some((spots, steps))
    }

    fn next_clue(&self, start: Spot) -> Option<Spot> {
        let to_go = |at: &Spot| self.notes[*at].ring.count_ones();
        self.under_way.iter().copied().min_by_key(to_go).or(Some(start).filter(|at| to_go(at) > 0))
    }

    /// Visits a cell of the clue at `at`, and all the others that touch the same clues.
    fn step(&mut self, position: &Position, at: Spot, spots: &mut Vec<Spot>) -> Option<Step> {
        let mut cells = position.among(at, self.notes[at].ring);
        let first = cells.next()?;
        let (touched, count) = self.clues_around(position, first);
        let before = spots.len();
        spots.push(first);
        spots.extend(cells.filter(|&spot| self.clues_around(position, spot).0 == touched));
        for &spot in &spots[before..] {
            for (bit, other) in position.around(spot).into_iter().enumerate() {
                self.notes[other].ring &= !(0x80 >> bit);
            }
        }
        let mut step = Step { cells: (spots.len() - before) as u8, ..Step::default() };
        for &at in &touched[..count] {
            self.touch(position.clue(at), &mut step)?;
        }
        // Only now are slots given back, or a clue that begins here might share one that ends here.
        for &at in &touched[..count] {
            let note = &mut self.notes[at];
            if let Some(slot) = note.slot.take_if(|_| note.ring == 0) {
                self.slots_taken &= !(1 << slot);
                self.under_way.retain(|&other| other != at);
            }
        }
        Some(step)
    }

    fn clues_around(&self, position: &Position, spot: Spot) -> ([Spot; 8], usize) {
        let (mut found, mut count) = ([0; 8], 0);
        for other in position.around(spot) {
            if self.notes[other].ring != 0 {
                found[count] = other;
                count += 1;
            }
        }
        (found, count)
    }

    fn touch(&mut self, clue: Clue, step: &mut Step) -> Option<()> {
        let note = &mut self.notes[clue.at];
        if note.slot.is_none() {
            let slot = self.slots_taken.trailing_ones();
            self.slots_taken |= 1_u32.checked_shl(slot)?;
            self.under_way.push(clue.at);
            note.slot = Some(slot as u8);
            step.begun += (clue.needs as Needs) << (4 * slot);
        }
        let slot = note.slot?;
        step.touched += 1 << (4 * slot);
        step.limits[step.clues] = (slot, note.ring.count_ones() as u8);
        step.clues += 1;
        Some(())
    }
}
