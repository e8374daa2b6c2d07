//! Tic-tac-toe: its rules, its opponents and its search.

mod coach;
mod counts;
mod opponents;
mod rules;
mod search;
mod support;
