//! The games, a folder each, and the traits through which everything else sees them.

mod coach;
mod moves;

pub mod maze;
pub mod mines;
pub mod snake;
pub mod tictactoe;

pub use coach::{Advice, Coach, Mark};
pub use moves::{Move, Status};
