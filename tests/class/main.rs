//! The checker of a class's hand-ins.

#![cfg(not(target_arch = "wasm32"))]

mod chats;
mod documents;
mod forms;
mod likeness;
mod lists;
mod mutation;
mod reports;
mod rosters;
mod scorm;
mod verdicts;

use glass_arcade::Game;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::{Checker, GameTask, Row, Settings};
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

fn checker(list: &str) -> Checker {
    Checker::new([File::new("", list)].into(), Settings::default())
}

fn check(list: &str) -> Vec<Row> {
    checker(list).finish().unwrap()
}

fn check_with(files: &[File], settings: Settings) -> Vec<Row> {
    Checker::new(files.into(), settings).finish().unwrap()
}

fn check_against(task: &str, list: &str) -> Vec<Row> {
    let task = Some(GameTask::from_link(task).unwrap());
    check_with(&[File::new("", list)], Settings { task, ..Settings::default() })
}

/// Fills in records of 5, 1 and 2 moves for `{a}`, `{b}` and `{c}`, and the halves of the first for
/// `{a1}` and `{a2}`.
fn fill(form: &str) -> String {
    let (a, b, c) = (noughts(WIN), noughts(&["2 2"]), noughts(&["2 2", "1 1"]));
    let (head, tail) = a.split_at(30);
    let fillings = [("{a}", &*a), ("{b}", &b), ("{c}", &c), ("{a1}", head), ("{a2}", tail)];
    fillings.iter().fold(form.to_owned(), |form, (slot, text)| form.replace(slot, text))
}

/// Each row as `name#id:moves`, with `?` for a doubt, and the code if there was no replay.
fn outline_of(rows: &[Row]) -> String {
    let outline = |row: &Row| {
        let id = if row.id.is_empty() { String::new() } else { format!("#{}", row.id) };
        let outcome = row.played.as_ref().map_or(code(row).to_owned(), |it| it.moves.to_string());
        format!("{}{id}{}:{outcome}", row.name, if row.is_doubtful { "?" } else { "" })
    };
    rows.iter().map(outline).collect::<Vec<_>>().join(" ")
}

/// Checks each list against its outline, and reports all that differ.
fn assert_outlines(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(list, expected)| {
        let found = outline_of(&check(&fill(list)));
        (found != *expected).then(|| format!("{list}\n  gave {found}\n  not  {expected}\n\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn sample(name: &str) -> File {
    let path = format!("{}/tests/data/hand-ins/{name}", env!("CARGO_MANIFEST_DIR"));
    File::new(name, std::fs::read(path).unwrap())
}

fn code(row: &Row) -> &str {
    row.problem.as_ref().map_or("valid", |problem| problem.code)
}
