//! The game's clock, its pauses, and the ticks of a game that moves by itself.

use super::commands::Source;
use super::{Controller, Environment};
use crate::board::Direction;
use crate::game::{Controls, Input, Move};
use crate::play::{Command, Ticker, Turns, words as say};
use crate::text::common::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// The clock runs, as a page shows it.
    Continuous,
    /// It moves only with an accepted move, so that a refusal changes nothing at all.
    PerMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Until the player goes on.
    Held,
    /// Until the dialog on top closes, or the tab is back.
    Away,
}

pub struct GameClock {
    timing: Timing,
    /// The moment up to which the session has been told the time.
    counted: f64,
    pub pause: Option<Pause>,
    /// There is one while a timed game is under way.
    ticker: Option<Ticker>,
    turns: Turns,
}

impl GameClock {
    pub fn new(timing: Timing) -> Self {
        Self { timing, counted: f64::INFINITY, pause: None, ticker: None, turns: Turns::default() }
    }

    pub fn start(&mut self, now: f64) {
        self.counted = now;
    }

    pub fn is_ticking(&self) -> bool {
        self.ticker.is_some()
    }

    /// Neither paused nor ticking: the game waits for a move.
    pub fn settle(&mut self) {
        (self.pause, self.ticker, self.turns) = (None, None, Turns::default());
    }

    /// The whole milliseconds that have not been counted yet.
    fn take_until(&mut self, now: f64) -> u64 {
        // A frame's timestamp can be a little earlier than the event before it.
        let passed = (now - self.counted).max(0.0).floor();
        self.counted += passed;
        passed as u64
    }
}

impl Controller {
    pub fn pause(&self) -> Option<Pause> {
        self.clock.pause
    }

    /// With the clock stopped, the board of a race must not be studied.
    pub fn hides_board(&self) -> bool {
        self.pause().is_some() && self.is_racing()
    }

    fn is_racing(&self) -> bool {
        self.session.recipe().kind.is_race && self.session.is_timed()
    }

    fn clock_runs(&self) -> bool {
        let waits_for_a_key =
            matches!(self.controls(), Controls::Timed { .. }) && !self.is_running();
        self.pause().is_none() && self.session.is_timed() && !waits_for_a_key
    }

    /// When the time on show next changes.
    pub(super) fn next_second(&self) -> Option<f64> {
        let rest = 1000 - self.session.millis() % 1000;
        (self.is_racing() && self.clock_runs()).then_some(self.clock.counted + rest as f64)
    }

    /// Every way into the controller starts here, so that time counts under the state it passed in.
    pub(super) fn catch_up(&mut self, env: &Environment) {
        self.session.allow_assist(env.allows_assist);
        if !env.allows_assist {
            self.autoplay.take_if(|autoplay| autoplay.is_built_in_player());
            self.analysis.hide_overlay();
        }
        if self.clock.timing == Timing::PerMove && self.session.is_timed() {
            return;
        }
        let passed = self.clock.take_until(env.now);
        if self.clock_runs() {
            self.session.pass_time(passed);
        }
    }

    /// Counts the time that an accepted move took to think of, where nothing else has.
    pub(super) fn count_move(&mut self, env: &Environment) {
        if self.clock.timing == Timing::PerMove {
            self.session.add_time(self.clock.take_until(env.now));
        }
    }

    pub(super) fn set_pause(&mut self, pause: Option<Pause>) {
        let pause = pause.filter(|_| !self.is_over());
        let before = std::mem::replace(&mut self.clock.pause, pause);
        self.clock.turns = Turns::default();
        if pause == Some(Pause::Held) && before != pause {
            self.say(sentence(say::paused()).then(self.session.game().whereabouts()));
        }
    }

    /// Goes on after a pause. A timed game that was under way gives one tick's grace first.
    pub(super) fn resume(&mut self, env: &Environment) {
        match self.pause() {
            None => return,
            Some(Pause::Held) => self.say(say::continued()),
            Some(Pause::Away) => {}
        }
        self.set_pause(None);
        if let Controls::Timed { period, .. } = self.controls()
            && self.session.moves() > 0
        {
            let first_tick = env.now + f64::from(period);
            self.clock.ticker = self.autoplay.is_none().then(|| Ticker::starting_at(first_tick));
        }
    }

    /// The player is looking elsewhere. A game that would suffer for it stays paused afterwards.
    pub(super) fn step_away(&mut self, is_hidden: bool, env: &mut Environment) {
        let would_suffer = self.is_running() || (is_hidden && self.is_racing());
        if self.pause() != Some(Pause::Held) {
            self.set_pause(Some(if would_suffer { Pause::Held } else { Pause::Away }));
        }
        self.save_on_leaving(env);
    }

    pub(super) fn inspect(&mut self, env: &mut Environment) {
        if !self.is_racing() || self.is_running() {
            return self.step_away(false, env);
        }
        self.set_pause(None);
        self.save_on_leaving(env);
    }

    pub(super) fn come_back(&mut self, env: &mut Environment) {
        self.clock.pause.take_if(|pause| *pause == Pause::Away);
        self.look_for_progress(env);
    }

    /// In a timed game the turn waits for its tick, and the first one starts the ticks.
    pub(super) fn steer(&mut self, way: Direction, env: &Environment) {
        self.resume(env);
        match self.controls() {
            _ if self.is_over() => {}
            Controls::Timed { heading, .. } if self.is_running() || way != heading.opposite() => {
                self.autoplay = None;
                self.clock.turns.push(way, heading);
                self.clock.ticker.get_or_insert_with(Ticker::default);
            }
            _ => match self.session.game().respond(Input::Arrow(way)) {
                Ok(response) => self.enqueue_together(response),
                Err(problem) => self.refuse(&problem, Source::Player),
            },
        }
    }

    pub(super) fn tick(&mut self, env: &Environment) {
        let Controls::Timed { period, mut heading } = self.controls() else { return };
        let Some(ticker) = &mut self.clock.ticker else { return };
        for _ in 0..ticker.ticks(env.now, period.into()) {
            heading = self.clock.turns.next(heading);
            self.queue.add(Command::Play(heading.pack()), Source::Machine);
        }
    }
}
