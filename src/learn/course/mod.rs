//! Courses: a game that the learner writes one function at a time. `docs/courses.md` is the manual.
//!
//! A course is a folder with the whole game in `program.c`, its prose in `course.md`, and its
//! checks in `mod.rs`. Every stage's starter and solution are cut from that one program.
//!
//! To add a stage, mark its parts as `starter.rs` describes, and write its text as `prose.rs` does.
//! Give it cases, each with its size, and a judge that names the likely cause. Change a function of
//! an earlier stage only to have it written again, since that replaces the learner's. Then add a
//! second solution and two wrong answers to `tests/courses/NAME.txt`, and run
//! `COURSE=NAME cargo test --test courses`.

mod carry;
mod case;
mod check;
mod console_games;
mod constants;
mod exercise;
mod faults;
mod items;
mod pairs;
mod picture;
mod progress;
mod prose;
mod report;
mod starter;
mod topics;
mod trial;
mod words;

mod maze;
mod mines;
mod snake;
mod tictactoe;

pub use case::Case;
pub use check::DRIVER;
pub use exercise::{Block, Exercise, Pair, Tests};
pub use items::{Item, defines, items};
pub use picture::Picture;
pub use progress::{keep_work, next_step, saved_work};
pub use report::{Checked, Failure, Report};
pub use topics::{C_TOPICS, CTopic};

use super::workshop::Program;
use crate::catalog;
use crate::game::Options;
use crate::game::option_words::one_of;
use crate::text::{Language, Phrase, Problem, Text};
use check::Check;

/// From the easiest.
pub static COURSES: &[&Course] =
    &[&tictactoe::COURSE, &mines::COURSE, &snake::COURSE, &maze::COURSE];

pub struct Course {
    /// The same as its game's.
    pub name: &'static str,
    pub blurb: Phrase,
    program: &'static str,
    text: &'static str,
    /// Each stage's name and checks.
    stages: &'static [(&'static str, &'static [Check])],
}

impl Course {
    pub fn find(name: &str) -> Result<&'static Self, Problem> {
        let course = COURSES.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name.trim()));
        let known = || one_of(Text::list(COURSES.iter().map(|course| course.name)));
        course.ok_or_else(|| Options::default().with("course", name).refuse("course", known()))
    }

    pub fn title(&self) -> Text {
        catalog::find(self.name).map(|kind| kind.title()).unwrap_or_default()
    }

    pub fn stages(&'static self) -> impl ExactSizeIterator<Item = Stage> {
        (0..self.stages.len()).map(move |place| Stage { course: self, place })
    }
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub course: &'static Course,
    /// Counted from 0.
    pub place: usize,
}

impl Stage {
    /// `stage` is a name, or a number from 1.
    pub fn find(course: &str, stage: &str) -> Result<Self, Problem> {
        let (course, wanted) = (Course::find(course)?, stage.trim());
        let is_meant =
            |it: &Self| it.name().eq_ignore_ascii_case(wanted) || wanted.parse() == Ok(it.number());
        let known = || one_of(Text::list(course.stages().map(Self::name)));
        let found = course.stages().find(is_meant);
        found.ok_or_else(|| Options::default().with("stage", stage).refuse("stage", known()))
    }

    pub fn name(self) -> &'static str {
        self.course.stages[self.place].0
    }

    fn checks(self) -> &'static [Check] {
        self.course.stages[self.place].1
    }

    pub fn number(self) -> usize {
        self.place + 1
    }

    pub fn next(self) -> Option<Self> {
        self.course.stages().nth(self.place + 1)
    }

    pub fn address(self) -> Options {
        Options::default().with("course", self.course.name).with("stage", self.name())
    }

    pub fn exercise(self, language: Language) -> Exercise {
        let (starter, solution) = (self.starter(language), self.solution(language));
        let (statement, mut hints) = self.statement_and_hints();
        hints.push(Block::Code(Text::of(carry::difference(&starter, &solution))));
        Exercise { title: self.title(), statement, hints, starter, tests: Tests::Stage(self) }
    }

    /// The program as it runs before the learner has written this stage's piece.
    pub fn starter(self, language: Language) -> Program {
        starter::program(self, false, language)
    }

    pub fn solution(self, language: Language) -> Program {
        starter::program(self, true, language)
    }
}
