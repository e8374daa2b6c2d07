//! What a learner is told when their program does not compile, crashes, hangs or waits.

use super::items::items;
use super::trial::{Trial, wrong};
use super::{DRIVER, Failure, words as say};
use crate::c::{self, Code, Ending, Pause};
use crate::text::Text;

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

/// What went wrong with the run itself, whatever its result.
pub fn fault(trial: &Trial, pause: Pause) -> Option<Text> {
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

pub fn likely_cause(warnings: &[c::Problem]) -> Text {
    warnings.iter().find(|it| LIKELY_CAUSES.contains(&it.code)).map(located).unwrap_or_default()
}

pub fn refusal(problems: &[c::Problem]) -> Box<Failure> {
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
