//! Teachers' assignments, and what pupils have done for them. The store need not understand either.

use super::Store;

const CLASS: &str = "class.";

impl Store {
    /// Whether what is kept here outlasts the page.
    pub fn is_lasting(&self) -> bool {
        self.storage.is_some()
    }

    pub fn coursework(&mut self, key: &str) -> Option<String> {
        Some(self.read(&[CLASS, key].concat())?.split_once(' ')?.1.to_owned())
    }

    /// `stamp` is the time, in milliseconds since 1970. `word` has no white space in it.
    pub fn keep_coursework(&mut self, key: &str, word: &str, stamp: u64) {
        self.write(&[CLASS, key].concat(), &format!("{stamp} {word}"));
    }

    pub fn delete_coursework(&mut self, key: &str) {
        self.remove(&[CLASS, key].concat());
    }

    /// The keys that start with `start`, the latest first.
    pub fn coursework_keys(&mut self, start: &str) -> Vec<String> {
        let (mut stamps, mut keys) = (Vec::new(), Vec::new());
        for key in self.keys(&[CLASS, start].concat()) {
            let stamp = self.read(&key).map_or(0, |payload| stamp_of(&payload));
            let place = stamps.partition_point(|&other| other > stamp);
            stamps.insert(place, stamp);
            keys.insert(place, key[CLASS.len()..].to_owned());
        }
        keys
    }

    /// Of two versions, the later stays.
    pub(super) fn merge_coursework(&mut self, key: &str, payload: &str) {
        if self.read(key).is_none_or(|own| stamp_of(&own) < stamp_of(payload)) {
            self.write(key, payload);
        }
    }
}

fn stamp_of(payload: &str) -> u64 {
    payload.split(' ').next().and_then(|stamp| stamp.parse().ok()).unwrap_or_default()
}
