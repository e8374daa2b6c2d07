//! `arcade run`: the built-in player, or a pupil's bot, over a series of seeds.

mod bot;
mod built_in;
mod process;
mod protocol;
mod records;
mod tally;
#[cfg(any(windows, test))]
mod windows;
mod words;

use super::arguments::RunCall;
use super::files;
use super::output::{Failure, Output, progress_bar};
use crate::cli::run::words as say;
use crate::game::Status;
use crate::play::{MAX_MOVES, Recipe, Session};
use crate::task::finish;
use crate::text::{Problem, Text};
use bot::Bot;
use indicatif::ProgressBar;
use records::Records;
use std::time::{Duration, Instant};
use tally::Tally;

/// How often progress is noted where there is no terminal to draw a bar on.
const QUIET_FOR: Duration = Duration::from_secs(5);

/// Why a game was given up before its end. That counts as a loss.
type Fault = Option<Problem>;

pub fn run(call: &RunCall, output: Output) -> Result<(), Failure> {
    let options = call.game.options()?;
    if options.has("seed") {
        return Err(Failure::Call(Problem::new("conflicting-options", say::no_seed())));
    }
    let recipe = Recipe::read_strictly(&options).map_err(Failure::Call)?;
    let series = Series { call, recipe, output };
    let records = call.records.as_deref().map(Records::new).transpose()?;
    call.output.as_deref().map_or(Ok(()), files::check_writable)?;
    let show = |report: String| output.table(&report, call.output.as_deref());
    let built_in = |records| {
        series.play(&say::built_in(), records, &mut |session, max_moves, _| {
            Ok(built_in::play(session, max_moves))
        })
    };
    let Some(command) = &call.bot else { return show(built_in(records)?.report(None, output)) };

    process::stop_on_interrupt();
    let bot = Bot::new(command, series.recipe.kind.terminal.facts, call.timeout);
    let tally = series.play(&say::bot(), records, &mut |session, max_moves, bar| {
        bot.play(session, max_moves, bar).map_err(Failure::Call)
    })?;
    show(tally.report(Some(&built_in(None)?), output))
}

struct Series<'a> {
    call: &'a RunCall,
    recipe: Recipe,
    output: Output,
}

/// Plays one game, with a limit on its moves. Anything that it prints must make way for the bar.
type Player<'a> = dyn FnMut(&mut Session, usize, &ProgressBar) -> Result<Fault, Failure> + 'a;

impl Series<'_> {
    fn play(
        &self,
        name: &Text,
        mut records: Option<Records>,
        player: &mut Player,
    ) -> Result<Tally, Failure> {
        let (games, output) = (self.call.games, self.output);
        let bar = progress_bar(games.into()).with_message(name.get(output.language).to_owned());
        let (mut tally, mut noted) = (Tally::default(), Instant::now());
        for played in 0..games {
            let seed = (u128::from(self.call.first_seed) + u128::from(played)).to_string();
            let mut session = self.deal(&seed)?;
            let max_moves = self.max_moves(&session);
            let fault = player(&mut session, max_moves, &bar)?;
            if let Some(fault) = fault.as_ref().filter(|fault| !tally.has_met(fault)) {
                bar.suspend(|| output.note(&say::forfeited(name, &seed, &fault.text)));
            }
            records.as_mut().map_or(Ok(()), |records| records.add(&session))?;
            tally.add(&session, fault);
            bar.inc(1);
            if bar.is_hidden() && (noted.elapsed() > QUIET_FOR || played + 1 == games) {
                output.note(&say::progress(name, played + 1, games));
                noted = Instant::now();
            }
        }
        bar.finish_and_clear();
        Ok(tally)
    }

    /// A program's game is marked as assisted, so that it cannot be handed in as a person's.
    fn deal(&self, seed: &str) -> Result<Session, Failure> {
        let mut session =
            finish(Session::start(self.recipe.with_seed(seed))).map_err(Failure::Call)?;
        session.assist().map_err(Failure::Call)?;
        Ok(session)
    }

    fn max_moves(&self, session: &Session) -> usize {
        // The cap on the cells keeps their square within 32 bits.
        let default =
            || (self.recipe.kind.terminal.enough_moves)(session.game().size().count().min(65_535));
        self.call.max_moves.map_or_else(default, |most| most as usize).min(MAX_MOVES)
    }
}

/// Whether there are moves left to make. Having none left in an unfinished game is a fault.
fn goes_on(session: &Session, max_moves: usize) -> Result<bool, Problem> {
    let is_playing = session.status() == Status::Playing;
    if is_playing && session.moves() >= max_moves {
        return Err(Problem::new("move-limit", say::move_limit(max_moves)));
    }
    Ok(is_playing)
}
