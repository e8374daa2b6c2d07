//! The lessons: their steps, their C listings, and their agreement with the games.

#![cfg(not(target_arch = "wasm32"))]

mod boards;
mod bugs;
mod compiler;
mod listings;
mod steps;

use glass_arcade::Language;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::lessons::{Lesson, Step};
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade::internals::task::finish;

/// A lesson with one of its variants picked.
struct Run {
    lesson: Lesson,
    fixed: bool,
}

impl Run {
    fn of(query: &str) -> Self {
        Self { lesson: finish(Lesson::open(Options::from_query(query))).unwrap(), fixed: false }
    }

    fn on(session: &Session, query: &str) -> Self {
        Self::of(&format!("{query}&record={}", session.record().to_line()))
    }

    fn mended(self) -> Self {
        Self { fixed: true, ..self }
    }

    fn whole(&self) -> glass_arcade::internals::learn::lessons::Trace {
        self.lesson.run(self.lesson.first_variant, self.fixed, usize::MAX)
    }

    fn step(&self, index: usize) -> Step {
        self.lesson.run(self.lesson.first_variant, self.fixed, index).step
    }

    fn steps(&self) -> Vec<Step> {
        (0..self.whole().length).map(|index| self.step(index)).collect()
    }

    fn last(&self) -> Step {
        self.step(self.whole().length - 1)
    }

    fn source(&self) -> &'static str {
        self.lesson.topic.variants[self.lesson.first_variant].source
    }

    fn cost(&self) -> String {
        self.whole().cost.get(Language::English).to_owned()
    }

    fn note(&self) -> &str {
        self.lesson.note.get(Language::English)
    }

    /// The values that the stepper shows for `names`, at each of its steps on `line`.
    fn values(&self, line: &str, names: &[&str]) -> Vec<Vec<i64>> {
        let on_line = self.steps().into_iter().filter(|step| step.line == line);
        on_line.map(|step| names.iter().map(|name| value(&step, name)).collect()).collect()
    }
}

/// A variable as C would print it: a character is its code.
fn value(step: &Step, name: &str) -> i64 {
    let (_, text) = step.variables.iter().find(|(known, _)| *known == name).expect(name);
    text.parse().unwrap_or_else(|_| text.as_bytes()[1].into())
}

fn play(query: &str, moves: &[&str]) -> Session {
    let recipe = Recipe::read(&Options::from_query(query)).unwrap();
    let mut session = finish(Session::start(recipe)).unwrap();
    moves.iter().for_each(|typed| session.run_typed(typed).unwrap());
    session
}
