//! Snake.

pub mod rules;
