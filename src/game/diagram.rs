//! Reads a board that is drawn with one symbol a cell, however it was typed and saved.
//!
//! Titles, frames, numbered edges and the gaps between cells are passed over. A row is never lost
//! in silence: a line that is mostly cells, or that stands between rows, must be a row.

use super::option_words as say;
use crate::board::{Grid, Size};
use crate::decode::decode;
use crate::game::options::tidy;
use crate::text::{Problem, Text, excerpt};
use serde_json::Value;
use std::ops::RangeInclusive;

const FIELD_ENDS: [char; 4] = [',', ';', '\t', '|'];

struct Line {
    number: usize,
    cells: Vec<char>,
    /// Which of a spreadsheet's fields are filled. An empty one would shift those after it.
    fields: Vec<usize>,
}

/// A rectangle of `symbols`, which are in capitals, whose sides are within `sides`.
pub fn read(
    bytes: &[u8],
    symbols: &str,
    sides: RangeInclusive<usize>,
) -> Result<Grid<char>, Problem> {
    let wrong_size = || refuse(say::diagram_size(sides.start(), sides.end()));
    let text = unwrap_json(decode(bytes)).replace("\r\n", "\n");
    let lines = lines_of(&text, sides.end() + 100).ok_or_else(wrong_size)?;
    let strays = |line: &Line| line.cells.iter().filter(|&&cell| !symbols.contains(cell)).count();
    let is_row = |line: &Line| 2 * strays(line) <= line.cells.len();
    let (Some(top), Some(bottom)) = (lines.iter().position(is_row), lines.iter().rposition(is_row))
    else {
        return Err(refuse(say::no_diagram(Text::list(symbols.chars()))));
    };
    let (rows, first) = (&lines[top..=bottom], &lines[top]);
    for row in rows {
        if let Some(stray) = row.cells.iter().find(|&&cell| !symbols.contains(cell)) {
            let (stray, allowed) = (excerpt(&stray.to_string()), Text::list(symbols.chars()));
            return Err(refuse(say::stray_symbol(row.number, stray, allowed)));
        }
        if row.cells.len() != first.cells.len() {
            return Err(refuse(say::ragged(row.number, row.cells.len(), first.cells.len())));
        }
        if row.fields != first.fields {
            return Err(refuse(say::empty_field(row.number)));
        }
    }
    let size = Size::new(rows.len(), first.cells.len());
    if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        return Err(wrong_size());
    }
    Ok(Grid::from_fn(size, |cell| rows[cell.row].cells[cell.col]))
}

pub fn refuse(text: Text) -> Problem {
    Problem::new("bad-board-file", text)
}

/// The `board` of a line that `--json` printed. Any other text stays as it is.
fn unwrap_json(text: String) -> String {
    // Parsing is kept to what looks like a board, since a long list of numbers is costly to hold.
    let is_state = text.contains("\"board\"") && text.matches(',').count() < 10_000;
    let json = is_state.then(|| serde_json::from_str::<Value>(&text).ok()).flatten();
    let rows = json.as_ref().and_then(|json| json["board"].as_array());
    rows.map_or(text, |rows| rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/"))
}

/// The lines that hold anything, or nothing if there are more than `most`.
fn lines_of(text: &str, most: usize) -> Option<Vec<Line>> {
    // Dashes are free cells, unless bars show that the board is drawn with a frame.
    let is_framed = text.contains('|');
    let is_frame = |line: &Line| {
        line.cells.iter().all(|&cell| "-+=`".contains(cell))
            && (is_framed || line.cells.iter().any(|&cell| cell != '-'))
            && (line.fields.len() != line.cells.len() || line.cells.len() == 1)
    };
    let numbered = (1..).zip(text.split(['\n', '\r']));
    let rows = numbered.flat_map(|(number, line)| line.split('/').map(move |row| cut(number, row)));
    let lines: Vec<Line> =
        rows.filter(|line| !line.cells.is_empty() && !is_frame(line)).take(most + 1).collect();
    (lines.len() <= most).then_some(lines)
}

fn cut(number: usize, row: &str) -> Line {
    let is_gap = |c: char| c.is_whitespace() || FIELD_ENDS.contains(&c) || "\"'[]".contains(c);
    let plain = tidy(row).to_ascii_uppercase().replace('…', "...").replace(['·', '。'], ".");
    let unnumbered = plain.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = !plain.starts_with('0') && unnumbered.starts_with(is_gap);
    let cells = if is_numbered { unnumbered } else { &plain }.chars().filter(|&c| !is_gap(c));
    let fields = row.split(FIELD_ENDS).enumerate().filter(|(_, field)| !field.chars().all(is_gap));
    Line { number, cells: cells.collect(), fields: fields.map(|(place, _)| place).collect() }
}
