//! `arcade mark`: an assignment's hand-ins, or a folder of C files, as a table of marks.

use super::output::{Failure, Output, progress_bar};
use super::{arguments, files, input};
use crate::classroom::coursework::words as say;
use crate::classroom::coursework::{Assignment, Policy, Progress, mark, read_roster};
use crate::classroom::documents::MAX_BYTES;
use crate::task::{Task, finish};
use crate::text::Problem;
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(Args)]
pub struct MarkCall {
    /// The teacher's copy of the assignment, or its link, which lacks the hidden cases
    assignment: String,
    /// Chats, mails, workbooks, zips, .c files or folders, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The class's IDs and names, to show who is missing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Count each pupil's latest answer to an item, in place of the best
    #[arg(long)]
    latest: bool,
    /// Write the table to this file: a workbook if its name ends in .xlsx, and otherwise CSV
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(arguments::file_to_write))]
    output: Option<PathBuf>,
}

pub fn run(call: &MarkCall, output: Output) -> Result<(), Failure> {
    let assignment = read_assignment(&call.assignment)?;
    let file = call.output.as_deref();
    file.map_or(Ok(()), files::check_writable)?;
    let roster = match &call.roster {
        Some(path) => {
            let files = input::read_files(std::slice::from_ref(path))?;
            finish(read_roster(&files)).map_err(Failure::File)?
        }
        None => Vec::new(),
    };

    let (progress, bar) = (Rc::new(Progress::default()), progress_bar(0));
    let files = input::read_files(&call.files)?;
    let mut marking = Task::new(mark(assignment.into(), files, roster, progress.clone()));
    let marks = loop {
        if let Some(marks) = marking.advance() {
            break marks;
        } else if bar.position() != progress.done.get() as u64 {
            bar.set_length(progress.total.get() as u64);
            bar.set_position(progress.done.get() as u64);
        }
    };
    bar.finish_and_clear();
    let marks = marks.map_err(Failure::File)?;

    let policy = if call.latest { Policy::Latest } else { Policy::Best };
    marks.notes.iter().for_each(|note| output.note(note));
    if output.json {
        let line = |at| format!("{}\n", marks.to_json(at, policy, output.language));
        return output.table(&(0..marks.rows.len()).map(line).collect::<String>(), file);
    }
    output.sheet(&marks.to_cells(policy, output.language), file)?;
    let summary = marks.most_failed(policy).into_iter().chain(marks.alike_lines());
    summary.for_each(|line| output.note(&line));
    output.note(&marks.tally().then(say::what_a_mark_proves()));
    Ok(())
}

fn read_assignment(given: &str) -> Result<Assignment, Failure> {
    let found = match Assignment::find(given) {
        None if given.starts_with("as1.") && !Path::new(given).exists() => {
            Some(Assignment::unpack(given))
        }
        None => Assignment::find(&input::read_text(Path::new(given), MAX_BYTES)?),
        linked => linked,
    };
    let none = || Err(Problem::new("bad-assignment", super::words::no_assignment(given)));
    found.unwrap_or_else(none).map_err(Failure::File)
}
