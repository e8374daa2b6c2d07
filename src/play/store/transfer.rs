//! All that is stored, as one text file: a heading, then an entry a line.

use super::progress::read_best;
use super::words as say;
use super::{Fault, Save, Store, seal, unseal};
use crate::decode::decode;
use crate::text::Problem;

const HEADING: &str = "Glass Arcade data";
/// More than a browser lets a site store.
pub const MAX_IMPORT_BYTES: usize = 24_000_000;
const MAX_ENTRIES: usize = 5_000;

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

    /// Adds a file's entries to what is here, and counts them. Nothing gets worse: the better
    /// result and the newer save stay. A file with any bad line changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<usize, Problem> {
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
        for (number, line) in lines.take(count + 1) {
            let (key, entry) = line.split_once(' ').unwrap_or_default();
            match unseal(key, entry) {
                Ok(payload) => entries.push((key, payload)),
                Err(Fault::Newer) => return Err(refuse(say::file_newer())),
                Err(_) => return Err(refuse(say::line_damaged(number))),
            }
        }
        if entries.len() != count {
            return Err(refuse(say::entries_missing(count)));
        }
        entries.into_iter().for_each(|(key, payload)| self.merge(key, payload));
        Ok(count)
    }

    fn merge(&mut self, key: &str, payload: &str) {
        match (key.split('.').next(), read_best(payload), Save::from_text(payload)) {
            (Some("best" | "level"), Some(result), _) => drop(self.improve(key, result)),
            (Some("game"), _, Some(save))
                if self.save_at(key).is_none_or(|old| old.stamp < save.stamp) =>
            {
                self.write(key, payload);
            }
            #[cfg(feature = "learn")]
            (Some("program"), ..) => self.merge_program(key, payload),
            (Some("setting"), ..) => self.write(key, payload),
            _ => {}
        }
    }
}

/// Only an entry that something else wrote can fail this. It would spoil the whole file.
fn fits_a_line(key: &str, payload: &str) -> bool {
    let is_word = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
    is_word && !payload.contains(char::is_control) && payload.trim() == payload
}
