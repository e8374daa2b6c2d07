//! A learner's program, and the one word of text in which saves and links carry it.

use super::words as say;
use crate::c::{self, Compiled, Encoding, extension};
use crate::text::{Problem, excerpt};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// About ten thousand lines. A browser's text box grows slow with more.
pub const MAX_PROGRAM_BYTES: usize = 300_000;
pub const MAX_FILES: usize = 64;
pub const MAX_NAME_CHARACTERS: usize = 100;
/// The program, and room for the names of its files.
const MAX_UNPACKED_BYTES: usize = 2 * MAX_PROGRAM_BYTES;

/// What a packed program starts with. The digit is the version of the format.
const PACKED: &str = "c1.";
/// A program is packed after every key, so speed counts for more than size.
const COMPRESSION_LEVEL: u8 = 3;
const SOURCE_EXTENSIONS: [&str; 7] = ["c", "h", "cpp", "hpp", "cc", "cxx", "inc"];
const ENCODINGS: [(&str, Encoding); 3] =
    [("plain", Encoding::Ascii), ("utf-8", Encoding::Utf8), ("gbk", Encoding::Gbk)];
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
    const WORDS: [(&str, Self); 3] =
        [("auto", Self::Automatic), ("wide", Self::Wide), ("narrow", Self::Narrow)];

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

    /// `docs/formats.md` describes this.
    pub fn pack(&self) -> String {
        let symbols = word_for(&Symbols::WORDS, self.symbols);
        let name = self.name.replace(char::is_control, " ");
        let mut body = format!("{name}\n{}\n{symbols}\n", self.bot_for);
        for Document { name, text, encoding } in &self.files {
            body += &format!("{} {} {name}\n{text}", word_for(&ENCODINGS, *encoding), text.len());
        }
        [PACKED, &BASE64.encode(compress_to_vec_zlib(body.as_bytes(), COMPRESSION_LEVEL))].concat()
    }

    /// Reads a packed program. Any other text is taken to be the C of `main.c`.
    pub fn unpack(text: &str) -> Result<Self, Problem> {
        let program = match text.as_bytes() {
            [b'c', b'1', b'.', ..] => Self::read_packed(text[PACKED.len()..].trim())
                .ok_or_else(|| Problem::new("bad-program", say::damaged()))?,
            [b'c', b'2'..=b'9', b'.', ..] => return Err(Problem::new("bad-program", say::newer())),
            _ => Self::from_text(text),
        };
        program.check().map(|()| program)
    }

    fn read_packed(packed: &str) -> Option<Self> {
        let compressed = BASE64.decode(packed).ok()?;
        let bytes = decompress_to_vec_zlib_with_limit(&compressed, MAX_UNPACKED_BYTES).ok()?;
        let mut parts = str::from_utf8(&bytes).ok()?.splitn(4, '\n');
        let (name, bot_for) = (parts.next()?.to_owned(), parts.next()?.to_owned());
        let symbols = meaning_of(&Symbols::WORDS, parts.next()?)?;
        let (mut rest, mut files) = (parts.next()?, Vec::new());
        while !rest.is_empty() || files.is_empty() {
            let (heading, after) = rest.split_once('\n')?;
            let (encoding, heading) = heading.split_once(' ')?;
            let (length, name) = heading.split_once(' ')?;
            let (text, after) = after.split_at_checked(length.parse().ok()?)?;
            let encoding = meaning_of(&ENCODINGS, encoding)?;
            files.push(Document { encoding, ..Document::new(name, text) });
            rest = after;
        }
        let name = name.chars().take(MAX_NAME_CHARACTERS).collect();
        Some(Self { name, bot_for, symbols, files })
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

fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words.iter().find(|(_, known)| *known == meaning).unwrap_or(&words[0]).0
}

fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(known, _)| *known == word).map(|&(_, meaning)| meaning)
}
