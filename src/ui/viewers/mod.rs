//! Boards that are only looked at.

mod replay;
mod study;

pub use replay::Replay;
pub use study::Study;
