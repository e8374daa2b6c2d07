//! Maze treasure.

pub mod carve;
pub mod puzzles;
pub mod rules;
pub mod solver;

mod coach;
mod game;
mod keys;
mod picture;
pub mod setup;
mod view;

pub use setup::MazeTreasure;
