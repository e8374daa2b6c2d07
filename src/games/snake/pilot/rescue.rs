//! Getting a snake that a person has steered back into safe form.
//!
//! It takes a body's length of steps along the streets, while the old body is still in the way.
//! Finding such a walk is a hard search, but most positions have very many. So the pilot tries
//! random walks, which keep to the streets where they can, and follows the one that ends best.

use super::route::{LEAST_PATIENCE, cheapest_route};
use super::streets::Streets;
use super::trail::Trail;
use crate::board::{Direction, Random};
use crate::games::snake::rules::Field;
use crate::task::Budget;

/// For each way round that traffic can go.
const STEPS: u64 = 400_000;
const STEPS_A_TICK: usize = 12;
/// So many walks set out with the route to the food, before the meal is put off.
const HUNGRY_WALKS: usize = 24;
/// Later walks leave a street that is open once in so many steps, as it may be a dead end.
const STRAY_ONCE_IN: usize = 16;

/// How a walk ends, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    StuckAfter(usize),
    Alive {
        fed: bool,
    },
    /// In safe form, but only after leaving the streets once more.
    SafeLater {
        ticks_to_spare: usize,
    },
    Safe,
}

pub struct Walk {
    pub cells: Vec<usize>,
    pub ending: Ending,
}

pub async fn best_walk(
    field: &Field,
    streets: &Streets,
    trail: &Trail,
    budget: &mut Budget,
) -> Walk {
    let to_food = cheapest_route(streets, trail, LEAST_PATIENCE, budget).await.unwrap_or_default();
    // The pilot's own dice, the same at every call, so that one position always gets one answer.
    let mut walker = Walker { field, streets, random: Random::new("rescue") };
    let mut best = Walk { cells: Vec::new(), ending: Ending::StuckAfter(0) };
    let deadline = budget.spent() + STEPS;
    for attempt in 0.. {
        let opening = if attempt < HUNGRY_WALKS { &to_food[..] } else { &[] };
        let strays = attempt > 2 * HUNGRY_WALKS && attempt % 2 == 0;
        let walk = walker.walk(trail.clone(), opening, strays, budget).await;
        if walk.ending > best.ending {
            best = walk;
        }
        let done = attempt > 2 * HUNGRY_WALKS && budget.spent() >= deadline;
        if done || best.ending == Ending::Safe {
            break;
        }
    }
    best
}

struct Walker<'a> {
    field: &'a Field,
    streets: &'a Streets,
    random: Random,
}

impl Walker<'_> {
    async fn walk(
        &mut self,
        mut trail: Trail,
        opening: &[usize],
        strays: bool,
        budget: &mut Budget,
    ) -> Walk {
        budget.spend(STEPS_A_TICK + trail.entered.len() / 16).await;
        let mut cells = opening.to_vec();
        cells.iter().for_each(|&cell| trail.enter(self.streets, cell));
        let horizon = cells.len() + 3 * trail.length;
        let mut kept_to_streets = true;
        let ending = loop {
            let is_full = trail.length == self.streets.room;
            match horizon - cells.len() {
                _ if is_full || (trail.is_safe() && kept_to_streets) => break Ending::Safe,
                ticks_to_spare if trail.is_safe() => break Ending::SafeLater { ticks_to_spare },
                0 => break Ending::Alive { fed: trail.has_eaten() },
                _ => {}
            }
            let Some(cell) = self.step(&trail, strays) else {
                break Ending::StuckAfter(cells.len());
            };
            kept_to_streets &= self.streets.spots[trail.head].leads_to(cell);
            trail.enter(self.streets, cell);
            cells.push(cell);
            budget.spend(STEPS_A_TICK).await;
        };
        Walk { cells, ending }
    }

    /// Any open street, or failing that any open cell, avoiding those with no way on.
    fn step(&mut self, trail: &Trail, strays: bool) -> Option<usize> {
        let minds_streets = !strays || self.random.below(STRAY_ONCE_IN) > 0;
        let (mut best, mut highest) = (None, 0);
        for cell in self.beside(trail.head).into_iter().flatten() {
            if !trail.is_open(self.streets, cell) {
                continue;
            }
            let soon_free = |&next: &usize| trail.entered[next] <= trail.oldest() + 1;
            let leads_on = self.beside(cell).iter().flatten().any(soon_free);
            let is_street = minds_streets && self.streets.spots[trail.head].leads_to(cell);
            let rank = 2 * usize::from(leads_on) + usize::from(is_street);
            let score = 1 + 64 * rank + self.random.below(64);
            if score > highest {
                (best, highest) = (Some(cell), score);
            }
        }
        best
    }

    fn beside(&self, cell: usize) -> [Option<usize>; 4] {
        let (size, cell) = (self.field.size(), self.streets.spots[cell].cell);
        Direction::ALL.map(|way| self.field.ahead(cell, way).map(|next| size.index(next)))
    }
}
