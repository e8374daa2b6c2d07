//! What a page finds in a browser's storage.
#![no_main]

use glass_arcade::internals::play::store::{Storage, Store};
use glass_arcade_fuzz::{check_store, entries};
use std::cell::RefCell;
use std::collections::BTreeMap;

struct Found(RefCell<BTreeMap<String, String>>);

impl Storage for Found {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found =
        entries(text).into_iter().map(|(key, entry)| (format!("glass-arcade::{key}"), entry));
    check_store(&mut Store::on(Some(Box::new(Found(RefCell::new(found.collect())))), ""));
});
