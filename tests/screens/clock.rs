//! The clock, pauses, and the ticks of a game that moves by itself.

use crate::tab::{MINES, SLOW_SNAKE, Tab, open};
use glass_arcade::internals::ui::kit::Event;
use serde_json::json;

fn seconds(tab: &mut Tab) -> u64 {
    tab.state()["millis"].as_u64().unwrap() / 1000
}

#[test]
fn the_clock_starts_at_the_first_reveal_and_stops_at_the_end() {
    let mut tab = open(MINES);
    tab.play("flag 1 1").wait(5000);
    tab.click_cell(1, 5).wait(3100);
    tab.shows("Time 3 s");
    tab.click_cell(5, 1).wait(5000);
    assert_eq!((tab.state()["status"].clone(), seconds(&mut tab)), (json!("won"), 3));
}

#[test]
fn a_pause_stops_the_clock_and_the_next_press_only_goes_on() {
    let mut tab = open(MINES);
    tab.play("1 5").wait(1000);
    tab.press("KeyP").wait(60_000);
    tab.shows("Paused");
    tab.click_cell(1, 1).wait(1000);
    assert_eq!((tab.state()["moves"].clone(), seconds(&mut tab)), (json!(1), 2));
}

#[test]
fn a_dialog_stops_the_clock_only_while_it_is_open() {
    let mut tab = open(MINES);
    tab.play("1 5").click("Settings").wait(60_000);
    tab.press("Escape").wait(2000);
    assert_eq!(seconds(&mut tab), 2);
}

#[test]
fn a_race_that_was_hidden_stays_paused() {
    let mut tab = open(MINES);
    tab.play("1 5").turn(|app| app.set_in_sight(false));
    tab.wait(9000);
    tab.turn(|app| app.set_in_sight(true));
    tab.wait(9000);
    tab.shows("Paused");
    assert_eq!(seconds(&mut tab), 0);
}

#[test]
fn the_snake_waits_for_a_key_and_keeps_its_speed_at_any_frame_rate() {
    let mut tab = open(SLOW_SNAKE);
    assert_eq!(tab.wait(3000), 0);
    tab.press("ArrowLeft").wait(100);
    for (place, hertz) in [30, 60, 165].into_iter().enumerate() {
        tab.wait_at(2000, hertz);
        assert_eq!(tab.state()["moves"], 1 + 8 * (place + 1));
    }
}

#[test]
fn two_turns_within_a_tick_both_count_and_a_restart_drops_those_that_wait() {
    let mut tab = open(SLOW_SNAKE);
    tab.press("ArrowLeft").wait(100);
    tab.press("ArrowUp ArrowRight").wait(500);
    assert_eq!(
        tab.state()["body"].as_array().unwrap()[..3],
        [json!([9, 15]), json!([9, 14]), json!([10, 14])]
    );

    tab.press("ArrowUp ArrowLeft").play("restart").wait(1000);
    assert_eq!((tab.state()["moves"].clone(), tab.state()["millis"].clone()), (json!(0), json!(0)));
    tab.press("ArrowLeft").wait(400);
    assert_eq!(tab.state()["body"][0], json!([10, 13]));
}

#[test]
fn every_way_to_pause_the_snake_goes_on_without_a_burst() {
    let mut tab = open(SLOW_SNAKE);
    tab.press("ArrowLeft").wait(100);
    let ways: [fn(&mut Tab); 5] = [
        |tab| _ = tab.press("Space"),
        |tab| _ = tab.press("KeyP"),
        |tab| _ = tab.press("KeyT Escape"),
        |tab| _ = tab.turn(|app| app.send(Event::Blurred)),
        |tab| tab.turn(|app| app.set_in_sight(false)),
    ];
    for pause in ways {
        let moves = tab.state()["moves"].as_u64().unwrap();
        pause(&mut tab);
        tab.wait(1100);
        assert_eq!(tab.wait(60_000), 0);
        tab.turn(|app| app.set_in_sight(true));
        tab.wait(1000);
        assert_eq!(tab.state()["moves"], moves);
        tab.click("Continue").wait(400);
        assert_eq!(tab.state()["moves"], moves + 1);
    }
}
