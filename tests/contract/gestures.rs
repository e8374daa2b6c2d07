//! Taps, long presses, drags, swipes and pinches.

use glass_arcade::internals::board::Direction;
use glass_arcade::internals::scene::Point;
use glass_arcade::internals::scene::gesture::{Gesture, Pointers, Sliding};

const START: Point = Point::new(100.0, 100.0);

fn pressed(sliding: Sliding) -> Pointers {
    let mut pointers = Pointers::default();
    pointers.press(1, START, sliding, Some(0.0));
    pointers
}

#[test]
fn a_shaky_finger_still_taps() {
    let (mut pointers, to) = (pressed(Sliding::Drags), START.by(4.0, 5.0));
    assert_eq!((pointers.slide(1, to), pointers.wait(200.0)), (None, None));
    assert_eq!(pointers.release(1, to), Some(Gesture::Tap { from: START, to }));
    assert_eq!(pointers.wait(900.0), None);
}

#[test]
fn a_long_press_counts_once_and_is_no_tap() {
    let mut pointers = pressed(Sliding::Drags);
    assert_eq!(pointers.wait(450.0), Some(Gesture::LongPress(START)));
    assert_eq!((pointers.wait(900.0), pointers.release(1, START)), (None, None));
}

#[test]
fn scrolling_neither_flags_nor_reveals() {
    let mut dragged = pressed(Sliding::Drags);
    assert_eq!(dragged.slide(1, START.by(0.0, 30.0)), Some(Gesture::Drag(Point::new(0.0, 30.0))));
    // The browser cancels the pointer when it scrolls the page itself.
    let mut scrolled = pressed(Sliding::Nothing);
    scrolled.cancel(1);
    for mut pointers in [dragged, scrolled] {
        assert_eq!((pointers.wait(900.0), pointers.release(1, START)), (None, None));
    }
}

#[test]
fn one_stroke_can_swipe_round_a_corner() {
    let mut pointers = pressed(Sliding::Swipes);
    let stroke = [(-15.0, 0.0), (-30.0, 4.0), (-33.0, -30.0)];
    let [left, up] = [Direction::Left, Direction::Up].map(|way| Some(Gesture::Swipe(way)));
    assert_eq!(stroke.map(|(x, y)| pointers.slide(1, START.by(x, y))), [None, left, up]);
}

#[test]
fn two_fingers_pinch_and_leave_no_tap() {
    let mut pointers = pressed(Sliding::Nothing);
    pointers.press(2, START.by(40.0, 0.0), Sliding::Nothing, Some(10.0));
    let pinch =
        Gesture::Pinch { centre: START.by(40.0, 0.0), factor: 2.0, by: Point::new(20.0, 0.0) };
    assert_eq!(pointers.slide(2, START.by(80.0, 0.0)), Some(pinch));
    assert_eq!(pointers.wait(900.0), None);
    assert_eq!([1, 2].map(|id| pointers.release(id, START)), [None; 2]);
}
