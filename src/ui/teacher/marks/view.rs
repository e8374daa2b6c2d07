//! The form that takes hand-ins, and the table of marks with its summary.

use super::*;
use crate::classroom::coursework::words as class;
use crate::classroom::coursework::{FULL, Row};
use crate::ui::kit::words as page;
use crate::ui::teacher::{panel, paste_area, progress_bar};

const MAX_LISTED: usize = 30;

pub fn paste_box(selector: &'static str, label: Text, text: &str) -> Node {
    labelled(label, paste_area(selector, text).on(MarksMessage::Type))
}

fn list(selector: &'static str, lines: &[Text]) -> Node {
    let more = (lines.len() > MAX_LISTED).then(|| say::and_more(lines.len() - MAX_LISTED));
    el(selector)
        .children(lines.iter().take(MAX_LISTED).chain(&more).map(|line| el("li").text(line)))
}

impl MarksScreen {
    pub(super) fn form(&self) -> Node {
        let roster = match self.roster.borrow().len() {
            0 => say::roster(),
            count => say::roster_of(count),
        };
        let buttons = el("div.row")
            .child(tool("button.primary", Icon::TICK, say::mark()).on(MarksMessage::Mark))
            .child(files_button(say::choose_files()))
            .child(tool("button", Icon::LIST, roster).on(MarksMessage::Roster));
        let taken = el("div.row.quiet")
            .child(el("span.note").text(say::taken(self.files.len())))
            .child(button("button", say::clear()).on(MarksMessage::Clear));
        panel(self.assignment.as_ref().map_or_else(say::hand_ins, Assignment::heading))
            .child(paste_box("textarea.copyable", say::paste_here(), &self.typed))
            .child(buttons)
            .maybe((!self.files.is_empty()).then_some(taken))
            .maybe(self.problem.as_ref().map(alert))
            .child(el("p.warning").text(class::what_a_mark_proves()))
    }

    pub(super) fn results(&self) -> Option<Node> {
        if self.marking.is_some() {
            let (done, total) = (self.progress.done.get(), self.progress.total.get());
            let words = if total == 0 { page::working() } else { say::marking(done, total) };
            let stop = el("div.row").child(button("button", say::stop()).on(MarksMessage::Stop));
            return Some(panel(say::marks()).child(progress_bar(words, done, total)).child(stop));
        }
        let marks = self.marks.as_ref()?;
        let policy = |(policy, label): (Policy, Text)| {
            let input = el("input").on(MarksMessage::Policy(policy));
            radio(input, "policy", el("span").text(label), policy == self.policy)
        };
        let policies = [(Policy::Best, say::best()), (Policy::Latest, say::latest())];
        let controls = el("div.row.controls")
            .child(choices(say::which_counts(), policies.map(policy).into()))
            .child(tool("button", Icon::SAVE, say::export()).on(MarksMessage::Export));
        let section = |heading: Text, lines: Vec<Text>| {
            let section =
                el("div").child(el("h3").text(heading)).child(list("ul.marks-list", &lines));
            (!lines.is_empty()).then_some(section)
        };
        let absent = marks.rows.iter().filter(|row| row.hand_ins == 0).map(Row::who);
        let absent = Some(Text::list(absent.take(PAGE_ROWS))).filter(|names| !names.is_empty());
        let has_more = marks.rows.len() > PAGE_ROWS + self.more_rows;
        let results = panel(say::marks_of(marks.assignment.heading()))
            .attr("data-results", "")
            .child(
                el("p.summary")
                    .text(marks.tally().then(absent.map(say::nothing_from).unwrap_or_default())),
            )
            .maybe((!marks.notes.is_empty()).then(|| list("ul.warning.marks-list", &marks.notes)))
            .child(controls)
            .child(self.table(marks))
            .maybe(has_more.then(|| button("button", say::more_rows()).on(MarksMessage::ShowMore)))
            .maybe(section(say::most_failed(), marks.most_failed(self.policy)))
            .maybe(section(say::alike(), marks.alike_lines()));
        Some(results)
    }

    fn table(&self, marks: &Marks) -> Node {
        let headings =
            marks.headings().into_iter().map(|it| el("th").attr("scope", "col").text(it));
        let rows =
            marks.rows.iter().enumerate().take(PAGE_ROWS + self.more_rows).map(|(at, row)| {
                let total = marks.total(row, self.policy).map(Text::of).unwrap_or_default();
                el("tr")
                    .child(el("td").text(&row.pupil.id))
                    .child(el("th").attr("scope", "row").text(row.who()))
                    .children((0..row.entries.len()).map(|place| self.cell(marks, at, place)))
                    .child(el("td").child(el("strong").text(total)))
                    .child(el("td").text(row.hand_ins))
                    .child(el("td.marks-remark").text(&row.remark))
            });
        let table = el("table.marks-table")
            .child(el("thead").child(el("tr").children(headings)))
            .child(el("tbody").children(rows));
        el("div.marks-room")
            .attr("role", "region")
            .attr("tabindex", 0)
            .label(say::table())
            .child(table)
    }

    fn cell(&self, marks: &Marks, at: usize, place: usize) -> Node {
        let (row, item) = (&marks.rows[at], &marks.assignment.items[place]);
        let Some(entry) = row.entry(place, self.policy) else { return el("td").text('–') };
        let Some(verdict) = &entry.verdict else { return el("td").text(say::not_marked()) };
        let note = match entry.tries {
            0 | 1 => verdict.note.clone(),
            tries => page::dotted(&verdict.note, say::tries(tries)),
        };
        let cell = el("button.marks-cell")
            .attr("type", "button")
            .on(MarksMessage::Open(at, place))
            .flag("data-opened", self.opened == Some((at, place)))
            .flag("data-full", verdict.credit == FULL)
            .attr("title", &note)
            .child(el("span.unseen").text(say::points_of(row.who(), place + 1)))
            .child(el("strong").text(verdict.points(item)))
            .child(el("span.unseen").text(say::out_of(item.points)))
            .child(el("span.note").text(note));
        el("td").child(cell)
    }
}
