//! The little that the command has to know about each game in particular, a file a game.

pub mod diagram;
mod maze;
mod mines;
mod snake;
mod tictactoe;

use super::output::Failure;
use crate::games::{Kind, Options};
use crate::text::{Problem, Text, cli as say};
use serde_json::Value;

static TOOLS: &[Tools] = &[mines::TOOLS, snake::TOOLS, tictactoe::TOOLS, maze::TOOLS];

pub struct Tools {
    game: &'static str,
    /// The state's fields, or else the options, that a bot is told after the board. Bots count on
    /// these and on their order, so a list must never change.
    pub facts: &'static [&'static str],
    /// More moves than sensible play needs, on a board of so many cells.
    pub enough_moves: fn(usize) -> usize,
    pub analyzer: Option<Analyzer>,
}

/// Solves a board file.
pub struct Analyzer {
    pub options: &'static [&'static str],
    pub max_bytes: usize,
    pub analyze: fn(&[u8], &Options) -> Result<Findings, Problem>,
}

/// The same answer for programs and for people.
pub struct Findings {
    pub json: Value,
    pub lines: Vec<Text>,
}

pub fn tools_for(kind: &dyn Kind) -> Result<&'static Tools, Failure> {
    TOOLS.iter().find(|tools| tools.game == kind.name()).ok_or_else(|| unsupported(kind))
}

/// The refusal of a game that has no board files.
pub fn unsupported(kind: &dyn Kind) -> Failure {
    let others = TOOLS.iter().filter(|tools| tools.analyzer.is_some()).map(|tools| tools.game);
    let text = say::no_analysis(kind.name(), Text::list(others));
    Failure::Call(Problem::new("no-analysis", text))
}
