//! Snake.

pub mod pilot;
pub mod rules;

mod coach;
mod game;
mod setup;
mod view;

pub use setup::SnakeKind;
