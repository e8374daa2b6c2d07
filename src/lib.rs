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
//! To read the source, start with `games/tictactoe/rules.rs`. `docs/architecture.md` is the map.

mod api;
mod board;
mod bounds;
mod c;
mod class;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod decode;
mod games;
mod json;
mod lessons;
mod play;
mod scene;
mod sound;
mod store;
mod task;
mod text;
#[cfg(target_arch = "wasm32")]
mod web;

pub use api::{Error, Game};
pub use games::Status;
pub use text::Language;

/// What the CLI, tests, benchmarks and fuzz targets need. Nothing here is promised to last.
#[doc(hidden)]
pub mod internals {
    pub mod board {
        pub use crate::board::*;
    }
    pub mod c {
        pub use crate::c::*;
    }
    pub mod class {
        pub use crate::class::*;
    }
    #[cfg(not(target_arch = "wasm32"))]
    pub mod cli {
        pub use crate::cli::*;
    }
    pub use crate::decode::decode;
    pub mod games {
        pub use crate::games::*;
    }
    pub mod json {
        pub use crate::json::*;
    }
    pub mod lessons {
        pub use crate::lessons::*;
    }
    pub mod play {
        pub use crate::play::*;
    }
    pub mod scene {
        pub use crate::scene::*;
    }
    pub mod sound {
        pub use crate::sound::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
    pub mod task {
        pub use crate::task::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
