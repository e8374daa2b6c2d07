//! Random numbers that are frozen: a seed gives the same board for ever, on every machine.
//!
//! Only raw integers come from `rand`. Its ranges and shuffles may change in a minor release,
//! and the standard hasher differs between 32 and 64 bits, so those parts are written here.

use super::{Cell, Size};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: &str) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences for the same seed.
    pub fn stream(seed: &str, stream: u64) -> Self {
        let mut counter = hash(seed.as_bytes()) ^ mix(stream);
        let mut state = [0; 32];
        for word in state.chunks_mut(8) {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            word.copy_from_slice(&mix(counter).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`, each equally likely. `limit` is from 1 to 2³² - 1.
    ///
    /// Scaling 32 bits down to the range favours some results slightly. Drawing again for the
    /// few values that cause this makes it exact (Lemire's method).
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        loop {
            let scaled = (self.bits() >> 32) * u64::from(limit);
            let fraction = scaled as u32;
            if fraction >= limit || fraction >= limit.wrapping_neg() % limit {
                return (scaled >> 32) as usize;
            }
        }
    }

    /// One of `items`, each equally likely.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// Moves `count` items, chosen evenly, to the front and returns them: a Fisher–Yates shuffle
    /// that stops early. With `count` equal to the length, it shuffles them all.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }

    /// Draws `count` of the cells that are `allowed`. They are shuffled as their places in reading
    /// order, which take a quarter of the memory.
    pub fn draw_cells(
        &mut self,
        size: Size,
        count: usize,
        allowed: &dyn Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        let mut places = Vec::with_capacity(size.count());
        for row in 0..size.rows {
            let cells = (0..size.cols).map(|col| Cell::new(row, col));
            places.extend(cells.filter(|&cell| allowed(cell)).map(|cell| size.index(cell) as u32));
        }
        self.draw(&mut places, count).iter().map(|&place| size.cell(place as usize)).collect()
    }
}

/// FNV-1a, then mixed so that every input bit affects every output bit.
pub fn hash(bytes: &[u8]) -> u64 {
    let add = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    mix(bytes.iter().fold(0xcbf2_9ce4_8422_2325, add))
}

/// The scrambling step of SplitMix64.
pub fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
