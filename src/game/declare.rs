//! Declaring an option: its name, its values, its default and its words, once.
//!
//! The parser, the set-up form, the command's help, the element's attributes, its types and its
//! manifest all follow from these declarations.

use super::option_words as say;
use super::options::{Options, conflict, tidy};
use crate::text::{Phrase, Problem, Text};

pub trait Declaration: Sync {
    fn name(&self) -> &'static str;

    fn describe(&self) -> Description;
}

/// An option as forms and manuals see it.
pub struct Description {
    pub label: Text,
    pub values: Values,
    /// What its control holds at first. Empty leaves the choice to the game.
    pub suggested: String,
}

pub enum Values {
    Numbers {
        min: usize,
        max: usize,
        step: usize,
    },
    /// From 1 to this. A form shows them with the player's progress.
    Levels(usize),
    Words(Vec<(&'static str, Text)>),
    /// It has no place in a form.
    Text,
}

/// One way to choose a board. Options of two modes cannot be given together.
pub struct Mode {
    /// A mode without one is only for links, and comes last.
    pub label: Option<Phrase>,
    pub options: &'static [&'static dyn Declaration],
}

/// An option whose value is a whole number.
#[derive(Clone, Copy)]
pub struct Number {
    pub name: &'static str,
    pub label: Phrase,
    pub min: usize,
    pub max: usize,
    is_odd: bool,
    default: Option<usize>,
    suggested: Option<usize>,
}

impl Number {
    pub const fn new(name: &'static str, label: Phrase, min: usize, max: usize) -> Self {
        Self { name, label, min, max, is_odd: false, default: None, suggested: None }
    }

    pub const fn rows(min: usize, max: usize) -> Self {
        Self::new("rows", say::rows, min, max)
    }

    pub const fn cols(min: usize, max: usize) -> Self {
        Self::new("cols", say::cols, min, max)
    }

    pub const fn level(count: usize) -> Self {
        Self::new("level", say::level, 1, count).default(1)
    }

    /// What a link that does not say means. Once released, it can never change.
    pub const fn default(self, default: usize) -> Self {
        Self { default: Some(default), suggested: Some(default), ..self }
    }

    /// What the form starts with, where that is not the default.
    pub const fn suggest(self, suggested: usize) -> Self {
        Self { suggested: Some(suggested), ..self }
    }

    pub const fn odd(self) -> Self {
        Self { is_odd: true, ..self }
    }

    /// For a limit that depends on other options.
    pub const fn up_to(self, max: usize) -> Self {
        Self { max, ..self }
    }

    pub fn read(&self, options: &Options) -> Result<Option<usize>, Problem> {
        match options.number(self.name, self.min..=self.max) {
            Ok(number) if !self.is_odd || number.is_none_or(|number| number % 2 == 1) => {
                Ok(number.or(self.default))
            }
            Err(problem) if !self.is_odd => Err(problem),
            _ => Err(options.refuse(self.name, say::odd_number(self.min, self.max))),
        }
    }
}

impl Declaration for Number {
    fn name(&self) -> &'static str {
        self.name
    }

    fn describe(&self) -> Description {
        let Self { min, max, .. } = *self;
        let values = match self.name {
            "level" => Values::Levels(max),
            _ => Values::Numbers { min, max, step: if self.is_odd { 2 } else { 1 } },
        };
        let suggested = self.suggested.map(|number| number.to_string()).unwrap_or_default();
        Description { label: (self.label)(), values, suggested }
    }
}

/// An option whose value is one of a few words.
pub struct Choice<T: 'static> {
    pub name: &'static str,
    pub label: Phrase,
    /// What a link that does not say means. Once released, it can never change.
    pub default: T,
    pub words: &'static [Word<T>],
}

/// A word, what it stands for, and its label. An empty label means the word itself.
pub struct Word<T>(pub &'static str, pub T, pub Phrase);

impl<T: Copy + PartialEq> Choice<T> {
    /// What the options say, if they say.
    pub fn given(&self, options: &Options) -> Result<Option<T>, Problem> {
        let place = find_word(options, self.name, &mut self.words.iter().map(|word| word.0))?;
        Ok(place.map(|place| self.words[place].1))
    }

    pub fn read(&self, options: &Options) -> Result<T, Problem> {
        Ok(self.given(options)?.unwrap_or(self.default))
    }

    pub fn word(&self, value: T) -> &'static str {
        self.words.iter().find(|word| word.1 == value).map_or("", |word| word.0)
    }

    pub fn label_of(&self, value: T) -> Text {
        self.words.iter().find(|word| word.1 == value).map(|word| word.2()).unwrap_or_default()
    }
}

impl Choice<bool> {
    /// An option that is `on` or `off`.
    pub const fn switch(name: &'static str, label: Phrase, default: bool) -> Self {
        const WORDS: &[Word<bool>] =
            &[Word("on", true, Text::default), Word("off", false, Text::default)];
        Self { name, label, default, words: WORDS }
    }
}

fn find_word(
    options: &Options,
    name: &str,
    words: &mut dyn Iterator<Item = &'static str>,
) -> Result<Option<usize>, Problem> {
    let Some(value) = options.get(name).map(tidy) else { return Ok(None) };
    // 04 is 4.
    let value = value.parse::<usize>().map_or(value, |number| number.to_string());
    let words: Vec<&str> = words.collect();
    match words.iter().position(|&word| word == value) {
        None => Err(options.refuse(name, say::one_of(Text::list(words)))),
        place => Ok(place),
    }
}

impl<T: Copy + PartialEq + Sync> Declaration for Choice<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn describe(&self) -> Description {
        let mut words = self.words.iter().map(|word| (word.0, word.2));
        describe_choice(self.label, self.word(self.default), &mut words)
    }
}

fn describe_choice(
    label: Phrase,
    default: &str,
    words: &mut dyn Iterator<Item = (&'static str, Phrase)>,
) -> Description {
    let labelled = |(word, label): (&'static str, Phrase)| match label() {
        label if label.is_empty() => (word, Text::of(word)),
        label => (word, label),
    };
    let values = Values::Words(words.map(labelled).collect());
    Description { label: label(), values, suggested: default.to_owned() }
}

/// An option that is written out, such as a layout, and that its owner reads for itself.
pub struct Written(pub &'static str);

impl Declaration for Written {
    fn name(&self) -> &'static str {
        self.0
    }

    fn describe(&self) -> Description {
        Description { label: Text::default(), values: Values::Text, suggested: String::new() }
    }
}

/// Reads a game's options, and notes each with the value that it took.
///
/// Records write that list, and the keys of saves are its checksum. So once a game is released,
/// the order in which it reads its options can never change.
pub struct Reader<'a> {
    pub given: &'a Options,
    full: Options,
}

impl<'a> Reader<'a> {
    pub(super) fn new(given: &'a Options, modes: &[Mode]) -> Result<Self, Problem> {
        let mut used = modes.iter().filter_map(|mode| mode.used_by(given));
        match (used.next(), used.next()) {
            (Some(one), Some(other)) => Err(conflict(one, other)),
            _ => Ok(Self { given, full: Options::default() }),
        }
    }

    pub(super) fn into_full(self) -> Options {
        self.full
    }

    pub fn number(&mut self, option: &Number) -> Result<usize, Problem> {
        let number = option.read(self.given)?.unwrap_or(option.min);
        self.note(option, &number.to_string());
        Ok(number)
    }

    pub fn choice<T: Copy + PartialEq + Sync>(&mut self, option: &Choice<T>) -> Result<T, Problem> {
        let value = option.read(self.given)?;
        self.note(option, option.word(value));
        Ok(value)
    }

    /// For a value that the game has read for itself.
    pub fn note(&mut self, option: &dyn Declaration, value: &str) {
        self.full.set(option.name(), value);
    }
}

impl Mode {
    /// The first of its options that `options` has.
    pub fn used_by(&self, options: &Options) -> Option<&'static str> {
        self.options.iter().map(|option| option.name()).find(|name| options.has(name))
    }
}
