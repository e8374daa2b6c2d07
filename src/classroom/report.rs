//! The findings as a table, as CSV for Excel, and as JSON.

use super::Row;
use super::words as say;
use crate::game::Status;
use crate::json::Json;
use crate::text::{Decimal, Language, Text, common};

/// Excel spills a longer cell into the rows below it.
const MAX_CELL_LENGTH: usize = 32_000;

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

/// With the address of an arcade as `base`, a last column links to each game.
pub fn to_csv(rows: &[Row], base: Option<&str>, language: Language) -> String {
    // Without the byte order mark, Excel reads Chinese names in the wrong encoding.
    let mut csv = String::from('\u{feff}');
    let mut write_row = |cells: [Text; 10], last: Option<Text>| {
        for (column, cell) in cells.iter().chain(&last).enumerate() {
            csv.push_str(if column == 0 { "" } else { "," });
            write_cell(cell.get(language), &mut csv);
        }
        csv.push_str("\r\n");
    };
    write_row(headings(), base.map(|_| say::watch()));
    for row in rows {
        let link = base.map(|base| match row.link(base) {
            Some(link) if link.len() > MAX_CELL_LENGTH => say::link_too_long(),
            link => Text::of(link.unwrap_or_default()),
        });
        write_row(row.cells(), link);
    }
    csv
}

fn write_cell(cell: &str, csv: &mut String) {
    // A spreadsheet would run such a cell as a formula, quoted or not.
    let guard = if cell.starts_with(|c| "=+-@＝＋－＠".contains(c)) { "'" } else { "" };
    // Excel in much of Europe cuts at semicolons.
    let quote = if cell.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
    csv.extend([quote, guard, &cell.replace('"', "\"\""), quote]);
}
