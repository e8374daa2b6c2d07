//! `string.h`, with its wide and Windows relatives.

use super::{Arguments, Entry, function};
use crate::c::machine::{Flow, Machine, Region};
use crate::c::scalar::Scalar;

const ALL: u64 = u64::MAX;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("memset", "p:piz", |it, given| {
        it.fill(given[0], given.size(2), given[1] as u8).map(|()| given[0])
    }),
    function("bzero", "v:pz", |it, given| it.fill(given[0], given.size(1), 0).map(|()| 0)),
    function("memcpy memmove", "p:ppz", |it, given| {
        it.copy(given[0], given[1], given.size(2)).map(|()| given[0])
    }),
    function("memcpy_s", "i:pzpz", |it, given| {
        it.copy(given[0], given[2], given.size(3)).map(|()| 0)
    }),
    function("memcmp", "i:ppz", |it, given| {
        Ok(it.read(given[0], given.size(2))?.cmp(&it.read(given[1], given.size(2))?) as i64)
    }),
    function("memchr", "p:piz", |it, given| {
        let bytes = it.read(given[0], given.size(2))?;
        Ok(found(given[0], bytes.iter().position(|&byte| byte == given[1] as u8)))
    }),
    function("strlen lstrlen", "z:s", |it, given| Ok(it.read_string(given[0])?.len() as i64)),
    function("strnlen strnlen_s", "z:sz", |it, given| {
        Ok(it.read_units(given[0], 1, given.size(1))?.len() as i64)
    }),
    function("strcpy lstrcpy", "s:ss", |it, given| {
        it.copy_string(given[0], given[1], ALL).map(|()| given[0])
    }),
    function("strcat lstrcat", "s:ss", |it, given| it.append(given[0], given[1], ALL)),
    function("strncat", "s:ssz", |it, given| it.append(given[0], given[1], given.size(2))),
    // In C++ these may be called without the size in the middle.
    function("strcpy_s", "i:s.", |it, given| {
        it.copy_string(given[0], last(given), ALL).map(|()| 0)
    }),
    function("strcat_s", "i:s.", |it, given| it.append(given[0], last(given), ALL).map(|_| 0)),
    function("strncpy_s", "i:szsz", |it, given| {
        it.copy_string(given[0], given[2], given.size(3).min(given.size(1).saturating_sub(1)))
            .map(|()| 0)
    }),
    function("strncpy", "s:ssz", |it, given| {
        let text = it.read_units(given[1], 1, given.size(2))?;
        it.fill(given[0], given.size(2), 0)?;
        it.write(given[0], &text).map(|()| given[0])
    }),
    function("strcmp strcoll lstrcmp", "i:ss", |it, given| it.compare(given, ALL, false)),
    function("strncmp", "i:ssz", |it, given| it.compare(given, given.size(2), false)),
    function("stricmp _stricmp strcmpi _strcmpi strcasecmp", "i:ss", |it, given| {
        it.compare(given, ALL, true)
    }),
    function("strnicmp _strnicmp strncasecmp", "i:ssz", |it, given| {
        it.compare(given, given.size(2), true)
    }),
    function("strchr", "s:si", |it, given| {
        Ok(found(given[0], it.with_zero(given[0])?.iter().position(|&byte| byte == given[1] as u8)))
    }),
    function("strrchr", "s:si", |it, given| {
        Ok(found(
            given[0],
            it.with_zero(given[0])?.iter().rposition(|&byte| byte == given[1] as u8),
        ))
    }),
    function("strstr", "s:ss", |it, given| {
        let (text, part) = (it.read_string(given[0])?, it.read_string(given[1])?);
        Ok(found(given[0], (0..=text.len()).find(|&at| text[at..].starts_with(&part))))
    }),
    function("strspn", "z:ss", |it, given| it.span_of(given[0], given[1], true)),
    function("strcspn", "z:ss", |it, given| it.span_of(given[0], given[1], false)),
    function("strpbrk", "s:ss", |it, given| {
        let stop = given[0].wrapping_add(it.span_of(given[0], given[1], false)?);
        Ok(if it.load(stop, Scalar::U8)? == 0 { 0 } else { stop })
    }),
    function("strtok", "s:ss", |it, given| {
        let (token, next) =
            it.token(if given[0] == 0 { it.state.library.next_token } else { given[0] }, given[1])?;
        it.state.library.next_token = next;
        Ok(token)
    }),
    function("strtok_s strtok_r", "s:ssp", |it, given| {
        let start = if given[0] == 0 { it.load(given[2], Scalar::U64)? } else { given[0] };
        let (token, next) = it.token(start, given[1])?;
        it.store(given[2], Scalar::U64, next).map(|()| token)
    }),
    function("strdup _strdup", "s:s", |it, given| {
        let text = it.with_zero(given[0])?;
        let copy = it.allocate(text.len() as u64, Region::Heap, true)?;
        it.write(copy, &text).map(|()| copy)
    }),
    function("strupr _strupr", "s:s", |it, given| {
        it.change(given[0], <[u8]>::make_ascii_uppercase)
    }),
    function("strlwr _strlwr", "s:s", |it, given| {
        it.change(given[0], <[u8]>::make_ascii_lowercase)
    }),
    function("strrev _strrev", "s:s", |it, given| it.change(given[0], <[u8]>::reverse)),
    function("strerror", "s:i", |it, given| it.text_in_buffer("strerror", error_text(given[0]))),
    function("wcslen", "z:w", |it, given| Ok(it.read_units(given[0], 2, ALL)?.len() as i64 / 2)),
    function("wcscmp", "i:ww", |it, given| {
        Ok(it.read_wide(given[0], ALL)?.cmp(&it.read_wide(given[1], ALL)?) as i64)
    }),
    function("wcscpy wcscpy_s", "w:w.", |it, given| {
        let text = it.read_wide(last(given), ALL)?;
        it.write_wide(given[0], &text).map(|()| given[0])
    }),
    function("wcscat wcscat_s", "w:w.", |it, given| {
        let text = it.read_wide(given[0], ALL)? + &it.read_wide(last(given), ALL)?;
        it.write_wide(given[0], &text).map(|()| given[0])
    }),
    function("wcschr", "w:wi", |it, given| {
        let bytes = it.read_units(given[0], 2, ALL)?;
        Ok(found(
            given[0],
            bytes
                .chunks(2)
                .position(|unit| unit == (given[1] as u16).to_le_bytes())
                .map(|at| 2 * at),
        ))
    }),
];

pub(super) fn error_text(number: i64) -> &'static str {
    match number {
        0 => "No error",
        2 => "No such file or directory",
        12 => "Not enough space",
        22 => "Invalid argument",
        24 => "Too many open files",
        33 => "Domain error",
        34 => "Result too large",
        _ => "Unknown error",
    }
}

fn last(given: Arguments) -> i64 {
    given.0.last().copied().unwrap_or(0)
}

fn found(start: i64, position: Option<usize>) -> i64 {
    position.map_or(0, |at| start.wrapping_add(at as i64))
}

impl Machine {
    fn with_zero(&mut self, pointer: i64) -> Flow<Vec<u8>> {
        Ok([self.read_string(pointer)?, vec![0]].concat())
    }

    fn copy_string(&mut self, to: i64, from: i64, most: u64) -> Flow<()> {
        let text = self.read_units(from, 1, most)?;
        self.write_string(to, &text)
    }

    fn append(&mut self, to: i64, from: i64, most: u64) -> Flow<i64> {
        let text = [self.read_string(to)?, self.read_units(from, 1, most)?].concat();
        self.write_string(to, &text).map(|()| to)
    }

    fn compare(&mut self, given: Arguments, most: u64, ignores_case: bool) -> Flow<i64> {
        let (mut left, mut right) =
            (self.read_units(given[0], 1, most)?, self.read_units(given[1], 1, most)?);
        if ignores_case {
            left.make_ascii_lowercase();
            right.make_ascii_lowercase();
        }
        Ok(left.cmp(&right) as i64)
    }

    /// How many bytes at the start of a string are in a set, or are not.
    fn span_of(&mut self, text: i64, set: i64, is_inside: bool) -> Flow<i64> {
        let mut is_member = [false; 256];
        self.read_string(set)?.into_iter().for_each(|byte| is_member[usize::from(byte)] = true);
        Ok(self
            .read_string(text)?
            .iter()
            .take_while(|&&byte| is_member[usize::from(byte)] == is_inside)
            .count() as i64)
    }

    /// The next token, and where to go on after it.
    fn token(&mut self, from: i64, separators: i64) -> Flow<(i64, i64)> {
        if from == 0 {
            return Ok((0, 0));
        }
        let start = from.wrapping_add(self.span_of(from, separators, true)?);
        let end = start.wrapping_add(self.span_of(start, separators, false)?);
        if self.load(end, Scalar::U8)? == 0 {
            return Ok((if end == start { 0 } else { start }, 0));
        }
        self.store(end, Scalar::U8, 0).map(|()| (start, end + 1))
    }

    fn change(&mut self, pointer: i64, change: fn(&mut [u8])) -> Flow<i64> {
        let mut text = self.read_string(pointer)?;
        change(&mut text);
        self.write(pointer, &text).map(|()| pointer)
    }
}
