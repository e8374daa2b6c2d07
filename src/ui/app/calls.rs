//! The element's calls, which a host page makes.

use super::{App, Cause};
use crate::game::Options;
use crate::json::Json;
use crate::play::controller::{Controller, Environment, Request};
use crate::play::route::Arrival;
use crate::text::Problem;
use crate::ui::kit::{Event, words as say};
use std::rc::Rc;

pub enum Call {
    /// Answers with the state, once there is one.
    Ready(u32),
    Game(Request),
}

impl App {
    /// Passes a request to the game that is open, even if something lies on top of it.
    pub fn request(&mut self, request: Request) {
        self.call(Call::Game(request));
    }

    /// Opens a record or a shared link. If that fails, the game stays as it was.
    pub fn load(&mut self, call: u32, address: &Options) {
        let opening = self.router.open(address, Arrival::Afresh, &mut self.cx);
        self.open(opening, Cause::Load(call));
    }

    /// As JSON, which is `null` while no game is open.
    pub fn state(&mut self) -> Rc<str> {
        self.game().map_or_else(|| "null".into(), |(controller, env)| controller.state(env))
    }

    pub fn record(&mut self) -> Option<String> {
        self.game().map(|(controller, env)| controller.record(env))
    }

    /// The rows of a board that was too large to send with its state, as JSON.
    pub fn board_at(&mut self, position: usize) -> Option<String> {
        Some(Json::rows(self.game()?.0.session().game_at(position).board()).to_string())
    }

    /// The element is going. This gives the snapshot from which another can go on, unless nothing
    /// has opened yet.
    pub fn stop(&mut self) -> Option<String> {
        self.layers.first()?;
        self.send(Event::Hidden);
        let save = self.game().map(|(controller, env)| controller.to_save(env).to_text());
        save.or_else(|| Some(self.address().to_query()))
    }

    pub(super) fn game(&mut self) -> Option<(&mut Controller, &Environment)> {
        Some((self.layers.first_mut()?.screen.controller()?, &self.cx.env))
    }

    pub(super) fn call(&mut self, call: Call) {
        if self.opening.is_some() {
            return self.calls.push_back(call);
        }
        #[cfg(feature = "learn")]
        if let (Call::Game(request), Some(layer)) = (&call, self.layers.first_mut())
            && crate::ui::workshop::take_run(request, &mut *layer.screen, &mut self.cx)
        {
            return self.invalidate();
        }
        match (call, self.game().is_some()) {
            (Call::Ready(call), _) => {
                let state = self.state();
                self.cx.answer(call, Ok(state));
            }
            (Call::Game(request), true) => self.tell_game(&request),
            (Call::Game(Request::Call(call, _)), false) => {
                self.cx.answer(call, Err(&Problem::new("no-game", say::no_game())));
            }
            (Call::Game(_), false) => {}
        }
    }

    pub(super) fn tell_game(&mut self, request: &Request) {
        if let Some(layer) = self.layers.first_mut() {
            self.change = self.change.max(layer.screen.update(Event::Call(request), &mut self.cx));
        }
    }
}
