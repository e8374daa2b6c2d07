//! The screen on which any game is played.

mod analysis;
mod autoplay;
mod commands;
mod controls;
mod ending;
mod saving;
mod view;

pub use commands::Call;
pub use ending::describe_merit;

use super::replay::Replay;
use crate::games::{Best, Controls, Options, Status};
use crate::json::Json;
use crate::play::{Recipe, Session, Ticker, Turns};

use crate::task::Task;
use crate::text::{Text, common, page as say};
use crate::web::board::{BoardView, Extras};
use crate::web::context::Context;
use crate::web::dom::{Node, language};
use crate::web::platform;
use crate::web::screen::{Event, Needs, Screen};
use analysis::Analysis;
use autoplay::Autoplay;
use commands::Jobs;
use std::cell::OnceCell;
use std::ops::Range;

/// A board with more cells than this is built only when a program reads it.
const MAX_EAGER_CELLS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pause {
    /// Until the player goes on.
    Held,
    /// Until the sheet on top closes, or the tab is back.
    Away,
}

/// How the table came to be, which decides what it does when it first appears.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Dealt,
    FromRecord { watching: bool },
}

pub struct Table {
    session: Session,
    board: BoardView,
    jobs: Jobs,
    analysis: Analysis,
    autoplay: Option<Autoplay>,
    /// There is one while a timed game is running.
    ticker: Option<Ticker>,
    turns: Turns,
    pause: Option<Pause>,
    /// Up to when the session's clock has been wound.
    clock: f64,
    /// The moves that each key press or tap stood for, so that Undo takes them back together.
    gestures: Vec<Range<usize>>,
    /// Set when a held key must be let go before it acts again.
    ignores_repeats: bool,
    refusal: Option<Text>,
    /// Explains a move that did something other than the player may have expected.
    note: Option<Text>,
    typed: String,
    is_flag_mode: bool,
    shows_more: bool,
    /// The results of the earlier games in this series.
    tally: [usize; 3],
    best: Option<Best>,
    is_new_best: bool,
    /// The record of the finished game. A long one is too slow to write for every frame.
    final_record: OnceCell<String>,
    save_due: Option<f64>,
    /// The stamp of the save that this table last wrote, or came from.
    stamp: u64,
    /// Set when this board had a save that would not open.
    pub replaces_bad_save: bool,
    arrival: Option<Arrival>,
    /// The record that this table was opened from, while the game is still just that.
    source_record: Option<String>,
}

impl Table {
    pub fn new(session: Session) -> Self {
        Self {
            board: BoardView::new(session.game()),
            session,
            jobs: Jobs::default(),
            analysis: Analysis::default(),
            autoplay: None,
            ticker: None,
            turns: Turns::default(),
            pause: None,
            clock: platform::now(),
            gestures: Vec::new(),
            ignores_repeats: false,
            refusal: None,
            note: None,
            typed: String::new(),
            is_flag_mode: false,
            shows_more: false,
            tally: [0; 3],
            best: None,
            is_new_best: false,
            final_record: OnceCell::new(),
            save_due: None,
            stamp: 0,
            replaces_bad_save: false,
            arrival: Some(Arrival::Dealt),
            source_record: None,
        }
    }

    pub fn showing_record(session: Session, watching: bool) -> Self {
        let source_record = Some(session.record().to_line());
        Self {
            source_record,
            arrival: Some(Arrival::FromRecord { watching }),
            ..Self::new(session)
        }
    }

    /// Deals `recipe` in place of this game. A series goes on while the set-up stays the same.
    fn move_on(&mut self, recipe: Recipe, cx: &mut Context) {
        let is_same_series = recipe.setup_options() == self.session.recipe().setup_options();
        let tally = if is_same_series { self.tally_so_far() } else { [0; 3] };

        cx.open(Task::new(async move {
            let table = Self { tally, ..Self::new(Session::start(recipe).await?) };
            Ok(Box::new(table) as Box<dyn Screen>)
        }));
    }

    fn tally_so_far(&self) -> [usize; 3] {
        let mut tally = self.tally;
        if let Some(column) = self.session.game().tally_column().filter(|_| self.is_over()) {
            tally[column] += 1;
        }
        tally
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    fn is_over(&self) -> bool {
        self.session.status() != Status::Playing
    }

    fn controls(&self) -> Controls {
        self.session.game().controls()
    }

    fn is_timed_game(&self) -> bool {
        matches!(self.controls(), Controls::Timed { .. })
    }

    /// Whether the game moves by itself just now.
    fn is_running(&self) -> bool {
        self.pause.is_none() && (self.ticker.is_some() || self.autoplay.is_some())
    }

    /// With the clock stopped, the board of a race must not be studied.
    fn is_veiled(&self) -> bool {
        self.pause.is_some() && self.session.game().is_a_race() && self.session.is_timed()
    }

    fn clock_runs(&self) -> bool {
        self.pause.is_none()
            && self.session.is_timed()
            && (self.is_running() || !self.is_timed_game())
    }

    /// Every way into the table starts here, so that time is counted under the state it passed in.
    fn wind_clock(&mut self, cx: &Context) {
        self.session.allow_assist(cx.settings.assist);
        if !cx.settings.assist {
            self.autoplay.take_if(|autoplay| autoplay.is_pilot());
            self.analysis.hide_overlay();
        }
        // A frame's timestamp can be a little earlier than the event before it.
        let passed = (cx.now - self.clock).max(0.0).floor();
        if self.clock_runs() {
            self.session.pass_time(passed as u64);
        }
        self.clock += passed;
    }

    pub fn state(&mut self, cx: &Context) -> Json {
        self.wind_clock(cx);
        if self.session.game().size().count() <= MAX_EAGER_CELLS {
            return self.session.state(language());
        }
        // The shell turns this number into a getter that asks for the rows.
        let mut fields = self.session.brief_state(language());
        fields.push(("board", Json::count(self.session.position())));
        Json::Object(fields)
    }

    pub fn record(&mut self, cx: &Context) -> String {
        self.wind_clock(cx);
        self.session.record().to_line()
    }

    fn set_pause(&mut self, pause: Option<Pause>, cx: &mut Context) {
        let pause = pause.filter(|_| !self.is_over());
        let before = std::mem::replace(&mut self.pause, pause);
        self.turns = Turns::default();
        if pause == Some(Pause::Held) && before != pause {
            cx.announce(&say::sentence(say::paused()).then(self.session.game().whereabouts()));
        }
    }

    /// Goes on after a pause. A timed game that was under way gives one tick's grace first.
    fn go_on(&mut self, cx: &mut Context) {
        if self.pause.is_none() {
            return;
        }
        if self.pause == Some(Pause::Held) {
            cx.announce(&say::continued());
        }
        self.set_pause(None, cx);
        if let (Controls::Timed { period, .. }, true) = (self.controls(), self.session.moves() > 0)
        {
            self.ticker =
                self.autoplay.is_none().then(|| Ticker::starting_at(cx.now + f64::from(period)));
        }
    }

    /// The player is looking elsewhere. A game that would suffer for it stays paused afterwards.
    fn step_away(&mut self, is_hidden: bool, cx: &mut Context) {
        let is_racing = is_hidden && self.session.game().is_a_race() && self.session.is_timed();
        if self.pause != Some(Pause::Held) {
            self.set_pause(
                Some(if self.is_running() || is_racing { Pause::Held } else { Pause::Away }),
                cx,
            );
        }
        self.save_on_leaving(cx);
    }

    fn arrive(&mut self, arrival: Arrival, cx: &mut Context) {
        if self.replaces_bad_save {
            cx.store.put_save_aside(self.session.recipe());
        }
        if self.source_record.is_none() && self.stamp == 0 {
            self.mind_other_tries(cx);
        }
        self.best = cx.store.best(self.session.recipe());
        self.analysis.renew(&self.session, cx);
        cx.keep_record(self.session.record().to_line());
        let opening = if self.is_over() {
            Text::default()
        } else if self.pause.is_some() {
            say::sentence(say::paused())
        } else {
            self.guidance(cx)
        };
        cx.announce(&opening.then(self.session.game().summary()));
        if arrival == (Arrival::FromRecord { watching: true }) {
            cx.push(Box::new(Replay::new(&self.session)));
        }
    }

    /// What to do here. The first levels keep the controls in view beside their tip.
    fn guidance(&self, cx: &Context) -> Text {
        const TEACHING_LEVELS: usize = 2;
        let Recipe { kind, setup, .. } = self.session.recipe();
        match setup.tip() {
            Some(tip) if setup.level() > Some(TEACHING_LEVELS) => tip,
            tip => kind.prompt(cx.device).then(tip.unwrap_or_default()),
        }
    }
}

impl Screen for Table {
    fn view(&self, cx: &Context) -> Node {
        view::table(self, cx)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        self.wind_clock(cx);
        match event {
            Event::Covered | Event::Hidden => self.step_away(matches!(event, Event::Hidden), cx),
            Event::Blurred if self.ticker.is_some() => self.set_pause(Some(Pause::Held), cx),
            Event::Uncovered | Event::Shown => {
                self.pause.take_if(|pause| *pause == Pause::Away);
                self.board.shows_cursor |= cx.is_by_key;
                self.arrival.take().into_iter().for_each(|arrival| self.arrive(arrival, cx));
            }
            _ => return self.handle_input(event, cx),
        }
        true
    }

    fn has_main_heading(&self) -> bool {
        false
    }

    fn title(&self) -> Text {
        let recipe = self.session.recipe();
        common::labelled(recipe.kind.words().title, recipe.setup.title())
    }

    fn address(&self) -> Option<Options> {
        Some(match &self.source_record {
            Some(record) => Options::default().with("record", record),
            None => self.session.recipe().options(),
        })
    }

    fn needs(&self, cx: &Context) -> Needs {
        let next_second = (self.session.game().is_a_race() && self.clock_runs())
            .then(|| self.clock + (1000 - self.session.millis() % 1000) as f64);
        let long_press = match self.board.needs() {
            _ if self.jobs.is_busy() || self.analysis.is_busy() => return Needs::Work,
            _ if self.is_running() && cx.is_in_sight => return Needs::Animation,
            Needs::FrameAt(due) => Some(due),
            Needs::Nothing => None,
            more => return more,
        };
        [next_second, long_press, self.save_due]
            .into_iter()
            .flatten()
            .reduce(f64::min)
            .map_or(Needs::Nothing, Needs::FrameAt)
    }

    fn frame(&mut self, cx: &mut Context) {
        self.wind_clock(cx);
        if let Some(intent) = self.board.wait(self.controls(), cx) {
            self.follow_intent(intent, cx);
        }
        if self.pause.is_none() {
            self.tick(cx);
            self.drive(cx);
        }
        self.work(cx);
        self.analyse(cx);
        if self.save_due.is_some_and(|due| cx.now >= due) {
            self.save(cx);
        }
    }

    fn paint(&mut self, cx: &Context) {
        let game = self.session.game();
        let marks = self.analysis.marks(&self.session);
        let hinted = self.session.hint().map(autoplay::route_of).unwrap_or_default();
        let extras = Extras {
            marks: &marks,
            route: self.autoplay.as_ref().map_or(&hinted, Autoplay::route),
            is_veiled: self.is_veiled(),
            is_running: self.is_running(),
        };
        self.board.paint(
            game,
            &say::board_of(self.session.recipe().kind.words().title),
            &extras,
            cx,
        );
    }

    fn wants_music(&self, cx: &Context) -> bool {
        self.pause != Some(Pause::Held)
            && cx.settings.music.unwrap_or(self.session.recipe().kind.has_music())
    }
}
