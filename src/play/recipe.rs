//! All that it takes to deal a game: which game, its set-up and a seed.

use super::daily::{self, DAILY};
use super::words;
use crate::catalog;
use crate::game::option_words as say;
use crate::game::options::tidy;
use crate::game::{Choice, Kind, Options, Setup, Written};
use crate::text::{Problem, Text, excerpt};
use std::rc::Rc;

pub const GAME: Written = Written("game");
pub const SEED: Written = Written("seed");
pub const ASSIST: Choice<bool> = Choice::switch("assist", Text::default, true);
const MAX_SEED_LENGTH: usize = 64;

#[derive(Clone)]
pub struct Recipe {
    pub kind: &'static Kind,
    pub setup: Rc<Setup>,
    pub seed: String,
}

impl Recipe {
    /// Reads `game`, `seed` or `daily`, and that game's options. Other names are ignored, since links pick up
    /// tracking parameters.
    pub fn read(options: &Options) -> Result<Self, Problem> {
        let kind = Self::kind_in(options)?;
        let daily = options.has(DAILY.0).then(|| daily::expand(kind, options)).transpose()?;
        let options = daily.as_ref().unwrap_or(options);
        let seed = match options.get("seed") {
            None | Some("") => fresh_seed(),
            Some(seed) if seed.chars().nth(MAX_SEED_LENGTH).is_none() => seed.to_owned(),
            Some(_) => return Err(options.refuse("seed", say::short_text(MAX_SEED_LENGTH))),
        };
        Ok(Self { kind, setup: Rc::new(kind.set_up(options)?), seed })
    }

    /// As [`Recipe::read`], but a name that the game does not know is an error.
    pub fn read_strictly(options: &Options) -> Result<Self, Problem> {
        let kind = Self::kind_in(options)?;
        let strangers = options.without(&["game", "seed", DAILY.0]).without(&kind.option_names());
        if let Some((name, _)) = strangers.iter().next() {
            let known = Text::list(kind.option_names().iter().chain(&["seed"]));
            return Err(Problem::new(
                "unknown-option",
                say::unknown(excerpt(name), kind.name, known),
            ));
        }
        Self::read(options)
    }

    /// The option that settles the seed, if there is one.
    pub fn seed_option(options: &Options) -> Option<&'static str> {
        ["seed", DAILY.0]
            .into_iter()
            .find(|name| options.get(name).is_some_and(|it| !it.is_empty()))
    }

    /// The game that the option `game` names.
    pub fn kind_in(options: &Options) -> Result<&'static Kind, Problem> {
        options.check_whole()?;
        let known = || say::one_of(Text::list(catalog::NAMES));
        let Some(name) = options.get("game").map(tidy) else {
            return Err(Problem::new("bad-option", say::no_game(known())));
        };
        match catalog::find(&name) {
            Some(kind) => Ok(kind),
            None if catalog::NAMES.contains(&name.as_str()) => {
                Err(other_script(&["glass-arcade-", &name, ".js"].concat()))
            }
            None => Err(options.refuse("game", known())),
        }
    }

    /// The game and its whole set-up, without the seed.
    pub fn setup_options(&self) -> Options {
        Options::default().with("game", self.kind.name).and(&self.setup.options)
    }

    /// The options that deal this very game again.
    pub fn options(&self) -> Options {
        self.setup_options().with("seed", &self.seed)
    }

    pub fn is_same_setup(&self, other: &Self) -> bool {
        self.setup_options() == other.setup_options()
    }

    pub fn is_same_board(&self, other: &Self) -> bool {
        self.is_same_setup(other) && self.seed == other.seed
    }

    #[must_use]
    pub fn with_seed(&self, seed: &str) -> Self {
        Self { seed: seed.to_owned(), ..self.clone() }
    }

    /// A fresh board, of a set-up that differs from this by `changes`.
    pub fn next(&self, changes: &Options) -> Result<Self, Problem> {
        Self::read(&self.setup_options().and(changes))
    }
}

/// The refusal of something that this build leaves out.
pub fn other_script(script: &str) -> Problem {
    Problem::new("other-script", words::other_script(script))
}

/// Short enough to read aloud to a class, and with no characters that look alike.
pub fn fresh_seed() -> String {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let mut bytes = [0; 6];
    // Where the system has no randomness to give, a fixed board is better than no game.
    getrandom::fill(&mut bytes).unwrap_or_default();
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}
