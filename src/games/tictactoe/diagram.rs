//! Boards that are given as a picture, not reached by play.

use super::coach_words as say;
use super::rules::{Board, Side};
use crate::board::{Cell, Grid};
use crate::text::Problem;

impl Board {
    /// The board with these marks, provided that some game leads to it.
    pub fn from_marks(marks: &Grid<Option<Side>>, line: usize) -> Result<Self, Problem> {
        let size = marks.size();
        let cells_of = |side| size.cells().filter(|&cell| marks[cell] == Some(side)).collect();
        let mut cells: [Vec<Cell>; 2] = [Side::X, Side::O].map(cells_of);
        let (crosses, noughts) = (cells[0].len(), cells[1].len());
        if crosses != noughts && crosses != noughts + 1 {
            return Err(Problem::new("impossible-board", say::uneven_marks(crosses, noughts)));
        }
        // A line ends the game, so every line has to wait for the last move. The order of the
        // moves before it makes no difference, which leaves only the last one to guess.
        let last_mover = usize::from(crosses == noughts);
        for _ in 0..cells[last_mover].len().max(1) {
            if let Some(board) = replay(Self::new(size, line), &cells) {
                return Ok(board);
            }
            cells[last_mover].rotate_left(1);
        }
        Err(Problem::new("impossible-board", say::played_past_the_end()))
    }
}

/// Plays X's and O's cells in turn, unless the game ends before they do.
fn replay(mut board: Board, cells: &[Vec<Cell>; 2]) -> Option<Board> {
    while let Some(&cell) = cells[board.turn() as usize].get(board.played() / 2) {
        if board.is_over() {
            return None;
        }
        board.play(cell).ok()?;
    }
    Some(board)
}
