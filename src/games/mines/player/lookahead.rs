//! Chooses a guess by what it leads to, as well as by its risk.
//!
//! A cell that is a little riskier but opens up the board beats a safer one that only leads to
//! another guess. So for each likely cell, and each number that it may show, the chances are
//! worked out again and the result is judged. If that gives just a few safe cells, their numbers
//! are followed too, since a safe cell is worth little when it leads nowhere.

use super::coin_toss;
use super::outlook::Outlook;
use crate::games::mines::odds::Survey;
use crate::games::mines::odds::census::Census;
use crate::games::mines::odds::position::{Position, Spot, State};
use crate::task::Budget;

const MAX_CANDIDATES: usize = 40;
const MAX_STEPS: u64 = 2_000_000;

/// How many safe cells are followed after the guess.
const DEPTH: usize = 2;

/// An outcome that is less likely than this is judged but not followed.
const UNLIKELY: f64 = 0.04;

/// The outcomes that are left once they are together less likely than this are skipped.
const NEGLIGIBLE: f64 = 0.002;

/// A guess away from the numbers starts a second front, which costs more later than shows at once.
const INLAND_HANDICAP: f64 = 0.015;

#[derive(Clone, Copy)]
struct Candidate {
    spot: Spot,
    /// The chance of surviving it, adjusted for what lies beyond the look-ahead's sight.
    safety: f64,
    /// A first impression, which decides what is tried first.
    promise: f64,
}

/// The best guess among the cells whose chance of a mine is at most `most_risk`. There is none if
/// the chances are only estimates.
pub async fn best(survey: &Survey, most_risk: f64, budget: &mut Budget) -> Option<Spot> {
    if !survey.census.exact {
        return None;
    }
    let (mut best, mut to_beat) = (None, 0.0);
    let candidates = candidates(survey, most_risk, budget).await;
    let deadline = budget.spent() + MAX_STEPS;
    for Candidate { spot, safety, .. } in candidates {
        let (position, census) = (&survey.position, &survey.census);
        let (chance, enough) = (1.0 - survey.risk(spot), 1.0 - to_beat / safety);
        let step = Step { spot, chance, depth: DEPTH, enough };
        let score = safety * (1.0 - loss_after(position, census, step, budget).await);
        if enough > 0.0 && score > to_beat {
            (best, to_beat) = (Some(spot), score);
        }
        if budget.spent() > deadline || budget.is_used_up() {
            break;
        }
    }
    best
}

/// The cells that are worth a closer look, the most promising first.
async fn candidates(survey: &Survey, most_risk: f64, budget: &mut Budget) -> Vec<Candidate> {
    let position = &survey.position;
    let mut is_inland = vec![true; position.spots()];
    survey.census.frontier.iter().for_each(|&(spot, _)| is_inland[spot] = false);
    let (mut found, mut kinds_seen) = (Vec::<Candidate>::new(), [false; 9]);
    for spot in position.unknown_spots().filter(|&spot| survey.risk(spot) <= most_risk) {
        budget.spend(3).await;
        let ring = position.ring_of(spot, State::Unknown);
        let inland = position.among(spot, ring).filter(|&other| is_inland[other]).count();
        // Far from the numbers, cells differ only in how many neighbours they have.
        let is_remote = is_inland[spot] && inland == ring.count_ones() as usize;
        if is_remote && std::mem::replace(&mut kinds_seen[inland], true) {
            continue;
        }
        let owed = coin_toss::risk_already_owed(survey, spot, budget).await;
        let handicap = if is_inland[spot] { INLAND_HANDICAP } else { 0.0 };
        let safety = (1.0 - survey.risk(spot)) * (1.0 - handicap) / (1.0 - owed.min(0.5));
        // A number says more when it is about fewer new cells.
        let promise = safety * (1.0 - 0.01 * inland as f64);
        let place = found.partition_point(|other| other.promise >= promise);
        found.insert(place, Candidate { spot, safety, promise });
        found.truncate(MAX_CANDIDATES);
    }
    found
}

/// A cell to open in the imagination.
struct Step {
    spot: Spot,
    /// The chance that it is safe.
    chance: f64,
    /// How many safe cells to follow after it.
    depth: usize,
    /// A loss this large rules the cell out, so there is no need to count further.
    enough: f64,
}

/// The mean [`Outlook::loss`] over the numbers that the cell may show.
async fn loss_after(position: &Position, census: &Census, step: Step, budget: &mut Budget) -> f64 {
    let (mut loss, mut unseen) = (0.0, 1.0);
    for needs in 0..=position.ring_of(step.spot, State::Unknown).count_ones() as i8 {
        if loss >= step.enough || unseen < NEGLIGIBLE {
            break;
        }
        let mut position = position.clone();
        position.open(step.spot, needs);
        let Some(after) = Census::after_change(&mut position, census, budget).await else {
            continue;
        };
        let share = after.layouts.share_of(census.layouts) / step.chance;
        let outlook = Outlook::of(&position, &after);
        budget.spend(after.frontier.len()).await;
        unseen -= share;
        loss += share
            * match outlook.deciding_spot() {
                Some(spot) if step.depth > 0 && share >= UNLIKELY => {
                    let enough = (step.enough - loss) / share;
                    let next = Step { spot, chance: 1.0, depth: step.depth - 1, enough };
                    Box::pin(loss_after(&position, &after, next, budget)).await
                }
                _ => outlook.loss(),
            };
    }
    loss
}
