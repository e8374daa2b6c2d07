//! Tic-tac-toe: its rules, its opponents and its search.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/asking.rs"]
mod asking;
mod coach;
mod counts;
mod opponents;
mod rules;
mod search;
mod support;
