//! The exact chance of a mine in every hidden cell.
//!
//! Every layout that fits the numbers and the total of mines is equally likely, so a cell's chance
//! is the share of those layouts that have a mine in it. They are counted in three stages:
//!
//! 1. `position` settles what one or two numbers prove. That cuts the rest into small regions.
//! 2. `sweep` and `region` count each region's layouts, by their number of mines.
//! 3. `census` joins the regions and the untouched cells, so that the mines add up.

pub mod census;
mod estimate;
pub mod position;
pub mod region;
pub mod sweep;
pub mod weight;

use super::coach_words as say;
use super::rules::Field;
use crate::board::{Cell, Grid};
use crate::scene::within;
use crate::task::Budget;
use crate::text::Problem;
use census::Census;
use position::{Position, Rules, Spot, State};
use weight::Weight;

/// A budget that someone can wait for. Positions from real games need a tiny part of it.
pub const STEPS: u64 = 50_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// Proved: no layout has a mine here.
    Safe,
    /// Proved: every layout has.
    Mine,
    /// The chance of a mine, strictly between 0 and 1.
    Maybe(f64),
}

impl Chance {
    fn from_layouts(mined: Weight, clear: Weight) -> Self {
        if mined.is_zero() {
            Self::Safe
        } else if clear.is_zero() {
            Self::Mine
        } else {
            Self::Maybe(within(
                mined.share_of(mined + clear),
                f64::MIN_POSITIVE,
                1.0 - f64::EPSILON,
            ))
        }
    }

    /// The chance of a mine. It is 0 or 1 only if that is proved.
    pub fn value(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Maybe(chance) => chance,
        }
    }

    /// The chance in thousandths. Rounding never gives 0 or 1000.
    pub fn thousandths(self) -> u16 {
        match self {
            Self::Safe => 0,
            Self::Mine => 1000,
            Self::Maybe(chance) => ((chance * 1000.0 + 0.5) as u16).clamp(1, 999),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Open cells have none.
    pub chances: Grid<Option<Chance>>,
    /// If not, the answer is partial: each `Maybe` is an estimate, and may hide a certainty.
    /// `Safe` and `Mine` are proved either way.
    pub exact: bool,
}

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// The numbers contradict each other, and this is one of them.
    Near(Cell),
    MineCount,
}

impl Impossible {
    pub fn problem(self, field: &Field) -> Problem {
        let text = match self {
            Self::Near(cell) => say::numbers_clash(cell),
            Self::MineCount => say::count_clashes(field.mines()),
        };
        Problem::new("impossible-position", text)
    }
}

/// The chances in `field`, whose flags count as hidden cells.
pub async fn odds(field: &Field, budget: &mut Budget) -> Result<Odds, Problem> {
    let survey = Survey::of(field, budget).await.map_err(|why| why.problem(field))?;
    let chances = Grid::from_fn(field.size(), |cell| survey.chances[survey.position.spot(cell)]);
    budget.spend(field.size().count() / 2).await;
    Ok(Odds { chances, exact: survey.census.exact })
}

/// All that is known about a position, for the hints and the player to work from.
pub struct Survey {
    pub position: Position,
    pub census: Census,
    /// By spot.
    pub chances: Vec<Option<Chance>>,
}

impl Survey {
    pub async fn of(field: &Field, budget: &mut Budget) -> Result<Self, Impossible> {
        let mut position = Position::read(field, budget).await;
        position.settle(Rules::OneNumber, budget).await?;
        position.settle(Rules::TwoNumbers, budget).await?;
        Self::of_settled(position, budget).await
    }

    pub async fn of_settled(position: Position, budget: &mut Budget) -> Result<Self, Impossible> {
        let census = Census::take(&position, &[], budget).await?;
        let plain = |spot: Spot| match position.state(spot) {
            State::Unknown => Some(census.inland),
            State::Safe => Some(Chance::Safe),
            State::Mine => Some(Chance::Mine),
            State::Open | State::Wall => None,
        };
        let mut chances: Vec<_> = (0..position.spots()).map(plain).collect();
        census.frontier.iter().for_each(|&(spot, chance)| chances[spot] = Some(chance));
        budget.spend(chances.len() / 2).await;
        Ok(Self { position, census, chances })
    }

    /// Moves what the census proves into the position, which leaves only what is in doubt.
    pub async fn record_certainties(&mut self, budget: &mut Budget) -> Result<(), Impossible> {
        let unknown = self.position.unknown;
        for (spot, chance) in self.chances.iter().enumerate() {
            match chance {
                Some(Chance::Safe) => self.position.decide(spot, State::Safe),
                Some(Chance::Mine) => self.position.decide(spot, State::Mine),
                _ => {}
            }
        }
        budget.spend(self.chances.len() / 4).await;
        if self.position.unknown < unknown && self.census.exact {
            self.position.settle(Rules::OneNumber, budget).await?;
            self.census = Census::take(&self.position, &self.census.regions, budget).await?;
        }
        Ok(())
    }

    /// The chance of a mine in a hidden cell.
    pub fn risk(&self, spot: Spot) -> f64 {
        self.chances[spot].map_or(1.0, Chance::value)
    }

    /// The first of the unknown cells that are least likely to be mines.
    pub fn safest(&self) -> Option<Spot> {
        let safer = |best, spot| if self.risk(spot) < self.risk(best) { spot } else { best };
        self.position.unknown_spots().reduce(safer)
    }
}
