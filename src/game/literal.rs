//! The `board` option: a layout written out, its rows joined by `/`.

use super::option_words as say;
use crate::board::{Grid, Size};
use crate::text::{Problem, Text, excerpt};
use std::ops::RangeInclusive;

/// Reads a rectangle of `symbols` whose sides are within `sides`.
pub fn read(board: &str, symbols: &str, sides: RangeInclusive<usize>) -> Result<Grid<u8>, Problem> {
    // Line breaks part rows too, so that a long attribute can be laid out like its board.
    let rows = board.split(['/', '\n', '\r']).map(str::trim).filter(|row| !row.is_empty());
    let rows: Vec<&str> = rows.take(sides.end() + 1).collect();
    let size = Size::new(rows.len(), rows.first().map_or(0, |row| row.len()));
    for (number, row) in (1_usize..).zip(&rows) {
        if let Some(stranger) = row.chars().find(|&symbol| !symbols.contains(symbol)) {
            let stranger = excerpt(&stranger.to_string());
            return Err(refuse(say::board_symbol(number, stranger, Text::list(symbols.chars()))));
        }
        if row.len() != size.cols {
            return Err(refuse(say::board_ragged(number, row.len(), size.cols)));
        }
    }
    if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        return Err(refuse(say::board_size(sides.start(), sides.end())));
    }
    Ok(Grid::from_fn(size, |cell| rows[cell.row].as_bytes()[cell.col]))
}

pub fn refuse(reason: Text) -> Problem {
    Problem::new("bad-option", say::bad_board(reason))
}
