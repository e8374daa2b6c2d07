//! Games to put in a store.

pub use crate::storage::Browser;
use crate::support::played;
use glass_arcade::internals::play::Session;
use glass_arcade::internals::play::store::{Save, Store};

pub fn save(store: &mut Store, session: &Session, stamp: u64) {
    store.save(session.recipe(), &Save { stamp, ..Save::of(session) });
}

/// A level of the Minesweeper campaign, won in so many milliseconds.
pub fn won_level(level: usize, millis: u64) -> Session {
    let mut session = played(&format!("game=mines&level={level}"), "13 13");
    session.pass_time(millis);
    for (index, symbol) in session.game().layout().unwrap().concat().char_indices() {
        let cell = session.game().size().cell(index);
        if symbol == '.' && session.game().symbol(cell) == '.'.into() {
            session.run_typed(&format!("{} {}", cell.row + 1, cell.col + 1)).unwrap();
        }
    }
    session
}
