//! The system's time.

use crate::play::controller::Clock;
use crate::play::daily::Date;
use std::time::{Instant, UNIX_EPOCH};

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }

    fn date(&self) -> u64 {
        UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    fn minutes_ahead(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc() / 60
    }
}

pub fn today() -> Date {
    let clock = SystemClock::default();
    Date::at(clock.date(), clock.minutes_ahead())
}
