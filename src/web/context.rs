//! What every screen can reach, and what it can ask for.

use super::canvas::Palette;
use super::dom::{Action, language};
use super::platform::{self, media};
use super::route::Opening;
use super::screen::Screen;
use super::settings::{Host, Settings, Theme};
use super::speaker::Speaker;
use crate::board::Size;
use crate::games::{Device, Options};
use crate::json::Json;
use crate::scene::Scene;
use crate::sound::Effect;
use crate::store::Store;
use crate::task::Task;
use crate::text::{Problem, Text};
use web_sys::Element;

/// How much of a frame long work may take, in milliseconds.
const WORK_MILLIS: f64 = 7.0;

pub struct Context {
    pub root: Element,
    pub host: Host,
    pub settings: Settings,
    pub store: Store,
    pub palette: Palette,
    pub speaker: Speaker,
    /// What the player last used.
    pub device: Device,
    /// Whether the latest input was a key rather than a pointer.
    pub is_by_key: bool,
    /// The time of this event or frame, in milliseconds.
    pub now: f64,
    pub is_in_sight: bool,
    /// A checksum of the address that the host gave, by which an embed finds its save again.
    pub origin: String,
    pub(super) deadline: f64,
    pub(super) requests: Vec<Request>,
    pub(super) outbox: Vec<Message>,
    pub(super) announcement: String,
    pub(super) notice: Option<Text>,
    pub(super) wanted_focus: Option<&'static str>,
}

pub(super) enum Request {
    Go(Options),
    Open(Opening),
    Push(Box<dyn Screen>),
    Pop,
    Send(Action),
    Copy(String),
    ReadSettings,
}

/// For the shell. It is sent only after Rust has let go of its state, since listeners call back.
pub enum Message {
    Event(&'static str, Json),
    /// The answer to the call with this number.
    Reply(u32, Result<Json, Json>),
    /// The record to show if the element should crash.
    Record(String),
}

impl Context {
    pub(super) fn new(root: Element) -> Self {
        Self {
            palette: Palette::new(root.clone()),
            root,
            host: Host::default(),
            settings: Settings::default(),
            store: Store::default(),
            speaker: Speaker::default(),
            device: if media("(pointer: coarse)") { Device::Touch } else { Device::Keyboard },
            is_by_key: false,
            now: 0.0,
            is_in_sight: true,
            origin: String::new(),
            deadline: 0.0,
            requests: Vec::new(),
            outbox: Vec::new(),
            announcement: String::new(),
            notice: None,
            wanted_focus: None,
        }
    }

    pub(super) fn start_turn(&mut self) {
        self.now = platform::now();
        self.deadline = self.now + WORK_MILLIS;
    }

    /// Whether this frame has room for another slice of work.
    pub fn has_time(&self) -> bool {
        platform::now() < self.deadline
    }

    /// Advances the task in `slot` while there is time. With its result, the slot is emptied.
    pub fn work_on<T>(&self, slot: &mut Option<Task<T>>) -> Option<T> {
        loop {
            if let Some(result) = slot.as_mut()?.advance() {
                *slot = None;
                return Some(result);
            }
            if !self.has_time() {
                return None;
            }
        }
    }

    /// Leaves every open screen for the one at `address`. No options at all is the menu.
    pub fn go(&mut self, address: Options) {
        self.requests.push(Request::Go(address));
    }

    /// Leaves every open screen for the one that `opening` makes, unless it fails.
    pub fn open(&mut self, opening: Opening) {
        self.requests.push(Request::Open(opening));
    }

    /// Lays a screen over this one, which stays as it is.
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.requests.push(Request::Push(screen));
    }

    /// Goes back to the screen below, or to the menu if there is none.
    pub fn pop(&mut self) {
        self.requests.push(Request::Pop);
    }

    /// Gives an action to whichever screen is on top once the requests before it are served.
    pub fn send(&mut self, action: impl std::any::Any) {
        self.requests.push(Request::Send(std::rc::Rc::new(action)));
    }

    /// Selects and copies the text of the `copyable` with this id.
    pub fn copy(&mut self, id: &str) {
        self.requests.push(Request::Copy(id.to_owned()));
    }

    /// Takes up the stored settings again, after they have changed under the app.
    pub fn read_settings(&mut self) {
        self.requests.push(Request::ReadSettings);
    }

    /// Moves the focus to what `selector` finds, once it is in the page.
    pub fn focus(&mut self, selector: &'static str) {
        self.wanted_focus = Some(selector);
    }

    /// Says something through the live region.
    pub fn announce(&mut self, text: &Text) {
        // A screen reader keeps quiet unless the text differs from the last.
        let is_repeat = self.announcement == text.get(language());
        self.announcement = [text.get(language()), if is_repeat { "\u{a0}" } else { "" }].concat();
    }

    /// Shows a banner until it is closed, or the screen changes.
    pub fn notify(&mut self, text: Text) {
        self.notice = Some(text);
    }

    /// Dispatches an event from the element.
    pub fn emit(&mut self, name: &'static str, detail: Json) {
        self.outbox.push(Message::Event(name, detail));
    }

    pub fn emit_error(&mut self, problem: &Problem) {
        self.emit("arcade-error", problem.to_json(language()));
    }

    /// Answers a call from the host, if one is waiting.
    pub fn reply(&mut self, call: Option<u32>, answer: Result<Json, &Problem>) {
        let answer = answer.map_err(|problem| problem.to_json(language()));
        self.outbox.extend(call.map(|call| Message::Reply(call, answer)));
    }

    pub fn keep_record(&mut self, record: String) {
        self.outbox.push(Message::Record(record));
    }

    pub fn sound(&mut self, effect: Effect) {
        if self.settings.effects && self.is_in_sight {
            self.speaker.play(effect);
        }
    }

    pub fn may_animate(&self) -> bool {
        self.is_in_sight && !media("(prefers-reduced-motion: reduce)")
    }

    /// A still scene with a whole board in view, in the theme's style.
    pub fn scene(&self, size: Size) -> Scene {
        Scene { console: self.settings.theme == Theme::Console, ..Scene::whole(size) }
    }

    /// The absolute link that opens these options.
    pub fn link(&self, options: &Options) -> String {
        options.to_link_from(&self.host.address())
    }
}
