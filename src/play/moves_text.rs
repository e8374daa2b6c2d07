//! A list of moves as compact text.
//!
//! Cells are written as in chess: `d3` is column 4, row 3, and `Fd3` flags it. `U`, `D`, `L` and
//! `R` are directions and `S` is a swap; a number after one of these repeats it.

use super::timeline::check_length;
use crate::board::{Cell, Direction};
use crate::games::Move;
use crate::text::{Problem, common as say, excerpt};

const LETTERS: [(char, Move); 5] = [
    ('U', Move::Go(Direction::Up)),
    ('D', Move::Go(Direction::Down)),
    ('L', Move::Go(Direction::Left)),
    ('R', Move::Go(Direction::Right)),
    ('S', Move::Swap),
];

pub fn write(moves: &mut dyn Iterator<Item = Move>) -> String {
    let mut text = String::new();
    let mut moves = moves.peekable();
    while let Some(next) = moves.next() {
        if let Move::Pick(cell) | Move::Flag(cell) = next {
            text.extend((next == Move::Flag(cell)).then_some('F'));
            write_column(cell.col, &mut text);
            text += &(cell.row + 1).to_string();
            continue;
        }
        text.extend(LETTERS.iter().find(|(_, known)| *known == next).map(|(letter, _)| letter));
        let count = 1 + std::iter::from_fn(|| moves.next_if_eq(&next)).count();
        if count > 1 {
            text += &count.to_string();
        }
    }
    text
}

/// `a` to `z`, then `aa`, as in a spreadsheet.
fn write_column(col: usize, text: &mut String) {
    if col >= 26 {
        write_column(col / 26 - 1, text);
    }
    text.push(char::from(b'a' + (col % 26) as u8));
}

/// Each move with the number of times that it is made in a row. Runs stay unexpanded, so a short
/// text that stands for billions of moves can be refused before it costs anything.
pub fn runs(mut text: &str) -> impl Iterator<Item = Result<(Move, usize), Problem>> {
    std::iter::from_fn(move || {
        let before = Some(text).filter(|text| !text.is_empty())?;
        let unreadable = || Problem::new("bad-record", say::record_unreadable(excerpt(before)));
        let run = read_run(&mut text).ok_or_else(unreadable);
        if run.is_err() {
            text = "";
        }
        Some(run)
    })
}

/// Checks the whole text, and counts its moves.
pub fn count(text: &str) -> Result<usize, Problem> {
    let total = runs(text)
        .try_fold(0, |total: usize, run| run.map(|(_, count)| total.saturating_add(count)))?;
    check_length(total)?;
    Ok(total)
}

fn read_run(text: &mut &str) -> Option<(Move, usize)> {
    if let Some(&(_, next)) = LETTERS.iter().find(|(letter, _)| text.starts_with(*letter)) {
        *text = &text[1..];
        return match take(text, u8::is_ascii_digit) {
            "" => Some((next, 1)),
            digits => Some((next, digits.parse().unwrap_or(usize::MAX))).filter(|run| run.1 > 0),
        };
    }
    let is_flag = text.starts_with('F');
    *text = &text[usize::from(is_flag)..];
    let letters = Some(take(text, u8::is_ascii_lowercase)).filter(|letters| letters.len() <= 3)?;
    let col = letters.bytes().fold(0, |col, letter| col * 26 + usize::from(letter - b'a') + 1);
    let cell = Cell::numbered(take(text, u8::is_ascii_digit).parse().ok()?, col)?;
    Some((if is_flag { Move::Flag(cell) } else { Move::Pick(cell) }, 1))
}

/// Takes the leading characters that are `wanted` off `text`.
fn take<'a>(text: &mut &'a str, wanted: fn(&u8) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.bytes().take_while(wanted).count());
    taken
}
