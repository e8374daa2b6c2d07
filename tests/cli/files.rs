//! The files of `--output` and `--records`.

use crate::{Outcome, arcade, command, finish, scratch};
use std::fs;
use std::path::{Path, PathBuf};

const BEFORE: &str = "what was there before";
const LIST: &str =
    "张三,ga1.snake.1.rows-4.cols-10.speed-9.walls-solid.seed-1.mLU3.t0.a0.c0f55b54c";

fn old_file(name: &str) -> PathBuf {
    let path = scratch(name);
    fs::write(&path, BEFORE).unwrap();
    path
}

/// `words` end with the flag that takes the file.
fn writing(words: &str, file: &Path, input: &str) -> Outcome {
    finish(command(words).arg(file), input)
}

#[test]
fn a_table_goes_into_its_file_with_one_byte_order_mark_and_json_with_none() {
    for (words, mark, chinese) in [
        ("check -", "\u{feff}", "张三"),
        ("check - --json", "", "张三"),
        ("run tictactoe --games 2 --lang zh", "\u{feff}", "内置"),
    ] {
        let file = old_file("table.csv");
        let outcome = writing(&format!("{words} --output"), &file, LIST);
        assert_eq!((outcome.code, outcome.out.as_str()), (0, ""), "{}", outcome.errors);
        let printed = arcade(words, LIST).out;
        assert!(printed.contains(chinese), "{printed}");
        let expected = [mark, printed.trim_start_matches('\u{feff}')].concat();
        assert_eq!(fs::read_to_string(file).unwrap(), expected);
    }
}

#[test]
fn a_call_that_fails_neither_empties_a_file_nor_makes_one() {
    for words in [
        "check no-such-list.csv --output",
        "run tictactoe --bot ./no-such-bot --output",
        "run tictactoe --bot ./no-such-bot --records",
    ] {
        let file = old_file("keep.txt");
        assert_ne!(writing(words, &file, "").code, 0);
        assert_eq!(fs::read_to_string(&file).unwrap(), BEFORE, "{words}");
        fs::remove_file(&file).unwrap();
        assert_ne!(writing(words, &file, "").code, 0);
        assert!(!file.exists(), "{words}");
    }
}

#[test]
fn records_replace_what_was_there_once_a_game_has_run() {
    let file = old_file("replaced.txt");
    assert_eq!(writing("run tictactoe --games 2 --records", &file, "").code, 0);
    let text = fs::read_to_string(file).unwrap();
    assert_eq!(text.lines().map(|line| &line[..4]).collect::<Vec<_>>(), ["ga1."; 2]);
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    for file in [scratch("no-such-folder").join("marks.csv"), env!("CARGO_TARGET_TMPDIR").into()] {
        let outcome = writing("run snake --games 1000000 --json --output", &file, "");
        assert_eq!(outcome.refusal(), "1 cannot-write");
    }
}
