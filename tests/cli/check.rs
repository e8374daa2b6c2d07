//! `check`. The forms of lists are tested in `tests/class/`.

use crate::{arcade, scratch};

fn list() -> String {
    let record = |options: &str| {
        let lines = arcade(&format!("play mines {options} --json"), "1 1\nrecord\n").lines();
        lines[2]["record"].as_str().unwrap().to_owned()
    };
    let (first, other) = (record("level=9 seed=7"), record("level=9 seed=8"));
    format!("姓名，记录\n张三，{first}\nAnn，{other}\nBo，{first}\nCy，{}\n", &first[..20])
}

#[test]
fn a_task_is_options_or_a_link() {
    let list = encoding_rs::GBK.encode(&list()).0.into_owned();
    let valid = |task: &str| -> Vec<bool> {
        let rows = arcade(&format!("check - {task} --json"), &list).lines();
        assert_eq!(rows[2]["sameAs"], "张三");
        rows.iter().map(|row| row["valid"].as_bool().unwrap()).collect()
    };
    assert_eq!(valid(""), [true, true, true, false]);
    assert_eq!(valid("game=mines level=9"), [true, true, true, false]);
    assert_eq!(valid("game=mines"), [false; 4]);
    assert_eq!(
        valid("https://example.org/?game=mines&level=9&seed=8&ui=board"),
        [false, true, false, false]
    );
}

#[test]
fn the_csv_links_to_the_arcade_of_the_task() {
    let outcome = arcade("check - https://example.org/a/?game=mines&level=9", list());
    assert_eq!((outcome.code, outcome.out.matches("\r\n").count()), (0, 5));
    assert!(outcome.out.starts_with("\u{feff}Name,"));
    assert_eq!(outcome.out.matches(",https://example.org/a/#record=ga1.").count(), 3);
    assert!(outcome.errors.contains("3 of 4") && outcome.errors.contains("not who played"));
}

#[test]
fn a_task_without_a_game_is_told_so() {
    let outcome = arcade("check - level=3", "");
    assert!(outcome.errors.starts_with("The option game is missing"), "{}", outcome.errors);
}

#[test]
fn bad_files_and_bad_tasks_are_told_apart() {
    for (words, input, refusal) in [
        ("no-such-file.csv", "", "1 cannot-read"),
        ("-", "", "1 empty-list"),
        ("-", "PK\x03\x04", "1 not-text"),
        ("- level=3", "", "2 bad-option"),
        ("- game=mines levle=3", "", "2 unknown-option"),
    ] {
        assert_eq!(arcade(&format!("check {words} --json"), input).refusal(), refusal, "{words}");
    }
}

#[test]
fn many_files_become_one_workbook_of_marks() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hand-ins");
    let marks = scratch("marks.xlsx");
    let files = format!("{folder}/form-two-records.csv {folder}/form-zh.xlsx");
    let outcome = arcade(&format!("check {files} --by-pupil --output {}", marks.display()), "");
    assert!(outcome.errors.contains("Names from column G 1、您的姓名"), "{}", outcome.errors);
    let again = arcade(&format!("check {} --json", marks.display()), "").lines();
    let names: Vec<_> = again.iter().map(|row| row["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["Ann Lee", "Bob Stone", "Cara Diaz", "张三", "李四", "王五"]);
}

#[test]
fn flags_choose_the_columns_and_the_encoding() {
    let record = list().split(['，', '\n']).nth(3).unwrap().to_owned();
    let list = encoding_rs::WINDOWS_1251.encode(&format!("Ann,Иван,7,{record}")).0.into_owned();
    let flags = "--name-column B --id-column 3 --encoding windows-1251";
    let row = &arcade(&format!("check - {flags} --json"), &list).lines()[0];
    assert_eq!([&row["name"], &row["id"]], ["Иван", "7"]);
    assert_eq!(row["nameInDoubt"], false);
    assert_eq!(arcade("check - --name-column Z --json", &list).refusal(), "2 bad-option");
    assert_eq!(arcade("check - --encoding morse", &list).code, 2);
}
