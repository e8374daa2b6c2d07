//! The games, a folder each, and the traits through which everything else sees them.
//!
//! A [`Kind`] checks options into a [`Setup`], which deals a [`Game`] from a seed. A game shows
//! itself through [`View`] and gives help through [`Coach`]. In each folder, start with `rules.rs`.

mod coach;
mod form;
mod game;
mod kind;
mod literal;
mod moves;
mod view;

pub mod notation;
pub mod options;

pub mod maze;
pub mod mines;
pub mod snake;
pub mod tictactoe;

pub use coach::{Advice, Coach, Mark};
pub use form::{Control, Field, Form, Mode};
pub use game::{Best, Controls, Game, Steering};
pub use kind::{Device, FileReader, Kind, Offer, Opened, Setup, Words};
pub use moves::{Move, Status};
pub use options::Options;
pub use view::{Cue, Motion, Stat, View};
