//! Decides whether a grid of symbols is a layout or a position, and builds it.
//!
//! The same symbols serve both: `*` is a mine in one and a hidden cell in the other. A grid is a
//! layout if it has no numbers, or if its numbers are all filled in and all count the marks.
//! Nothing but 0 and 1 is a layout too, as a C program prints it: no position has a 1 without a
//! hidden cell.

use super::lines::Rows;
use super::words as say;
use super::{BoardFile, bad_board, bad_line, playable};
use crate::board::{Cell, Grid};
use crate::games::mines::layout::Layout;
use crate::games::mines::rules::Square;
use crate::text::{Problem, Text};

/// What stands for a mine in a layout.
const MARKS: &[u8] = b"*#X9";
const NUMBERS: &[u8] = b"12345678";
/// What only a game in progress has.
const OF_POSITIONS: &[u8] = b"HF?M";
const KNOWN_MINES: &[u8] = b"?M";

pub fn is_symbol(letter: char) -> bool {
    "012345678.*#XHF?M".contains(letter.to_ascii_uppercase())
}

pub fn read(rows: &Rows) -> Result<BoardFile, Problem> {
    let is_binary = rows.symbols.iter().all(|symbol| b"01".contains(symbol));
    let marks = if is_binary { b"1" } else { MARKS };
    let layout = Layout::new(Grid::from_fn(rows.size, |cell| marks.contains(&rows.at(cell))));
    let has_numbers = !is_binary && rows.find(NUMBERS).is_some();
    // Nothing but dots is a game that has not begun.
    let is_untouched = rows.symbols.iter().all(|&symbol| symbol == b'.');
    let miscounted = has_numbers.then(|| rows.first_miscounted(&layout)).flatten();
    if rows.find(OF_POSITIONS).is_none() && !is_untouched && miscounted.is_none() {
        return match rows.mines {
            Some(mines) if mines != layout.mines() => {
                Err(bad_board(say::other_mine_count(mines, layout.mines())))
            }
            _ => playable(layout),
        };
    }
    match (rows.find(b"#X9"), miscounted) {
        (None, _) => position(rows),
        (Some(_), Some(cell)) if rows.find(OF_POSITIONS).is_none() => {
            let shown = char::from(rows.at(cell));
            Err(rows.problem(cell, say::miscounted(cell, shown, layout.mines_around(cell))))
        }
        (Some(cell), _) => Err(rows.problem(cell, say::mark_in_position(cell))),
    }
}

fn position(rows: &Rows) -> Result<BoardFile, Problem> {
    let size = rows.size;
    let squares = Grid::from_fn(size, |cell| match rows.at(cell) {
        digit @ b'0'..=b'8' => Square::Open(digit - b'0'),
        b'F' | b'?' | b'M' => Square::Flag,
        _ => Square::Hidden,
    });
    let is_closed = |cell: &Cell| !matches!(squares[*cell], Square::Open(_));
    for cell in size.cells() {
        let room = size.around(cell).filter(is_closed).count();
        if let Square::Open(number) = squares[cell]
            && usize::from(number) > room
        {
            return Err(rows.problem(cell, say::no_room(cell, number, room)));
        }
    }
    let closed = size.cells().filter(is_closed).count();
    if let Some(mines) = rows.mines.filter(|&mines| mines > closed) {
        return Err(bad_board(say::too_many_mines(mines, closed)));
    }
    let known_mines = size.cells().filter(|&cell| KNOWN_MINES.contains(&rows.at(cell))).collect();
    Ok(BoardFile::Position { squares, mines: rows.mines, known_mines })
}

impl Rows {
    fn at(&self, cell: Cell) -> u8 {
        self.symbols[self.size.index(cell)]
    }

    fn find(&self, wanted: &[u8]) -> Option<Cell> {
        self.size.cells().find(|&cell| wanted.contains(&self.at(cell)))
    }

    /// The first cell that does not show the count of the marks around it. A dot counts as 0.
    fn first_miscounted(&self, layout: &Layout) -> Option<Cell> {
        self.size.cells().find(|&cell| match self.at(cell) {
            b'.' => layout.mines_around(cell) != 0,
            digit @ b'0'..=b'8' => layout.mines_around(cell) != digit - b'0',
            _ => false,
        })
    }

    fn problem(&self, cell: Cell, text: Text) -> Problem {
        bad_line(self.line_numbers[cell.row], text)
    }
}
