//! Which columns of a table hold the name and the student ID.

use super::names::{Likelihood, Pupil, is_chinese, is_id, likelihood, one_line};
use crate::classroom::documents::{Heading, Line};
use crate::classroom::sheet::column_name;
use crate::classroom::words as say;
use crate::play::finder;
use crate::text::{Problem, Text, excerpt};

/// A header is looked for in this many rows, and columns are judged by as many.
const SAMPLE: usize = 50;

/// What the teacher has said, where the columns are not to be worked out. Each is a heading, a
/// letter or a number. A name may be several, joined by `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chosen {
    pub name: String,
    pub id: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// For each column, its letter with its heading or its first cell.
    pub labels: Vec<String>,
    /// Whether the teacher chose the names' column.
    pub is_chosen: bool,
    name: Vec<usize>,
    id: Option<usize>,
    /// Another column that asks for the name, and stands in where the first is empty.
    spare: Option<usize>,
    /// Whether the heading asks for more than a name, as "Class, ID and name" does.
    is_mixed: bool,
    /// Whether another column would do about as well.
    is_doubtful: bool,
}

pub fn record_column(line: &Line) -> Option<usize> {
    line.cells.iter().position(|cell| finder::find(cell).is_some())
}

/// The header, if there is one, and the rows below it.
pub fn split_header(table: &[Line]) -> (Option<&Line>, &[Line]) {
    let (mut best, mut header) = ((false, 0), None);
    let top = table.iter().take(SAMPLE).take_while(|line| record_column(line).is_none());
    for (at, line) in top.enumerate() {
        let known = line.filled().filter(|cell| Heading::of(cell).makes_header()).count();
        // A title may hold the word "name" too, but the header has more cells.
        let rank = (line.filled().count() > 1, known);
        if known > 0 && rank > best {
            (best, header) = (rank, Some(at));
        }
    }
    header.map_or((None, table), |at| (Some(&table[at]), &table[at + 1..]))
}

impl Columns {
    pub fn choose(header: Option<&Line>, rows: &[Line], chosen: &Chosen) -> Result<Self, Problem> {
        let has_records = rows.iter().any(|line| record_column(line).is_some());
        let is_sample = |line: &&Line| !has_records || record_column(line).is_some();
        let sample: Vec<&Line> = rows.iter().filter(is_sample).take(SAMPLE).collect();
        let width = sample.iter().chain(&header).map(|line| line.cells.len()).max().unwrap_or(0);
        let records: Vec<_> = sample.iter().map(|line| record_column(line)).collect();
        let mut candidates = Vec::new();
        let mut columns = Self::default();
        for column in 0..width {
            let label = header.or(sample.last().copied()).map_or("", |line| line.cell(column));
            columns
                .labels
                .push([&column_name(column), " ", &excerpt(label)].concat().trim().into());
            candidates.push(Candidate::new(column, header, &sample, &records));
        }
        columns.work_out(&candidates, &sample);
        let find = |wanted: &str| {
            let wanted = wanted.trim();
            let is = |text: &str| text.eq_ignore_ascii_case(wanted);
            let headed = header.and_then(|line| line.cells.iter().position(|cell| is(cell)));
            let placed = (0..width).find(|&at| is(&column_name(at)) || is(&(at + 1).to_string()));
            let missing = || say::no_such_column(excerpt(wanted), Text::list(&columns.labels));
            headed.or(placed).ok_or_else(|| Problem::new("bad-option", missing()))
        };
        if !chosen.id.is_empty() {
            columns.id = Some(find(&chosen.id)?);
        }
        if !chosen.name.is_empty() {
            let mut name = Vec::new();
            for part in chosen.name.split('+') {
                name.push(find(part)?);
            }
            let Self { id, labels, .. } = columns;
            return Ok(Self { name, id, labels, is_chosen: true, ..Self::default() });
        }
        Ok(columns)
    }

    fn work_out(&mut self, candidates: &[Candidate], sample: &[&Line]) {
        let best_but = |taken: &[usize]| {
            let others = candidates.iter().filter(|it| it.score > 0 && !taken.contains(&it.column));
            others.rev().max_by_key(|it| (it.heading.max(Heading::Account), it.score))
        };
        let headed = |heading| candidates.iter().find(|it| it.heading == heading && it.score > 0);
        let numbered = candidates.iter().find(|it| it.holds_ids);
        self.id = headed(Heading::Id).or(numbered).map(|it| it.column);
        let Some(best) = best_but(&[]) else { return };
        self.name = vec![best.column];
        if let Some(family) = headed(Heading::FamilyName).filter(|it| it.column != best.column) {
            let is_whole = |line: &&Line| line.cell(best.column).contains(line.cell(family.column));
            if !sample.iter().all(is_whole) {
                self.name.push(family.column);
            }
        }
        self.is_mixed = best.heading == Heading::AsksForName;
        // The column that asks for the name is there, but nobody has filled it in.
        let is_unnamed = best.heading <= Heading::Account;
        self.is_doubtful = is_unnamed && candidates.iter().any(|it| it.heading >= Heading::Person);
        let Some(rival) = best_but(&self.name) else { return };
        self.spare = (rival.heading >= Heading::Person).then_some(rival.column);
        self.is_doubtful |= is_unnamed && 4 * rival.score > 3 * best.score;
    }

    /// The pupil of a row, and whether the name is in doubt.
    pub fn pupil_in(&self, line: &Line) -> (Pupil, bool) {
        let cell = |column: usize| Some(line.cell(column)).filter(|it| finder::find(it).is_none());
        let mut parts: Vec<&str> = self.name.iter().filter_map(|&column| cell(column)).collect();
        let is_chinese = parts.iter().all(|part| part.chars().all(is_chinese));
        // In Chinese the family name comes first.
        if is_chinese && !self.is_chosen {
            parts.reverse();
        }
        let own = one_line(&parts.join(if is_chinese { "" } else { " " }));
        let spare = one_line(self.spare.and_then(cell).unwrap_or_default());
        let is_contested =
            !own.is_empty() && !spare.is_empty() && !own.eq_ignore_ascii_case(&spare);
        let name = if own.is_empty() { spare } else { own };
        let is_better = |it: &Pupil| !it.id.is_empty() || it.likelihood() > likelihood(&name);
        let within = self.is_mixed.then(|| Pupil::read(&name)).filter(is_better);
        let mut pupil = within.unwrap_or(Pupil { name, id: String::new() });
        if let Some(id) = self.id.and_then(cell) {
            pupil.id = one_line(bare_id(id));
        }
        (pupil, self.is_doubtful || is_contested)
    }

    /// Whether a row has no cell of its own for the name, where the others have.
    pub fn is_lacking_in(&self, line: &Line) -> bool {
        let lacks = |&at: &usize| line.cells.get(at).is_none_or(|it| finder::find(it).is_some());
        self.name.iter().all(lacks)
    }

    /// Says which columns were taken.
    pub fn describe(&self) -> Text {
        let label = |&column: &usize| &self.labels[column];
        let names = (!self.name.is_empty())
            .then(|| say::names_from(Text::list(self.name.iter().map(label))));
        let ids = self.id.as_ref().map(|column| say::ids_from(label(column)));
        names.unwrap_or_default().then(ids.unwrap_or_default())
    }
}

/// Exports write `="007"` or `'007`, so that Excel keeps the zeros.
fn bare_id(cell: &str) -> &str {
    cell.trim_matches(['=', '"', '\'', '`'])
}

struct Candidate {
    column: usize,
    heading: Heading,
    /// How much its cells look like names. It is 0 if they are all empty or all records.
    score: usize,
    holds_ids: bool,
}

impl Candidate {
    /// `records` has the column of the record in each row of the sample.
    fn new(
        column: usize,
        header: Option<&Line>,
        sample: &[&Line],
        records: &[Option<usize>],
    ) -> Self {
        let heading = header.map_or(Heading::Other, |line| Heading::of(line.cell(column)));
        let (mut score, mut ids, mut above) = (0, 0, "");
        for (line, record) in sample.iter().zip(records) {
            let cell = line.cell(column);
            if cell.is_empty() || finder::find(cell).is_some() {
                continue;
            }
            ids += usize::from(is_id(bare_id(cell)) && cell != above);
            let worth = match (likelihood(cell), heading) {
                (Likelihood::Unlikely, _) | (_, Heading::Aside | Heading::Id) => 2,
                // A class or a source is the same from row to row.
                _ if cell == above => 2,
                (Likelihood::Possible, _) => 10,
                (Likelihood::Likely, _) => 16,
            };
            // What follows the record is more often a remark.
            score += if record.is_some_and(|record| record < column) { worth / 2 } else { worth };
            above = cell;
        }
        let may_be_id = header.is_none() || heading == Heading::Number;
        Self { column, heading, score, holds_ids: may_be_id && 2 * ids > sample.len() }
    }
}
