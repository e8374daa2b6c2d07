//! Tic-tac-toe.

pub mod opponent;
pub mod rules;
pub mod search;
pub mod setup;

mod coach;
mod diagram;
mod game;
mod view;

pub use setup::TicTacToe;
