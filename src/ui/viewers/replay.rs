//! Watching a game again. It works on a copy, so the game itself is untouched.

use crate::board::Direction;
use crate::game::{AnyMove, Controls, Options};
use crate::play::{Pace, Session, Timeline};
use crate::text::Text;
use crate::text::common::sentence;
use crate::ui::board::{BoardView, Extras};
use crate::ui::kit::message::ReplayMessage;
use crate::ui::kit::{words as say, *};

/// Each speed's label, and how many times the natural pace it is.
const SPEEDS: [(&str, f64); 5] =
    [("½×", 0.5), ("1×", 1.0), ("4×", 4.0), ("16×", 16.0), ("256×", 256.0)];

pub struct Replay {
    timeline: Timeline,
    board: BoardView,
    /// When the next move is due, while the replay plays.
    due: Option<f64>,
    speed: f64,
    pace: Pace,
    /// In a race, the milliseconds that a move took on average.
    mean_millis: Option<f64>,
    /// It has one of its own where there is no game below it.
    address: Option<Options>,
}

impl Replay {
    pub fn new(session: &Session, address: Option<Options>) -> Self {
        let mut timeline = session.past();
        timeline.seek(0);
        let board = BoardView::new(timeline.kind, timeline.game());
        let is_timed = timeline.kind.is_race && session.millis() > 0;
        let mean_millis =
            is_timed.then(|| session.millis() as f64 / timeline.length().max(1) as f64);
        let pace = if is_timed { session.pace().clone() } else { Pace::default() };
        Self { timeline, board, due: None, speed: 1.0, pace, mean_millis, address }
    }

    /// How long the move from `position` takes. A race keeps the pace at which it was played, as far as that
    /// is known, and other games have an even one.
    fn period(&self, position: usize) -> f64 {
        let played = self.pace.millis_before(position).map(|millis| millis as f64);
        let natural = match self.timeline.game().controls() {
            Controls::Timed { period, .. } => period.into(),
            Controls::Steps => 150.0,
            Controls::Cursor => 550.0,
        };
        played.or(self.mean_millis).unwrap_or(natural).max(1.0) / self.speed
    }

    fn go_to(&mut self, position: usize, cx: &mut Context) {
        let is_next = position == self.timeline.position() + 1;
        self.timeline.seek(position);
        let position = self.timeline.position();
        let max_millis = if is_next { self.period(position) } else { 0.0 };
        self.board.show_move(self.timeline.game(), max_millis, cx);
        if let Some(cell) = self.timeline.last_move().and_then(AnyMove::cell) {
            self.board.move_cursor(cell);
        }
        self.due.take_if(|_| position == self.timeline.length());
        if self.due.is_none() {
            cx.announce(&sentence(self.progress()).then(self.timeline.game().summary()));
        }
    }

    fn progress(&self) -> Text {
        say::move_of(self.timeline.position(), self.timeline.length())
    }

    fn act(&mut self, message: ReplayMessage, value: &str, cx: &mut Context) {
        let (position, was_playing) = (self.timeline.position(), self.due.take().is_some());
        match message {
            ReplayMessage::Step => self.go_to(position + 1, cx),
            ReplayMessage::StepBack => self.go_to(position.saturating_sub(1), cx),
            ReplayMessage::Scrub => self.go_to(value.parse().unwrap_or(position), cx),
            ReplayMessage::Speed(speed) => {
                self.speed = speed;
                self.due = was_playing.then_some(cx.env.now);
            }
            ReplayMessage::Play if was_playing => {}
            ReplayMessage::Play => {
                self.due = Some(cx.env.now);
                if position == self.timeline.length() {
                    self.go_to(0, cx);
                }
            }
        }
    }

    /// How many moves have fallen due. Those that a stall has missed are not made up for.
    fn moves_due(&mut self, cx: &Context) -> usize {
        let Some(due) = self.due else { return 0 };
        let (mut due, mut position) = (due.max(cx.env.now - 100.0), self.timeline.position());
        while due <= cx.env.now && position <= self.timeline.length() {
            position += 1;
            due += self.period(position);
        }
        self.due = Some(due);
        position - self.timeline.position()
    }
}

impl Screen for Replay {
    fn view(&self, _cx: &Context) -> Node {
        let (picture, label) = match self.due {
            Some(_) => (Icon::PAUSE, say::pause()),
            None => (Icon::PLAY, say::play_on()),
        };
        let buttons = el("div.transport")
            .child(tool("button", Icon::LEFT, say::step_back()).on(ReplayMessage::StepBack))
            .child(tool("button.primary", picture, label).on(ReplayMessage::Play))
            .child(tool("button", Icon::RIGHT, say::step()).on(ReplayMessage::Step));
        let speed = |(name, speed): (&str, f64)| {
            let input = el("input").on(ReplayMessage::Speed(speed));
            radio(input, "speed", el("span").text(name), speed == self.speed)
        };
        let scrubber = slider(say::position(), self.timeline.position(), self.timeline.length());
        let side = el("div.side")
            .child(el("div.message").child(el("p").text(self.timeline.game().summary())))
            .child(scrubber.attr("aria-valuetext", self.progress()).on(ReplayMessage::Scrub))
            .child(buttons)
            .child(choices(say::speed(), SPEEDS.map(speed).into()));
        el("div.game-screen")
            .themed(Some(self.timeline.kind))
            .child(top_bar(back_button(say::back()), self.title(), self.progress()))
            .child(play_area(el("div.stage").child(self.board.node()), side))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Replay(message), value) => self.act(*message, value, cx),
            Event::Hidden => self.due = None,
            Event::Key(key) => match (key.plain(), key.direction()) {
                ("Escape", _) => cx.pop(),
                ("Space", _) if key.is_repeat => {}
                ("Space", _) => self.act(ReplayMessage::Play, "", cx),
                (_, Some(Direction::Left)) => self.act(ReplayMessage::StepBack, "", cx),
                (_, Some(Direction::Right)) => self.act(ReplayMessage::Step, "", cx),
                _ => return self.board.browse(event, self.timeline.game(), cx),
            },
            Event::Frame => match self.moves_due(cx) {
                0 => return self.board.browse(event, self.timeline.game(), cx),
                due => self.go_to(self.timeline.position() + due, cx),
            },
            _ => return self.board.browse(event, self.timeline.game(), cx),
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::replay()
    }

    fn address(&self) -> Option<Options> {
        self.address.clone()
    }

    fn needs(&self, _cx: &Context) -> Needs {
        if self.due.is_some() { Needs::Animation } else { self.board.needs() }
    }

    fn paint(&mut self, surface: &Surface, cx: &Context) -> Option<BoardFrame> {
        let extras = Extras { is_running: self.due.is_some(), ..Extras::default() };
        self.board.paint(self.timeline.game(), &extras, surface, cx)
    }
}
