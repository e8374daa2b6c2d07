//! How the arcade looks and sounds. These options never start a new game.

use super::{Context, Media, words as say};
use crate::game::{Choice, Declaration, Options, Word, Written};
use crate::play::ASSIST;
use crate::scene::Theme;
use crate::text::{Language, Problem, Text};

pub const ALL: &[&dyn Declaration] = &[&LANG, &THEME, &SOUND, &BOARD_ONLY, &SAVE, &ASSIST];

pub const LANG: Written = Written("lang");
/// The name of the store.
pub const SAVE: Written = Written("save");
const SOUND: Choice<bool> = Choice::switch("sound", Text::default, true);

/// Without a theme, the device's preferences decide.
pub const THEME: Choice<Option<Theme>> = Choice {
    name: "theme",
    label: say::theme,
    default: None,
    words: &[
        Word("auto", None, say::automatic),
        Word("light", Some(Theme::Light), say::light),
        Word("dark", Some(Theme::Dark), say::dark),
        Word("contrast", Some(Theme::Contrast), say::contrast),
        Word("console", Some(Theme::Console), say::console),
    ],
};

const BOARD_ONLY: Choice<bool> = Choice {
    name: "ui",
    label: Text::default,
    default: false,
    words: &[Word("full", false, Text::default), Word("board", true, Text::default)],
};

// These are only stored. No link can set them.
pub const EFFECTS: Choice<bool> = Choice::switch("effects", say::effects, true);
pub const MUSIC: Choice<bool> = Choice::switch("music", say::music, false);
/// In CSS pixels, for the games that take it. Without one, a board is as large as fits.
pub const CELL_SIZE: Choice<Option<u8>> = Choice {
    name: "cells",
    label: say::cell_size,
    default: None,
    words: &[
        Word("fit", None, say::fit),
        Word("16", Some(16), || Text::of(16)),
        Word("24", Some(24), || Text::of(24)),
        Word("32", Some(32), || Text::of(32)),
        Word("48", Some(48), || Text::of(48)),
    ],
};

pub fn names() -> Vec<&'static str> {
    ALL.iter().map(|option| option.name()).collect()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub theme: Option<Theme>,
    pub effects: bool,
    /// Until the player says, each game decides.
    pub music: Option<bool>,
    pub board_only: bool,
    pub cell_size: Option<u8>,
}

impl Context {
    /// An option comes first, then what the player chose on an earlier visit, then the host's way.
    /// A bad value is reported, and counts as absent.
    pub fn read_settings(&mut self, options: &Options, host_language: Language) {
        let mut stored = Options::default();
        for name in [LANG.0, THEME.name, EFFECTS.name, MUSIC.name, CELL_SIZE.name] {
            self.env.store.setting(name).iter().for_each(|value| stored.set(name, value));
        }
        let tag = options.get(LANG.0).filter(|tag| !tag.is_empty()).or(stored.get(LANG.0));
        self.env.language = tag.map_or(host_language, Language::from_tag);

        let sound = self.excuse(SOUND.given(options));
        let is_audible = sound.unwrap_or(self.is_page);
        let chosen = |switch: &Choice<bool>| {
            switch.given(&stored).unwrap_or_default().filter(|_| sound != Some(false))
        };
        self.settings.effects = chosen(&EFFECTS).unwrap_or(is_audible);
        self.settings.music = chosen(&MUSIC).or((!is_audible).then_some(false));
        self.settings.cell_size = CELL_SIZE.given(&stored).unwrap_or_default().flatten();
        self.settings.board_only = self.excuse(BOARD_ONLY.given(options)).unwrap_or(false);
        // A mistyped `assist` was meant to lock a task, since unlocked needs no option.
        let is_left_out = !options.has(ASSIST.name);
        self.env.allows_assist = self.excuse(ASSIST.given(options)).unwrap_or(is_left_out);
        let theme = self.excuse(THEME.given(options));
        self.settings.theme = theme.or(THEME.given(&stored).unwrap_or_default()).flatten();
    }

    fn excuse<T>(&mut self, read: Result<Option<T>, Problem>) -> Option<T> {
        read.unwrap_or_else(|problem| {
            self.emit_error(&problem);
            self.notify(problem.text);
            None
        })
    }

    /// The theme to draw in.
    pub fn wanted_theme(&self) -> Theme {
        match self.settings.theme {
            Some(chosen) => chosen,
            None if self.platform.prefers(Media::Contrast) => Theme::Contrast,
            None if self.platform.prefers(Media::Dark) => Theme::Dark,
            None => Theme::Light,
        }
    }
}
