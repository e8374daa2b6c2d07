//! Rough chances for the cells of clues that were too tangled to count.
//!
//! Each clue in turn scales the chances of its cells so that they add up to its number. The clues
//! undo a little of each other's work, but after some rounds they nearly agree.

use super::Chance;
use super::position::{Clue, Position, Spot};
use crate::scene::within;
use crate::task::Budget;

const ROUNDS: usize = 12;

/// An estimate stays this far from 0 and 1, since it proves nothing.
const DOUBT: f64 = 0.01;

pub async fn fit(
    position: &Position,
    clues: &[Clue],
    density: f64,
    budget: &mut Budget,
) -> Vec<(Spot, Chance)> {
    let mut chances: Vec<Option<f64>> = vec![None; position.spots()];
    let density = within(density, DOUBT, 1.0 - DOUBT);
    for clue in (0..ROUNDS).flat_map(|_| clues) {
        let cells = || position.among(clue.at, clue.ring);
        let expected: f64 = cells().map(|spot| chances[spot].unwrap_or(density)).sum();
        let (needs, room) = (f64::from(clue.needs), f64::from(clue.room()));
        for spot in cells() {
            let chance = chances[spot].unwrap_or(density);
            let mined = chance * needs / expected;
            let clear = (1.0 - chance) * (room - needs) / (room - expected);
            chances[spot] = Some(within(mined / (mined + clear), DOUBT, 1.0 - DOUBT));
        }
        budget.spend(10).await;
    }
    budget.spend(chances.len()).await;
    let known = |(spot, chance): (Spot, Option<f64>)| Some((spot, Chance::Maybe(chance?)));
    chances.into_iter().enumerate().filter_map(known).collect()
}
