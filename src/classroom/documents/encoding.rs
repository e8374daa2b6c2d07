//! Works out the encoding of a list of names, from the bytes that each encoding uses most.

use crate::decode::{decode_as, encoding_of};

/// Those that a teacher can choose. The first six are also worked out.
pub const ENCODINGS: [&str; 10] = [
    "utf-8",
    "utf-16le",
    "utf-16be",
    "gbk",
    "big5",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "shift_jis",
    "euc-kr",
];

pub fn encoding_named(label: &str) -> Option<&'static str> {
    match &*label.to_ascii_lowercase() {
        "utf8" => Some("utf-8"),
        "gb2312" | "gb18030" => Some("gbk"),
        "iso-8859-1" | "latin1" | "cp1252" => Some("windows-1252"),
        label => ENCODINGS.into_iter().find(|known| *known == label),
    }
}

/// The text, and what it was read as. Mails often declare the wrong encoding, so that counts only
/// for what is not plainly Unicode.
pub fn read(
    bytes: &[u8],
    chosen: Option<&'static str>,
    declared: Option<&'static str>,
) -> (String, &'static str) {
    let encoding = chosen.unwrap_or_else(|| match encoding_of(bytes) {
        "gbk" if is_mostly_utf8(bytes) => "utf-8",
        "gbk" => declared.filter(|&it| it != "utf-8").unwrap_or_else(|| likeliest(bytes)),
        unicode => unicode,
    });
    (decode_as(encoding, bytes), encoding)
}

/// A damaged byte or two must not spoil every name. Other encodings hit on UTF-8 only now and then.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound > 3 * damaged
}

fn likeliest(bytes: &[u8]) -> &'static str {
    let gbk = score_of_pairs(bytes, |pair| match pair {
        [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe] => 3,
        [0xd8..=0xf7, 0xa1..=0xfe] => 2,
        [0x81..=0xfe, 0x40..=0xfe] => 0,
        _ => -4,
    });
    let big5 = score_of_pairs(bytes, |pair| match pair {
        [0xa1..=0xc5, 0x40..=0x7e | 0xa1..=0xfe] | [0xc6, 0x40..=0x7e] => 3,
        [0xc9..=0xf9, 0x40..=0x7e | 0xa1..=0xfe] => 0,
        _ => -4,
    });
    if western_score(bytes) > gbk.max(big5) {
        "windows-1252"
    } else if big5 > gbk {
        "big5"
    } else {
        "gbk"
    }
}

/// In GBK and Big5, a byte above ASCII starts a pair, and the common characters lie together.
fn score_of_pairs(bytes: &[u8], worth: fn([u8; 2]) -> i64) -> i64 {
    let (mut score, mut bytes) = (0, bytes.iter().copied());
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        score += worth([lead, bytes.next().unwrap_or_default()]);
    }
    score
}

/// Accented letters and curly quotes stand beside plain letters.
fn western_score(bytes: &[u8]) -> i64 {
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let worth = |(at, byte): (usize, &u8)| match byte {
        0..=0x7f => 0,
        0x80..=0xa0 | 0xc0.. if is_letter(at.wrapping_sub(1)) || is_letter(at + 1) => 2,
        _ => -1,
    };
    bytes.iter().enumerate().map(worth).sum()
}
