//! A stand-in for a browser's storage.

use glass_arcade::internals::play::store::{Storage, Store};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Its copies share their entries, as tabs do.
#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Browser {
    pub fn tab(&self) -> Store {
        self.embed("")
    }

    pub fn embed(&self, name: &str) -> Store {
        Store::on(Some(Box::new(self.clone())), name)
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.entries.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}
