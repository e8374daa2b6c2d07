//! What a judge is given, and what it answers.

use super::case::{as_text, scalars};
use super::{Case, Failure, Picture};
use crate::c::{self, Machine, Value};
use crate::learn::workshop::Program;
use crate::text::{Phrase, Text};

/// A case that has been run, to its end or to a fault.
pub struct Trial<'a> {
    pub case: &'a Case,
    pub machine: Machine,
    pub program: &'a Program,
}

pub type Verdict = Result<(), Box<Failure>>;

impl Trial<'_> {
    /// What a global holds now. What is not a number counts as -1.
    pub fn numbers(&self, global: &str) -> Vec<i32> {
        let number = |part| match self.machine.value(part) {
            Value::Integer(number) => number as i32,
            _ => -1,
        };
        scalars(&self.machine, global).iter().map(number).collect()
    }

    pub fn number(&self, global: &str) -> i32 {
        self.numbers(global).first().copied().unwrap_or(-1)
    }

    pub fn text(&self, global: &str) -> String {
        as_text(&self.numbers(global))
    }

    /// The rows of the console. A program that prints without end is read only so far.
    pub fn console_rows(&self) -> impl Iterator<Item = &[c::Cell]> {
        const MAX_ROWS: usize = 60;
        let console = self.machine.console();
        (0..console.row_count().min(MAX_ROWS)).map(|row| console.cells(row))
    }

    pub fn screen(&self) -> Picture {
        Picture::console(&self.machine.console().screen().join("\n"))
    }
}

pub fn wrong(message: Text) -> Box<Failure> {
    Box::new(Failure { message, ..Failure::default() })
}

pub fn require(condition: bool, otherwise: Phrase) -> Verdict {
    if condition { Ok(()) } else { Err(wrong(otherwise())) }
}

impl Failure {
    pub(super) fn add(&mut self, sentence: Text) {
        self.message = std::mem::take(&mut self.message).then(sentence);
    }

    #[must_use]
    pub(super) fn beside(mut self: Box<Self>, mut yours: Picture, mut right: Picture) -> Box<Self> {
        yours.compare(&mut right);
        yours.close_in(&mut right);
        (self.yours, self.right) = (Some(yours), Some(right));
        self
    }

    /// For where many results are right.
    #[must_use]
    pub(super) fn showing(mut self: Box<Self>, yours: Picture) -> Box<Self> {
        self.yours = Some(yours);
        self
    }
}
