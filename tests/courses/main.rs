//! The courses: every stage's starter, solution and other answers, and the games that they end in.

#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod carrying;
mod games;
mod pairs;
mod snakes;
mod stages;
mod windows;

use glass_arcade::Language;
use glass_arcade::internals::learn::course::{COURSES, Report, Stage, Tests};
use glass_arcade::internals::learn::workshop::Program;
use glass_arcade::internals::task::{Budget, finish};

const ENGLISH: Language = Language::English;

/// `COURSE=mines` in the environment leaves the others out.
fn stages() -> Vec<Stage> {
    let only = std::env::var("COURSE").ok();
    let courses = COURSES.iter().filter(|it| only.as_ref().is_none_or(|name| name == it.name));
    courses.flat_map(|course| course.stages()).collect()
}

fn stage(course: &str, name: &str) -> Stage {
    Stage::find(course, name).unwrap()
}

fn check(tests: &Tests, program: &Program, seed: &str) -> Report {
    finish(tests.check(program, seed, &mut Budget::unlimited()))
}

/// What the learner is told first, or nothing if they pass.
fn complaint(stage: Stage, program: &Program, seed: &str) -> Option<String> {
    let report = check(&Tests::Stage(stage), program, seed);
    report.first_failure().map(|failure| failure.message.get(ENGLISH).to_owned())
}

/// Fails with all the faults at once, since a course is mended in one go.
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
