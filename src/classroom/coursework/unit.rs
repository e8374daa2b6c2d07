//! Four weeks of a first C course, for a teacher to take and edit.

use super::Assignment;
use crate::learn::workshop::examples::translate;
use crate::text::Language;

/// The weeks, in the form of a teacher's file, with a line of `=` between them.
const WEEKS: &str = include_str!("unit.txt");

pub fn ready_unit(language: Language) -> Vec<Assignment> {
    let weeks = translate(WEEKS, language);
    weeks.split("====\n").filter_map(|week| Assignment::read(week).ok()).collect()
}
