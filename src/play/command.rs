//! What a player can ask of a game: a move, or something done to the game as a whole.

use crate::game::notation::{parse_move, words};
use crate::game::{AnyMove, Kind};
use crate::text::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(AnyMove),
    Undo,
    Redo,
    Restart,
    Hint,
}

impl Command {
    pub fn parse(typed: &str, kind: &Kind) -> Result<Self, Problem> {
        let command = match &words(typed).join(" ")[..] {
            "undo" | "撤销" => Some(Self::Undo),
            "redo" | "重做" => Some(Self::Redo),
            "restart" | "重来" => Some(Self::Restart),
            "hint" | "提示" => Some(Self::Hint),
            other => parse_move(other, kind.actions).map(Self::Play),
        };
        command.ok_or_else(|| kind.no_such_move(typed.trim()))
    }
}
