//! An exercise in the workshop: its checks, its hints, and the debugger on a case that fails.

use super::*;
use crate::learn::course::{DRIVER, Exercise, Failure, Report, Stage, Tests};
use crate::learn::workshop::Stride;
use crate::task::{Budget, Task};

/// How far a driver may go before it calls the learner's function.
const MAX_DRIVER_STEPS: u64 = 20_000;

pub type OnChecked = Box<dyn Fn(&Report, &mut Context)>;

/// An exercise, and how far the learner has got with it.
pub(super) struct Attempt {
    pub exercise: Exercise,
    /// What the work and its tick are stored under. Without one, nothing is saved.
    pub key: Option<String>,
    /// If it was opened as a course's, the stage, and which of the course's stages are done.
    pub course: Option<(Stage, Vec<bool>)>,
    pub hints_shown: usize,
    pub checking: Option<Task<Report>>,
    pub report: Option<Report>,
    /// Whether the program has changed since it was last checked.
    pub is_changed: bool,
    /// The place of the check whose failure is shown.
    pub shown: usize,
    on_checked: Option<OnChecked>,
}

impl Attempt {
    pub fn new(exercise: Exercise, key: Option<&str>) -> Self {
        Self {
            exercise,
            key: key.map(str::to_owned),
            course: None,
            hints_shown: 0,
            checking: None,
            report: None,
            is_changed: false,
            shown: 0,
            on_checked: None,
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        self.course.as_ref().map(|(stage, _)| *stage)
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.report.as_ref()?.checks.get(self.shown)?.failure.as_ref()
    }

    pub fn has_just_passed(&self) -> bool {
        !self.is_changed && self.report.as_ref().is_some_and(Report::passed)
    }
}

/// A screen to push, in which the work on an exercise is kept under `key`.
pub fn exercise(
    exercise: Exercise,
    key: &str,
    on_checked: OnChecked,
    cx: &mut Context,
) -> impl Screen + use<> {
    let draft = Draft::under(key, exercise.starter.clone(), &mut cx.env);
    let attempt = Attempt { on_checked: Some(on_checked), ..Attempt::new(exercise, Some(key)) };
    Layer::new(Workshop::attempting(attempt, draft), cx)
}

/// A screen to push, with someone's answer checked as `report` says. It saves nothing.
pub fn inspect(
    exercise: Exercise,
    program: Program,
    report: Option<Report>,
    cx: &mut Context,
) -> impl Screen + use<> {
    let mut attempt = Attempt::new(exercise, None);
    let mut checks = report.iter().flat_map(|report| &report.checks);
    attempt.shown = checks.position(|check| check.failure.is_some()).unwrap_or(0);
    attempt.report = report;
    let mut workshop = Workshop::attempting(attempt, Draft::unsaved(program, String::new()));
    workshop.debug_case(cx);
    Layer::new(workshop, cx)
}

impl Workshop {
    pub(super) fn attempting(attempt: Attempt, draft: Draft) -> Self {
        Self { attempt: Some(attempt), pane: Pane::Task, ..Self::new(draft, None, None) }
    }

    pub(super) fn work(&mut self, message: ExerciseMessage, cx: &mut Context) {
        let Some(attempt) = &mut self.attempt else { return };
        match message {
            ExerciseMessage::Check => {
                let (tests, program) = (attempt.exercise.tests.clone(), self.draft.program.clone());
                let work = async move { tests.check(&program, "", &mut Budget::unlimited()).await };
                attempt.checking = Some(Task::new(work));
                self.stop(cx);
                self.check();
                self.go_on_checking(cx);
            }
            ExerciseMessage::Hint => {
                attempt.hints_shown += 1;
                cx.focus(guide::LAST_HINT);
                cx.perform(Effect::Scroll(guide::GUIDE, guide::LAST_HINT, Scroll::IntoView));
            }
            ExerciseMessage::ShowFailure(place) => attempt.shown = place,
            ExerciseMessage::Debug => self.debug_case(cx),
            ExerciseMessage::StartAgain { with_own_code } => {
                let stage = attempt.stage().filter(|_| with_own_code);
                let language = cx.language();
                let own = stage.and_then(|stage| stage.own_starter(&mut cx.env.store, language));
                let starter = own.unwrap_or_else(|| attempt.exercise.starter.clone());
                self.replace_work(starter, cx);
                self.find_todo(cx);
            }
            ExerciseMessage::Keep => {
                let draft = Draft::add(self.draft.program.clone(), &mut cx.env);
                cx.go(Options::default().with("tool", TOOL).with(PROGRAM.0, draft.id()));
            }
        }
    }

    /// Undo lasts only until the next key, so a course also keeps the old work as a program.
    pub(super) fn replace_work(&mut self, program: Program, cx: &mut Context) {
        let is_own = |attempt: &Attempt| {
            attempt.course.is_some() && attempt.exercise.starter.files != self.program().files
        };
        let keeps_copy = self.attempt.as_ref().is_some_and(is_own) && program != *self.program();
        if keeps_copy {
            Draft::add(self.program().clone(), &mut cx.env);
        }
        self.replace_undoably(program, cx);
        self.remark = keeps_copy.then(say::copy_kept);
    }

    /// Says whether the checks have come to their end in this turn.
    pub(super) fn go_on_checking(&mut self, cx: &mut Context) -> bool {
        let Some(attempt) = &mut self.attempt else { return false };
        let Some(report) = cx.env.work_on(&mut attempt.checking) else { return false };
        if let (Some(key), true) = (&attempt.key, report.passed()) {
            cx.env.store.mark_done(key);
            // The way on takes the place of Check, and a double click must not press it.
            cx.guard.screen_changed(cx.env.now);
            attempt.course.iter_mut().for_each(|(stage, done)| done[stage.place] = true);
        }
        attempt.on_checked.iter().for_each(|tell| tell(&report, cx));
        let cause = report.first_failure().map(|it| it.message.get(cx.language()).replace('`', ""));
        cx.announce(&guide::summary(&report).then(Text::of(cause.unwrap_or_default())));
        attempt.shown = report.checks.iter().position(|it| it.failure.is_some()).unwrap_or(0);
        (attempt.report, attempt.is_changed, self.pane) = (Some(report), false, Pane::Task);
        cx.perform(Effect::Scroll(guide::GUIDE, guide::RESULT, Scroll::ToTop));
        true
    }

    /// Runs the failing case to its crash, or else to the first line of the learner's own.
    fn debug_case(&mut self, cx: &mut Context) {
        let Some(attempt) = &self.attempt else { return };
        let Some(failure) = attempt.failure().cloned() else { return };
        let compiled = Tests::compile(&attempt.exercise.tests, self.program()).ok();
        let symbols = self.program().symbols;
        let machine = || failure.case.as_ref()?.machine(compiled.clone()?, symbols).ok();
        self.compile_afresh(cx);
        let (Some(machine), Some(mut scout)) = (machine(), machine()) else {
            return self.go_to_problem(0, cx);
        };
        let mut run = Run::new(machine, false, cx.env.now);
        if failure.is_crash {
            self.run = Some(run);
            return self.go(Stride::On, cx);
        }
        // A driver may call other functions first, to set the scene.
        let function = failure.case.as_ref().map_or("", |case| case.function());
        let (mut pause, mut entry) = (scout.start(), None);
        while pause == c::Pause::Step && scout.steps() < MAX_DRIVER_STEPS {
            if scout.place().0 != DRIVER {
                entry.get_or_insert(scout.steps());
                if function.is_empty() || scout.stack().take(1).any(|it| it.function == function) {
                    entry = Some(scout.steps());
                    break;
                }
            }
            pause = scout.run(c::Limit::step(scout.steps() + 1));
        }
        let entry = entry.unwrap_or(scout.steps());
        run.furthest = entry;
        run.go_to(entry);
        (self.run, self.pane) = (Some(run), Pane::Memory);
        self.arrive(cx);
        cx.focus(debugger::STEP_OVER);
    }

    /// Brings the place to write at into view.
    pub(super) fn find_todo(&mut self, cx: &mut Context) {
        let line = self.todo_lines().first().copied();
        if let (Some(line), None) = (line, &self.memory) {
            self.first_line = editor::first_line_around(line);
            cx.perform(Effect::Scroll(editor::EDITOR, "[data-todo]", Scroll::IntoView));
        }
    }

    /// The lines of the open file that this exercise has marked, counted from 1. Earlier stages'
    /// marks may still be there too.
    pub(super) fn todo_lines(&self) -> Vec<u32> {
        let Some(Attempt { exercise, .. }) = &self.attempt else { return Vec::new() };
        let is_marked =
            |line: &str| line.contains("TODO") && exercise.starter.mentions(line.trim());
        let lines = self.open_file().text.lines().zip(1..);
        lines.filter(|(line, _)| is_marked(line)).map(|(_, number)| number).collect()
    }
}
