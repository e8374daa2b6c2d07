//! A learner's program: its files, and how it is to be run.

use super::words as say;
use crate::c::{self, Compiled, Encoding, extension};
use crate::text::{Problem, excerpt};

/// About ten thousand lines. A browser's text box grows slow with more.
pub const MAX_PROGRAM_BYTES: usize = 300_000;
pub const MAX_FILES: usize = 64;
pub const MAX_NAME_CHARACTERS: usize = 100;
const SOURCE_EXTENSIONS: [&str; 7] = ["c", "h", "cpp", "hpp", "cc", "cxx", "inc"];
pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// One file of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub name: String,
    /// Its lines end in `\n` alone, as in a text box.
    pub text: String,
    /// What it came in. String literals keep it, so that `strlen` gives what it gave before.
    pub encoding: Encoding,
}

impl Document {
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text, encoding: Encoding::Ascii }
    }

    pub fn read(name: &str, bytes: &[u8]) -> Self {
        let (text, encoding) = Encoding::read(bytes);
        Self { encoding, ..Self::new(name, &text) }
    }

    /// Windows takes no notice of letter case in a name.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn to_file(&self) -> c::File {
        let gbk = (self.encoding == Encoding::Gbk).then(|| in_gbk(&self.text)).flatten();
        let mark = if self.encoding == Encoding::Utf8 { BYTE_ORDER_MARK } else { &[] };
        c::File::new(&self.name, gbk.unwrap_or_else(|| [mark, self.text.as_bytes()].concat()))
    }
}

/// `None` if GBK lacks one of the characters.
pub fn in_gbk(text: &str) -> Option<Vec<u8>> {
    let bytes = Encoding::Gbk.encode_all(text);
    (Encoding::Gbk.decode(&bytes) == text).then_some(bytes)
}

pub fn is_source_name(name: &str) -> bool {
    SOURCE_EXTENSIONS.contains(&extension(name).as_str())
}

/// How many columns ■ and its kind take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    #[default]
    Automatic,
    Wide,
    Narrow,
}

impl Symbols {
    pub fn are_wide(self) -> Option<bool> {
        (self != Self::Automatic).then_some(self == Self::Wide)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// It may be empty.
    pub name: String,
    /// The game that it plays as a bot. A console program has none.
    pub bot_for: String,
    pub symbols: Symbols,
    /// At least one.
    pub files: Vec<Document>,
}

impl Program {
    pub fn of(files: Vec<Document>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn from_text(text: &str) -> Self {
        Self::of(vec![Document::new("main.c", text)])
    }

    pub fn title(&self) -> &str {
        match self.files.first() {
            Some(first) if self.name.trim().is_empty() => &first.name,
            _ => &self.name,
        }
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.is_called(name))
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.files.iter().any(|file| file.text.contains(text))
    }

    pub fn compile(&self) -> Compiled {
        c::compile(&self.files.iter().map(Document::to_file).collect::<Vec<_>>())
    }

    /// Refuses a program that is past a limit, or that has a name which no file could have.
    pub fn check(&self) -> Result<(), Problem> {
        let bytes: usize = self.files.iter().map(|file| file.text.len()).sum();
        if bytes > MAX_PROGRAM_BYTES || self.files.len() > MAX_FILES {
            return Err(too_large());
        }
        for (place, Document { name, .. }) in self.files.iter().enumerate() {
            if !is_good_name(name) {
                return Err(Problem::new("bad-name", say::bad_name(excerpt(name))));
            } else if self.place_of(name) != Some(place) {
                return Err(Problem::new("bad-name", say::name_taken(excerpt(name))));
            }
        }
        Ok(())
    }
}

pub fn too_large() -> Problem {
    Problem::new("too-large", say::too_large(MAX_PROGRAM_BYTES / 1000, MAX_FILES))
}

/// A name goes into downloads, so it must be one that Windows takes and that stays in its folder.
fn is_good_name(name: &str) -> bool {
    let is_forbidden = |character: char| character.is_control() || "\\:*?\"<>|".contains(character);
    is_source_name(name)
        && name.chars().count() <= MAX_NAME_CHARACTERS
        && !name.contains(is_forbidden)
        && name.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
}
