//! Where a learner stands in the courses, and the work that they have saved.

use super::{COURSES, Course, Stage};
use crate::learn::workshop::Program;
use crate::play::store::Store;
use crate::text::Language;

pub fn saved_work(store: &mut Store, key: &str) -> Option<Program> {
    Program::unpack(&store.work(key)?.packed).ok()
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
