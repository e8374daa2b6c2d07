//! What `printf` makes of its format.

use crate::c::decimal::Decimal;
use crate::c::encoding::Encoding;
use crate::c::format::{Conversion, Count, Size};
use crate::c::limits::MAX_OUTPUT_BYTES;
use crate::c::machine::{Flow, Machine};
use crate::c::scalar::to_real;

/// A converted value, before it is padded to its width.
#[derive(Default)]
struct Field {
    /// The sign or the `0x`, which zeros must follow.
    prefix: String,
    body: Vec<u8>,
    takes_zeros: bool,
}

impl Machine {
    /// For `wprintf` the format and the result are UTF-8.
    pub(super) fn format(
        &mut self,
        mut format: &[u8],
        arguments: &[i64],
        is_wide: bool,
    ) -> Flow<Vec<u8>> {
        let (mut out, mut arguments) = (Vec::new(), arguments.iter().copied());
        while let Some(at) = format.iter().position(|&byte| byte == b'%') {
            out.extend(&format[..at]);
            let conversion = Conversion::parse(&format[at + 1..], false);
            format = &format[at + 1 + conversion.length..];
            let mut count = |count| match count {
                Count::None => None,
                Count::Given(number) => Some(i64::from(number)),
                Count::Star => Some(i64::from(arguments.next().unwrap_or(0) as i32)),
            };
            let (width, precision) =
                (count(conversion.width).unwrap_or(0), count(conversion.precision));
            let precision = precision.and_then(|precision| usize::try_from(precision).ok());
            let least =
                precision.filter(|_| !b"sS".contains(&conversion.letter)).unwrap_or(0) as u64;
            if out.len() as u64 + width.unsigned_abs().max(least) > MAX_OUTPUT_BYTES as u64 {
                return Err(self.too_much_output());
            }
            if !conversion.is_known(false) {
                out.extend(Some(conversion.letter).filter(|&letter| letter != 0));
                continue;
            }
            let value = arguments.next().unwrap_or(0);
            let field = match conversion.letter {
                b'n' => {
                    self.store(value, conversion.stored(), out.len() as i64)?;
                    continue;
                }
                b'c' | b'C' | b's' | b'S' => {
                    self.text_field(&conversion, value, precision, is_wide)?
                }
                b'p' => Field { body: format!("{value:016X}").into_bytes(), ..Field::default() },
                _ if conversion.is_real() => real(&conversion, to_real(value), precision),
                _ => integer(&conversion, value, precision),
            };
            pad(&mut out, &field, &conversion, width, is_wide);
        }
        out.extend(format);
        self.state.work += 8 + out.len() as u64 / 4;
        Ok(out)
    }

    fn text_field(
        &mut self,
        it: &Conversion,
        value: i64,
        precision: Option<usize>,
        is_wide: bool,
    ) -> Flow<Field> {
        let encoding = if is_wide { Encoding::Utf8 } else { self.encoding() };
        let most = precision.map_or(u64::MAX, |precision| precision as u64);
        let body = match it.letter {
            b'c' | b'C' if it.is_wide() || is_wide => encoding
                .encode_all(&char::from_u32((value as u16).into()).unwrap_or('?').to_string()),
            b'c' => vec![value as u8],
            _ if value == 0 => b"(null)".to_vec(),
            _ if it.size == Size::Long || (it.is_wide() && !is_wide) => {
                encoding.encode_all(&self.read_wide(value, most)?)
            }
            // Windows and the standard disagree on what `%s` is to wprintf, so the string decides.
            _ if is_wide => self.read_text(value, most)?.into_bytes(),
            _ => self.read_units(value, 1, most)?,
        };
        Ok(Field { body, ..Field::default() })
    }
}

fn pad(out: &mut Vec<u8>, field: &Field, conversion: &Conversion, width: i64, is_wide: bool) {
    let length = field.body.iter().filter(|&&byte| !is_wide || byte & 0xc0 != 0x80).count();
    let gap = (width.unsigned_abs() as usize).saturating_sub(field.prefix.len() + length);
    let (before, zeros, after) = match () {
        () if width < 0 || conversion.has(b'-') => (0, 0, gap),
        () if field.takes_zeros && conversion.has(b'0') => (0, gap, 0),
        () => (gap, 0, 0),
    };
    out.resize(out.len() + before, b' ');
    out.extend(field.prefix.as_bytes());
    out.resize(out.len() + zeros, b'0');
    out.extend(&field.body);
    out.resize(out.len() + after, b' ');
}

fn sign(conversion: &Conversion, is_negative: bool) -> &'static str {
    match () {
        () if is_negative => "-",
        () if conversion.has(b'+') => "+",
        () if conversion.has(b' ') => " ",
        () => "",
    }
}

fn integer(conversion: &Conversion, value: i64, precision: Option<usize>) -> Field {
    let scalar = conversion.stored();
    let value = scalar.wrap(value);
    let magnitude = if scalar.is_signed() { value.unsigned_abs() } else { value as u64 };
    let digits = match conversion.letter {
        _ if value == 0 && precision == Some(0) => String::new(),
        b'o' => format!("{magnitude:o}"),
        b'x' => format!("{magnitude:x}"),
        b'X' => format!("{magnitude:X}"),
        _ => magnitude.to_string(),
    };
    let digits = "0".repeat(precision.unwrap_or(0).saturating_sub(digits.len())) + &digits;
    let prefix = match (conversion.letter, conversion.has(b'#')) {
        (b'd' | b'i', _) => sign(conversion, value < 0),
        (b'o', true) if !digits.starts_with('0') => "0",
        (b'x', true) if value != 0 => "0x",
        (b'X', true) if value != 0 => "0X",
        _ => "",
    };
    Field { prefix: prefix.to_owned(), body: digits.into_bytes(), takes_zeros: precision.is_none() }
}

/// The digits with their point, and the power of two.
fn hexadecimal(value: f64, places: Option<usize>) -> (String, i32) {
    let (power, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
    let mut bits = u64::from(power != 0) << 52 | fraction;
    let kept = places.unwrap_or(13 - fraction.trailing_zeros().min(52) as usize / 4);
    if kept < 13 {
        let dropped = 4 * (13 - kept);
        // Halves go to the even neighbour.
        bits += (1 << (dropped - 1)) - 1 + (bits >> dropped & 1);
    }
    let fraction =
        format!("{:013x}", bits & ((1 << 52) - 1)) + &"0".repeat(kept.saturating_sub(13));
    let point = if kept > 0 { "." } else { "" };
    (
        format!("{}{point}{}", bits >> 52, &fraction[..kept]),
        if value == 0.0 { 0 } else { power.max(1) - 1023 },
    )
}

fn real(conversion: &Conversion, value: f64, precision: Option<usize>) -> Field {
    let mut prefix = sign(conversion, value.is_sign_negative() && !value.is_nan()).to_owned();
    let (value, places, letter) =
        (value.abs(), precision.unwrap_or(6), conversion.letter.to_ascii_lowercase());
    let decimal = || Decimal::from_real(value);
    let with_power = |(digits, power): (String, i32)| (digits, format!("e{power:+03}"));
    let (mut digits, power) = match letter {
        _ if value.is_nan() => ("nan".to_owned(), String::new()),
        _ if value.is_infinite() => ("inf".to_owned(), String::new()),
        b'f' => (decimal().fixed(places), String::new()),
        b'e' => with_power(decimal().scientific(places)),
        b'a' => {
            prefix += "0x";
            let (digits, power) = hexadecimal(value, precision);
            (digits, format!("p{power:+}"))
        }
        _ => match (decimal().scientific(places.max(1) - 1), places.max(1) as i32) {
            ((_, power), count) if (-4..count).contains(&power) => {
                (decimal().fixed((count - 1 - power) as usize), String::new())
            }
            (short, _) => with_power(short),
        },
    };
    match (digits.contains('.'), conversion.has(b'#')) {
        (true, false) if letter == b'g' => {
            digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len())
        }
        (false, true) if value.is_finite() => digits.push('.'),
        _ => {}
    }
    let mut body = (digits + &power).into_bytes();
    if conversion.letter.is_ascii_uppercase() {
        body.make_ascii_uppercase();
        prefix.make_ascii_uppercase();
    }
    Field { prefix, body, takes_zeros: value.is_finite() }
}
