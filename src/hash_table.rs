//! A small hash table. The standard one would add several kilobytes to the download.

/// Maps keys to numbers other than 0. It never grows, so it must be given room for all its keys.
#[derive(Default)]
pub struct HashTable {
    entries: Vec<(u128, u32)>,
}

impl HashTable {
    /// Forgets everything, and makes room for `keys` keys.
    pub fn reset(&mut self, keys: usize) {
        self.entries.clear();
        self.entries.resize((keys + keys / 2 + 1).next_power_of_two(), (0, 0));
    }

    /// The number kept for `key`, which is 0 until it is set.
    pub fn entry(&mut self, key: u128) -> &mut u32 {
        let place = self.place_of(key);
        self.entries[place].0 = key;
        &mut self.entries[place].1
    }

    pub fn get(&self, key: u128) -> u32 {
        self.entries[self.place_of(key)].1
    }

    fn place_of(&self, key: u128) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(ODD)).wrapping_mul(ODD);
        let length = self.entries.len();
        let mut place = (((folded >> 32) * length as u64) >> 32) as usize;
        while self.entries[place].1 != 0 && self.entries[place].0 != key {
            place = (place + 1) & (length - 1);
        }
        place
    }
}
