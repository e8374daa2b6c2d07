//! Minesweeper's probabilities, hints and built-in player.

mod coach;
mod hints;
mod odds;
mod player;
mod positions;
