//! Typed moves and shortcuts, in any script.

use crate::tab::{MINES, open};
use glass_arcade::internals::ui::kit::Key;

#[test]
fn chinese_moves_need_no_spaces() {
    let forms = [
        ("3 4", &["3行4列", "第3行第4列", "第 3 行，第 4 列", "４列３行"][..]),
        ("flag 3 4", &["插旗3 4", "插旗3，4", "插旗第3行第4列", "f3 4"]),
    ];
    for (plain, others) in forms {
        let wanted = open(MINES).play(plain).state()["board"].clone();
        for typed in others {
            assert_eq!(open(MINES).play(typed).state()["board"], wanted, "{typed}");
        }
    }
}

#[test]
fn a_refused_move_stays_in_the_box_and_one_that_is_made_does_not() {
    for (typed, is_kept) in [("5 x", true), ("9 9", true), ("3行4行", true), ("flag 1 1", false)]
    {
        let mut tab = open(MINES);
        tab.press("Slash").fill("Type a move", Some(typed)).click("Go");
        assert_eq!(tab.value_of("Type a move"), if is_kept { typed } else { "" });
        assert_eq!(tab.state()["moves"], usize::from(!is_kept));
    }
}

#[test]
fn a_shortcut_goes_by_its_letter_or_else_by_its_place() {
    assert_eq!(Key::letter("z", "KeyW", false), 'z');
    assert_eq!(Key::letter("Z", "KeyZ", false), 'z');
    assert_eq!(Key::letter("я", "KeyZ", false), 'z');
    assert_eq!(Key::letter("Я", "KeyZ", true), 'Z');
    assert_eq!(Key::letter("Process", "KeyY", false), 'y');
    assert_eq!(Key::letter(";", "KeyZ", false), ';');
    assert_eq!(Key::letter("ZoomIn", "", false), ' ');
}
