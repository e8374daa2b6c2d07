//! Results, errors and exit codes. `println!` is never used: it panics when a pipe is closed.

use super::files;
use super::words as say;
use crate::c::extension;
use crate::classroom::sheet::{Cell, to_csv, to_xlsx};
use crate::text::{Language, Problem, Text};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command stops early.
pub enum Failure {
    /// A bad file or record.
    File(Problem),
    /// A bad call or option.
    Call(Problem),
    /// The reader has seen enough, as `head` does.
    PipeClosed,
}

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
    pub language: Language,
}

impl Output {
    pub fn write(self, text: &str) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| {
            match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::PipeClosed,
                _ => cannot_write("-", &error),
            }
        })
    }

    /// A whole table, into the file of `--output` if there is one.
    pub fn table(self, text: &str, file: Option<&Path>) -> Result<(), Failure> {
        const BYTE_ORDER_MARK: &str = "\u{feff}";
        match file {
            None => self.write(text),
            // JSON must not have the mark. Without it, Excel reads Chinese in the wrong encoding.
            Some(file) if self.json || text.starts_with(BYTE_ORDER_MARK) => {
                files::replace(file, text)
            }
            Some(file) => files::replace(file, [BYTE_ORDER_MARK, text].concat()),
        }
    }

    /// A workbook if the file's name ends in `.xlsx`, and otherwise CSV.
    pub fn sheet(self, rows: &[Vec<Cell>], file: Option<&Path>) -> Result<(), Failure> {
        match file.filter(|file| extension(&file.to_string_lossy()) == "xlsx") {
            Some(file) => files::replace(file, to_xlsx(rows)),
            None => self.table(&to_csv(rows), file),
        }
    }

    pub fn line(self, line: impl Display) -> Result<(), Failure> {
        self.write(&format!("{line}\n"))
    }

    pub fn say(self, text: &Text) -> Result<(), Failure> {
        self.line(text.get(self.language))
    }

    /// Something that is no result, on standard error.
    pub fn note(self, text: &Text) {
        to_standard_error(text.get(self.language));
    }

    pub fn fail(self, failure: Failure) -> ExitCode {
        let (problem, code) = match failure {
            Failure::File(problem) => (problem, 1),
            Failure::Call(problem) => (problem, 2),
            Failure::PipeClosed => return ExitCode::SUCCESS,
        };
        if self.json {
            to_standard_error(&problem.to_json(self.language).to_string());
        } else {
            self.note(&problem.text);
        }
        ExitCode::from(code)
    }
}

fn to_standard_error(line: &str) {
    // There is nowhere left to report a failure of this.
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap_or_default();
}

pub fn cannot_write(name: impl Display, error: &io::Error) -> Failure {
    let text = say::cannot_write(name.to_string(), error.to_string());
    Failure::File(Problem::new("cannot-write", text))
}

/// A bar on standard error, which shows only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {eta}");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
