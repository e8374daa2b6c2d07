//! A game's set-up form, described so that any front end can build it.

use crate::text::{Text, options as say};
use std::ops::RangeInclusive;

pub struct Form {
    /// Alternative ways to choose a board, such as a level or a size. There is at least one.
    pub modes: Vec<Mode>,
    /// What applies in every mode.
    pub fields: Vec<Field>,
}

pub struct Mode {
    pub label: Text,
    pub fields: Vec<Field>,
}

/// The control for one option.
pub struct Field {
    pub name: &'static str,
    pub label: Text,
    pub control: Control,
    /// What the control holds at first. Empty leaves the choice to the game.
    pub usual: &'static str,
}

pub enum Control {
    Number {
        range: RangeInclusive<usize>,
        step: usize,
    },
    Choice(Vec<(&'static str, Text)>),
    /// One of the game's levels, shown with the player's progress.
    Level,
}

impl Form {
    pub fn simple(fields: Vec<Field>) -> Self {
        Self { modes: vec![Mode { label: Text::default(), fields }], fields: Vec::new() }
    }
}

impl Field {
    pub fn number(
        name: &'static str,
        label: Text,
        range: RangeInclusive<usize>,
        usual: &'static str,
    ) -> Self {
        Self { name, label, control: Control::Number { range, step: 1 }, usual }
    }

    pub fn choice(
        name: &'static str,
        label: Text,
        choices: Vec<(&'static str, Text)>,
        usual: &'static str,
    ) -> Self {
        Self { name, label, control: Control::Choice(choices), usual }
    }

    pub fn level() -> Self {
        Self { name: "level", label: say::level(), control: Control::Level, usual: "1" }
    }

    pub fn rows(range: RangeInclusive<usize>, usual: &'static str) -> Self {
        Self::number("rows", say::rows(), range, usual)
    }

    pub fn cols(range: RangeInclusive<usize>, usual: &'static str) -> Self {
        Self::number("cols", say::cols(), range, usual)
    }

    /// Allows only every second number.
    #[must_use]
    pub fn odd(mut self) -> Self {
        if let Control::Number { step, .. } = &mut self.control {
            *step = 2;
        }
        self
    }
}
