//! Being a guest: keys that are the host's, and downloads that it may drop.

use crate::tab::{Computer, MINES, SLOW_SNAKE, open};
use glass_arcade::internals::ui::kit::{Effect, Event, Key, Outcome};

#[test]
fn keys_are_the_hosts_while_less_than_a_third_is_in_sight() {
    let mut tab = Computer::default().embed(MINES);
    let space = Key { code: "Space".to_owned(), ..Key::default() };
    for (share, is_taken) in [(0.0, false), (0.3, false), (0.34, true)] {
        tab.turn(|app| app.set_share_in_sight(share));
        assert_eq!(tab.turn(|app| app.send(Event::Key(&space))), is_taken);
        assert_eq!(tab.state()["moves"], usize::from(is_taken));
    }
}

#[test]
fn a_snake_that_can_no_longer_be_steered_pauses() {
    let mut tab = Computer::default().embed(SLOW_SNAKE);
    tab.press("ArrowUp").wait(600);
    tab.turn(|app| app.set_share_in_sight(0.2));
    tab.shows("Paused");
}

#[test]
fn a_download_is_also_offered_as_text_until_that_is_copied() {
    let mut tab = open(MINES);
    let record = tab.play("1 2").click("Settings").click("Export").effects.pop();
    let Some(Effect::Download(name, text)) = record else { panic!("{record:?}") };
    tab.shows(&format!("No {name} in your downloads?"));
    assert_eq!(tab.app.cx.offered, Some(text));
    assert_eq!(tab.click("Copy").effects.pop(), Some(Effect::Copy("offered")));
    tab.turn(|app| app.cx.report(Outcome::NotCopied));
    tab.shows("Copy this instead");
    tab.turn(|app| app.cx.report(Outcome::Copied));
    assert!(!tab.has("Copy"));
}
