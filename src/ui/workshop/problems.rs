//! The list of problems, and where each of them leads.

use super::*;
use crate::learn::workshop::{indent, intake};

const MAX_LISTED_PROBLEMS: usize = 30;

impl Workshop {
    /// The run's problems, which include the compiler's, or else the compiler's alone.
    pub(super) fn shown_problems(&self) -> Vec<&c::Problem> {
        match self.current_run() {
            Some(run) => run.findings.iter().map(|finding| &finding.problem).collect(),
            None => self.problems.iter().collect(),
        }
    }

    pub(super) fn problem_list(&self) -> Option<Node> {
        let problems = self.shown_problems();
        let row = |(place, problem): (usize, &&c::Problem)| {
            let button = el("button.problem-row")
                .attr("type", "button")
                .on(EditMessage::Problem(place))
                .child(el("b").text(format!("{}:{}", problem.file, problem.line)))
                .text(' ')
                .text(problem.explanation());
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

    /// A problem that arose in the run winds the run to there. Any other takes the caret.
    pub(super) fn go_to_problem(&mut self, place: usize, cx: &mut Context) {
        let Some(problem) = self.shown_problems().get(place).map(|&it| it.clone()) else { return };
        let has_arisen =
            self.current_run().is_some_and(|run| run.findings[place].after_step.is_some());
        if has_arisen {
            self.answer_call(cx);
            self.run.iter_mut().for_each(|run| run.go_to_finding(place));
            self.pane = Pane::Memory;
            return self.arrive(cx);
        }
        self.pane = Pane::Code;
        if let Some(file) = self.program().place_of(&problem.file) {
            self.file = file;
            let caret = indent::place_of(&self.open_file().text, problem.line, problem.column);
            cx.perform(Effect::Caret(caret));
        }
    }
}

fn offer_header(name: String) -> Node {
    el("div.row").child(dialogs::chooser(say::choose_header(&name), false)).child(
        tool("button", Icon::PLUS, say::write_header(&name)).on(KeepMessage::AddHeader(name)),
    )
}
