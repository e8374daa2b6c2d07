//! The `arcade` command: a file for each subcommand. `docs/cli.md` is its manual.

mod analyze;
mod arguments;
mod board;
mod c;
mod check;
mod clock;
mod course;
mod deal;
mod files;
mod input;
mod mark;
mod menu;
mod output;
mod play;
mod replay;
mod run;
mod words;

use crate::text::Language;
use arguments::{Call, Subcommand};
use clap::Parser;
use output::{Failure, Output};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let call = match Call::try_parse() {
        Ok(call) => call,
        Err(error) => return arguments::report(&error),
    };
    let language = call.language().map_or(Language::English, |tag| Language::from_tag(&tag));
    let output = Output { json: call.json, language };
    match carry_out(call.subcommand, output) {
        Ok(code) => code,
        Err(failure) => output.fail(failure),
    }
}

fn carry_out(subcommand: Option<Subcommand>, output: Output) -> Result<ExitCode, Failure> {
    let outcome = match subcommand {
        None => menu::run(output),
        Some(Subcommand::Play(game)) => play::run(&game.options()?, output),
        Some(Subcommand::Replay { record }) => replay::run(&record, output),
        Some(Subcommand::Deal { game, count }) => deal::run(&game.options()?, count, output),
        Some(Subcommand::Analyze(call)) => analyze::run(&call, output),
        Some(Subcommand::Run(call)) => run::run(&call, output),
        Some(Subcommand::Check(call)) => check::run(&call, output),
        Some(Subcommand::Course(call)) => return course::run(&call, output),
        Some(Subcommand::Mark(call)) => mark::run(&call, output),
        Some(Subcommand::C(call)) => return c::run(&call, output),
    };
    outcome.map(|()| ExitCode::SUCCESS)
}
