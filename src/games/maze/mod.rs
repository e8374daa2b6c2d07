//! Maze treasure.

pub mod carve;
pub mod rules;
