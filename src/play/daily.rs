//! The board of the day. Its date decides it, so it is the same for everyone, for ever.

use super::{Recipe, words as say};
use crate::game::options::{conflict, tidy};
use crate::game::{Kind, Options, Written};
use crate::text::Problem;
use std::fmt;

pub const DAILY: Written = Written("daily");
const SEED_START: &str = "daily-";
const DAY_MILLIS: i64 = 86_400_000;

/// A day of the calendar, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(i32);

impl Date {
    /// The day at this many milliseconds since 1970, where clocks are so far ahead of UTC.
    pub fn at(millis: u64, minutes_ahead: i32) -> Self {
        Self((millis as i64 + i64::from(minutes_ahead) * 60_000).div_euclid(DAY_MILLIS) as i32)
    }

    /// Reads `YYYY-MM-DD`, from 1970 on.
    pub fn read(text: &str) -> Option<Self> {
        let mut numbers =
            text.split('-').map(|digits| i32::try_from(digits.parse::<usize>().ok()?).ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let exists = (1970..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        let earlier = months().take_while(|&other| other < (year, month));
        (exists && numbers.next().is_none())
            .then(|| Self(earlier.map(|(year, month)| days_in(year, month)).sum::<i32>() + day - 1))
    }

    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    pub fn is_within_a_day_of(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= 1
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut day = self.0;
        for (year, month) in months() {
            if day < days_in(year, month) {
                return write!(out, "{year}-{month:02}-{:02}", day + 1);
            }
            day -= days_in(year, month);
        }
        Ok(())
    }
}

fn months() -> impl Iterator<Item = (i32, i32)> {
    (0..).map(|count| (1970 + count / 12, 1 + count % 12))
}

fn days_in(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + i32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Puts the date in place of `daily=today`. Only a front end knows what day it is.
pub fn dated(options: &Options, today: Date) -> Options {
    match options.get(DAILY.0).map(tidy).as_deref() {
        Some("today") => options.clone().with(DAILY.0, today.to_string()),
        _ => options.clone(),
    }
}

/// The set-up and the seed that the option `daily` stands for.
pub(super) fn expand(kind: &Kind, options: &Options) -> Result<Options, Problem> {
    if kind.daily.is_empty() {
        return Err(Problem::new("bad-option", say::no_daily(kind.title())));
    }
    let own_choice = kind.option_names().into_iter().chain(["seed"]).find(|name| options.has(name));
    if let Some(name) = own_choice {
        return Err(conflict(DAILY.0, name));
    }
    let date = options.get(DAILY.0).and_then(|text| Date::read(&tidy(text)));
    let date = date.ok_or_else(|| options.refuse(DAILY.0, say::daily_allowed()))?;
    Ok(Options::from_query(kind.daily).with("seed", format!("{SEED_START}{date}")))
}

impl Recipe {
    /// The day whose board this is, if it is one.
    pub fn daily(&self) -> Option<Date> {
        let text = self.seed.strip_prefix(SEED_START)?;
        let options = Options::default().with("game", self.kind.name).with(DAILY.0, text);
        Date::read(text).filter(|_| Self::read(&options).is_ok_and(|it| it.is_same_board(self)))
    }
}
