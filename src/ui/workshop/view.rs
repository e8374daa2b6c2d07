//! The workshop's page: its bar and its panes.

use super::*;
use crate::learn::workshop::{Mode, Stride};
use crate::ui::kit::words as page;

const STOP: Icon = Icon("M7 7h10v10H7z");
pub(super) const BUG: Icon =
    Icon("M8 9a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zm0 3H4m16 0h-4M8 8 5 6m11 2 3-2M8 16l-3 2m11-2 3 2");

impl Workshop {
    pub(super) fn view(&self, cx: &Context) -> Node {
        let pane = match self.pane {
            Pane::Memory if self.memory.is_some() => "memory",
            Pane::Console => "console",
            Pane::Task => "task",
            _ => "code",
        };
        let results = el("div.run-side").child(self.console(cx)).maybe(self.memory_pane());
        let attempt = self.attempt.as_ref();
        let benches =
            el("div.benches").maybe(attempt.map(|attempt| attempt.guide(pane == "task", cx)));
        el("div.workshop")
            .attr("data-pane", pane)
            .flag("data-exercise", attempt.is_some())
            .flag(
                "data-running",
                self.current_run().is_some_and(Run::is_running) && self.memory.is_none(),
            )
            .child(self.bar(cx))
            .child(benches.child(self.code_pane()).child(results))
            .maybe(self.problem_list())
            .child(el("div.workshop-foot").child(self.debugger()).child(self.pane_switch(pane)))
    }

    fn bar(&self, cx: &Context) -> Node {
        let heading = el(if cx.is_page { "h1.unseen" } else { "h2.unseen" }).text(say::workshop());
        let title = self.program().title();
        let stage = self.attempt.as_ref().and_then(exercise::Attempt::stage);
        let back = match stage {
            Some(_) => icon_button(Icon::BACK, page::back()).on(Message::Go(learn_address())),
            None => back_button(page::back()),
        };
        // In an exercise, the main thing to do is to check it.
        let main =
            if self.checked_attempt().is_some() { "button.second" } else { "button.primary" };
        let which = match &self.author {
            None if self.attempt.is_some() => {
                el("span.pane-title").text(stage.map_or(Text::of(title), |it| it.course.title()))
            }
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
                (tool(main, Icon::PAUSE, page::pause()).on(DebugMessage::Pause), None)
            }
            Some(Mode::Paused) => {
                let resume = tool(main, Icon::PLAY, page::resume());
                (resume.on(DebugMessage::Go(Stride::On)), None)
            }
            Some(Mode::Over) | None => (
                tool(main, Icon::PLAY, say::run()).on(DebugMessage::Run),
                Some(tool("button.second", BUG, say::debug()).on(DebugMessage::Start)),
            ),
        };
        let stop = || tool("button.second", STOP, say::stop()).on(DebugMessage::Stop);
        el("div.bar")
            .attr("part", "bar")
            .maybe(self.author.is_none().then_some(back))
            .child(el("div.titles").child(heading).child(which))
            .child(first.flag("data-main", self.pane != Pane::Task))
            .child(second.unwrap_or_else(stop))
            .child(icon_button(Icon::MORE, page::more()).on(Dialog::More))
    }

    fn pane_switch(&self, shown: &str) -> Node {
        let switch = |pane: Pane, name: &str, label: Text| {
            button("button", label).attr("name", name).state("aria-pressed", name == shown).on(pane)
        };
        let attempt = self.attempt.as_ref();
        el("div.pane-switch")
            .maybe(attempt.map(|_| switch(Pane::Task, "task", say::task())))
            .child(switch(Pane::Code, "code", say::code()))
            .child(switch(Pane::Console, "console", say::console()))
            .maybe(self.memory.as_ref().map(|_| switch(Pane::Memory, "memory", say::memory())))
            .maybe(self.checked_attempt().map(exercise::Attempt::main_button))
    }

    /// A bot has no checks: it is tried by running it.
    fn checked_attempt(&self) -> Option<&exercise::Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.exercise.tests.has_any())
    }
}
