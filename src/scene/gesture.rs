//! Telling taps, long presses, drags, swipes and pinches apart.

use super::Point;
use crate::board::Direction;

/// How far a pointer may stray, in pixels, and still be tapping.
const SLOP: f32 = 10.0;
const SWIPE: f32 = 26.0;
const LONG_PRESS_MILLIS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// It counts only if both points are in one cell, so that sliding off cancels it.
    Tap {
        from: Point,
        to: Point,
    },
    LongPress(Point),
    Drag(Point),
    Swipe(Direction),
    Pinch {
        centre: Point,
        factor: f32,
        by: Point,
    },
}

/// What moving a single pointer does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sliding {
    #[default]
    Nothing,
    Drags,
    Swipes,
}

#[derive(Clone, Debug, Default)]
pub struct Pointers {
    /// Each pointer that is down, with where it last counted.
    down: Vec<(i32, Point)>,
    /// Where the press began, while it may still become a tap.
    pressed: Option<Point>,
    long_press_due: Option<f64>,
    sliding: Sliding,
    /// The last swipe of this press. However long a flick is, it is one step.
    swiped: Option<Direction>,
    /// Whether the latest press was a finger's.
    pub is_touch: bool,
}

impl Pointers {
    /// `now` is given for a press that can become a long one.
    pub fn press(&mut self, id: i32, at: Point, sliding: Sliding, now: Option<f64>) {
        self.down.retain(|&(known, _)| known != id);
        self.down.push((id, at));
        self.swiped = None;
        self.pressed = (self.down.len() == 1).then_some(at);
        self.long_press_due = self.pressed.and(now).map(|now| now + LONG_PRESS_MILLIS);
        self.sliding = if self.down.len() == 1 { sliding } else { Sliding::Drags };
    }

    pub fn slide(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let place = self.down.iter().position(|&(known, _)| known == id)?;
        let before = self.down[place].1;
        let by = at - before;
        if let Some(&(_, other)) = self.down.get(1 - place.min(1)) {
            self.down[place].1 = at;
            let factor = (at - other).length().max(1.0) / (before - other).length().max(1.0);
            return Some(Gesture::Pinch { centre: at.towards(other, 0.5), factor, by: by * 0.5 });
        }
        let needed = match self.sliding {
            Sliding::Nothing => return None,
            Sliding::Swipes => SWIPE,
            Sliding::Drags if self.pressed.is_some() => SLOP,
            Sliding::Drags => 0.0,
        };
        if by.length() < needed {
            return None;
        }
        (self.down[place].1, self.pressed, self.long_press_due) = (at, None, None);
        if self.sliding == Sliding::Drags {
            return Some(Gesture::Drag(by));
        }
        let way = match (by.x.abs() > by.y.abs(), by.x < 0.0, by.y < 0.0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        (self.swiped.replace(way) != Some(way)).then_some(Gesture::Swipe(way))
    }

    pub fn release(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let pressed = self.pressed;
        self.cancel(id);
        pressed.map(|from| Gesture::Tap { from, to: at })
    }

    pub fn cancel(&mut self, id: i32) {
        self.down.retain(|&(known, _)| known != id);
        (self.pressed, self.long_press_due) = (None, None);
    }

    pub fn pressed(&self) -> Option<Point> {
        self.pressed
    }

    pub fn long_press_due(&self) -> Option<f64> {
        self.long_press_due
    }

    /// A long press is timed here. Android also sends `contextmenu` for one and iOS does not, so
    /// acting on that event would flag twice or never.
    pub fn wait(&mut self, now: f64) -> Option<Gesture> {
        self.long_press_due.take_if(|due| now >= *due)?;
        self.pressed.take().map(Gesture::LongPress)
    }
}
