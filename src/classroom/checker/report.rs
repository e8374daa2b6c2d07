//! The findings as tables and as JSON.

use super::Row;
use crate::board::hash;
use crate::classroom::sheet::{Cell, MAX_CELL_LENGTH};
use crate::classroom::words as say;
use crate::game::Status;
use crate::hash_table::HashTable;
use crate::json::Json;
use crate::text::{Decimal, Language, Text, common};

/// The places among [`Row::cells`] of the score, the moves and the seconds.
const SCORE: usize = 4;
const NUMBERS: std::ops::Range<usize> = SCORE..SCORE + 3;

/// The headings over [`Row::cells`].
pub fn headings() -> [Text; 10] {
    [
        say::name(),
        say::valid(),
        say::on_task(),
        say::result(),
        common::score(),
        common::moves(),
        say::seconds(),
        say::assisted(),
        say::same_as(),
        say::problem(),
    ]
}

impl Row {
    /// The name, or else the line.
    pub fn label(&self) -> String {
        if self.name.is_empty() { format!("#{}", self.line) } else { self.name.clone() }
    }

    /// Where to look, if the name is in doubt.
    pub fn doubt(&self) -> Option<Text> {
        let file = if self.file.is_empty() { say::pasted_text() } else { Text::of(&self.file) };
        self.is_doubtful.then(|| say::check_name(self.line, file))
    }

    /// Out of 100. A game that is not valid earns nothing.
    fn mark(&self) -> usize {
        match self.played.as_ref().filter(|_| self.problem.is_none()).map(|played| played.status) {
            Some(Status::Won) => 100,
            Some(Status::Drawn) => 50,
            _ => 0,
        }
    }

    /// The row as people read it. What is not known is empty.
    pub fn cells(&self) -> [Text; 10] {
        let yes_or_no = |yes| if yes { say::yes() } else { say::no() };
        let played = self.played.as_ref();
        [
            Some(Text::of(&self.name)),
            Some(yes_or_no(self.problem.is_none())),
            self.on_task.map(yes_or_no),
            played.map(|played| result(played.status)),
            played.map(|played| Text::of(played.score)),
            played.map(|played| Text::of(played.moves)),
            played.map(|played| Text::of(Decimal(played.millis / 100, 1))),
            played.map(|played| yes_or_no(played.assisted)),
            self.same_as.as_ref().map(Text::of),
            self.problem.as_ref().map(|problem| problem.text.clone()),
        ]
        .map(Option::unwrap_or_default)
    }

    /// A link that shows the game in the arcade at the address `base`.
    pub fn link(&self, base: &str) -> Option<String> {
        // An embed's address names the element within its page, and must stay whole.
        let is_embed = base.contains("glass-arcade=");
        let (page, mark) =
            if is_embed { (base, "&") } else { (base.split(['?', '#']).next()?, "#") };
        Some([page, mark, "record=", &self.played.as_ref()?.record].concat())
    }

    pub fn to_json(&self, base: Option<&str>, language: Language) -> Json {
        let (played, problem) = (self.played.as_ref(), self.problem.as_ref());
        let fields = [
            ("name", Some(Json::text(&self.name))),
            ("valid", Some(Json::Bool(problem.is_none()))),
            ("status", played.map(|played| Json::text(played.status.name()))),
            ("score", played.map(|played| Json::count(played.score))),
            ("moves", played.map(|played| Json::count(played.moves))),
            ("millis", played.map(|played| Json::Number(played.millis as i64))),
            ("assisted", played.map(|played| Json::Bool(played.assisted))),
            ("sameAs", self.same_as.as_deref().map(Json::text)),
            ("problem", problem.map(|problem| Json::text(problem.text.get(language)))),
            ("code", problem.map(|problem| Json::text(problem.code))),
            ("onTask", self.on_task.map(Json::Bool)),
            ("link", base.and_then(|base| self.link(base)).map(Json::String)),
            ("id", (!self.id.is_empty()).then(|| Json::text(&self.id))),
            ("nameInDoubt", Some(Json::Bool(self.is_doubtful))),
            ("file", (!self.file.is_empty()).then(|| Json::text(&self.file))),
            ("line", Some(Json::count(self.line))),
        ];
        Json::Object(fields.map(|(key, value)| (key, value.unwrap_or(Json::Null))).into())
    }
}

fn result(status: Status) -> Text {
    match status {
        Status::Playing => say::unfinished(),
        Status::Won => say::won(),
        Status::Lost => say::lost(),
        Status::Drawn => say::drawn(),
    }
}

/// A row for each record. With the address of an arcade as `base`, a column links to each game.
/// Student IDs and doubts come last, and only where there are any.
pub fn by_record(rows: &[Row], base: Option<&str>, language: Language) -> Vec<Vec<Cell>> {
    let text = |text: Text| Cell::Text(text.get(language).to_owned());
    let has_ids = rows.iter().any(|row| !row.id.is_empty());
    let has_doubts = rows.iter().any(|row| row.is_doubtful);
    let ending = |[link, id, doubt]: [Text; 3]| {
        [base.map(|_| link), has_ids.then_some(id), has_doubts.then_some(doubt)]
            .into_iter()
            .flatten()
    };
    let last_headings = ending([say::watch(), say::student_id(), say::in_doubt()]);
    let mut table = vec![headings().into_iter().chain(last_headings).map(text).collect()];
    for row in rows {
        let link = match base.and_then(|base| row.link(base)) {
            Some(link) if link.len() > MAX_CELL_LENGTH => say::link_too_long(),
            link => Text::of(link.unwrap_or_default()),
        };
        let last = ending([link, Text::of(&row.id), row.doubt().unwrap_or_default()]);
        let cell = |(column, value): (usize, Text)| match NUMBERS.contains(&column) {
            true => Cell::Number(value.get(language).to_owned()),
            false => text(value),
        };
        table.push(row.cells().into_iter().chain(last).enumerate().map(cell).collect());
    }
    table
}

/// A row for each pupil, with a mark for their best game.
pub fn by_pupil(rows: &[Row], base: Option<&str>, language: Language) -> Vec<Vec<Cell>> {
    let (mut best, mut counts, mut places) = (Vec::<Row>::new(), Vec::new(), HashTable::default());
    places.reset(rows.len());
    let rank = |row: &Row| {
        let played = row.played.as_ref().map(|it| (it.score, !it.assisted, usize::MAX - it.moves));
        (row.problem.is_none(), row.mark(), played)
    };
    for row in rows {
        // Rows without a name may be anybody's, so each stays apart.
        let nameless = if row.name.is_empty() { best.len().to_string() } else { String::new() };
        let key = [&row.name.to_ascii_lowercase(), "\n", &row.id, "\n", &nameless].concat();
        let place = places.entry(hash(key.as_bytes()).into());
        if *place == 0 {
            best.push(row.clone());
            counts.push(0_usize);
            *place = best.len() as u32;
        }
        let at = *place as usize - 1;
        counts[at] += usize::from(row.played.is_some());
        if rank(row) > rank(&best[at]) {
            best[at] = row.clone();
        }
    }
    let has_scores = rows.iter().any(|row| row.played.as_ref().is_some_and(|it| it.score > 0));
    let has_ids = best.iter().any(|row| !row.id.is_empty());
    let has_doubts = best.iter().any(|row| row.is_doubtful);
    let mut table = by_record(&best, base, language);
    for (at, cells) in table.iter_mut().enumerate() {
        if has_ids {
            cells.remove(cells.len() - 1 - usize::from(has_doubts));
        }
        if !has_scores {
            cells.remove(SCORE);
        }
        let front = match at.checked_sub(1) {
            None => [say::student_id(), say::mark(), say::games()]
                .map(|heading| Cell::Text(heading.get(language).to_owned())),
            Some(at) => {
                let number = |number: usize| Cell::Number(number.to_string());
                [Cell::Text(best[at].id.clone()), number(best[at].mark()), number(counts[at])]
            }
        };
        front.into_iter().rev().for_each(|cell| cells.insert(1, cell));
    }
    table
}
