//! `arcade replay`: how a recorded game stands at its end.

use super::output::{Failure, Output};
use super::words as say;
use super::{board, input};
use crate::play::{MAX_RECORD_BYTES, Session};
use crate::task::finish;
use std::path::Path;

pub fn run(record: &str, output: Output) -> Result<(), Failure> {
    let pasted = match record {
        // UTF-16, which PowerShell writes, takes two bytes a character.
        "-" => input::read_text(Path::new("-"), 2 * MAX_RECORD_BYTES)?,
        _ => record.to_owned(),
    };
    let session = finish(Session::load(&pasted)).map_err(Failure::File)?;
    if output.json {
        return output.line(session.state(output.language));
    }
    output.say(&board::title(&session))?;
    output.line(format_args!("\n{}", board::picture(&session, output.language)))?;
    if session.is_assisted() {
        output.say(&say::was_assisted())?;
    }
    Ok(())
}
