//! What is found out about each record.

use crate::{WIN, check, check_against, code, noughts, record};
use glass_arcade::Status;
use glass_arcade::internals::classroom::Checker;
use glass_arcade::internals::play::Record;

/// A record that was changed and given a fresh checksum, as any pupil could.
fn forged(line: &str, change: impl Fn(&mut Record)) -> String {
    let mut record = Record::read(line).unwrap();
    change(&mut record);
    record.to_line()
}

#[test]
fn the_whole_set_up_must_match_the_task() {
    let mines = |query: &str| format!("x,{}\n", record("mines", query, &[]));
    let list = ["level=1&seed=7", "seed=8", "seed=7&start=open", "seed=7&at=1,1", "level=2&seed=7"];
    let list = list.map(mines).concat() + "x," + &noughts(WIN);
    let on_task = |task| -> Vec<bool> {
        check_against(task, &list).iter().map(|row| row.on_task.unwrap()).collect()
    };
    assert_eq!(on_task("?game=mines"), [true, true, false, false, false, false]);
    assert_eq!(on_task("/?game=mines&utm=1#seed=7"), [true, false, false, false, false, false]);
    let other = &check_against("?game=mines", &list)[5];
    assert_eq!((code(other), other.played.as_ref().unwrap().status), ("not-the-task", Status::Won));
}

#[test]
fn a_locked_task_takes_no_assisted_game() {
    let list = format!("Ann,{}", noughts(&["1 1", "undo"]));
    let task = "?game=tictactoe&opponent=human";
    assert_eq!(code(&check_against(task, &list)[0]), "valid");
    assert_eq!(code(&check_against(&format!("{task}&assist=off"), &list)[0]), "not-the-task");
}

#[test]
fn records_are_replayed_not_trusted() {
    let best = record("tictactoe", "opponent=best", &[]);
    let beaten = forged(&best, |record| record.moves = "a1a2b1b2c1".into());
    let illegal = forged(&best, |record| record.moves = "a1a1".into());
    let rows = check(&format!("Ann,{beaten}\nBo,{illegal}"));
    assert_eq!([code(&rows[0]), code(&rows[1])], ["impossible-win", "illegal-record"]);
}

#[test]
fn a_copy_names_the_first_with_that_board_and_those_moves() {
    let mines = |seed: &str| record("mines", &format!("preset=expert&seed={seed}"), &["5 5"]);
    let slower = forged(&mines("1"), |record| record.millis = 9000);
    let reseeded = record("tictactoe", "opponent=human&seed=8", WIN);
    let records = [mines("1"), mines("2"), slower, mines("1"), noughts(WIN), reseeded];
    let list: String =
        ('A'..).zip(records).map(|(name, line)| format!("{name},{line}\n")).collect();
    let rows = check(&list);
    let same: Vec<&str> = rows.iter().map(|row| row.same_as.as_deref().unwrap_or("-")).collect();
    assert_eq!(same, ["-", "-", "A", "A", "-", "E"]);
}

#[test]
fn rows_arrive_a_few_at_a_time() {
    let mut checker = Checker::new(format!("Ann,{}\n", noughts(WIN)).repeat(500), None);
    while checker.is_busy() {
        let before = checker.rows().len();
        checker.advance().unwrap();
        assert!(checker.rows().len() - before <= 10);
        assert!(checker.rows().len() <= checker.total());
    }
    assert_eq!((checker.rows().len(), checker.total()), (500, 500));
}
