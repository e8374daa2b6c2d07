//! The values of numbers, characters and strings, as they are spelled in a program.

use super::decimal::Decimal;
use super::encoding::Encoding;
use super::scalar::{Scalar, from_real};
use super::types::Type;

pub fn number(text: &str) -> Option<(i64, Type)> {
    let text = text.to_ascii_lowercase();
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x', ..] => (16, &text[2..]),
        [b'0', b'b', ..] => (2, &text[2..]),
        [b'0', ..] => (8, &text[..]),
        _ => (10, &text[..]),
    };
    if text.contains(['.', if radix == 16 { 'p' } else { 'e' }]) {
        return real(&text);
    }
    let end = digits.find(|digit: char| !digit.is_digit(radix)).unwrap_or(digits.len());
    let value = u64::from_str_radix(&digits[..end], radix).ok()?;
    let (is_unsigned, longs) = match &digits[end..] {
        "" => (false, 0),
        "u" => (true, 0),
        "l" => (false, 1),
        "ul" | "lu" => (true, 1),
        "ll" | "i64" => (false, 2),
        "ull" | "llu" | "ui64" => (true, 2),
        _ => return None,
    };
    let ranks = [
        (Type::INT, Type::UNSIGNED, u64::from(u32::MAX)),
        (Type::LONG, Type::UNSIGNED_LONG, u64::from(u32::MAX)),
        (Type::LONG_LONG, Type::UNSIGNED_LONG_LONG, u64::MAX),
    ];
    let fitting = ranks[longs..].iter().find_map(|&(signed, unsigned, most)| match () {
        () if !is_unsigned && value <= most / 2 => Some(signed),
        () if (is_unsigned || radix != 10) && value <= most => Some(unsigned),
        () => None,
    });
    Some((value as i64, fitting.unwrap_or(Type::UNSIGNED_LONG_LONG)))
}

fn real(text: &str) -> Option<(i64, Type)> {
    let (value, length) = real_prefix(text.as_bytes())?;
    match &text[length..] {
        "" => Some((from_real(value), Type::DOUBLE)),
        "l" => Some((from_real(value), Type::LONG_DOUBLE)),
        "f" => Some((Scalar::F64.convert(from_real(value), Scalar::F32), Type::FLOAT)),
        _ => None,
    }
}

/// The longest real number at the start of `text`, and its length. `strtod` and `scanf` use it too.
pub fn real_prefix(text: &[u8]) -> Option<(f64, usize)> {
    let has = |at: usize, any: &[u8]| text.get(at).is_some_and(|byte| any.contains(byte));
    let start = usize::from(has(0, b"+-"));
    let sign = if has(0, b"-") { -1.0 } else { 1.0 };
    for (word, value) in [("infinity", f64::INFINITY), ("inf", f64::INFINITY), ("nan", f64::NAN)] {
        let end = start + word.len();
        if text.get(start..end).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes())) {
            return Some((sign * value, end));
        }
    }
    let digit = |at: usize, radix: u32| char::from(*text.get(at)?).to_digit(radix);
    let is_hex = has(start, b"0")
        && has(start + 1, b"xX")
        && digit(start + 2 + usize::from(has(start + 2, b".")), 16).is_some();
    let radix = if is_hex { 16 } else { 10 };
    let mut at = if is_hex { start + 2 } else { start };
    let (mut digits, mut point) = (Vec::new(), None);
    loop {
        match digit(at, radix) {
            Some(value) => digits.push(value as u8),
            None if point.is_none() && has(at, b".") => point = Some(digits.len()),
            None => break,
        }
        at += 1;
    }
    let mut exponent = 0_i32;
    let first = at + 1 + usize::from(has(at + 1, b"+-"));
    if has(at, if is_hex { b"pP" } else { b"eE" }) && digit(first, 10).is_some() {
        let direction = if has(at + 1, b"-") { -1 } else { 1 };
        at = first;
        while let Some(value) = digit(at, 10) {
            exponent = (exponent * 10 + direction * value as i32).clamp(-99_999, 99_999);
            at += 1;
        }
    }
    let point = point.unwrap_or(digits.len()) as i32;
    let magnitude = if is_hex {
        let whole = digits.iter().fold(0.0, |whole, &digit| whole * 16.0 + f64::from(digit));
        libm::scalbn(whole, exponent - 4 * (digits.len() as i32 - point))
    } else {
        Decimal::new(&digits, point + exponent).into_real()
    };
    (!digits.is_empty()).then_some((sign * magnitude, at))
}

pub fn is_wide(text: &str) -> bool {
    text.starts_with(['L', 'u', 'U']) && !text.starts_with("u8")
}

/// What stands between a literal's quotes: bytes, or for a wide literal 16-bit units.
pub fn units(text: &str, encoding: Encoding, is_wide: bool) -> Vec<u16> {
    let encoding = if text.starts_with("u8") { Encoding::Utf8 } else { encoding };
    let start = text.find(['"', '\'']).map_or(0, |quote| quote + 1);
    let mut rest = text.get(start..text.len() - 1).unwrap_or_default().chars().peekable();
    let (mut units, mut bytes) = (Vec::new(), Vec::new());
    while let Some(mut character) = rest.next() {
        if character == '\\' {
            let is_octal = rest.peek().is_some_and(|next| next.is_digit(8));
            let letter = if is_octal { '0' } else { rest.next().unwrap_or('\\') };
            let mut digits = |radix: u32, most: usize| {
                let digits = (0..most).map_while(|_| rest.next_if(|next| next.is_digit(radix)));
                let values = digits.filter_map(|digit| digit.to_digit(radix));
                values.fold(0_u32, |sum, value| sum.wrapping_mul(radix).wrapping_add(value))
            };
            character = match letter {
                '0' | 'x' => {
                    let value = if is_octal { digits(8, 3) } else { digits(16, usize::MAX) };
                    units.push(value as u16 & if is_wide { 0xffff } else { 0xff });
                    continue;
                }
                'u' => char::from_u32(digits(16, 4)).unwrap_or('?'),
                'U' => char::from_u32(digits(16, 8)).unwrap_or('?'),
                other => escaped(other),
            };
        }
        if is_wide {
            units.extend(&*character.encode_utf16(&mut [0; 2]));
        } else {
            encoding.encode(character, &mut bytes);
            units.extend(bytes.drain(..).map(u16::from));
        }
    }
    units
}

fn escaped(letter: char) -> char {
    match letter {
        'a' => '\x07',
        'b' => '\x08',
        'e' | 'E' => '\x1b',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0b',
        other => other,
    }
}

/// Several bytes in one pair of quotes, as in `'■'`, make one int, with the last byte lowest.
pub fn character(text: &str, encoding: Encoding) -> Option<(i64, Type)> {
    match units(text, encoding, is_wide(text))[..] {
        [] => None,
        [unit, ..] if is_wide(text) => Some((unit.into(), Type::UNSIGNED_SHORT)),
        [byte] => Some(((byte as i8).into(), Type::INT)),
        ref bytes => {
            let value = bytes.iter().fold(0, |value, &byte| value << 8 | i32::from(byte));
            Some((value.into(), Type::INT))
        }
    }
}
