//! One element's stack of screens, and all that reaches it: attributes, calls, events and frames.

mod calls;
mod failure;
mod navigation;
mod router;
mod view;

pub use router::declarations;

use super::kit::settings::{self, SAVE};
use super::kit::{
    BoardFrame, Change, Context, Effect, Event, MAIN_CONTROL, Message, Navigation, Needs, Opening,
    Platform, Screen, Surface,
};
use crate::game::Options;
use crate::play::checksum;
use crate::play::controller::Request;
use crate::play::route::Arrival;
use crate::play::store::Store;
use crate::text::Language;
use calls::Call;
use router::Router;
use std::collections::VecDeque;
use std::rc::Rc;

/// How much of a frame long work may take, in milliseconds.
const WORK_MILLIS: f64 = 7.0;

/// With less of the element in sight than this, keys are left to the page around it.
const SHARE_FOR_KEYS: f32 = 0.33;

/// What the shell knows about the page around the element.
#[derive(Clone, Copy, Debug, Default)]
pub struct Host {
    /// Whether the element is the arcade's own page, rather than a guest.
    pub is_page: bool,
    pub language: Language,
}

/// Who asked for the screen that is being opened.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Player,
    /// The attributes changed. The call is answered even if the game in progress has to stay.
    Attributes(u32),
    /// `load()`.
    Load(u32),
}

struct Layer {
    screen: Box<dyn Screen>,
    /// Whether the focus goes back to the button that opened it.
    returns_focus: bool,
}

pub struct App {
    pub cx: Context,
    layers: Vec<Layer>,
    router: Router,
    opening: Option<Opening>,
    cause: Cause,
    /// Whether the only screen says why nothing could be opened.
    has_failed: bool,
    /// Calls that wait for the screen that is being opened.
    calls: VecDeque<Call>,
    /// The attributes as they were last given.
    attributes: Option<Options>,
    host: Host,
    /// Whether enough of the element can be seen for keys to be meant for it.
    takes_keys: bool,
    /// What the host was last told: the address, the language, and how many options are overruled.
    announced: Option<(Options, Language, usize)>,
    /// Whether the player has left what an authored guest was given to show.
    is_astray: bool,
    /// Where Back leads from a lesson: the screen that it was opened from.
    way_back: Options,
    /// What has changed since the page was last drawn.
    change: Change,
}

impl App {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            cx: Context::new(platform),
            layers: Vec::new(),
            router: Router::default(),
            opening: None,
            cause: Cause::Player,
            has_failed: false,
            calls: VecDeque::new(),
            attributes: None,
            host: Host::default(),
            takes_keys: true,
            announced: None,
            is_astray: false,
            way_back: Options::default(),
            change: Change::None,
        }
    }

    /// To be called before anything is done to the app, each time that the browser calls.
    pub fn start_turn(&mut self) {
        self.cx.env.start_turn(WORK_MILLIS);
    }

    /// Applies the element's attributes. A `snapshot` from [`App::stop`] is opened in place of what
    /// they name.
    pub fn configure(
        &mut self,
        call: u32,
        attributes: Options,
        host: Host,
        snapshot: Option<&str>,
    ) {
        let before = self.attributes.replace(attributes.clone());
        let (is_first, old) = (before.is_none(), before.unwrap_or_default());
        let old_host = std::mem::replace(&mut self.host, host);
        let setting_names = settings::names();
        self.cx.is_page = host.is_page;
        self.invalidate();
        if is_first || old.get(SAVE.0) != attributes.get(SAVE.0) {
            let name = attributes.get(SAVE.0).or(host.is_page.then_some("arcade"));
            let store = name.map(|name| Store::on(self.cx.platform.storage(), name));
            self.cx.env.store = store.unwrap_or_default();
        }
        let has_new_settings = old.only(&setting_names) != attributes.only(&setting_names);
        if is_first || has_new_settings || host.language != old_host.language {
            self.cx.read_settings(&attributes, host.language);
        }

        let address = attributes.without(&setting_names);
        // The page writes each new address back into the attributes, and that is no news.
        let is_echo =
            host.is_page && self.announced.as_ref().is_some_and(|(it, ..)| it.is_same_as(&address));
        if !is_first && (is_echo || address == old.without(&setting_names)) {
            return self.call(Call::Ready(call));
        }
        self.cx.env.origin = checksum(&address.to_query());
        self.cx.is_authored = !host.is_page && address != Options::default();
        self.send(Event::Covered);
        let arrival = match (host.is_page, is_first) {
            (true, _) => Arrival::Page,
            (false, true) => Arrival::Embed,
            (false, false) => Arrival::Afresh,
        };
        let opening = match snapshot {
            Some(snapshot) => self.router.reopen(snapshot, &mut self.cx),
            None => self.router.open(&address, arrival, &mut self.cx),
        };
        self.open(opening, Cause::Attributes(call));
    }

    /// Gives an event to the top screen, and tells whether it was used.
    pub fn send(&mut self, event: Event) -> bool {
        let Some(Layer { screen, .. }) = self.layers.last_mut() else { return false };
        let (cx, mut change) = (&mut self.cx, Change::Page);
        match event {
            Event::Key(_) if !self.takes_keys => return false,
            Event::Message(Message::Back, _) => cx.pop(),
            Event::Key(key) if key.plain() == "Escape" && screen.is_dialog() => cx.pop(),
            Event::Message(Message::Go(address), _) => cx.go(address.clone()),
            Event::Message(Message::Return, _) => cx.navigate(Navigation::Return),
            Event::Message(Message::Copy(id), _) => cx.perform(Effect::Copy(id)),
            Event::Message(Message::CloseNotice, _) => {
                (cx.notice, cx.offered) = (None, None);
                cx.guard.screen_changed(cx.env.now);
                cx.focus(MAIN_CONTROL);
            }
            _ => change = screen.update(event, cx),
        }
        self.change = self.change.max(change);
        change != Change::None
    }

    /// The element has come into sight, or gone out of it.
    pub fn set_in_sight(&mut self, is_in_sight: bool) {
        self.cx.is_in_sight = is_in_sight;
        if !is_in_sight && self.layers.len() > 1 {
            self.tell_game(&Request::Keep);
        }
        self.send(if is_in_sight { Event::Shown } else { Event::Hidden });
    }

    /// How much of the element can be seen, from 0 to 1. A game that can no longer be steered pauses.
    pub fn set_share_in_sight(&mut self, share: f32) {
        let took_keys = std::mem::replace(&mut self.takes_keys, share >= SHARE_FOR_KEYS);
        if took_keys && !self.takes_keys {
            self.send(Event::Blurred);
        }
    }

    /// Whether the control that has just been pressed is to do nothing.
    pub fn ignores_press(&self) -> bool {
        self.cx.guard.is_stray() || (self.cx.is_by_key && !self.takes_keys)
    }

    /// Moves things on before the frame of this `time` is drawn.
    pub fn frame(&mut self, time: f64) {
        self.cx.env.now = time;
        #[cfg(feature = "learn")]
        self.cx.catch_up();
        self.work_on_opening();
        let top = self.layers.len().saturating_sub(1);
        for (place, layer) in self.layers.iter_mut().enumerate() {
            if place == top || layer.screen.needs(&self.cx) == Needs::Work {
                self.change = self.change.max(layer.screen.update(Event::Frame, &mut self.cx));
            }
        }
    }

    /// Has the whole page described again.
    pub fn invalidate(&mut self) {
        self.change = Change::Page;
    }

    pub fn has_only_a_new_picture(&self) -> bool {
        let cx = &self.cx;
        let has_more = cx.has_news || !cx.navigation.is_empty() || !cx.effects.is_empty();
        self.change == Change::Picture && !has_more
    }

    /// What has to be drawn again. The caller then does so.
    pub fn take_change(&mut self) -> Change {
        self.navigate();
        std::mem::replace(&mut self.change, Change::None)
    }

    /// Draws the board that is on show, if there is one.
    pub fn paint(&mut self, surface: &Surface) -> Option<BoardFrame> {
        let shown = self.first_shown();
        self.layers.get_mut(shown)?.screen.paint(surface, &self.cx)
    }

    /// Ends a turn, and gives what the browser has still to do.
    pub fn finish_turn(&mut self) -> Vec<Effect> {
        self.navigate();
        if self.opening.is_none() {
            self.announce_address();
        }
        std::mem::take(&mut self.cx.effects)
    }

    /// When [`App::frame`] is next needed.
    pub fn needs(&self) -> Needs {
        let needs = |layer: &Layer| layer.screen.needs(&self.cx);
        let is_working = self.is_opening() || self.layers.iter().any(|it| needs(it) == Needs::Work);
        match self.layers.last() {
            _ if is_working || self.change != Change::None => Needs::Work,
            Some(top) if self.cx.is_in_sight => needs(top),
            _ => Needs::Nothing,
        }
    }

    pub fn wants_music(&self) -> bool {
        let shown = self.layers.get(self.first_shown());
        self.cx.is_in_sight && shown.is_some_and(|layer| layer.screen.wants_music(&self.cx))
    }

    fn is_opening(&self) -> bool {
        self.opening.is_some() || self.cx.is_waiting()
    }

    /// The topmost screen that is not a dialog.
    fn first_shown(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.screen.is_dialog()).unwrap_or(0)
    }
}
