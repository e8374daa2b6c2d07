//! The checker of a class's hand-ins.

#![cfg(not(target_arch = "wasm32"))]

mod lists;
mod reports;
mod verdicts;

use glass_arcade::Game;
use glass_arcade::internals::classroom::{Assignment, Checker, Row};
use glass_arcade::internals::game::Options;

const WIN: &[&str] = &["1 1", "2 1", "1 2", "2 2", "1 3"];

fn record(game: &str, query: &str, moves: &[&str]) -> String {
    let options = Options::from_query(query);
    let mut game = Game::new(game, &options.iter().collect::<Vec<_>>()).unwrap();
    moves.iter().for_each(|typed| game.play(typed).unwrap());
    game.record()
}

/// A game of Tic-tac-toe between two people.
fn noughts(moves: &[&str]) -> String {
    record("tictactoe", "opponent=human&seed=7", moves)
}

fn check(list: &str) -> Vec<Row> {
    Checker::new(list.to_owned(), None).finish().unwrap()
}

fn check_against(task: &str, list: &str) -> Vec<Row> {
    Checker::new(list.to_owned(), Some(Assignment::from_link(task).unwrap())).finish().unwrap()
}

fn code(row: &Row) -> &str {
    row.problem.as_ref().map_or("valid", |problem| problem.code)
}
