//! The pane beside an exercise's code: its explanation, what the checks found, and its hints.

use super::exercise::Attempt;
use super::*;
use crate::catalog;
use crate::learn::course::{Block, Checked, Failure, Picture, Report, Stage};
use crate::learn::workshop::download::Flavour;
use crate::learn::workshop::highlight::Lexer;

pub(super) const GUIDE: &str = ".guide";
pub(super) const RESULT: &str = ".guide-result";
pub(super) const LAST_HINT: &str = ".guide-hint:last-of-type";

impl Attempt {
    /// While it `is_shown`, the focus starts at its heading.
    pub(super) fn guide(&self, is_shown: bool, cx: &Context) -> Node {
        let heading = cx
            .heading(2)
            .attr("tabindex", -1)
            .flag("data-main", is_shown)
            .text(&self.exercise.title);
        let topics = self.stage().map(|stage| {
            el("p.note").text(Text::list(stage.topics().iter().map(|topic| (topic.title)())))
        });
        let page = el("div.guide-page")
            .maybe(self.course.as_ref().map(|(stage, done)| stage_list(*stage, done)))
            .child(el("div").child(heading).maybe(topics))
            .child(el("div.guide-part").children(self.exercise.statement.iter().map(block)))
            .maybe(self.report.as_ref().map(|report| self.result(report)))
            .child(self.hints())
            .maybe(self.stage().map(lessons))
            .themed(self.stage().and_then(|stage| catalog::find(stage.course.name)));
        el("section.guide").attr("tabindex", 0).label(say::task()).child(page)
    }

    fn hints(&self) -> Node {
        let hints = &self.exercise.hints;
        let hint = |it: &Block| el("div.guide-hint").attr("tabindex", -1).child(block(it));
        let more = hints.get(self.hints_shown).map(|next| {
            let label = match next {
                Block::Code(_) => say::show_answer(),
                _ => say::hint(self.hints_shown + 1),
            };
            el("p").child(tool("button", Icon::HINT, label).on(ExerciseMessage::Hint))
        });
        el("div.guide-part").children(hints.iter().take(self.hints_shown).map(hint)).maybe(more)
    }

    fn result(&self, report: &Report) -> Node {
        let row = |(place, check): (usize, &Checked)| {
            let (picture, verdict) = match check.failure {
                None => (Icon::TICK, say::passed()),
                Some(_) => (Icon::CLOSE, say::failed()),
            };
            let name = match check.failure {
                None => el("span"),
                Some(_) => el("button")
                    .attr("type", "button")
                    .state("aria-expanded", place == self.shown)
                    .on(ExerciseMessage::ShowFailure(place)),
            };
            let name = name.child(icon(picture)).child(el("span.unseen").text(verdict));
            let details = self.failure().filter(|_| place == self.shown).map(failure);
            let can_open = check.failure.is_some() && details.is_none();
            el("li")
                .child(name.text(&check.name).maybe(can_open.then(|| icon(Icon::DOWN))))
                .maybe(details)
        };
        el("div.guide-result")
            .flag("data-passed", report.passed())
            .child(el("strong").text(summary(report)))
            .maybe(self.is_changed.then(|| el("p.note").text(say::changed_since())))
            .child(el("ul.guide-checks").children(report.checks.iter().enumerate().map(row)))
            .maybe(self.course.as_ref().filter(|_| report.passed()).map(|it| way_on(it.0, &it.1)))
    }

    /// The one thing to do next, which stays in view in every pane.
    pub(super) fn main_button(&self) -> Node {
        match self.stage().and_then(Stage::next).filter(|_| self.has_just_passed()) {
            Some(next) => tool("button.primary", Icon::RIGHT, say::next_stage())
                .on(Message::Go(next.address())),
            None => tool("button.primary", Icon::TICK, say::check())
                .state("aria-disabled", self.checking.is_some())
                .on(ExerciseMessage::Check),
        }
    }

    pub(super) fn ways_to_start_again(&self) -> Node {
        let again = |label, with_own_code| {
            tool("button", Icon::RESTART, label).on(ExerciseMessage::StartAgain { with_own_code })
        };
        let carries_code = self.stage().is_some_and(|stage| stage.place > 0);
        el("div.row")
            .child(again(say::start_again(), true))
            .maybe(carries_code.then(|| again(say::start_from_model(), false)))
    }
}

pub(super) fn summary(report: &Report) -> Text {
    match report.passed() {
        true => say::all_passed(),
        false => say::some_passed(report.count_passed(), report.checks.len()),
    }
}

fn stage_list(current: Stage, done: &[bool]) -> Node {
    let entry = |(stage, &is_done): (Stage, &bool)| {
        let name = say::numbered(stage.number(), stage.title());
        el("button")
            .attr("type", "button")
            .label(if is_done { say::done(&name) } else { name.clone() })
            .attr("title", name)
            .attr("aria-current", if stage.place == current.place { "step" } else { "false" })
            .flag("data-done", is_done)
            .on(Message::Go(stage.address()))
            .child(if is_done { icon(Icon::TICK) } else { el("span").text(stage.number()) })
    };
    el("nav.guide-stages")
        .label(say::stages())
        .children(current.course.stages().zip(done).map(entry))
}

fn way_on(stage: Stage, done: &[bool]) -> Node {
    let play = tool("button", Icon::PLAY, say::play_it()).on(DebugMessage::Run);
    let row = el("div.row").child(play);
    if stage.next().is_some() {
        return el("div.guide-part").child(el("p").text(say::code_goes_on())).child(row);
    }
    let download = tool("button", Icon::SAVE, say::download_for_windows());
    let words = if done.contains(&false) { say::game_is_whole() } else { say::course_done() };
    let row = row
        .child(download.on(KeepMessage::Download(Flavour::Windows)))
        .child(tool("button", Icon::CODE, say::keep_in_workshop()).on(ExerciseMessage::Keep))
        .child(tool("button", Icon::LIST, say::other_courses()).on(Message::Go(learn_address())));
    let note = el("p.note").text(say::needs_c99());
    el("div.guide-part").child(el("p").text(words)).child(row).child(note)
}

fn lessons(stage: Stage) -> Node {
    el("div.row.quiet").children(stage.lessons().iter().map(|lesson| {
        let address = Options::default().with("lesson", lesson.name);
        tool("button", Icon::EYE, say::lesson((lesson.title)())).on(Message::Go(address))
    }))
}

fn failure(failure: &Failure) -> Node {
    let figure = |(caption, shown): &(Text, Picture)| {
        el("figure").child(el("figcaption").text(caption)).child(picture(shown))
    };
    let figures = |pictures: Vec<(Text, Picture)>| {
        el("div.guide-figures")
            .flag("data-wide", pictures.iter().any(|(_, shown)| shown.is_wide()))
            .children(pictures.iter().map(figure))
    };
    let case = failure.case.as_ref();
    let debug = || tool("button", view::BUG, say::debug_case()).on(ExerciseMessage::Debug);
    el("div.guide-part")
        .child(prose(el("p"), &failure.message))
        .maybe(case.map(|case| el("p").child(el("code").text(&case.call))))
        .child(figures(failure.given_pictures()))
        .child(figures(failure.result_pictures()))
        .maybe(case.map(|_| el("p").child(debug())))
}

fn block(block: &Block) -> Node {
    match block {
        Block::Prose(text) => prose(el("p"), text),
        Block::Task(text) => prose(el("p.guide-task").child(el("b").text(say::your_task())), text),
        Block::Picture(shown) => picture(shown),
        Block::Code(code) => {
            let mut lexer = Lexer::default();
            let lines = code.get(language()).lines();
            let lines = lines.map(|line| editor::coloured(line, &mut lexer, None));
            el("div.guide-code").attr("tabindex", 0).children(lines)
        }
    }
}

fn prose(paragraph: Node, text: &Text) -> Node {
    /// Code up to this length is kept on one line, which even a phone has room for.
    const SHORT: usize = 24;
    let pieces = text.get(language()).split('`').enumerate();
    pieces.fold(paragraph, |paragraph, (place, piece)| match place % 2 {
        0 => paragraph.text(piece),
        _ => paragraph.child(el("code").flag("data-short", piece.len() <= SHORT).text(piece)),
    })
}

/// A real table, so that a screen reader can go through a board cell by cell.
fn picture(picture: &Picture) -> Node {
    let cell = |cell: &String| {
        let symbol = cell.trim_start_matches(Picture::MARK);
        let is_marked = symbol.len() < cell.len();
        el("td")
            .attr("data-symbol", symbol)
            .flag("data-marked", is_marked)
            .text(symbol)
            .maybe(is_marked.then(|| el("span.unseen").text(say::marked())))
    };
    match picture {
        Picture::Console(lines) => el("pre.guide-console").text(lines.join("\n")),
        Picture::Board(rows) => {
            let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
            let rows = rows.iter().map(|row| el("tr").children(row.iter().map(cell)));
            el("table.guide-board").attr("--columns", columns).child(el("tbody").children(rows))
        }
    }
}
