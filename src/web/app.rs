//! One element's screens, and the loop that keeps the page in step with them.

use super::canvas::paint_picture;
use super::context::{Context, Request};
use super::dom::{self, Icon, Node, el, icon_button};
use super::exports::with_app;
use super::route::{self, Opening};
use super::screen::{Event, Needs, Screen};
use super::screens::table::{Call, Table};
use super::screens::{failure::Failure, home::Home};
use super::settings::{self, Host, Settings, THEMES};
use super::{input, platform};
use crate::games::Options;
use crate::games::options::word_for;
use crate::json::Json;
use crate::play::checksum;
use crate::store::{Fault, Store};
use crate::text::{Problem, page as say, storage};
use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use std::any::Any;
use std::collections::VecDeque;
use web_sys::Element;

/// The controls that the app itself puts around a screen.
#[derive(Clone, Copy)]
enum Control {
    CloseSheet,
    CloseNotice,
}

/// Who asked for the screen that is being opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Player,
    /// The attributes changed. The call is answered even if the game in progress has to stay.
    Attributes(u32),
    /// `load()`.
    Call(u32),
}

struct Layer {
    screen: Box<dyn Screen>,
    /// What had the focus when this screen was laid on.
    return_to: Option<Element>,
}

pub struct App {
    pub cx: Context,
    layers: Vec<Layer>,
    opening: Option<Opening>,
    cause: Cause,
    /// Calls that wait for the screen that is being opened.
    calls: VecDeque<Call>,
    /// The attributes as they were last given.
    attributes: Option<Options>,
    /// The address that the host was last told of.
    address: Options,
    pub(super) tree: Option<Node>,
    is_stale: bool,
    refocus: Option<Element>,
    frame: Option<AnimationFrame>,
    timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

impl App {
    pub fn new(root: Element) -> Self {
        Self {
            _listeners: input::listen(&root),
            cx: Context::new(root),
            layers: Vec::new(),
            opening: None,
            cause: Cause::Player,
            calls: VecDeque::new(),
            attributes: None,
            address: Options::default(),
            tree: None,
            is_stale: false,
            refocus: None,
            frame: None,
            timer: None,
        }
    }

    /// Applies the element's attributes. `first_screen` takes the place of the one that they name.
    pub fn configure(
        &mut self,
        attributes: Options,
        host: Host,
        call: u32,
        first_screen: Option<Opening>,
    ) {
        let before = self.attributes.replace(attributes.clone());
        let old = before.clone().unwrap_or_default();
        if before.is_none() || old.get("save") != attributes.get("save") {
            let name = attributes.get("save").or(host.is_page.then_some("arcade"));
            self.cx.store =
                name.map(|name| Store::on(platform::local_storage(), name)).unwrap_or_default();
        }
        let changed = |names| old.only(names) != attributes.only(names);
        if before.is_none() || changed(settings::NAMES) || host.language != self.cx.host.language {
            self.apply_settings(&attributes, &host);
        }
        self.cx.host = host;
        let address = attributes.without(settings::NAMES);
        // The page writes each new address back into the attributes, and that is no news.
        let is_echo = self.cx.host.is_page && address.is_same_as(&self.address);
        if before.is_some() && (is_echo || address == old.without(settings::NAMES)) {
            self.is_stale = true;
            return self.call(Call::Ready(call));
        }
        self.cx.origin = checksum(&address.to_query());
        let resuming = before.is_none() || self.cx.host.is_page;
        self.send(&Event::Hidden);
        self.send(&Event::Shown);
        let opening =
            first_screen.map_or_else(|| route::open(&address, resuming, &mut self.cx), Ok);
        self.open(opening, Cause::Attributes(call));
    }

    fn apply_settings(&mut self, attributes: &Options, host: &Host) {
        let (settings, problem) = Settings::read(attributes, &mut self.cx.store, host);
        self.cx.settings = settings;
        dom::set_language(settings.language);
        if let Some(problem) = problem {
            self.cx.emit_error(&problem);
            self.cx.notify(problem.text);
        }
    }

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

    fn work_on_opening(&mut self) {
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

    /// The game that is open, even if something lies on top of it.
    pub fn table(&mut self) -> Option<(&mut Table, &mut Context)> {
        let screen: &mut dyn Any = &mut *self.layers.first_mut()?.screen;
        Some((screen.downcast_mut()?, &mut self.cx))
    }

    pub fn state(&mut self) -> Json {
        self.table().map_or(Json::Null, |(table, cx)| table.state(cx))
    }

    /// The options that open what is on show now.
    pub fn address(&self) -> Options {
        self.layers.iter().rev().find_map(|layer| layer.screen.address()).unwrap_or_default()
    }

    pub fn call(&mut self, call: Call) {
        if self.opening.is_some() {
            return self.calls.push_back(call);
        }
        self.is_stale = true;
        match (call, self.table()) {
            (call, Some((table, cx))) => table.call(call, cx),
            (Call::Ready(call), None) => self.cx.reply(Some(call), Ok(Json::Null)),
            (Call::Play(call, _), None) => {
                self.cx.reply(Some(call), Err(&Problem::new("no-game", say::no_game())))
            }
            (_, None) => {}
        }
    }

    /// Gives an event to the top screen.
    pub fn send(&mut self, event: &Event) -> bool {
        let Some(Layer { screen, .. }) = self.layers.last_mut() else { return false };
        let is_escape = matches!(event, Event::Key(key) if key.plain() == "Escape");
        match event.action() {
            Some((Control::CloseNotice, _)) => {
                self.cx.notice = None;
                self.cx.focus(MAIN_CONTROL);
            }
            Some((Control::CloseSheet, _)) => self.cx.pop(),
            None if is_escape && screen.is_sheet() => self.cx.pop(),
            None if !screen.handle(event, &mut self.cx) => return false,
            None => {}
        }
        self.is_stale = true;
        true
    }

    /// Has the page drawn again, with the colours read afresh.
    pub fn refresh(&mut self) {
        self.cx.palette.forget();
        self.is_stale = true;
    }

    fn on_frame(&mut self, time: f64) {
        (self.frame, self.timer, self.cx.now) = (None, None, time);
        self.work_on_opening();
        let top = self.layers.len().saturating_sub(1);
        for (place, layer) in self.layers.iter_mut().enumerate() {
            if place == top || layer.screen.needs(&self.cx) == Needs::Work {
                layer.screen.frame(&mut self.cx);
            }
        }
        self.is_stale = true;
        self.render();
    }

    fn serve_requests(&mut self) {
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
                    self.send(&Event::Covered);
                    let return_to = self.focused();
                    self.cx.wanted_focus = return_to.as_ref().map(|_| MAIN_CONTROL);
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
                Request::Copy(id) => input::copy(&id, &mut self.cx),
            }
        }
        if let Some(fault) = self.cx.store.new_fault() {
            self.is_stale = true;
            self.cx.notify(match fault {
                Fault::Unavailable => storage::unavailable(),
                Fault::Damaged => storage::damaged(),
                Fault::Newer => storage::newer(),
            });
        }
    }

    /// Brings the page up to date now, if it is not.
    pub fn render(&mut self) {
        self.serve_requests();
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let (root, settings) = (self.cx.root.clone(), self.cx.settings);
        dom::set_language(settings.language);
        let theme = word_for(THEMES, &settings.shown_theme());
        for (name, value) in [("data-theme", theme), ("lang", settings.language.tag())] {
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
                self.cx.palette.forget();
                self.announce_address(true);
            }
        }
        let had_focus = self.focused().is_some();
        let mut tree = self.view();
        tree.patch(self.tree.take(), &root);
        tree.each_picture(&mut |canvas, scene, bounds| {
            paint_picture(canvas, scene, bounds, &self.cx.palette)
        });
        self.tree = Some(tree);
        let first_shown = self.first_shown();
        self.layers[first_shown..].iter_mut().for_each(|layer| layer.screen.paint(&self.cx));
        self.place_focus(had_focus);
    }

    /// The topmost screen that is not a sheet.
    fn first_shown(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.screen.is_sheet()).unwrap_or(0)
    }

    fn view(&self) -> Node {
        let (first_shown, cx) = (self.first_shown(), &self.cx);
        let layer = |(place, Layer { screen, .. }): (usize, &Layer)| {
            let is_top = place + 1 == self.layers.len();
            let layer = el("div.layer").flag("hidden", place < first_shown).flag("inert", !is_top);
            if !screen.is_sheet() {
                return layer.child(screen.view(cx));
            }
            let close = icon_button(Icon::CLOSE, say::close()).on(Control::CloseSheet);
            let heading = el("div.sheet-top").child(el("h2").text(screen.title())).child(close);
            let sheet =
                el("div.sheet").attr("role", "dialog").label(screen.title()).attr("part", "sheet");
            let sheet = sheet
                .attr("tabindex", -1)
                .attr("data-main", "")
                .child(heading)
                .child(screen.view(cx));
            layer
                .attr("data-sheet", "")
                .child(el("div.backdrop").on(Control::CloseSheet))
                .child(sheet)
        };
        let notice = cx.notice.as_ref().map(|text| {
            let close = icon_button(Icon::CLOSE, say::close()).on(Control::CloseNotice);
            el("div.notice").child(el("p").attr("role", "alert").text(text)).child(close)
        });
        el("div.frame")
            .maybe(notice)
            .child(el("div.layers").children(self.layers.iter().enumerate().map(layer)))
            .maybe(self.opening.as_ref().map(|_| el("p.working").text(say::working())))
            .child(
                el("div.unseen")
                    .attr("role", "status")
                    .attr("aria-live", "polite")
                    .text(&cx.announcement),
            )
    }

    fn focused(&self) -> Option<Element> {
        input::focused_in(&self.cx.root)
    }

    /// Goes where a screen asked. A control that vanished must not take the focus with it either.
    fn place_focus(&mut self, had_focus: bool) {
        let is_lost = had_focus && self.focused().is_none();
        let Some(selector) = self.cx.wanted_focus.take().or(is_lost.then_some(MAIN_CONTROL)) else {
            return;
        };
        self.refocus.take().iter().for_each(platform::focus);
        if selector != MAIN_CONTROL
            || self.focused().is_none_or(|old| old.closest("[inert]").ok().flatten().is_some())
        {
            self.focus_on(selector);
        }
    }

    pub fn focus_on(&self, selector: &str) {
        let wanted = self.cx.root.query_selector(&[".layer:not([inert]) ", selector].concat());
        wanted.ok().flatten().iter().for_each(platform::focus);
    }

    /// Tells the host where the player now is, if that has changed.
    fn announce_address(&mut self, regardless: bool) {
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

    /// Ends a turn: asks for a frame only if something needs one.
    pub fn finish_turn(&mut self) {
        self.serve_requests();
        if self.opening.is_none() {
            self.announce_address(false);
        }
        let cx = &self.cx;
        let is_working = self.opening.is_some()
            || self.layers.iter().any(|layer| layer.screen.needs(cx) == Needs::Work);
        let needs = self.layers.last().map_or(Needs::Nothing, |layer| layer.screen.needs(cx));
        let wants_music =
            self.layers.get(self.first_shown()).is_some_and(|layer| layer.screen.wants_music(cx));
        self.cx.speaker.set_music(wants_music && self.cx.is_in_sight);

        let is_due = is_working || self.is_stale;
        if self.cx.is_in_sight && (is_due || needs == Needs::Animation) {
            self.timer = None;
            let on_frame = |time| with_app(&mut |app| app.on_frame(time));
            self.frame.get_or_insert_with(|| request_animation_frame(on_frame));
            return;
        }
        // Out of sight there are no frames, but calls are still answered and labels kept true.
        let wait = match needs {
            _ if is_due => Some(0.0),
            Needs::FrameAt(time) if self.cx.is_in_sight => Some(time - platform::now() + 1.0),
            _ => None,
        };
        let on_time = || with_app(&mut |app| app.on_frame(platform::now()));
        self.frame = None;
        self.timer = wait.map(|wait| Timeout::new(wait as u32, on_time));
    }
}

/// Each screen marks the control that takes the focus when the screen appears.
pub const MAIN_CONTROL: &str = "[data-main]";
