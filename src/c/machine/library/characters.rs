//! `ctype.h`. Only ASCII characters belong to any class.

use super::scan::is_space;
use super::{Arguments, Entry, function};
use crate::c::machine::Flow;

fn test(given: Arguments, belongs: fn(&u8) -> bool) -> Flow<i64> {
    Ok(u8::try_from(given[0]).is_ok_and(|byte| belongs(&byte)).into())
}

fn change(given: Arguments, change: fn(&u8) -> u8) -> Flow<i64> {
    Ok(u8::try_from(given[0]).map_or(given[0], |byte| change(&byte).into()))
}

pub(super) const FUNCTIONS: &[Entry] = &[
    function("isalpha iswalpha", "i:i", |_, given| test(given, u8::is_ascii_alphabetic)),
    function("isdigit iswdigit", "i:i", |_, given| test(given, u8::is_ascii_digit)),
    function("isalnum iswalnum", "i:i", |_, given| test(given, u8::is_ascii_alphanumeric)),
    function("isxdigit", "i:i", |_, given| test(given, u8::is_ascii_hexdigit)),
    function("isupper iswupper", "i:i", |_, given| test(given, u8::is_ascii_uppercase)),
    function("islower iswlower", "i:i", |_, given| test(given, u8::is_ascii_lowercase)),
    function("ispunct", "i:i", |_, given| test(given, u8::is_ascii_punctuation)),
    function("iscntrl", "i:i", |_, given| test(given, u8::is_ascii_control)),
    function("isgraph", "i:i", |_, given| test(given, u8::is_ascii_graphic)),
    function("isascii", "i:i", |_, given| test(given, u8::is_ascii)),
    function("isprint", "i:i", |_, given| test(given, |byte| (b' '..=b'~').contains(byte))),
    function("isblank", "i:i", |_, given| test(given, |byte| b" \t".contains(byte))),
    function("isspace iswspace", "i:i", |_, given| test(given, |&byte| is_space(byte))),
    function("toupper towupper", "i:i", |_, given| change(given, u8::to_ascii_uppercase)),
    function("tolower towlower", "i:i", |_, given| change(given, u8::to_ascii_lowercase)),
];
