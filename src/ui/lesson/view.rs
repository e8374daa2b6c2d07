//! The stepper's page.

use super::{LessonScreen, SPEEDS, code};
use crate::catalog;
use crate::learn::lessons::words::stepper as say;
use crate::learn::lessons::{Item, Listing};
use crate::text::Text;
use crate::ui::kit::message::LessonMessage;
use crate::ui::kit::*;

impl LessonScreen {
    pub(super) fn page(&self, is_whole_page: bool) -> Node {
        let (stepper, lesson) = (&self.stepper, &self.stepper.lesson);
        let leave = if self.is_over_game { say::back_to_game() } else { say::back_to_menu() };
        let leave = back_button(leave);
        let new_board = icon_button(Icon::RESTART, say::new_board()).on(LessonMessage::NewBoard);
        let bar = top_bar(leave, (lesson.topic.title)(), (lesson.topic.blurb)());
        let symptom = stepper.variant().bug.map(|bug| el("p.lesson-symptom").text((bug.symptom)()));
        let stage = el("div.lesson-stage")
            .maybe((!lesson.note.is_empty()).then(|| el("p.lesson-note").text(&lesson.note)))
            .maybe(symptom)
            .child(
                el("div.lesson-picture")
                    .child(Node::picture(stepper.step.scene.clone(), stepper.step.bounds)),
            )
            .child(
                el("p.lesson-sentence")
                    .flag("data-last", stepper.is_at_end())
                    .text(&stepper.step.sentence),
            );
        let desk = el("div.lesson-desk").maybe(self.hunt()).child(self.code()).child(self.memory());
        el("div.lesson")
            .attr("part", "lesson")
            .themed(lesson.topic.game().and_then(catalog::find))
            .flag("data-hunt", stepper.variant().bug.is_some())
            .maybe(is_whole_page.then(|| el("h1.unseen").text(say::lessons())))
            .child(bar.maybe((!self.is_over_game).then_some(new_board)))
            .maybe((stepper.parts.len() > 1).then(|| self.variants()))
            .child(el("div.lesson-body").child(stage).child(desk))
            .child(self.controls())
    }

    /// A button for each variant, with its cost, so that the costs stand side by side.
    fn variants(&self) -> Node {
        let stepper = &self.stepper;
        let mut row = el("div.lesson-variants")
            .attr("role", "group")
            .label(say::variants())
            .attr("data-returns-focus", "");
        for (index, (variant, part)) in
            stepper.lesson.topic.variants.iter().zip(&stepper.parts).enumerate()
        {
            let done = part.is_finished.then(|| {
                el("span").attr("role", "img").label(say::finished()).child(icon(Icon::TICK))
            });
            let choice = el("button")
                .attr("type", "button")
                .state("aria-pressed", index == stepper.variant_index());
            let choice = choice
                .child(el("b").text((variant.title)()).maybe(done))
                .child(el("small").text(&part.cost));
            row = row.child(choice.on(LessonMessage::Choose(index)));
        }
        row
    }

    fn code(&self) -> Node {
        let stepper = &self.stepper;
        let listing = self.listing(stepper.is_fixed());
        let (current, is_hunting) = (listing.find(stepper.step.line), stepper.hunted().is_some());
        let picked = stepper.part().pick.as_ref().map(|(line, _)| *line);
        let mut lines = el("code").attr("translate", "no");
        for (index, text) in listing.lines.iter().enumerate() {
            let mut line = match is_hunting && code::is_statement(text) {
                true => el("button.line").attr("type", "button").on(LessonMessage::Pick(index)),
                false => el("span.line"),
            };
            if current == Some(index) {
                line = line.attr("aria-current", "step");
            }
            if is_hunting && picked == Some(index) {
                line = line.attr("data-verdict", "innocent");
            } else if !is_hunting && listing.changed.contains(&index) {
                line =
                    line.attr("data-verdict", if stepper.is_fixed() { "mended" } else { "faulty" });
            }
            lines = lines.child(code::coloured(line, text));
        }
        el("pre.lesson-code")
            .attr("tabindex", 0)
            .attr("role", "group")
            .label(say::listing())
            .attr("part", "listing")
            .child(lines)
    }

    /// What to do in a hunt, the answer to the latest pick, and in the end the fix.
    fn hunt(&self) -> Option<Node> {
        let stepper = &self.stepper;
        stepper.variant().bug?;
        let is_found = stepper.hunted().is_none();
        let words = el("p").text(self.verdict().unwrap_or_else(say::hunt_prompt));
        let panel = el("div.lesson-hunt")
            .attr("tabindex", -1)
            .flag("data-found", is_found)
            .flag("data-missed", !is_found && stepper.part().pick.is_some());
        Some(panel.child(words).maybe(is_found.then(|| self.fix())))
    }

    fn fix(&self) -> Node {
        let side = |heading: Text, Listing { lines, changed }, verdict| {
            let indent = |&index: &usize| lines[index].len() - lines[index].trim_start().len();
            let margin = changed.iter().map(indent).min().unwrap_or_default();
            let line = |&index: &usize| code::coloured(el("span.line"), &lines[index][margin..]);
            el("div")
                .attr("data-verdict", verdict)
                .child(el("b").text(heading))
                .child(el("pre").attr("translate", "no").children(changed.iter().map(line)))
        };
        let next = self.stepper.parts.iter().position(|part| !part.is_finished);
        let actions = el("div.lesson-next")
            .child(switch(
                el("input").on(LessonMessage::Mend),
                say::run_mended(),
                self.stepper.is_fixed(),
            ))
            .maybe(next.map(|next| {
                button("button.button", say::next_bug()).on(LessonMessage::Choose(next))
            }));
        el("div.lesson-fix")
            .child(side(say::faulty(), self.listing(false), "faulty"))
            .child(side(say::mended(), self.listing(true), "mended"))
            .child(actions)
    }

    /// The variables, and the stack, the queue or the array.
    fn memory(&self) -> Node {
        let step = &self.stepper.step;
        let variable = |(name, value): &(&str, String)| {
            el("li").text(name).text(" = ").child(el("b").text(value))
        };
        let item = |Item { label, value, is_current }: &Item| {
            el("li")
                .flag("data-current", *is_current)
                .child(el("small").text(label))
                .text(' ')
                .child(el("b").text(value))
        };
        let store = (!step.store.is_empty()).then(|| {
            let items = el("ol").label(&step.store).children(step.items.iter().map(item));
            let nothing =
                step.items.is_empty().then(|| el("li").text(crate::text::common::empty()));
            el("div.lesson-store").child(el("p").text(&step.store)).child(items.maybe(nothing))
        });
        el("div.lesson-memory")
            .flag("data-has-store", store.is_some())
            .child(
                el("ul.lesson-variables")
                    .label(say::variables())
                    .children(step.variables.iter().map(variable)),
            )
            .maybe(store)
    }

    fn controls(&self) -> Node {
        let (index, last) = (self.stepper.index(), self.stepper.last_index());
        let (picture, words) = if self.due.is_some() {
            (Icon::PAUSE, say::pause())
        } else {
            (Icon::PLAY, say::play())
        };
        // `disabled` would throw the keyboard's focus off a button at the end of the run.
        let back =
            tool("button.button", Icon::LEFT, say::step_back()).state("aria-disabled", index == 0);
        let forward = tool("button.button.primary", Icon::RIGHT, say::step())
            .state("aria-disabled", index == last);
        let speed = |place: usize| {
            el("option")
                .attr("value", place)
                .flag("selected", place == self.speed)
                .text(SPEEDS[place].0)
        };
        let scrubber = slider(say::progress(), index, last)
            .attr("aria-valuetext", say::so_far(index + 1, last + 1));
        el("div.lesson-controls")
            .child(back.on(LessonMessage::Back))
            .child(forward.attr("data-main", "").on(LessonMessage::Forward))
            .child(tool("button.button", picture, words).on(LessonMessage::Play))
            .child(scrubber.on(LessonMessage::Scrub))
            .child(el("span.lesson-count").text(index + 1).text(" / ").text(last + 1))
            .child(
                el("select")
                    .label(say::speed())
                    .children((0..SPEEDS.len()).map(speed))
                    .on(LessonMessage::Speed),
            )
    }
}
