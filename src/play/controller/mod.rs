//! A game in play, for the page and the terminal alike: its clock, pauses, help and saving.
//!
//! The controller touches nothing itself. It is told what was asked and when, and answers with
//! [`Effect`]s for the front end to carry out.

mod analysis;
mod autoplay;
mod clock;
mod commands;
mod environment;
mod results;
mod saving;

pub use autoplay::Speed;
pub use clock::{Pause, Timing};
pub use environment::{Clock, Environment};
pub use results::{Finish, describe_best};
pub use saving::SavedView;

use super::store::Save;
use super::{Command, Session, words as say};
use crate::board::{Cell, Direction};
use crate::game::{Controls, Response, Status};
use crate::scene::marks::Mark;
use crate::sound::Sound;
use crate::text::{Problem, Text};
use analysis::Analysis;
use autoplay::Autoplay;
use clock::GameClock;
use commands::{Queue, Source};
use results::Results;
use saving::Saving;
use std::rc::Rc;

/// What a player or a host can ask for, and what can happen around them.
#[derive(Clone, Debug)]
pub enum Request {
    /// The game is on show for the first time. This comes before all else.
    Begin,
    Command(Command),
    Type(String),
    /// A typed command from a program. The number is for its [`Effect::Answer`].
    Call(u32, String),
    /// The moves that a key or a tap stands for, all at once.
    Play(Response),
    /// The same, but one after another, so that they can be seen.
    Walk(Response),
    /// An arrow, in a game with no cursor.
    Steer(Direction),
    /// The player did something that stands for no move, and has to be told why.
    Refuse(Problem),
    Pause,
    Resume,
    ToggleOverlay,
    ToggleAutoplay,
    ToggleFastForward,
    /// Goes back to the last position that had a way out.
    Rescue,
    /// Help has been had elsewhere, as from a lesson.
    AcceptHelp,
    /// Something has come to lie on the game.
    Cover,
    /// Something lies on it that shows the board. The clock of a race then runs on.
    Inspect,
    /// The tab was hidden, or the game scrolled out of sight.
    Hide,
    /// It is neither covered nor hidden any more.
    Show,
    /// The keyboard has gone elsewhere.
    Blur,
    /// The page may be about to close, with the game covered.
    Keep,
    /// The player gives up this try for a fresh one.
    Discard,
    /// The game is being replaced.
    Abandon,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// For a screen reader.
    Say(Text),
    Sound(Sound),
    /// Show the latest move, taking at most so many milliseconds over it.
    ShowMove(f64),
    PointAt(Cell),
    Celebrate,
    /// The game has changed, or has ended. With its state as JSON.
    Moved(Rc<str>),
    Ended(Rc<str>),
    Refused(Problem),
    Answer(u32, Result<Rc<str>, Problem>),
    /// The record as it now stands, to outlast a crash.
    Keep(String),
    /// For a banner that stays.
    Notice(Text),
    /// This save has carried the game on, and should be opened in its place.
    Overtaken(Box<Save>),
}

/// The one line that matters most just now.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Working,
    Trapped,
    Refusal(Text),
    Advice(Text),
}

pub struct Controller {
    session: Session,
    clock: GameClock,
    queue: Queue,
    analysis: Analysis,
    autoplay: Option<Autoplay>,
    results: Results,
    saving: Saving,
    /// Why the last command was refused, or else what the player may not have expected of it.
    remark: Option<Remark>,
    effects: Vec<Effect>,
}

impl Controller {
    pub fn new(session: Session, timing: Timing) -> Self {
        Self {
            session,
            clock: GameClock::new(timing),
            queue: Queue::default(),
            analysis: Analysis::default(),
            autoplay: None,
            results: Results::default(),
            saving: Saving::default(),
            remark: None,
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, request: Request, env: &mut Environment) -> Vec<Effect> {
        self.catch_up(env);
        match request {
            Request::Begin => self.begin(env),
            Request::Command(command) => self.enqueue(command),
            Request::Type(typed) => self.enqueue_typed(&typed, Source::Player),
            Request::Call(call, typed) => self.enqueue_typed(&typed, Source::Host(call)),
            Request::Play(response) => self.enqueue_together(response),
            Request::Walk(response) => self.walk(response),
            Request::Steer(way) => self.steer(way, env),
            Request::Refuse(problem) => self.refuse(&problem, Source::Player),
            Request::Pause => self.set_pause(Some(Pause::Held)),
            Request::Resume => self.resume(env),
            Request::ToggleOverlay => self.toggle_overlay(env),
            Request::ToggleAutoplay => self.toggle_autoplay(env),
            Request::ToggleFastForward => self.autoplay.iter_mut().for_each(Autoplay::toggle_speed),
            Request::Rescue => self.rescue_within(0..self.session.position(), env),
            Request::AcceptHelp => drop(self.accept_help(env)),
            Request::Cover => self.step_away(false, env),
            Request::Hide => self.step_away(true, env),
            Request::Inspect => self.inspect(env),
            Request::Show => self.come_back(env),
            Request::Keep => self.save_on_leaving(env),
            Request::Discard => self.discard(env),
            Request::Blur if self.clock.is_ticking() => self.set_pause(Some(Pause::Held)),
            Request::Blur => {}
            Request::Abandon => self.abandon(),
        }
        self.work(env);
        std::mem::take(&mut self.effects)
    }

    /// Does whatever has fallen due, and a slice of any long work.
    pub fn advance(&mut self, env: &mut Environment) -> Vec<Effect> {
        self.catch_up(env);
        if self.pause().is_none() {
            self.tick(env);
            self.drive(env);
        }
        self.work(env);
        self.analyse(env);
        self.save_if_due(env);
        std::mem::take(&mut self.effects)
    }

    /// Whether there is long work for [`Controller::advance`] to get on with.
    pub fn is_busy(&self) -> bool {
        self.queue.is_busy() || self.analysis.is_busy()
    }

    /// When [`Controller::advance`] is next needed, in a game that is neither busy nor running.
    pub fn next_due(&self) -> Option<f64> {
        [self.next_second(), self.saving.due].into_iter().flatten().reduce(f64::min)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_over(&self) -> bool {
        self.session.status() != Status::Playing
    }

    pub fn controls(&self) -> Controls {
        self.session.game().controls()
    }

    /// Whether the game moves by itself just now.
    pub fn is_running(&self) -> bool {
        self.pause().is_none() && (self.clock.is_ticking() || self.autoplay.is_some())
    }

    /// The state as JSON. In place of a large board there is the position in the game's history,
    /// from which the rows can be built if a program reads them.
    pub fn state(&mut self, env: &Environment) -> Rc<str> {
        self.catch_up(env);
        self.session.light_state(env.language).to_string().into()
    }

    pub fn record(&mut self, env: &Environment) -> String {
        self.catch_up(env);
        self.session.record().to_line()
    }

    pub fn remark(&self) -> Option<Remark> {
        let hint = self.session.hint().map(|hint| &hint.text);
        let plan = self.autoplay.as_ref().map(|autoplay| &autoplay.remark);
        let said =
            |text: Option<&Text>| text.filter(|it| !it.is_empty()).cloned().map(Remark::Advice);
        match &self.remark {
            _ if self.queue.is_busy() => Some(Remark::Working),
            _ if self.analysis.is_trapped => Some(Remark::Trapped),
            refusal @ Some(Remark::Refusal(_)) => refusal.clone(),
            note => said(hint).or(said(plan)).or(note.clone()).or(said(self.findings())),
        }
    }

    /// What the overlay says during the game, and the review after it.
    pub fn findings(&self) -> Option<&Text> {
        self.analysis.advice.as_ref().map(|advice| &advice.text)
    }

    /// What the solvers have to show on the board.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let advice = self.analysis.advice.iter().chain(self.session.hint());
        advice.flat_map(|advice| &advice.marks).copied().collect()
    }

    /// The way that the built-in player, or else a hint, means to go.
    pub fn route(&self) -> Vec<Cell> {
        match (&self.autoplay, self.session.hint()) {
            (Some(autoplay), _) => autoplay.route().to_vec(),
            (None, hint) => hint.map(|hint| hint.route()).unwrap_or_default(),
        }
    }

    fn begin(&mut self, env: &mut Environment) {
        self.clock.start(env.now);
        self.judge_standing(env);
        self.take_first_stock(env);
        self.analysis.renew(&self.session);
        self.effects.push(Effect::Keep(self.session.record().to_line()));
    }

    /// Marks the game as assisted, and tells whether help is allowed.
    fn accept_help(&mut self, env: &mut Environment) -> bool {
        let allowed = self.session.assist();
        if let Err(problem) = &allowed {
            self.refuse(problem, Source::Player);
        }
        self.save(env);
        allowed.is_ok()
    }

    fn say(&mut self, text: Text) {
        self.effects.push(Effect::Say(text));
    }

    fn abandon(&mut self) {
        for call in self.queue.drop_all() {
            self.effects.push(Effect::Answer(call, Err(Problem::new("replaced", say::replaced()))));
        }
    }
}
