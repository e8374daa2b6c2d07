//! Turns a class list into names with their records.
//!
//! Where a row might be a title or might be a pupil who handed in nothing, it is kept: a needless
//! row in the report does less harm than a missing pupil.

use super::names;
use super::table::{self, Line};
use super::words as say;
use crate::play::finder;
use crate::task::Budget;
use crate::text::Problem;

/// A header is looked for in this many rows.
const DEEPEST_HEADER: usize = 50;

pub struct HandIn {
    pub line: usize,
    pub name: String,
    /// The record, or whatever stands in its place.
    pub record: String,
}

pub async fn read(text: &str, budget: &mut Budget) -> Result<Vec<HandIn>, Problem> {
    let table = table::read(text, budget).await?;
    let (header, mut rest) = split_top(&table);
    let name_columns = header.and_then(names::header_columns).unwrap_or_default();
    let usual_column = rest.iter().take(DEEPEST_HEADER).find_map(record_column);
    let mut hand_ins = Vec::new();
    while let [line, below @ ..] = rest {
        budget.spend(100 + line.filled().map(str::len).sum::<usize>()).await;
        rest = below;
        if header.is_some_and(|header| header.cells == line.cells) {
            continue;
        }
        // In a chat, a name often has a line to itself.
        let above = below.first().filter(|next| is_name_above(line, next));
        let holder = above.unwrap_or(line);
        rest = &rest[usize::from(above.is_some())..];
        let name = names::name_in(line, record_column(line), &name_columns);
        let record = match record_column(holder) {
            Some(column) => whole_record(&holder.cells[column..], &mut rest),
            None => {
                let stand_in = usual_column.and_then(|column| line.cells.get(column));
                stand_in.filter(|&cell| *cell != name).cloned().unwrap_or_default()
            }
        };
        // What is left of a line of totals, or of a rule such as `-----`, is nobody's hand-in.
        if name.contains(|c: char| c.is_ascii_alphanumeric() || !c.is_ascii())
            || record.contains(|c: char| c.is_ascii_alphanumeric())
        {
            hand_ins.push(HandIn { line: line.number, name, record });
        }
    }
    if hand_ins.is_empty() {
        return Err(Problem::new("empty-list", say::empty_list()));
    }
    Ok(hand_ins)
}

fn record_column(line: &Line) -> Option<usize> {
    line.cells.iter().position(|cell| finder::find(cell).is_some())
}

/// The header, if there is one, and the rows below it and below any title.
fn split_top(table: &[Line]) -> (Option<&Line>, &[Line]) {
    let top = table.iter().take(DEEPEST_HEADER).take_while(|line| record_column(line).is_none());
    let headers = top.clone().enumerate().filter(|(_, line)| names::header_columns(line).is_some());
    // A title may hold the word "name" too, but the header has more cells.
    if let Some((at, header)) = headers.min_by_key(|(_, line)| line.filled().count() < 2) {
        return (Some(header), &table[at + 1..]);
    }
    let has_title =
        |pair: &&[Line]| is_title(&pair[0], &pair[1]) && !is_name_above(&pair[0], &pair[1]);
    (None, &table[table.windows(2).take(top.count()).take_while(has_title).count()..])
}

fn is_title(line: &Line, next: &Line) -> bool {
    const MAX_NAME_LENGTH: usize = 24;
    let first = &line.cells[0];
    let has_number = first.contains(|c: char| c.is_ascii_digit());
    let is_one_word = first.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // A spreadsheet pads its title with empty cells, which makes it look like a pupil.
    let is_no_name =
        first.len() > MAX_NAME_LENGTH || (has_number && !is_one_word) || first == "sep=";
    let stands_apart = next.number > line.number + 1;
    line.filled().count() == 1 && (line.cells.len() == 1 || is_no_name || stands_apart)
}

fn is_name_above(line: &Line, next: &Line) -> bool {
    let is_bare = |found: finder::Found| found.before.is_empty() && found.after.is_empty();
    matches!((&line.cells[..], &next.cells[..]), ([name], [record])
        if finder::find(name).is_none() && finder::find(record).is_some_and(is_bare))
}

/// The record in the first of `cells`. If a spreadsheet or a mail program has broken it, the rest
/// is in the next cells or in the rows `below`, and those rows are taken off.
fn whole_record(cells: &[String], below: &mut &[Line]) -> String {
    let start = finder::find(&cells[0]).map_or("", |found| found.record).to_owned();
    if finder::end(&start).is_some() {
        return start;
    }
    let mut joined = start.clone() + &cells[1..].concat();
    let mut ends = vec![joined.len()];
    for line in below.iter().take_while(|line| record_column(line).is_none()) {
        joined.extend(line.filled());
        ends.push(joined.len());
    }
    let Some(end) = finder::end(&joined) else { return start };
    *below = &below[ends.iter().take_while(|&&length| length < end).count()..];
    joined.truncate(end);
    joined
}
