//! `time.h`, on the pretended clock. Local time is UTC, so that a run is the same everywhere.

use super::{Entry, function};
use crate::c::machine::{Flow, MILLISECOND, Machine};
use crate::c::scalar::{Scalar, from_real};

pub(super) const SECOND: u64 = 1000 * MILLISECOND;
/// Looking at the clock takes some time, so that a loop that waits for it needs few steps.
const CLOCK_TIME: u64 = 20_000;
const DAY: i64 = 86_400;
/// The last second of the year 9999.
const MAX_TIME: i64 = 253_402_300_799;

const WEEKDAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The members of a `struct tm`: second, minute, hour, day, month from 0, year from 1900, weekday,
/// day of the year, and summer time.
pub(super) type Date = [i64; 9];

pub(super) const FUNCTIONS: &[Entry] = &[
    function("time _time64", "n:p", |it, given| {
        let now = it.seconds();
        it.store_all(given[0], Scalar::I64, &[now]).map(|()| now)
    }),
    function("clock", "i:", |it, _| Ok(Scalar::I32.wrap(it.milliseconds()))),
    function("difftime", "d:nn", |_, given| Ok(from_real(given[0] as f64 - given[1] as f64))),
    function("localtime gmtime", "t:p", |it, given| {
        let date = it.buffer("localtime")?;
        it.split_time(given[0], date).map(|()| date)
    }),
    function("localtime_s gmtime_s", "i:tp", |it, given| {
        it.split_time(given[1], given[0]).map(|()| 0)
    }),
    function("mktime", "n:t", |it, given| {
        let [second, minute, hour, day, month, year] = it.load_all(given[0], Scalar::I32)?;
        let days = days_before(year + 1900 + month.div_euclid(12), month.rem_euclid(12)) + day - 1;
        let time = days * DAY + hour * 3600 + minute * 60 + second;
        it.store_all(given[0], Scalar::I32, &date(time)).map(|()| time)
    }),
    function("asctime", "s:t", |it, given| {
        let date = it.load_all(given[0], Scalar::I32)?;
        it.time_text(&date)
    }),
    function("ctime", "s:p", |it, given| {
        let time = it.load(given[0], Scalar::I64)?;
        it.time_text(&date(time))
    }),
    function("strftime", "z:szst", |it, given| {
        let text =
            spell(&it.read_units(given[2], 1, 1 << 16)?, &it.load_all(given[3], Scalar::I32)?);
        if text.len() as u64 >= given.size(1) {
            return Ok(0);
        }
        it.write_string(given[0], &text).map(|()| text.len() as i64)
    }),
    function("nanosleep thrd_sleep", "i:pp", |it, given| {
        let [seconds, _, nanoseconds] = it.load_all(given[0], Scalar::U32)?;
        Ok(it.sleep_for(seconds as u64 * SECOND + nanoseconds as u64, 1))
    }),
    function("clock_gettime", "i:ip", |it, given| it.store_time(given[1], 1)),
    function("gettimeofday", "i:pp", |it, given| it.store_time(given[0], 1000)),
];

pub(super) const UNIX_FUNCTIONS: &[Entry] = &[
    function("sleep", "u:u", |it, given| Ok(it.sleep_for(given.size(0), SECOND))),
    function("usleep", "i:u", |it, given| Ok(it.sleep_for(given.size(0), 1000))),
    function("getpid _getpid", "i:", |it, _| Ok(1000 + (it.settings.seed % 9000) as i64)),
];

/// The days from 1970 to the first of a month, which is counted from 0.
fn days_before(year: i64, month: i64) -> i64 {
    let leap_days = |year: i64| year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    let in_year = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334][month as usize];
    (year - 1970) * 365 + leap_days(year - i64::from(month < 2)) - leap_days(1969) + in_year
}

pub(super) fn date(time: i64) -> Date {
    let (days, second) = (time.clamp(0, MAX_TIME) / DAY, time.clamp(0, MAX_TIME) % DAY);
    let year = (1970 + days / 366..).find(|year| days_before(year + 1, 0) > days).unwrap_or(1970);
    let month = (0..12).rfind(|&month| days_before(year, month) <= days).unwrap_or(0);
    let (day, day_of_year) = (days - days_before(year, month) + 1, days - days_before(year, 0));
    [
        second % 60,
        second / 60 % 60,
        second / 3600,
        day,
        month,
        year - 1900,
        (days + 4) % 7,
        day_of_year,
        0,
    ]
}

fn spell(mut format: &[u8], date: &Date) -> Vec<u8> {
    let &[second, minute, hour, day, month, year, weekday, day_of_year, _] = date;
    let (weekday_name, month_name) =
        (WEEKDAYS[weekday.rem_euclid(7) as usize], MONTHS[month.rem_euclid(12) as usize]);
    let two = |number: i64| format!("{number:02}");
    let composed = |parts: &[u8]| String::from_utf8_lossy(&spell(parts, date)).into_owned();
    let mut text = Vec::new();
    while let Some(at) =
        format.iter().position(|&byte| byte == b'%').filter(|at| at + 1 < format.len())
    {
        text.extend(&format[..at]);
        let field = match format[at + 1] {
            b'S' => two(second),
            b'M' => two(minute),
            b'H' => two(hour),
            b'I' => two((hour + 11) % 12 + 1),
            b'p' => if hour < 12 { "AM" } else { "PM" }.to_owned(),
            b'd' => two(day),
            b'e' => format!("{day:2}"),
            b'j' => format!("{:03}", day_of_year + 1),
            b'm' => two(month + 1),
            b'y' => two(year % 100),
            b'Y' => (year + 1900).to_string(),
            b'w' => weekday.to_string(),
            b'a' => weekday_name[..3].to_owned(),
            b'A' => weekday_name.to_owned(),
            b'b' | b'h' => month_name[..3].to_owned(),
            b'B' => month_name.to_owned(),
            b'c' => composed(b"%a %b %e %T %Y"),
            b'x' | b'D' => composed(b"%m/%d/%y"),
            b'X' | b'T' => composed(b"%R:%S"),
            b'R' => composed(b"%H:%M"),
            b'F' => composed(b"%Y-%m-%d"),
            b'Z' => "UTC".to_owned(),
            other => char::from(other).to_string(),
        };
        text.extend(field.bytes());
        format = &format[at + 2..];
    }
    [&text, format].concat()
}

impl Machine {
    pub(super) fn look_at_clock(&mut self) -> u64 {
        self.take_time(CLOCK_TIME);
        self.time()
    }

    pub(super) fn milliseconds(&mut self) -> i64 {
        (self.look_at_clock() / MILLISECOND) as i64
    }

    pub(super) fn seconds(&mut self) -> i64 {
        self.settings.seed.wrapping_add(self.look_at_clock() / SECOND) as i64
    }

    /// Even a sleep of nothing takes a moment, and lets other threads run.
    pub(super) fn sleep_for(&mut self, count: u64, unit: u64) -> i64 {
        self.sleep(count.saturating_mul(unit).max(CLOCK_TIME));
        0
    }

    fn split_time(&mut self, time: i64, target: i64) -> Flow<()> {
        let time = self.load(time, Scalar::I64)?;
        self.store_all(target, Scalar::I32, &date(time))
    }

    fn time_text(&mut self, date: &Date) -> Flow<i64> {
        self.text_in_buffer("asctime", &String::from_utf8_lossy(&spell(b"%c\n", date)))
    }

    /// Fills in a `timespec` or a `timeval`, whose second member counts in `unit` nanoseconds.
    fn store_time(&mut self, target: i64, unit: u64) -> Flow<i64> {
        let seconds = self.seconds();
        self.store_all(target, Scalar::I64, &[seconds, (self.time() % SECOND / unit) as i64])
            .map(|()| 0)
    }
}
