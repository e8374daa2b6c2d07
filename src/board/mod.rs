//! What every game stands on: cells, directions, grids, and random numbers that never change.

mod cell;
mod grid;
mod random;

pub use cell::{Cell, Direction, Size};
pub use grid::Grid;
pub use random::{Random, hash, mix};
