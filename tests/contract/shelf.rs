//! A stand-in for a browser's storage.

use crate::support::played;
use glass_arcade::internals::play::Session;
use glass_arcade::internals::store::{Save, Shelf, Store};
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

impl Shelf for Browser {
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

pub fn save(store: &mut Store, session: &Session, stamp: u64) {
    store.save(session.recipe(), &Save { stamp, ..Save::of(session) });
}

/// A level of the Minesweeper campaign, won in so many milliseconds.
pub fn won_level(level: usize, millis: u64) -> Session {
    let mut session = played(&format!("game=mines&level={level}"), "13 13");
    session.pass_time(millis);
    for (index, symbol) in session.game().layout().unwrap().concat().char_indices() {
        let cell = session.game().size().cell(index);
        if symbol == '.' && session.game().symbol(cell) == '.' {
            session.run_typed(&format!("{} {}", cell.row + 1, cell.col + 1)).unwrap();
        }
    }
    session
}
