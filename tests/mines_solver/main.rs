//! Minesweeper's probabilities, hints and built-in player.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/asking.rs"]
mod asking;
mod coach;
mod hints;
mod odds;
mod player;
mod positions;
