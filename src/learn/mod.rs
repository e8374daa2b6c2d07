//! What a learner works with: lessons that step through C, the workshop, and bots.

pub mod bots;
pub mod course;
pub mod lessons;
pub mod workshop;
pub mod zip;
