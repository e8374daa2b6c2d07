//! The moves that games are made of.

use crate::board::{Cell, Direction};
use std::fmt;

/// Only moves change a game. All games share this type, so that typing, undo and records are
/// written once; each game refuses the kinds that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Reveals a cell, or puts a mark in it.
    Pick(Cell),
    Flag(Cell),
    Go(Direction),
    Swap,
}

/// Writes the move as a person would type it.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pick(cell) => write!(out, "{} {}", cell.row + 1, cell.col + 1),
            Self::Flag(cell) => write!(out, "flag {}", Self::Pick(*cell)),
            Self::Go(way) => out.write_str(way.name()),
            Self::Swap => out.write_str("swap"),
        }
    }
}

/// How a game stands. Against the computer, it is told from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Status {
    /// `playing`, `won`, `lost` or `drawn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
        }
    }
}
