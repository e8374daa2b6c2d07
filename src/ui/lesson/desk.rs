//! The listing or its editor, with its tools, and what is said of it: questions, hints and checks.

use super::code::{self, Functions};
use super::*;
use crate::learn::lessons::{Check, Script};
use crate::learn::workshop::highlight::Lexer;
use crate::ui::workshop::editor;

impl LessonScreen {
    pub(super) fn desk(&self, script: &Script) -> Node {
        let troubles = self.troubles();
        let trouble = (!troubles.is_empty()).then(|| {
            let lines = troubles.into_iter().map(|text| el("small").text(text));
            el("div.lesson-panel.lesson-trouble").attr("data-mood", "bad").children(lines)
        });
        // While a listing is edited, what is said of it goes below, or each word would move it.
        let hunt = || self.stepper.variant().is_hunt().then(|| self.hunt());
        el("div.lesson-desk")
            .maybe(self.question().filter(|_| !self.is_editing()))
            .maybe(hunt().filter(|_| !self.is_editing()))
            .child(self.tools())
            .maybe((!self.is_editing()).then(|| self.listing(script)))
            .maybe(self.is_editing().then(|| self.editor(script)))
            .maybe(trouble)
            .maybe(hunt().filter(|_| self.is_editing() && self.stepper.shown.errors.is_empty()))
    }

    fn tools(&self) -> Node {
        let stepper = &self.stepper;
        let may_edit = self.origin != Origin::Assignment || stepper.variant().is_hunt();
        let edit = match self.is_editing() {
            true => tool("button", Icon::TICK, say::stop_editing()),
            false => tool("button", Icon::CODE, say::edit()),
        };
        let reset = if self.editing.undoable.is_some() { say::take_back() } else { say::reset() };
        let may_reset = stepper.is_edited() || self.editing.undoable.is_some();
        let count = stepper.shown.questions.len();
        let next = (0..count).find(|&place| stepper.answer_to(place).is_none()).unwrap_or(0);
        let ask = tool("button", Icon::HELP, say::question(next + 1, count));
        el("div.lesson-tools")
            .maybe(may_edit.then(|| edit.on(LessonMessage::Edit)))
            .maybe(may_reset.then(|| tool("button", Icon::UNDO, reset).on(LessonMessage::Reset)))
            .maybe((count > 0 && !self.is_editing()).then(|| ask.on(LessonMessage::NextQuestion)))
            .child(tool("button", Icon::SAVE, say::download()).on(LessonMessage::Download))
    }

    pub(super) fn functions(&self) -> Functions {
        let script = self.stepper.variant().script(None, language());
        Functions { all: script.functions(language()), shown: 0 }
    }

    /// The line that has just run, unless the run is of another text.
    fn current_line(&self) -> Option<Option<usize>> {
        let is_stale = self.stepper.is_running() || self.editing.run_at.is_some();
        (!is_stale && self.stepper.shown.errors.is_empty()).then_some(self.stepper.step.line)
    }

    fn listing(&self, script: &Script) -> Node {
        let (stepper, functions, mut lexer) = (&self.stepper, self.functions(), Lexer::default());
        let is_hunting = stepper.variant().is_hunt() && !stepper.is_edited();
        let marked = |line: Node, index| match self.current_line() == Some(index) {
            true => line.attr("aria-current", "step"),
            false => line,
        };
        // A listing's own `main` is not the one that calls it.
        let mut called = functions.clone();
        called.all.iter_mut().filter(|it| it.0 == "main").for_each(|it| it.0.clear());
        let mut lines = el("code");
        for (index, line) in script.listing.iter().enumerate() {
            let node = if is_hunting && line.is_statement() {
                let mut button =
                    el("button.line").attr("type", "button").on(LessonMessage::Pick(index));
                if let Some((_, is_faulty, _)) =
                    stepper.part().pick.as_ref().filter(|it| it.0 == index)
                {
                    button =
                        button.attr("data-verdict", if *is_faulty { "faulty" } else { "innocent" });
                }
                Functions::default().coloured(button, &line.text, &mut lexer)
            } else {
                called.coloured(el("span.line"), &line.text, &mut lexer)
            };
            lines = lines.child(marked(node, Some(index)));
        }
        // A button holds no other, so a hunt's calls are listed here too.
        let mut last = "main()".to_owned();
        for (name, _) in &functions.all {
            if is_hunting && name != "main" && script.text().contains(&[name, "("].concat()) {
                last += &[" ", name, "()"].concat();
            }
        }
        if self.current_line() == Some(None) {
            last += &["\n", &stepper.step.code].concat();
        }
        let driver = marked(el("span.line").attr("data-driver", ""), None);
        code::frame(lines.child(functions.coloured(driver, &last, &mut Lexer::default())))
    }

    fn editor(&self, script: &Script) -> Node {
        let problems = self.stepper.problems();
        let in_listing = problems.iter().filter(|_| self.editing.run_at.is_none());
        let problems: Vec<_> =
            in_listing.map(|it| it.1).filter(|it| it.file == Script::FILE).collect();
        let number = |index: usize, problem: Option<&_>| {
            el("div").flag("data-problem", problem.is_some()).text(index + 1)
        };
        let band = |index: usize| el("div").attr("data-next", "").attr("--line", index + 1);
        let bands = self.current_line().flatten().map(band).into_iter().collect();
        editor([Script::FILE, &script.text()], self.editing.first_line, &problems, &number, bands)
    }

    /// What is wrong with the learner's listing.
    pub(super) fn troubles(&self) -> Vec<Text> {
        let (stepper, shown) = (&self.stepper, &self.stepper.shown);
        let mut troubles: Vec<_> = stepper.problems().into_iter().take(3).map(|it| it.0).collect();
        if !shown.errors.is_empty() {
            troubles.push(say::not_compiled());
        } else if let Some(failure) = &shown.run.failure
            && stepper.is_edited()
            && !stepper.variant().is_hunt()
        {
            troubles.push(say::stops_at(shown.run.length()).then(failure.clone()));
        }
        troubles
    }

    /// This step's question, or how it was answered.
    pub(super) fn question_words(&self) -> Option<Text> {
        let (stepper, (place, question)) = (&self.stepper, self.stepper.question()?);
        let Some(given) = stepper.answer_to(place) else { return Some(question.text.clone()) };
        let verdict = match question.is_right(given) {
            true => say::right(label(given)),
            false => say::wrong(label(given), label(&question.answer)),
        };
        let questions = stepper.shown.questions.iter().enumerate();
        let right =
            questions.filter(|(place, it)| it.is_right(stepper.answer_to(*place).unwrap_or("")));
        let score = say::score(right.count(), stepper.shown.questions.len());
        let score = if stepper.open_question().is_none() { score } else { Text::default() };
        Some(question.text.clone().then(verdict).then(score))
    }

    fn question(&self) -> Option<Node> {
        let (place, question) = self.stepper.question()?;
        let panel =
            el("div.lesson-panel.lesson-question").child(el("p").text(self.question_words()?));
        if let Some(given) = self.stepper.answer_to(place) {
            return Some(
                panel.attr("data-mood", if question.is_right(given) { "good" } else { "bad" }),
            );
        }
        let choices = question.choices.iter().enumerate();
        let choices =
            choices.map(|(at, it)| button("button", label(it)).on(LessonMessage::Answer(at)));
        Some(panel.child(el("div").attr("role", "group").label(&question.text).children(choices)))
    }

    fn is_mended(&self) -> Option<bool> {
        let checks = &self.stepper.shown.checks;
        (!checks.is_empty()).then(|| checks.iter().all(|check| check.failure.is_none()))
    }

    /// What to do in a hunt, the answer to the latest pick, or how the checks went.
    pub(super) fn hunt_words(&self) -> Text {
        match (self.is_mended(), self.stepper.part().pick.clone()) {
            (Some(true), _) => say::mended(),
            (Some(false), _) => say::not_mended(),
            (_, Some((line, true, why))) => say::found(line + 1).then(why).then(say::now_mend()),
            (_, Some((line, false, nudge))) => say::not_there(line + 1).then(nudge),
            _ if self.is_editing() => say::mend_prompt(),
            _ => say::hunt_prompt(),
        }
    }

    fn hunt(&self) -> Node {
        let (stepper, pick) = (&self.stepper, &self.stepper.part().pick);
        let check = |Check { name, failure }: &Check| {
            let outcome = if failure.is_some() { say::failed() } else { say::passed() };
            let why = failure.as_ref().map(|failure| el("div").text(failure));
            el("small").child(el("b").text(outcome)).text(' ').text(name).maybe(why)
        };
        let next = stepper.parts.iter().position(|part| !part.is_done);
        let next =
            next.filter(|_| self.is_mended() == Some(true) && self.origin != Origin::Assignment);
        let mood = self.is_mended().or(pick.as_ref().map(|pick| pick.1));
        el("div.lesson-panel.lesson-hunt")
            .attr("data-mood", mood.map_or("", |is_good| if is_good { "good" } else { "bad" }))
            .flag("data-picked", pick.is_some() && !self.is_editing())
            .child(el("p").text(self.hunt_words()))
            .children(stepper.shown.checks.iter().map(check))
            .maybe(next.map(|it| button("button", say::next_bug()).on(LessonMessage::Choose(it))))
    }
}

fn label(choice: &str) -> Text {
    match choice {
        "yes" => say::yes(),
        "no" => say::no(),
        cell if cell.contains(',') => Text::of(["(", &cell.replace(',', ", "), ")"].concat()),
        number => Text::of(number),
    }
}
