//! Every screen, with no browser in it.
//!
//! A screen turns an event into a change of its state and some effects, and describes itself as a
//! tree of nodes. `web/` does the rest. So `cargo test` can press a button and read the answer.

// Each module imports only from those above it.
pub mod kit;

pub mod board;

mod viewers;

mod dialogs;

#[cfg(feature = "learn")]
pub mod workshop;

#[cfg(feature = "learn")]
pub mod lesson;

mod game;

#[cfg(feature = "classroom")]
mod pupil;
#[cfg(feature = "classroom")]
mod teacher;

mod home;

pub mod app;
