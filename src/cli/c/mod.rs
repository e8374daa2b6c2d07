//! `arcade c`: runs a C program on the C machine. `docs/c.md` is its manual.

pub(super) mod files;
mod painter;
mod pipe;
mod session;
mod terminal;
mod words;

use super::output::{Failure, Output};
use crate::c::limits::MAX_INPUT_BYTES;
use crate::c::{Build, Compiled, Keyboard, Limit, Machine, Outcome, Pause, Problem, Settings};
use crate::text;
use clap::{Args, ValueEnum};
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

#[derive(Args)]
pub struct CCall {
    /// The .c or .cpp files. Headers are found beside them, and may also be listed
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Stop at the first fault, even at one that Windows would let pass
    #[arg(long)]
    strict: bool,
    /// What time() returns at the start [default: the real time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after so many steps [default: no limit]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// How many columns ■ and its kind take [default: wide if the program has Chinese in it]
    #[arg(long, value_name = "WIDTH")]
    symbols: Option<Symbols>,
    /// A file that the program may open by this name, such as its levels. It gets a copy
    #[arg(long, value_name = "FILE")]
    data: Vec<PathBuf>,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Symbols {
    Wide,
    Narrow,
}

pub fn run(call: &CCall, output: Output) -> Result<ExitCode, Failure> {
    let sources = call.files.iter().map(|path| files::read(path)).collect::<Result<Vec<_>, _>>()?;
    let compiled = Build { find: &files::find_header, needs_main: true }.compile(&sources);
    let now = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    let settings = Settings {
        seed: call.seed.unwrap_or_else(now),
        is_strict: call.strict,
        arguments: call.arguments.clone(),
        data: files::read_data(&call.data)?,
        wide_symbols: call.symbols.map(|symbols| symbols == Symbols::Wide),
        ..Settings::default()
    };
    let max_steps = call.max_steps.unwrap_or(u64::MAX);
    if output.json {
        output.line(script(compiled, settings, max_steps)?.to_json(output.language))?;
        return Ok(ExitCode::SUCCESS);
    }
    let program = match compiled {
        Ok(program) => program,
        Err(problems) => {
            show(&problems, output);
            return Ok(ExitCode::FAILURE);
        }
    };
    // If the output goes elsewhere, the terminal must echo what is typed itself.
    let has_screen = io::stdout().is_terminal();
    let keyboard =
        if has_screen && io::stdin().is_terminal() { Keyboard::Live } else { Keyboard::Script };
    let settings = Settings { keyboard, drops_output: has_screen, ..settings };
    session::run(Machine::new(program, settings), keyboard, max_steps, output)
}

/// Runs with all of standard input as the keyboard.
fn script(compiled: Compiled, settings: Settings, max_steps: u64) -> Result<Outcome, Failure> {
    // Standard input may be a terminal, or a pipe that nobody closes. So it is read only if the
    // program turns out to wait for it, or can ask whether there is any.
    if let Ok(program) = &compiled
        && !program.polls_keyboard()
    {
        let mut machine = Machine::new(program.clone(), settings.clone());
        if machine.run(Limit::step(max_steps)) != Pause::Input {
            return Ok(Outcome::so_far(&machine));
        }
    }
    let mut input = Vec::new();
    if compiled.is_ok() {
        let read = io::stdin().take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut input);
        read.map_err(|error| files::cannot_read("-", &error))?;
    }
    if input.len() > MAX_INPUT_BYTES {
        return Err(Failure::File(text::Problem::new(
            "too-large",
            words::too_much_input(MAX_INPUT_BYTES >> 20),
        )));
    }
    Ok(Outcome::of(compiled, settings, &input, max_steps))
}

pub(super) fn show(problems: &[Problem], output: Output) {
    let text: String = problems.iter().map(|problem| problem.show(output.language)).collect();
    // There is nowhere left to report a failure of this.
    io::stderr().write_all(text.as_bytes()).unwrap_or_default();
}
