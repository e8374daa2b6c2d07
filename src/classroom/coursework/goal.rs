//! What a game has to reach.

use super::{FULL, words as say};
use crate::game::Status;
use crate::play::Session;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// A win will do as well.
    Draw,
    Score(u32),
}

impl Goal {
    pub fn read(word: &str) -> Option<Self> {
        match word {
            "win" => Some(Self::Win),
            "draw" => Some(Self::Draw),
            score => score.parse().ok().map(Self::Score),
        }
    }

    pub(super) fn word(self) -> String {
        match self {
            Self::Win => "win".to_owned(),
            Self::Draw => "draw".to_owned(),
            Self::Score(score) => score.to_string(),
        }
    }

    pub fn text(self) -> Text {
        match self {
            Self::Win => say::goal_win(),
            Self::Draw => say::goal_draw(),
            Self::Score(score) => say::goal_score(score),
        }
    }

    /// From 0 to [`FULL`]. Only a score can be reached in part.
    pub fn credit(self, session: &Session) -> u32 {
        match (self, session.status()) {
            (Self::Win | Self::Draw, Status::Won) | (Self::Draw, Status::Drawn) => FULL,
            (Self::Score(wanted), _) => {
                super::judge::share(session.game().facts().score, wanted as usize)
            }
            _ => 0,
        }
    }
}
