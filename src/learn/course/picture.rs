//! A small board or a piece of console, in an explanation or beside a failure.

use crate::text::{Language, Say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Rows of cells. A cell that starts with [`Picture::MARK`] stands out.
    Board(Vec<Vec<String>>),
    Console(Vec<String>),
}

impl Picture {
    pub const MARK: char = '!';
    const MAX_LINES: usize = 40;
    const MAX_COLUMNS: usize = 120;

    /// A character a cell.
    pub fn board(text: &str, columns: usize) -> Self {
        let cell = |symbol: char| if symbol == ' ' { String::new() } else { symbol.into() };
        Self::of_cells(&text.chars().map(cell).collect::<Vec<_>>(), columns)
    }

    /// A cell with 0 is left empty.
    pub fn numbers(numbers: &[i32], columns: usize) -> Self {
        let cell = |&number: &i32| if number == 0 { String::new() } else { number.to_string() };
        Self::of_cells(&numbers.iter().map(cell).collect::<Vec<_>>(), columns)
    }

    pub(super) fn of_cells(cells: &[String], columns: usize) -> Self {
        Self::Board(cells.chunks(columns.max(1)).map(<[String]>::to_vec).collect())
    }

    /// What a function returned.
    pub fn value(value: impl Say) -> Self {
        Self::console(&value.say(Language::English))
    }

    /// As much of a text's start as is worth showing.
    pub fn console(text: &str) -> Self {
        let shown = |line: &str| {
            line.chars().filter(|&it| it == '\t' || it >= ' ').take(Self::MAX_COLUMNS).collect()
        };
        Self::Console(text.lines().take(Self::MAX_LINES).map(shown).collect())
    }

    /// A board as a course's text draws it: spaces part the cells, and a dot is an empty one.
    pub(super) fn drawn(text: &str) -> Self {
        let row =
            |line: &str| line.split_ascii_whitespace().map(|it| it.replace('.', "")).collect();
        Self::Board(text.lines().map(row).collect())
    }

    /// Makes one cell stand out. Rows and columns count from 0.
    #[must_use]
    pub fn marking(mut self, row: usize, column: usize) -> Self {
        if let Self::Board(rows) = &mut self
            && let Some(cell) = rows.get_mut(row).and_then(|cells| cells.get_mut(column))
            && !cell.starts_with(Self::MARK)
        {
            cell.insert(0, Self::MARK);
        }
        self
    }

    /// Makes the cells stand out in which two boards differ.
    pub(super) fn compare(&mut self, other: &mut Self) {
        let (Self::Board(own), Self::Board(other)) = (self, other) else { return };
        for (own, other) in own.iter_mut().zip(other) {
            for (own, other) in own.iter_mut().zip(other) {
                if own != other && !own.starts_with(Self::MARK) && !other.starts_with(Self::MARK) {
                    own.insert(0, Self::MARK);
                    other.insert(0, Self::MARK);
                }
            }
        }
    }

    /// Whether two of its kind are too wide to stand side by side on a phone.
    pub fn is_wide(&self) -> bool {
        const MAX_WIDTH: usize = 12;
        matches!(self, Self::Board(rows) if rows.iter().any(|row| row.len() > MAX_WIDTH))
    }

    /// Two wide boards do not fit side by side, so both are cut down to what is marked in this one.
    pub(super) fn close_in(&mut self, other: &mut Self) {
        const MARGIN: usize = 2;
        let is_wide = self.is_wide();
        let (Self::Board(own), Self::Board(other)) = (self, other) else { return };
        let width = own.first().map_or(0, Vec::len);
        let is_marked = |cell: &String| cell.starts_with(Self::MARK);
        let span = |count: usize, has_mark: &dyn Fn(usize) -> bool| {
            let (first, last) = ((0..count).position(has_mark)?, (0..count).rposition(has_mark)?);
            Some((first.saturating_sub(MARGIN), last + MARGIN + 1))
        };
        let rows = span(own.len(), &|row| own[row].iter().any(is_marked));
        let columns = span(width, &|at| own.iter().any(|row| row.get(at).is_some_and(is_marked)));
        if let (Some((top, bottom)), Some((left, right)), true) = (rows, columns, is_wide) {
            for board in [own, other] {
                let cut = |row: &Vec<String>| row.iter().take(right).skip(left).cloned().collect();
                *board = board.iter().take(bottom).skip(top).map(cut).collect();
            }
        }
    }

    /// As plain text, with brackets around what stands out.
    pub fn lines(&self) -> Vec<String> {
        let cell = |cell: &String| {
            let symbol = cell.trim_start_matches(Self::MARK);
            let [open, close] = if symbol == cell { [" ", " "] } else { ["[", "]"] };
            [open, if symbol.is_empty() { "." } else { symbol }, close].concat()
        };
        match self {
            Self::Board(rows) => rows.iter().map(|row| row.iter().map(cell).collect()).collect(),
            Self::Console(lines) => lines.clone(),
        }
    }
}
