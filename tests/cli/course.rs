//! `arcade course`.

use crate::{arcade, scratch};
use serde_json::{Value, json};
use std::fs;

/// A new folder with a stage's `--starter` or `--solution` in it.
fn written(stage: &str, kind: &str, name: &str) -> String {
    let folder = scratch(name).display().to_string();
    fs::remove_dir_all(&folder).ok();
    assert_eq!(arcade(&format!("course tictactoe {stage} --{kind} {folder}"), "").code, 0);
    folder
}

#[test]
fn stages_are_listed_and_explained() {
    let topics = ["output", "loops", "functions"];
    let first =
        json!({"course": "tictactoe", "stage": "menu", "title": "The menu", "topics": topics});
    assert_eq!(arcade("course --json", "").lines()[0], first);
    assert_eq!(arcade("course tictactoe --json", "").lines().len(), 9);
    assert!(arcade("course tictactoe 2 --lang zh", "").out.contains("二维数组"));
    assert_eq!(arcade("course chess --json", "").refusal(), "2 bad-option");
    assert_eq!(arcade("course tictactoe 0 --json", "").refusal(), "2 bad-option");
}

#[test]
fn a_starter_fails_with_1_and_is_never_written_over() {
    let folder = written("lines", "starter", "starter");
    let outcome = arcade(&format!("course tictactoe lines {folder}/main.c --json"), "");
    let report: Value = serde_json::from_str(&outcome.out).unwrap();
    assert_eq!((outcome.code, &report["passed"]), (1, &json!(false)));
    assert_eq!(report["checks"][0]["right"], json!(["'X'"]));
    let again = arcade(&format!("course tictactoe lines --solution {folder} --json"), "");
    assert_eq!(again.refusal(), "1 cannot-write");
    assert!(fs::read_to_string(format!("{folder}/main.c")).unwrap().contains("TODO"));
}

#[test]
fn a_solution_passes_with_its_header_listed_or_found() {
    let folder = written("split", "solution", "split");
    for header in [String::new(), format!("{folder}/game.h")] {
        let call =
            format!("course tictactoe split {header} {folder}/game.c {folder}/main.c --json");
        assert_eq!(arcade(&call, "").json()["passed"], true);
    }
}

#[test]
fn a_file_passes_under_any_name_and_as_windows_saves_it() {
    let folder = written("board", "solution", "saved");
    let text = fs::read_to_string(format!("{folder}/main.c")).unwrap();
    let text = text.replace("Quit", "退出").replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(&text).0.to_vec();
    for (name, bytes) in [("井字棋.c", gbk), ("Source.CPP", utf16)] {
        fs::write(format!("{folder}/{name}"), bytes).unwrap();
        let call = format!("course tictactoe board {folder}/{name} --json");
        assert_eq!(arcade(&call, "").json()["passed"], true, "{name}");
    }
}
