//! What is kept between visits: games in progress, progress, bests and settings.
//!
//! Each thing has an entry of its own, which is read just before it is written, so two tabs never
//! erase each other's progress. `docs/formats.md` lists the entries.

#[cfg(feature = "learn")]
mod coursework;
mod history;
#[cfg(feature = "learn")]
mod learning;
#[cfg(feature = "learn")]
mod programs;
mod progress;
mod save;
mod saves;
mod transfer;

pub mod words;

pub use history::{MAX_HISTORY, Played};
#[cfg(feature = "learn")]
pub use programs::SavedProgram;
pub use progress::{Tally, setup_key};
pub use save::{Save, Standing};
pub use transfer::{Imported, MAX_IMPORT_BYTES};

use crate::game::Options;
use crate::play::checksum;

const VERSION: usize = 1;
/// Entries that could not be read are copied to keys that start with this.
const ASIDE: &str = "aside.";

/// Somewhere to keep text, such as a browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Something about the storage that the player is told, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unavailable,
    Damaged,
    Newer,
    /// An imported program differed from the one that was here.
    #[cfg(feature = "learn")]
    BothKept,
}

impl Fault {
    pub fn explain(self) -> crate::text::Text {
        match self {
            Self::Unavailable => words::unavailable(),
            Self::Damaged => words::damaged(),
            Self::Newer => words::newer(),
            #[cfg(feature = "learn")]
            Self::BothKept => programs::both_kept(),
        }
    }
}

#[derive(Default)]
pub struct Store {
    storage: Option<Box<dyn Storage>>,
    prefix: String,
    /// What is not in the storage, because there is none or it refused. It is sorted by key.
    memory: Vec<(String, String)>,
    faults: Vec<Fault>,
    faults_told: usize,
}

impl Store {
    /// The store called `name`. Without storage it works from memory, and says so.
    pub fn on(storage: Option<Box<dyn Storage>>, name: &str) -> Self {
        let prefix =
            format!("glass-arcade:{}:", &Options::default().with("", name).to_query()[1..]);
        let faults = if storage.is_none() { vec![Fault::Unavailable] } else { Vec::new() };
        Self { storage, prefix, faults, ..Self::default() }
    }

    /// The next fault that the player has not been told of.
    pub fn new_fault(&mut self) -> Option<Fault> {
        let fault = *self.faults.get(self.faults_told)?;
        self.faults_told += 1;
        Some(fault)
    }

    pub fn setting(&mut self, name: &str) -> Option<String> {
        self.read(&["setting.", name].concat())
    }

    /// The value is kept as one trimmed line, which is what an exported file can hold.
    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.write(&["setting.", name].concat(), value.replace(char::is_control, " ").trim());
    }

    fn read(&mut self, key: &str) -> Option<String> {
        match self.place_in_memory(key) {
            Ok(place) => Some(self.memory[place].1.clone()),
            Err(_) => self.read_stored(key).ok()?,
        }
    }

    fn place_in_memory(&self, key: &str) -> Result<usize, usize> {
        self.memory.binary_search_by(|(known, _)| known.as_str().cmp(key))
    }

    /// Takes an entry out of memory, and gives the place where it belongs.
    fn forget(&mut self, key: &str) -> usize {
        let place = self.place_in_memory(key).inspect(|&place| drop(self.memory.remove(place)));
        place.unwrap_or_else(|place| place)
    }

    /// An error means that the entry is unreadable and still there, and must be left alone.
    fn read_stored(&mut self, key: &str) -> Result<Option<String>, ()> {
        let Some(entry) = self.storage.as_ref().and_then(|storage| storage.get(&self.full(key)))
        else {
            return Ok(None);
        };
        match unseal(key, &entry) {
            Ok(payload) => Ok(Some(payload.to_owned())),
            Err(Fault::Damaged) if self.put_aside(key) => Ok(None),
            Err(fault) => {
                self.report(fault);
                Err(())
            }
        }
    }

    /// Moves a damaged entry to a key that nothing else writes. It stays put if there is no room.
    fn put_aside(&mut self, key: &str) -> bool {
        self.report(Fault::Damaged);
        let Some(storage) = &self.storage else { return false };
        let entry = storage.get(&self.full(key)).unwrap_or_default();
        let moved = storage.set(&self.full(&[ASIDE, key, ".", &checksum(&entry)].concat()), &entry);
        if moved {
            storage.remove(&self.full(key));
        }
        moved
    }

    fn write(&mut self, key: &str, payload: &str) {
        let place = self.forget(key);
        if self.read_stored(key).is_ok()
            && let Some(storage) = &self.storage
        {
            if storage.set(&self.full(key), &seal(key, payload)) {
                return;
            }
            self.report(Fault::Unavailable);
        }
        self.memory.insert(place, (key.to_owned(), payload.to_owned()));
    }

    fn remove(&mut self, key: &str) {
        self.forget(key);
        self.storage.iter().for_each(|storage| storage.remove(&self.full(key)));
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.storage.as_ref().map(|storage| storage.keys()).unwrap_or_default();
        let stored = stored.iter().filter_map(|full| full.strip_prefix(&self.prefix));
        let all = (self.memory.iter().map(|(key, _)| key.as_str()))
            .chain(stored.filter(|key| self.place_in_memory(key).is_err()));
        let wanted = all.filter(|key| key.starts_with(start) && !key.starts_with(ASIDE));
        wanted.map(str::to_owned).collect()
    }

    fn full(&self, key: &str) -> String {
        [&self.prefix, key].concat()
    }

    fn report(&mut self, fault: Fault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

/// An entry is its version, a checksum and its payload. The checksum covers the key too, or a
/// slip in an exported file could pass a different level.
fn seal(key: &str, payload: &str) -> String {
    format!("v{VERSION} {} {payload}", checksum(&[key, " ", payload].concat()))
}

fn unseal<'a>(key: &str, entry: &'a str) -> Result<&'a str, Fault> {
    let (version, rest) = entry.split_once(' ').ok_or(Fault::Damaged)?;
    let (check, payload) = rest.split_once(' ').unwrap_or((rest, ""));
    match version.strip_prefix('v').map(str::parse::<usize>) {
        Some(Ok(VERSION)) if check == checksum(&[key, " ", payload].concat()) => Ok(payload),
        Some(Ok(later)) if later > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}
