//! The screen on which any game is played. The playing itself is the controller's.

mod buttons;
mod ending;
mod keys;
mod more;
mod pointer;
#[cfg(feature = "classroom")]
pub mod task;
mod tools;
mod view;

use super::board::{BoardView, Extras};
use super::kit::{
    BoardFrame, Change, Context, Effect, Event, Message, Navigation, Needs, Node, Screen, Surface,
};
use super::viewers::Replay;
use crate::game::{Device, Game, Kind, Options};
use crate::play::controller::{self, Controller, Pause, Request};
use crate::play::route;
use crate::play::store::words::caught_up;
use crate::play::words::paused;
use crate::text::{Text, common};

/// The first levels keep the controls in view beside their tip.
const TEACHING_LEVELS: usize = 2;
/// The names under which two switches are stored.
const TAP_MODE: &str = "tap-mode";
const TYPING: &str = "typing";

/// What the screen has still to do when it first appears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Play,
    Watch,
    #[cfg(feature = "classroom")]
    Task,
}

pub struct GameScreen {
    controller: Controller,
    board: BoardView,
    start: Option<Start>,
    /// Set when a held key must be let go before it acts again.
    ignores_repeats: bool,
    /// What is in the box for typed moves.
    typed: String,
    /// Whether taps do the game's action on a cell, in place of playing it.
    is_tap_mode_on: bool,
    is_typing: bool,
    shows_more: bool,
    /// Changes of set-up that wait for the next game.
    for_next_game: Option<Options>,
    /// Set while the screen that is about to cover this one shows the board.
    will_be_inspected: bool,
    #[cfg(feature = "classroom")]
    pub task: Option<task::SetTask>,
}

impl GameScreen {
    pub fn new(controller: Controller, start: Start) -> Self {
        let session = controller.session();
        let mut board = BoardView::new(session.recipe().kind, session.game());
        board.restore(controller.view(), session.game());
        Self {
            controller,
            board,
            start: Some(start),
            ignores_repeats: false,
            typed: String::new(),
            is_tap_mode_on: false,
            is_typing: false,
            shows_more: false,
            for_next_game: None,
            will_be_inspected: false,
            #[cfg(feature = "classroom")]
            task: None,
        }
    }

    fn kind(&self) -> &'static Kind {
        self.controller.session().recipe().kind
    }

    #[cfg(not(feature = "classroom"))]
    fn is_task(&self) -> bool {
        false
    }

    #[cfg(not(feature = "classroom"))]
    fn is_item(&self) -> bool {
        false
    }

    fn allows_assist(&self, cx: &Context) -> bool {
        cx.env.allows_assist && !self.is_item()
    }

    fn game(&self) -> &dyn Game {
        self.controller.session().game()
    }

    fn ask(&mut self, request: Request, cx: &mut Context) {
        self.controller.set_view(self.board.to_saved());
        let effects = self.controller.handle(request, &mut cx.env);
        self.carry_out(effects, cx);
    }

    fn carry_out(&mut self, effects: Vec<controller::Effect>, cx: &mut Context) {
        use controller::Effect as Told;
        let game = self.controller.session().game();
        for effect in effects {
            match effect {
                Told::Say(text) => cx.announce(&text),
                Told::Sound(sound) => cx.sound(sound),
                Told::ShowMove(max_millis) => self.board.show_move(game, max_millis, cx),
                Told::PointAt(cell) if cell == self.board.cursor => {}
                Told::PointAt(cell) => self.board.move_cursor(cell),
                Told::Celebrate => self.board.celebrate(cx),
                Told::Moved(state) => cx.perform(Effect::Emit("arcade-move", state)),
                Told::Ended(state) => {
                    cx.guard.game_ended(cx.env.now);
                    cx.perform(Effect::Emit("arcade-end", state));
                }
                Told::Refused(problem) => cx.emit_error(&problem),
                Told::Answer(call, Ok(state)) => cx.answer(call, Ok(state)),
                Told::Answer(call, Err(problem)) => cx.answer(call, Err(&problem)),
                Told::Keep(record) => cx.perform(Effect::Keep(record)),
                Told::Notice(text) => cx.notify(text),
                Told::Overtaken(save) => {
                    cx.announce(&caught_up());
                    cx.navigate(Navigation::Play(route::resume(*save)));
                }
            }
        }
    }

    fn begin(&mut self, start: Start, cx: &mut Context) {
        [self.is_tap_mode_on, self.is_typing] =
            [TAP_MODE, TYPING].map(|name| cx.env.store.setting(name).is_some_and(|it| it == "on"));
        #[cfg(feature = "classroom")]
        self.begin_task(start, cx);
        self.ask(Request::Begin, cx);
        let opening = match self.controller.pause() {
            _ if self.controller.is_over() => Text::default(),
            Some(_) => common::sentence(paused()),
            None => self.guidance(cx),
        };
        cx.announce(&opening.then(self.game().summary()));
        if start == Start::Watch {
            cx.push(Replay::new(self.controller.session(), None));
        }
    }

    /// Most frames move only the picture. This tells those from the rest.
    fn advance(&mut self, cx: &mut Context) -> Change {
        let on_show = |controller: &Controller| {
            let seconds = controller.session().millis() / 1000;
            (seconds, controller.remark(), controller.is_busy(), controller.is_running())
        };
        let before = on_show(&self.controller);
        let long_press = self.board.wait(self.controller.controls(), cx);
        long_press.into_iter().for_each(|intent| self.follow(intent, cx));

        self.controller.set_view(self.board.to_saved());
        let effects = self.controller.advance(&mut cx.env);
        let is_same =
            long_press.is_none() && effects.is_empty() && before == on_show(&self.controller);
        self.carry_out(effects, cx);
        if is_same { Change::Picture } else { Change::Page }
    }

    /// What to do here.
    fn guidance(&self, cx: &Context) -> Text {
        let setup = &self.controller.session().recipe().setup;
        let is_tapping = self.is_tap_mode_on && cx.device == Device::Touch;
        let prompt = match self.kind().cell_action().filter(|_| is_tapping) {
            Some(action) => (action.tap_prompt)(),
            None => self.kind().prompt(cx.device),
        };
        match setup.tip.clone() {
            Some(tip) if setup.level > Some(TEACHING_LEVELS) => tip,
            tip => prompt.then(tip.unwrap_or_default()),
        }
    }
}

impl Screen for GameScreen {
    fn view(&self, cx: &Context) -> Node {
        self.page(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Game(message), value) => self.act(message, value, cx),
            Event::Message(..) => return Change::None,
            Event::Key(key) => return self.press(key, cx),
            Event::Board(event) => return self.point(event, cx),
            Event::File(bytes) => super::dialogs::open_dropped(bytes, cx),
            #[cfg(feature = "classroom")]
            Event::Files(_) => return Change::None,
            Event::Call(request) => self.ask(request.clone(), cx),
            Event::Frame => return self.advance(cx),
            Event::Covered if std::mem::take(&mut self.will_be_inspected) => {
                self.ask(Request::Inspect, cx);
            }
            Event::Covered => self.ask(Request::Cover, cx),
            Event::Hidden => self.ask(Request::Hide, cx),
            Event::Blurred => self.ask(Request::Blur, cx),
            Event::Uncovered | Event::Shown => {
                self.board.shows_cursor |= cx.is_by_key;
                match self.start.take() {
                    Some(start) => self.begin(start, cx),
                    None => self.ask(Request::Show, cx),
                }
            }
        }
        Change::Page
    }

    fn title(&self) -> Text {
        common::labelled(self.kind().title(), &self.controller.session().recipe().setup.title)
    }

    fn address(&self) -> Option<Options> {
        Some(self.controller.address())
    }

    fn needs(&self, cx: &Context) -> Needs {
        let long_press = match self.board.needs() {
            _ if self.controller.is_busy() => return Needs::Work,
            _ if self.controller.is_running() && cx.is_in_sight => return Needs::Animation,
            Needs::FrameAt(due) => Some(due),
            Needs::Nothing => None,
            more => return more,
        };
        let due = long_press.into_iter().chain(self.controller.next_due()).reduce(f64::min);
        due.map_or(Needs::Nothing, Needs::FrameAt)
    }

    fn paint(&mut self, surface: &Surface, cx: &Context) -> Option<BoardFrame> {
        let extras = Extras {
            marks: &self.controller.marks(),
            route: &self.controller.route(),
            is_hidden: self.controller.hides_board(),
            is_running: self.controller.is_running(),
            // In a host's page, a finger that crosses a paused game is scrolling.
            is_in_play: !self.controller.is_over()
                && (cx.is_alone() || self.controller.pause().is_none()),
        };
        self.board.paint(self.controller.session().game(), &extras, surface, cx)
    }

    fn wants_music(&self, cx: &Context) -> bool {
        let is_wanted = cx.settings.music.unwrap_or(self.kind().has_music);
        is_wanted && self.controller.pause() != Some(Pause::Held)
    }

    fn controller(&mut self) -> Option<&mut Controller> {
        self.controller.set_view(self.board.to_saved());
        Some(&mut self.controller)
    }
}
