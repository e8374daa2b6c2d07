//! What every screen can reach, and what it can ask for.

use super::settings::Settings;
use super::{Effect, Message, Outcome, PressGuard, Screen, words as say};
use crate::board::Size;
use crate::game::{Device, Options};
use crate::play::controller::{Clock, Environment};
use crate::play::route;
use crate::play::store::Storage;
use crate::scene::{Point, Scene, Style, Theme};
use crate::sound::Sound;
use crate::task::Task;
use crate::text::{Language, Problem, Text};
use std::rc::Rc;

/// Laying out a longer text in a box would freeze the page.
const MAX_OFFERED_BYTES: usize = 2_000_000;

/// What has to be asked of the browser. A test makes up its own.
pub trait Platform: Clock {
    fn storage(&self) -> Option<Box<dyn Storage>>;

    fn prefers(&self, media: Media) -> bool;

    /// The size of the element, in CSS pixels.
    fn extent(&self) -> Point;

    /// Whether the keyboard's focus is somewhere in the element.
    fn has_focus(&self) -> bool;

    /// Whether the page is in a frame of another.
    fn is_framed(&self) -> bool {
        false
    }

    /// The address that shared links start with. It is asked for each time, since a single-page
    /// site moves on. A guest's leads to the page that it is in, and ends in a fragment that names it.
    fn link_base(&self) -> String;

    /// The address of the arcade's script, unless it is inside the page.
    fn script_address(&self) -> Option<String>;

    /// Whether the program's second part can run. If not, asking starts to unpack it.
    #[cfg(feature = "learn")]
    fn has_second_part(&self) -> bool {
        true
    }

    /// The name and the text of each C file that the host has put inside the element.
    #[cfg(feature = "learn")]
    fn samples(&self) -> Vec<(String, String)> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Media {
    Dark,
    /// Forced colours too, since they leave a canvas alone.
    Contrast,
    ReducedMotion,
    Fingers,
}

/// The making of a screen, which can take several frames.
pub type Opening = Task<Result<Box<dyn Screen>, Problem>>;

/// What a screen asks of the stack of screens. It is done, in order, once the screen has returned.
pub enum Navigation {
    Go(Options),
    /// Leaves every open screen for this game, unless it fails to open.
    Play(route::Opening),
    /// The same for another try at a task.
    #[cfg(feature = "classroom")]
    PlayTask(route::Opening),
    /// Back to what the host's attributes name.
    Return,
    Push(Box<dyn Screen>),
    Pop,
    /// For whichever screen is on top by then.
    Send(Message),
    /// The stored settings have changed under the app.
    ReadSettings,
}

pub struct Context {
    pub platform: Rc<dyn Platform>,
    pub env: Environment,
    pub settings: Settings,
    /// Whether the element is the arcade's own page, rather than a guest.
    pub is_page: bool,
    /// Whether it is a guest whose host has said what it is to show.
    pub is_authored: bool,
    /// The options of the address that the player has since chosen otherwise in Settings.
    pub overruled: Vec<&'static str>,
    /// What the player last used.
    pub device: Device,
    /// Whether the latest input was a key rather than a pointer.
    pub is_by_key: bool,
    pub guard: PressGuard,
    pub is_in_sight: bool,
    /// The theme on show.
    pub theme: Theme,
    pub navigation: Vec<Navigation>,
    pub effects: Vec<Effect>,
    pub announcement: String,
    /// A banner that stays until it is closed, or the screen changes.
    pub notice: Option<Text>,
    /// What the notice offers to copy, in place of a file that may have been blocked.
    pub offered: Option<String>,
    /// Whether any of those has changed since the page was last described.
    pub has_news: bool,
    #[cfg(feature = "learn")]
    pub postponed: Option<super::second_part::Postponed>,
}

impl Context {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            env: Environment::new(platform.clone()),
            settings: Settings::default(),
            is_page: false,
            is_authored: false,
            overruled: Vec::new(),
            device: if platform.prefers(Media::Fingers) { Device::Touch } else { Device::Keyboard },
            is_by_key: false,
            guard: PressGuard::default(),
            is_in_sight: true,
            theme: Theme::default(),
            navigation: Vec::new(),
            effects: Vec::new(),
            announcement: String::new(),
            notice: None,
            offered: None,
            has_news: false,
            #[cfg(feature = "learn")]
            postponed: None,
            platform,
        }
    }

    /// A heading of `level` 1 to 3. In a host's page, which has the `h1`, it is one level down.
    pub fn heading(&self, level: usize) -> super::Node {
        super::el(["h1", "h2", "h3", "h4"][level - usize::from(self.is_page)])
    }

    pub fn language(&self) -> Language {
        self.env.language
    }

    /// Whether something waits for the program's second part to be unpacked.
    pub fn is_waiting(&self) -> bool {
        #[cfg(feature = "learn")]
        return self.postponed.is_some();
        #[cfg(not(feature = "learn"))]
        false
    }

    /// Whether there is no host around the arcade, whose focus or scrolling it could take.
    pub fn is_alone(&self) -> bool {
        self.is_page && !self.platform.is_framed()
    }

    /// Whether a finger that slides here can be meant for the arcade, rather than for its host.
    pub fn has_attention(&self) -> bool {
        self.is_alone() || self.platform.has_focus()
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }

    pub fn go(&mut self, address: Options) {
        self.navigate(Navigation::Go(address));
    }

    /// Lays a screen over this one, which stays as it is.
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.navigate(Navigation::Push(Box::new(screen)));
    }

    pub fn pop(&mut self) {
        self.navigate(Navigation::Pop);
    }

    pub fn perform(&mut self, effect: Effect) {
        // A sandbox or an app's own browser drops a download, and a page cannot tell.
        match &effect {
            Effect::Download(name, text) => {
                self.notify(say::no_file(name));
                self.offered = (text.len() <= MAX_OFFERED_BYTES).then(|| text.clone());
            }
            Effect::DownloadOwn(name) => self.notify(say::no_file(name)),
            #[cfg(feature = "learn")]
            Effect::DownloadBytes(name, _) => self.notify(say::no_file(name)),
            #[cfg(feature = "classroom")]
            Effect::DownloadScorm(name, _) => self.notify(say::no_file(name)),
            _ => {}
        }
        self.effects.push(effect);
    }

    pub fn focus(&mut self, selector: &'static str) {
        self.perform(Effect::Focus(selector));
    }

    /// Says something through the live region.
    pub fn announce(&mut self, text: &Text) {
        // A screen reader keeps quiet unless the text differs from the last.
        let words = text.get(self.language());
        let is_repeat = self.announcement == words;
        self.announcement = [words, if is_repeat { "\u{a0}" } else { "" }].concat();
        self.has_news = true;
    }

    pub fn notify(&mut self, text: Text) {
        (self.notice, self.offered) = (Some(text), None);
        self.has_news = true;
    }

    pub fn report(&mut self, outcome: Outcome) {
        // What the player has now to copy by hand must stay.
        let offered = self.offered.take().filter(|_| outcome == Outcome::NotCopied);
        self.notify(outcome.explain());
        self.offered = offered;
    }

    pub fn emit_error(&mut self, problem: &Problem) {
        self.perform(Effect::Emit("arcade-error", self.json_of(problem)));
    }

    /// Answers a call from the host.
    pub fn answer(&mut self, call: u32, answer: Result<Rc<str>, &Problem>) {
        self.perform(Effect::Answer(call, answer.map_err(|problem| self.json_of(problem))));
    }

    fn json_of(&self, problem: &Problem) -> Rc<str> {
        problem.to_json(self.language()).to_string().into()
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings.effects && self.is_in_sight {
            self.perform(Effect::Sound(sound));
        }
    }

    pub fn may_animate(&self) -> bool {
        self.is_in_sight && !self.platform.prefers(Media::ReducedMotion)
    }

    /// A still scene with a whole board in view, in the theme's style.
    pub fn scene(&self, size: Size) -> Scene {
        let style = if self.theme == Theme::Console { Style::Characters } else { Style::Shapes };
        Scene { style, ..Scene::whole(size) }
    }

    /// About how much room a game's screen leaves for its board, in CSS pixels.
    pub fn room(&self) -> Point {
        let Point { x, y } = self.platform.extent();
        let has_side = x >= 560.0 && x >= 1.1 * y;
        if has_side { Point::new(x - 330.0, y - 70.0) } else { Point::new(x - 16.0, y - 270.0) }
    }

    /// The absolute link that opens these options.
    pub fn link(&self, options: &Options) -> String {
        options.to_link_from(&self.platform.link_base())
    }
}
