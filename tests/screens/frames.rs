//! Only what has changed is drawn again.

use crate::tab::{MINES, SLOW_SNAKE, open};
use glass_arcade::internals::ui::kit::{Phase, Pointer};

#[test]
fn between_two_ticks_only_the_picture_is_drawn() {
    let mut tab = open(SLOW_SNAKE);
    tab.press("ArrowLeft").wait(100);
    tab.drawn = (0, 0);
    let frames = tab.wait(2000);
    // Eight ticks, two saves and two new seconds.
    assert!((8..=12).contains(&tab.drawn.0), "{:?}", tab.drawn);
    assert_eq!(tab.drawn.0 + tab.drawn.1, frames);
}

#[test]
fn the_mouse_moves_only_the_picture_and_only_from_cell_to_cell() {
    let mut tab = open(MINES);
    tab.drawn = (0, 0);
    for nudge in [0.0, 1.0, 2.0] {
        tab.point(
            Phase::Move,
            Pointer { at: tab.pixel_of(2, 2).by(nudge, 0.0), ..Pointer::default() },
        );
    }
    assert_eq!(tab.drawn, (0, 1));
}

#[test]
fn a_running_clock_takes_one_frame_a_second() {
    let mut tab = open(MINES);
    tab.play("1 5").wait(600);
    assert_eq!(tab.wait(5000), 5);
}
