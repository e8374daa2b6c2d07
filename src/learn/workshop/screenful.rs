//! The part of a console that the page shows.

use crate::c::{Cell, Colours, Console, MILLISECOND};

const MIN_COLUMNS: usize = 32;
const MAX_ROWS: usize = 60;
/// More would make a frame slow to paint.
const MAX_CELLS: usize = 4800;
/// How long a program may take to draw again after `cls`, before the gap shows.
const REDRAWING_TIME: u64 = 120 * MILLISECOND;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screenful {
    pub rows: Vec<Vec<Cell>>,
    /// The most columns and rows that have been in use, so that a game's picture keeps its size.
    pub extent: (usize, usize),
    /// The columns on the left that have stayed empty. Many games are drawn far to the right.
    pub margin: Option<usize>,
    pub background: Colours,
    /// Its column and its row among those shown.
    pub cursor: Option<(usize, usize)>,
    pub title: String,
    clearings: u64,
    /// Until this pretended time, the old picture fills in for what is not yet drawn.
    pub redrawn_by: Option<u64>,
}

impl Screenful {
    /// The console as it is. `time` is given while a program may be halfway through a picture.
    pub fn next(&self, console: &Console, time: Option<u64>) -> Self {
        let redrawn_by = match time {
            Some(time) if console.clearings != self.clearings => Some(time + REDRAWING_TIME),
            Some(time) => self.redrawn_by.filter(|&end| time < end),
            None => None,
        };
        let count = console.row_count();
        let first = count.saturating_sub(MAX_ROWS).min(console.row);
        let shown = first..count.min(first + MAX_ROWS);
        let mut rows: Vec<Vec<Cell>> = shown.map(|row| console.cells(row).to_vec()).collect();
        if redrawn_by.is_some() && first == 0 {
            fill_in(&mut rows, console);
        }
        rows.iter_mut().for_each(|row| row.truncate(width_of(row, console.background)));
        let columns = rows.iter().map(Vec::len).fold(self.extent.0.max(MIN_COLUMNS), usize::max);
        let room = MAX_ROWS.min(MAX_CELLS / columns);
        let skipped = rows.len().saturating_sub(room).min(console.row - first);
        rows.drain(..skipped);
        rows.truncate(room);
        let starts =
            rows.iter().filter_map(|row| row.iter().position(|it| is_seen(it, console.background)));
        let margin = starts.chain(self.margin).min();
        let cursor = (console.column.min(columns - 1), console.row - first - skipped);
        Self {
            extent: (columns, rows.len().max(self.extent.1).min(room)),
            rows,
            margin,
            background: console.background,
            cursor: (console.is_cursor_shown && time.is_none()).then_some(cursor),
            title: console.title.clone(),
            clearings: console.clearings,
            redrawn_by,
        }
    }

    /// The columns that are worth the room.
    pub fn columns(&self) -> std::ops::Range<usize> {
        self.margin.unwrap_or(0).min(self.extent.0 - MIN_COLUMNS)..self.extent.0
    }

    /// Whether the program draws whole pictures, rather than adding line after line.
    pub fn is_redrawn(&self) -> bool {
        self.clearings > 0
    }

    pub fn lines(&self) -> Vec<String> {
        let text = |row: &Vec<Cell>| row.iter().filter_map(|cell| cell.character).collect();
        self.rows.iter().map(text).collect()
    }
}

/// The columns of a row, without the blanks at its end that nobody can see.
fn width_of(row: &[Cell], background: Colours) -> usize {
    row.iter().rposition(|cell| is_seen(cell, background)).map_or(0, |last| last + 1)
}

fn is_seen(cell: &Cell, background: Colours) -> bool {
    cell.character != Some(' ') || cell.colours >> 4 != background >> 4
}

/// A game that clears the screen for each move flickers on Windows, which helps nobody.
fn fill_in(rows: &mut Vec<Vec<Cell>>, console: &Console) {
    let mut old = console.cleared_rows().take(MAX_ROWS).skip(rows.len() - 1);
    if let (Some(last), Some(old)) = (rows.last_mut(), old.next()) {
        last.extend(old.iter().skip(last.len()));
    }
    rows.extend(old.map(<[Cell]>::to_vec));
}
