//! The habits of those who play the classic Minesweeper.

use crate::tab::{Computer, MINES, SLOW_SNAKE, TWO_PLAYERS, Tab, open};
use glass_arcade::internals::ui::kit::{Button, Phase, Pointer};

const CORNERS: &str = "game=mines&seed=1&board=*../.../..*";

/// Pointer events as a browser sends them: the phase, the button that changed and those held.
type Presses = &'static [(Phase, i16, u16)];
const CHORDS: [Presses; 5] = [
    &[(Phase::Down, 0, 1), (Phase::Move, 2, 3), (Phase::Move, 2, 1), (Phase::Up, 0, 0)],
    &[(Phase::Down, 0, 1), (Phase::Move, 2, 3), (Phase::Move, 0, 2), (Phase::Up, 2, 0)],
    &[(Phase::Down, 2, 2), (Phase::Move, 0, 3), (Phase::Move, 2, 1), (Phase::Up, 0, 0)],
    &[(Phase::Down, 2, 2), (Phase::Move, 0, 3), (Phase::Move, 0, 2), (Phase::Up, 2, 0)],
    &[(Phase::Down, 1, 4), (Phase::Move, -1, 4), (Phase::Up, 1, 0)],
];

fn press(tab: &mut Tab, row: usize, col: usize, presses: &[(Phase, i16, u16)]) {
    for &(phase, changed, held) in presses {
        let (at, button) = (tab.pixel_of(row, col), Button::of(changed, held, false));
        tab.point(phase, Pointer { at, button, is_primary: true, ..Pointer::default() });
    }
}

#[test]
fn two_buttons_in_any_order_or_the_middle_one_chord_once_and_with_no_complaint() {
    for chord in CHORDS {
        let mut tab = open(CORNERS);
        tab.play("1 2;flag 1 1");
        press(&mut tab, 1, 2, chord);
        assert_eq!(tab.state()["board"][1], "121", "{chord:?}");
        assert_eq!(tab.state()["moves"], 3);
        assert!(!format!("{:?}", tab.effects).contains("arcade-error"), "{chord:?}");
    }
}

#[test]
fn a_chord_never_opens_the_hidden_cell_under_it() {
    for (chord, (row, col)) in CHORDS.iter().flat_map(|it| [(it, (1, 1)), (it, (2, 2))]) {
        let mut tab = open(CORNERS);
        press(tab.play("1 2"), row, col, chord);
        let board = tab.state()["board"].to_string().replace('F', ".");
        assert_eq!(board, r#"[".1.","...","..."]"#, "{chord:?}");
    }
}

#[test]
fn a_chord_acts_where_it_is_let_go() {
    let mut tab = open(CORNERS);
    press(tab.play("1 2;flag 1 1"), 3, 1, &CHORDS[0][..2]);
    press(&mut tab, 1, 2, &[(Phase::Move, -1, 3)]);
    assert_eq!(tab.state()["moves"], 2);
    press(&mut tab, 1, 2, &CHORDS[0][2..]);
    assert_eq!(tab.state()["moves"], 3);
}

#[test]
fn a_chord_does_nothing_in_the_other_games() {
    for query in [SLOW_SNAKE, TWO_PLAYERS, "game=maze&level=1"] {
        for chord in CHORDS {
            let mut tab = open(query);
            press(&mut tab, 2, 3, chord);
            tab.wait(600);
            assert_eq!(tab.state()["moves"], 0, "{query} {chord:?}");
        }
    }
}

#[test]
fn f2_deals_a_new_game() {
    let mut tab = open("game=mines&preset=beginner&seed=1&at=5,5");
    tab.play("flag 1 1").press("F2");
    assert_eq!(tab.state()["moves"], 0);
    assert_ne!(tab.state()["seed"], "1");
}

#[test]
fn a_fixed_cell_size_is_remembered_and_is_only_for_minesweeper() {
    let side = |tab: &Tab| tab.pixel_of(1, 2).x - tab.pixel_of(1, 1).x;
    let computer = Computer::default();
    let mut tab = computer.open(MINES);
    let fitting = side(&tab);
    tab.press("Equal").click("Settings").click("24").click("Close");
    assert_eq!(side(&tab), 24.0);
    assert_eq!(side(&computer.open("game=mines&preset=expert")), 24.0);
    assert!(side(&computer.open(TWO_PLAYERS)) > 100.0);
    assert_eq!(side(tab.press("Equal")), 30.0);
    tab.click("Settings").click("Fit").click("Close");
    assert_eq!(side(&tab), fitting);
}
