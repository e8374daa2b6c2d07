//! What the buttons beside a board do.

use super::GameScreen;
use crate::board::Direction;
use crate::game::{Controls, Options};
use crate::play::controller::Request;
use crate::play::route;
use crate::ui::dialogs::{self, HelpDialog, OpenDialog, SettingsDialog, SetupDialog, ShareDialog};
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{Context, MAIN_CONTROL, Navigation};
use crate::ui::viewers::Replay;

impl GameScreen {
    pub(super) fn act(&mut self, message: &GameMessage, value: &str, cx: &mut Context) {
        use GameMessage as M;
        if !matches!(message, M::More | M::Type | M::Submit | M::Zoom(_)) {
            self.shows_more = false;
        }
        let (kind, session) = (self.kind(), self.controller.session());
        match message {
            M::Do(command) => self.ask(Request::Command(*command), cx),
            M::Steer(way) => self.steer(*way, cx),
            M::Deal(changes) => self.deal(changes, cx),
            M::Pause if self.controller.pause().is_some() => {
                self.ask(Request::Resume, cx);
                cx.focus(MAIN_CONTROL);
            }
            M::Pause => self.ask(Request::Pause, cx),
            M::Overlay => self.ask(Request::ToggleOverlay, cx),
            M::Autoplay => self.ask(Request::ToggleAutoplay, cx),
            M::FastForward => self.ask(Request::ToggleFastForward, cx),
            M::Rescue => self.ask(Request::Rescue, cx),
            M::TapMode => self.is_tap_mode_on = !self.is_tap_mode_on,
            M::Zoom(factor) => self.board.zoom_by(*factor),
            M::More => self.shows_more = !self.shows_more,
            M::Type => value.clone_into(&mut self.typed),
            M::Submit => {
                self.ask(Request::Type(self.typed.clone()), cx);
                if !self.controller.has_refused() {
                    self.typed.clear();
                }
            }
            M::Setup => {
                let dialog = SetupDialog::new(kind, &session.recipe().setup.options, None, cx);
                cx.push(dialog);
            }
            M::Help => cx.push(HelpDialog::new(&self.controller)),
            M::Settings => cx.push(SettingsDialog::new(kind.has_music)),
            M::Share => cx.push(ShareDialog::new(session)),
            M::SaveRecord => dialogs::save_record(kind, &session.record().to_line(), cx),
            M::Replay => cx.push(Replay::new(session, None)),
            M::Open => cx.push(OpenDialog::default()),
            #[cfg(feature = "learn")]
            M::Lessons => cx.push(crate::ui::lesson::Chooser::new(session)),
            #[cfg(feature = "learn")]
            M::Peek => self.ask(Request::AcceptHelp, cx),
        }
    }

    pub(super) fn steer(&mut self, way: Direction, cx: &mut Context) {
        if self.controller.controls() == Controls::Cursor {
            self.ask(Request::Resume, cx);
            return self.board.step_cursor(way, self.controller.session().game());
        }
        self.ask(Request::Steer(way), cx);
    }

    /// Deals a new board in place of this game.
    fn deal(&mut self, changes: &Options, cx: &mut Context) {
        match self.controller.session().recipe().next(changes) {
            Ok(recipe) => {
                if *changes != Options::default() {
                    let lasting = recipe.setup.options.without(&["at", "board"]);
                    cx.env.store.set_last_setup(recipe.kind, &lasting);
                }
                let tally = self.controller.tally_for(&recipe);
                cx.navigate(Navigation::Play(route::deal(recipe, tally)));
            }
            Err(problem) => self.ask(Request::Refuse(problem), cx),
        }
    }
}
