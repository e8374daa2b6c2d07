//! GBK and UTF-8. A string literal keeps its file's bytes, so text must go both ways.

use crate::decode::decode;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Ascii,
    Utf8,
    Gbk,
    /// A program with files of both kinds.
    Mixed,
}

/// The upper half of the old PC's character set, in which `printf("%c", 219)` is a block.
const PC_CHARACTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

struct Gbk {
    characters: Vec<char>,
    codes: Vec<u16>,
}

/// A browser can only decode GBK, so both tables come from decoding every pair of bytes once.
fn gbk() -> &'static Gbk {
    static TABLES: OnceLock<Gbk> = OnceLock::new();
    TABLES.get_or_init(|| {
        let pairs = (0x8140..=0xfefe_u16).filter(|&code| is_gbk_pair(code));
        let bytes: Vec<u8> = pairs.clone().flat_map(u16::to_be_bytes).collect();
        let mut tables = Gbk { characters: vec!['?'; 1 << 16], codes: vec![0; 1 << 16] };
        for (code, character) in pairs.zip(decode(&bytes).chars()) {
            tables.characters[usize::from(code)] = character;
            if let Some(unused @ 0) = tables.codes.get_mut(character as usize) {
                *unused = code;
            }
        }
        tables
    })
}

fn is_gbk_pair(code: u16) -> bool {
    matches!(code.to_be_bytes(), [0x81..=0xfe, 0x40..=0x7e | 0x80..=0xfe])
}

/// What stands at the start of some bytes.
enum Start {
    Character(char, usize),
    Unfinished,
    Invalid,
}

fn utf8_start(bytes: &[u8]) -> Start {
    let head = &bytes[..bytes.len().min(4)];
    let first = head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match (first, str::from_utf8(head)) {
        (Some(character), _) => Start::Character(character, character.len_utf8()),
        (None, Err(error)) if error.error_len().is_none() => Start::Unfinished,
        (None, _) => Start::Invalid,
    }
}

fn gbk_start(bytes: &[u8]) -> Start {
    match *bytes {
        [0x81..=0xfe] => Start::Unfinished,
        [lead, trail, ..] if is_gbk_pair(u16::from_be_bytes([lead, trail])) => {
            Start::Character(gbk().characters[usize::from(u16::from_be_bytes([lead, trail]))], 2)
        }
        _ => Start::Invalid,
    }
}

impl Encoding {
    /// The text of a source file, and the encoding that its string literals keep.
    pub fn read(bytes: &[u8]) -> (String, Self) {
        if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
            return (decode(bytes), Self::Utf8);
        }
        if let Some(marked) = bytes.strip_prefix(b"\xef\xbb\xbf") {
            return (String::from_utf8_lossy(marked).into_owned(), Self::Utf8);
        }
        // A few damaged bytes in a comment do not make a UTF-8 file GBK.
        let (mut sound, mut damaged) = (0, 0);
        for chunk in bytes.utf8_chunks() {
            sound += chunk.valid().chars().filter(|character| character.len_utf8() > 2).count();
            damaged += chunk.invalid().len();
        }
        let encoding = match () {
            () if bytes.is_ascii() => Self::Ascii,
            () if damaged <= sound => Self::Utf8,
            () => return (Self::Gbk.decode(bytes), Self::Gbk),
        };
        (String::from_utf8_lossy(bytes).into_owned(), encoding)
    }

    /// The encoding of a program that has files of these two.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Ascii, only) | (only, Self::Ascii) => only,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }

    pub fn encode(self, character: char, bytes: &mut Vec<u8>) {
        if character.is_ascii() || matches!(self, Self::Ascii | Self::Utf8) {
            return bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        match gbk().codes.get(character as usize) {
            Some(0) | None => bytes.push(b'?'),
            Some(code) => bytes.extend(code.to_be_bytes()),
        }
    }

    pub fn encode_all(self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        text.chars().for_each(|character| self.encode(character, &mut bytes));
        bytes
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        let mut text = String::new();
        if self.decode_some(bytes, &mut text) < bytes.len() {
            text.push('?');
        }
        text
    }

    /// Adds the whole characters to `text`, and says how many bytes they took.
    pub fn decode_some(self, bytes: &[u8], text: &mut String) -> usize {
        let has_long = |text: &str| text.chars().any(|character| character.len_utf8() > 2);
        let encoding = match self {
            Self::Mixed if str::from_utf8(bytes).is_ok_and(has_long) => Self::Utf8,
            Self::Mixed => Self::Gbk,
            other => other,
        };
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            let (character, length) = match encoding.start(&bytes[at..]) {
                Start::Character(character, length) => (character, length),
                Start::Unfinished => break,
                Start::Invalid if encoding == Self::Gbk => ('?', 1),
                Start::Invalid => (pc_character(byte), 1),
            };
            text.push(character);
            at += length;
        }
        at
    }

    fn start(self, bytes: &[u8]) -> Start {
        match (self, bytes) {
            (_, &[byte @ 0..0x80, ..]) => Start::Character(char::from(byte), 1),
            // GBK's symbols, which programs also print as two numbers.
            (Self::Gbk, _) | (_, [0xa1..=0xa9, ..]) => gbk_start(bytes),
            // Alone, these are the PC's lines and blocks, and must show at once.
            (Self::Ascii, [0xc2..=0xdf]) | (Self::Ascii, [0xc8..=0xdf, ..]) => Start::Invalid,
            _ => utf8_start(bytes),
        }
    }
}

fn pc_character(byte: u8) -> char {
    PC_CHARACTERS.chars().nth(usize::from(byte & 0x7f)).unwrap_or('?')
}

pub fn is_chinese(character: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&character)
}
