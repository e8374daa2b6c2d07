//! `arcade run`: the built-in player, or a pupil's bot, over a series of seeds.

mod bot;
mod in_c;
mod process;
mod records;
mod report;
#[cfg(any(windows, test))]
mod windows;
mod words;

use super::arguments::RunCall;
use super::files;
use super::output::{Failure, Output, progress_bar};
use crate::cli::run::words as say;
use crate::learn::bots::{self, Fault, Tally};
use crate::play::{Recipe, Session};
use crate::task::finish;
use crate::text::{Problem, Text};
use bot::Bot;
use indicatif::ProgressBar;
use records::Records;
use report::report;
use std::time::{Duration, Instant};

/// How often progress is noted where there is no terminal to draw a bar on.
const QUIET_FOR: Duration = Duration::from_secs(5);

pub fn run(call: &RunCall, output: Output) -> Result<(), Failure> {
    let options = call.game.options()?;
    if let Some(name) = Recipe::seed_option(&options) {
        return Err(Failure::Call(Problem::new("conflicting-options", say::no_seed(name))));
    }
    let recipe = Recipe::read_strictly(&options).map_err(Failure::Call)?;
    let series = Series { call, recipe, output };
    let records = call.records.as_deref().map(Records::new).transpose()?;
    call.output.as_deref().map_or(Ok(()), files::check_writable)?;
    let show = |report: String| output.table(&report, call.output.as_deref());
    let built_in = |records| {
        series.play(&say::built_in(), records, &mut |session, max_moves, _| {
            Ok(finish(bots::play_built_in(session, max_moves)))
        })
    };
    let Some(command) = &call.bot else { return show(report(&built_in(records)?, None, output)) };

    let tally = if in_c::is_source(command) {
        let mut bot = in_c::Bot::compile(command, call.timeout, output)?;
        series.play(&say::bot(), records, &mut |session, max_moves, bar| {
            Ok(bot.play(session, max_moves, bar))
        })?
    } else {
        process::stop_on_interrupt();
        let bot = Bot::new(command, call.timeout);
        series.play(&say::bot(), records, &mut |session, max_moves, bar| {
            bot.play(session, max_moves, bar).map_err(Failure::Call)
        })?
    };
    show(report(&tally, Some(&built_in(None)?), output))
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
            let mut session =
                finish(bots::deal(self.recipe.with_seed(&seed))).map_err(Failure::Call)?;
            let max_moves =
                self.call.max_moves.map_or(bots::enough_moves(&session), |most| most as usize);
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
}
