//! The gate to the lessons, the workshop and the teachers' tools.
//!
//! A release packs apart whatever can be reached only through this gate, and unpacks it when it is
//! first needed, so that a game starts without it. `scripts/bundle/minify/src/reach.rs` finds that
//! code. Going round the gate is safe, but makes every start slower.

use super::Context;
use crate::task::{Task, pause_if};
use std::cell::Cell;
use std::hint::black_box;
use std::rc::Rc;

/// Work that waits for the second part.
pub type Postponed = Box<dyn FnOnce(&mut Context)>;

impl Context {
    /// Does `work` as soon as the second part is there, in place of any other work that waits for
    /// it. The task only fetches the result, and may be dropped.
    pub fn with_second_part<T: 'static>(
        &mut self,
        work: impl FnOnce(&mut Self) -> T + 'static,
    ) -> Task<T> {
        let slot = Rc::new(Cell::new(None));
        let result = slot.clone();
        self.postponed = Some(Box::new(move |cx| slot.set(Some(in_second_part(|| work(cx))))));
        self.catch_up();
        Task::new(async move {
            loop {
                match result.take() {
                    Some(result) => return result,
                    None => pause_if(true).await,
                }
            }
        })
    }

    /// Does the work that waits for the second part, if that has come.
    pub fn catch_up(&mut self) {
        if let Some(work) = self.postponed.take_if(|_| self.platform.has_second_part()) {
            work(self);
        }
    }
}

/// For work that only a screen of the second part can cause, so that it need not wait.
pub fn in_second_part<T>(work: impl FnOnce() -> T) -> T {
    // A call through a pointer cannot be optimised away, so the bundler can cut it.
    let gate: fn(_) -> T = black_box(beyond_the_gate);
    gate(work)
}

/// The bundler knows this by its name.
#[inline(never)]
fn beyond_the_gate<T>(work: impl FnOnce() -> T) -> T {
    // Without this, it could be merged with a function of the first part that does the same.
    black_box("second part");
    work()
}
