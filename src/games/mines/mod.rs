//! Minesweeper.

pub mod bbbv;
pub mod files;
pub mod layout;
pub mod no_guess;
pub mod rules;
