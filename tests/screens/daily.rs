//! The daily boards, and the streak.

use crate::tab::{Computer, Tab, open};
use glass_arcade::internals::game::Question;
use glass_arcade::internals::play::daily::Date;
use glass_arcade::internals::play::{Session, checksum};
use glass_arcade::internals::task::finish;

const HOUR: f64 = 3_600_000.0;

fn session(tab: &mut Tab) -> Session {
    finish(Session::load(&tab.record())).unwrap()
}

fn solve(tab: &mut Tab) -> &mut Tab {
    while tab.state()["status"] == "playing" {
        let session = session(tab);
        let plan = finish(session.game().ask(Question::Plan).unwrap()).unwrap();
        assert!(plan.certain);
        let kind = session.recipe().kind;
        tab.play(&glass_arcade::internals::game::notation::write_move(plan.moves[0], kind.actions));
    }
    tab
}

#[test]
fn a_date_gives_the_same_boards_for_ever() {
    let boards = ["mines", "snake", "maze"].map(|game| {
        ["2027-01-01", "2040-02-29"].map(|date| {
            let session = session(&mut open(&format!("game={game}&daily={date}")));
            let rows = session.game().layout().unwrap_or(session.game().board());
            checksum(&(session.recipe().options().to_query() + &rows.concat()))
        })
    });
    assert_eq!(
        boards,
        [["8cf6f196", "a48fc862"], ["8f9c85ab", "4dadc29e"], ["c9e6521a", "d00a6214"]]
    );
}

#[test]
fn the_mines_need_no_guess_and_the_maze_has_a_proved_best() {
    for day in 0..20 {
        let date = Date::read("2027-01-01").unwrap().plus(37 * day);
        let mut tab = open(&format!("game=mines&daily={date}"));
        assert!(tab.state()["board"].to_string().contains('0'));
        assert_eq!(solve(&mut tab).state()["status"], "won");
        solve(&mut open(&format!("game=maze&daily={date}"))).shows("Perfect");
    }
}

#[test]
fn dates_are_read_and_written_as_the_calendar_has_them() {
    assert_eq!(Date::at(1_800_000_000_000, 0).to_string(), "2027-01-15");
    assert_eq!(Date::at(1_800_000_000_000, -9 * 60).to_string(), "2027-01-14");
    assert_eq!(Date::read("2100-02-28").unwrap().plus(1).to_string(), "2100-03-01");
    for bad in ["2027-02-29", "2027-13-01", "1969-12-31", "2027-01", "soon"] {
        open(&format!("game=maze&daily={bad}")).shows("a date such as");
    }
    open("game=tictactoe&daily=today").shows("has no daily board");
    open("game=maze&daily=today&seed=1").shows("seed");
}

/// The clock starts at 08:00 UTC on 15 January.
#[test]
fn the_streak_runs_across_midnight_and_time_zones_and_ends_at_a_missed_day() {
    let computer = Computer::default();
    let at = |hours: f64, zone: i32| {
        computer.time.set(hours * HOUR);
        computer.minutes_ahead.set(60 * zone);
    };
    let today = || computer.open("game=maze&daily=today");
    at(15.9, 0);
    let mut late = today();
    at(16.1, 0);
    solve(&mut late).shows("Daily 2027-01-15");
    solve(&mut today()).shows("Daily 2027-01-16");
    at(33.0, 8);
    assert!(solve(&mut today()).value_by_id("daily-result").ends_with("steps, 3 days in a row"));
    at(34.0, -8);
    computer.open("").shows("3 days in a row");
    assert_eq!(today().state()["status"], "won");
    at(70.0, 0);
    computer.open("").shows("3 days in a row");
    at(94.0, 0);
    solve(&mut computer.open("game=maze&daily=2027-01-10"));
    assert!(!computer.open("").text().contains("days in a row"));
}
