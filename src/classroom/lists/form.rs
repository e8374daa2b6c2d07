//! Names and records in a table: a spreadsheet, or the answers to a form.
//!
//! Where a row might be a title or might be a pupil who handed in nothing, it is kept: a needless
//! row in the report does less harm than a missing pupil.

use super::columns::{Columns, record_column};
use super::names::{Likelihood, is_phrase};
use super::{Listed, chat, records_in};
use crate::classroom::documents::Line;
use crate::task::Budget;

pub async fn read(
    header: Option<&Line>,
    mut rest: &[Line],
    columns: &Columns,
    budget: &mut Budget,
) -> Vec<Listed> {
    let usual_column = rest.iter().find_map(record_column);
    let mut hand_ins: Vec<Listed> = Vec::new();
    let mut is_name_above = false;
    while let [line, below @ ..] = rest {
        budget.spend(300 + line.filled().map(str::len).sum::<usize>()).await;
        rest = below;
        if header.is_some_and(|header| header.cells == line.cells) {
            continue;
        }
        let mut records = records_in(line, &mut rest);
        let (mut pupil, mut is_doubtful) = columns.pupil_in(line);
        let is_alone = line.filled().count() == 1;
        if pupil.name.is_empty() && (header.is_none() || columns.is_lacking_in(line)) {
            // Some rows of a typed list are set out differently from the rest.
            let mut names = line.filled().map(chat::name_beside);
            pupil = names.find(|it| it.likelihood() > Likelihood::Unlikely).unwrap_or(pupil);
            is_doubtful = !is_alone;
        }
        // Without a header, what looks like a table may be messages with commas in them.
        if header.is_none() && !records.is_empty() && is_phrase(&pupil.name) && !columns.is_chosen {
            let within = chat::name_beside(&pupil.name);
            is_doubtful = within.likelihood() == Likelihood::Unlikely;
            pupil = if is_doubtful { pupil } else { within };
        }
        if pupil.name.is_empty() && is_name_above && line.cells.len() == 1 {
            pupil = hand_ins.pop().unwrap_or_default().pupil;
        }
        is_name_above = false;
        if records.is_empty() {
            let is_top = header.is_none() && hand_ins.is_empty();
            let is_title = match line.cells.len() {
                1 => !chat::may_be_absent(&pupil),
                _ => is_alone && pupil.likelihood() == Likelihood::Unlikely,
            };
            let stand_in = usual_column.map_or("", |column| line.cell(column));
            let stand_in = if stand_in == pupil.name { "" } else { stand_in };
            // What is left of a line of totals, or of a rule such as `-----`, is nobody's hand-in.
            let is_nothing = !pupil.name.contains(char::is_alphanumeric)
                && !stand_in.contains(char::is_alphanumeric);
            if is_nothing || (is_top && is_title) {
                continue;
            }
            is_name_above = line.cells.len() == 1;
            records.push(stand_in.to_owned());
        }
        for record in records {
            let (line, pupil) = (line.number, pupil.clone());
            hand_ins.push(Listed { line, pupil, is_doubtful, record });
        }
    }
    hand_ins
}
