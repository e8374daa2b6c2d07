//! Tic-tac-toe.

mod diagram;
pub mod rules;
pub mod search;
