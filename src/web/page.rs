//! The app in its element: drawing what has changed, and asking for frames only when it needs them.

use super::exports::{frame, shell};
use super::input;
use super::palette::Palette;
use super::patch::Mounted;
use super::platform::{self, Browser};
use super::speaker::Speaker;
use crate::ui::app::App;
use crate::ui::kit::{Change, Effect, Needs};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use web_sys::Element;

pub struct Page {
    pub app: App,
    pub root: Element,
    pub tree: Mounted,
    pub palette: Palette,
    pub speaker: Speaker,
    /// Effects that wait for the page to be up to date, and those that are for the shell.
    pub after_render: Vec<Effect>,
    pub outbox: Vec<Effect>,
    /// For each layer, what had the focus when it opened.
    pub openers: Vec<Option<Element>>,
    /// Whether the button that is down has acted already, so that its click must not.
    pub has_acted_on_press: bool,
    /// Whether the browser has shown a first frame.
    pub has_painted: bool,
    timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl Page {
    pub fn new(root: Element) -> Self {
        #[cfg(feature = "learn")]
        super::workshop::connect(&root, super::workshop::Bridge::default());
        Self {
            app: App::new(Rc::new(Browser::new(root.clone()))),
            tree: Mounted::default(),
            palette: Palette::new(root.clone()),
            speaker: Speaker::default(),
            after_render: Vec::new(),
            outbox: Vec::new(),
            openers: Vec::new(),
            has_acted_on_press: false,
            has_painted: false,
            timer: None,
            _listeners: input::listen(&root),
            root,
        }
    }

    /// Draws the page now, with its colours and its sizes looked up afresh.
    pub fn refresh(&mut self) {
        self.palette.recheck();
        self.app.invalidate();
        if let Some(board) = self.tree.shown_board() {
            board.forget_size();
        }
        self.render();
    }

    /// Moves on to the frame of this `time`. Most frames change only the picture on the board.
    pub fn frame(&mut self, time: f64) {
        self.app.frame(time);
        if self.app.has_only_a_new_picture()
            && self.after_render.is_empty()
            && let Some(board) = self.tree.shown_board()
            && let Some(frame) = self.app.paint(&board.last_surface())
        {
            self.app.take_change();
            return board.show(frame, &self.palette);
        }
        self.render();
    }

    /// Brings the page up to date now, if it is not.
    pub fn render(&mut self) {
        let change = self.app.take_change();
        let effects = std::mem::take(&mut self.app.cx.effects);
        self.carry_out(effects);
        let had_focus = change == Change::Page && self.focused().is_some();
        let view = (change == Change::Page).then(|| self.app.view());
        self.palette.set_look(self.app.cx.theme, self.app.cx.language());
        // Painting text makes the browser bring its styles up to date, so it goes before the patch.
        let is_painted = change == Change::None || self.paint_board(change);
        if let Some(view) = view {
            self.tree.patch(view, &self.root);
            self.tree.paint_pictures(&self.palette);
            #[cfg(feature = "learn")]
            super::workshop::draw_arrows(&self.root);
        }
        if !is_painted {
            self.paint_board(change);
        }
        self.finish_render(had_focus);
    }

    /// Whether the page has the board that the app wants to show.
    pub fn paint_board(&mut self, change: Change) -> bool {
        let Some(board) = self.tree.shown_board() else { return false };
        let frame = self.app.paint(&board.surface(change, self.has_painted));
        frame.map(|frame| board.show(frame, &self.palette)).is_some()
    }

    pub fn focused(&self) -> Option<Element> {
        platform::focused_in(&self.root)
    }

    /// Gives what is for the shell.
    pub fn finish_turn(&mut self) -> Vec<Effect> {
        let effects = self.app.finish_turn();
        self.carry_out(effects);
        self.speaker.set_music(self.app.wants_music());
        self.schedule();
        std::mem::take(&mut self.outbox)
    }

    fn schedule(&mut self) {
        let needs = self.app.needs();
        let wants_frame =
            matches!(needs, Needs::Work | Needs::Animation) && self.app.cx.is_in_sight;
        shell().iter().for_each(|shell| shell.want_frame(wants_frame));
        let wait = match needs {
            // Out of sight there are no frames, but calls are still answered and labels kept true.
            Needs::Work if !wants_frame => Some(0.0),
            Needs::FrameAt(time) => Some(time - platform::now() + 1.0),
            Needs::Work | Needs::Animation | Needs::Nothing => None,
        };
        self.timer = wait.map(|wait| Timeout::new(wait as u32, || frame(platform::now())));
    }
}
