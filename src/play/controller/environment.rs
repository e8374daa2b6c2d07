//! All that a controller knows of the world. A test makes up its own.

use crate::play::daily::Date;
use crate::play::store::Store;
use crate::task::Task;
use crate::text::Language;
use std::rc::Rc;

pub trait Clock {
    /// Milliseconds since some moment. It never runs backwards.
    fn now(&self) -> f64;

    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    /// How far the local time is ahead of UTC.
    fn minutes_ahead(&self) -> i32;
}

pub struct Environment {
    pub clock: Rc<dyn Clock>,
    /// The time of the event or the frame that is being dealt with.
    pub now: f64,
    pub store: Store,
    pub language: Language,
    pub allows_assist: bool,
    /// A checksum of the address that the host gave, by which an embed finds its save again.
    pub origin: String,
    /// When long work has to stop, for now.
    deadline: f64,
}

impl Environment {
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        Self {
            now: clock.now(),
            clock,
            store: Store::default(),
            language: Language::default(),
            allows_assist: true,
            origin: String::new(),
            deadline: f64::INFINITY,
        }
    }

    /// Reads the clock, and gives long work so many milliseconds.
    pub fn start_turn(&mut self, work_millis: f64) {
        self.now = self.clock.now();
        self.deadline = self.now + work_millis;
    }

    pub fn today(&self) -> Date {
        Date::at(self.clock.date(), self.clock.minutes_ahead())
    }

    /// Whether this turn has room for another slice of work.
    pub fn has_time(&self) -> bool {
        self.clock.now() < self.deadline
    }

    /// Advances the task in `slot` while there is time. With its result, the slot is emptied.
    pub fn work_on<T>(&self, slot: &mut Option<Task<T>>) -> Option<T> {
        loop {
            if let Some(result) = slot.as_mut()?.advance() {
                *slot = None;
                return Some(result);
            }
            if !self.has_time() {
                return None;
            }
        }
    }
}
