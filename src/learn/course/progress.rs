//! Where a learner stands in the courses, and the work that they have saved.

use super::{COURSES, Course, Stage};
use crate::learn::workshop::{Draft, Program};
use crate::play::controller::Environment;
use crate::play::store::Store;
use crate::text::{Language, Problem};

pub fn saved_work(store: &mut Store, key: &str) -> Option<Program> {
    Program::unpack(&store.work(key)?.packed).ok()
}

/// Puts work that comes from elsewhere under a key, in place of what is there.
pub fn keep_work(key: &str, program: Program, env: &mut Environment) {
    let mut draft = Draft::under(key, program.clone(), env);
    draft.program = program;
    draft.save(env);
}

/// The first stage that is not done: in the course that is furthest on, or else in the easiest.
pub fn next_step(store: &mut Store) -> Option<Stage> {
    let next = COURSES.iter().rev().filter_map(|course| course.next_stage(store));
    next.max_by_key(|stage| stage.place)
}

impl Course {
    pub fn next_stage(&'static self, store: &mut Store) -> Option<Stage> {
        self.stages().find(|stage| !store.is_done(&stage.key()))
    }
}

impl Stage {
    /// The stage that an address names. Without one it is the next to do, or else the last. The
    /// course `next` is the one with the next step.
    pub fn resume(course: &str, stage: Option<&str>, store: &mut Store) -> Result<Self, Problem> {
        if let Some(stage) = stage {
            return Self::find(course, stage);
        }
        let course = match course {
            "next" => next_step(store).map_or(COURSES[0], |stage| stage.course),
            name => Course::find(name)?,
        };
        Ok(course.next_stage(store).unwrap_or(Self { course, place: course.stages.len() - 1 }))
    }

    /// What its work and its tick are stored under.
    pub fn key(self) -> String {
        ["course", self.course.name, self.name()].join(".")
    }

    /// What this stage starts from, with the learner's code of the last stage that they passed.
    pub fn own_starter(self, store: &mut Store, language: Language) -> Option<Program> {
        (0..self.place).rev().find_map(|place| {
            let earlier = Self { place, ..self };
            let key = earlier.key();
            let work = store.is_done(&key).then(|| saved_work(store, &key))??;
            Some(self.carry_on(earlier, &work, language)).filter(|it| it.check().is_ok())
        })
    }
}
