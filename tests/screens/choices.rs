//! What the menu and the forms choose, and what they remember.

use crate::tab::{Computer, MINES, TWO_PLAYERS, open};
use glass_arcade::internals::game::Options;

fn has_all(address: &Options, query: &str) -> bool {
    Options::from_query(query).iter().all(|(name, value)| address.get(name) == Some(value))
}

#[test]
fn one_press_starts_a_game_that_suits_a_new_player_on_a_phone() {
    for (name, query) in [
        ("Minesweeper", "preset=beginner&start=no-guess"),
        ("Expert", "preset=expert&start=no-guess"),
        ("Campaign · Level 1", "level=1&start=no-guess"),
        ("Snake", "rows=14&cols=13&speed=2"),
        ("Tutorial 18 × 28", "rows=18&cols=28"),
    ] {
        let mut tab = open("");
        assert!(has_all(&tab.click(name).address, query), "{name}: {:?}", tab.address);
    }
}

#[test]
fn the_campaign_may_need_guesses_once_the_player_says_so() {
    let mut tab = open("");
    tab.click("Minesweeper").click("No guessing").click("Menu").click("Campaign · Level 1");
    assert!(has_all(&tab.address, "level=1&start=safe"));
}

#[test]
fn every_puzzle_shows_its_targets() {
    (1..=30).for_each(|level| open(&format!("game=maze&level={level}")).shows("Two stars for"));
}

#[test]
fn a_form_keeps_what_was_typed_and_what_other_modes_held() {
    let mut tab = open("game=maze&level=1");
    tab.click("Set up").click("Free play").fill("Food", Some("3")).fill("Rows", Some("9"));
    assert!(has_all(&tab.click("Start").address, "rows=9&food=3"));
    tab.click("Set up").click("Puzzles").click("Start").click("Set up").click("Free play");
    assert!(has_all(&tab.click("Start").address, "rows=9&food=3"));
}

#[test]
fn a_board_from_a_file_leaves_no_habit_behind() {
    let mut tab = open(MINES);
    tab.click("Set up").click("Start").click("Menu").click("Campaign · Level 1");
    assert_eq!(tab.address.get("start"), Some("no-guess"));
}

#[test]
fn empty_boxes_and_moot_choices_do_no_harm() {
    let mut tab = open(MINES);
    tab.click("Set up").click("Custom");
    ["Rows", "Columns", "Mines"].into_iter().for_each(|name| _ = tab.fill(name, Some("")));
    assert!(has_all(&tab.click("Start").address, "rows=16&cols=16"));
    let mut tab = open("game=tictactoe&first=computer");
    tab.click("Set up").click("Two players").click("Start");
    assert_eq!(tab.address.get("opponent"), Some("human"));
}

#[test]
fn a_chosen_language_outlasts_the_one_in_the_link() {
    let mut tab = open("lang=zh");
    tab.click("设置").click("English").reload();
    tab.shows("Minesweeper");
}

#[test]
fn the_tally_and_the_typed_box_outlast_a_reload() {
    let mut tab = Computer::default().open(TWO_PLAYERS);
    tab.play("1 1;2 1;1 2;2 2;1 3").press("KeyN Slash").reload();
    tab.click("Set up").click("Start").shows("X 1 Draws 0 O 0");
    assert_eq!(tab.fill("Type a move", Some("2 2")).click("Go").state()["moves"], 1);
}
