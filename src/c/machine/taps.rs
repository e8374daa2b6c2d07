//! What a program's host can tap apart from the console: its pipes, and its stray indices.

use super::{Machine, Wait};

/// The bytes of standard error that are kept until the host takes them.
const MAX_ERROR_BYTES: usize = 64 << 10;
const MAX_STRAYS: usize = 16;

/// An index that lay outside its array. The address that it gives may well be inside the next row,
/// so the address alone does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stray {
    /// Where the array, or the row, begins.
    pub base: i64,
    pub index: i64,
    /// The size of an element.
    pub stride: i64,
}

#[derive(Default)]
pub(in crate::c) struct Taps {
    /// Standard error, if it is kept off the console.
    errors: Option<Vec<u8>>,
    strays: Vec<Stray>,
}

impl Machine {
    /// Adds to standard input with no keys and no echo. A [`super::History`] cannot replay this.
    pub fn pipe_in(&mut self, bytes: &[u8]) {
        self.state.input.entered.extend(bytes);
        let threads = self.threads.iter_mut().chain([&mut self.thread]);
        threads.filter(|it| it.wait == Wait::Key).for_each(|it| it.wait = Wait::Until(0));
    }

    /// The bytes of standard input that have not been read.
    pub fn unread_bytes(&self) -> usize {
        self.state.input.entered.len()
    }

    /// Hands over what went to standard error. After the first call, none goes to the console.
    pub fn take_errors(&mut self) -> String {
        let errors = self.taps.errors.replace(Vec::new());
        self.program.encoding.decode(&errors.unwrap_or_default())
    }

    /// Whether these bytes for standard error were kept off the console.
    pub(in crate::c) fn divert_errors(&mut self, bytes: &[u8]) -> bool {
        let Some(errors) = &mut self.taps.errors else { return false };
        errors.extend(bytes.iter().take(MAX_ERROR_BYTES - errors.len()));
        self.state.work += bytes.len() as u64 / 8;
        true
    }

    /// Hands over the stray indices of the steps that [`Machine::step`] ran.
    pub fn take_strays(&mut self) -> Vec<Stray> {
        std::mem::take(&mut self.taps.strays)
    }

    pub(super) fn note_stray(&mut self, stray: Stray) {
        if self.touches.is_some() && self.taps.strays.len() < MAX_STRAYS {
            self.taps.strays.push(stray);
        }
    }
}
