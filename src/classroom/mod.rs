//! Checks a class's hand-ins, for the page and for `arcade check` alike.
//!
//! Files become text (`documents`), in which each record is found and given a name (`lists`). Every
//! record is then replayed, never trusted (`checker`), and the findings are laid out for Excel
//! (`sheet`). Assignments, whose hand-ins carry their own names, are in `coursework`.

mod checker;
mod game_task;
mod lists;

pub mod coursework;
pub mod documents;
pub mod likeness;
pub mod scorm;
pub mod sheet;
pub mod words;

pub use checker::{Checker, FOR_AN_ASSIGNMENT, MAX_SLICES, Played, Reading, Row, Settings};
pub use checker::{by_pupil, by_record, headings};
pub use game_task::GameTask;
pub use lists::{Chosen, roster};
