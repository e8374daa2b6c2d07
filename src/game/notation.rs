//! Moves as people type them.

use super::options::tidy;
use super::{Action, AnyMove, Move};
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

/// What can be typed for each direction, in the order of [`Direction::ALL`].
const DIRECTIONS: [[&str; 3]; 4] =
    [["up", "w", "上"], ["down", "s", "下"], ["left", "a", "左"], ["right", "d", "右"]];

/// Reads `3 4`, `(3, 4)`, `3行4列`, `Up`, `w` and the like, and the words of a game's own `actions`.
pub fn parse_move(typed: &str, actions: &[Action]) -> Option<AnyMove> {
    let words = words(&spaced(&words(typed).join(" ")));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let first = words.first()?;
    let action = actions.iter().find(|action| action.words.contains(first));
    match (action, &words[..]) {
        (Some(action), [_, row, col]) if action.takes_cell => Some(action.at(cell(row, col)?)),
        (Some(action), [_]) if !action.takes_cell => Some(action.at(Cell::default())),
        (None, [row, col]) => Some(cell(row, col)?.pack()),
        (None, [word]) => {
            let place = DIRECTIONS.iter().position(|names| names.contains(word))?;
            Some(Direction::ALL[place].pack())
        }
        _ => None,
    }
}

/// Chinese is typed without spaces. This parts a word from the number after it, and turns a place
/// such as `第3行第4列` or `4列3行` into its row and its column.
fn spaced(typed: &str) -> String {
    let start = typed.find(|c: char| c == '第' || c == '-' || c.is_ascii_digit()).unwrap_or(0);
    let (word, place) = typed.split_at(start);
    let place = place.replace('第', " ");
    let halves = |first, second| place.strip_suffix(second)?.split_once(first);
    let by_column = halves('列', '行').map(|(col, row)| (row, col));
    let (row, col) = halves('行', '列').or(by_column).unwrap_or((&place, ""));
    [word, row, col].join(" ")
}

/// The move as a person would type it.
pub fn write_move(next: AnyMove, actions: &[Action]) -> String {
    let action = actions.iter().find(|action| Some(action.letter) == next.letter());
    let word = action.map(|action| action.words[0]);
    let word = word.or(Direction::unpack(next).map(Direction::name)).unwrap_or_default();
    match next.cell() {
        Some(cell) => format!("{word} {} {}", cell.row + 1, cell.col + 1).trim().to_owned(),
        None => word.to_owned(),
    }
}

/// A cell as an option gives it: `3,4`.
pub fn write_cell(cell: Cell) -> String {
    format!("{},{}", cell.row + 1, cell.col + 1)
}

pub fn parse_cell(typed: &str) -> Option<Cell> {
    Cell::unpack(parse_move(typed, &[])?)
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
