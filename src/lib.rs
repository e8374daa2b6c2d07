//! Minesweeper, Snake, Tic-tac-toe and Maze treasure, with their solvers and lessons.
//!
//! ```
//! use glass_arcade::{Game, Status};
//!
//! let mut game = Game::new("tictactoe", &[("opponent", "human")])?;
//! for typed in ["1 1", "2 1", "1 2", "2 2", "1 3"] {
//!     game.play(typed)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!(game.board(), ["XXX", "OO.", "..."]);
//!
//! // A record is the whole game as one line of text.
//! assert_eq!(Game::from_record(&game.record())?.board(), game.board());
//! # Ok::<(), glass_arcade::Error>(())
//! ```
//!
//! To read the source, start with `games/tictactoe/rules.rs`. `docs/architecture.md` is the guide.

// A build with one game has no use for some of what the games share.
#![cfg_attr(not(feature = "arcade"), allow(dead_code, unused))]

// Each module imports only from those above it. `tests/structure/` checks that.

// Foundations.
mod board;

mod text;

mod decode;
mod hash_table;
mod json;
mod scene;
mod sound;
mod task;

// What a game provides, the games, and their list.
mod game;

mod games;

mod catalog;

// History, records, the store and the controller.
mod play;

// The C machine, which knows nothing of games or browsers.
#[cfg(feature = "learn")]
mod c;

// Lessons, and checking a class's hand-ins.
#[cfg(feature = "classroom")]
mod classroom;
#[cfg(feature = "learn")]
mod learn;

// Every screen, with no browser in it.
mod ui;

// The front ends.
mod api;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod cli;
#[cfg(target_arch = "wasm32")]
mod web;

pub use api::{Error, Game};
pub use game::Status;
pub use text::Language;

/// What the command, the bundler, tests, benchmarks and fuzz targets need. Nothing here is
/// promised to last.
#[doc(hidden)]
pub mod internals {
    macro_rules! open_up {
        ($($(#[$condition:meta])* $module:ident)*) => {$(
            $(#[$condition])*
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    open_up! {
        board text json scene sound task game games catalog play ui
        #[cfg(feature = "learn")] c
        #[cfg(feature = "classroom")] classroom
        #[cfg(feature = "learn")] learn
        #[cfg(all(feature = "cli", not(target_arch = "wasm32")))] cli
    }
    pub use crate::decode::decode;
}
