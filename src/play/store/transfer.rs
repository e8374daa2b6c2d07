//! All that is stored, as one text file: a heading, then an entry a line.

use super::progress::read_best;
use super::words as say;
use super::{Fault, Save, Store, seal, unseal};
use crate::decode::decode;
use crate::text::Problem;

const HEADING: &str = "Glass Arcade data";
/// More than a browser lets a site store.
pub const MAX_IMPORT_BYTES: usize = 24_000_000;
/// More than fit in a browser's storage, so that whatever Export writes can be imported.
const MAX_ENTRIES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub entries: usize,
    /// How many of the file's games had gone another way here. Both ways are kept.
    pub parted: usize,
}

impl Store {
    pub fn export(&mut self) -> String {
        let mut lines = String::new();
        let mut count = 0;
        for key in self.keys("") {
            if let Some(payload) = self.read(&key).filter(|payload| fits_a_line(&key, payload)) {
                lines.extend([&key, " ", &seal(&key, &payload), "\n"]);
                count += 1;
            }
        }
        // The count shows when a file has lost whole lines.
        format!("{HEADING} {count}\n{lines}")
    }

    /// Adds a file's entries to what is here. Nothing gets worse: the better result and the
    /// further game stay. A file with any bad line changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Problem> {
        let refuse = |text| Problem::new("bad-data-file", text);
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(refuse(say::file_too_large(MAX_IMPORT_BYTES / 1_000_000)));
        }
        let text = decode(bytes).replace("\r\n", "\n");
        let lines = (1_usize..).zip(text.split(['\n', '\r']).map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let heading =
            lines.find_map(|(_, line)| line.strip_prefix(HEADING)?.trim().parse::<usize>().ok());
        let count = heading.ok_or_else(|| refuse(say::not_a_data_file()))?;
        if count > MAX_ENTRIES {
            return Err(refuse(say::too_many_entries(MAX_ENTRIES)));
        }
        let mut entries = Vec::new();
        for (place, (number, line)) in lines.take(count + 1).enumerate() {
            let (key, entry) = line.split_once(' ').unwrap_or_default();
            match unseal(key, entry) {
                Ok(payload) => entries.push((key, payload)),
                // What follows the last entry may be a mail's signature.
                Err(_) if place == count => {}
                Err(Fault::Newer) => return Err(refuse(say::file_newer())),
                Err(_) => return Err(refuse(say::line_damaged(number))),
            }
        }
        if entries.len() != count {
            return Err(refuse(say::entries_missing(count)));
        }
        let parted = entries.into_iter().filter(|(key, payload)| self.merge(key, payload)).count();
        Ok(Imported { entries: count, parted })
    }

    /// Tells whether the entry is a game that parts ways with one that is here.
    fn merge(&mut self, key: &str, payload: &str) -> bool {
        match (key.split('.').next(), read_best(payload), Save::from_text(payload)) {
            (Some("best" | "level" | "daily"), Some(_), _) => drop(self.improve(key, payload)),
            (Some("game"), _, Some(save)) => return self.merge_save(key, payload, &save),
            (Some("history"), ..) => self.add_to_history(key, payload),
            #[cfg(feature = "learn")]
            (Some("program"), ..) => self.merge_program(key, payload),
            #[cfg(feature = "learn")]
            (Some("class"), ..) => self.merge_coursework(key, payload),
            #[cfg(feature = "learn")]
            (Some("done"), ..) => self.write(key, payload),
            (Some("setting"), ..) => self.write(key, payload),
            _ => {}
        }
        false
    }
}

/// Only an entry that something else wrote can fail this. It would spoil the whole file.
fn fits_a_line(key: &str, payload: &str) -> bool {
    let is_word = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
    is_word && !payload.contains(char::is_control) && payload.trim() == payload
}
