//! Telling a press that is meant for what is on show from one that was meant for what was there.

use crate::scene::Point;

/// For so long after a screen changes, a press on the same spot is the rest of a double click.
const DOUBLE_MILLIS: f64 = 450.0;
/// For so long after a game ends, a finger is still playing it.
const ENDING_MILLIS: f64 = 700.0;
/// How near the same spot is, in CSS pixels, for a mouse and for a finger.
const SPOT: [f32; 2] = [8.0, 24.0];

#[derive(Clone, Copy)]
struct Press {
    at: Point,
    is_touch: bool,
    time: f64,
}

#[derive(Default)]
pub struct PressGuard {
    latest: Option<Press>,
    /// The spot that was last pressed before the screen changed, and until when it is dead.
    dead_spot: Option<(Point, f64)>,
    no_touches_until: f64,
}

impl PressGuard {
    /// A pointer has gone down, anywhere in the element.
    pub fn press(&mut self, at: Point, is_touch: bool, time: f64) {
        self.latest = Some(Press { at, is_touch, time });
    }

    /// What happens after a key, or a screen reader's click, is no pointer's doing.
    pub fn press_key(&mut self) {
        self.latest = None;
    }

    pub fn screen_changed(&mut self, now: f64) {
        self.dead_spot = self.latest.map(|press| (press.at, now + DOUBLE_MILLIS));
    }

    pub fn game_ended(&mut self, now: f64) {
        self.screen_changed(now);
        self.no_touches_until = now + ENDING_MILLIS;
    }

    /// Whether the latest press is to be ignored. One that began before the change is too.
    pub fn is_stray(&self) -> bool {
        self.latest.is_some_and(|Press { at, is_touch, time }| {
            let is_dead = |(spot, until): (Point, f64)| {
                time < until && (at - spot).length() <= SPOT[usize::from(is_touch)]
            };
            self.dead_spot.is_some_and(is_dead) || (is_touch && time < self.no_touches_until)
        })
    }
}
