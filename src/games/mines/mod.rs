//! Minesweeper.

pub mod bbbv;
pub mod layout;
pub mod rules;
