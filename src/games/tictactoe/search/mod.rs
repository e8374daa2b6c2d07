//! The search behind `best`, hints, the overlay and `arcade analyze`.
//!
//! Everything rests on one question with a yes or no answer: can this side force a line within so
//! many moves? Asking it for 1, 2, 3… moves finds the quickest win, and a no for both sides, to the
//! end of the game, is a draw. Where the board is too large for that, the same search is kept to
//! forcing moves, which still proves the wins that it finds.

mod choice;
mod outlook;
mod position;
mod prover;
mod threats;

pub use choice::{Choice, Reason, choose};

use super::rules::{Board, Side};
use crate::board::Cell;
use prover::Prover;

/// The budget while somebody waits: for a reply, a hint or the overlay.
pub const PLAY_STEPS: u64 = 8_000_000;
/// The budget of `arcade analyze`.
pub const ANALYSIS_STEPS: u64 = 500_000_000;

/// What each position gets in the first round. Every round gives four times as much as the last.
const FIRST_SHARE: u64 = 4_000;

/// How a game ends when both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(Side),
    Draw,
}

impl Value {
    /// `X`, `O` or `draw`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win(Side::X) => "X",
            Self::Win(Side::O) => "O",
            Self::Draw => "draw",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// When it is not proved, this is a draw, and means only that no win was found.
    pub value: Value,
    pub proved: bool,
    pub steps: u64,
}

/// Works out the value of a position in about `steps` steps.
pub async fn analyze(board: &Board, steps: u64) -> Analysis {
    let mut prover = Prover::new(board, steps);
    // A short look first, or a hard question about one side would delay an easy one about the other.
    let mut value = prover.value(steps / 64).await;
    if value.is_none() {
        value = prover.value(steps).await;
    }
    let steps = prover.budget.spent();
    Analysis { value: value.unwrap_or(Value::Draw), proved: value.is_some(), steps }
}

/// The value of a move in each free cell, for those that about `steps` steps can prove.
pub async fn judge_cells(board: &Board, steps: u64) -> Vec<(Cell, Value)> {
    let mut prover = Prover::new(board, steps);
    let mut open = if board.is_over() { Vec::new() } else { board.free_cells() };
    let mut judged = Vec::new();
    let mut share = FIRST_SHARE;
    while !open.is_empty() && !prover.budget.is_used_up() {
        for cell in std::mem::take(&mut open) {
            let index = board.size().index(cell);
            prover.position.play(index);
            match prover.value(share.min(steps.saturating_sub(prover.budget.spent()))).await {
                Some(value) => judged.push((cell, value)),
                None => open.push(cell),
            }
            prover.position.take_back(index);
        }
        share *= 4;
    }
    judged
}
