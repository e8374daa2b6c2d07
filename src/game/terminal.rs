//! A game's part of the `arcade` command.

use super::Options;
use crate::json::Json;
use crate::text::{Problem, Text};

pub struct Terminal {
    /// Symbols, and the style that they are printed in, such as `red.bold`.
    pub styles: &'static [(&'static str, &'static str)],
    pub analyzer: Option<Analyzer>,
}

impl Terminal {
    /// Enough to play.
    pub const PLAIN: Self = Self { styles: &[], analyzer: None };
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
