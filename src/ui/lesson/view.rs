//! The stepper's page.

use super::{LessonScreen, Origin, SPEEDS};
use crate::catalog;
use crate::learn::lessons::words::{self, stepper as say};
use crate::learn::lessons::{Item, Step};
use crate::scene::Point;
use crate::ui::kit::message::LessonMessage;
use crate::ui::kit::words as page;
use crate::ui::kit::*;

/// Below this share of its legible size, a picture starts enlarged.
const MIN_SHARE: f32 = 0.75;

impl LessonScreen {
    pub(super) fn page(&self, cx: &Context) -> Node {
        let (stepper, lesson) = (&self.stepper, &self.stepper.lesson);
        let leave = [say::back_to_menu, say::back_to_game, page::back][self.origin as usize];
        let new_board = icon_button(Icon::RESTART, say::new_board()).on(LessonMessage::NewBoard);
        let bar = top_bar(back_button(leave()), (lesson.topic.title)(), (lesson.topic.blurb)());
        let script = stepper.script(language());
        let symptom = script.setting("symptom").map(words::plain);
        let sentence =
            if stepper.is_running() { say::running() } else { stepper.step.sentence.clone() };
        let stage = el("div.lesson-stage")
            .maybe((!lesson.note.is_empty()).then(|| el("p.lesson-note").text(&lesson.note)))
            .maybe(symptom.map(|symptom| el("p.lesson-symptom").text(symptom)))
            .child(self.picture(cx))
            .child(el("p.lesson-sentence").flag("data-last", stepper.is_at_end()).text(sentence));
        let has_variants = stepper.parts.len() > 1 && self.origin != Origin::Assignment;
        el("div.lesson")
            .attr("part", "lesson")
            .themed(lesson.topic.game().and_then(catalog::find))
            .flag("data-hunt", stepper.variant().is_hunt())
            .flag("data-editing", self.is_editing())
            .flag("data-running", stepper.is_running() || self.editing.run_at.is_some())
            .maybe(cx.is_page.then(|| el("h1.unseen").text(say::lessons())))
            .child(bar.maybe((self.origin == Origin::Menu).then_some(new_board)))
            .maybe(has_variants.then(|| self.variants()))
            .child(
                el("div.lesson-body").child(stage).child(self.desk(&script).child(self.memory())),
            )
            .child(self.controls())
    }

    /// About how much of its legible size the whole picture has, as `lesson.css` lays it out.
    fn share(&self, cx: &Context) -> f32 {
        let (Point { x, y }, step) = (cx.platform.extent(), &self.stepper.step);
        let room = match x >= 620.0 && x > y {
            true => Point::new(0.5 * x - 30.0, 0.9 * y - 220.0),
            false => Point::new(x - 30.0, (0.56 * y - 175.0).max(120.0)),
        };
        (room.x / step.bounds.extent.x).min(room.y / step.bounds.extent.y) / step.legible.max(1.0)
    }

    pub(super) fn is_enlarged(&self, cx: &Context) -> bool {
        let share = self.share(cx);
        share < 1.0 && self.is_zoomed.unwrap_or(share < MIN_SHARE)
    }

    /// An enlarged picture scrolls in its window, and follows the step.
    fn picture(&self, cx: &Context) -> Node {
        let Step { scene, bounds, legible, focus, .. } = &self.stepper.step;
        let mut sheet = el("div.lesson-sheet").child(Node::picture(scene.clone(), *bounds));
        let mut window = el("div.lesson-window");
        let mut zoom = icon_button(Icon::PLUS, say::zoom_in());
        if self.is_enlarged(cx) {
            let place = |node: Node, point: Point| {
                node.attr("--x", (point.x * legible) as i32).attr("--y", (point.y * legible) as i32)
            };
            let focus = focus.unwrap_or(bounds.centre()) - bounds.corner;
            sheet = place(sheet, bounds.extent).child(place(el("div.lesson-focus"), focus));
            window = window.attr("tabindex", 0).attr("role", "group").label(say::picture());
            zoom = icon_button(Icon::MINUS, say::zoom_out());
        }
        el("div.lesson-picture")
            .child(window.child(sheet))
            .maybe((self.share(cx) < 1.0).then(|| zoom.on(LessonMessage::Zoom)))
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
            let done = part.is_done.then(|| {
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
            (Icon::PAUSE, page::pause())
        } else {
            (Icon::PLAY, page::play_on())
        };
        // `disabled` would throw the keyboard's focus off a button at the end of the run.
        let back =
            tool("button.button", Icon::LEFT, say::step_back()).state("aria-disabled", index == 0);
        let forward = tool("button.button.primary", Icon::RIGHT, say::step())
            .state("aria-disabled", index == last);
        let speed = SPEEDS[self.speed].0;
        let speed =
            el("button.lesson-speed").attr("type", "button").label(say::speed(speed)).text(speed);
        let scrubber = slider(say::progress(), index, last)
            .attr("aria-valuetext", say::so_far(index + 1, last + 1));
        el("div.lesson-controls")
            .child(back.on(LessonMessage::Back))
            .child(forward.attr("data-main", "").on(LessonMessage::Forward))
            .child(tool("button.button", picture, words).on(LessonMessage::Play))
            .child(scrubber.on(LessonMessage::Scrub))
            .child(el("span.lesson-count").text(index + 1).text(" / ").text(last + 1))
            .child(speed.on(LessonMessage::Speed))
    }
}
