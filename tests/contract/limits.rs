//! The largest real inputs fit. Past a limit, the refusal is clear and costs little.
//!
//! Nothing here is timed. Work is counted in allocations, and memory in bytes at the peak.

use crate::support::*;
use glass_arcade::internals::board::Direction;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::documents::{MAX_BYTES, MAX_ROWS};
use glass_arcade::internals::classroom::{Checker, Settings};
use glass_arcade::internals::game::diagram;
use glass_arcade::internals::game::options::{MAX_OPTIONS, MAX_QUERY_BYTES};
use glass_arcade::internals::game::{Move, Options, Status};
use glass_arcade::internals::games::mines::files;
use glass_arcade::internals::play::store::{MAX_IMPORT_BYTES, Save, Store};
use glass_arcade::internals::play::{Command, MAX_MOVES, MAX_RECORD_BYTES, Recipe, Session};
use glass_arcade::internals::task::{Task, finish};
use glass_arcade::internals::text::Problem;

const MEGABYTE: u64 = 1 << 20;

/// Does `work` within a cap on the memory that it holds at once.
#[track_caller]
fn within<T>(megabytes: u64, work: impl FnOnce() -> T) -> T {
    let mut result = None;
    let peak = allocation_counter::measure(|| result = Some(work())).bytes_max;
    assert!(peak <= megabytes * MEGABYTE, "the peak was {} MB", peak / MEGABYTE);
    result.unwrap()
}

#[track_caller]
fn assert_refused<T>(code: &str, megabytes: u64, work: impl FnOnce() -> Result<T, Problem>) {
    let mut problem = None;
    let cost =
        allocation_counter::measure(|| problem = Some(within(megabytes, || refusal(work()))));
    let problem = problem.unwrap();
    assert!(problem.code == code && english(&problem).len() < 300, "{problem:?}");
    assert!(cost.count_total < 10_000, "{} allocations", cost.count_total);
}

#[test]
fn a_full_game_of_snake_fits_a_record_even_by_the_longest_way() {
    let mut session = start("game=snake&rows=30&cols=30");
    // A tour of every cell: to and fro along the rows, and back up the first column.
    while session.status() == Status::Playing {
        let head = session.game().facts().head.unwrap();
        let way = match (head.row, head.col) {
            (1.., 0) => Direction::Up,
            (29, _) => Direction::Left,
            (row, 29) if row % 2 == 0 => Direction::Down,
            (row, _) if row % 2 == 0 => Direction::Right,
            (_, 1) => Direction::Down,
            _ => Direction::Left,
        };
        session.run(Command::Play(way.pack())).unwrap();
    }
    assert!(session.status() == Status::Won && session.moves() > 150_000);
    let replayed = within(4, || load(&session.record().to_line()).unwrap());
    assert_eq!(everything(&replayed), everything(&session));
}

#[test]
fn the_largest_maze_fits_a_link_a_record_and_an_export() {
    let dealt = within(32, || start("game=maze&rows=999&cols=999"));
    let board = dealt.game().layout().unwrap().join("/");
    let link = Options::from_query("game=maze").with("board", board).to_link();
    let mut session = within(32, || deal(Recipe::read(&Options::from_link(&link)).unwrap()));
    play(&mut session, "right");
    let (mut store, mut other) = (Store::default(), Store::default());
    store.save(session.recipe(), &Save::of(&session));
    other.import(store.export().as_bytes()).unwrap();
    let opened = within(32, || finish(other.saved(session.recipe()).unwrap().open()).unwrap());
    assert!(opened.game().layout() == dealt.game().layout() && opened.moves() == 1);
}

#[test]
fn a_million_options_are_refused() {
    let names: Vec<String> = (0..1_000_000).map(|number| format!("n{number}")).collect();
    let long = "7".repeat(MAX_QUERY_BYTES);
    for rest in [names.join("&"), "seed&".repeat(1_000_000), long] {
        let link = format!("?game=snake#{rest}&rows=9");
        assert_refused("too-many-options", 1, || Recipe::read(&Options::from_link(&link)));
    }
    let pairs: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    assert_eq!(glass_arcade::Game::new("snake", &pairs).unwrap_err().code(), "too-many-options");
    let most = names[1..MAX_OPTIONS].join("&") + "&game=snake";
    assert!(Recipe::read(&Options::from_query(&most)).is_ok());
}

#[test]
fn huge_values_and_moves_are_refused() {
    let (commas, rows) = ("1,".repeat(500_000), "./".repeat(500_000));
    for (name, value) in [("at", &commas), ("rows", &commas), ("seed", &commas), ("board", &rows)] {
        let options = Options::from_query("game=mines").with(name, value);
        assert_refused("bad-option", 4, || Recipe::read(&options));
    }
    let mut session = start("game=mines");
    assert_refused("bad-move", 1, || session.run_typed(&commas));
}

fn maze_record(moves: &str) -> String {
    sealed(&format!("ga1.maze.1.level-1.seed-1.m{moves}.t0.a0"))
}

#[test]
fn a_short_record_of_billions_of_moves_is_refused_before_any_is_made() {
    let over = format!("S{MAX_MOVES}S");
    for moves in ["S4294967297", &"S9999999".repeat(1000), &format!("S{}", "9".repeat(99)), &over] {
        assert_refused("too-many-moves", 1, || load(&maze_record(moves)));
        let save = Save { record: maze_record(""), undone: moves.to_owned(), ..Save::default() };
        assert_refused("too-many-moves", 1, || finish(save.open()));
    }
    let save =
        Save { record: maze_record("S"), undone: format!("S{MAX_MOVES}"), ..Save::default() };
    assert_refused("too-many-moves", 1, || finish(save.open()));
}

#[test]
fn the_longest_game_replays_in_slices_and_takes_no_further_move() {
    let record = maze_record(&format!("S{MAX_MOVES}"));
    let mut task = Task::new(async move { Session::load(&record).await });
    let (slices, session) =
        within(48, || (1..).find_map(|at| Some((at, task.advance()?))).unwrap());
    assert!(slices > 1000);
    assert_eq!(refusal(session.unwrap().run_typed("swap")).code, "too-many-moves");
}

#[test]
fn an_overlong_record_is_refused() {
    let long = "ga1.".repeat(MAX_RECORD_BYTES / 4 + 1);
    assert_refused("record-too-long", 1, || load(&long));
    let fields = sealed(&format!("ga1.maze.1{}.m.t0.a0", ".a-1".repeat(250_000)));
    assert_refused("bad-record", 4, || load(&fields));
}

#[test]
fn board_files_of_any_shape_cost_little() {
    let oversized = vec![b'.'; files::MAX_BYTES + 1];
    assert_refused("file-too-large", 1, || files::read(&oversized));
    for piece in [".\n", "./", ". ", "*", "z\n", "1 "] {
        let file = piece.repeat(files::MAX_BYTES / 2);
        within(32, || refusal(files::read(file.as_bytes())));
        within(32, || refusal(diagram::read(file.as_bytes(), "#.OSE", 1..=999)));
    }
}

#[test]
fn overlong_class_lists_and_data_files_are_refused() {
    let check = |list: String| {
        move || Checker::new([File::new("", list)].into(), Settings::default()).finish()
    };
    assert_refused("file-too-large", 1, check(" ".repeat(MAX_BYTES + 1)));
    assert_refused("list-too-long", 8, check("a\n".repeat(MAX_ROWS + 1)));
    let import = |file: String| move || Store::default().import(file.as_bytes());
    assert_refused("bad-data-file", 1, import(" ".repeat(MAX_IMPORT_BYTES + 1)));
    assert_refused("bad-data-file", 1, import("Glass Arcade data 4000000000\n".to_owned()));
}
