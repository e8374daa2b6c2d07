//! Runs an exercise's checks on a learner's program.
//!
//! A stage has a driver: a few lines of C whose `main` calls the learner's function. It is compiled
//! with their files once, and each case is then a whole run of that on a fresh machine.

use super::items::{defines, items};
use super::trial::{Trial, Verdict, wrong};
use super::{Case, Checked, Failure, Report, Stage, Tests, pairs, words as say};
use crate::board::Random;
use crate::c::{self, Code, Compiled, Ending, Limit, Pause, extension};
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
/// No function of a course that works has this many calls open.
const RUNAWAY_DEPTH: usize = 500;
/// The warnings that are told with a failure.
const LIKELY_CAUSES: [Code; 6] = [
    Code::AssignmentInCondition,
    Code::EmptyBody,
    Code::FormatMismatch,
    Code::MissingAddress,
    Code::MistakenComparison,
    Code::PointerMismatch,
];

/// Its name, its cases, and their judge.
pub struct Check(pub Phrase, pub fn(&mut Random) -> Vec<Case>, pub fn(&Trial) -> Verdict);

type Judge<'a> = &'a dyn Fn(&Trial) -> Verdict;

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
        let mut report = Report::default();
        let (count, changed_constant) = match self {
            Self::Stage(stage) => {
                (stage.checks().len(), stage.restore_constants(&mut program.clone()))
            }
            Self::Pairs(pairs) => (pairs.len(), None),
        };
        for place in 0..count {
            let (name, mut cases, judge, max_steps): (_, _, Judge, _) = match self {
                Self::Stage(stage) => {
                    let Check(name, cases, judge) = &stage.checks()[place];
                    let cases = cases(&mut Random::stream(seed, place as u64));
                    (name(), cases, judge, MAX_STEPS_IN_A_STAGES_CASE)
                }
                Self::Pairs(all) => (
                    say::pair(place + 1),
                    vec![pairs::case(&all[place])],
                    &move |trial| pairs::judge(trial, &all[place]),
                    MAX_STEPS_IN_A_PAIR,
                ),
            };
            let mut verdict = Ok(());
            while let (Ok(()), Some(case)) = (&verdict, take_smallest(&mut cases)) {
                budget.spend(SETTING_UP).await;
                verdict = try_case(&compiled, program, &case, judge, max_steps, budget).await;
            }
            if let (Err(failure), Some(constant)) = (&mut verdict, &changed_constant) {
                failure.message = failure.message.clone().then(say::constant_restored(constant));
            }
            report.checks.push(Checked { name, failure: verdict.err().map(|failure| *failure) });
        }
        report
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

async fn try_case(
    compiled: &Compiled,
    program: &Program,
    case: &Case,
    judge: Judge<'_>,
    max_steps: u64,
    budget: &mut Budget,
) -> Verdict {
    let compiled = compiled.as_ref().map_err(|problems| refusal(problems))?;
    let mut machine = case.machine(compiled.clone(), program.symbols).map_err(wrong)?;
    let time = case.duration.unwrap_or(u64::MAX);
    let mut pause = Pause::Effort;
    for _ in 0..max_steps / STEPS_IN_A_SLICE {
        pause = machine.run(Limit { time, effort: STEPS_IN_A_SLICE, ..Limit::NONE });
        if pause != Pause::Effort {
            break;
        }
        budget.spend(STEPS_IN_A_SLICE as usize).await;
    }
    let trial = Trial { case, machine, program };
    let mut failure = match (judge(&trial), fault(&trial, pause)) {
        (Ok(()), None) => return Ok(()),
        (Err(failure), None) => failure,
        (Ok(()), Some(message)) => wrong(message),
        (Err(failure), Some(message)) => Box::new(Failure { message, ..*failure }),
    };
    failure.is_crash = pause == Pause::Ended(Ending::Stopped);
    failure.case = (!case.call.is_empty()).then(|| case.clone());
    if let Some(warning) = compiled.warnings.iter().find(|it| LIKELY_CAUSES.contains(&it.code)) {
        failure.message = failure.message.then(located(warning));
    }
    Err(failure)
}

/// What went wrong with the run itself, whatever its result.
fn fault(trial: &Trial, pause: Pause) -> Option<Text> {
    let Trial { machine, case, .. } = trial;
    let function = |depth| machine.stack().nth(depth).map(|it| it.function).unwrap_or_default();
    let line = machine.place().1;
    match pause {
        Pause::Ended(Ending::Stopped) => {
            // A teacher's pair asks only for the right output, which is complete by then.
            let counts = |problem: &&c::Problem| !(case.ends_input && problem.code == Code::Leak);
            machine.problems().last().filter(counts).map(located)
        }
        // The innermost calls may be of helpers that do not call themselves.
        Pause::Effort if machine.depth() > RUNAWAY_DEPTH => {
            Some(say::runaway(function(RUNAWAY_DEPTH / 2)))
        }
        Pause::Effort => {
            let cause = cause_of_endless_loop(trial, &function(0));
            Some(say::endless(function(0), line).then(cause))
        }
        // The helper that does the reading is not to blame.
        Pause::Input if case.duration.is_none() => {
            let asker = machine.stack().find(|frame| frame.function == case.function());
            let (function, line) = asker.map_or((function(0), line), |it| (it.function, it.line));
            Some(say::still_waiting(function, line))
        }
        _ => None,
    }
}

fn cause_of_endless_loop(trial: &Trial, function: &str) -> Text {
    let mut all = trial.program.files.iter().flat_map(|file| items(&file.text));
    // A whole program seeds and reads in `main` for good reasons.
    let own = all.find(|item| item.key == function && function != "main").map_or("", |it| it.text);
    let is_no_number = |it: char| it.is_ascii_alphabetic() || it == ',';
    if own.contains("srand(") {
        say::seeded_again()
    } else if own.contains("scanf(") && trial.case.input.contains(is_no_number) {
        say::letter_unread()
    } else {
        Text::default()
    }
}

fn refusal(problems: &[c::Problem]) -> Box<Failure> {
    let own = problems.iter().find(|problem| problem.file != DRIVER);
    wrong(match (own, problems.first()) {
        (Some(problem), _) => say::not_compiled().then(located(problem)),
        (None, first) => say::cannot_call().then(first.map(located).unwrap_or_default()),
    })
}

fn located(problem: &c::Problem) -> Text {
    match problem.file == DRIVER {
        true => say::in_driver(&problem.message),
        false => say::at_line(&problem.file, problem.line, &problem.message),
    }
}
