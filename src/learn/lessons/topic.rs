//! A lesson before it has a board: its name, its words and its listings.

use super::setting::Setting;
use super::{TOPICS, Trace};
use crate::board::Size;
use crate::game::Options;
use crate::game::option_words as say;
use crate::game::options::tidy;
use crate::text::{Problem, Text};

/// Runs the variant with this index from its start to its end, the same way every time.
pub type Program = Box<dyn Fn(usize, &mut Trace)>;

pub struct Topic {
    /// The value of the `lesson` option.
    pub name: &'static str,
    pub title: fn() -> Text,
    /// One line for its card.
    pub blurb: fn() -> Text,
    /// Whether it shows a player something that the game keeps from them.
    pub gives_away: bool,
    pub variants: &'static [Variant],
    /// The variant and the step of its example that picture it on the home page.
    pub cover: (usize, usize),
    /// The boards that it works on. Without any, it needs only a seed.
    pub(super) boards: Option<Boards>,
    /// Takes what it needs from a game, unless that game is of no use to it.
    pub(super) prepare: fn(&mut Setting) -> Option<Program>,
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
    pub bug: Option<&'static Bug>,
}

/// A mistake in a listing. Lines are named by a piece of their text.
pub struct Bug {
    /// What goes wrong, as a player would report it.
    pub symptom: fn() -> Text,
    /// Every line that holds this is a right answer.
    pub faulty: &'static str,
    /// A line that is tempting but innocent, and why.
    pub decoy: (&'static str, fn() -> Text),
    /// The nudge after any other wrong pick.
    pub nudge: fn() -> Text,
    pub explanation: fn() -> Text,
}

impl Variant {
    pub(super) const fn new(name: &'static str, title: fn() -> Text, source: &'static str) -> Self {
        Self { name, title, source, bug: None }
    }
}

impl Bug {
    /// The explanation if `line` is the faulty one, and otherwise a nudge.
    pub fn judge(&self, line: &str) -> Result<Text, Text> {
        match self.decoy {
            _ if line.contains(self.faulty) => Ok((self.explanation)()),
            (decoy, why) if line.contains(decoy) => Err(why()),
            _ => Err((self.nudge)()),
        }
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

    /// The index of the variant that the option `variant` names.
    pub(super) fn variant_in(&self, options: &Options) -> Result<Option<usize>, Problem> {
        let Some(name) = options.get("variant").map(tidy) else { return Ok(None) };
        let known = || say::one_of(Text::list(self.variants.iter().map(|variant| variant.name)));
        let index = self.variants.iter().position(|variant| variant.name == name);
        index.map(Some).ok_or_else(|| options.refuse("variant", known()))
    }
}
