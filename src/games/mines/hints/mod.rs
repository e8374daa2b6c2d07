//! Hints that teach, and the review of a lost game.
//!
//! A hint always heads for a safe cell, by the simplest argument there is. If that argument rests
//! on mines that the player has not flagged, the hint is the first of those instead, so that no
//! sentence asks the reader to take anything on trust.

mod explain;
mod proof;

use super::odds::position::Spot;
use super::odds::{Chance, Impossible, Survey};
use super::player::lookahead;
use super::rules::{Field, Square};
use crate::board::Cell;
use crate::game::{Advice, Move as _};
use crate::games::mines::Move;
use crate::games::mines::coach_words as words;
use crate::scene::marks::Mark;
use crate::task::Budget;
use crate::text::{Decimal, Problem, Text};
use proof::{Deduction, Prover, Rule};

/// Chances that differ by less than this differ only by rounding.
const SAME_RISK: f64 = 1e-9;

/// A review does not scold a guess that was within this of the safest.
const NEAR_ENOUGH: f64 = 0.02;

/// One move and its reason, in a game that has begun and is not over.
pub async fn hint(field: &Field, budget: &mut Budget) -> Result<Advice, Problem> {
    let mut survey = Survey::of(field, budget).await.map_err(|why| why.problem(field))?;
    let mut prover = Prover::new(field, &survey, budget).await;
    if let Some(goal) = prover.find_safe(budget).await {
        return Ok(lesson(&goal, &prover, field, &survey));
    }
    survey.record_certainties(budget).await.map_err(|why| why.problem(field))?;
    let safest = survey.safest().ok_or_else(|| Impossible::MineCount.problem(field))?;
    // A hint must agree with the overlay, so looking ahead only chooses among the safest.
    let spot = lookahead::best(&survey, survey.risk(safest) + SAME_RISK, budget).await;
    Ok(guess(field, &survey, spot.unwrap_or(safest)))
}

/// The first part of the argument for `goal` that the player has yet to act on.
fn lesson(goal: &Deduction, prover: &Prover, field: &Field, survey: &Survey) -> Advice {
    let position = &survey.position;
    let mut advice = Advice { certain: true, ..Advice::default() };
    let (mut first, mut to_flag) = (goal, None);
    while let Some(&mine) = first.rests_on.first()
        && let Some(source) = prover.source_of(mine)
    {
        (first, to_flag) = (source, Some(mine));
    }
    if let Some(mine) = to_flag {
        explain::add(&mut advice, first, field, position);
        // Two of the easiest steps are short enough to tell together.
        let both_easy = matches!((first.rule, goal.rule), (Rule::Crowded(_), Rule::Satisfied(_)));
        if !both_easy || goal.rests_on.iter().any(|mine| !first.mines.contains(mine)) {
            let cell = position.cell(mine);
            let text = advice.text.then(words::flag_it(cell));
            return Advice { moves: vec![Move::Flag(cell).pack()], text, ..advice };
        }
    }
    explain::add(&mut advice, goal, field, position);
    let spot = goal.safe.iter().find(|&&spot| !prover.is_flagged(spot)).unwrap_or(&goal.safe[0]);
    let cell = position.cell(*spot);
    let (step, text) = match field.square(cell) {
        Square::Flag => (Move::Flag(cell), words::wrong_flag(cell)),
        _ => (Move::Reveal(cell), words::reveal_it(cell)),
    };
    Advice { moves: vec![step.pack()], text: advice.text.then(text), ..advice }
}

fn guess(field: &Field, survey: &Survey, spot: Spot) -> Advice {
    let cell = survey.position.cell(spot);
    let text = match survey.census.exact {
        true => words::best_guess(cell, percent(survey, spot)),
        false => words::rough_guess(cell, percent(survey, spot)),
    };
    open(field, cell, false, text)
}

/// Advice to open `cell`, which starts with taking off its flag if it has one.
pub fn open(field: &Field, cell: Cell, certain: bool, text: Text) -> Advice {
    let (step, text) = match field.square(cell) {
        Square::Flag => (Move::Flag(cell), text.then(words::unflag_first())),
        _ => (Move::Reveal(cell), text),
    };
    let mark = if certain { Mark::Good } else { Mark::Guess };
    Advice { moves: vec![step.pack()], marks: vec![(cell, mark)], certain, text }
}

/// The chance of a mine in any cell before one is open, as a percentage.
pub fn blind_risk(field: &Field) -> Decimal {
    let chance = Chance::Maybe(field.mines() as f64 / field.size().count() as f64);
    Decimal(chance.thousandths().into(), 1)
}

fn percent(survey: &Survey, spot: Spot) -> Decimal {
    Decimal(survey.chances[spot].map_or(0, Chance::thousandths).into(), 1)
}

/// Whether hitting `mine` was a forced guess, or what was missed. `field` is as it was just before.
/// If a chord hit it, what was staked is not that cell but the `wrong_flag` that the chord trusted.
pub async fn review(
    field: &Field,
    mine: Cell,
    wrong_flag: Option<Cell>,
    budget: &mut Budget,
) -> Advice {
    let mut advice = Advice { marks: vec![(mine, Mark::Bad)], certain: true, ..Advice::default() };
    if field.opened() == 0 {
        return Advice { text: words::first_cell_lost(), ..advice };
    }
    let survey = match Survey::of(field, budget).await {
        Ok(survey) => survey,
        Err(why) => return Advice { text: why.problem(field).text, ..Advice::default() },
    };
    let (position, hit) = (&survey.position, survey.position.spot(mine));
    let mut prover = Prover::new(field, &survey, budget).await;
    let missed = prover.find_safe(budget).await;
    if survey.chances[hit] == Some(Chance::Mine) {
        advice.text = words::certain_mine(mine);
        if let Some(source) = prover.source_of(hit) {
            explain::add(&mut advice, source, field, position);
        }
    }
    if let Some(missed) = missed {
        advice.text = advice.text.then(words::not_forced(position.cell(missed.safe[0])));
        explain::add(&mut advice, &missed, field, position);
    } else if !survey.census.exact {
        advice = Advice { text: advice.text.then(words::cannot_tell()), certain: false, ..advice };
    } else if let Some(flag) = wrong_flag {
        let trusted = words::trusted_flag(flag, percent(&survey, position.spot(flag)));
        advice.text = advice.text.then(words::forced()).then(trusted);
    } else {
        let verdict = judge_guess(&survey, hit, &mut advice.marks);
        advice.text = advice.text.then(verdict);
    }
    advice
}

fn judge_guess(survey: &Survey, hit: Spot, marks: &mut Vec<(Cell, Mark)>) -> Text {
    let safest = survey.safest().filter(|&best| survey.risk(best) + NEAR_ENOUGH < survey.risk(hit));
    let Some(safest) = safest else {
        return words::forced().then(words::bad_luck(percent(survey, hit)));
    };
    let cell = survey.position.cell(safest);
    marks.push((cell, Mark::Guess));
    words::forced().then(words::safer_guess(percent(survey, hit), cell, percent(survey, safest)))
}
