//! Bare `arcade`: a numbered list of the games.

use super::input::Keyboard;
use super::output::{Failure, Output};
use super::words as say;
use super::{arguments, play};
use crate::catalog::GAMES;
use crate::game::Options;
use crate::game::options::tidy;
use crate::text::Problem;

pub fn run(output: Output) -> Result<(), Failure> {
    if output.json {
        return Err(Failure::Call(Problem::new("bad-call", say::json_needs_command())));
    }
    output.line("Glass Arcade\n")?;
    for (number, kind) in (1_usize..).zip(GAMES) {
        output.say(&say::menu_entry(number, kind.title(), (kind.words.blurb)()))?;
    }
    output.line("")?;
    let mut keyboard = Keyboard::default();
    loop {
        output.say(&say::choose(GAMES.len()))?;
        play::prompt(output)?;
        let Some(line) = keyboard.read_line()? else { return Ok(()) };
        let typed = line.unwrap_or_default();
        if matches!(tidy(&typed).as_str(), "0" | "q" | "quit" | "exit" | "退出") {
            return Ok(());
        }
        match choice(&typed).and_then(|options| play::run(&options, output)) {
            Err(Failure::Call(problem)) => output.note(&problem.text),
            other => return other,
        }
    }
}

/// Reads a number or a game's name, and any options after it.
fn choice(typed: &str) -> Result<Options, Failure> {
    let mut words = typed.split_whitespace();
    let first = tidy(words.next().unwrap_or_default());
    let mut numbered = (1_usize..).zip(GAMES);
    let (_, kind) = numbered
        .find(|(number, kind)| first == number.to_string() || first == kind.name)
        .ok_or_else(|| Failure::Call(Problem::new("bad-call", say::not_on_the_menu())))?;
    let words: Vec<String> = words.map(str::to_owned).collect();
    Ok(arguments::read_options(&words)?.with("game", kind.name))
}
