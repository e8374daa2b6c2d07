//! What clicks, taps and swipes on a board do.

use super::GameScreen;
use crate::board::{Cell, Direction};
use crate::game::{AnyMove, Controls, Device, Input, Move, Response};
use crate::play::controller::Request;
use crate::ui::board::Intent;
use crate::ui::kit::{BoardEvent, Change, Context};

impl GameScreen {
    pub(super) fn point(&mut self, event: BoardEvent, cx: &mut Context) -> Change {
        match self.board.handle(event, self.controller.controls(), cx) {
            None => Change::None,
            Some(Intent::Look) => Change::Picture,
            Some(intent) => {
                self.follow(intent, cx);
                Change::Page
            }
        }
    }

    pub(super) fn follow(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Look | Intent::Note => {}
            // A tap beside an open menu is meant to close it, and must not play a cell.
            _ if self.shows_more => self.shows_more = false,
            Intent::Swipe(way) => self.steer(way, cx),
            _ if self.controller.pause().is_some() => self.ask(Request::Resume, cx),
            Intent::Chord(cell) => {
                if let Some(next) = self.chord_at(cell) {
                    self.play_at(cell, next, cx);
                }
            }
            // The right button may be the first half of a chord, which is nothing to refuse.
            Intent::Second(cell) if cx.device != Device::Touch && self.chord_at(cell).is_some() => {
            }
            Intent::Second(cell) => {
                if let Some(action) = self.kind().cell_action() {
                    self.play_at(cell, action.at(cell), cx);
                }
            }
            Intent::Tap(cell) => match self.action_by_tap(cell, cx) {
                Some(next) => self.play_at(cell, next, cx),
                None => self.tap(cell, cx),
            },
        }
    }

    fn chord_at(&self, cell: Cell) -> Option<AnyMove> {
        self.game().respond(Input::Chord(cell)).ok()?.moves.pop()
    }

    /// While the switch for it is on, a tap does the game's action wherever that can be done.
    fn action_by_tap(&self, cell: Cell, cx: &Context) -> Option<AnyMove> {
        // The switch is shown only to fingers.
        let is_on = self.is_tap_mode_on && cx.device == Device::Touch && !self.controller.is_over();
        let next = self.kind().cell_action().filter(|_| is_on)?.at(cell);
        self.game().copy().play_any(next).is_ok().then_some(next)
    }

    fn play_at(&mut self, cell: Cell, next: AnyMove, cx: &mut Context) {
        self.board.point_at(cell);
        self.ask(Request::Play(Response { moves: vec![next], ..Response::default() }), cx);
    }

    fn tap(&mut self, cell: Cell, cx: &mut Context) {
        let has_cursor = self.controller.controls() == Controls::Cursor;
        if has_cursor {
            self.board.point_at(cell);
        } else if self.controller.is_over() {
            return;
        }
        let request = match self.game().respond(Input::Tap(cell)) {
            Err(problem) => Request::Refuse(problem),
            Ok(response) => match response.moves[..] {
                [only] => Direction::unpack(only).map_or(Request::Play(response), Request::Steer),
                [_, _, ..] if cx.may_animate() => Request::Walk(response),
                _ => Request::Play(response),
            },
        };
        self.ask(request, cx);
    }
}
