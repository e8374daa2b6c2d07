//! `stdio.h`: printing and reading. `files.rs` has the streams themselves.

use super::files::{STDIN, STDOUT, Source};
use super::strings::error_text;
use super::{Arguments, Entry, function};
use crate::c::machine::{Flow, Machine};
use crate::c::scalar::Scalar;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("printf printf_s", "i:s.", |it, given| it.print_to(STDOUT, given[0], given.from(1))),
    function("fprintf fprintf_s", "i:ps.", |it, given| {
        it.print_to(given[0], given[1], given.from(2))
    }),
    function("sprintf", "i:ss.", |it, given| {
        it.print_into(given[0], u64::MAX, given[1], given.from(2))
    }),
    function("snprintf _snprintf", "i:szs.", |it, given| {
        it.print_into(given[0], given.size(1), given[2], given.from(3))
    }),
    // In C++ it may be called without a size, and no size is as large as a pointer.
    function("sprintf_s", "i:s.", |it, given| match given[1] >> 32 {
        0 => it.print_into(given[0], given.size(1), given[2], given.from(3)),
        _ => it.print_into(given[0], u64::MAX, given[1], given.from(2)),
    }),
    function("vprintf", "i:sp", |it, given| {
        it.listed(given[1], &|it, rest| it.print_to(STDOUT, given[0], rest))
    }),
    function("vfprintf", "i:psp", |it, given| {
        it.listed(given[2], &|it, rest| it.print_to(given[0], given[1], rest))
    }),
    function("vsprintf", "i:ssp", |it, given| {
        it.listed(given[2], &|it, rest| it.print_into(given[0], u64::MAX, given[1], rest))
    }),
    function("vsnprintf _vsnprintf vsprintf_s", "i:szsp", |it, given| {
        it.listed(given[3], &|it, rest| it.print_into(given[0], given.size(1), given[2], rest))
    }),
    function("wprintf wprintf_s", "i:w.", |it, given| {
        it.print_wide(STDOUT, given[0], given.from(1))
    }),
    function("fwprintf", "i:pw.", |it, given| it.print_wide(given[0], given[1], given.from(2))),
    function("swprintf swprintf_s", "i:w.", |it, given| {
        let (most, at) = if given[1] >> 32 == 0 { (given.size(1), 2) } else { (u64::MAX, 1) };
        let text = it.format_wide(given[at], given.from(at + 1))?;
        let kept: String =
            text.chars().take(most.saturating_sub(1).min(1 << 30) as usize).collect();
        it.write_wide(given[0], &kept)?;
        Ok(if kept == text { text.chars().count() as i64 } else { -1 })
    }),
    function("putchar", "i:i", |it, given| it.put_byte(STDOUT, given[0])),
    function("fputc putc", "i:ip", |it, given| it.put_byte(given[1], given[0])),
    function("putwchar _putwch", "i:i", |it, given| {
        let character = char::from_u32((given[0] as u16).into()).unwrap_or('?');
        it.put_text(STDOUT, &character.to_string()).map(|()| given[0])
    }),
    function("puts", "i:s", |it, given| {
        let mut line = it.read_string(given[0])?;
        line.push(b'\n');
        it.put(STDOUT, &line).map(|_| 0)
    }),
    function("fputs", "i:sp", |it, given| {
        let text = it.read_string(given[0])?;
        Ok(if it.put(given[1], &text)? { 0 } else { -1 })
    }),
    function("fputws", "i:wp", |it, given| {
        let text = it.read_wide(given[0], u64::MAX)?;
        it.put_text(given[1], &text).map(|()| 0)
    }),
    function("fwrite", "z:pzzp", |it, given| {
        let bytes = it.read(given[0], given.size(1).saturating_mul(given.size(2)))?;
        Ok(if it.put(given[3], &bytes)? && given[1] != 0 { given[2] } else { 0 })
    }),
    function("perror", "v:s", |it, given| {
        let label = it.read_text(given[0], u64::MAX)?;
        let number = it.buffer("errno").and_then(|errno| it.load(errno, Scalar::I32))?;
        let gap = if label.is_empty() { "" } else { ": " };
        it.print(&format!("{label}{gap}{}\n", error_text(number))).map(|()| 0)
    }),
    function("scanf", "i:s.", |it, given| it.scan_stream(STDIN, given.from(0), false)),
    function("scanf_s", "i:s.", |it, given| it.scan_stream(STDIN, given.from(0), true)),
    function("fscanf", "i:ps.", |it, given| it.scan_stream(given[0], given.from(1), false)),
    function("fscanf_s", "i:ps.", |it, given| it.scan_stream(given[0], given.from(1), true)),
    function("sscanf", "i:ss.", |it, given| it.scan_text(given, false)),
    function("sscanf_s", "i:ss.", |it, given| it.scan_text(given, true)),
    function("getchar", "i:", |it, _| it.get_byte(STDIN)),
    function("fgetc getc", "i:p", |it, given| it.get_byte(given[0])),
    function("fgets", "s:sip", |it, given| {
        it.get_line(given[0], given[1].max(1) as u64 - 1, given[2], true)
    }),
    function("gets", "s:s", |it, given| it.get_line(given[0], u64::MAX, STDIN, false)),
    function("gets_s", "s:s.", |it, given| it.get_line(given[0], u64::MAX, STDIN, false)),
    function("fread", "z:pzzp", |it, given| {
        let source = it.source(given[3])?;
        let bytes = it.take(&source, given.size(1).saturating_mul(given.size(2)), None)?;
        it.write(given[0], &bytes)?;
        Ok((bytes.len() as u64 / given.size(1).max(1)) as i64)
    }),
    function("fflush", "i:p", |it, given| it.flush(given[0])),
    // On Windows these too throw away what was typed and not read.
    function("setbuf", "v:pp", |it, given| it.flush(given[0])),
    function("setvbuf", "i:ppiz", |it, given| it.flush(given[0])),
    function("flushall _flushall", "i:", |it, _| it.flush(STDIN)),
    function("fileno _fileno", "i:p", |_, given| Ok(given[0] as i32 as i64 - 1)),
];

impl Machine {
    /// Runs a function on the arguments that a `va_list` has left.
    fn listed(&mut self, list: i64, run: &dyn Fn(&mut Self, &[i64]) -> Flow<i64>) -> Flow<i64> {
        let mut rest = Vec::new();
        for at in 0..self.bytes_after(list).min(1 << 20) / 8 {
            rest.push(self.load(list + 8 * at, Scalar::I64)?);
        }
        run(self, &rest)
    }

    pub(super) fn print_to(&mut self, stream: i64, format: i64, arguments: &[i64]) -> Flow<i64> {
        let format = self.read_string(format)?;
        let bytes = self.format(&format, arguments, false)?;
        Ok(if self.put(stream, &bytes)? { bytes.len() as i64 } else { -1 })
    }

    pub(super) fn print_into(
        &mut self,
        target: i64,
        room: u64,
        format: i64,
        arguments: &[i64],
    ) -> Flow<i64> {
        let format = self.read_string(format)?;
        let bytes = self.format(&format, arguments, false)?;
        if room > 0 {
            self.write_string(target, &bytes[..(room - 1).min(bytes.len() as u64) as usize])?;
        }
        Ok(bytes.len() as i64)
    }

    fn format_wide(&mut self, format: i64, arguments: &[i64]) -> Flow<String> {
        let format = self.read_wide(format, u64::MAX)?;
        Ok(String::from_utf8_lossy(&self.format(format.as_bytes(), arguments, true)?).into_owned())
    }

    fn print_wide(&mut self, stream: i64, format: i64, arguments: &[i64]) -> Flow<i64> {
        let text = self.format_wide(format, arguments)?;
        self.put_text(stream, &text).map(|()| text.chars().count() as i64)
    }

    fn put_text(&mut self, stream: i64, text: &str) -> Flow<()> {
        if self.is_console(stream)? {
            self.print(text)
        } else {
            self.put(stream, &self.encoding().encode_all(text)).map(drop)
        }
    }

    pub(super) fn put_byte(&mut self, stream: i64, byte: i64) -> Flow<i64> {
        Ok(if self.put(stream, &[byte as u8])? { byte & 0xff } else { -1 })
    }

    fn scan_stream(&mut self, stream: i64, given: &[i64], takes_sizes: bool) -> Flow<i64> {
        let (source, given) = (self.source(stream)?, Arguments(given));
        self.scan(&source, given[0], given.from(1), takes_sizes)
    }

    fn scan_text(&mut self, given: Arguments, takes_sizes: bool) -> Flow<i64> {
        let source = Source::Text(self.read_string(given[0])?);
        self.scan(&source, given[1], given.from(2), takes_sizes)
    }

    fn get_byte(&mut self, stream: i64) -> Flow<i64> {
        let source = self.source(stream)?;
        Ok(self.take(&source, 1, None)?.first().map_or(-1, |&byte| byte.into()))
    }

    fn get_line(&mut self, target: i64, most: u64, stream: i64, keeps_end: bool) -> Flow<i64> {
        let source = self.source(stream)?;
        let mut line = self.take(&source, most, Some(b'\n'))?;
        if line.is_empty() && most > 0 {
            return Ok(0);
        }
        line.pop_if(|last| *last == b'\n' && !keeps_end);
        self.write_string(target, &line).map(|()| target)
    }
}
