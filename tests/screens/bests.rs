//! Personal bests, stars and the tally.

use crate::tab::{Computer, FIRST_PUZZLE, TWO_PLAYERS, Tab, open};
use glass_arcade::internals::ui::kit::Event;
use glass_arcade::internals::ui::kit::message::HomeMessage;

/// Wins a fresh Beginner board in about so many seconds.
pub fn win_beginner(computer: &Computer, seconds: u32) -> Tab {
    let mut tab = computer.open("game=mines&preset=beginner&start=any");
    let session = glass_arcade::internals::play::Session::load;
    let layout =
        glass_arcade::internals::task::finish(session(&tab.record())).unwrap().game().layout();
    let mut seconds = Some(seconds);
    for (place, _) in layout.unwrap().concat().match_indices('.') {
        if tab.state()["board"][place / 9].as_str().unwrap().as_bytes()[place % 9] == b'.' {
            tab.play(&format!("{} {}", place / 9 + 1, place % 9 + 1));
            tab.wait(1000 * seconds.take().unwrap_or(0));
        }
    }
    tab
}

#[test]
fn a_quicker_win_is_a_new_best_and_a_slower_one_is_shown_the_best() {
    let computer = Computer::default();
    win_beginner(&computer, 20).shows("A new personal best!");
    win_beginner(&computer, 30).shows("Your best: 20.0 s");
    win_beginner(&computer, 10).shows("A new personal best!");
}

#[test]
fn an_assisted_win_passes_the_level_for_one_star() {
    let mut tab = open("game=maze&level=1");
    tab.play("hint").play(FIRST_PUZZLE).shows("one star is kept");
    tab.click("Menu").shows("1 of 30 passed, 1 star");
}

#[test]
fn the_tally_runs_over_a_series_and_forgets_a_result_that_is_undone() {
    const X_WINS: &str = "1 1;2 1;1 2;2 2;1 3";
    let mut tab = open(TWO_PLAYERS);
    tab.play(X_WINS).shows("X 1 Draws 0 O 0");
    tab.play("undo").shows("X 0 Draws 0 O 0");
    tab.play("redo;restart").play(X_WINS).shows("X 2 Draws 0 O 0");
    tab.press("KeyN").shows("X 2 Draws 0 O 0");
}

#[test]
fn the_card_shows_the_best_on_the_field_that_its_button_deals() {
    let mut tab = open("");
    tab.turn(|app| app.send(Event::Message(&HomeMessage::Play(1).into(), "")));
    let mut guide = open(&tab.address.to_query());
    while tab.state()["score"] == 0 {
        let advice = guide.play("hint").state()["hint"]["move"].clone();
        guide.play(advice.as_str().unwrap());
        tab.play(advice.as_str().unwrap());
    }
    tab.press("ArrowUp ArrowLeft").wait(20_000);
    assert_eq!(tab.state()["status"], "lost");
    tab.wait(1000);
    tab.click("Menu").shows("Your best: ");
}
