//! Bots, as the page and `arcade run` share them: the protocol, the referee, the built-in player,
//! and a bot in C on the C machine. `docs/bots.md` is the manual.

mod built_in;
mod machine;
mod protocol;
mod referee;
mod tally;

pub mod words;

pub use built_in::play_built_in;
pub use machine::{DEFAULT_SECONDS, Duel, Progress};
pub use referee::{Referee, deal, enough_moves};
pub use tally::{Tally, Worst};

/// Why a game was given up before its end. That counts as a loss.
pub type Fault = Option<crate::text::Problem>;
