//! `analyze`.

use crate::{arcade, rows};
use serde_json::{Value, json};

fn references(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().step_by(4).map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn mine_chances_match_the_reference() {
    for wanted in references(include_str!("../data/mine-probabilities.jsonl")) {
        let call = format!("analyze mines - mines={} --json", wanted["mines"]);
        let found = arcade(&call, rows(&wanted["board"]).join("\n")).json();
        let cells = |json: &Value| -> Vec<Option<f64>> {
            serde_json::from_value::<Vec<Vec<_>>>(json["probability"].clone()).unwrap().concat()
        };
        assert_eq!((cells(&found).len(), &found["proved"]), (cells(&wanted).len(), &json!(true)));
        for (found, wanted) in cells(&found).into_iter().zip(cells(&wanted)) {
            assert!((found.unwrap_or(-1.0) - wanted.unwrap_or(-1.0)).abs() < 1e-9);
        }
    }
}

#[test]
fn a_known_mine_counts_and_a_flag_does_not() {
    let chances = |file| arcade("analyze mines - --json", file).json()["probability"].clone();
    assert_eq!(chances("2x2x1\n11\nFH"), json!([[null, null], [0.5, 0.5]]));
    assert_eq!(chances("2x2x1\n11\nMH"), json!([[null, null], [1.0, 0.0]]));
}

#[test]
fn a_layout_gives_its_3bv() {
    for wanted in references(include_str!("../data/mine-3bv.jsonl")) {
        let found = arcade("analyze mines - --json", rows(&wanted["board"]).join("\r\n")).json();
        assert_eq!((&found["bbbv"], &found["board"]), (&wanted["bbbv"], &wanted["board"]));
    }
}

#[test]
fn a_maze_route_is_the_best_and_can_be_played() {
    for wanted in references(include_str!("../data/maze-optima.jsonl")) {
        let board = rows(&wanted["board"]).join("/");
        let found = arcade("analyze maze - --json", &board).json();
        assert_eq!((&found["food"], &found["steps"]), (&wanted["food"], &wanted["steps"]));
        let moves = rows(&found["moves"]).join("\n");
        let end = arcade(&format!("play maze board={board} --json"), moves).lines().pop().unwrap();
        assert_eq!((&end["status"], &end["steps"]), (&json!("won"), &wanted["steps"]));
    }
}

#[test]
fn a_diagram_reads_however_it_was_saved() {
    let utf16 = "\u{feff}XO.\r\n...\r\n...\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let forms = [
        "XO./.../...",
        "\u{feff}\nxo. \r\n\r\n... \r\n...\r\n\r\n",
        "Puzzle of 3/4\nX,O,.\n.,.,.\n.,.,.\nWho wins?",
        "  1 2 3\n1 X O .\n2 . . .\n3 . . .",
        "X|O|-\n-+-+-\n-|-|-\n-----\n-|-|-",
        "XO-\r---\r---",
        "ＸＯ．\n…\n。。。",
        r#"{"seed":"1","board":["XO.","...","..."]}"#,
    ];
    for file in forms.map(|form| form.as_bytes().to_vec()).into_iter().chain([utf16.collect()]) {
        let found = arcade("analyze tictactoe - --json", &file).json();
        assert_eq!(found, json!({"value": "X", "proved": true}), "{file:?}");
    }
    let value = |call| arcade(call, "..../..../....").json()["value"].clone();
    assert_eq!(value("analyze tictactoe - --json"), "X");
    assert_eq!(value("analyze tictactoe - line=4 --json"), "draw");
}

#[test]
fn refusals_name_their_cause() {
    for (words, file, refusal, cause) in [
        ("snake -", "", "2 no-analysis", "arcade run snake"),
        ("mines -", "1.\n..", "2 needs-mine-count", "mines=N"),
        ("mines - mines=3", "1.\n..", "1 impossible-position", "3"),
        ("mines - mines=3", "*.\n..", "2 bad-option", "as in the file"),
        ("maze - food=3", "SE", "2 unknown-option", "food"),
        ("maze -", "S#E", "1 bad-board-file", "no way"),
        ("maze -", "S..", "1 bad-board-file", "one exit"),
        ("maze -", "####\nS  E\n####", "1 bad-board-file", "Line 2"),
        ("tictactoe -", "", "1 bad-board-file", "no board"),
        ("tictactoe -", "X0.\n...\n...\n...", "1 bad-board-file", "Line 1"),
        ("tictactoe -", "X,,O,.\n,.,.,.\n.,.,.,", "1 bad-board-file", "Line 2"),
        ("tictactoe -", "XX./.../...", "1 impossible-board", "2"),
        ("tictactoe - line=4", ".../.../...", "2 bad-option", "line"),
    ] {
        let outcome = arcade(&format!("analyze {words} --json"), file);
        assert_eq!(outcome.refusal(), refusal, "{file}");
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}
