//! The stages, lessons and exercises that a learner has done. Nothing takes a tick away again.

use super::Store;

const DONE: &str = "done.";

impl Store {
    /// A key is ASCII without spaces, such as `lesson.random`.
    pub fn mark_done(&mut self, key: &str) {
        self.write(&[DONE, key].concat(), "1");
    }

    /// The keys of all that is done.
    pub fn all_done(&self) -> Vec<String> {
        self.keys(DONE).iter().map(|key| key[DONE.len()..].to_owned()).collect()
    }

    pub fn is_done(&mut self, key: &str) -> bool {
        self.read(&[DONE, key].concat()).is_some()
    }
}
