//! What keys do at a board.

use super::GameScreen;
use super::tools::TYPED_BOX;
use crate::game::{Controls, Input, Options, Response};
use crate::play::Command;
use crate::play::controller::Request;
use crate::play::words::paused;
use crate::text::Text;
use crate::text::common::{bearing, labelled, sentence};
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::{Change, Context, Key, MAIN_CONTROL};

impl GameScreen {
    pub(super) fn press(&mut self, key: &Key, cx: &mut Context) -> Change {
        self.ignores_repeats &= key.is_repeat;
        let has_cursor = self.controller.controls() == Controls::Cursor;
        if let Some(way) = key.direction() {
            // Otherwise Enter and Space would go on pressing whichever button had the focus.
            if key.is_on_button || has_cursor {
                cx.focus(MAIN_CONTROL);
            }
            if !self.ignores_repeats {
                self.steer(way, cx);
                // A key held against a wall complains once.
                self.ignores_repeats = !has_cursor && self.controller.wants_fresh_key();
            }
        } else if let Some(response) = self.moves_for(key) {
            self.play_by_key(response, key, cx);
        } else if let Some(message) = self.message_for(key, cx) {
            let repeats = matches!(
                message,
                GameMessage::Zoom(_) | GameMessage::Do(Command::Undo | Command::Redo)
            );
            if repeats || !key.is_repeat {
                self.act(&message, "", cx);
            }
        } else {
            match key.plain() {
                "KeyR" => cx.announce(&self.surroundings()),
                "Slash" if !cx.settings.board_only && !key.is_in_text_box => cx.focus(TYPED_BOX),
                "Escape" if key.is_in_text_box => cx.focus(MAIN_CONTROL),
                "Escape" if self.is_item() && !key.is_repeat => cx.pop(),
                "Escape" if cx.settings.board_only || cx.is_authored => return Change::None,
                "Escape" if key.is_repeat => {}
                "Escape" => cx.go(Options::default()),
                _ => return Change::None,
            }
        }
        Change::Page
    }

    /// The moves of a key that plays the cursor's cell, or one of the game's own actions.
    fn moves_for(&self, key: &Key) -> Option<Response> {
        let (code, cursor) = (key.plain(), self.board.cursor);
        if let Some(action) = self.kind().actions.iter().find(|action| action.key == code) {
            return Some(Response { moves: vec![action.at(cursor)], ..Response::default() });
        }
        let is_pick = matches!(code, "KeyK" | "Space" | "Enter" | "NumpadEnter");
        if !is_pick || self.controller.controls() != Controls::Cursor {
            return None;
        }
        self.game().respond(Input::Tap(cursor)).ok()
    }

    fn play_by_key(&mut self, response: Response, key: &Key, cx: &mut Context) {
        self.board.shows_cursor = true;
        match self.controller.pause() {
            _ if key.is_repeat => {}
            Some(_) => self.act(&GameMessage::Pause, "", cx),
            None => self.ask(Request::Play(response), cx),
        }
    }

    fn message_for(&self, key: &Key, cx: &Context) -> Option<GameMessage> {
        Some(match (key.shortcut, key.plain()) {
            (Some('z'), _) => GameMessage::Do(Command::Undo),
            (Some('Z' | 'y'), _) => GameMessage::Do(Command::Redo),
            (_, "Enter" | "NumpadEnter") if self.controller.pause().is_some() => GameMessage::Pause,
            (_, "Space" | "KeyP") => GameMessage::Pause,
            (_, "KeyH") if cx.env.allows_assist => GameMessage::Do(Command::Hint),
            (_, "KeyN") if self.controller.is_over() => {
                GameMessage::Deal(self.controller.offers().swap_remove(0).changes)
            }
            (_, "F2") if !cx.settings.board_only => GameMessage::Deal(Options::default()),
            (_, "KeyF") if !cx.settings.board_only => GameMessage::Setup,
            (_, "Slash") if !self.is_typing && !cx.settings.board_only => GameMessage::Typing,
            (_, "KeyT") => GameMessage::Help,
            (_, "Escape") if self.shows_more => GameMessage::More,
            _ => GameMessage::Zoom(key.zoom()?),
        })
    }

    /// The cursor's cell and those around it, for a screen reader.
    fn surroundings(&self) -> Text {
        if self.controller.hides_board() {
            return paused();
        }
        let (game, centre) = (self.game(), self.board.cursor);
        let has_cursor = game.controls() == Controls::Cursor;
        let mut text = sentence(labelled(centre, game.label(centre)));
        let near: Vec<_> = match has_cursor {
            true => game.size().around(centre).collect(),
            false => game.size().beside(centre).collect(),
        };
        for cell in near {
            text = text.then(sentence(labelled(bearing(centre, cell), game.label(cell))));
        }
        if has_cursor { text } else { text.then(game.whereabouts()) }
    }
}
