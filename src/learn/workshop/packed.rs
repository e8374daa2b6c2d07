//! A program as the one word of text in which saves and links carry it.

use super::{Document, MAX_NAME_CHARACTERS, MAX_PROGRAM_BYTES, Program, Symbols, words as say};
use crate::c::Encoding;
use crate::text::Problem;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The program, and room for the names of its files.
const MAX_UNPACKED_BYTES: usize = 2 * MAX_PROGRAM_BYTES;

/// What a packed program starts with. The digit is the version of the format.
const PACKED: &str = "c1.";
/// A program is packed after every key, so speed counts for more than size.
const COMPRESSION_LEVEL: u8 = 3;
const ENCODINGS: [(&str, Encoding); 3] =
    [("plain", Encoding::Ascii), ("utf-8", Encoding::Utf8), ("gbk", Encoding::Gbk)];
const SYMBOLS: [(&str, Symbols); 3] =
    [("auto", Symbols::Automatic), ("wide", Symbols::Wide), ("narrow", Symbols::Narrow)];

impl Program {
    /// `docs/formats.md` describes this.
    pub fn pack(&self) -> String {
        let symbols = word_for(&SYMBOLS, self.symbols);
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
        let symbols = meaning_of(&SYMBOLS, parts.next()?)?;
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

fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words.iter().find(|(_, known)| *known == meaning).unwrap_or(&words[0]).0
}

fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(known, _)| *known == word).map(|&(_, meaning)| meaning)
}
