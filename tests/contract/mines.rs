//! The rules of Minesweeper, and what each `start` promises.

use crate::support::*;
use glass_arcade::internals::game::Status;
use glass_arcade::internals::json::Json;
use glass_arcade::internals::play::Session;
use glass_arcade::internals::text::Language;
use std::collections::HashMap;

const BOARD: &str = "game=mines&board=*..../...../...../*...*";

fn shown(session: &Session) -> String {
    session.game().board().join("/")
}

fn mines_left(session: &Session) -> Json {
    session.game().fields().remove(0).1
}

#[test]
fn a_number_opens_alone_and_a_zero_floods() {
    assert_eq!(shown(&played(BOARD, "2 2")), "...../.1.../...../.....");
    assert_eq!(shown(&played(BOARD, "1 5")), ".1000/.1000/.1011/.101.");
}

#[test]
fn a_flood_washes_away_a_wrong_flag_and_the_game_can_be_won() {
    let mut session = played(BOARD, "flag 2 3;flag 1 1;1 5");
    assert_eq!((&shown(&session)[..11], mines_left(&session)), ("F1000/.1000", Json::Number(2)));
    play(&mut session, "2 1;3 1");
    assert_eq!(session.status(), Status::Won);
}

#[test]
fn the_counter_goes_below_zero_and_a_flag_comes_off() {
    let mut session = played(BOARD, "flag 1 1;flag 1 2;flag 1 3;flag 1 4");
    assert_eq!(mines_left(&session), Json::Number(-1));
    play(&mut session, "flag 1 2");
    assert_eq!((&shown(&session)[..5], session.moves()), ("F.FF.", 5));
}

#[test]
fn a_chord_opens_the_other_neighbours_and_floods_on() {
    assert_eq!(shown(&played(BOARD, "2 2;flag 1 1;2 2")), "F1000/11000/11011/.101.");
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_is_explained() {
    let session = played(BOARD, "2 2;flag 1 2;flag 4 1;2 2");
    assert_eq!((session.status(), &shown(&session)[..]), (Status::Lost, "*F.../.1.../...../*...*"));
    let game = session.game();
    let summary = game.summary().get(Language::English).to_owned();
    assert!(summary.contains("chord") && summary.contains("row 1, column 2 was wrong"));
    let label = |index| game.label(game.size().cell(index)).get(Language::English).to_owned();
    assert_eq!([0, 1, 15].map(label), ["the mine that went off", "wrong flag", "mine"]);
}

#[test]
fn moves_that_make_no_sense_are_refused() {
    let refusals = [
        ("flag 1 1", "1 1", "cell-flagged"),
        ("2 2", "flag 2 2", "cell-open"),
        ("2 2", "2 2", "flags-do-not-match"),
        ("2 2;flag 1 1;flag 1 2", "2 2", "flags-do-not-match"),
        ("1 5", "1 5", "nothing-to-open"),
    ];
    for (before, typed, code) in refusals {
        assert_eq!(refusal(played(BOARD, before).run_typed(typed)).code, code);
    }
}

#[test]
fn the_first_reveal_can_win() {
    assert_eq!(played("game=mines&rows=9&cols=9&mines=80", "3 4").status(), Status::Won);
    assert_eq!(played("game=mines&rows=9&cols=9&mines=72&start=open", "3 4").status(), Status::Won);
}

#[test]
fn a_win_after_seeing_the_mines_is_assisted() {
    let session = played(BOARD, "1 1;restart;1 5;2 1;3 1");
    assert_eq!((session.status(), session.is_assisted()), (Status::Won, true));
}

#[test]
fn the_clock_starts_at_the_first_reveal() {
    let mut session = played(BOARD, "flag 1 1");
    session.pass_time(500);
    play(&mut session, "2 2");
    session.pass_time(70);
    assert_eq!(session.millis(), 70);
}

#[test]
fn the_campaign_adds_twenty_mines_a_level_and_ends_at_thirty_one() {
    for level in 1..=31 {
        let session = start(&format!("game=mines&level={level}&start=no-guess"));
        assert_eq!(mines_left(&session), Json::Number(20 * level - 10));
        assert_eq!(session.game().size().count(), 625);
        let next = session.recipe().setup.after_win.last();
        let next = next.map(|offer| offer.changes.get("level").unwrap().parse().unwrap());
        assert_eq!(next, (level < 31).then_some(level + 1));
    }
}

#[test]
fn at_opens_the_board_of_that_first_reveal_and_is_no_move() {
    let (given, revealed) = (start("game=mines&at=3,4"), played("game=mines", "3 4"));
    assert_eq!((shown(&given), given.moves()), (shown(&revealed), 0));
    assert_eq!(given.game().layout(), revealed.game().layout());
}

#[test]
fn with_start_any_the_seed_alone_fixes_the_board() {
    let layout = |first| played("game=mines&level=9&start=any", first).game().layout();
    assert_eq!(layout("1 1"), layout("20 7"));
}

#[test]
fn a_refused_reveal_does_not_decide_the_board() {
    let mut session = played("game=mines&level=9", "flag 1 1");
    refusal(session.run_typed("1 1"));
    assert_eq!(session.game().layout(), None);
}

#[test]
fn every_layout_that_keeps_the_promise_is_equally_likely() {
    // The cells that stay clear, the number of layouts of two mines in the others, and the χ²
    // that a fair dealer passes once in a thousand times.
    let starts =
        [("any", &[][..], 66, 106), ("safe", &[0], 55, 92), ("open", &[0, 1, 4, 5], 28, 55)];
    for (start, spared, layouts, limit) in starts {
        let recipe = recipe(&format!("game=mines&rows=3&cols=4&mines=2&start={start}")).unwrap();
        let mut counts = HashMap::<String, i32>::new();
        for seed in 0..100 * layouts {
            let mut session = deal(recipe.with_seed(&seed.to_string()));
            play(&mut session, "1 1");
            *counts.entry(session.game().layout().unwrap().concat()).or_default() += 1;
        }
        assert_eq!(counts.len(), layouts);
        assert!(counts.keys().all(|layout| spared.iter().all(|&at| &layout[at..=at] == ".")));
        let squares: i32 = counts.values().map(|count| (count - 100).pow(2)).sum();
        assert!(squares / 100 < limit, "start={start}: χ² is {}", squares / 100);
    }
}
