//! Minesweeper.

pub mod layout;
pub mod rules;
