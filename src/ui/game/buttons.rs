//! What the buttons beside a board do.

use super::tools::TYPED_BOX;
use super::{GameScreen, TAP_MODE, TYPING};
use crate::board::Direction;
use crate::game::{Controls, Options};
use crate::play::controller::Request;
use crate::play::{Recipe, route};
use crate::ui::dialogs::{
    HelpDialog, OpenDialog, SavesDialog, SettingsDialog, SetupDialog, ShareDialog,
};
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{Context, MAIN_CONTROL, Navigation};
use crate::ui::viewers::Replay;

impl GameScreen {
    pub(super) fn act(&mut self, message: &GameMessage, value: &str, cx: &mut Context) {
        use GameMessage as M;
        #[cfg(feature = "classroom")]
        if self.stay_on_task(message, cx) {
            return;
        }
        if !matches!(message, M::More | M::Switch | M::Zoom(_)) {
            self.shows_more = false;
        }
        self.will_be_inspected = match message {
            M::Help => !self.controller.hides_board(),
            _ => matches!(message, M::Share | M::Replay),
        };
        let (kind, session) = (self.kind(), self.controller.session());
        match message {
            M::Do(command) => self.ask(Request::Command(*command), cx),
            M::Steer(way) => self.steer(*way, cx),
            M::Deal(changes) => self.deal(changes, cx),
            M::TryAgain => {
                cx.navigate(Navigation::Play(route::deal(session.recipe().clone())));
                self.ask(Request::Discard, cx);
            }
            M::Switch => self.flip_switch(cx),
            M::Pause if self.controller.pause().is_some() => {
                self.ask(Request::Resume, cx);
                cx.focus(MAIN_CONTROL);
            }
            M::Pause => self.ask(Request::Pause, cx),
            M::Overlay => self.ask(Request::ToggleOverlay, cx),
            M::Autoplay => self.ask(Request::ToggleAutoplay, cx),
            M::FastForward => self.ask(Request::ToggleFastForward, cx),
            M::Rescue => self.ask(Request::Rescue, cx),
            M::TapMode => flip(&mut self.is_tap_mode_on, TAP_MODE, cx),
            M::Typing => {
                flip(&mut self.is_typing, TYPING, cx);
                cx.focus(if self.is_typing { TYPED_BOX } else { MAIN_CONTROL });
            }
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
                let dialog = SetupDialog::new(kind, &session.recipe().setup.options, cx);
                cx.push(dialog);
            }
            M::Help => cx.push(HelpDialog::new(&self.controller)),
            M::Settings => cx.push(SettingsDialog::new(kind.has_music)),
            M::Share => cx.push(ShareDialog::new(session)),
            M::Saves => {
                // The list should have this game as it now stands.
                self.ask(Request::Keep, cx);
                let dialog = SavesDialog::new(cx);
                cx.push(dialog);
            }
            #[cfg(feature = "arcade")]
            M::Statistics => {
                let dialog = crate::ui::dialogs::StatisticsDialog::new(kind, cx);
                cx.push(dialog);
            }
            M::Replay => cx.push(Replay::new(session, None)),
            M::Open => cx.push(OpenDialog::default()),
            #[cfg(feature = "learn")]
            M::Lessons => {
                let chooser = crate::ui::lesson::Chooser::new(session);
                cx.with_second_part(|cx| cx.push(chooser));
            }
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

    /// A game in progress goes on as it is.
    fn flip_switch(&mut self, cx: &mut Context) {
        let session = self.controller.session();
        let Some((_, offer)) = session.recipe().setup.switch.clone() else { return };
        if session.moves() == 0 || self.controller.is_over() {
            return self.deal(&offer.changes, cx);
        }
        self.for_next_game = self.for_next_game.is_none().then_some(offer.changes);
        let next = session.recipe().next(&self.for_next_game.clone().unwrap_or_default());
        next.iter().for_each(|recipe| remember(recipe, cx));
    }

    /// Deals a new board in place of this game.
    fn deal(&mut self, changes: &Options, cx: &mut Context) {
        let changes = self.for_next_game.clone().unwrap_or_default().and(changes);
        match self.controller.session().recipe().next(&changes) {
            Ok(recipe) => {
                if changes != Options::default() {
                    remember(&recipe, cx);
                }
                cx.navigate(Navigation::Play(route::deal(recipe)));
            }
            Err(problem) => self.ask(Request::Refuse(problem), cx),
        }
    }
}

fn remember(recipe: &Recipe, cx: &mut Context) {
    cx.env.store.set_last_setup(recipe.kind, &recipe.setup.options.without(&["at"]));
}

fn flip(switch: &mut bool, name: &str, cx: &mut Context) {
    *switch = !*switch;
    cx.env.store.set_setting(name, if *switch { "on" } else { "off" });
}
