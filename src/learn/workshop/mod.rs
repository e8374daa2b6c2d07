//! The workshop's state: a learner's program, and a run of it that can be wound back.
//!
//! Its screens are in `ui/workshop/`, and `docs/workshop.md` is the manual.

mod draft;
mod last_change;
mod lookup;
mod memory;
mod packed;
mod program;
mod run;
mod screenful;
mod undo;

pub mod download;
pub mod examples;
pub mod highlight;
pub mod indent;
pub mod intake;
pub mod words;

pub use draft::Draft;
pub use last_change::Found;
pub use lookup::find_variable;
pub use memory::{Access, Figure, Frame, Grid, Look, Memory, Named, Slot};
pub use program::{Document, MAX_NAME_CHARACTERS, MAX_PROGRAM_BYTES, Program, Symbols};
pub use run::{Breakpoint, Finding, Mode, Run, Stride, Wait};
pub use screenful::Screenful;
pub use undo::{Difference, Versions};
