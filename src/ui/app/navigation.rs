//! Opening, stacking and leaving screens, and telling the host where the player is.

use super::calls::Call;
use super::failure::Failure;
use super::router::game_screen;
use super::{App, Cause, Layer};
use crate::game::Options;
use crate::json::Json;
use crate::play::controller::Request;
use crate::play::route::{self, Arrival};
use crate::play::words::replaced;
use crate::text::{Problem, Text};
use crate::ui::game::Start;
use crate::ui::kit::{
    Effect, Event, MAIN_CONTROL, Navigation, Opening, Screen, settings, words as say,
};

impl App {
    pub(super) fn open(&mut self, opening: Result<Opening, Problem>, cause: Cause) {
        match (self.opening.take(), self.cause) {
            (Some(_), Cause::Attributes(call)) => self.calls.push_front(Call::Ready(call)),
            (Some(_), Cause::Load(call)) => {
                self.cx.answer(call, Err(&Problem::new("replaced", replaced())));
            }
            _ => {}
        }
        self.cause = cause;
        self.invalidate();
        match opening {
            Ok(opening) => self.opening = Some(opening),
            Err(problem) => self.opened(Err(problem)),
        }
        self.work_on_opening();
    }

    pub(super) fn work_on_opening(&mut self) {
        // Waiting in a loop would only take time from the unpacking.
        if !self.cx.is_waiting()
            && let Some(result) = self.cx.env.work_on(&mut self.opening)
        {
            self.opened(result);
        }
    }

    fn opened(&mut self, result: Result<Box<dyn Screen>, Problem>) {
        match result {
            Ok(screen) => {
                self.replace_screens(screen);
                self.has_failed = false;
                self.is_astray =
                    !matches!(self.cause, Cause::Load(_)) && self.has_left_the_hosts_content();
                let state = self.state();
                if let Cause::Attributes(call) | Cause::Load(call) = self.cause {
                    self.cx.answer(call, Ok(state.clone()));
                }
                self.cx.perform(Effect::Emit("arcade-ready", state));
            }
            Err(problem) => self.fail(problem),
        }
        self.invalidate();
        std::mem::take(&mut self.calls).into_iter().for_each(|call| self.call(call));
    }

    /// Whatever is open stays, under a notice.
    fn fail(&mut self, problem: Problem) {
        self.cx.emit_error(&problem);
        match (self.cause, self.game().is_some()) {
            (Cause::Attributes(call), true) => self.call(Call::Ready(call)),
            (Cause::Attributes(call) | Cause::Load(call), _) => self.cx.answer(call, Err(&problem)),
            (Cause::Player, _) => {}
        }
        if self.layers.is_empty() || self.has_failed {
            let address = self.hosts_address();
            self.replace_screens(Box::new(Failure { reason: problem.text, address }));
            self.has_failed = true;
        } else {
            self.send(Event::Uncovered);
            self.cx.notify(problem.text);
        }
    }

    fn hosts_address(&self) -> Options {
        self.attributes.clone().unwrap_or_default().without(&settings::names())
    }

    fn has_left_the_hosts_content(&mut self) -> bool {
        let (hosts, own) = (self.hosts_address(), self.address());
        self.cx.is_authored
            && match self.game() {
                Some((game, env)) => !route::leads_to(&hosts, game.session().recipe(), env),
                None => {
                    own == Options::default() && route::names_a_game(&hosts)
                        || ["lesson", "course", "tool"]
                            .iter()
                            .any(|name| own.get(name) != hosts.get(name))
                        || !hosts.has("tool") && own.get("assignment") != hosts.get("assignment")
                }
            }
    }

    fn replace_screens(&mut self, screen: Box<dyn Screen>) {
        self.cx.guard.screen_changed(self.cx.env.now);
        if self.cx.has_attention() {
            self.cx.focus(MAIN_CONTROL);
        }
        if !self.layers.is_empty() {
            self.send(Event::Covered);
            self.cx.notice = None;
        }
        self.tell_game(&Request::Abandon);
        self.layers = vec![Layer { screen, returns_focus: false }];
        self.send(Event::Uncovered);
    }

    /// Does what the screens have asked for.
    pub(super) fn navigate(&mut self) {
        while !self.cx.navigation.is_empty() {
            self.invalidate();
            match self.cx.navigation.remove(0) {
                Navigation::Go(address) => self.go(&address, Arrival::Afresh),
                Navigation::Return => self.go(&self.hosts_address(), Arrival::Page),
                Navigation::Play(opening) => {
                    self.open(Ok(game_screen(opening, Start::Play)), Cause::Player)
                }
                #[cfg(feature = "classroom")]
                Navigation::PlayTask(opening) => {
                    self.open(Ok(game_screen(opening, Start::Task)), Cause::Player)
                }
                Navigation::Push(screen) => self.push(screen),
                Navigation::Pop if self.layers.len() > 1 => self.pop(),
                Navigation::Pop if self.address().has("lesson") => {
                    self.go(&self.way_back.clone(), Arrival::Afresh);
                }
                Navigation::Pop => self.go(&Options::default(), Arrival::Afresh),
                Navigation::Send(message) => drop(self.send(Event::Message(&message, ""))),
                Navigation::ReadSettings => {
                    let attributes = self.attributes.clone().unwrap_or_default();
                    self.cx.read_settings(&attributes, self.host.language);
                }
            }
        }
        // A new screen would clear the notice before it had been read.
        if self.opening.is_none() {
            self.tell_of_faults();
        }
        if std::mem::take(&mut self.cx.has_news) {
            self.invalidate();
        }
    }

    fn go(&mut self, address: &Options, arrival: Arrival) {
        self.way_back = Some(self.address()).filter(|it| !it.has("lesson")).unwrap_or_default();
        // The screen that is being left saves first, so that the next one sees it.
        self.send(Event::Covered);
        let opening = self.router.open(address, arrival, &mut self.cx);
        self.open(opening, Cause::Player);
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        if self.opening.is_none() {
            self.cause = Cause::Player;
        }
        self.send(Event::Covered);
        self.cx.guard.screen_changed(self.cx.env.now);
        let has_focus = self.cx.platform.has_focus();
        if has_focus {
            self.cx.perform(Effect::RememberFocus(self.layers.len()));
            self.cx.focus(MAIN_CONTROL);
        }
        // A pointer has no use for the focus on its button, and the keys should play on.
        self.layers.push(Layer { screen, returns_focus: has_focus && self.cx.is_by_key });
        self.send(Event::Uncovered);
    }

    fn pop(&mut self) {
        self.cx.guard.screen_changed(self.cx.env.now);
        match self.layers.pop() {
            Some(Layer { returns_focus: true, .. }) => {
                self.cx.perform(Effect::RestoreFocus(self.layers.len()));
            }
            _ => self.cx.focus(MAIN_CONTROL),
        }
        self.send(Event::Uncovered);
    }

    fn tell_of_faults(&mut self) {
        let faults = std::iter::from_fn(|| self.cx.env.store.new_fault());
        if let Some(text) = faults.map(|fault| fault.explain()).reduce(Text::then) {
            self.cx.notify(text);
        }
    }

    /// The options that open what is on show now.
    pub fn address(&self) -> Options {
        self.layers.iter().rev().find_map(|layer| layer.screen.address()).unwrap_or_default()
    }

    /// Tells the host where the player now is, if that has changed.
    pub(super) fn announce_address(&mut self) {
        let Some(shown) = self.layers.get(self.first_shown()) else { return };
        let (address, language) = (self.address(), self.cx.language());
        let overruled = self.cx.overruled.len();
        let before = match self.announced.take() {
            Some(before)
                if before.0 == address && (before.1, before.2) == (language, overruled) =>
            {
                return self.announced = Some(before);
            }
            before => before.unwrap_or_default().0,
        };
        // Another board of the same game is no new page in the browser's history.
        let is_same = |name| address.get(name) == before.get(name);
        let is_same_game = address.has("game") && is_same("game") && is_same("lesson");
        let is_new_place = self.cause == Cause::Player && address != before && !is_same_game;
        let is_menu = address == Options::default();
        let title = if is_menu { say::name() } else { say::titled(shown.screen.title()) };
        let detail = Json::Object(vec![
            ("link", Json::String(address.to_link())),
            ("title", Json::text(title.get(language))),
            ("lang", Json::text(language.tag())),
            ("isNewPlace", Json::Bool(is_new_place)),
            ("overruled", Json::String(self.cx.overruled.join(" "))),
        ]);
        self.cx.perform(Effect::Emit("arcade-navigate", detail.to_string().into()));
        self.announced = Some((address, language, overruled));
    }
}
