//! Ways to set up a board.

use glass_arcade::internals::board::{Cell, Grid, Size};
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use glass_arcade::internals::text::Problem;
use std::collections::BTreeMap;

pub fn classic() -> Board {
    Board::new(Size::new(3, 3), 3)
}

/// Reads rows of `X`, `O` and `.`, joined by `/`.
pub fn read(picture: &str, line: usize) -> Result<Board, Problem> {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    let mark = |cell: Cell| match rows[cell.row][cell.col] {
        b'X' => Some(Side::X),
        b'O' => Some(Side::O),
        _ => None,
    };
    Board::from_marks(&Grid::from_fn(Size::new(rows.len(), rows[0].len()), mark), line)
}

pub fn picture(board: &Board) -> String {
    board.size().rows_of(&|cell| board.mark(cell).map_or('.', Side::symbol)).join("/")
}

pub fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}

pub fn winner(board: &Board) -> Option<Side> {
    board.winning().map(|line| line.side)
}

/// Every position that play on 3×3 reaches, by its picture.
pub fn classic_positions() -> BTreeMap<String, Board> {
    let mut found = BTreeMap::new();
    let mut waiting = vec![classic()];
    while let Some(board) = waiting.pop() {
        if found.insert(picture(&board), board.clone()).is_none() && !board.is_over() {
            waiting.extend(board.free_cells().into_iter().map(|cell| after(&board, cell)));
        }
    }
    found
}
