//! `arcade play`: a game from typed moves, for a person or, with `--json`, for a program.

use super::board;
use super::clock::SystemClock;
use super::input::Keyboard;
use super::output::{Failure, Output};
use super::words as say;
use crate::game::options::tidy;
use crate::game::{Options, Status};
use crate::json::Json;
use crate::play::controller::{Controller, Effect, Environment, Remark, Request, Timing};
use crate::play::{ASSIST, Recipe, Session};
use crate::task::finish;
use crate::text::Problem;
use std::io::{self, IsTerminal};
use std::rc::Rc;

pub fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let player = Player::start(options).map_err(Failure::Call)?;
    if output.json { serve_program(player, output) } else { serve_person(player, output) }
}

/// The controller, with the terminal's world: the system's clock, and a store that is forgotten.
struct Player {
    controller: Controller,
    env: Environment,
}

impl Player {
    fn start(options: &Options) -> Result<Self, Problem> {
        let mut env = Environment::new(Rc::new(SystemClock::default()));
        env.allows_assist = ASSIST.read(options)?;
        let recipe = Recipe::read_strictly(&options.without(&[ASSIST.name]))?;
        Ok(Self { controller: deal(recipe, &mut env)?, env })
    }

    fn session(&self) -> &Session {
        self.controller.session()
    }

    /// There is no page to keep alive, so each command is carried out to its end.
    fn obey(&mut self, typed: &str) -> Result<(), Problem> {
        self.env.start_turn(f64::INFINITY);
        for effect in self.controller.handle(Request::Type(typed.to_owned()), &mut self.env) {
            if let Effect::Refused(problem) = effect {
                return Err(problem);
            }
        }
        Ok(())
    }

    /// A new board: the next level after a win, and otherwise the same set-up.
    fn deal_again(&mut self) -> Result<(), Problem> {
        let recipe = self.session().recipe().next(&self.controller.offers()[0].changes)?;
        self.controller = deal(recipe, &mut self.env)?;
        Ok(())
    }
}

fn deal(recipe: Recipe, env: &mut Environment) -> Result<Controller, Problem> {
    let mut controller = Controller::new(finish(Session::start(recipe))?, Timing::PerMove);
    controller.handle(Request::Begin, env);
    Ok(controller)
}

/// The first state, and then exactly one line for each line of input.
fn serve_program(mut player: Player, output: Output) -> Result<(), Failure> {
    let mut keyboard = Keyboard::default();
    output.line(player.session().state(output.language))?;
    while let Some(line) = keyboard.read_line()? {
        let answer = line.and_then(|typed| {
            if tidy(&typed) == "record" {
                let record = Json::String(player.session().record().to_line());
                return Ok(Json::Object(vec![("record", record)]));
            }
            player.obey(&typed).map(|()| player.session().state(output.language))
        });
        output.line(answer.unwrap_or_else(|problem| problem.to_json(output.language)))?;
    }
    Ok(())
}

fn serve_person(mut player: Player, output: Output) -> Result<(), Failure> {
    let mut keyboard = Keyboard::default();
    introduce(&mut player, output)?;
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
            "help" | "?" | "帮助" => explain(&player, output)?,
            "record" | "记录" => output.line(player.session().record().to_line())?,
            "new" | "新游戏" => match player.deal_again() {
                Ok(()) => introduce(&mut player, output)?,
                Err(problem) => output.note(&problem.text),
            },
            _ => match player.obey(&typed) {
                Ok(()) => show(&mut player, output)?,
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

fn introduce(player: &mut Player, output: Output) -> Result<(), Failure> {
    let recipe = player.session().recipe();
    output.say(&board::title(player.session()))?;
    if let Some(tip) = &recipe.setup.tip {
        output.say(tip)?;
    }
    output.say(&(recipe.kind.words.moves)().then(say::more_help()))?;
    show(player, output)
}

fn show(player: &mut Player, output: Output) -> Result<(), Failure> {
    let session = player.session();
    output.line(format_args!("\n{}", board::picture(session, output.language)))?;
    if session.status() != Status::Playing {
        output.say(&say::record_is(session.record().to_line()))?;
        return output.say(&say::what_next());
    }
    player.controller.advance(&mut player.env);
    if player.controller.remark() == Some(Remark::Trapped) {
        output.say(&say::trapped())?;
    }
    Ok(())
}

fn explain(player: &Player, output: Output) -> Result<(), Failure> {
    let words = player.session().recipe().kind.words;
    let assists = player.env.allows_assist.then(say::assists);
    let rules = words.rules.iter().chain([&words.moves]).map(|paragraph| paragraph());
    rules.chain([say::commands()]).chain(assists).try_for_each(|paragraph| output.say(&paragraph))
}
