//! The solvers' help. Each is handed a copy of the field, and never the layout.

use super::game::Mines;
use super::hints;
use super::odds::{self, STEPS};
use super::player::{self, Plan, first_cell};
use super::rules::{Field, Outcome, Square};
use super::setup::Start;
use crate::board::Cell;
use crate::games::{Advice, Coach, Mark, Move};
use crate::task::{Budget, Task};
use crate::text::{Problem, mine_hints as words};

impl Coach for Mines {
    fn hint(&self) -> Task<Result<Advice, Problem>> {
        let (field, opening) = (self.field.clone(), self.opening_advice());
        Task::new(async move {
            match opening {
                Some(advice) => Ok(advice),
                None => hints::hint(&field, &mut Budget::new(STEPS)).await,
            }
        })
    }

    fn plan(&self) -> Task<Advice> {
        let (field, opening) = (self.field.clone(), self.opening_advice());
        Task::new(async move {
            if let Some(advice) = opening {
                return advice;
            }
            match player::plan(&field, &mut Budget::new(STEPS)).await {
                Ok(Plan::Safe(cells)) => open_all(&field, &cells),
                Ok(Plan::Guess(cell)) => hints::open(&field, cell, false, words::takes_guess(cell)),
                Err(why) => Advice { text: why.problem(&field).text, ..Advice::default() },
            }
        })
    }

    fn overlay(&self) -> Option<Task<Advice>> {
        let (field, promised) = (self.field.clone(), self.promise() != Start::Any);
        Some(Task::new(async move {
            if promised {
                return Advice { certain: true, text: words::no_risk_yet(), ..Advice::default() };
            }
            let odds = match odds::odds(&field, &mut Budget::new(STEPS)).await {
                Ok(odds) => odds,
                Err(problem) => return Advice { text: problem.text, ..Advice::default() },
            };
            let mark = |cell| Some((cell, Mark::Chance(odds.chances[cell]?.thousandths())));
            let marks = field.size().cells().filter_map(mark).collect();
            let text = if odds.exact { words::exact_chances() } else { words::partial_chances() };
            Advice { moves: Vec::new(), marks, certain: odds.exact, text }
        }))
    }

    fn review(&self) -> Option<Task<Advice>> {
        let Some((_, Outcome::Exploded { mine, .. })) = self.last else { return None };
        let field = self.field.clone();
        Some(Task::new(async move { hints::review(&field, mine, &mut Budget::new(STEPS)).await }))
    }
}

impl Mines {
    /// What is promised of the next reveal. Once the mines are laid, nothing is.
    fn promise(&self) -> Start {
        match (&self.dealer, &self.layout) {
            (Some(dealer), None) => dealer.start(),
            _ => Start::Any,
        }
    }

    /// Before the first reveal there is nothing to deduce from but the promise.
    fn opening_advice(&self) -> Option<Advice> {
        let start = self.promise();
        let cell = first_cell(self.field.size(), matches!(start, Start::Open | Start::NoGuess));
        (self.field.opened() == 0).then(|| {
            let text = match start {
                Start::Any => words::first_is_guess(cell, hints::blind_risk(&self.field)),
                Start::Safe => words::first_is_safe(cell),
                Start::Open | Start::NoGuess => words::first_opens(cell),
            };
            hints::open(&self.field, cell, start != Start::Any, text)
        })
    }
}

/// The moves that open safe cells, after taking off any flags on them.
fn open_all(field: &Field, cells: &[Cell]) -> Advice {
    let is_flag = |cell: Cell| field.square(cell) == Square::Flag;
    let has_flags = field.mines_left() != field.mines() as i64;
    let mut advice = Advice { certain: true, text: words::opens_safe(), ..Advice::default() };
    advice.moves.extend(cells.iter().copied().filter(|&cell| is_flag(cell)).map(Move::Flag));
    for (index, &cell) in cells.iter().enumerate() {
        // A flood may open a later cell before its turn. Beside a flag, picking it would then be a
        // chord, which trusts the flag. Such a cell waits for the next plan.
        if index == 0 || !has_flags || !field.size().around(cell).any(is_flag) {
            advice.moves.push(Move::Pick(cell));
            advice.marks.push((cell, Mark::Good));
        }
    }
    advice
}
