//! Takes the row and column numbers off a grid.
//!
//! Digits are cells too, so which is which? An edge that counts up to 3 or more cannot be cells:
//! it ends in a corner, beside an open cell, where at most two mines fit. A shorter count is
//! taken for numbering only if the shape of the grid shows it.

use super::bad_line;
use super::lines::Line;
use super::words as say;
use crate::text::Problem;

/// A count that gets this far is no row or column of cells.
const BEYOND_DOUBT: usize = 3;

/// A line of column numbers.
#[derive(Clone, Copy)]
struct Ruler {
    line: usize,
    length: usize,
    last: usize,
}

pub fn strip(grid: &mut Vec<Line>) -> Result<(), Problem> {
    drop_size_line(grid);
    let top = take_top_ruler(grid);
    if grid.len() > 1 {
        grid.pop_if(|line| ruler(line).is_some_and(|it| it.last >= BEYOND_DOUBT));
    }
    let has_spare_word =
        |grid: &[Line]| top.is_some_and(|top| grid.iter().all(|it| it.words.len() > top.length));
    let labelled = has_labels(grid, |words| words.first(), has_spare_word(grid));
    if labelled {
        grid.iter_mut().for_each(|line| _ = line.words.remove(0));
    }
    if has_labels(grid, |words| words.last(), has_spare_word(grid)) {
        grid.iter_mut().for_each(|line| _ = line.words.pop());
    }
    let (Some(top), Some(row)) = (top, grid.first()) else { return Ok(()) };
    let cols = row.letters().count();
    let has_zero_in_corner = labelled && top.last == cols;
    if top.length != cols && !has_zero_in_corner {
        return Err(bad_line(row.number, say::other_length(cols, top.line, top.length)));
    }
    Ok(())
}

/// Programming exercises put `ROWS COLS` above the grid, and some a mine count too.
fn drop_size_line(grid: &mut Vec<Line>) {
    let [first, row, ..] = &grid[..] else { return };
    let (rows, cols) = (grid.len() - 1, row.letters().count());
    let fits_as_row = first.letters().count() == cols && first.words.len() == row.words.len();
    let sides = match first.words[..] {
        [one, other] | [one, other, _] => Some((one, other)),
        [both] => both.split_once(['x', 'X']),
        _ => None,
    };
    let is = |one: usize, other: usize| {
        sides.is_some_and(|sides| sides.0.parse() == Ok(one) && sides.1.parse() == Ok(other))
    };
    if !fits_as_row && (is(rows, cols) || is(cols, rows)) {
        grid.remove(0);
    }
}

/// Takes away the column numbers, with the line of their tens if that is written above them.
fn take_top_ruler(grid: &mut Vec<Line>) -> Option<Ruler> {
    let has_tens = grid.first()?.letters().all(|letter| letter.is_ascii_digit())
        && grid.get(1).and_then(ruler).is_some_and(|units| units.last >= 10);
    let place = usize::from(has_tens);
    let found = ruler(grid.get(place)?)?;
    let sticks_out = grid.get(place + 1)?.letters().count() > found.length;
    (found.last >= BEYOND_DOUBT || sticks_out).then(|| {
        grid.drain(..=place);
        found
    })
}

fn ruler(line: &Line) -> Option<Ruler> {
    let numbers: Vec<&str> = match line.words[..] {
        [packed] => packed.split_inclusive(|_| true).collect(),
        _ => line.words.clone(),
    };
    Some(Ruler { line: line.number, length: numbers.len(), last: counts_to(&numbers)? })
}

/// Whether the words that `pick` chooses from the rows are their numbers.
fn has_labels(
    grid: &[Line],
    pick: for<'a> fn(&'a [&'a str]) -> Option<&'a &'a str>,
    has_spare_word: bool,
) -> bool {
    let rows = grid.iter().filter(|line| line.words.len() > 1);
    let labels: Vec<&str> = rows.filter_map(|line| pick(&line.words).copied()).collect();
    let stands_apart = grid.iter().all(|line| line.letters().count() > line.words.len());
    labels.len() == grid.len()
        && counts_to(&labels)
            .is_some_and(|last| last >= BEYOND_DOUBT || stands_apart || has_spare_word)
}

/// The last number, if the words count up from 0 or 1. They may show only their last digit.
pub fn counts_to(words: &[&str]) -> Option<usize> {
    let value = |word: &str| word.strip_suffix('.').unwrap_or(word).parse::<usize>().ok();
    let first = value(words.first()?).filter(|&first| first <= 1)?;
    let agrees =
        |(due, word): (usize, &&str)| value(word).is_some_and(|it| it == due || it == due % 10);
    (first..).zip(words).all(agrees).then_some(first + words.len() - 1)
}
