//! MBF: width, height, a big-endian 16-bit mine count, then each mine's column and row.

use super::bad_board;
use super::symbols::is_symbol;
use super::words as say;
use crate::board::{Cell, Grid, Size};
use crate::games::mines::layout::Layout;
use crate::text::Problem;

pub fn read(bytes: &[u8]) -> Result<Layout, Problem> {
    let &[cols, rows, high, low, ref places @ ..] = bytes else {
        return Err(bad_board(say::no_board()));
    };
    let size = Size::new(rows.into(), cols.into());
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if places.len() != 2 * mines {
        return Err(bad_board(say::mbf_length(mines, 4 + 2 * mines, bytes.len())));
    }
    let mut mined = Grid::filled(size, false);
    for place in places.chunks_exact(2) {
        let cell = Cell::new(place[1].into(), place[0].into());
        if !size.contains(cell) {
            return Err(bad_board(say::mbf_outside(cell, size.rows, size.cols)));
        }
        if std::mem::replace(&mut mined[cell], true) {
            return Err(bad_board(say::mbf_twice(cell)));
        }
    }
    Ok(Layout::new(mined))
}

/// MBF written in hex. `None` if the text is something else.
pub fn read_hex(text: &str) -> Option<Result<Layout, Problem>> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
    // A title ends with the last line that can be neither hex nor a row of a grid.
    let title = text.rfind(|it: char| !is_gap(it) && !it.is_ascii_hexdigit() && !is_symbol(it));
    let hex = match title {
        Some(place) => text[place..].split_once('\n')?.1,
        None => text,
    };
    let letters = hex.chars().filter(|&letter| !is_gap(letter));
    let digits: Vec<u8> = letters.map(|it| Some(it.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let bytes: Vec<u8> = digits.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1]).collect();
    let result = match digits.len() % 2 {
        0 => read(&bytes),
        _ => Err(bad_board(say::hex_odd())),
    };
    // A "title" may be a row with a slip in it, and then the grid's message is the useful one.
    let is_hex = result.is_ok() || (title.is_none() && !bytes.is_empty());
    is_hex.then_some(result)
}
