//! The workshop's page: its bar, its panes and its list of problems.

use super::*;
use crate::learn::workshop::{Mode, Stride, intake};
use crate::ui::kit::words as page;

const STOP: Icon = Icon("M7 7h10v10H7z");
const BUG: Icon =
    Icon("M8 9a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zm0 3H4m16 0h-4M8 8 5 6m11 2 3-2M8 16l-3 2m11-2 3 2");
const MAX_LISTED_PROBLEMS: usize = 30;

impl Workshop {
    pub(super) fn view(&self, cx: &Context) -> Node {
        let pane = match self.pane {
            Pane::Memory if self.memory.is_some() => "memory",
            Pane::Console => "console",
            _ => "code",
        };
        let results = el("div.run-side").child(self.console(cx)).maybe(self.memory_pane());
        el("div.workshop")
            .attr("data-pane", pane)
            .flag(
                "data-running",
                self.current_run().is_some_and(Run::is_running) && self.memory.is_none(),
            )
            .child(self.bar(cx))
            .child(el("div.benches").child(self.code_pane()).child(results))
            .maybe(self.problem_list())
            .child(el("div.workshop-foot").child(self.debugger()).child(self.pane_switch(pane)))
    }

    fn bar(&self, cx: &Context) -> Node {
        let heading = el(if cx.is_page { "h1.unseen" } else { "h2.unseen" }).text(say::workshop());
        let title = self.program().title();
        let which = match &self.author {
            Some(author) => button("button", say::reset())
                .flag("disabled", author == self.program())
                .on(KeepMessage::Reset),
            None => el("button.program-title")
                .attr("type", "button")
                .label(page::dotted(title, say::programs()))
                .on(Dialog::Programs)
                .child(el("span").text(title))
                .child(icon(Icon::DOWN)),
        };
        let (first, second) = match self.current_run().map(|run| run.mode) {
            Some(Mode::Running(_) | Mode::Searching) => {
                (tool("button.primary", Icon::PAUSE, page::pause()).on(DebugMessage::Pause), None)
            }
            Some(Mode::Paused) => {
                let resume = tool("button.primary", Icon::PLAY, page::resume());
                (resume.on(DebugMessage::Go(Stride::On)), None)
            }
            Some(Mode::Over) | None => (
                tool("button.primary", Icon::PLAY, say::run()).on(DebugMessage::Run),
                Some(tool("button.second", BUG, say::debug()).on(DebugMessage::Start)),
            ),
        };
        let stop = || tool("button.second", STOP, say::stop()).on(DebugMessage::Stop);
        el("div.bar")
            .attr("part", "bar")
            .maybe(self.author.is_none().then(|| back_button(page::back())))
            .child(el("div.titles").child(heading).child(which))
            .child(first.attr("data-main", ""))
            .child(second.unwrap_or_else(stop))
            .child(icon_button(Icon::MORE, page::more()).on(Dialog::More))
    }

    fn pane_switch(&self, shown: &str) -> Node {
        let switch = |pane: Pane, name: &str, label: Text| {
            button("button", label).state("aria-pressed", name == shown).on(pane)
        };
        el("div.pane-switch")
            .child(switch(Pane::Code, "code", say::code()))
            .child(switch(Pane::Console, "console", say::console()))
            .maybe(self.memory.as_ref().map(|_| switch(Pane::Memory, "memory", say::memory())))
    }

    fn problem_list(&self) -> Option<Node> {
        let problems = self.shown_problems();
        let row = |(place, problem): (usize, &&c::Problem)| {
            let button = el("button.problem-row")
                .attr("type", "button")
                .on(EditMessage::Problem(place))
                .child(el("b").text(format!("{}:{}", problem.file, problem.line)))
                .text(' ')
                .text(explain(problem));
            el("li").child(button).maybe(intake::missing_header(problem).map(offer_header))
        };
        let mut rows: Vec<Node> = problems.iter().enumerate().map(row).collect();
        // What stopped the program came last, and matters most.
        if problems.last().is_some_and(|problem| !problem.stack.is_empty()) {
            rows.rotate_right(1);
        }
        rows.truncate(MAX_LISTED_PROBLEMS);
        (!rows.is_empty()).then(|| el("ul.problems").label(say::problems()).children(rows))
    }
}

pub(super) fn explain(problem: &c::Problem) -> Text {
    let note = Some(&problem.note).filter(|note| !note.is_empty()).map(say::in_brackets);
    problem.message.clone().then(note.unwrap_or_default())
}

fn offer_header(name: String) -> Node {
    el("div.row").child(dialogs::chooser(say::choose_header(&name), false)).child(
        tool("button", Icon::PLUS, say::write_header(&name)).on(KeepMessage::AddHeader(name)),
    )
}
