//! The pupils of a class, from the school's own list.

use super::columns::{Chosen, Columns, split_header};
use super::names::{Likelihood, is_chinese, is_id, likelihood};
pub use super::names::{Pupil, pupil_in_path};
use crate::classroom::documents::{Document, Heading, Line};
use crate::classroom::words as say;
use crate::task::Budget;
use crate::text::Problem;

/// Canvas puts a row of this name above the pupils of its gradebook.
const FULL_MARKS: &str = "Points Possible";

pub async fn read(documents: &[Document], budget: &mut Budget) -> Result<Vec<Pupil>, Problem> {
    let (mut pupils, mut has_had_header) = (Vec::new(), false);
    for document in documents {
        let table = unfolded(document.rows(budget).await?);
        let (header, rows) = split_header(&table);
        // After the sheet with the list, a workbook may have one with notes.
        if document.is_sheet && has_had_header && header.is_none() {
            continue;
        }
        has_had_header |= header.is_some();
        let columns = Columns::choose(header, rows, &Chosen::default())?;
        let is_table = header.or(rows.last()).is_some_and(|line| line.cells.len() > 1);
        for line in rows.iter().filter(|line| header.is_none_or(|it| it.cells != line.cells)) {
            budget.spend(2000).await;
            if let Some(names) = names_in_a_run(line).filter(|_| header.is_none()) {
                pupils.extend(names.into_iter().map(Pupil::read));
                continue;
            }
            let pupil = match pair_in(line, pupils.len() + 1).filter(|_| header.is_none()) {
                Some(pupil) => pupil,
                None if is_table && line.cells.len() > 1 => columns.pupil_in(line).0,
                None => Pupil::read(line.cell(0)),
            };
            let pupil = without_number_for_name(pupil);
            // Titles, totals and a line to sign on are not pupils.
            let is_apart =
                (pupils.is_empty() && header.is_none()) || (is_table && line.filled().count() == 1);
            let is_label = line.filled().all(|cell| cell.ends_with([':', '：']));
            let is_remark = is_label
                || pupil.name == FULL_MARKS
                || (is_apart && pupil.likelihood() == Likelihood::Unlikely);
            let is_named = !pupil.name.is_empty() && Heading::of(&pupil.name) != Heading::Name;
            pupils.extend((!pupil.id.is_empty() || (is_named && !is_remark)).then_some(pupil));
        }
    }
    if pupils.is_empty() {
        Err(Problem::new("empty-list", say::empty_roster()))
    } else {
        Ok(pupils)
    }
}

/// A list that is to fit on one page has its columns several times, side by side.
fn unfolded(table: Vec<Line>) -> Vec<Line> {
    let (Some(header), rows) = split_header(&table) else { return table };
    let is_name = |cell: &String| Heading::of(cell) == Heading::Name;
    let Some(first) = header.cells.iter().position(is_name) else { return table };
    let is_again = |width: &usize| header.cell(first + width) == header.cell(first);
    let Some(width) = (1..header.cells.len()).find(is_again) else { return table };
    let mut lines = Vec::new();
    for block in 0..header.cells.len().div_ceil(width) {
        for line in [header].into_iter().chain(rows) {
            let cells = line.cells.chunks(width).nth(block);
            lines.extend(cells.map(|cells| Line { number: line.number, cells: cells.to_vec() }));
        }
    }
    lines
}

/// Names that were typed one after another, as in `张三、李四、王五` or `张三 李四 王五`.
fn names_in_a_run(line: &Line) -> Option<Vec<&str>> {
    let is_spaced = line.cell(0).chars().all(|c| is_chinese(c) || c.is_whitespace());
    let names: Vec<&str> = match &line.cells[..] {
        [only] if is_spaced => only.split_whitespace().collect(),
        _ => line.filled().collect(),
    };
    // A few may have rare family names.
    let likely = names.iter().filter(|it| Pupil::read(it).likelihood() == Likelihood::Likely);
    (names.len() > 2 && 4 * likely.count() > 3 * names.len()).then_some(names)
}

/// Two cells under no headings: a name with an ID of any length, or `Lee, Ann`. The number that
/// only counts the rows, `place`, is no ID.
fn pair_in(line: &Line, place: usize) -> Option<Pupil> {
    let [first, second] = &line.cells[..] else { return None };
    let is_word =
        |cell: &str| cell.len() > 1 && cell.chars().all(|c| c.is_lowercase() || c.is_uppercase());
    if is_word(first) && is_word(second) {
        return Some(Pupil { name: [first.as_str(), ", ", second].concat(), id: String::new() });
    }
    let is_short_id = first.parse::<u16>().is_ok() && *first != place.to_string();
    (is_short_id && likelihood(second) > Likelihood::Unlikely)
        .then(|| Pupil { id: first.clone(), ..Pupil::read(second) })
}

/// In a list of IDs alone, a number has been taken for the name.
fn without_number_for_name(pupil: Pupil) -> Pupil {
    match pupil {
        Pupil { name, id } if id.is_empty() && is_id(&name) => Pupil { name: id, id: name },
        Pupil { name, id } if name == id || !name.contains(char::is_alphabetic) => {
            Pupil { name: String::new(), id }
        }
        named => named,
    }
}
