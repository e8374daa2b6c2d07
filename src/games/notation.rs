//! Reading moves as people type them.

use super::Move;
use super::options::tidy;
use crate::board::{Cell, Direction};

/// No move comes near this many bytes, however it is padded.
pub const MAX_MOVE_BYTES: usize = 1000;

/// The words and numbers in `typed`, without the brackets, commas and spaces between them. A text
/// that is too long to be a move has none.
pub fn words(typed: &str) -> Vec<String> {
    if typed.len() > MAX_MOVE_BYTES {
        return Vec::new();
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')' | '[' | ']' | ';');
    tidy(typed).split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Reads `3 4`, `(3, 4)`, `flag 3 4`, `Up`, `w` and the like.
pub fn parse_move(typed: &str) -> Option<Move> {
    let words = words(typed);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    Some(match words[..] {
        ["up" | "w" | "上"] => Move::Go(Direction::Up),
        ["down" | "s" | "下"] => Move::Go(Direction::Down),
        ["left" | "a" | "左"] => Move::Go(Direction::Left),
        ["right" | "d" | "右"] => Move::Go(Direction::Right),
        ["swap" | "换头"] => Move::Swap,
        ["flag" | "f" | "插旗", row, col] => Move::Flag(cell(row, col)?),
        [row, col] => Move::Pick(cell(row, col)?),
        _ => return None,
    })
}

/// A cell as an option gives it: `3,4`.
pub fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.row + 1, cell.col + 1)
}

pub fn parse_cell(typed: &str) -> Option<Cell> {
    match parse_move(typed)? {
        Move::Pick(cell) => Some(cell),
        _ => None,
    }
}

/// A number that no board has, such as 0 or -1, gives a cell that no board contains. The player
/// is then told the board's range rather than that this is no move.
fn cell(row: &str, col: &str) -> Option<Cell> {
    const NOWHERE: usize = u16::MAX as usize;
    let place = |number: &str| {
        let digits = number.strip_prefix('-').unwrap_or(number);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let from_zero = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        is_number.then(|| from_zero.map_or(NOWHERE, |place| place.min(NOWHERE)))
    };
    Some(Cell::new(place(row)?, place(col)?))
}
