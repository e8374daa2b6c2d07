//! The teacher's own copies, in this browser. Only they have the hidden cases.

use super::Assignment;
use crate::play::controller::Environment;
use crate::play::store::Store;

const DRAFT: &str = "draft.";

pub fn keep(assignment: &Assignment, env: &mut Environment) {
    let key = [DRAFT, &assignment.id].concat();
    env.store.keep_coursework(&key, &assignment.pack(), env.clock.date());
}

pub fn find(id: &str, store: &mut Store) -> Option<Assignment> {
    Assignment::unpack(&store.coursework(&[DRAFT, id].concat())?).ok()
}

/// The latest first.
pub fn all(store: &mut Store) -> Vec<Assignment> {
    store.coursework_keys(DRAFT).iter().filter_map(|key| find(&key[DRAFT.len()..], store)).collect()
}

pub fn delete(id: &str, store: &mut Store) {
    store.delete_coursework(&[DRAFT, id].concat());
}

pub fn is_as_kept(assignment: &Assignment, store: &mut Store) -> bool {
    store.coursework(&[DRAFT, &assignment.id].concat()) == Some(assignment.pack())
}
