//! How the arcade looks and sounds. These options never start a new game.

use super::platform::media;
use crate::games::Options;
use crate::games::options::SWITCH;
use crate::store::Store;
use crate::text::{Language, Problem};

pub const NAMES: &[&str] = &["lang", "theme", "sound", "ui", "assist", "save"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
    Contrast,
    Console,
}

pub const THEMES: &[(&str, Theme)] = &[
    ("auto", Theme::Auto),
    ("light", Theme::Light),
    ("dark", Theme::Dark),
    ("contrast", Theme::Contrast),
    ("console", Theme::Console),
];

/// What the shell knows about the page around the element.
#[derive(Clone, Default)]
pub struct Host {
    /// Whether the element is the arcade's own page, rather than a guest.
    pub is_page: bool,
    pub language: Language,
}

impl Host {
    /// The address that shared links start with. It is asked for each time, since a single-page
    /// site moves on. A guest's leads to the page that it is in, and ends in a fragment that names it.
    pub fn address(&self) -> String {
        super::exports::shell().map(|shell| shell.link_base()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub language: Language,
    pub theme: Theme,
    pub effects: bool,
    /// Until the player says, each game decides.
    pub music: Option<bool>,
    pub board_only: bool,
    pub assist: bool,
}

impl Settings {
    /// An option comes first, then what the player chose on an earlier visit, then the host's way.
    /// A bad value is reported and counts as absent.
    pub fn read(options: &Options, store: &mut Store, host: &Host) -> (Self, Option<Problem>) {
        let mut problem = None;
        let mut switch = |name, choices| {
            options.choice(name, choices).unwrap_or_else(|bad| problem.replace(bad).and(None))
        };
        let sound = switch("sound", SWITCH);
        let board_only = switch("ui", &[("full", false), ("board", true)]).unwrap_or(false);
        // A mistyped `assist` was meant to lock a task, since unlocked needs no option.
        let assist = switch("assist", SWITCH).unwrap_or(!options.has("assist"));
        let theme =
            options.choice("theme", THEMES).unwrap_or_else(|bad| problem.replace(bad).and(None));

        let mut stored = Options::default();
        for name in ["lang", "theme", "effects", "music"] {
            store.setting(name).iter().for_each(|value| stored.set(name, value));
        }
        let tag = options.get("lang").filter(|tag| !tag.is_empty()).or(stored.get("lang"));
        let chosen =
            |name| stored.choice(name, SWITCH).ok().flatten().filter(|_| sound != Some(false));
        let is_audible = sound.unwrap_or(host.is_page);
        let settings = Self {
            language: tag.map_or(host.language, Language::from_tag),
            theme: theme.or(stored.choice("theme", THEMES).ok().flatten()).unwrap_or_default(),
            effects: chosen("effects").unwrap_or(is_audible),
            music: chosen("music").or((!is_audible).then_some(false)),
            board_only,
            assist,
        };
        (settings, problem)
    }

    /// The theme to draw in. Forced colours leave a canvas alone, so they get the contrast theme.
    pub fn shown_theme(&self) -> Theme {
        match self.theme {
            Theme::Auto if media("(forced-colors: active), (prefers-contrast: more)") => {
                Theme::Contrast
            }
            Theme::Auto if media("(prefers-color-scheme: dark)") => Theme::Dark,
            Theme::Auto => Theme::Light,
            chosen => chosen,
        }
    }
}
