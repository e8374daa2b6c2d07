//! What all games share: history and undo, records, the store, addresses, and the controller.

mod command;
mod pace;
mod recipe;
mod record;
mod session;
mod state;
mod ticker;
mod timeline;

pub mod controller;
pub mod daily;
pub mod finder;
pub mod moves_text;
pub mod route;
pub mod store;
pub mod words;

pub use command::Command;
pub use pace::Pace;
pub use recipe::{ASSIST, GAME, Recipe, SEED, fresh_seed, other_script};
pub use record::{MAX_MILLIS, MAX_RECORD_BYTES, Record, checksum};
pub use session::Session;
pub use ticker::{Ticker, Turns};
pub use timeline::{MAX_MOVES, Timeline};
