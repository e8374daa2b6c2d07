//! A list of moves as compact text.
//!
//! Cells are written as in chess: `d3` is column 4, row 3. `U`, `D`, `L` and `R` are directions,
//! and other capitals are a game's own actions. A cell follows a capital that takes one, as in
//! `Fd3`. A number after any other capital repeats it.

use super::timeline::check_length;
use super::words as say;
use crate::board::{Cell, Direction};
use crate::game::{Action, AnyMove, Move};
use crate::text::{Problem, excerpt};

pub fn write(moves: &mut dyn Iterator<Item = AnyMove>) -> String {
    let mut text = String::new();
    let mut moves = moves.peekable();
    while let Some(next) = moves.next() {
        text.extend(next.letter());
        if let Some(cell) = next.cell() {
            write_column(cell.col, &mut text);
            text += &(cell.row + 1).to_string();
            continue;
        }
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
pub fn runs(
    mut text: &str,
    actions: &[Action],
) -> impl Iterator<Item = Result<(AnyMove, usize), Problem>> {
    std::iter::from_fn(move || {
        let before = Some(text).filter(|text| !text.is_empty())?;
        let unreadable = || Problem::new("bad-record", say::record_unreadable(excerpt(before)));
        let run = read_run(&mut text, actions).ok_or_else(unreadable);
        if run.is_err() {
            text = "";
        }
        Some(run)
    })
}

/// Checks the whole text, and counts its moves.
pub fn count(text: &str, actions: &[Action]) -> Result<usize, Problem> {
    let mut total: usize = 0;
    for run in runs(text, actions) {
        total = total.saturating_add(run?.1);
    }
    check_length(total)?;
    Ok(total)
}

/// Whether `text` begins with all the moves of `earlier`.
pub fn continues(text: &str, earlier: &str) -> bool {
    let stem = earlier.trim_end_matches(|c: char| c.is_ascii_digit());
    let Some(mut rest) = text.strip_prefix(stem) else { return false };
    let number = |digits: &str| digits.parse().unwrap_or(1_usize);
    let (own, theirs) = (take(&mut rest, u8::is_ascii_digit), &earlier[stem.len()..]);
    // The last number is a row, which has to be the same, or a count, which may have grown.
    match stem.ends_with(|c: char| c.is_ascii_lowercase()) {
        true => own == theirs,
        false => number(own) >= number(theirs),
    }
}

fn read_run(text: &mut &str, actions: &[Action]) -> Option<(AnyMove, usize)> {
    let Some(letter) = text.chars().next().filter(char::is_ascii_uppercase) else {
        return Some((read_cell(text)?.pack(), 1));
    };
    *text = &text[1..];
    let next = AnyMove::new(Some(letter), None);
    match actions.iter().find(|action| action.letter == letter) {
        Some(action) if action.takes_cell => return Some((action.at(read_cell(text)?), 1)),
        None if Direction::unpack(next).is_none() => return None,
        _ => {}
    }
    match take(text, u8::is_ascii_digit) {
        "" => Some((next, 1)),
        digits => Some((next, digits.parse().unwrap_or(usize::MAX))).filter(|run| run.1 > 0),
    }
}

fn read_cell(text: &mut &str) -> Option<Cell> {
    let letters = Some(take(text, u8::is_ascii_lowercase)).filter(|letters| letters.len() <= 3)?;
    let col = letters.bytes().fold(0, |col, letter| col * 26 + usize::from(letter - b'a') + 1);
    Cell::numbered(take(text, u8::is_ascii_digit).parse().ok()?, col)
}

/// Takes the leading characters that are `wanted` off `text`.
fn take<'a>(text: &mut &'a str, wanted: fn(&u8) -> bool) -> &'a str {
    let taken;
    (taken, *text) = text.split_at(text.bytes().take_while(wanted).count());
    taken
}
