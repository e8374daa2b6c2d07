//! `arcade play`: a game from typed moves, for a person or, with `--json`, for a program.

use super::board;
use super::input::Keyboard;
use super::output::{Failure, Output};
use crate::games::options::SWITCH;
use crate::games::options::tidy;
use crate::games::{Options, Status};
use crate::json::Json;
use crate::play::{Command, Recipe, Session, fresh_seed};
use crate::task::finish;
use crate::text::{Problem, cli as say};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

pub fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let table = Table::read(options).map_err(Failure::Call)?;
    if output.json { serve_program(table, output) } else { serve_person(table, output) }
}

/// A session with its clock.
struct Table {
    session: Session,
    allows_assist: bool,
    /// The moment up to which the session has been told the time.
    counted: Instant,
}

impl Table {
    fn read(options: &Options) -> Result<Self, Problem> {
        let assist = options.choice("assist", SWITCH)?;
        Self::deal(Recipe::read_strictly(&options.without(&["assist"]))?, assist != Some(false))
    }

    fn deal(recipe: Recipe, allows_assist: bool) -> Result<Self, Problem> {
        let mut session = finish(Session::start(recipe))?;
        session.allow_assist(allows_assist);
        Ok(Self { session, allows_assist, counted: Instant::now() })
    }

    /// The clock moves only with an accepted move, so that a refusal changes nothing at all.
    fn obey(&mut self, typed: &str) -> Result<(), Problem> {
        let command = Command::parse(typed, self.session.recipe().kind)?;
        if !self.session.is_timed() {
            self.counted = Instant::now();
        }
        let Command::Play(next) = command else { return self.session.run(command) };
        let millis = self.counted.elapsed().as_millis() as u64;
        self.session.play_after(millis, next)?;
        self.counted += Duration::from_millis(millis);
        Ok(())
    }

    /// A new board: the next level after a win, and otherwise the same set-up.
    fn deal_again(&mut self) -> Result<(), Problem> {
        let mut recipe = self.session.recipe().with_seed(&fresh_seed());
        if self.session.status() == Status::Won
            && let Some(offer) = recipe.setup.offers(Status::Won).first()
        {
            recipe.setup = recipe.kind.setup(&offer.options)?;
        }
        *self = Self::deal(recipe, self.allows_assist)?;
        Ok(())
    }
}

/// The first state, and then exactly one line for each line of input.
fn serve_program(mut table: Table, output: Output) -> Result<(), Failure> {
    let mut keyboard = Keyboard::default();
    output.line(table.session.state(output.language))?;
    while let Some(line) = keyboard.read_line()? {
        let answer = line.and_then(|typed| {
            if tidy(&typed) == "record" {
                let record = Json::String(table.session.record().to_line());
                return Ok(Json::Object(vec![("record", record)]));
            }
            table.obey(&typed).map(|()| table.session.state(output.language))
        });
        output.line(answer.unwrap_or_else(|problem| problem.to_json(output.language)))?;
    }
    Ok(())
}

fn serve_person(mut table: Table, output: Output) -> Result<(), Failure> {
    let mut keyboard = Keyboard::default();
    introduce(&table, output)?;
    loop {
        prompt(output)?;
        let typed = match keyboard.read_line()? {
            Some(Ok(typed)) => typed,
            Some(Err(problem)) => {
                output.note(&problem.text);
                continue;
            }
            None => return Ok(()),
        };
        match tidy(&typed).as_str() {
            "" => {}
            "quit" | "exit" | "q" | "退出" => return Ok(()),
            "help" | "?" | "帮助" => explain(&table, output)?,
            "record" | "记录" => output.line(table.session.record().to_line())?,
            "new" | "新游戏" => match table.deal_again() {
                Ok(()) => introduce(&table, output)?,
                Err(problem) => output.note(&problem.text),
            },
            _ => match table.obey(&typed) {
                Ok(()) => show(&table.session, output)?,
                Err(problem) => output.note(&problem.text),
            },
        }
    }
}

/// Only for somebody who is typing.
pub fn prompt(output: Output) -> Result<(), Failure> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        output.write("> ")?;
    }
    Ok(())
}

fn introduce(table: &Table, output: Output) -> Result<(), Failure> {
    let recipe = table.session.recipe();
    output.say(&board::title(&table.session))?;
    if let Some(tip) = recipe.setup.tip() {
        output.say(&tip)?;
    }
    output.say(&recipe.kind.words().moves.then(say::more_help()))?;
    show(&table.session, output)
}

fn show(session: &Session, output: Output) -> Result<(), Failure> {
    output.line(format_args!("\n{}", board::picture(session, output.language)))?;
    if session.status() != Status::Playing {
        output.say(&say::record_is(session.record().to_line()))?;
        output.say(&say::what_next())?;
    } else if session.game().trapped().is_some_and(finish) {
        output.say(&say::trapped())?;
    }
    Ok(())
}

fn explain(table: &Table, output: Output) -> Result<(), Failure> {
    let words = table.session.recipe().kind.words();
    let assists = table.allows_assist.then(say::assists);
    let mut paragraphs =
        words.rules.into_iter().chain([words.moves, say::commands()]).chain(assists);
    paragraphs.try_for_each(|paragraph| output.say(&paragraph))
}
