//! One game between a bot and the rules. Whatever the bot does wrong loses that game only.

use super::process::{Answer, Process};
use super::words as say;
use crate::cli::input::MAX_LINE;
use crate::learn::bots::{Fault, Referee};
use crate::play::Session;
use crate::text::{Problem, Text, excerpt};
use indicatif::ProgressBar;
use std::process::ExitStatus;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

/// The bytes of a bot's standard error that are shown, over all its games.
pub const MAX_REMARKS: usize = 64 << 10;
/// What a shell exits with when it cannot find or cannot run a command, and then Windows' own.
const CANNOT_RUN: [i32; 3] = [126, 127, 9009];

pub struct Bot<'a> {
    command: &'a str,
    timeout: Duration,
    room_for_remarks: Arc<AtomicUsize>,
}

impl<'a> Bot<'a> {
    pub fn new(command: &'a str, timeout: Duration) -> Self {
        Self { command, timeout, room_for_remarks: Arc::new(MAX_REMARKS.into()) }
    }

    /// Starts the bot afresh for this game. It is an error only if there is no such program.
    pub fn play(
        &self,
        session: &mut Session,
        max_moves: usize,
        bar: &ProgressBar,
    ) -> Result<Fault, Problem> {
        let mut process = Process::start(self.command, self.room_for_remarks.clone(), bar.clone())
            .map_err(|error| self.not_started(Text::of(error.to_string())))?;
        match self.converse(&mut process, session, max_moves) {
            Err(fault) if fault.code == "bot-not-started" => Err(fault),
            result => Ok(result.err()),
        }
    }

    fn converse(
        &self,
        process: &mut Process,
        session: &mut Session,
        max_moves: usize,
    ) -> Result<(), Problem> {
        let mut referee = Referee::new(max_moves);
        while let Some(turn) = referee.next_turn(session)? {
            referee.obey(session, &self.ask(process, turn, session.moves() == 0)?)?;
            while session.is_busy() {
                referee.carry_on(session)?;
            }
        }
        Ok(())
    }

    fn ask(&self, process: &mut Process, turn: String, is_first: bool) -> Result<String, Problem> {
        // A program needs time to start.
        let timeout = if is_first { 2 * self.timeout } else { self.timeout };
        let seconds = || timeout.as_secs_f64().to_string();
        Err(match process.ask(turn, timeout) {
            Answer::Line(line) => return Ok(line),
            Answer::Flood => Problem::new("bot-floods", say::floods(MAX_LINE)),
            Answer::Deaf => Problem::new("bot-not-reading", say::not_reading()),
            Answer::Late => Problem::new("bot-not-flushing", say::not_flushing(seconds())),
            Answer::Silence => Problem::new("bot-hangs", say::hangs(seconds())),
            Answer::Ended(status) => self.ended(status, is_first),
        })
    }

    fn ended(&self, status: Option<ExitStatus>, is_first: bool) -> Problem {
        match status.filter(|status| !status.success()) {
            None => Problem::new("bot-quit", say::quit()),
            Some(status) if is_first && CANNOT_RUN.map(Some).contains(&status.code()) => {
                self.not_started(Text::default())
            }
            Some(status) => Problem::new("bot-crashed", say::crashed(status.to_string())),
        }
    }

    fn not_started(&self, reason: Text) -> Problem {
        Problem::new("bot-not-started", say::not_started(excerpt(self.command)).then(reason))
    }
}
