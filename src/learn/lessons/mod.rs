//! The algorithms behind the games, one step at a time.
//!
//! A lesson is a C program in `c/`, whose comments mark where to stop and what to say (`script`).
//! The C machine runs it once to find the stops (`run`), and goes back to any of them to have the
//! picture drawn from its variables (`moment`).
//!
//! To add a lesson, copy from `topics/flood_fill.rs` and `c/flood_recursion.c`:
//!
//! 1. Write a C file: its `#include`s, a blank line, the listing, `//@ main`, and a `main` that
//!    calls it. Keep the listing to 44 columns, and write comments as `// English | 中文`.
//! 2. Put the marks that `script.rs` lists under its lines, and their sentences in `words/`.
//! 3. Write a `Topic`, and add it to `TOPICS`. Its `prepare` gives the board as C variables, and
//!    its `Picture` draws from the machine's.

mod checks;
mod expression;
mod lesson;
mod moment;
mod program;
mod question;
mod run;
mod script;
mod setting;
mod step;
mod stepper;
mod topic;
mod topics;
mod work;

pub mod words;

pub use checks::Check;
pub use lesson::Lesson;
pub use question::Question;
pub use run::{Extent, Run};
pub use script::Script;
pub use step::{Item, Step};
pub use stepper::Stepper;
pub use topic::{Topic, Variant};
pub use topics::TOPICS;
pub use work::Work;
