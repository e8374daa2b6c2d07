//! Minesweeper.

pub mod bbbv;
pub mod files;
pub mod layout;
pub mod rules;
