//! Watching a game again. It works on a copy, so the game itself is untouched.

use crate::board::Direction;
use crate::games::{Controls, Kind, Move};
use crate::play::{Session, Ticker, Timeline};
use crate::text::{Text, page as say};
use crate::web::board::{BoardView, Extras};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, choices, el, icon_button, radio, slider, tool, top_bar};
use crate::web::screen::{Event, Needs, Screen};

/// Each speed's label, and how many times the natural pace it is.
const SPEEDS: [(&str, f64); 5] =
    [("½×", 0.5), ("1×", 1.0), ("4×", 4.0), ("16×", 16.0), ("256×", 256.0)];

pub struct Replay {
    kind: &'static dyn Kind,
    timeline: Timeline,
    board: BoardView,
    /// There is one while the replay plays.
    ticker: Option<Ticker>,
    speed: f64,
}

#[derive(Clone, Copy)]
enum Action {
    Back,
    Play,
    Step,
    StepBack,
    Scrub,
    Speed(f64),
}

impl Replay {
    pub fn new(session: &Session) -> Self {
        let mut timeline = session.past();
        timeline.seek(0);
        Self {
            kind: session.recipe().kind,
            board: BoardView::new(timeline.game()),
            timeline,
            ticker: None,
            speed: 1.0,
        }
    }

    /// Records keep no time for each move, so each kind of game has an even pace.
    fn period(&self) -> f64 {
        let natural = match self.timeline.game().controls() {
            Controls::Timed { period, .. } => period.into(),
            Controls::Steps { .. } => 150.0,
            Controls::Cursor { .. } => 550.0,
        };
        natural / self.speed
    }

    fn go_to(&mut self, position: usize, cx: &mut Context) {
        let is_next = position == self.timeline.position() + 1;
        self.timeline.seek(position);
        let position = self.timeline.position();
        self.board.show_move(self.timeline.game(), if is_next { self.period() } else { 0.0 }, cx);
        if let Some(Move::Pick(cell) | Move::Flag(cell)) = self.timeline.last_move() {
            self.board.move_cursor(cell);
        }
        self.ticker.take_if(|_| position == self.timeline.length());
        if self.ticker.is_none() {
            cx.announce(&say::sentence(self.progress()).then(self.timeline.game().summary()));
        }
    }

    fn progress(&self) -> Text {
        say::move_of(self.timeline.position(), self.timeline.length())
    }

    fn act(&mut self, action: Action, value: &str, cx: &mut Context) {
        let (position, was_playing) = (self.timeline.position(), self.ticker.take().is_some());
        match action {
            Action::Back => cx.pop(),
            Action::Step => self.go_to(position + 1, cx),
            Action::StepBack => self.go_to(position.saturating_sub(1), cx),
            Action::Scrub => self.go_to(value.parse().unwrap_or(position), cx),
            Action::Speed(speed) => {
                (self.speed, self.ticker) = (speed, was_playing.then(Ticker::default))
            }
            Action::Play if was_playing => {}
            Action::Play => {
                self.ticker = Some(Ticker::default());
                if position == self.timeline.length() {
                    self.go_to(0, cx);
                }
            }
        }
    }
}

impl Screen for Replay {
    fn view(&self, _cx: &Context) -> Node {
        let (picture, label) = if self.ticker.is_some() {
            (Icon::PAUSE, say::pause())
        } else {
            (Icon::PLAY, say::play_on())
        };
        let buttons = el("div.transport")
            .child(tool("button", Icon::LEFT, say::step_back()).on(Action::StepBack))
            .child(tool("button.primary", picture, label).on(Action::Play))
            .child(tool("button", Icon::RIGHT, say::step()).on(Action::Step));
        let speed = |(name, speed): (&str, f64)| {
            radio(
                el("input").on(Action::Speed(speed)),
                "speed",
                el("span").text(name),
                speed == self.speed,
            )
        };
        let scrubber = slider(say::position(), self.timeline.position(), self.timeline.length());
        let side = el("div.side")
            .child(el("div.message").child(el("p").text(self.timeline.game().summary())))
            .child(scrubber.attr("aria-valuetext", self.progress()).on(Action::Scrub))
            .child(buttons)
            .child(choices(say::speed(), SPEEDS.map(speed).into()));
        el("div.table")
            .attr("data-game", self.kind.name())
            .child(top_bar(
                icon_button(Icon::BACK, say::back()).on(Action::Back),
                self.title(),
                self.progress(),
            ))
            .child(
                el("div.play")
                    .child(el("div.stage").child(Node::widget(&self.board.element)))
                    .child(side),
            )
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        let (action, value) = match (event, event.action()) {
            (_, Some(used)) => used,
            (Event::Hidden, _) if self.ticker.is_some() => (Action::Play, ""),
            (Event::Key(key), _) if key.plain() == "Escape" => (Action::Back, ""),
            (Event::Key(key), _) if key.plain() == "Space" && key.is_repeat => return true,
            (Event::Key(key), _) if key.plain() == "Space" => (Action::Play, ""),
            (Event::Key(key), _) if key.direction() == Some(Direction::Left) => {
                (Action::StepBack, "")
            }
            (Event::Key(key), _) if key.direction() == Some(Direction::Right) => (Action::Step, ""),
            _ => return self.board.browse(event, self.timeline.game(), cx),
        };
        self.act(action, value, cx);
        true
    }

    fn has_main_heading(&self) -> bool {
        false
    }

    fn title(&self) -> Text {
        say::replay()
    }

    fn needs(&self, _cx: &Context) -> Needs {
        if self.ticker.is_some() { Needs::Animation } else { self.board.needs() }
    }

    fn frame(&mut self, cx: &mut Context) {
        let period = self.period();
        if let Some(ticks @ 1..) = self.ticker.as_mut().map(|ticker| ticker.ticks(cx.now, period)) {
            self.go_to(self.timeline.position() + ticks, cx);
        }
    }

    fn paint(&mut self, cx: &Context) {
        let extras = Extras { is_running: self.ticker.is_some(), ..Extras::default() };
        self.board.paint(
            self.timeline.game(),
            &say::board_of(self.kind.words().title),
            &extras,
            cx,
        );
    }
}
