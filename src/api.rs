//! The library's public face: small on purpose, since all of it has to keep working.

use crate::game::{Options, Status};
use crate::play::{Recipe, Session};
use crate::task::finish;
use crate::text::{Language, Problem};
use std::fmt;

/// One game of any kind, played by typed moves.
pub struct Game(Session);

impl Game {
    /// Deals `mines`, `snake`, `tictactoe` or `maze`, with options as names and values.
    ///
    /// ```
    /// let error = glass_arcade::Game::new("maze", &[("rows", "10")]).unwrap_err();
    /// assert_eq!(error.code(), "bad-option");
    /// ```
    pub fn new(game: &str, options: &[(&str, &str)]) -> Result<Self, Error> {
        let mut all = Options::default();
        options.iter().for_each(|(name, value)| all.set(name, value));
        let recipe = Recipe::read_strictly(&all.with("game", game)).map_err(Error)?;
        finish(Session::start(recipe)).map(Self).map_err(Error)
    }

    /// Replays a record, or a link that holds one.
    pub fn from_record(record: &str) -> Result<Self, Error> {
        finish(Session::load(record)).map(Self).map_err(Error)
    }

    /// Makes a move such as `3 4` or `up`, or carries out `undo`, `redo`, `restart` or `hint`.
    /// A refused move changes nothing.
    pub fn play(&mut self, typed: &str) -> Result<(), Error> {
        self.0.run_typed(typed).map_err(Error)
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// What the player can see, one string a row.
    pub fn board(&self) -> Vec<String> {
        self.0.game().board()
    }

    /// The whole state as one line of JSON, with any hint in `language`.
    pub fn state_json(&self, language: Language) -> String {
        self.0.state(language).to_string()
    }

    /// The game so far as one line of URL-safe text.
    pub fn record(&self) -> String {
        self.0.record().to_line()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Game").field(&self.record()).finish()
    }
}

/// Why an option, a move or a record was refused. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Problem);

impl Error {
    /// A name that programs can rely on, such as `cell-taken`.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The reason, for people.
    pub fn message(&self, language: Language) -> &str {
        self.0.text.get(language)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.message(Language::English))
    }
}

impl std::error::Error for Error {}
