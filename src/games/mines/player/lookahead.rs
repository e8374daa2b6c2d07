//! Chooses a guess by what it leads to, as well as by its risk.
//!
//! A cell that is a little riskier but opens up the board beats a safer one that only leads to
//! another guess. So for each likely cell, and each number that it may show, the chances are
//! worked out again, and the position that would result is given a value.

use super::coin_toss;
use crate::games::mines::odds::census::Census;
use crate::games::mines::odds::position::{Position, Spot, State};
use crate::games::mines::odds::{Chance, Survey};
use crate::task::Budget;

/// The most cells that are tried.
const MOST_TRIED: usize = 40;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub spot: Spot,
    pub safety: f64,
    pub bonus: f64,
    pub promise: f64,
}

pub async fn candidates(survey: &Survey, most_risk: f64, budget: &mut Budget) -> Vec<Candidate> {
    let position = &survey.position;
    let mut found: Vec<Candidate> = Vec::new();
    let mut kinds_seen = 0_u16;
    let mut touched = vec![false; position.spots()];
    survey.census.frontier.iter().for_each(|&(spot, _)| touched[spot] = true);
    for spot in (0..position.spots()).filter(|&spot| position.state(spot) == State::Unknown) {
        budget.spend(3).await;
        if survey.risk(spot) > most_risk {
            continue;
        }
        let ring = position.ring_of(spot, State::Unknown);
        let inland = position.among(spot, ring).filter(|&other| !touched[other]).count();
        if !touched[spot] && inland == ring.count_ones() as usize {
            if kinds_seen >> inland & 1 == 1 {
                continue;
            }
            kinds_seen |= 1 << inland;
        }
        let safety = 1.0 - survey.risk(spot);
        let bonus = 1.0 / (1.0 - coin_toss::risk_already_owed(survey, spot, budget).await.min(0.5));
        let promise = safety * bonus * (1.0 - 0.01 * inland as f64);
        let place = found.partition_point(|other| other.promise >= promise);
        found.insert(place, Candidate { spot, safety, bonus, promise });
        found.truncate(MOST_TRIED);
    }
    found
}

pub async fn best(survey: &Survey, most_risk: f64, budget: &mut Budget) -> Option<Spot> {
    if !survey.census.exact {
        return None;
    }
    let deadline = budget.spent() + 2_000_000;
    let (mut best, mut to_beat) = (None, 0.0);
    for candidate in candidates(survey, most_risk, budget).await {
        let score = score(survey, candidate, to_beat, budget).await;
        if score > to_beat {
            (best, to_beat) = (Some(candidate.spot), score);
        }
        if budget.spent() > deadline {
            break;
        }
    }
    best
}

pub async fn score(
    survey: &Survey,
    candidate: Candidate,
    to_beat: f64,
    budget: &mut Budget,
) -> f64 {
    let Candidate { spot, safety, bonus, .. } = candidate;
    let (mut score, mut unseen) = (safety * bonus, safety);
    for needs in 0..=survey.position.ring_of(spot, State::Unknown).count_ones() as i8 {
        if score <= to_beat || unseen < 0.002 {
            break;
        }
        let mut position = survey.position.clone();
        position.open(spot, needs);
        if let Some(census) = Census::after_change(&mut position, &survey.census, budget).await {
            let chance = census.layouts.share_of(survey.census.layouts);
            unseen -= chance;
            score -= bonus * chance * Outlook::of(&position, &census).loss();
        }
    }
    score
}

pub struct Outlook {
    pub safe: usize,
    pub risks: [f64; 2],
}

impl Outlook {
    pub fn of(position: &Position, census: &Census) -> Self {
        let tells = |spot: Spot| position.ring_of(spot, State::Unknown) != 0;
        let mut safe = position.safe.iter().filter(|&&spot| tells(spot)).count();
        let mut risks = [0.5; 2];
        let inland = position.unknown - census.frontier.len();
        match census.inland {
            Chance::Safe => safe += inland,
            chance => risks = [chance.value().min(0.5); 2],
        }
        if position.unknown == 0 {
            safe = 9;
        }
        for &(spot, chance) in &census.frontier {
            let risk = chance.value();
            if chance == Chance::Safe {
                safe += 1;
            } else if risk < risks[1] && !is_dead(position, spot) {
                risks = [risk.min(risks[0]), risk.max(risks[0])];
            }
        }
        Self { safe, risks }
    }

    pub fn loss(&self) -> f64 {
        let stuck = [1.0, 0.3, 0.12, 0.05].get(self.safe).unwrap_or(&0.0);
        stuck * (0.03 + 0.8 * self.risks[0] + 0.2 * self.risks[1])
    }
}

/// Whether the number that `spot` would show is plain already: its unknown neighbours are none,
/// or just those of a clue.
pub fn is_dead(position: &Position, spot: Spot) -> bool {
    let ring = position.ring_of(spot, State::Unknown);
    let same_cells = |at: Spot| {
        let clue = position.clue(at);
        clue.ring.count_ones() == ring.count_ones() + 1
            && position
                .among(at, clue.ring)
                .filter(|&other| other != spot)
                .eq(position.among(spot, ring))
    };
    ring == 0 || position.around(spot).into_iter().any(same_cells)
}
