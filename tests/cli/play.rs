//! `play`, `replay`, `deal` and the menu.

use crate::{arcade, command, finish, rows};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::thread::sleep;
use std::time::Duration;

#[test]
fn every_line_of_input_gets_one_line() {
    let input =
        [&b"\n\xff\xfe\xfd\n9 9\n"[..], &[b'1'; 5000], "\n（２，２）\r\n2 2\n1 1".as_bytes()];
    let lines = arcade("play tictactoe opponent=human --json", input.concat()).lines();
    let told = |line: &Value| line["code"].as_str().map_or(line["moves"].to_string(), Into::into);
    let expected = "0 bad-move bad-move off-the-board line-too-long 1 cell-taken 2";
    assert_eq!(lines.iter().map(told).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn a_program_is_answered_at_once_and_only_moves_advance_the_clock() {
    let mut child = command("play snake seed=1 --json").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
    let mut ask = |typed: &str| -> Value {
        sleep(Duration::from_millis(5));
        writeln!(child.stdin.as_ref().unwrap(), "{typed}").unwrap();
        serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(ask("up")["millis"], 0);
    let (state, record) = (ask("left"), ask("record"));
    assert!(state["millis"].as_u64().unwrap() >= 5);
    assert_eq!(ask("right")["code"], "into-the-neck");
    assert_eq!(ask("record"), record);
    assert_eq!(arcade("replay - --json", record["record"].as_str().unwrap()).json(), state);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_replay_of_every_game_equals_its_last_state() {
    for kind in glass_arcade::internals::catalog::GAMES {
        let moves = "2 2\nflag 9 9\n1 1\nw\nd\nd\nundo\nswap\ns\n3 3\nrecord\n";
        let lines = arcade(&format!("play {} seed=5 --json", kind.name), moves).lines();
        let record = lines.last().unwrap()["record"].as_str().unwrap();
        let state = lines.iter().rfind(|line| line["board"].is_array()).unwrap();
        assert_eq!(&arcade(&format!("replay {record} --json"), "").json(), state);
    }
}

#[test]
fn assist_off_refuses_help() {
    let lines = arcade("play tictactoe assist=off --json", "2 2\nundo\nhint\nrestart\n").lines();
    assert_eq!(lines.iter().filter(|line| line["code"] == "assist-off").count(), 3);
}

#[test]
fn the_menu_leads_to_a_plain_numbered_board() {
    let outcome = arcade("", "9\n3 opponent=human\n1 1\n1 1\n2 1\n1 2\n2 2\n1 3\nquit\n");
    assert_eq!(outcome.code, 0);
    assert!(outcome.out.contains("  1 2 3\n1 X X X\n2 O O .\n3 . . .\n"), "{}", outcome.out);
    assert!(outcome.out.contains("X wins!") && outcome.out.contains("Record: ga1.tictactoe"));
    assert!(!outcome.out.contains(['\x1b', '>']));
    assert!(outcome.errors.contains("not on the menu") && outcome.errors.contains("already an X"));
}

#[test]
fn chinese_comes_from_a_flag_an_option_or_the_locale() {
    let speaks_chinese = |words: &str, locale: &str| {
        finish(command(words).env("LC_ALL", locale), "").out.contains("扫雷")
    };
    assert!(speaks_chinese("play mines --lang zh", "C"));
    assert!(speaks_chinese("play mines lang=zh-CN", "C"));
    assert!(speaks_chinese("", "zh_CN.UTF-8"));
    assert!(!speaks_chinese("play mines lang=en", "zh_CN.UTF-8"));
    assert_eq!(arcade("play mines lang=zh --json", "?\n").lines()[1]["code"], "bad-move");
}

#[test]
fn bad_calls_exit_with_2_and_bad_records_with_1() {
    for (words, refusal) in [
        ("play chess", "2 bad-option"),
        ("play mines rows=0", "2 bad-option"),
        ("play mines expert", "2 bad-option"),
        ("play mines colour=red", "2 unknown-option"),
        ("play mines level=2 preset=expert", "2 conflicting-options"),
        ("deal mines", "2 missing-option"),
        ("deal maze seed=4 --count 2", "2 conflicting-options"),
        ("deal maze daily=today --count 2", "2 conflicting-options"),
        ("run maze daily=today", "2 conflicting-options"),
        ("deal maze --count 0", "2 bad-call"),
        ("juggle", "2 bad-call"),
        ("replay ga1.mines.1.lev", "1 record-cut-off"),
        ("replay -", "1 bad-record"),
    ] {
        assert_eq!(arcade(&format!("{words} --json"), "").refusal(), refusal, "{words}");
    }
    assert_eq!(arcade("replay - --json", vec![b'g'; 25_000_000]).refusal(), "1 file-too-large");
}

#[test]
fn a_dealt_board_is_the_one_that_is_played() {
    let boards = arcade("deal mines preset=beginner at=5,5 --count 3 --json", "").lines();
    assert_eq!(boards.iter().map(|line| &line["seed"]).collect::<Vec<_>>(), ["1", "2", "3"]);
    let cells = rows(&boards[2]["board"]).concat();
    let safe = cells.match_indices('.').map(|(at, _)| format!("{} {}\n", at / 9 + 1, at % 9 + 1));
    let played =
        arcade("play mines preset=beginner at=5,5 seed=3 --json", safe.collect::<String>());
    assert!(played.lines().iter().any(|state| state["status"] == json!("won")));
    let daily = arcade("deal maze daily=2027-03-01 --json", "").lines();
    assert_eq!(daily[0]["seed"], "daily-2027-03-01");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("deal maze --count 1000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
