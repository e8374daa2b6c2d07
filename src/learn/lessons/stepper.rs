//! Where the learner is in a lesson, and what they have done. It knows nothing of the page.

use super::program::{LISTING, explained};
use super::run::Extent;
use super::{Check, Lesson, Question, Run, Script, Step, Variant, Work, words as say};
use crate::c;
use crate::json::Json;
use crate::play::controller::Environment;
use crate::task::{Budget, Task};
use crate::text::{Language, Text};
use std::rc::Rc;

pub struct Stepper {
    pub lesson: Rc<Lesson>,
    /// What is known of each variant.
    pub parts: Vec<Part>,
    pub shown: Shown,
    pub step: Step,
    /// Where an assignment keeps its work. Its questions cannot be skipped.
    pub assigned: Option<String>,
    variant: usize,
    index: usize,
    /// What is to be shown next.
    loading: Option<Task<Shown>>,
    /// The variants whose costs are still to be found, the next one last, and the work on that.
    uncosted: Vec<usize>,
    costing: Option<Task<Text>>,
    /// The `arcade-end` that has yet to be sent.
    news: Option<Json>,
}

#[derive(Default)]
pub struct Part {
    pub cost: Text,
    /// Whether its last step has been reached, or in a hunt, whether its bug has been mended.
    pub is_finished: bool,
    /// Whether that has ever been so.
    pub is_done: bool,
    pub work: Work,
    /// The latest line picked in a hunt, whether it is to blame, and the answer to that.
    pub pick: Option<(usize, bool, Text)>,
    wrong_picks: usize,
}

/// What came of running a listing.
pub struct Shown {
    /// The lesson's own listing stands in for one that does not compile.
    pub run: Run,
    pub errors: Vec<c::Problem>,
    pub questions: Vec<Question>,
    /// A hunt's, once it has been edited.
    pub checks: Vec<Check>,
}

impl Shown {
    async fn of(lesson: Rc<Lesson>, variant: usize, source: Option<String>) -> Self {
        let budget = &mut Budget::unlimited();
        let (mut edit, mut errors, mut checks) = (source.as_deref(), Vec::new(), Vec::new());
        let mut run = loop {
            match lesson.run(variant, edit.take(), Extent::Whole, budget).await {
                Ok(run) => break run,
                Err(problems) => errors = problems,
            }
        };
        if let Some(source) = source.filter(|_| errors.is_empty()) {
            checks = lesson.topic.variants[variant].check(&source, &lesson.seed, budget).await;
        }
        Self { questions: run.questions(&lesson.seed), run, errors, checks }
    }
}

impl Stepper {
    pub async fn open(lesson: Lesson, assigned: Option<String>) -> Self {
        let (variant, lesson) = (lesson.first_variant, Rc::new(lesson));
        let mut shown = Shown::of(lesson.clone(), variant, None).await;
        let mut parts: Vec<_> = lesson.topic.variants.iter().map(|_| Part::default()).collect();
        parts[variant].cost = shown.run.cost.clone();
        let is_wanted = |&other: &usize| other != variant && assigned.is_none();
        Self {
            uncosted: (0..parts.len()).rev().filter(is_wanted).collect(),
            step: shown.run.step(0),
            lesson,
            parts,
            shown,
            assigned,
            variant,
            index: 0,
            loading: None,
            costing: None,
            news: None,
        }
    }

    /// Takes up what the store has kept.
    pub fn resume(&mut self, env: &mut Environment) {
        for variant in 0..self.parts.len() {
            let key = self.key(variant);
            self.parts[variant].is_done = env.store.is_done(&key);
            self.parts[variant].work = Work::load(&mut env.store, &key);
        }
        if self.is_edited() {
            self.run_again();
        }
    }

    fn key(&self, variant: usize) -> String {
        self.assigned.clone().unwrap_or_else(|| self.lesson.topic.key_of(variant))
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
        self.index.min(self.last_index())
    }

    pub fn last_index(&self) -> usize {
        self.shown.run.length() - 1
    }

    pub fn is_at_end(&self) -> bool {
        self.index() == self.last_index()
    }

    pub fn is_edited(&self) -> bool {
        self.part().work.source.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.loading.is_some()
    }

    /// How many runs are under way or waiting.
    pub fn work_left(&self) -> usize {
        usize::from(self.is_running()) + self.uncosted.len()
    }

    /// The variant as the learner has it.
    pub fn script(&self, language: Language) -> Script {
        self.variant().script(self.part().work.source.as_deref(), language)
    }

    /// Goes on with long work, and says whether a new run has come of it.
    pub fn work(&mut self, env: &mut Environment) -> bool {
        if let Some(shown) = env.work_on(&mut self.loading) {
            self.parts[self.variant].cost = shown.run.cost.clone();
            let is_mended = shown.checks.iter().all(|check| check.failure.is_none());
            let is_mended = is_mended && !shown.checks.is_empty();
            self.shown = shown;
            self.go_to(self.index, env);
            if is_mended {
                self.finish(env);
            }
            return true;
        }
        let Some(&variant) = self.uncosted.last().filter(|_| !self.is_running()) else {
            return false;
        };
        self.costing.get_or_insert_with(|| Task::new(self.lesson.clone().cost(variant)));
        if let Some(cost) = env.work_on(&mut self.costing) {
            self.uncosted.pop();
            let part = &mut self.parts[variant];
            if part.cost.is_empty() && part.work.source.is_none() {
                part.cost = cost;
            }
        }
        false
    }

    /// Shows the step with this index, or the last one that may be seen.
    pub fn go_to(&mut self, index: usize, env: &mut Environment) {
        self.index = index;
        if self.is_running() {
            return;
        }
        let barrier = self.open_question().filter(|_| self.assigned.is_some());
        self.index = self.index().min(barrier.map_or(usize::MAX, |question| question.step));
        self.step = self.shown.run.step(self.index);
        let is_sound = self.shown.run.failure.is_none() && self.shown.errors.is_empty();
        if self.is_at_end() && is_sound && !self.variant().is_hunt() {
            self.finish(env);
        }
    }

    pub fn choose(&mut self, variant: usize) {
        (self.variant, self.index) = (variant, 0);
        self.run_again();
    }

    /// Keeps the learner's listing, or with `None` goes back to the lesson's own.
    pub fn edit(&mut self, source: Option<&str>, env: &mut Environment) {
        let key = self.key(self.variant);
        let part = &mut self.parts[self.variant];
        (part.work, part.pick) =
            (Work { source: source.map(str::to_owned), ..Work::default() }, None);
        part.work.save(env, &key);
        // A hunt's two programs differ most at their ends.
        if self.variant().is_hunt() || self.is_at_end() {
            self.index = usize::MAX;
        }
    }

    pub fn run_again(&mut self) {
        let source = self.part().work.source.clone();
        self.loading = Some(Task::new(Shown::of(self.lesson.clone(), self.variant, source)));
    }

    /// What the compiler says of the learner's listing, and where.
    pub fn problems(&self) -> Vec<(Text, &c::Problem)> {
        let warnings = self.shown.run.warnings.iter().filter(|it| it.file == LISTING);
        let warnings = warnings.filter(|_| self.is_edited() && self.shown.errors.is_empty());
        self.shown.errors.iter().chain(warnings).map(|it| (explained(it), it)).collect()
    }

    /// The first answer that was given to the question at this place.
    pub fn answer_to(&self, place: usize) -> Option<&str> {
        self.part().work.answers.get(place).map(String::as_str).filter(|it| !it.is_empty())
    }

    /// The first that has no answer.
    pub fn open_question(&self) -> Option<&Question> {
        let mut questions = self.shown.questions.iter().enumerate();
        questions.find(|(place, _)| self.answer_to(*place).is_none()).map(|(_, question)| question)
    }

    /// The question that this step asks or else has just answered, with its place.
    pub fn question(&self) -> Option<(usize, &Question)> {
        let is_here = |(place, question): &(usize, &Question)| {
            let is_answered = self.answer_to(*place).is_some();
            question.step == self.index || question.step + 1 == self.index && is_answered
        };
        self.shown.questions.iter().enumerate().find(is_here).filter(|_| !self.is_running())
    }

    /// Answers this step's question, and shows what really happens.
    pub fn answer(&mut self, choice: usize, env: &mut Environment) {
        let Some((place, question)) = self.question() else { return };
        let Some(choice) = question.choices.get(choice).cloned() else { return };
        let work = &mut self.parts[self.variant].work;
        work.answers.resize(work.answers.len().max(place + 1), String::new());
        if work.answers[place].is_empty() {
            work.answers[place] = choice;
        }
        self.assigned.iter().for_each(|key| work.save(env, key));
        self.go_to(self.index + 1, env);
    }

    /// Accuses a line of a hunt's own listing.
    pub fn pick(&mut self, index: usize) {
        let script = self.script(Language::English);
        let Some(line) = script.listing.get(index) else { return };
        let blame = line.mark("blame");
        let words = blame.or(line.mark("decoy")).map(|mark| mark.words).or(script.setting("nudge"));
        let part = &mut self.parts[self.variant];
        part.pick = Some((index, blame.is_some(), say::plain(words.unwrap_or_default())));
        part.wrong_picks += usize::from(blame.is_none());
    }

    /// The detail of `arcade-end`, once for each variant that is finished.
    pub fn take_news(&mut self) -> Option<Json> {
        self.news.take()
    }

    fn finish(&mut self, env: &mut Environment) {
        if std::mem::replace(&mut self.parts[self.variant].is_finished, true) {
            return;
        }
        self.parts[self.variant].is_done = true;
        if self.assigned.is_none() {
            self.lesson.topic.mark_done(self.variant, &mut env.store);
        }
        self.news = Some(Json::Object(vec![
            ("lesson", Json::text(self.lesson.topic.name)),
            ("variant", Json::text(self.variant().name)),
            ("status", Json::text("finished")),
            ("seed", Json::text(&self.lesson.seed)),
            ("steps", Json::count(self.shown.run.length())),
            ("wrongPicks", Json::count(self.part().wrong_picks)),
            ("complete", Json::Bool(self.parts.iter().all(|part| part.is_finished))),
        ]));
    }
}
