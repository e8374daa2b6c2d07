//! Guesses that no later number can settle.
//!
//! When two layouts look the same from every cell outside a small patch, only opening a cell of
//! the patch tells them apart. Half of those games are lost whatever is done, so the guess is
//! free, and is best made at once: the number that it shows may save another guess.

use crate::games::mines::odds::position::{Position, Rules, Spot, State};
use crate::games::mines::odds::{Survey, census::Census};
use crate::task::Budget;

/// A coin toss that looks less likely than this is not worth counting exactly.
const UNLIKELY: f64 = 0.004;

/// How much a coin toss counts when it is only likely. This was fitted to Expert games.
const CREDIT: f64 = 0.8;

/// Whether `spot` is part of a coin toss in every layout.
pub async fn is_unavoidable(position: &Position, spot: Spot, budget: &mut Budget) -> bool {
    let (mut heads, mut tails) = (position.clone(), position.clone());
    heads.decide(spot, State::Safe);
    tails.decide(spot, State::Mine);
    budget.spend(position.spots() / 16).await;
    for side in [&mut heads, &mut tails] {
        if side.settle(Rules::OneNumber, budget).await.is_err() {
            return false;
        }
    }
    // The two must settle the same cells, each with mines where the other has safe cells.
    let swapped = |one: &Position, other: &Position| {
        one.safe.iter().all(|&spot| other.state(spot) == State::Mine)
            && one.safe.len() * 2 == position.unknown - one.unknown
    };
    let mines_seen = |side: &Position, from| side.ring_of(from, State::Mine).count_ones();
    let is_blind = |spot| {
        heads.state(spot) != State::Unknown || mines_seen(&heads, spot) == mines_seen(&tails, spot)
    };
    let mut around = heads.safe.iter().chain(&tails.safe).flat_map(|&spot| position.around(spot));
    swapped(&heads, &tails) && swapped(&tails, &heads) && around.all(is_blind)
}

/// The chance that `spot` has a mine as one side of a coin toss. That part of its risk would have
/// to be run sooner or later anyway.
pub async fn risk_already_owed(survey: &Survey, spot: Spot, budget: &mut Budget) -> f64 {
    let width = survey.position.width() as isize;
    let mut owed = 0.0;
    for (along, across) in [(1, width), (width, -1), (-1, -width), (-width, 1)] {
        let at = |(a, b): (isize, isize)| spot.wrapping_add_signed(a * along + b * across);
        // A pair can be told apart only from the three cells at either end.
        let ends = [(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)].map(at);
        owed += chance_of(survey, &[spot], &[at((1, 0))], &ends, budget).await;
        // The two diagonals of a square can be told apart only from beyond its corners.
        let corners = [(-1, -1), (-1, 2), (2, -1), (2, 2)].map(at);
        let (mined, clear) = ([spot, at((1, 1))], [(1, 0), (0, 1)].map(at));
        owed += chance_of(survey, &mined, &clear, &corners, budget).await;
    }
    // If all of the risk is owed, the guess is free. If only a part, the mine count may yet settle it.
    let risk = survey.risk(spot);
    if owed > 0.999 * risk { risk } else { CREDIT * owed }
}

/// The chance of mines on `mined` and none on `clear`, with each of the `lookouts` a mine too or
/// off the board.
async fn chance_of(
    survey: &Survey,
    mined: &[Spot],
    clear: &[Spot],
    lookouts: &[Spot],
    budget: &mut Budget,
) -> f64 {
    let count = |spots: &[Spot], state| {
        spots.iter().filter(|&&spot| survey.position.state(spot) == state).count()
    };
    if count(mined, State::Unknown) + count(clear, State::Unknown) < 2 * mined.len()
        || count(lookouts, State::Open) > 0
    {
        return 0.0;
    }
    // A rough figure treats the cells as independent.
    let all_mined: f64 = mined.iter().chain(lookouts).map(|&spot| survey.risk(spot)).product();
    let rough = clear.iter().fold(all_mined, |chance, &spot| chance * (1.0 - survey.risk(spot)));
    if rough < UNLIKELY {
        return rough;
    }
    let mut position = survey.position.clone();
    mined.iter().chain(lookouts).for_each(|&spot| position.decide(spot, State::Mine));
    clear.iter().for_each(|&spot| position.decide(spot, State::Safe));
    let census = Census::after_change(&mut position, &survey.census, budget).await;
    census.map_or(0.0, |census| census.layouts.share_of(survey.census.layouts))
}
