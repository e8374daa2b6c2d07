//! A lesson before it has a board: its name, its words and its listings.

use super::moment::Moment;
use super::program::Given;
use super::setting::Setting;
use super::{Script, Step, TOPICS};
use crate::board::Size;
use crate::game::Options;
use crate::game::option_words as say;
use crate::game::options::tidy;
use crate::play::store::Store;
use crate::text::{Language, Problem, Text};

pub struct Topic {
    /// The value of the `lesson` option.
    pub name: &'static str,
    pub title: fn() -> Text,
    /// One line for its card.
    pub blurb: fn() -> Text,
    /// Whether it shows a player something that the game keeps from them.
    pub gives_away: bool,
    pub variants: &'static [Variant],
    /// The variant and the step of its example that picture it on its card.
    pub cover: (usize, usize),
    /// The boards that it works on. Without any, it needs only a seed.
    pub(super) boards: Option<Boards>,
    /// Takes what it needs from a game, unless that game is of no use to it. It gives a board
    /// for each variant, and the last serves for the rest.
    pub(super) prepare: fn(&mut Setting) -> Option<Vec<Given>>,
}

pub(super) struct Boards {
    pub game: &'static str,
    /// The options and the moves, as a record writes them, of the board shown when none is asked for.
    pub example: (&'static str, &'static str),
    /// The options for when there is only a seed, or when the board asked for is of no use.
    pub small: &'static str,
    pub largest: Size,
}

/// One of the ways that a lesson compares, one of its parts, or one bug to hunt.
pub struct Variant {
    /// The value of the `variant` option.
    pub name: &'static str,
    pub title: fn() -> Text,
    /// The whole C file.
    pub source: &'static str,
    pub(super) picture: &'static Picture,
}

/// How a run is drawn.
pub struct Picture {
    pub draw: fn(&Moment, &mut Step),
    /// What later pictures need to know of this stop. The marks' `most` is the largest first item.
    pub keep: fn(&Moment) -> Vec<Option<i64>>,
    /// The names that marks may use for what no expression can say.
    pub fact: fn(&Moment, &str) -> Option<i64>,
}

impl Picture {
    pub const fn of(draw: fn(&Moment, &mut Step)) -> Self {
        Self { draw, keep: |_| Vec::new(), fact: |_, _| None }
    }
}

impl Variant {
    pub(super) const fn new(
        name: &'static str,
        title: fn() -> Text,
        source: &'static str,
        picture: &'static Picture,
    ) -> Self {
        Self { name, title, source, picture }
    }

    /// With the learner's listing, if they have one.
    pub fn script(&self, edit: Option<&str>, language: Language) -> Script {
        let script = Script::read(self.source, language);
        if let Some(edit) = edit { script.edited(edit) } else { script }
    }

    pub fn listing(&self, language: Language) -> String {
        self.script(None, language).text()
    }

    pub fn is_hunt(&self) -> bool {
        self.source.contains("//@ checks")
    }
}

impl Topic {
    /// The lesson that the option `lesson` names.
    pub fn named_in(options: &Options) -> Result<&'static Self, Problem> {
        let name = tidy(options.get("lesson").unwrap_or_default());
        let known = || say::one_of(Text::list(TOPICS.iter().map(|topic| topic.name)));
        let topic = TOPICS.iter().copied().find(|topic| topic.name == name);
        topic.ok_or_else(|| options.refuse("lesson", known()))
    }

    /// The game whose boards it works on, if it needs a board.
    pub fn game(&self) -> Option<&'static str> {
        self.boards.as_ref().map(|boards| boards.game)
    }

    /// The lessons to offer in `game`, its own ones first.
    pub fn offered_in(game: &str, allows_assist: bool) -> Vec<&'static Self> {
        let mut offered = Vec::new();
        for wanted in [Some(game), None] {
            let suits = |topic: &&Self| topic.game() == wanted;
            offered.extend(TOPICS.iter().copied().filter(suits));
        }
        offered.retain(|topic| allows_assist || !topic.gives_away);
        offered
    }

    /// Where the store has a variant's tick and its edited listing.
    pub(super) fn key_of(&self, variant: usize) -> String {
        ["lesson", self.name, self.variants[variant].name].join(".")
    }

    /// How many of its variants have ever been finished.
    pub fn done(&self, store: &mut Store) -> usize {
        (0..self.variants.len()).filter(|&variant| store.is_done(&self.key_of(variant))).count()
    }

    pub(super) fn mark_done(&self, variant: usize, store: &mut Store) {
        store.mark_done(&self.key_of(variant));
        if self.done(store) == self.variants.len() {
            store.mark_done(&["lesson.", self.name].concat());
        }
    }

    /// The index of the variant that the option `variant` names.
    pub(super) fn variant_in(&self, options: &Options) -> Result<Option<usize>, Problem> {
        let Some(name) = options.get("variant").map(tidy) else { return Ok(None) };
        let known = || say::one_of(Text::list(self.variants.iter().map(|variant| variant.name)));
        let index = self.variants.iter().position(|variant| variant.name == name);
        index.map(Some).ok_or_else(|| options.refuse("variant", known()))
    }
}
