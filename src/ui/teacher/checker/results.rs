//! What the checker found: a summary, a page of the table, and the export.

use super::panel;
use super::say;
use crate::classroom::words as class;
use crate::classroom::{Checker, Reading, Row, by_pupil, by_record, headings, sheet};
use crate::game::{Options, Status};
use crate::text::{Problem, Text};
use crate::ui::kit::message::{CheckerMessage, RowFilter};
use crate::ui::kit::*;
use crate::ui::teacher::progress_bar;

/// A whole class fits on one page.
const PAGE_ROWS: usize = 60;
/// The place of "On task" among a row's cells.
const ON_TASK: usize = 2;

pub struct Results {
    checker: Checker,
    has_task: bool,
    filter: RowFilter,
    page: usize,
}

pub fn watch_address(record: &str) -> Options {
    Options::default().with("record", record).with("watch", "on")
}

impl RowFilter {
    fn admits(self, row: &Row) -> bool {
        match self {
            Self::All => true,
            Self::NotValid => row.problem.is_some(),
            Self::InDoubt => row.is_doubtful,
            Self::Identical => row.same_as.is_some(),
        }
    }
}

impl Results {
    pub fn new(checker: Checker, has_task: bool) -> Self {
        Self { checker, has_task, filter: RowFilter::All, page: 0 }
    }

    pub fn is_busy(&self) -> bool {
        self.checker.is_busy()
    }

    pub fn readings(&self) -> Vec<Reading> {
        self.checker.readings()
    }

    pub fn work(&mut self, cx: &mut Context) -> Result<(), Problem> {
        // Each frame does at least one slice, however late it has begun.
        while self.is_busy() {
            self.check_some(cx)?;
            if !cx.env.has_time() {
                break;
            }
        }
        Ok(())
    }

    fn check_some(&mut self, cx: &mut Context) -> Result<(), Problem> {
        self.checker.advance()?;
        if !self.checker.is_busy() {
            cx.announce(&self.summary());
            // On a phone the form fills the screen, and the results would arrive unseen.
            cx.perform(Effect::Scroll(".teacher-body", "[data-results]", Scroll::ToTop));
        }
        Ok(())
    }

    pub fn update(&mut self, message: &CheckerMessage, cx: &mut Context) {
        match *message {
            CheckerMessage::Filter(filter) => (self.filter, self.page) = (filter, 0),
            CheckerMessage::Page(page) => {
                self.page = page;
                cx.announce(&self.range());
            }
            CheckerMessage::Export => {
                let table =
                    by_record(self.checker.rows(), Some(&cx.platform.link_base()), language());
                let name = say::csv_name().get(language()).to_owned();
                cx.perform(Effect::Download(name, sheet::to_csv(&table)));
            }
            CheckerMessage::ExportMarks => {
                let table =
                    by_pupil(self.checker.rows(), Some(&cx.platform.link_base()), language());
                let name = say::marks_name().get(language()).to_owned();
                cx.perform(Effect::DownloadBytes(name, sheet::to_xlsx(&table)));
            }
            _ => {}
        }
    }

    fn count(&self, counts: &dyn Fn(&Row) -> bool) -> usize {
        self.checker.rows().iter().filter(|row| counts(row)).count()
    }

    fn admitted(&self, filter: RowFilter) -> usize {
        self.count(&|row| filter.admits(row))
    }

    fn summary(&self) -> Text {
        let valid_with = |status| {
            self.count(&|row| {
                row.problem.is_none() && row.played.as_ref().is_some_and(|it| it.status == status)
            })
        };
        let [won, lost, drawn, unfinished] =
            [Status::Won, Status::Lost, Status::Drawn, Status::Playing].map(valid_with);
        let valid = won + lost + drawn + unfinished;
        let tally = class::tally(valid, self.checker.rows().len());
        let outcomes = (valid > 0).then(|| say::outcomes(won, lost, drawn, unfinished));
        let doubts = Some(self.admitted(RowFilter::InDoubt)).filter(|&count| count > 0);
        tally.then(outcomes.unwrap_or_default()).then(doubts.map(class::doubts).unwrap_or_default())
    }

    fn range(&self) -> Text {
        let (first, count) = (self.page * PAGE_ROWS, self.admitted(self.filter));
        say::rows_shown(first + 1, count.min(first + PAGE_ROWS), count)
    }

    pub fn view(&self, how_read: Node, cx: &Context) -> Node {
        let results = panel(say::results()).attr("data-results", "");
        if self.checker.is_busy() {
            // The controls stay, so that the one that was just changed keeps the focus.
            return results.child(self.progress()).child(how_read);
        }
        let filter = |(filter, label): (RowFilter, Text)| {
            let label = el("span").text(say::counted(label, self.admitted(filter)));
            radio(
                el("input").on(CheckerMessage::Filter(filter)),
                "show",
                label,
                filter == self.filter,
            )
        };
        let filters = [
            (RowFilter::All, say::all()),
            (RowFilter::NotValid, say::not_valid()),
            (RowFilter::Identical, say::identical()),
            (RowFilter::InDoubt, class::in_doubt()),
        ];
        let exports = el("div.row")
            .child(tool("button", Icon::SAVE, say::export_marks()).on(CheckerMessage::ExportMarks))
            .child(button("button", say::export()).on(CheckerMessage::Export));
        let count = self.admitted(self.filter);
        let controls = el("div.row.controls")
            .child(choices(say::show(), filters.map(filter).into()))
            .maybe((count > PAGE_ROWS).then(|| self.pager(count)))
            .child(exports);
        let summary = el("p.summary").text(self.summary());
        results.child(summary).child(how_read).child(controls).child(if count == 0 {
            el("p.note").text(say::no_such_rows())
        } else {
            self.table(cx)
        })
    }

    fn progress(&self) -> Node {
        let (done, total) = (self.checker.rows().len(), self.checker.total());
        let words = if total == 0 { say::reading() } else { say::checking(done, total) };
        progress_bar(words, done, total)
    }

    fn pager(&self, count: usize) -> Node {
        let last = (count - 1) / PAGE_ROWS;
        // `disabled` would throw the focus away at either end.
        let turn = |picture, label, page: usize| {
            icon_button(picture, label)
                .state("aria-disabled", page == self.page)
                .on(CheckerMessage::Page(page))
        };
        el("div.row")
            .child(turn(Icon::LEFT, say::previous_page(), self.page.saturating_sub(1)))
            .child(el("span").text(self.range()))
            .child(turn(Icon::RIGHT, say::next_page(), last.min(self.page + 1)))
    }

    /// The roles are spelt out because narrow screens lay the rows out as cards, and some
    /// browsers then forget that this is a table.
    fn table(&self, cx: &Context) -> Node {
        let mut head = el("tr").attr("role", "row");
        for (column, heading) in headings().iter().chain(&[class::watch()]).enumerate() {
            let cell = el("th").attr("role", "columnheader").text(heading);
            head = head.maybe(self.shows(column).then_some(cell));
        }
        let rows = self.checker.rows().iter().filter(|row| self.filter.admits(row));
        let rows = rows.skip(self.page * PAGE_ROWS).take(PAGE_ROWS);
        el("table.marks")
            .attr("role", "table")
            .label(say::results())
            .child(el("thead").child(head))
            .child(el("tbody").children(rows.map(|row| self.row(row, cx))))
    }

    fn shows(&self, column: usize) -> bool {
        self.has_task || column != ON_TASK
    }

    fn row(&self, row: &Row, cx: &Context) -> Node {
        let name = row.label();
        let mut line = el("tr").attr("role", "row").flag("data-invalid", row.problem.is_some());
        let id = (!row.id.is_empty()).then(|| el("span.note.pupil-note").text(&row.id));
        let doubt = row.doubt().map(|doubt| el("span.pupil-note.pupil-doubt").text(doubt));
        line = line.child(el("th").attr("role", "rowheader").text(&name).maybe(id).maybe(doubt));
        for (column, (text, heading)) in row.cells().iter().zip(&headings()).enumerate().skip(1) {
            let cell = el("td").attr("role", "cell").attr("data-heading", heading).text(text);
            line = line.maybe(self.shows(column).then(|| cell.flag("data-empty", text.is_empty())));
        }
        let watch = row.played.as_ref().map(|played| {
            el("a.watch")
                .attr("href", cx.link(&watch_address(&played.record)))
                .label(say::watch_game_of(&name))
                .text(class::watch())
                .on(CheckerMessage::Watch(played.record.clone()))
        });
        line.child(el("td").attr("role", "cell").maybe(watch))
    }
}
