//! The built-in player. It sees only what a person would.
//!
//! It opens every cell that is proved safe. When there is none, games are won and lost by the
//! choice of guess, and it tries these in turn:
//!
//! 1. `endgame` plays perfectly if few layouts are left, on the board or in a sealed pocket.
//! 2. `coin_toss` finds a guess that can never be avoided, and gets it over with.
//! 3. `lookahead` weighs each cell's risk against what opening it would lead to.
//!
//! The outline follows David Hill's description of his solver, JSMinesweeper.

pub mod coin_toss;
mod endgame;
pub(super) mod lookahead;
mod outlook;

use super::odds::position::{Position, Rules, Spot, State};
use super::odds::weight::Weight;
use super::odds::{Impossible, Survey};
use super::rules::Field;
use crate::board::{Cell, Size};
use crate::task::Budget;

/// The endgame search is tried when no more layouts than this are left.
const ENDGAME_LAYOUTS: usize = 10_000;
const ENDGAME_STEPS: u64 = 4_000_000;

/// A cell that is riskier than this is considered only if none is safer.
const MAX_RISK: f64 = 0.67;

/// What to open next.
#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Safe(Vec<Cell>),
    Guess(Cell),
}

/// Where to begin. A corner has the fewest neighbours, so it is the likeliest to be a zero. If a
/// zero is promised, a cell a little way in opens more.
pub fn first_cell(size: Size, zero_promised: bool) -> Cell {
    let inset = |length: usize| if zero_promised { ((length - 1) / 3).min(3) } else { 0 };
    Cell::new(inset(size.rows), inset(size.cols))
}

/// The next move in a game that has begun and is not over. Flags count as hidden cells.
pub async fn plan(field: &Field, budget: &mut Budget) -> Result<Plan, Impossible> {
    let mut position = Position::read(field, budget).await;
    // Most moves need only the cheap rules.
    for rules in [Rules::OneNumber, Rules::TwoNumbers] {
        position.settle(rules, budget).await?;
        if !position.safe.is_empty() {
            return Ok(Plan::Safe(position.safe_cells()));
        }
    }
    let mut survey = Survey::of_settled(position, budget).await?;
    survey.record_certainties(budget).await?;
    if !survey.position.safe.is_empty() {
        return Ok(Plan::Safe(survey.position.safe_cells()));
    }
    let spot = guess(&survey, budget).await.ok_or(Impossible::MineCount)?;
    Ok(Plan::Guess(survey.position.cell(spot)))
}

async fn guess(survey: &Survey, budget: &mut Budget) -> Option<Spot> {
    let safest = survey.safest()?;
    if !survey.census.exact {
        return Some(safest);
    }
    if let Some(spot) = perfect_guess(survey, budget).await {
        return Some(spot);
    }
    if let Some(spot) = unavoidable_guess(survey, budget).await {
        return Some(spot);
    }
    lookahead::best(survey, MAX_RISK.max(survey.risk(safest)), budget).await.or(Some(safest))
}

/// A pocket is sealed if its number of mines is known and no other unknown cell touches it. Then
/// nothing done elsewhere bears on it, and it is a small game of its own.
async fn perfect_guess(survey: &Survey, budget: &mut Budget) -> Option<Spot> {
    let Survey { position, census, .. } = survey;
    for region in &census.regions {
        let is_sealed = |&spot: &Spot| {
            let ring = position.ring_of(spot, State::Unknown);
            position.among(spot, ring).all(|other| region.spots.contains(&other))
        };
        budget.spend(20).await;
        if let &[layouts] = region.layouts()
            && is_small(layouts, region.spots.len())
            && region.spots.iter().all(is_sealed)
        {
            return solve(position, &region.spots, region.least(), budget).await;
        }
    }
    if !is_small(census.layouts, position.unknown) {
        return None;
    }
    // With the frontier first, a wrong layout is given up early.
    let mut spots: Vec<Spot> = census.frontier.iter().map(|&(spot, _)| spot).collect();
    for spot in position.unknown_spots() {
        if !spots.contains(&spot) {
            spots.push(spot);
        }
    }
    solve(position, &spots, position.mines_left as usize, budget).await
}

fn is_small(layouts: Weight, cells: usize) -> bool {
    cells <= endgame::MAX_CELLS && layouts.share_of(Weight::of(ENDGAME_LAYOUTS)) <= 1.0
}

async fn solve(
    position: &Position,
    spots: &[Spot],
    mines: usize,
    budget: &mut Budget,
) -> Option<Spot> {
    Some(spots[endgame::solve(position, spots, mines, ENDGAME_STEPS, budget).await?.cell])
}

async fn unavoidable_guess(survey: &Survey, budget: &mut Budget) -> Option<Spot> {
    for &(spot, chance) in &survey.census.frontier {
        if chance.thousandths() == 500
            && coin_toss::is_unavoidable(&survey.position, spot, budget).await
        {
            return Some(spot);
        }
    }
    None
}
