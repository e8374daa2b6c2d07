//! `mark`. How marks come about is tested in `tests/coursework/`.

use crate::sums::{SUMS, printing, sums, word};
use crate::{arcade, scratch};
use std::fs;

fn written(name: &str, text: &str) -> String {
    let path = scratch(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

#[test]
fn a_chat_and_a_folder_are_marked_against_the_roster() {
    let assignment = written("sums.txt", SUMS);
    let roster = written("roster.csv", "学号,姓名\n001,张三\n002,李四\n003,王五\n");
    written("sums/002_李四.c", &printing("a * b"));
    let chat = [word("001", "张三", 1, "a + b"), word("001", "张三", 2, "0")].join("\n");
    let call = format!("mark {assignment} - {} --roster {roster}", scratch("sums").display());
    let points = |flags: &str| -> Vec<_> {
        arcade(&format!("{call} {flags}"), &chat)
            .lines()
            .iter()
            .map(|row| row["points"].as_f64())
            .collect()
    };
    assert_eq!(points("--json"), [Some(9.0), Some(6.0), None]);
    assert_eq!(points("--json --latest"), [Some(3.0), Some(6.0), None]);

    let outcome = arcade(&call, &chat);
    assert!(outcome.out.contains(",李四,6,6,1,"), "{}", outcome.out);
    assert!(
        outcome.errors.contains("2 of 3 handed in")
            && outcome.errors.contains("solutions are public")
    );
}

#[test]
fn a_link_will_do_but_has_no_hidden_cases() {
    let link = format!("https://example.org/#assignment={}", sums().for_pupils().pack());
    let outcome = arcade(&format!("mark {link} - --json"), word("1", "Ann", 1, "a * b"));
    assert_eq!(outcome.json()["items"][0]["points"], 9.0);
    assert!(outcome.errors.contains("no hidden case"));
}

#[test]
fn what_cannot_be_marked_is_refused() {
    let (good, bad) = (written("sums-too.txt", SUMS), written("no-sums.txt", "hello"));
    for (words, refusal) in [
        (format!("{bad} -"), "1 bad-assignment"),
        ("no-such-file -".to_owned(), "1 cannot-read"),
        (format!("{good} -"), "1 empty-list"),
        (good, "2 bad-call"),
    ] {
        assert_eq!(arcade(&format!("mark {words} --json"), "hello").refusal(), refusal, "{words}");
    }
}
