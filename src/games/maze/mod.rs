//! Maze treasure.

pub mod carve;
pub mod rules;

mod coach;
mod game;
mod keys;
mod picture;
pub mod setup;
mod view;

pub use setup::MazeTreasure;
