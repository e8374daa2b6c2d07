//! What a game provides, and what it may build on.
//!
//! A [`Kind`] describes a game and declares its options. It checks them into a [`Setup`], which
//! deals a [`Game`] from a seed. Only moves change that game.

mod advice;
mod declare;
mod input;
mod kind;
mod moves;
mod report;
mod setup;
mod traits;

#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
pub mod literal;
pub mod notation;
pub mod option_words;
pub mod options;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;

pub use advice::{Advice, Answer, Question};
pub use declare::{Choice, Declaration, Description, Mode, Number, Reader, Values, Word, Written};
pub use input::{Action, Controls, Input, Response};
#[cfg(feature = "learn")]
pub use kind::BotTerms;
pub use kind::{Device, FileFormat, Kind, Opened, Words};
pub use moves::{AnyMove, Move};
pub use options::Options;
pub use report::{Best, Ending, Facts, Motion, Stat, Status, Symbol};
pub use setup::{Offer, Secrets, Setup};
pub use traits::{AnyRules, Game, Rules};
