//! The computer's three ways of choosing a move.

use super::rules::Board;
use super::search::{self, PLAY_STEPS};
use crate::board::{Cell, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Random,
    Fair,
    Best,
}

impl Opponent {
    /// The move on a board that is not over.
    pub async fn choose(self, board: &Board, random: &mut Random) -> Cell {
        let choices = match self {
            Self::Random => board.free_cells(),
            Self::Fair => fair_choices(board),
            Self::Best => {
                let choice = search::choose(board, Some(random), PLAY_STEPS).await;
                return choice.map(|choice| choice.cell).unwrap_or_default();
            }
        };
        random.pick(&choices).unwrap_or_default()
    }
}

/// Wins if it can and blocks if it must. It looks no further, so a double threat beats it.
fn fair_choices(board: &Board) -> Vec<Cell> {
    let (us, free) = (board.turn(), board.free_cells());
    let wins = |cell| board.line_through(cell, us).is_some();
    let blocks = |cell| board.line_through(cell, us.other()).is_some();
    // On a large board, a move far from all the others would look like no move at all.
    let is_near = |cell| board.size().around(cell).any(|other| board.mark(other).is_some());
    let wishes: [&dyn Fn(Cell) -> bool; 3] = [&wins, &blocks, &is_near];
    let granting =
        |wish: &dyn Fn(Cell) -> bool| free.iter().copied().filter(|&cell| wish(cell)).collect();
    let granted = wishes.into_iter().map(granting).find(|cells: &Vec<Cell>| !cells.is_empty());
    granted.unwrap_or(free)
}
