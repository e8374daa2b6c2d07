//! The algorithms behind the games, one step at a time. `docs/lessons.md` tells how to add one.
//!
//! Each algorithm is here twice: as a C listing in `c/`, which the learner reads, and as a Rust
//! function of the same shape, which tells a [`Trace`] whenever it reaches a line worth a pause.
//! The tests run both, and compare their variables.
//!
//! No history is kept. To show step 40, the function runs again and only that pause is drawn.
//! Boards are small enough for this to be quick, and going back costs no memory.

mod lesson;
mod listing;
mod minefield;
mod setting;
mod sketch;
mod step;
mod stepper;
mod topic;
mod trace;

pub mod words;

mod bug_hunt;
mod carve_maze;
mod find_path;
mod flood_fill;
mod game_tree;
mod lay_mines;
mod minimax;
mod random;
mod snake_move;
mod win_check;

pub use lesson::Lesson;
pub use listing::Listing;
pub use step::{Item, Step};
pub use stepper::Stepper;
pub use topic::{Bug, Topic, Variant};
pub use trace::Trace;

/// Every lesson, in the order of a first course.
pub static TOPICS: &[&Topic] = &[
    &random::TOPIC,
    &lay_mines::TOPIC,
    &flood_fill::TOPIC,
    &snake_move::TOPIC,
    &win_check::TOPIC,
    &minimax::TOPIC,
    &carve_maze::TOPIC,
    &find_path::TOPIC,
    &bug_hunt::TOPIC,
];
