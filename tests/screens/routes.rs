//! Addresses, and the screens that they open.

use crate::tab::{Computer, FIRST_PUZZLE, MINES, open};
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::ui::kit::Effect;

#[test]
fn every_game_opens_from_its_card_and_its_address_brings_it_back() {
    for kind in GAMES {
        let mut tab = open("theme=dark");
        tab.click(kind.title().get(glass_arcade::Language::English));
        let state = tab.state();
        assert_eq!(
            (tab.address.get("game"), tab.address.get("theme")),
            (Some(kind.name), Some("dark"))
        );
        tab.reload();
        assert_eq!(tab.state(), state);
    }
}

#[test]
fn a_new_board_is_no_new_place_and_back_leads_to_the_menu() {
    let mut tab = open("");
    tab.click("Tic-tac-toe").click("New game").play("2 2");
    let (game, board) = (tab.address.clone(), tab.state()["board"].clone());
    assert_eq!(tab.history, [Options::default()]);
    tab.set_address(Options::default());
    assert!(tab.has("Continue"));
    tab.set_address(game);
    assert_eq!(
        (tab.state()["board"].clone(), tab.state()["assisted"].clone()),
        (board, false.into())
    );
}

#[test]
fn a_link_without_a_seed_takes_up_only_a_game_of_its_own_set_up() {
    let computer = Computer::default();
    computer.open("game=maze&level=1").play("right");
    let mut tab = computer.open("game=maze&level=1");
    assert_eq!(tab.state()["steps"], 1);
    tab.play(&FIRST_PUZZLE["right;".len()..]).press("KeyN ArrowRight").shows("Level 2");
    assert_eq!(computer.open("game=maze&level=1").state()["steps"], 0);
}

#[test]
fn a_bad_address_says_what_is_allowed_and_leads_to_the_menu() {
    let mut tab = open("game=mines&rows=9&cols=9&mines=81&utm_source=mail");
    tab.shows("from 1 to 80");
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Answer(0, Err(_)))));
    assert!(tab.click("Menu").has("Snake"));
}

#[test]
fn a_bad_attribute_leaves_the_game_in_progress() {
    let mut tab = Computer::default().embed(MINES);
    tab.play("1 5").set_address(Options::from_query("game=chess"));
    tab.shows("game=chess is not allowed");
    assert_eq!(tab.state()["moves"], 1);
}

#[test]
fn a_form_refuses_bad_input_and_leaves_the_game_untouched() {
    const MAZE: &str = "game=maze&level=1";
    type Fields = [(&'static str, &'static str)];
    let cases: [(&str, &[&str], &Fields, &str); 5] = [
        (MINES, &["Custom"], &[("Rows", "0")], "from 2 to 255"),
        (
            MINES,
            &["Custom", "Never a mine"],
            &[("Rows", "9"), ("Columns", "9"), ("Mines", "9999")],
            "from 1 to 80",
        ),
        (
            MINES,
            &["Custom", "Opens an area"],
            &[("Rows", "9"), ("Columns", "9"), ("Mines", "73")],
            "from 1 to 72",
        ),
        (MAZE, &["Free play"], &[("Rows", "20")], "odd number from 5 to 999"),
        (MAZE, &["Free play"], &[("Rows", "5"), ("Columns", "5"), ("Food", "50")], "from 0 to 7"),
    ];
    for (query, choices, fields, complaint) in cases {
        let mut tab = open(query);
        let board = tab.play(if query == MINES { "1 5" } else { "right" }).state()["board"].clone();
        tab.press("KeyF");
        choices.iter().for_each(|choice| _ = tab.click(choice));
        fields.iter().for_each(|(name, value)| _ = tab.fill(name, Some(value)));
        tab.click("Start").shows(complaint);
        assert_eq!(tab.click("Close").state()["board"], board);
    }
}

#[test]
fn the_menu_remembers_the_form() {
    let mut tab = open("");
    tab.click("Set up Snake").fill("Rows", Some("6")).click("Step").fill("Seed", Some("class 7/b"));
    assert_eq!(tab.click("Start").state()["seed"], "class 7/b");
    tab.press("Escape").click("Snake");
    assert_eq!((tab.address.get("rows"), tab.address.get("speed")), (Some("6"), Some("step")));
}

#[test]
fn lessons_and_tools_have_addresses_too() {
    open("lesson=flood-fill").shows("Flood");
    let mut tab = open("tool=builder");
    tab.fill("Title", Some("Week 3")).click("Back");
    tab.set_address(Options::from_query("tool=builder"));
    assert_eq!(tab.typed_in("Title"), "Week 3");
    open("tool=hammer").shows("one of builder, checker");
}
