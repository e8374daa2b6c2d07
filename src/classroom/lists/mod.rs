//! Finds the records in documents, and works out whose each one is.
//!
//! A document is a table (`form`, `columns`) or running text (`chat`, `stamp`). Where it names
//! nobody, its sender or its file's name may (`names`). No guess is made in silence: a name that
//! could well be wrong is marked as in doubt.

mod chat;
mod columns;
mod form;
mod names;
pub mod roster;
mod stamp;

pub use columns::{Chosen, Columns};
pub use names::{Pupil, pupil_in_path};

use super::documents::{Document, Line, html_to_text};
use crate::play::finder;
use crate::task::Budget;
use crate::text::Problem;
use columns::{record_column, split_header};
use names::{Likelihood, moodle_name};

/// A bare record, and the pupil that the list gives it to.
#[derive(Clone, Default)]
pub struct Listed {
    pub line: usize,
    pub pupil: Pupil,
    pub is_doubtful: bool,
    /// The record, or whatever stands in its place.
    pub record: String,
}

/// The hand-ins in a document, and the columns that were taken if it is a table.
pub async fn read(
    document: &Document,
    chosen: &Chosen,
    budget: &mut Budget,
) -> Result<(Vec<Listed>, Option<Columns>), Problem> {
    let table = document.rows(budget).await?;
    let (header, rows) = split_header(&table);
    let (mut records, mut speakers, mut is_wide) = (0, 0, false);
    for line in rows {
        budget.spend(1000 + line.filled().map(str::len).sum::<usize>()).await;
        let has_record = record_column(line).is_some();
        is_wide |= has_record && line.cells.len() > 1;
        records += usize::from(has_record);
        speakers += usize::from(chat::names_speaker(line));
    }
    // The commas of a chat part no columns.
    let is_headed = header.is_some_and(|header| header.cells.len() > 1);
    let is_blank = records == 0 && rows.iter().all(|line| line.cells.len() > 1);
    let (mut hand_ins, mut taken) = (Vec::new(), None);
    if is_headed || is_blank || (is_wide && 2 * speakers <= records) {
        let columns = taken.insert(Columns::choose(header, rows, chosen)?);
        hand_ins = form::read(header, rows, columns, budget).await;
    } else {
        let mut lines = Vec::new();
        for (at, text) in document.text.split('\n').enumerate() {
            let cells = vec![text.trim_matches(finder::is_gap).to_owned()];
            lines.extend((!cells[0].is_empty()).then_some(Line { number: at + 1, cells }));
        }
        hand_ins.extend(chat::read(&lines, budget).await);
    }
    for hand_in in &mut hand_ins {
        let name = &hand_in.pupil.name;
        hand_in.is_doubtful |= name.is_empty() || name.contains('\u{fffd}');
    }
    if !is_headed {
        credit_owner(document, &mut hand_ins);
    }
    Ok((hand_ins, taken))
}

/// One pupil's mail or file is that pupil's, whatever else is written in it.
fn credit_owner(document: &Document, hand_ins: &mut Vec<Listed>) {
    let is_likely = |pupil: &Pupil| pupil.likelihood() == Likelihood::Likely;
    let sender = document.sender.as_deref().map(Pupil::read);
    let is_vouched_for = sender.is_some() || moodle_name(&document.name).is_some();
    let mut owner = match (sender, pupil_in_path(&document.name)) {
        (Some(sender), Some(named)) if named.name == sender.name => named,
        (Some(sender), Some(named)) if !is_likely(&sender) && is_likely(&named) => named,
        (Some(sender), _) => sender,
        (None, Some(named)) => named,
        (None, None) => return,
    };
    spell_out(&mut owner.name, &document.text);
    let is_sure = |it: &&Listed| !it.is_doubtful && it.record.starts_with(['g', 'G']);
    let mut sure = hand_ins.iter().filter(is_sure).map(|it| &it.pupil);
    let first = sure.next().cloned();
    let is_list = sure.any(|pupil| Some(pupil) != first.as_ref());
    let is_owner_clear = is_vouched_for || is_likely(&owner) || !owner.id.is_empty();
    let is_overruled = |first: &Pupil| match is_vouched_for {
        true => is_likely(first) && !is_likely(&owner),
        false => is_likely(first) || !is_owner_clear,
    };
    let has_record = hand_ins.iter().any(|it| finder::find(&it.record).is_some());
    let is_class = !is_vouched_for && hand_ins.len() > if is_owner_clear { 3 } else { 1 };
    if is_list
        || is_class
        || first.as_ref().is_some_and(is_overruled)
        || !(has_record || is_owner_clear)
    {
        return;
    }
    hand_ins.retain(|it| finder::find(&it.record).is_some());
    if hand_ins.is_empty() {
        hand_ins.push(Listed { line: 1, ..Listed::default() });
    }
    let is_contested = first.is_some_and(|first| is_likely(&first) && first.name != owner.name);
    let is_doubtful = is_contested || !is_owner_clear || owner.name.contains('@');
    for hand_in in hand_ins {
        let id = if owner.id.is_empty() { &hand_in.pupil.id } else { &owner.id }.clone();
        (hand_in.pupil, hand_in.is_doubtful) = (Pupil { id, ..owner.clone() }, is_doubtful);
    }
}

/// Canvas calls Ann Lee's file `leeann`, and gives her name at the end of its first line.
fn spell_out(short: &mut String, text: &str) {
    let heading = text.trim_start().split('\n').next().unwrap_or_default();
    let name = heading.rsplit(':').next().unwrap_or_default().trim();
    let (given, family) = name.rsplit_once(' ').unwrap_or_default();
    let letters: String =
        [family, given].concat().chars().filter(char::is_ascii_alphabetic).collect();
    if letters.eq_ignore_ascii_case(short) {
        *short = names::one_line(name);
    }
}

/// Every record in a row. If a spreadsheet or a mail program has broken the last, the rest is in
/// the next cells or in the rows `below`, and those rows are taken off.
fn records_in(line: &Line, below: &mut &[Line]) -> Vec<String> {
    let (mut records, mut last_column) = (Vec::<String>::new(), 0);
    for (column, cell) in line.cells.iter().enumerate() {
        let plain = cell.contains("</").then(|| html_to_text(cell));
        let first_in_cell = records.len();
        for finder::Found { record, .. } in finder::all(plain.as_ref().unwrap_or(cell)) {
            // A link is often there twice: as its words, perhaps cut short, and as its address.
            let is_same = |last: &mut String| record.starts_with(last.trim_end_matches('.'));
            if records.len() > first_in_cell {
                records.pop_if(is_same);
            }
            records.push(record.to_owned());
            last_column = column;
        }
    }
    if let Some(last) = records.last_mut().filter(|last| finder::end(last).is_none()) {
        let mut joined = last.clone() + &line.cells[last_column + 1..].concat();
        let mut ends = vec![joined.len()];
        for line in below.iter().take_while(|line| record_column(line).is_none()) {
            joined.extend(line.filled());
            ends.push(joined.len());
        }
        if let Some(end) = finder::end(&joined) {
            *below = &below[ends.iter().take_while(|&&length| length < end).count()..];
            joined[..end].clone_into(last);
        }
    }
    records
}
