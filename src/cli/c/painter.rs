//! Shows the machine's console in a real terminal, by writing only the rows that have changed.
//!
//! It starts on the terminal's current line and moves the cursor by distances, so that a plain
//! program's output stays in the scrollback. Nothing that a program prints reaches the terminal
//! as a control code.

use super::words as say;
use crate::c::{Cell, Colours, Console, PLAIN_COLOURS};
use crate::text::Text;
use std::collections::VecDeque;
use std::io::{self, Write};
use unicode_width::UnicodeWidthChar;

const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

#[derive(Default)]
pub struct Painter {
    /// The rows that are on the terminal, with the colours of the rest of each.
    shown: VecDeque<(Vec<Cell>, Colours)>,
    /// The number of the first of them, counted since the console began.
    top: u64,
    /// The one that the terminal's cursor is in.
    at: usize,
    clearings: u64,
    cursor: (u64, usize, bool),
    /// The terminal's columns, and the most that the program has needed.
    columns: usize,
    needed: usize,
    /// The most rows that were needed, if the program went back to one that had scrolled away.
    needed_rows: Option<usize>,
    out: String,
}

/// The console's usual grey on black is left to the terminal's own theme.
fn colour_code(colours: Colours) -> String {
    let ansi = |colour: u8| {
        [0, 4, 2, 6, 1, 5, 3, 7][usize::from(colour & 7)] + if colour & 8 == 0 { 0 } else { 60 }
    };
    match (colours & 0xf, colours >> 4) {
        _ if colours == PLAIN_COLOURS => "\x1b[0m".to_owned(),
        (text, 0) => format!("\x1b[0;{}m", 30 + ansi(text)),
        (text, background) => format!("\x1b[0;{};{}m", 30 + ansi(text), 40 + ansi(background)),
    }
}

impl Painter {
    /// What to write to bring the terminal up to date.
    pub fn changes(&mut self, console: &Console) -> String {
        let size =
            crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, height) = size.unwrap_or((120, 30));
        self.columns = columns.into();
        if console.clearings != self.clearings || self.top < console.scrolled {
            (self.clearings, self.top) = (console.clearings, console.scrolled);
        }
        let mut row = (self.top - console.scrolled) as usize;
        let mut place = 0;
        while row < console.row_count() || place < self.shown.len() {
            if place == usize::from(height) {
                self.go_to(place - 1);
                self.shown.pop_front();
                self.out += "\r\n";
                (self.top, place) = (self.top + 1, place - 1);
            }
            self.draw(place, console.cells(row), console.background);
            (row, place) = (row + 1, place + 1);
        }
        let cursor =
            (console.scrolled + console.row as u64, console.column, console.is_cursor_shown);
        if self.out.is_empty() && cursor == self.cursor {
            return String::new();
        }
        self.cursor = cursor;
        if cursor.0 < self.top {
            self.needed_rows = self.needed_rows.max(Some(console.row_count()));
        }
        self.go_to(cursor.0.saturating_sub(self.top) as usize);
        let reveal = if console.is_cursor_shown { SHOW_CURSOR } else { "" };
        format!(
            "{HIDE_CURSOR}{}\x1b[{}G{reveal}",
            std::mem::take(&mut self.out),
            console.column + 1
        )
    }

    fn go_to(&mut self, place: usize) {
        if place < self.at {
            self.out += &format!("\x1b[{}A", self.at - place);
        }
        self.out += &"\r\n".repeat(place.saturating_sub(self.at));
        self.at = place;
    }

    fn draw(&mut self, place: usize, cells: &[Cell], background: Colours) {
        if self.shown.get(place).is_some_and(|shown| shown.0 == cells && shown.1 == background) {
            return;
        }
        self.go_to(place);
        self.shown.resize(self.shown.len().max(place + 1), (Vec::new(), PLAIN_COLOURS));
        self.shown[place] = (cells.to_vec(), background);
        let length = cells
            .iter()
            .rposition(|&cell| cell != Cell::blank(background))
            .map_or(0, |last| last + 1);
        self.needed = self.needed.max(length);
        self.out += &format!("\r{}", colour_code(background));
        let mut colours = background;
        for (column, cell) in cells[..length].iter().enumerate() {
            let Some(character) = cell.character else { continue };
            let is_wide = cells.get(column + 1).is_some_and(|next| next.character.is_none());
            if column + usize::from(is_wide) >= self.columns {
                break;
            }
            if cell.colours != colours {
                colours = cell.colours;
                self.out += &colour_code(colours);
            }
            self.draw_character(character, column, is_wide);
        }
        if length < self.columns {
            self.out += &format!("{}\x1b[K", colour_code(background));
        }
        self.out += "\x1b[0m";
    }

    /// Terminals disagree on the width of ■, so both its columns are wiped and then stepped over.
    fn draw_character(&mut self, character: char, column: usize, is_wide: bool) {
        if character.width() == Some(1 + usize::from(is_wide))
            && character.width() == character.width_cjk()
        {
            return self.out.push(character);
        }
        let filler = match character {
            '─' | '━' | '═' | '█' if is_wide => character,
            '┌' | '├' | '└' | '┬' | '┼' | '┴' if is_wide => '─',
            '┏' | '┣' | '┗' | '┳' | '╋' | '┻' if is_wide => '━',
            '╔' | '╠' | '╚' | '╦' | '╬' | '╩' if is_wide => '═',
            _ => ' ',
        };
        if is_wide {
            self.out += &format!(" {filler}\x1b[{}G", column + 1);
        }
        self.out += &format!("{character}\x1b[{}G", column + 2 + usize::from(is_wide));
    }

    /// Leaves the cursor on a fresh line below all that was drawn. It may have advice to give.
    pub fn finish(mut self) -> Option<Text> {
        let is_used = |(cells, _): &(Vec<Cell>, Colours)| {
            cells.iter().any(|cell| cell.character != Some(' '))
        };
        self.go_to(self.shown.iter().rposition(is_used).map_or(0, |last| last + 1));
        let mut out = io::stdout().lock();
        write!(out, "{}\r\x1b[0m\x1b[J{SHOW_CURSOR}", self.out)
            .and_then(|()| out.flush())
            .unwrap_or_default();
        let narrow =
            (self.needed > self.columns).then(|| say::too_narrow(self.needed, self.columns));
        narrow.or(self.needed_rows.map(say::too_short))
    }
}
