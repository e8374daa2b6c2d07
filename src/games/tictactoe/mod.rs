//! Tic-tac-toe.

pub mod rules;
