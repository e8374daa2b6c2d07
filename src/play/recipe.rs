//! All that it takes to deal a game: which game, its set-up and a seed.

use super::GAMES;
use crate::games::options::tidy;
use crate::games::{Kind, Options, Setup};
use crate::text::{Problem, Text, excerpt, options as say};
use std::rc::Rc;

const MAX_SEED_LENGTH: usize = 64;

#[derive(Clone)]
pub struct Recipe {
    pub kind: &'static dyn Kind,
    pub setup: Rc<dyn Setup>,
    pub seed: String,
}

impl Recipe {
    /// Reads `game`, `seed` and that game's options. Other names are ignored, since links pick up
    /// tracking parameters.
    pub fn read(options: &Options) -> Result<Self, Problem> {
        let kind = Self::kind_in(options)?;
        let seed = match options.get("seed") {
            None | Some("") => fresh_seed(),
            Some(seed) if seed.chars().nth(MAX_SEED_LENGTH).is_none() => seed.to_owned(),
            Some(_) => return Err(options.refuse("seed", say::short_text(MAX_SEED_LENGTH))),
        };
        Ok(Self { kind, setup: kind.setup(options)?, seed })
    }

    /// As [`Recipe::read`], but a name that the game does not know is an error.
    pub fn read_strictly(options: &Options) -> Result<Self, Problem> {
        let kind = Self::kind_in(options)?;
        let strangers = options.without(&["game", "seed"]).without(kind.option_names());
        if let Some((name, _)) = strangers.iter().next() {
            let known = Text::list(kind.option_names().iter().chain(&["seed"]));
            return Err(Problem::new(
                "unknown-option",
                say::unknown(excerpt(name), kind.name(), known),
            ));
        }
        Self::read(options)
    }

    /// The game that the option `game` names.
    pub fn kind_in(options: &Options) -> Result<&'static dyn Kind, Problem> {
        options.check_whole()?;
        let known = || say::one_of(Text::list(GAMES.iter().map(|kind| kind.name())));
        let Some(name) = options.get("game").map(tidy) else {
            return Err(Problem::new("bad-option", say::no_game(known())));
        };
        GAMES
            .iter()
            .copied()
            .find(|kind| kind.name() == name)
            .ok_or_else(|| options.refuse("game", known()))
    }

    /// The game and its whole set-up, without the seed.
    pub fn setup_options(&self) -> Options {
        Options::default().with("game", self.kind.name()).and(&self.setup.options())
    }

    /// The options that deal this very game again.
    pub fn options(&self) -> Options {
        self.setup_options().with("seed", &self.seed)
    }

    #[must_use]
    pub fn with_seed(&self, seed: &str) -> Self {
        Self { seed: seed.to_owned(), ..self.clone() }
    }
}

/// Short enough to read aloud to a class, and with no characters that look alike.
pub fn fresh_seed() -> String {
    const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
    let mut bytes = [0; 6];
    // Where the system has no randomness to give, a fixed board is better than no game.
    getrandom::fill(&mut bytes).unwrap_or_default();
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}
