//! A whole run from a script of input, as `arcade c --json` reports it.

use super::compile::Compiled;
use super::machine::{Ending, Limit, Machine, Pause, Settings};
use super::problem::Problem;
use crate::json::Json;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ended(Ending),
    Refused,
    StepLimit,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ended(Ending::Exited(_)) => "exited",
            Self::Ended(Ending::Waiting) => "waiting",
            Self::Ended(Ending::Stopped) => "stopped",
            Self::Refused => "refused",
            Self::StepLimit => "step-limit",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    pub output: String,
    pub screen: Vec<String>,
    pub problems: Vec<Problem>,
    pub steps: u64,
}

impl Outcome {
    /// Runs a program to its end, or for `max_steps`, without really waiting.
    pub fn of(compiled: Compiled, settings: Settings, input: &[u8], max_steps: u64) -> Self {
        let mut machine = match compiled {
            Ok(program) => Machine::new(program, settings),
            Err(problems) => return Self::refused(problems),
        };
        machine.type_bytes(input);
        machine.end_input();
        while matches!(machine.run(Limit::step(max_steps)), Pause::Effort | Pause::Time(_)) {}
        Self::so_far(&machine)
    }

    pub fn refused(problems: Vec<Problem>) -> Self {
        Self {
            status: Status::Refused,
            output: String::new(),
            screen: Vec::new(),
            problems,
            steps: 0,
        }
    }

    /// How a machine stands. If it has not ended, it is taken to have met its step limit.
    pub fn so_far(machine: &Machine) -> Self {
        Self {
            status: machine.ending().map_or(Status::StepLimit, Status::Ended),
            output: machine.output().to_owned(),
            screen: machine.console().screen(),
            problems: machine.problems().to_vec(),
            steps: machine.steps(),
        }
    }

    pub fn to_json(&self, language: Language) -> Json {
        let exit = match self.status {
            Status::Ended(Ending::Exited(code)) => Json::Number(code.into()),
            _ => Json::Null,
        };
        Json::Object(vec![
            ("status", Json::text(self.status.name())),
            ("exit", exit),
            ("output", Json::text(&self.output)),
            ("screen", Json::rows(self.screen.clone())),
            ("problems", Json::List(self.problems.iter().map(|it| it.to_json(language)).collect())),
            ("steps", Json::Number(self.steps as i64)),
        ])
    }
}
