//! Opening, stacking and leaving screens, and telling the host where the player is.

use super::{App, Cause, Layer, MAIN_CONTROL};
use crate::games::Options;
use crate::json::Json;
use crate::store::Fault;
use crate::text::{Problem, Text, page as say, storage};
use crate::web::context::Request;
use crate::web::route::{self, Opening};
use crate::web::screen::{Event, Screen};
use crate::web::screens::{failure::Failure, home::Home, table::Call};
use crate::web::{dom, input, settings};
use std::any::Any;

impl App {
    pub fn open(&mut self, opening: Result<Opening, Problem>, cause: Cause) {
        match (self.opening.take(), self.cause) {
            (Some(_), Cause::Attributes(call)) => self.calls.push_front(Call::Ready(call)),
            (Some(_), Cause::Call(call)) => {
                self.cx.reply(Some(call), Err(&Problem::new("replaced", say::replaced())))
            }
            _ => {}
        }
        self.cause = cause;
        match opening {
            Ok(opening) => self.opening = Some(opening),
            Err(problem) => self.opened(Err(problem)),
        }
        self.work_on_opening();
    }

    pub(super) fn work_on_opening(&mut self) {
        if let Some(result) = self.cx.work_on(&mut self.opening) {
            self.opened(result);
        }
    }

    fn opened(&mut self, result: Result<Box<dyn Screen>, Problem>) {
        let call = match self.cause {
            Cause::Attributes(call) | Cause::Call(call) => Some(call),
            Cause::Player => None,
        };
        match result {
            Ok(screen) => {
                self.replace_screens(screen);
                let state = self.state();
                self.cx.reply(call, Ok(state.clone()));
                self.cx.emit("arcade-ready", state);
            }
            Err(problem) => {
                self.cx.emit_error(&problem);
                let keeps_game =
                    self.table().is_some() && matches!(self.cause, Cause::Attributes(_));
                let answer = if keeps_game { Ok(self.state()) } else { Err(&problem) };
                self.cx.reply(call, answer);
                if self
                    .layers
                    .first()
                    .is_none_or(|layer| (&*layer.screen as &dyn Any).is::<Failure>())
                {
                    let address =
                        self.attributes.clone().unwrap_or_default().without(settings::NAMES);
                    self.replace_screens(Box::new(Failure { reason: problem.text, address }));
                } else {
                    self.send(&Event::Uncovered);
                    self.cx.notify(problem.text);
                }
            }
        }
        self.is_stale = true;
        std::mem::take(&mut self.calls).into_iter().for_each(|call| self.call(call));
    }

    fn replace_screens(&mut self, screen: Box<dyn Screen>) {
        if self.focused().is_some() || self.cx.host.is_page {
            self.cx.focus(MAIN_CONTROL);
        }
        if !self.layers.is_empty() {
            self.send(&Event::Covered);
            self.cx.notice = None;
        }
        if let Some((table, cx)) = self.table() {
            table.abandon(cx);
        }
        self.layers = vec![Layer { screen, return_to: None }];
        self.send(&Event::Uncovered);
    }

    pub(super) fn serve_requests(&mut self) {
        while !self.cx.requests.is_empty() {
            self.is_stale = true;
            match self.cx.requests.remove(0) {
                Request::Go(address) => {
                    // The screen that is being left saves first, so that the next one sees it.
                    self.send(&Event::Covered);
                    let opening = route::open(&address, false, &mut self.cx);
                    self.open(opening, Cause::Player);
                }
                Request::Open(opening) => self.open(Ok(opening), Cause::Player),
                Request::Push(screen) => {
                    if self.opening.is_none() {
                        self.cause = Cause::Player;
                    }
                    self.send(&Event::Covered);
                    let return_to = self.focused();
                    self.cx.wanted_focus = return_to.as_ref().map(|_| MAIN_CONTROL);
                    // A pointer has no use for the focus on its button, and the keys should play on.
                    let return_to = return_to.filter(|_| self.cx.is_by_key);
                    self.layers.push(Layer { screen, return_to });
                }
                Request::Pop if self.layers.len() > 1 => {
                    self.refocus = self.layers.pop().and_then(|layer| layer.return_to);
                    self.cx.focus(MAIN_CONTROL);
                    self.send(&Event::Uncovered);
                }
                Request::Pop => {
                    let home = Home::new(&mut self.cx);
                    self.open(Ok(route::ready(Box::new(home))), Cause::Player);
                }
                Request::Send(action) => drop(self.send(&Event::Action(action, String::new()))),
                Request::ReadSettings => {
                    let (attributes, host) = (self.attributes.clone(), self.cx.host.clone());
                    self.apply_settings(&attributes.unwrap_or_default(), &host);
                }
                Request::Copy(id) => input::copy(&id, &mut self.cx),
            }
        }
        // A new screen would clear the notice before it had been read.
        if self.opening.is_none() {
            self.tell_of_faults();
        }
    }

    fn tell_of_faults(&mut self) {
        let faults = std::iter::from_fn(|| self.cx.store.new_fault()).map(|fault| match fault {
            Fault::Unavailable => storage::unavailable(),
            Fault::Damaged => storage::damaged(),
            Fault::Newer => storage::newer(),
        });
        if let Some(text) = faults.reduce(Text::then) {
            self.is_stale = true;
            self.cx.notify(text);
        }
    }

    /// The options that open what is on show now.
    pub fn address(&self) -> Options {
        self.layers.iter().rev().find_map(|layer| layer.screen.address()).unwrap_or_default()
    }

    /// Tells the host where the player now is, if that has changed.
    pub(super) fn announce_address(&mut self, regardless: bool) {
        let address = self.address();
        let Some(base) = self.layers.get(self.first_shown()) else { return };
        if address == self.address && !regardless {
            return;
        }
        // Another board of the same game is no new page in the browser's history.
        let is_same_place = ["game", "lesson"].map(|name| address.get(name))
            == ["game", "lesson"].map(|name| self.address.get(name));
        let is_new_place = self.cause == Cause::Player
            && address != self.address
            && !(is_same_place && address.has("game"));
        let language = dom::language();
        let title = if address == Options::default() {
            say::name()
        } else {
            say::titled(base.screen.title())
        };
        let detail = vec![
            ("link", Json::String(address.to_link())),
            ("title", Json::text(title.get(language))),
            ("lang", Json::text(language.tag())),
            ("isNewPlace", Json::Bool(is_new_place)),
        ];
        self.cx.emit("arcade-navigate", Json::Object(detail));
        self.address = address;
    }
}
