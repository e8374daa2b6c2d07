//! Finds the rows of a grid among titles, blank lines, frames and separators.
//!
//! Text above and below the grid is passed over. But a row must never be lost in silence, so a
//! line there that looks like a row with a slip in it is an error, as is any text between rows.

use super::symbols::is_symbol;
use super::words as say;
use super::{MAX_SIDE, bad_board, bad_line, edges};
use crate::board::Size;
use crate::text::{Problem, excerpt};

/// Lines that hold anything. A line takes far more memory than its text, so the size of the file
/// is not limit enough.
const MAX_LINES: usize = 5000;

/// A line of the file, split at its separators.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub words: Vec<&'a str>,
}

/// A grid that is not yet understood: one symbol a cell, in reading order.
pub struct Rows {
    pub size: Size,
    pub symbols: Vec<u8>,
    pub line_numbers: Vec<usize>,
    pub mines: Option<usize>,
}

/// Undoes what keyboards, editors and chat programs do to plain text.
pub fn normalise(text: &str) -> String {
    let mut plain = String::new();
    let mut previous = ' ';
    for letter in text.trim_end_matches(['\0', '\u{1a}']).chars() {
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' => plain.push('\n'),
            '\u{200b}'..='\u{200f}' | '\u{feff}' => {}
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((u32::from(letter) - 0xfee0) as u8)),
            '…' => plain.push_str("..."),
            '·' | '。' => plain.push('.'),
            '×' => plain.push('x'),
            _ => plain.push(letter),
        }
        previous = letter;
    }
    plain
}

pub fn find_rows(text: &str) -> Result<Rows, Problem> {
    let mut lines = filled_lines(&mut (1..).zip(text.split('\n')))?;
    let mines = unfold(&mut lines)?;
    let Some(first) = lines.iter().position(Line::could_be_row) else {
        return Err(lines.last().map_or_else(|| bad_board(say::no_board()), Line::stray_symbol));
    };
    let last = lines.iter().rposition(Line::could_be_row).unwrap_or(first);
    let below = lines.split_off(last + 1);
    let mut grid = lines.split_off(first);
    // One line alone is more likely the column numbers of the rows below it than a board.
    let suspects = if grid.len() == 1 { &below } else { &grid };
    if let Some(line) = suspects.iter().find(|line| !line.could_be_row()) {
        return Err(line.stray_symbol());
    }
    let header = take_header(&mut grid);
    let widest = grid.iter().map(|line| line.letters().count()).max().unwrap_or(0);
    let is_spoilt = |line: &&Line| line.is_spoilt_row(widest) || line.has_spoilt_cell(widest);
    if let Some(line) = lines.iter().chain(&below).find(is_spoilt) {
        return Err(line.stray_symbol());
    }
    edges::strip(&mut grid)?;
    let mut rows = rectangle(&grid, mines)?;
    if let Some(Header { line, size, mines }) = header {
        if size != rows.size {
            let Size { rows, cols } = rows.size;
            return Err(bad_line(line, say::other_size(size.rows, size.cols, rows, cols)));
        }
        rows.mines = Some(mines);
    }
    Ok(rows)
}

fn filled_lines<'a>(
    numbered: &mut dyn Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Line<'a>>, Problem> {
    let lines: Vec<Line> = numbered.filter_map(Line::new).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(Problem::new("board-too-large", say::too_many_lines(MAX_LINES, MAX_SIDE)));
    }
    Ok(lines)
}

impl<'a> Line<'a> {
    /// `None` for a line that is blank, or only part of a frame.
    fn new((number, text): (usize, &'a str)) -> Option<Self> {
        let words = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let line = Self { number, text, words };
        let is_frame = line.letters().all(|letter| "-+=`".contains(letter));
        (!is_frame).then_some(line)
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.words.iter().flat_map(|word| word.chars())
    }

    fn could_be_row(&self) -> bool {
        self.letters().all(|letter| is_symbol(letter) || letter == '9')
    }

    /// About as long as a row, and either half made of cells or with just one foreign symbol.
    fn is_spoilt_row(&self, row_length: usize) -> bool {
        let length = self.letters().count();
        let strays: Vec<char> = self.letters().filter(|&letter| !is_symbol(letter)).collect();
        length.abs_diff(row_length) <= 1
            && (2 * strays.len() <= length || strays.iter().all(|&stray| stray == strays[0]))
    }

    /// A row of cells that stand apart, of which one is a word, such as a spreadsheet's `#N/A`.
    fn has_spoilt_cell(&self, row_length: usize) -> bool {
        let is_cell =
            |word: &&str| word.len() == 1 && word.chars().all(|it| it == '9' || is_symbol(it));
        let cells: Vec<&str> = self.words.iter().copied().filter(is_cell).collect();
        // Column numbers may have a word in their corner, and a short title may end with a number.
        let is_heading = cells.len() < 2 || edges::counts_to(&cells).is_some();
        self.words.len() == row_length && cells.len() + 1 == row_length && !is_heading
    }

    fn stray_symbol(&self) -> Problem {
        let stray = self.letters().find(|&letter| !is_symbol(letter)).unwrap_or(' ');
        bad_line(
            self.number,
            say::stray_symbol(stray, excerpt(&self.text.trim().replace('\t', " "))),
        )
    }

    /// Which fields of a spreadsheet's row are filled. An empty one would shift those after it.
    fn filled_fields(&self) -> impl Iterator<Item = bool> {
        let fields = self.text.trim_end_matches(is_separator).split([',', ';', '\t']);
        fields.map(|field| !field.trim().is_empty())
    }
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;|:\"'[]()、".contains(letter) || ('─'..='╿').contains(&letter)
}

/// Spreads out a board that the arcade printed on one line: the `board` of a state in JSON, or
/// rows joined by `/`. Returns the number of mines, if the line gives it.
fn unfold(lines: &mut Vec<Line>) -> Result<Option<usize>, Problem> {
    let is_json = |line: &&Line| line.text.contains("\"board\"") && line.text.contains(']');
    let mut states = lines.iter().filter(is_json);
    let (line, rows, mines) = if let Some(line) = states.next() {
        if let Some(second) = states.next() {
            return Err(bad_line(second.number, say::second_board()));
        }
        let rows = json_value(line.text, "\"board\"", &[']']);
        let left = json_value(line.text, "\"minesLeft\"", &[',', '}']).parse::<isize>().ok();
        (line, rows, left.and_then(|left| rows.matches('F').count().checked_add_signed(left)))
    } else if let Some(line) = lines.last().filter(|line| line.text.contains('/'))
        && !lines.iter().any(Line::could_be_row)
    {
        match line.words[..] {
            [mines, rows] if !mines.contains('/') && mines.parse::<usize>().is_ok() => {
                (line, rows, mines.parse().ok())
            }
            _ => (line, line.text, None),
        }
    } else {
        return Ok(None);
    };
    let number = line.number;
    let joint = if rows.contains('/') { '/' } else { ',' };
    *lines = filled_lines(&mut rows.split(joint).map(|row| (number, row)))?;
    match lines.iter().find(|line| !line.could_be_row()) {
        Some(line) => Err(line.stray_symbol()),
        None => Ok(mines),
    }
}

/// What follows `key`, up to one of `ends`.
fn json_value<'a>(json: &'a str, key: &str, ends: &[char]) -> &'a str {
    let after = json.split_once(key).map_or("", |(_, after)| after);
    after.split(ends).next().unwrap_or_default().trim_matches(is_separator)
}

/// The first line of a `.mine` file: `WIDTHxHEIGHTxMINES`.
struct Header {
    line: usize,
    size: Size,
    mines: usize,
}

fn take_header(grid: &mut Vec<Line>) -> Option<Header> {
    let first: String = grid.first()?.letters().collect();
    let numbers: Option<Vec<usize>> = first.split(['x', 'X']).map(|it| it.parse().ok()).collect();
    let next_length = grid.get(1).map(|line| line.letters().count());
    // `1x2x1` may be a row of a layout with its numbers filled in. No corner shows more than 3.
    let fits_as_row = next_length == Some(first.len()) && first.as_str() < "4";
    match numbers?[..] {
        [cols, rows, mines] if !fits_as_row || next_length == Some(cols) => {
            Some(Header { line: grid.remove(0).number, size: Size::new(rows, cols), mines })
        }
        _ => None,
    }
}

fn rectangle(grid: &[Line], mines: Option<usize>) -> Result<Rows, Problem> {
    let first = grid.first().ok_or_else(|| bad_board(say::no_board()))?;
    let size = Size::new(grid.len(), first.letters().count());
    // A 9 is a mine only among digits. Anywhere else it is more likely a slip.
    let has_only_digits = grid.iter().flat_map(Line::letters).all(|it| it.is_ascii_digit());
    let mut symbols = Vec::new();
    for line in grid {
        let length = line.letters().count();
        // Cells either all stand apart or all touch. Otherwise a gap may be a cell of its own.
        let is_clumped = line.words.len() != 1 && line.words.len() != length;
        if is_clumped
            || line.filled_fields().zip(first.filled_fields()).any(|(own, top)| own != top)
        {
            return Err(bad_line(line.number, say::uneven_gaps()));
        }
        if length != size.cols {
            return Err(bad_line(line.number, say::other_length(length, first.number, size.cols)));
        }
        if !has_only_digits && !line.letters().all(is_symbol) {
            return Err(line.stray_symbol());
        }
        symbols.extend(line.letters().map(|letter| letter.to_ascii_uppercase() as u8));
    }
    if size.rows.max(size.cols) > MAX_SIDE {
        let text = say::board_too_large(size.rows, size.cols, MAX_SIDE);
        return Err(Problem::new("board-too-large", text));
    }
    Ok(Rows { size, symbols, line_numbers: grid.iter().map(|line| line.number).collect(), mines })
}
