//! Where the learner is in a lesson, and what they have done. It knows nothing of the page.

use super::{Bug, Lesson, Step, Variant};
use crate::json::Json;
use crate::text::Text;

pub struct Stepper {
    pub lesson: Lesson,
    /// What is known of each variant.
    pub parts: Vec<Part>,
    pub step: Step,
    variant: usize,
    index: usize,
    length: usize,
    is_fixed: bool,
    /// The `arcade-end` that has yet to be sent.
    news: Option<Json>,
}

#[derive(Default)]
pub struct Part {
    pub cost: Text,
    /// Whether its last step has been reached, or in a hunt, whether its bug has been found.
    pub is_finished: bool,
    /// The latest line picked in a hunt, and the answer to that.
    pub pick: Option<(usize, Text)>,
    wrong_picks: usize,
}

impl Stepper {
    pub fn new(lesson: Lesson) -> Self {
        let part =
            |variant| Part { cost: lesson.run(variant, false, usize::MAX).cost, ..Part::default() };
        let parts = (0..lesson.topic.variants.len()).map(part).collect();
        let (variant, step) = (lesson.first_variant, Step::default());
        let mut stepper =
            Self { lesson, parts, step, variant, index: 0, length: 1, is_fixed: false, news: None };
        stepper.go_to(0);
        stepper
    }

    pub fn variant_index(&self) -> usize {
        self.variant
    }

    pub fn variant(&self) -> &'static Variant {
        &self.lesson.topic.variants[self.variant]
    }

    pub fn part(&self) -> &Part {
        &self.parts[self.variant]
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn last_index(&self) -> usize {
        self.length - 1
    }

    pub fn is_at_end(&self) -> bool {
        self.index == self.last_index()
    }

    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    /// The bug that is still to be found, if this is a hunt.
    pub fn hunted(&self) -> Option<&'static Bug> {
        self.variant().bug.filter(|_| !self.part().is_finished)
    }

    /// Shows the step with this index, or the last one.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.last_index());
        let trace = self.lesson.run(self.variant, self.is_fixed, self.index);
        (self.step, self.length) = (trace.step, trace.length);
        if self.is_at_end() && self.variant().bug.is_none() {
            self.finish();
        }
    }

    pub fn choose(&mut self, variant: usize) {
        (self.variant, self.is_fixed) = (variant, false);
        self.go_to(0);
    }

    /// Switches between a hunt's two programs, at the end of the run, where they differ most.
    pub fn set_fixed(&mut self, is_fixed: bool) {
        self.is_fixed = is_fixed;
        self.go_to(0);
        self.go_to(usize::MAX);
    }

    /// Accuses the line that has this index and this text.
    pub fn pick(&mut self, index: usize, line: &str) {
        let Some(verdict) = self.hunted().map(|bug| bug.judge(line)) else { return };
        let (part, is_right) = (&mut self.parts[self.variant], verdict.is_ok());
        part.pick = Some((index, verdict.unwrap_or_else(|nudge| nudge)));
        if is_right {
            self.finish();
        } else {
            part.wrong_picks += 1;
        }
    }

    /// The detail of `arcade-end`, once for each variant that is finished.
    pub fn take_news(&mut self) -> Option<Json> {
        self.news.take()
    }

    fn finish(&mut self) {
        if std::mem::replace(&mut self.parts[self.variant].is_finished, true) {
            return;
        }
        self.news = Some(Json::Object(vec![
            ("lesson", Json::text(self.lesson.topic.name)),
            ("variant", Json::text(self.variant().name)),
            ("status", Json::text("finished")),
            ("seed", Json::text(&self.lesson.seed)),
            ("steps", Json::count(self.length)),
            ("wrongPicks", Json::count(self.part().wrong_picks)),
            ("complete", Json::Bool(self.parts.iter().all(|part| part.is_finished))),
        ]));
    }
}
