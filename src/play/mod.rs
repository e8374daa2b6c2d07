//! What all games share: the list of games, history and undo, the clock, and records.

mod command;
mod moves_text;
mod recipe;
mod record;
mod session;
mod state;
mod ticker;
mod timeline;

pub use command::Command;
pub use recipe::{Recipe, fresh_seed};
pub use record::{MAX_MILLIS, MAX_RECORD_BYTES, Record, checksum};
pub use session::Session;
pub use ticker::{Ticker, Turns};
pub use timeline::{MAX_MOVES, Timeline};

use crate::games::{Kind, maze, mines, snake, tictactoe};

/// Every game in the arcade.
pub static GAMES: &[&dyn Kind] =
    &[&mines::Minesweeper, &snake::SnakeKind, &tictactoe::TicTacToe, &maze::MazeTreasure];
