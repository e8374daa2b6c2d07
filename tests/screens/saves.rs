//! Taking a game up again: after a reload, from the menu and in another tab.

use crate::tab::{Computer, FIRST_PUZZLE, MINES, SLOW_SNAKE, TWO_PLAYERS, open};

#[test]
fn a_reload_brings_the_game_back_paused_with_its_clock_and_its_history() {
    let mut tab = open(MINES);
    let board = tab.play("1 5;flag 3 3").state()["board"].clone();
    tab.play("flag 1 1;undo").wait(3050);
    tab.reload();
    tab.wait(5000);
    tab.shows("Time 3 s");
    assert_eq!(tab.click("Continue").state()["board"], board);
    assert_eq!(tab.press("^y").state()["moves"], 3);
    assert_eq!(tab.press("^z ^z ^z").state()["moves"], 0);
}

#[test]
fn a_running_snake_is_saved_as_it_goes() {
    let mut tab = open(SLOW_SNAKE);
    tab.press("ArrowLeft").wait(2600);
    let mut next = tab.computer.open("");
    next.click("Continue").shows("Paused");
    let moves = |state: serde_json::Value| state["moves"].as_u64().unwrap();
    assert!(moves(next.state()) + 5 >= moves(tab.state()));
    assert_eq!(tab.state()["assisted"], false);
}

#[test]
fn two_tabs_keep_each_others_levels_and_games() {
    let computer = Computer::default();
    let (mut one, mut other) =
        (computer.open("game=maze&level=1"), computer.open("game=maze&level=2"));
    other.play("right;right;right;down;down;right;right;right;right;right");
    one.play(FIRST_PUZZLE);
    computer.open("").shows("2 of 30 passed, 4 stars");

    let mut one = computer.open(TWO_PLAYERS);
    one.play("1 1");
    computer.open(TWO_PLAYERS).play("2 2;3 3");
    one.reload();
    assert_eq!(
        (one.state()["moves"].clone(), one.state()["assisted"].clone()),
        (3.into(), false.into())
    );
}

#[test]
fn an_embed_stores_nothing_unless_it_has_a_name_to_save_under() {
    let computer = Computer::default();
    computer.embed("game=maze&level=1").play(FIRST_PUZZLE);
    assert!(computer.browser.entries.borrow().is_empty());

    let mut embed = computer.embed("game=maze&level=1&save=chapter");
    embed.play("right").reload();
    assert_eq!(embed.state()["moves"], 1);
    assert!(!computer.open("").has("Continue"));
}

#[test]
fn without_room_play_goes_on_from_memory_and_the_player_is_told_once() {
    let computer = Computer::default();
    computer.browser.is_full.set(true);
    let mut tab = computer.open(TWO_PLAYERS);
    tab.click_cell(1, 1).shows("not saving your progress");
    tab.click("Close").click_cell(2, 2).click("Menu").click("Continue");
    assert_eq!(tab.state()["moves"], 2);
    assert!(!tab.text().contains("not saving"));
}

#[test]
fn the_assisted_mark_outlasts_redo_restart_and_a_reload_but_not_a_new_game() {
    let mut tab = open(TWO_PLAYERS);
    assert_eq!(tab.play("restart").state()["assisted"], false);
    tab.play("1 1;undo;redo;restart").reload();
    assert_eq!(tab.state()["assisted"], true);
    assert_eq!(tab.click("New game").state()["assisted"], false);
}
