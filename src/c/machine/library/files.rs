//! Streams, and the files behind them, which live in memory for one run.

use super::{Entry, function};
use crate::c::limits::{MAX_FILE_BYTES, MAX_FILES, MAX_OPEN_FILES};
use crate::c::machine::{Flow, Machine};
use crate::c::problem::Code;
use crate::c::scalar::Scalar;
use crate::c::table::Table;
use crate::c::words::running as say;
use std::rc::Rc;

/// A `FILE *` is a small number here. `stdio.h` has the first three.
pub(super) const STDIN: i64 = 1;
pub(super) const STDOUT: i64 = 2;
const STDERR: i64 = 3;
const NO_SUCH_FILE: i64 = 2;
const TOO_MANY_OPEN: i64 = 24;
const MAX_NAME_BYTES: u64 = 260;

#[derive(Clone, Default)]
struct Stream {
    name: Rc<[u8]>,
    position: usize,
    can_read: bool,
    can_write: bool,
    appends: bool,
    is_at_end: bool,
    /// What `ungetc` put back, the next byte last.
    put_back: Vec<u8>,
}

#[derive(Clone, Default)]
pub(super) struct Files {
    contents: Table<Rc<[u8]>, Rc<Vec<u8>>>,
    streams: Table<i64, Stream>,
    opened: i64,
    bytes: usize,
}

impl Files {
    pub fn cost(&self, earlier: Option<&Self>) -> usize {
        let cost = |(name, bytes): &(Rc<[u8]>, Rc<Vec<u8>>)| {
            let is_shared = earlier
                .and_then(|it| it.contents.get(name))
                .is_some_and(|old| Rc::ptr_eq(old, bytes));
            64 + if is_shared { 0 } else { bytes.capacity() }
        };
        self.contents.entries().iter().map(cost).sum::<usize>()
            + 2 * size_of::<Stream>() * self.streams.entries().len()
    }

    fn remove(&mut self, name: &Rc<[u8]>) -> Option<Rc<Vec<u8>>> {
        self.contents.remove(name).inspect(|contents| self.bytes -= contents.len())
    }

    fn length(&self, name: &Rc<[u8]>) -> usize {
        self.contents.get(name).map_or(0, |contents| contents.len())
    }
}

/// What is being read.
pub(super) enum Source {
    Keyboard,
    File(i64),
    Text(Vec<u8>),
}

pub(super) const FUNCTIONS: &[Entry] = &[
    function("fopen", "p:ss", |it, given| it.open(given[0], given[1], None)),
    function("freopen", "p:ssp", |it, given| it.open(given[0], given[1], Some(given[2]))),
    function("fopen_s", "i:pss", |it, given| {
        let stream = it.open(given[1], given[2], None)?;
        it.store(given[0], Scalar::U64, stream)?;
        Ok(if stream == 0 { NO_SUCH_FILE } else { 0 })
    }),
    function("fclose", "i:p", |it, given| {
        Ok(it.state.library.files.streams.remove(&given[0]).map_or(-1, |_| 0))
    }),
    function("fseek", "i:pii", |it, given| it.seek(given[0], given[1], given[2])),
    function("rewind", "v:p", |it, given| it.seek(given[0], 0, 0)),
    function("ftell", "i:p", |it, given| it.tell(given[0])),
    function("fgetpos", "i:pp", |it, given| {
        let position = it.tell(given[0])?;
        it.store(given[1], Scalar::I64, position).map(|()| 0)
    }),
    function("fsetpos", "i:pp", |it, given| {
        let position = it.load(given[1], Scalar::I64)?;
        it.seek(given[0], position, 0)
    }),
    function("feof", "i:p", |it, given| {
        let has_given_end = it.state.input.has_given_end;
        Ok(it.stream(given[0])?.map_or(has_given_end, |stream| stream.is_at_end).into())
    }),
    function("ferror", "i:p", |it, given| it.stream(given[0]).map(|_| 0)),
    function("clearerr", "v:p", |it, given| {
        it.stream(given[0])?.into_iter().for_each(|stream| stream.is_at_end = false);
        Ok(0)
    }),
    function("ungetc", "i:ip", |it, given| it.put_back(given[1], given[0])),
    function("remove", "i:s", |it, given| {
        let name = it.file_name(given[0])?;
        Ok(it.state.library.files.remove(&name).map_or(-1, |_| 0))
    }),
    function("rename", "i:ss", |it, given| {
        let (old, new) = (it.file_name(given[0])?, it.file_name(given[1])?);
        let contents = &mut it.state.library.files.contents;
        let moved = if contents.contains_key(&new) { None } else { contents.remove(&old) };
        Ok(moved.map(|moved| contents.insert(new, moved)).map_or(-1, |_| 0))
    }),
];

pub(super) const ACCESS_FUNCTIONS: &[Entry] = &[
    // The console takes narrow and wide text alike.
    function("setmode _setmode", "i:ii", |_, _| Ok(0)),
    function("access _access", "i:si", |it, given| {
        let name = it.file_name(given[0])?;
        Ok(if it.state.library.files.contents.contains_key(&name) { 0 } else { -1 })
    }),
];

/// As on Windows, letter case and the kind of slash do not matter.
fn plain_name(name: &[u8]) -> Rc<[u8]> {
    let name: Vec<u8> =
        name.iter().map(|&it| if it == b'\\' { b'/' } else { it.to_ascii_lowercase() }).collect();
    name.strip_prefix(b"./").unwrap_or(&name).into()
}

impl Machine {
    pub(in crate::c::machine) fn add_data_files(&mut self) {
        for file in &self.settings.data {
            let name = plain_name(&self.program.encoding.encode_all(&file.name));
            let files = &mut self.state.library.files;
            files.remove(&name);
            files.bytes += file.bytes.len();
            files.contents.insert(name, Rc::new(file.bytes.clone()));
        }
    }

    fn file_name(&mut self, pointer: i64) -> Flow<Rc<[u8]>> {
        Ok(plain_name(&self.read_units(pointer, 1, MAX_NAME_BYTES)?))
    }

    fn open(&mut self, name: i64, mode: i64, handle: Option<i64>) -> Flow<i64> {
        let (name, mode) = (self.file_name(name)?, self.read_string(mode)?);
        let files = &mut self.state.library.files;
        let (letter, is_both) = (mode.first().copied().unwrap_or(b'r'), mode.contains(&b'+'));
        let exists = files.contents.contains_key(&name);
        if letter == b'r' && !exists {
            return self.set_errno(NO_SUCH_FILE).map(|()| 0);
        } else if files.streams.entries().len() >= MAX_OPEN_FILES {
            return self.set_errno(TOO_MANY_OPEN).map(|()| 0);
        } else if !exists && files.contents.entries().len() >= MAX_FILES {
            return Err(self
                .stop(Code::TooMuchOutput, say::files_too_large(MAX_FILES, MAX_FILE_BYTES >> 20)));
        } else if letter == b'w' {
            files.remove(&name);
        }
        if !files.contents.contains_key(&name) {
            files.contents.insert(name.clone(), Rc::default());
        }
        files.opened += 1;
        let handle = handle.unwrap_or(STDERR + files.opened);
        let (can_read, can_write) = (letter == b'r' || is_both, letter != b'r' || is_both);
        files.streams.insert(
            handle,
            Stream { name, can_read, can_write, appends: letter == b'a', ..Stream::default() },
        );
        Ok(handle)
    }

    /// An open file, or `None` for the console. Any other pointer stops the program.
    fn stream(&mut self, handle: i64) -> Flow<Option<&mut Stream>> {
        let files = &self.state.library.files;
        if files.streams.contains_key(&handle) || (STDIN..=STDERR).contains(&handle) {
            return Ok(self.state.library.files.streams.get_mut(&handle));
        }
        let name = self.pointer_name(handle);
        Err(match handle {
            0 => self.stop(Code::NullPointer, say::null_file(name)),
            1.. if handle <= STDERR + files.opened => {
                self.stop(Code::UseAfterFree, say::closed_file(name))
            }
            _ => self.stop(Code::DanglingPointer, say::not_a_file(name)),
        })
    }

    fn tell(&mut self, handle: i64) -> Flow<i64> {
        Ok(self.stream(handle)?.map_or(-1, |it| it.position as i64 - it.put_back.len() as i64))
    }

    fn seek(&mut self, handle: i64, offset: i64, from: i64) -> Flow<i64> {
        let here = self.tell(handle)?;
        let files = &mut self.state.library.files;
        let Some(length) = files.streams.get(&handle).map(|stream| files.length(&stream.name))
        else {
            // On Windows, `rewind(stdin)` throws away the rest of the line.
            return self.flush(handle);
        };
        let position = offset.saturating_add(match from {
            1 => here,
            2 => length as i64,
            _ => 0,
        });
        let is_possible = (0..=i32::MAX.into()).contains(&position);
        let Some(stream) = files.streams.get_mut(&handle).filter(|_| is_possible) else {
            return Ok(-1);
        };
        (stream.position, stream.is_at_end, stream.put_back) =
            (position as usize, false, Vec::new());
        Ok(0)
    }

    pub(super) fn flush(&mut self, handle: i64) -> Flow<i64> {
        if handle == STDIN {
            self.state.input.entered.clear();
        }
        Ok(0)
    }

    fn put_back(&mut self, handle: i64, byte: i64) -> Flow<i64> {
        match self.stream(handle)? {
            _ if byte == -1 => return Ok(-1),
            Some(stream) if stream.put_back.len() > 255 => return Ok(-1),
            Some(stream) => {
                stream.put_back.push(byte as u8);
                stream.is_at_end = false;
            }
            None => self.state.input.entered.push_front(byte as u8),
        }
        Ok(byte & 0xff)
    }

    pub(super) fn is_console(&mut self, handle: i64) -> Flow<bool> {
        Ok(self.stream(handle)?.is_none())
    }

    /// Writes, and says whether the stream took it.
    pub(super) fn put(&mut self, handle: i64, bytes: &[u8]) -> Flow<bool> {
        let Some(stream) = self.stream(handle)?.map(|stream| stream.clone()) else {
            return if handle == STDIN {
                Ok(false)
            } else if handle == STDERR && self.divert_errors(bytes) {
                Ok(true)
            } else {
                self.print_bytes(bytes).map(|()| true)
            };
        };
        let files = &mut self.state.library.files;
        let length = files.length(&stream.name);
        let start = if stream.appends { length } else { stream.position };
        let (end, growth) = (start + bytes.len(), (start + bytes.len()).saturating_sub(length));
        if stream.can_write && files.bytes + growth > MAX_FILE_BYTES {
            return Err(self
                .stop(Code::TooMuchOutput, say::files_too_large(MAX_FILES, MAX_FILE_BYTES >> 20)));
        }
        let Some(contents) = files.contents.get_mut(&stream.name).filter(|_| stream.can_write)
        else {
            return Ok(false);
        };
        let contents = Rc::make_mut(contents);
        contents.resize(length + growth, 0);
        contents[start..end].copy_from_slice(bytes);
        files.bytes += growth;
        files.streams.insert(handle, Stream { position: end, ..stream });
        self.state.work += 8 + growth as u64 / 32;
        Ok(true)
    }

    pub(super) fn source(&mut self, handle: i64) -> Flow<Source> {
        Ok(match self.stream(handle)? {
            Some(stream) if stream.can_read => Source::File(handle),
            None if handle == STDIN => Source::Keyboard,
            _ => Source::Text(Vec::new()),
        })
    }

    /// The byte that is `at` bytes ahead, or `None` at the end.
    pub(super) fn peek(&mut self, source: &Source, at: usize) -> Flow<Option<u8>> {
        let Files { streams, contents, .. } = &mut self.state.library.files;
        Ok(match source {
            Source::Text(bytes) => bytes.get(at).copied(),
            Source::File(handle) => streams.get_mut(handle).and_then(|stream| {
                let byte = match at.checked_sub(stream.put_back.len()) {
                    None => stream.put_back.iter().rev().nth(at),
                    Some(at) => {
                        contents.get(&stream.name).and_then(|it| it.get(stream.position + at))
                    }
                };
                stream.is_at_end |= byte.is_none();
                byte.copied()
            }),
            Source::Keyboard => {
                while self.state.input.entered.len() <= at && self.enter_line()? {}
                self.state.input.entered.get(at).copied()
            }
        })
    }

    pub(super) fn consume(&mut self, source: &Source, count: usize) {
        match source {
            Source::Keyboard => drop(self.state.input.entered.drain(..count)),
            Source::File(handle) => {
                if let Some(stream) = self.state.library.files.streams.get_mut(handle) {
                    let again = count.min(stream.put_back.len());
                    stream.put_back.truncate(stream.put_back.len() - again);
                    stream.position += count - again;
                }
            }
            Source::Text(_) => {}
        }
    }

    /// A read has failed at the end. The keyboard says so once, and then the run is over.
    pub(super) fn reach_end(&mut self, source: &Source) -> Flow<()> {
        if matches!(source, Source::Keyboard)
            && std::mem::replace(&mut self.state.input.has_given_end, true)
        {
            return Err(self.out_of_input());
        }
        Ok(())
    }

    /// Takes up to `most` bytes, and stops after `last` if that comes.
    pub(super) fn take(&mut self, source: &Source, most: u64, last: Option<u8>) -> Flow<Vec<u8>> {
        let mut bytes = Vec::new();
        while (bytes.len() as u64) < most && (last.is_none() || bytes.last().copied() != last) {
            let Some(byte) = self.peek(source, bytes.len())? else { break };
            bytes.push(byte);
        }
        if bytes.is_empty() && most > 0 {
            self.reach_end(source)?;
        }
        self.state.work += bytes.len() as u64;
        self.consume(source, bytes.len());
        Ok(bytes)
    }
}
