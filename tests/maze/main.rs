//! Maze treasure: its carvers, rules, solvers and puzzles.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/asking.rs"]
mod asking;
mod brute_force;
mod carving;
mod coach;
mod greedy;
mod puzzles;
mod rules;
mod solver;
mod support;
