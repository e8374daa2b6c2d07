//! One element's screens, and what reaches them: attributes, calls and events.

mod navigation;
mod render;
mod schedule;

use super::context::Context;
use super::dom::{self, Node};
use super::route::{self, Opening};
use super::screen::{Event, Screen};
use super::screens::table::{Call, Table};
use super::settings::{self, Host, Settings};
use super::{input, platform};
use crate::games::Options;
use crate::json::Json;
use crate::play::checksum;
use crate::store::Store;
use crate::text::{Problem, page as say};
use gloo_events::EventListener;
use gloo_render::AnimationFrame;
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
    /// Whether the button that is down has acted already, so that its click must not.
    pub(super) has_acted_on_press: bool,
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
            has_acted_on_press: false,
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

    /// The game that is open, even if something lies on top of it.
    pub fn table(&mut self) -> Option<(&mut Table, &mut Context)> {
        let screen: &mut dyn Any = &mut *self.layers.first_mut()?.screen;
        Some((screen.downcast_mut()?, &mut self.cx))
    }

    pub fn state(&mut self) -> Json {
        self.table().map_or(Json::Null, |(table, cx)| table.state(cx))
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
}

/// Each screen marks the control that takes the focus when the screen appears.
pub const MAIN_CONTROL: &str = "[data-main]";
