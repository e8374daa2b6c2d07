//! `stdlib.h`: memory, numbers from text, random numbers, and ending the program.

use super::scan::is_space;
use super::{Entry, function};
use crate::c::literal::real_prefix;
use crate::c::machine::{Ending, Flow, MILLISECOND, Machine, Region};
use crate::c::problem::Code;
use crate::c::scalar::{Scalar, from_real};
use crate::c::words::running as say;
use crate::text::excerpt;

const OUT_OF_RANGE: i64 = 34;
const MAX_EXIT_HANDLERS: usize = 64;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("malloc", "p:z", |it, given| it.allocate(given.size(0), Region::Heap, false)),
    function("calloc", "p:zz", |it, given| {
        it.allocate(given[0].saturating_mul(given[1]) as u64, Region::Heap, true)
    }),
    function("realloc", "p:pz", |it, given| it.reallocate(given[0], given.size(1))),
    function("free", "v:p", |it, given| it.free(given[0]).map(|()| 0)),
    function("alloca _alloca", "p:z", |it, given| it.allocate_local(given.size(0))),
    function("rand random", "i:", |it, _| Ok(it.random())),
    function("srand srandom", "v:u", |it, given| {
        it.state.library.random = Some(given[0] as u32);
        Ok(0)
    }),
    function("exit", "v:i", |it, given| Err(it.exit(given[0] as i32))),
    function("_exit _Exit quick_exit", "v:i", |it, given| {
        Err(it.end(Ending::Exited(given[0] as i32)))
    }),
    function("abort", "v:", |it, _| Err(it.stop(Code::AssertionFailed, say::aborted()))),
    function("atexit", "i:p", |it, given| {
        let handlers = &mut it.state.library.exit_handlers;
        let has_room = handlers.len() < MAX_EXIT_HANDLERS;
        handlers.extend(has_room.then_some(given[0]));
        Ok((!has_room).into())
    }),
    function("system", "i:s", |it, given| it.system(given[0])),
    function("getenv", "s:s", |_, _| Ok(0)),
    function("_sleep", "v:u", |it, given| Ok(it.sleep_for(given.size(0), MILLISECOND))),
    function("abs labs", "i:i", |_, given| Ok((given[0] as i32).wrapping_abs().into())),
    function("llabs", "l:l", |_, given| Ok(given[0].wrapping_abs())),
    function("atoi atol", "i:s", |it, given| it.read_integer(given[0], 0, 10, Scalar::I32)),
    function("atoll _atoi64", "l:s", |it, given| it.read_integer(given[0], 0, 10, Scalar::I64)),
    function("strtol", "i:spi", |it, given| {
        it.read_integer(given[0], given[1], given[2], Scalar::I32)
    }),
    function("strtoul", "u:spi", |it, given| {
        it.read_integer(given[0], given[1], given[2], Scalar::U32)
    }),
    function("strtoll", "l:spi", |it, given| {
        it.read_integer(given[0], given[1], given[2], Scalar::I64)
    }),
    function("strtoull", "x:spi", |it, given| {
        it.read_integer(given[0], given[1], given[2], Scalar::U64)
    }),
    function("atof", "d:s", |it, given| it.read_real(given[0], 0)),
    function("strtod strtold", "d:sp", |it, given| it.read_real(given[0], given[1])),
    function("strtof", "f:sp", |it, given| {
        Ok(Scalar::F64.convert(it.read_real(given[0], given[1])?, Scalar::F32))
    }),
    function("itoa _itoa ltoa _ltoa", "s:isi", |it, given| {
        it.write_string(given[1], &digits(given[0] as i32, given[2])).map(|()| given[1])
    }),
    function("_itoa_s", "i:is.", |it, given| {
        let radix = given.0.last().copied().unwrap_or(10);
        it.write_string(given[1], &digits(given[0] as i32, radix)).map(|()| 0)
    }),
    function("wcstombs", "z:swz", |it, given| {
        let text = it.read_wide(given[1], u64::MAX)?;
        let mut bytes = it.encoding().encode_all(&text);
        if given[0] != 0 {
            bytes.truncate(given.size(2).saturating_sub(1).min(1 << 30) as usize);
            it.write_string(given[0], &bytes)?;
        }
        Ok(bytes.len() as i64)
    }),
    function("mbstowcs", "z:wsz", |it, given| {
        let text = it.read_text(given[1], u64::MAX)?;
        let kept: String =
            text.chars().take(given.size(2).saturating_sub(1).min(1 << 30) as usize).collect();
        if given[0] != 0 {
            it.write_wide(given[0], &kept)?;
        }
        Ok(if given[0] == 0 { &text } else { &kept }.chars().count() as i64)
    }),
];

pub(super) const LOCALE_FUNCTIONS: &[Entry] =
    &[function("setlocale", "s:ip", |it, _| it.text_in_buffer("setlocale", "C"))];

/// What the headers' macros call.
pub(super) const HIDDEN_FUNCTIONS: &[Entry] = &[
    function("__errno", "p:", |it, _| it.buffer("errno")),
    function("__assertion_failed", "v:s", |it, given| {
        let claim = it.read_text(given[0], u64::MAX)?;
        Err(it.stop(Code::AssertionFailed, say::assertion_failed(excerpt(&claim))))
    }),
];

fn digits(value: i32, radix: i64) -> Vec<u8> {
    let radix = radix.clamp(2, 36) as u32;
    let is_negative = radix == 10 && value < 0;
    let mut rest = if is_negative { value.unsigned_abs() } else { value as u32 };
    let mut text = Vec::new();
    while rest > 0 || text.is_empty() {
        text.push(char::from_digit(rest % radix, radix).unwrap_or('0') as u8);
        rest /= radix;
    }
    text.extend(is_negative.then_some(b'-'));
    text.reverse();
    text
}

/// The whole number at the start of `text`, and its length. With radix 0 its prefix decides.
pub(super) fn integer_prefix(text: &[u8], radix: u32) -> Option<(i128, usize)> {
    let signed = usize::from(matches!(text, [b'+' | b'-', ..]));
    let (radix, start) = match (radix, &text[signed..]) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, signed + 2),
        (0, [b'0', ..]) => (8, signed),
        (0, _) => (10, signed),
        (2..=36, _) => (radix, signed),
        _ => return None,
    };
    let values = text[start..].iter().map_while(|&byte| char::from(byte).to_digit(radix));
    let add = |(sum, length): (i128, usize), digit| {
        ((sum * i128::from(radix) + i128::from(digit)).min(1 << 65), length + 1)
    };
    let (magnitude, length) = values.fold((0, start), add);
    (length > start)
        .then_some((if text.starts_with(b"-") { -magnitude } else { magnitude }, length))
}

impl Machine {
    /// The generator of Microsoft's C library, whose first numbers are in many textbooks.
    fn random(&mut self) -> i64 {
        let library = &mut self.state.library;
        library.supplied_random.pop().map(i64::from).unwrap_or_else(|| {
            let state = library.random.get_or_insert(1);
            *state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
            i64::from(*state >> 16 & 0x7fff)
        })
    }

    /// It always moves the block, so that a pointer to the old one is caught.
    fn reallocate(&mut self, old: i64, size: u64) -> Flow<i64> {
        if old == 0 {
            return self.allocate(size, Region::Heap, false);
        }
        let kept = self.block_size(old)?.min(size);
        let new = if size == 0 { 0 } else { self.allocate(size, Region::Heap, false)? };
        self.copy(new, old, kept)?;
        self.free(old).map(|()| new)
    }

    /// A string without its leading spaces, and how many those were.
    fn read_trimmed(&mut self, pointer: i64) -> Flow<(Vec<u8>, usize)> {
        let mut text = self.read_string(pointer)?;
        let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
        Ok((text.split_off(spaces), spaces))
    }

    fn read_integer(&mut self, pointer: i64, end: i64, radix: i64, scalar: Scalar) -> Flow<i64> {
        let (text, spaces) = self.read_trimmed(pointer)?;
        let (value, length) = integer_prefix(&text, radix as u32)
            .map_or((0, 0), |(it, length)| (it, spaces + length));
        self.store_all(end, Scalar::U64, &[pointer + length as i64])?;
        let most = (1_i128 << (scalar.size() * 8 - u32::from(scalar.is_signed()))) - 1;
        let kept = match scalar.is_signed() {
            true => value.clamp(-most - 1, most),
            false => {
                if value.abs() > most {
                    most
                } else {
                    value
                }
            }
        };
        if kept != value {
            self.set_errno(OUT_OF_RANGE)?;
        }
        Ok(scalar.wrap(kept as i64))
    }

    fn read_real(&mut self, pointer: i64, end: i64) -> Flow<i64> {
        let (text, spaces) = self.read_trimmed(pointer)?;
        let (value, length) =
            real_prefix(&text).map_or((0.0, 0), |(it, length)| (it, spaces + length));
        self.store_all(end, Scalar::U64, &[pointer + length as i64]).map(|()| from_real(value))
    }
}
