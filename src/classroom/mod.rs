//! Checks a class's hand-ins, for the page and for `arcade check` alike.
//!
//! A list is cut into cells (`table`), the record in each row is found by its shape (`finder`) and
//! given a name (`list`, `names`). Every record is then replayed, never trusted (`checker`).

mod assignment;
mod checker;
mod list;
mod names;
mod report;
mod table;

pub mod words;

pub use assignment::Assignment;
pub use checker::{Checker, MAX_LIST_BYTES, Played, Row};
pub use report::{headings, to_csv};
pub use table::MAX_ROWS;
