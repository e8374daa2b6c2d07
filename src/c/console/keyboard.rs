//! Keys, and how far a program has read them.

use crate::c::table::Table;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keyboard {
    /// The input is a text that was written beforehand. Each key is down until the program has
    /// seen it.
    #[default]
    Script,
    /// Someone is typing. A key is down for a moment after it was pressed.
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Enter is `'\r'`, and Backspace is `'\x08'`.
    Character(char),
    /// A key that `getch` gives as 224 and then this code, or for F1 to F10 as 0 and this code.
    Special(u8),
    /// A byte of a script that is not UTF-8.
    Byte(u8),
}

impl Key {
    pub const ENTER: Self = Self::Character('\r');
    pub const BACKSPACE: Self = Self::Character('\x08');
    pub const ESCAPE: Self = Self::Character('\x1b');
    pub const UP: Self = Self::Special(72);
    pub const LEFT: Self = Self::Special(75);
    pub const RIGHT: Self = Self::Special(77);
    pub const DOWN: Self = Self::Special(80);
    pub const HOME: Self = Self::Special(71);
    pub const END: Self = Self::Special(79);
    pub const PAGE_UP: Self = Self::Special(73);
    pub const PAGE_DOWN: Self = Self::Special(81);
    pub const DELETE: Self = Self::Special(83);

    /// F1 to F10.
    pub const fn function(number: u8) -> Self {
        Self::Special(58 + number)
    }

    /// The keys of a script. An arrow may be written as `getch` gives it, or as a terminal sends it.
    pub fn from_bytes(mut bytes: &[u8]) -> Vec<Self> {
        let mut keys = Vec::new();
        loop {
            let (key, length) = match *bytes {
                [] => return keys,
                [b'\r', b'\n', ..] => (Self::ENTER, 2),
                [b'\n', ..] => (Self::ENTER, 1),
                [0xe0, code @ (72 | 75 | 77 | 80), ..] => (Self::Special(code), 2),
                // The same, from a tool that wrote 224 in UTF-8.
                [0xc3, 0xa0, code @ (72 | 75 | 77 | 80), ..] => (Self::Special(code), 3),
                [0x1b, b'[', letter @ b'A'..=b'D', ..] => {
                    ([Self::UP, Self::DOWN, Self::RIGHT, Self::LEFT][usize::from(letter - b'A')], 3)
                }
                [first, ..] => {
                    let head = bytes[..bytes.len().min(4)].utf8_chunks().next();
                    let character = head.and_then(|chunk| chunk.valid().chars().next());
                    character
                        .map_or((Self::Byte(first), 1), |it| (Self::Character(it), it.len_utf8()))
                }
            };
            keys.push(key);
            bytes = &bytes[length..];
        }
    }

    /// Its number for `GetAsyncKeyState`.
    pub(in crate::c) fn virtual_code(self) -> u8 {
        const PUNCTUATION: [(char, u8); 11] = [
            (';', 0xba),
            ('=', 0xbb),
            (',', 0xbc),
            ('-', 0xbd),
            ('.', 0xbe),
            ('/', 0xbf),
            ('`', 0xc0),
            ('[', 0xdb),
            ('\\', 0xdc),
            (']', 0xdd),
            ('+', 0x6b),
        ];
        match self {
            Self::Character(typed) if typed.is_ascii_alphanumeric() || typed <= ' ' => {
                typed.to_ascii_uppercase() as u8
            }
            Self::Character(typed) => {
                PUNCTUATION.iter().find(|it| it.0 == typed).map_or(0, |it| it.1)
            }
            Self::Special(function @ 59..=68) => 0x70 + function - 59,
            Self::Special(code) => {
                let codes = [73, 81, 79, 71, 75, 72, 77, 80];
                codes.iter().position(|&known| known == code).map_or(0x2e, |at| 0x21 + at as u8)
            }
            Self::Byte(_) => 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    /// The first key that has not been read.
    pub next: usize,
    /// What `getch` still owes of a key that takes it several calls.
    pub owed: VecDeque<i64>,
    /// The line that is being typed.
    pub typing: Vec<Key>,
    /// The lines that were entered, as far as stdio has not taken them.
    pub entered: VecDeque<u8>,
    pub has_given_end: bool,
    /// Whether other threads have had their last moments, after the input ran out.
    pub has_lingered: bool,
    /// The key of a script that is down, and since when it has been overlooked.
    pub held: usize,
    pub held_since: Option<u64>,
    /// The keys before this one ended a pause or a line, and have been let go.
    pub released: usize,
    /// When each key of a live keyboard was last asked about.
    pub last_asked: Table<i64, u64>,
}
