//! Which questions to put to the prover, and in what order, to learn most from a budget.

use super::Value;
use super::prover::{Prover, Question, Style};
use crate::games::tictactoe::rules::Side;

/// The longest run of forcing moves that is looked for.
const MAX_FORCING_LENGTH: usize = 12;
/// Short wins are looked for a length at a time. Past this, one search goes to the end of the game.
const MAX_SHORT_LENGTH: usize = 6;

/// One side's chances, against perfect defence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    WinsWithin(usize),
    CannotWin,
    Unknown,
}

impl Prover {
    /// Looks for a win, the cheap ways first, in about `steps` steps.
    pub async fn outlook(&mut self, attacker: Side, steps: u64) -> Outlook {
        let start = self.budget.spent();
        let all = self.position.moves_left(attacker);
        let stages = [
            (Style::Forcing, 1, MAX_FORCING_LENGTH, steps / 3),
            (Style::Any, 1, MAX_SHORT_LENGTH, steps),
            (Style::Any, all, all, steps),
        ];
        for (style, fewest, most, share) in stages {
            for moves in fewest..=most.min(all) {
                match self.ask(Question { attacker, moves, style }, start + share).await {
                    Some(true) => return Outlook::WinsWithin(moves),
                    Some(false) if style == Style::Any && moves == all => {
                        return Outlook::CannotWin;
                    }
                    Some(false) => {}
                    None => break,
                }
            }
        }
        Outlook::Unknown
    }

    /// The fewest moves that a win is shown to take, given that `known` are enough.
    pub async fn quickest(&mut self, attacker: Side, known: usize, steps: u64) -> usize {
        let deadline = self.budget.spent() + steps;
        for moves in 1..known {
            match self.ask(Question { attacker, moves, style: Style::Any }, deadline).await {
                Some(true) => return moves,
                Some(false) => {}
                None => break,
            }
        }
        known
    }

    /// How the game ends with perfect play, if about `steps` steps can prove it.
    pub async fn value(&mut self, steps: u64) -> Option<Value> {
        let mover = self.position.turn();
        let mut value = Some(Value::Draw);
        for side in [mover, mover.other()] {
            if self.position.count(side, 0) > 0 {
                return Some(Value::Win(side));
            }
        }
        for side in [mover, mover.other()] {
            match self.outlook(side, steps / 2).await {
                Outlook::WinsWithin(_) => return Some(Value::Win(side)),
                Outlook::CannotWin => {}
                Outlook::Unknown => value = None,
            }
        }
        value
    }
}
