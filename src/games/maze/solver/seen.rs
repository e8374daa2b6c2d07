//! A set of fingerprints, in a fixed amount of memory.

use super::tree::Node;
use crate::board::mix;

/// A fingerprint of two tiles, in either order. Sums of these stand for poses and for sets of food.
#[inline(always)]
pub(super) fn link(one: Node, other: Node) -> u64 {
    let (low, high) = if one < other { (one, other) } else { (other, one) };
    mix((u64::from(low) << 32 | u64::from(high)) + 1)
}

const SLOTS: usize = 1 << 17;

/// Numbers fingerprints in the order in which they come. It is a hash table with linear probing.
pub(super) struct Seen {
    /// 0 for a free slot, and otherwise one more than a place in `entries`.
    slots: Vec<u32>,
    /// Each fingerprint and its slot, so that clearing costs no more than filling did.
    entries: Vec<(u64, u32)>,
}

impl Seen {
    /// Callers stop adding at about this many, which keeps the probes short.
    pub const CAPACITY: usize = SLOTS / 2;

    pub fn new() -> Self {
        Self { slots: vec![0; SLOTS], entries: Vec::new() }
    }

    /// The number of `fingerprint`. A new one gets the next number.
    pub fn number(&mut self, fingerprint: u64) -> usize {
        let mut slot = fingerprint as usize % SLOTS;
        while let Some(number) = (self.slots[slot] as usize).checked_sub(1) {
            if self.entries[number].0 == fingerprint {
                return number;
            }
            slot = (slot + 1) % SLOTS;
        }
        self.entries.push((fingerprint, slot as u32));
        self.slots[slot] = self.entries.len() as u32;
        self.entries.len() - 1
    }

    pub fn clear(&mut self) {
        for &(_, slot) in &self.entries {
            self.slots[slot as usize] = 0;
        }
        self.entries.clear();
    }
}
