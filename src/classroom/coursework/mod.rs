//! Assignments that come back as marks. `docs/assignments.md` is the manual.
//!
//! A teacher's [`Assignment`] goes out as a link. A pupil works at a [`Desk`], and sends back a
//! [`HandIn`]. Its answers are judged afresh (`judge`), by the same code that showed the pupil how
//! they were doing, and the verdicts are gathered into [`Marks`].

mod assignment;
mod desk;
mod fields;
mod folder;
mod goal;
mod hand_in;
mod item;
mod judge;
mod marking;
mod marks;
mod seating;
mod unit;

pub mod drafts;
pub mod words;

pub use assignment::{Assignment, MAX_CASES, MAX_ITEMS, MAX_POINTS};
pub use desk::{Desk, Tries};
pub use goal::Goal;
pub use hand_in::{Answer, HandIn, MAX_NAME_CHARACTERS};
pub use item::{BOT_GAMES, Case, Item, Kind};
pub use judge::{FULL, Tenths, Verdict, judge};
pub use marking::{Known, MAX_HAND_INS, MAX_SLICES, Progress, is_coursework, mark, read_roster};
pub use marks::{Entry, Marks, Policy, Row};
pub use unit::ready_unit;
