//! Options: one vocabulary for attributes, links and the command line.

use super::option_words as say;
use crate::board::{Cell, Size};
use crate::text::{Language, Problem, Say, Text, excerpt};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::ops::RangeInclusive;

/// Names are looked up one by one, so a million of them would take for ever.
pub const MAX_OPTIONS: usize = 200;
/// Room for the longest record.
pub const MAX_QUERY_BYTES: usize = 16_000_000;

/// The keys of saves are checksums of queries, so this can never change.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',');

/// Names with their values, as text and not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pairs: Vec<(String, String)>,
    /// Whether some were left unread for being past a limit. See [`Options::check_whole`].
    overflowed: bool,
}

impl Options {
    /// Reads `level=3&seed=7`. Of two values for one name, the later wins.
    pub fn from_query(query: &str) -> Self {
        Self::default().and_query(query)
    }

    /// Reads the options of a whole link: those after its `?`, and those after its `#`.
    pub fn from_link(link: &str) -> Self {
        let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
        let query = address.split_once('?').map_or("", |(_, query)| query);
        Self::from_query(query).and_query(fragment)
    }

    fn and_query(mut self, query: &str) -> Self {
        let pairs = query.split('&').filter(|pair| !pair.is_empty());
        if query.len() > MAX_QUERY_BYTES || pairs.clone().nth(MAX_OPTIONS).is_some() {
            return Self { overflowed: true, ..self };
        }
        for pair in pairs {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            self.set(&percent_decode(name), &percent_decode(value));
        }
        self
    }

    /// Refuses options that were too many or too long to be read in full.
    pub fn check_whole(&self) -> Result<(), Problem> {
        if self.overflowed {
            let text = say::too_many(MAX_OPTIONS, MAX_QUERY_BYTES / 1_000_000);
            return Err(Problem::new("too-many-options", text));
        }
        Ok(())
    }

    pub fn to_query(&self) -> String {
        let mut query = String::new();
        for (name, value) in self.iter() {
            query.push_str(if query.is_empty() { "" } else { "&" });
            query.extend(utf8_percent_encode(name, ESCAPED));
            query.push('=');
            query.extend(utf8_percent_encode(value, ESCAPED));
        }
        query
    }

    /// What follows a page's address. Long values go after the `#`, since servers refuse long queries.
    pub fn to_link(&self) -> String {
        #[cfg(not(feature = "learn"))]
        const LONG: [&str; 2] = ["record", "board"];
        #[cfg(feature = "learn")]
        const LONG: [&str; 4] = ["record", "board", "code", "assignment"];
        let mut link = String::new();
        for (mark, part) in [("?", self.without(&LONG)), ("#", self.only(&LONG))] {
            if !part.pairs.is_empty() {
                link.extend([mark, &part.to_query()]);
            }
        }
        link
    }

    /// A whole link. If `base` has a fragment already, every option goes on after that.
    pub fn to_link_from(&self, base: &str) -> String {
        if base.contains('#') {
            [base, "&", &self.to_query()].concat()
        } else {
            [base, &self.to_link()].concat()
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether they are equal but for their order.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.pairs.len() == other.pairs.len()
            && self.iter().all(|(name, value)| other.get(name) == Some(value))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let is_full = self.pairs.len() >= MAX_OPTIONS;
        match self.pairs.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => value.clone_into(old),
            None if is_full => self.overflowed = true,
            None => self.pairs.push((name.to_owned(), value.to_owned())),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl Say) -> Self {
        self.set(name, &value.say(Language::English));
        self
    }

    /// These options, with `others` laid over them.
    #[must_use]
    pub fn and(mut self, others: &Self) -> Self {
        others.iter().for_each(|(name, value)| self.set(name, value));
        self.overflowed |= others.overflowed;
        self
    }

    #[must_use]
    pub fn only(&self, names: &[&str]) -> Self {
        self.filtered(names, true)
    }

    #[must_use]
    pub fn without(&self, names: &[&str]) -> Self {
        self.filtered(names, false)
    }

    fn filtered(&self, names: &[&str], listed: bool) -> Self {
        let kept = self.pairs.iter().filter(|(name, _)| names.contains(&name.as_str()) == listed);
        Self { pairs: kept.cloned().collect(), overflowed: self.overflowed }
    }

    /// The refusal of the value that `name` has, saying what is `allowed` instead.
    pub fn refuse(&self, name: &str, allowed: Text) -> Problem {
        let value = excerpt(self.get(name).unwrap_or_default());
        Problem::new("bad-option", say::bad_value(name, value, allowed))
    }

    pub fn number(
        &self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Problem> {
        let Some(value) = self.get(name) else { return Ok(None) };
        match tidy(value).parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ if range.start() == range.end() => Err(self.refuse(name, say::only(range.start()))),
            _ => Err(self.refuse(name, say::whole_number(range.start(), range.end()))),
        }
    }

    pub fn cell(&self, name: &str, size: Size) -> Result<Option<Cell>, Problem> {
        let Some(value) = self.get(name) else { return Ok(None) };
        match super::notation::parse_cell(value).filter(|&cell| size.contains(cell)) {
            Some(cell) => Ok(Some(cell)),
            None => Err(self.refuse(name, say::a_cell(size.rows, size.cols))),
        }
    }
}

pub fn conflict(one: &str, other: &str) -> Problem {
    Problem::new("conflicting-options", say::conflict(one, other))
}

/// Typed text in its plain form: no capitals, no outer spaces, and none of the full-width
/// characters that a Chinese input method gives.
pub fn tidy(typed: &str) -> String {
    let plain = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    typed.chars().map(|c| plain(c).to_ascii_lowercase()).collect::<String>().trim().to_owned()
}

/// As a browser reads a query, where `+` is a space.
fn percent_decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}
