//! Cuts a list into rows of cells.
//!
//! Counting commas would be misled by names and remarks. What parts the columns is whatever
//! stands next to the records, so the records vote on it, unless a header shows it.

use super::Heading;
use crate::classroom::words as say;
use crate::play::finder;
use crate::task::Budget;
use crate::text::Problem;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const SEPARATORS: [char; 7] = ['\t', ',', ';', '，', '；', '、', '|'];
/// Takes the separator's place, since the reader needs a single byte and `，` has three.
const STAND_IN: &str = "\x1f";
/// Cells beyond these are dropped. No class list is so wide.
pub const MAX_COLUMNS: usize = 256;
/// Empty lines count too.
pub const MAX_ROWS: usize = 200_000;
/// A cell takes far more memory than its text, so the size of the file is not limit enough.
pub const MAX_CELLS: usize = 2_000_000;

pub struct Line {
    /// Where the row starts in the file, counted from 1.
    pub number: usize,
    /// Each without the spaces around it.
    pub cells: Vec<String>,
}

impl Line {
    /// Beyond the row's end, cells are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The rows that are not empty.
pub async fn read(text: &str, is_sheet: bool, budget: &mut Budget) -> Result<Vec<Line>, Problem> {
    let too_long = || Problem::new("list-too-long", say::too_many_rows(MAX_ROWS, MAX_CELLS));
    let lines: Vec<&str> = text.split_terminator('\n').take(MAX_ROWS + 1).collect();
    if lines.len() > MAX_ROWS {
        return Err(too_long());
    }
    let separator = if is_sheet { Some('\t') } else { separator(&lines, budget).await };
    let mut cutter = Cutter::new(separator);
    let (mut table, mut at, mut room) = (Vec::new(), 0, MAX_CELLS);
    // A stray quote sends the reader ahead in vain, but never twice over the same lines.
    let mut searched = 0;
    while at < lines.len() {
        let reach = if at < searched { at + 1 } else { lines.len() };
        let row = match is_sheet {
            true => Err(0),
            false => cutter.quoted_row(&lines[at..reach], budget).await,
        };
        let (cells, length) = row.unwrap_or_else(|length| {
            searched = searched.max(at + length);
            (cutter.plain_row(lines[at], !is_sheet), 1)
        });
        budget.spend(20 * cells.len()).await;
        let line = Line { number: at + 1, cells };
        if line.filled().next().is_some() {
            room = room.checked_sub(line.cells.len()).ok_or_else(too_long)?;
            table.push(line);
        }
        at += length;
    }
    Ok(table)
}

/// Nothing, where most names have just a space or a colon before their record.
async fn separator(lines: &[&str], budget: &mut Budget) -> Option<char> {
    let is_padding = |c: char| c != '\t' && (finder::is_gap(c) || "\"'“”".contains(c));
    let place_of = |c: char| SEPARATORS.iter().position(|&separator| separator == c);
    let top = lines.iter().take(9).take_while(|line| finder::find(line).is_none());
    for line in top {
        let is_header = |&separator: &char| {
            let mut cells = line.split(separator).take(MAX_COLUMNS);
            cells.clone().nth(1).is_some()
                && cells.any(|cell| Heading::of(cell) >= Heading::GivenName)
        };
        // A heading may have Chinese punctuation in it, so that is left to the vote.
        if let Some(separator) = SEPARATORS[..3].iter().copied().find(is_header) {
            return Some(separator);
        }
    }
    let mut votes = [0; SEPARATORS.len() + 1];
    for line in lines {
        budget.spend(line.len() + 1).await;
        let Some(found) = finder::find(line) else { continue };
        let left = found.before.trim_end_matches(is_padding).chars().next_back();
        let right = found.after.trim_start_matches(is_padding).chars().next();
        if left.or(right).is_some() {
            let place = left.and_then(place_of).or(right.and_then(place_of));
            votes[place.unwrap_or(SEPARATORS.len())] += 1;
        }
    }
    match (0..votes.len()).rev().max_by_key(|&place| votes[place]) {
        Some(winner) if votes[winner] > 0 => SEPARATORS.get(winner).copied(),
        _ => SEPARATORS.into_iter().find(|&c| lines.iter().take(9).any(|line| line.contains(c))),
    }
}

struct Cutter {
    reader: Reader,
    separator: String,
}

impl Cutter {
    fn new(separator: Option<char>) -> Self {
        let reader = ReaderBuilder::new().delimiter(STAND_IN.as_bytes()[0]).build();
        Self { reader, separator: separator.map_or(STAND_IN.to_owned(), String::from) }
    }

    /// The cells of the row that starts `lines`, and how many lines it takes. A quote that is
    /// never closed, or that would swallow another row's record, is a stray: that gives only the
    /// number of lines that were looked at.
    async fn quoted_row(
        &mut self,
        lines: &[&str],
        budget: &mut Budget,
    ) -> Result<(Vec<String>, usize), usize> {
        self.reader.reset();
        let (mut cells, mut cell, mut records) = (Vec::new(), Vec::new(), 0);
        for (at, line) in lines.iter().enumerate() {
            budget.spend(2 * line.len() + 20).await;
            let found = finder::find(line);
            records += usize::from(found.is_some());
            if records > 1 && found.is_some_and(|found| !found.before.trim().is_empty()) {
                return Err(at);
            }
            let input = line.replace(&self.separator, STAND_IN) + "\n";
            if (at == 0 && input.trim().is_empty()) || self.feed(&input, &mut cell, &mut cells) {
                return Ok((cells, at + 1));
            }
        }
        Err(lines.len())
    }

    /// Whether the row has ended.
    fn feed(&mut self, input: &str, cell: &mut Vec<u8>, cells: &mut Vec<String>) -> bool {
        let (mut input, mut piece) = (input.as_bytes(), [0; 256]);
        while !input.is_empty() {
            let (result, read, written) = self.reader.read_field(input, &mut piece);
            input = &input[read..];
            cell.extend_from_slice(&piece[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                if cells.len() < MAX_COLUMNS {
                    let text = String::from_utf8_lossy(cell).replace(STAND_IN, &self.separator);
                    cells.push(text.trim_matches(finder::is_gap).to_owned());
                }
                cell.clear();
                if record_end {
                    return true;
                }
            }
        }
        false
    }

    fn plain_row(&self, line: &str, drops_quotes: bool) -> Vec<String> {
        let is_edge = |c| finder::is_gap(c) || (drops_quotes && c == '"');
        let cells = line.split(&self.separator).take(MAX_COLUMNS);
        cells.map(|cell| cell.trim_matches(is_edge).to_owned()).collect()
    }
}
