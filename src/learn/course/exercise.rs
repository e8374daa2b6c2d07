//! Something to write in the workshop: a stage of a course, or a teacher's own task.

use super::{Picture, Stage};
use crate::learn::workshop::Program;
use crate::text::Text;

#[derive(Clone)]
pub struct Exercise {
    pub title: Text,
    pub statement: Vec<Block>,
    /// From a nudge to the answer.
    pub hints: Vec<Block>,
    pub starter: Program,
    pub tests: Tests,
}

/// In prose, what stands between backticks is code.
#[derive(Clone)]
pub enum Block {
    Prose(Text),
    Task(Text),
    Code(Text),
    Picture(Picture),
}

#[derive(Clone)]
pub enum Tests {
    Stage(Stage),
    /// Each is one check of the whole program.
    Pairs(Vec<Pair>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub input: String,
    pub output: String,
}

impl Tests {
    pub fn has_any(&self) -> bool {
        !matches!(self, Self::Pairs(pairs) if pairs.is_empty())
    }
}
