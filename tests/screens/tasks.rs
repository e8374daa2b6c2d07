//! A link with a seed and `assist=off` is a task, and the game stays on it.

use crate::tab::{Computer, MINES, open};

fn task() -> String {
    format!("{MINES}&assist=off")
}

#[test]
fn every_way_to_a_new_game_deals_the_task_again() {
    let mut tab = open("game=mines&preset=beginner&start=safe&seed=7&at=5,5&assist=off");
    tab.shows("This board is your task.");
    let fresh = tab.record();
    tab.click("More");
    assert!(!tab.has("New game") && !tab.text().contains("No guessing"));
    for way in ["Try again", "F2"] {
        tab.play("flag 1 1");
        if way == "F2" {
            tab.press(way)
        } else {
            tab.click(way)
        };
        assert_eq!(tab.record(), fresh, "{way}");
        tab.shows("This board is your task.");
    }
}

#[test]
fn a_second_pupil_can_try_it_and_the_first_ones_game_stays() {
    let computer = Computer::default();
    computer.open(&task()).play("1 5;1 1");
    let mut second = computer.open(&task());
    assert!(!second.has("Play again"));
    second.click("Try again").play("1 5");
    second.reload();
    second.click("Continue").play("5 1");
    assert_eq!(
        (&second.state()["status"], &second.state()["assisted"]),
        (&"won".into(), &false.into())
    );
    second.shows("This board is your task.");
    second.click("Saved games").shows("finished");
}

#[test]
fn a_board_that_the_player_dealt_is_no_task_even_after_a_reload() {
    let mut tab = open("game=mines&preset=beginner&assist=off");
    tab.click("New game").reload();
    assert!(tab.has("New game") && !tab.text().contains("your task"));
    assert!(!open(MINES).text().contains("your task"));
}
