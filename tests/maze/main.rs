//! Maze treasure: its carvers, rules, solvers and puzzles.

mod brute_force;
mod carving;
mod coach;
mod greedy;
mod puzzles;
mod rules;
mod solver;
mod support;
