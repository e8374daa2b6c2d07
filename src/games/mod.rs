//! The games, a folder each. In each folder, start with `rules.rs`.

#[cfg(feature = "maze")]
pub mod maze;
#[cfg(feature = "mines")]
pub mod mines;
#[cfg(feature = "snake")]
pub mod snake;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;
