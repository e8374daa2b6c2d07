//! Minesweeper.

pub mod bbbv;
pub mod files;
pub mod hints;
pub mod layout;
pub mod no_guess;
pub mod odds;
pub mod player;
pub mod rules;

mod coach;
pub mod deal;
mod game;
mod picture;
pub mod setup;
mod view;

pub use game::Mines;
pub use setup::Minesweeper;
