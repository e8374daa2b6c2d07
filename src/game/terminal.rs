//! A game's part of the `arcade` command.

use super::Options;
use crate::json::Json;
use crate::text::{Problem, Text};

pub struct Terminal {
    /// Symbols, and the style that they are printed in, such as `red.bold`.
    pub styles: &'static [(&'static str, &'static str)],
    /// The state's fields, or else the options, that a bot is told after the board. Bots count on
    /// these and on their order, so a list must never change.
    pub facts: &'static [&'static str],
    /// More moves than sensible play needs, on a board of so many cells.
    pub enough_moves: fn(usize) -> usize,
    pub analyzer: Option<Analyzer>,
}

impl Terminal {
    /// Enough to play, and to run bots.
    pub const PLAIN: Self =
        Self { styles: &[], facts: &[], enough_moves: |cells| 1000 * cells, analyzer: None };
}

/// Solves a board file.
pub struct Analyzer {
    pub options: &'static [&'static str],
    pub max_bytes: usize,
    pub analyze: fn(&[u8], &Options) -> Result<Findings, Problem>,
}

/// The same answer for programs and for people.
pub struct Findings {
    pub json: Vec<(&'static str, Json)>,
    pub lines: Vec<Text>,
}
