//! Runs an exercise's checks on a learner's program.
//!
//! A stage has a driver: a few lines of C whose `main` calls the learner's function. It is compiled
//! with their files once, and each case is then a whole run of that on a fresh machine.

use super::faults::{fault, likely_cause, refusal};
use super::items::defines;
use super::trial::{Trial, Verdict, wrong};
use super::{Case, Checked, Failure, Report, Stage, Tests, pairs, words as say};
use crate::board::Random;
use crate::c::{Compiled, Ending, Limit, Pause, extension};
use crate::learn::workshop::{Document, Program};
use crate::task::Budget;
use crate::text::{Phrase, Text};

/// The name of the driver's file.
pub const DRIVER: &str = "(check).c";
const STEPS_IN_A_SLICE: u64 = 10_000;
const MAX_STEPS_IN_A_STAGES_CASE: u64 = 400_000;
const MAX_STEPS_IN_A_PAIR: u64 = 2_000_000;
/// About what it costs to make a machine, in the budget's steps.
const SETTING_UP: usize = 10_000;

/// Its name, its cases, and their judge.
pub struct Check(pub Phrase, pub fn(&mut Random) -> Vec<Case>, pub fn(&Trial) -> Verdict);

impl Tests {
    /// The program that the cases run on.
    pub fn compile(&self, program: &Program) -> Compiled {
        let mut whole = program.clone();
        if let Self::Stage(stage) = self {
            stage.restore_constants(&mut whole);
            whole.files.extend(driver(*stage, program));
        }
        whole.compile()
    }

    /// Another seed gives other cases. The budget's limit is not heeded: each case has its own.
    pub async fn check(&self, program: &Program, seed: &str, budget: &mut Budget) -> Report {
        let compiled = self.compile(program);
        let (count, changed_constant) = match self {
            Self::Stage(stage) => {
                (stage.checks().len(), stage.restore_constants(&mut program.clone()))
            }
            Self::Pairs(pairs) => (pairs.len(), None),
        };
        let mut report = Report::default();
        for place in 0..count {
            let (name, mut cases) = self.name_and_cases(place, seed);
            let mut failure = None;
            while let (None, Some(case)) = (&failure, take_smallest(&mut cases)) {
                budget.spend(SETTING_UP).await;
                failure = self.try_case(place, &case, &compiled, program, budget).await.err();
            }
            if let (Some(failure), Some(constant)) = (&mut failure, &changed_constant) {
                failure.add(say::constant_restored(constant));
            }
            report.checks.push(Checked { name, failure: failure.map(|failure| *failure) });
        }
        report
    }

    fn name_and_cases(&self, place: usize, seed: &str) -> (Text, Vec<Case>) {
        match self {
            Self::Stage(stage) => {
                let Check(name, cases, _) = &stage.checks()[place];
                (name(), cases(&mut Random::stream(seed, place as u64)))
            }
            Self::Pairs(all) => (say::pair(place + 1), vec![pairs::case(&all[place])]),
        }
    }

    fn judge(&self, place: usize, trial: &Trial) -> Verdict {
        match self {
            Self::Stage(stage) => {
                let Check(_, _, judge) = &stage.checks()[place];
                judge(trial)
            }
            Self::Pairs(all) => pairs::judge(trial, &all[place]),
        }
    }

    fn max_steps(&self) -> u64 {
        match self {
            Self::Stage(_) => MAX_STEPS_IN_A_STAGES_CASE,
            Self::Pairs(_) => MAX_STEPS_IN_A_PAIR,
        }
    }

    async fn try_case(
        &self,
        place: usize,
        case: &Case,
        compiled: &Compiled,
        program: &Program,
        budget: &mut Budget,
    ) -> Verdict {
        let compiled = compiled.as_ref().map_err(|problems| refusal(problems))?;
        let mut machine = case.machine(compiled.clone(), program.symbols).map_err(wrong)?;
        let time = case.duration.unwrap_or(u64::MAX);
        let mut pause = Pause::Effort;
        for _ in 0..self.max_steps() / STEPS_IN_A_SLICE {
            pause = machine.run(Limit { time, effort: STEPS_IN_A_SLICE, ..Limit::NONE });
            if pause != Pause::Effort {
                break;
            }
            budget.spend(STEPS_IN_A_SLICE as usize).await;
        }
        let trial = Trial { case, machine, program };
        let mut failure = match (self.judge(place, &trial), fault(&trial, pause)) {
            (Ok(()), None) => return Ok(()),
            (Err(failure), None) => failure,
            (Ok(()), Some(message)) => wrong(message),
            (Err(failure), Some(message)) => Box::new(Failure { message, ..*failure }),
        };
        failure.is_crash = pause == Pause::Ended(Ending::Stopped);
        failure.case = (!case.call.is_empty()).then(|| case.clone());
        failure.add(likely_cause(&compiled.warnings));
        Err(failure)
    }
}

fn take_smallest(cases: &mut Vec<Case>) -> Option<Case> {
    let place = (0..cases.len()).min_by_key(|&place| cases[place].size)?;
    Some(cases.remove(place))
}

/// It includes the learner's main file, to see their macros, types and `static` functions.
fn driver(stage: Stage, program: &Program) -> Option<Document> {
    let sources = || program.files.iter().filter(|it| !extension(&it.name).starts_with('h'));
    let main = sources().find(|it| defines(&it.text, "main")).or_else(|| sources().next())?;
    let start = "#define main learner_main\n#include \"";
    let text = [start, &main.name, "\"\n#undef main\n", stage.driver()?].concat();
    Some(Document::new(DRIVER, &text))
}
