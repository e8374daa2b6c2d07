//! A model of the Windows console: a grid of coloured characters, a cursor and a keyboard.

mod escapes;
mod keyboard;

pub(super) use keyboard::Input;
pub use keyboard::{Key, Keyboard};

use super::limits::{MAX_COLUMNS, MAX_ROWS};
use escapes::Escape;
use std::collections::VecDeque;
use std::rc::Rc;
use unicode_width::UnicodeWidthChar;

/// As in `color 07`: the background in the high four bits, and the text in the low ones. Each has
/// a bit for blue, green, red and brightness, from the lowest up.
pub type Colours = u8;
pub const PLAIN_COLOURS: Colours = 0x07;
pub const WINDOW_ROWS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// `None` in the right half of a wide character.
    pub character: Option<char>,
    pub colours: Colours,
}

impl Cell {
    pub fn blank(colours: Colours) -> Self {
        Self { character: Some(' '), colours }
    }
}

/// The columns that a character takes. ■, ● and their kind take two on a Chinese Windows.
pub fn width(character: char, has_wide_symbols: bool) -> usize {
    let width = if has_wide_symbols { character.width_cjk() } else { character.width() };
    width.unwrap_or(0).min(2)
}

#[derive(Clone, Debug)]
pub struct Console {
    /// A row ends at its last written cell. Snapshots share the rows that have not changed.
    rows: VecDeque<Rc<Vec<Cell>>>,
    /// The rows as the last clearing found them.
    cleared: Rc<VecDeque<Rc<Vec<Cell>>>>,
    pub columns: usize,
    /// How many rows there may be before the first scrolls away.
    pub height: usize,
    /// The columns and rows of the window, which shows a part of the rows.
    pub window: (usize, usize),
    /// The cursor's column may be one past the last, until the next character wraps.
    pub column: usize,
    pub row: usize,
    pub is_cursor_shown: bool,
    pub colours: Colours,
    /// The colours of the cells that were never written.
    pub background: Colours,
    pub title: String,
    pub has_wide_symbols: bool,
    /// How many rows have scrolled away, and how often the screen was cleared.
    pub scrolled: u64,
    pub clearings: u64,
    escape: Escape,
    saved_cursor: (usize, usize),
}

impl Console {
    pub(super) fn new(has_wide_symbols: bool) -> Self {
        Self {
            rows: VecDeque::new(),
            cleared: Rc::default(),
            columns: 120,
            height: MAX_ROWS,
            window: (120, WINDOW_ROWS),
            column: 0,
            row: 0,
            is_cursor_shown: true,
            colours: PLAIN_COLOURS,
            background: PLAIN_COLOURS,
            title: String::new(),
            has_wide_symbols,
            scrolled: 0,
            clearings: 0,
            escape: Escape::None,
            saved_cursor: (0, 0),
        }
    }

    /// How many rows have been written in or passed.
    pub fn row_count(&self) -> usize {
        self.rows.len().max(self.row + 1)
    }

    pub fn cells(&self, row: usize) -> &[Cell] {
        self.rows.get(row).map_or(&[], |cells| cells)
    }

    /// The last whole picture of a game that clears the screen before each.
    pub fn cleared_rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cleared.iter().map(|row| &row[..])
    }

    /// The rows as text, without trailing spaces and without the empty rows at the end.
    pub fn screen(&self) -> Vec<String> {
        let text =
            |row: &Rc<Vec<Cell>>| row.iter().filter_map(|cell| cell.character).collect::<String>();
        let mut rows: Vec<String> =
            self.rows.iter().map(|row| text(row).trim_end_matches(' ').to_owned()).collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }

    pub(super) fn write(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                _ if self.escape != Escape::None => self.continue_escape(character),
                '\x1b' => self.escape = Escape::Begun,
                '\n' => self.new_line(),
                '\r' => self.column = 0,
                '\x08' => self.column = self.column.saturating_sub(1),
                '\t' => self.column = (self.column / 8 * 8 + 8).min(self.columns),
                '\x07' => {}
                // The old console has a picture for each other control character, and games use them.
                '\0'..' ' => {
                    self.put(CONTROL_PICTURES.chars().nth(character as usize).unwrap_or(' '), 1)
                }
                _ => self.put(character, self.width(character)),
            }
        }
    }

    pub(super) fn width(&self, character: char) -> usize {
        if character.is_ascii() {
            usize::from(character != '\x7f')
        } else {
            width(character, self.has_wide_symbols)
        }
    }

    fn new_line(&mut self) {
        self.column = 0;
        if self.row + 1 < self.height {
            self.row += 1;
        } else {
            self.rows.pop_front();
            self.scrolled += 1;
        }
    }

    fn put(&mut self, character: char, width: usize) {
        if width > 0 {
            if self.column + width > self.columns {
                self.new_line();
            }
            self.draw(self.column, self.row, character, width, self.colours);
            self.column += width;
        }
    }

    fn row_mut(&mut self, row: usize, length: usize) -> &mut Vec<Cell> {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, Rc::default());
        }
        let cells = Rc::make_mut(&mut self.rows[row]);
        if cells.len() < length {
            cells.resize(length, Cell::blank(self.background));
        }
        cells
    }

    /// Overwriting half of a wide character wipes its other half, as on Windows.
    pub(super) fn draw(
        &mut self,
        column: usize,
        row: usize,
        character: char,
        width: usize,
        colours: Colours,
    ) {
        let cells = self.row_mut(row, column + width);
        if cells[column].character.is_none() && column > 0 {
            cells[column - 1].character = Some(' ');
        }
        if let Some(after) = cells.get_mut(column + width) {
            after.character.get_or_insert(' ');
        }
        cells[column..column + width].fill(Cell { character: None, colours });
        cells[column].character = Some(character);
    }

    pub(super) fn cell(&self, column: usize, row: usize) -> Cell {
        self.cells(row).get(column).copied().unwrap_or(Cell::blank(self.background))
    }

    /// Changes a cell's colours. Cells that would stay as they are take no memory.
    pub(super) fn paint(&mut self, column: usize, row: usize, colours: Colours) {
        if self.cell(column, row).colours != colours {
            self.row_mut(row, column + 1)[column].colours = colours;
        }
    }

    /// Wipes a row from one column to before another.
    pub(super) fn erase(&mut self, row: usize, from: usize, to: usize) {
        for column in from..to.min(self.cells(row).len()) {
            self.draw(column, row, ' ', 1, self.colours);
        }
    }

    pub(super) fn contains(&self, column: i64, row: i64) -> bool {
        (0..self.columns as i64).contains(&column) && (0..self.height as i64).contains(&row)
    }

    pub(super) fn clear(&mut self) {
        self.cleared = Rc::new(std::mem::take(&mut self.rows));
        (self.column, self.row, self.background) = (0, 0, self.colours);
        self.clearings += 1;
    }

    /// `color` repaints all that is on the screen.
    pub(super) fn repaint(&mut self, colours: Colours) {
        (self.colours, self.background) = (colours, colours);
        for row in self.rows.iter_mut().filter(|row| row.iter().any(|cell| cell.colours != colours))
        {
            Rc::make_mut(row).iter_mut().for_each(|cell| cell.colours = colours);
        }
    }

    pub(super) fn set_size(&mut self, columns: usize, height: usize) {
        (self.columns, self.height) = (columns.clamp(2, MAX_COLUMNS), height.clamp(1, MAX_ROWS));
        self.window = (self.window.0.min(self.columns), self.window.1.min(self.height));
        self.rows.truncate(self.height);
        (self.column, self.row) = (self.column.min(self.columns), self.row.min(self.height - 1));
    }

    /// The bytes that it holds and `earlier` does not.
    pub(super) fn cost(&self, earlier: Option<&Self>) -> usize {
        let shift =
            earlier.map_or(0, |earlier| self.scrolled.saturating_sub(earlier.scrolled) as usize);
        let cost = |(at, row): (usize, &Rc<Vec<Cell>>)| {
            let old = earlier.and_then(|earlier| earlier.rows.get(at.checked_add(shift)?));
            let is_shared = old.is_some_and(|old| Rc::ptr_eq(old, row));
            size_of_val(row) + if is_shared { 0 } else { 64 + row.capacity() * size_of::<Cell>() }
        };
        self.rows.iter().enumerate().map(cost).sum()
    }
}

const CONTROL_PICTURES: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
