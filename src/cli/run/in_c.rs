//! A bot that is given as a C file. It runs on the C machine, where it can reach nothing outside.

use super::bot::MAX_REMARKS;
use super::words as say;
use crate::c::{self, Build, extension};
use crate::cli::c::{files, show};
use crate::cli::output::{Failure, Output};
use crate::learn::bots::{Duel, Fault, Progress};
use crate::play::Session;
use crate::text::{Problem, excerpt};
use indicatif::ProgressBar;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

/// A command may end in a source file too, as `tcc -run bot.c` does.
pub fn is_source(command: &str) -> bool {
    matches!(extension(command).as_str(), "c" | "cpp")
        && (!command.contains(char::is_whitespace) || Path::new(command).is_file())
}

pub struct Bot {
    program: Rc<c::Program>,
    timeout: Duration,
    output: Output,
    room_for_remarks: usize,
    /// A mistake that is made in every game is told once.
    told: Vec<c::Problem>,
}

impl Bot {
    pub fn compile(path: &str, timeout: Duration, output: Output) -> Result<Self, Failure> {
        let build = Build { find: &files::find_header, ..Build::default() };
        let program = build.compile(&[files::read(Path::new(path))?]).map_err(|problems| {
            show(&problems, output);
            Failure::Call(Problem::new("bot-not-started", say::not_compiled(excerpt(path))))
        })?;
        Ok(Self { program, timeout, output, room_for_remarks: MAX_REMARKS, told: Vec::new() })
    }

    pub fn play(&mut self, session: &mut Session, max_moves: usize, bar: &ProgressBar) -> Fault {
        let mut duel = Duel::new(self.program.clone(), max_moves, self.timeout.as_secs_f64());
        let fault = loop {
            if let Progress::Over(fault) = duel.advance(session) {
                break fault;
            }
        };
        bar.suspend(|| self.tell_of(&mut duel));
        fault
    }

    fn tell_of(&mut self, duel: &mut Duel) {
        let remarks = duel.take_remarks().replace(|it: char| it.is_control() && it != '\n', " ");
        let shown = &remarks.as_bytes()[..remarks.len().min(self.room_for_remarks)];
        self.room_for_remarks -= shown.len();
        // There is nowhere left to report a failure of this.
        io::stderr().write_all(shown).unwrap_or_default();
        for problem in duel.problems() {
            let is_same =
                |told: &c::Problem| (told.code, told.line) == (problem.code, problem.line);
            if !self.told.iter().any(is_same) {
                show(std::slice::from_ref(problem), self.output);
                self.told.push(problem.clone());
            }
        }
    }
}
