//! The C library, `conio.h` and the Windows calls, a file for each topic.

mod characters;
mod commands;
mod files;
pub mod headers;
mod keys;
mod math;
mod print;
mod scan;
mod screen;
mod stdio;
mod stdlib;
mod strings;
mod threads;
mod time;
mod windows;

use crate::c::encoding::Encoding;
use crate::c::limits::MAX_OUTPUT_BYTES;
use crate::c::machine::{Flow, Halt, Machine, Region};
use crate::c::problem::Code;
use crate::c::scalar::{Scalar, to_real};
use crate::c::table::Table;
use crate::c::words::running as say;
use std::collections::HashMap;
use std::ops::Index;
use std::sync::OnceLock;

/// The arguments of a call. One that was not given is 0.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [i64]);

impl Index<usize> for Arguments<'_> {
    type Output = i64;

    fn index(&self, at: usize) -> &i64 {
        self.0.get(at).unwrap_or(&0)
    }
}

impl<'a> Arguments<'a> {
    fn from(self, first: usize) -> &'a [i64] {
        self.0.get(first..).unwrap_or_default()
    }

    fn size(self, at: usize) -> u64 {
        self[at] as u64
    }

    fn real(self, at: usize) -> f64 {
        to_real(self[at])
    }
}

type Run = fn(&mut Machine, Arguments) -> Flow<i64>;

pub struct Entry {
    /// Its names, with spaces between.
    pub names: &'static str,
    /// A letter for the result and then one for each parameter, with `.` for `...`: `v` void,
    /// `h` short, `i` int, `u` unsigned, `l` long long, `x` unsigned long long, `n` ptrdiff_t,
    /// `z` size_t, `f` float, `d` double, `p` any pointer, `s` char *, `w` wchar_t *,
    /// `t` struct tm *, and `c` COORD.
    pub signature: &'static str,
    pub(super) run: Run,
}

const fn function(names: &'static str, signature: &'static str, run: Run) -> Entry {
    Entry { names, signature, run }
}

/// Each group of functions, and the header that declares it.
const GROUPS: [(&str, &[Entry]); 19] = [
    ("stdio.h", stdio::FUNCTIONS),
    ("stdio.h", files::FUNCTIONS),
    ("stdlib.h", stdlib::FUNCTIONS),
    ("string.h", strings::FUNCTIONS),
    ("ctype.h", characters::FUNCTIONS),
    ("math.h", math::FUNCTIONS),
    ("time.h", time::FUNCTIONS),
    ("unistd.h", time::UNIX_FUNCTIONS),
    ("locale.h", stdlib::LOCALE_FUNCTIONS),
    ("conio.h", keys::FUNCTIONS),
    ("windows.h", keys::WINDOWS_FUNCTIONS),
    ("windows.h", screen::FUNCTIONS),
    ("windows.h", windows::FUNCTIONS),
    ("windows.h", threads::WINDOWS_FUNCTIONS),
    ("process.h", threads::PROCESS_FUNCTIONS),
    ("pthread.h", threads::POSIX_FUNCTIONS),
    ("threads.h", threads::STANDARD_FUNCTIONS),
    ("io.h", files::ACCESS_FUNCTIONS),
    ("predefined.h", stdlib::HIDDEN_FUNCTIONS),
];

fn numbers() -> &'static HashMap<&'static str, u16> {
    static NUMBERS: OnceLock<HashMap<&str, u16>> = OnceLock::new();
    NUMBERS.get_or_init(|| {
        let mut numbers = HashMap::new();
        for (group, (_, entries)) in (0..).zip(GROUPS) {
            for (at, entry) in (0..).zip(entries) {
                numbers.extend(
                    entry
                        .names
                        .split_whitespace()
                        .map(|name| (name, u16::from_be_bytes([group, at]))),
                );
            }
        }
        numbers
    })
}

pub fn find(name: &str) -> Option<u16> {
    numbers().get(name).copied()
}

/// In no particular order.
pub fn names() -> Vec<&'static str> {
    numbers().keys().copied().collect()
}

/// A function, and its header.
pub fn entry(number: u16) -> (&'static str, &'static Entry) {
    let [group, at] = number.to_be_bytes().map(usize::from);
    (GROUPS[group].0, &GROUPS[group].1[at])
}

/// What the library remembers between calls.
#[derive(Clone, Default)]
pub struct Library {
    /// `None` until `srand` or the first `rand`.
    random: Option<u32>,
    pub supplied_random: Vec<i32>,
    pub exit_handlers: Vec<i64>,
    pub is_in_exit_handler: bool,
    files: files::Files,
    /// The start of a character whose other bytes have not been printed yet.
    unfinished: Vec<u8>,
    /// The memory that functions such as `localtime` hand out, by their names.
    buffers: Table<&'static str, i64>,
    /// Where `strtok` goes on.
    next_token: i64,
    /// Each lock that is held: by which thread, and how many times over.
    locks: Table<i64, (usize, u32)>,
    mutex_count: i64,
    has_shown_prompt: bool,
    /// How many parts of a command with `&` are done, while the next waits for a key.
    commands_done: usize,
}

impl Library {
    /// The bytes that it holds and `earlier` does not.
    pub fn cost(&self, earlier: Option<&Self>) -> usize {
        self.files.cost(earlier.map(|earlier| &earlier.files))
    }
}

/// The pretended time of a call to the console, and of each byte, in nanoseconds. Games with no
/// delay of their own are paced by these.
const CONSOLE_TIME: u64 = 40_000;
const BYTE_TIME: u64 = 2_000;

impl Machine {
    fn take_time(&mut self, time: u64) {
        self.state.delay = self.state.delay.saturating_add(time);
    }

    fn encoding(&self) -> Encoding {
        self.program.encoding
    }

    fn print_bytes(&mut self, bytes: &[u8]) -> Flow<()> {
        let mut pending = std::mem::take(&mut self.state.library.unfinished);
        pending.extend(bytes);
        let mut text = String::new();
        pending.drain(..self.encoding().decode_some(&pending, &mut text));
        self.state.library.unfinished = pending;
        self.print(&text)
    }

    fn print(&mut self, text: &str) -> Flow<()> {
        if !self.settings.drops_output {
            // Clearing the screen is output too, as a terminal's code for it would be.
            let clearings = 8 * self.state.console.clearings;
            if (self.output.len() + text.len()) as u64 + clearings > MAX_OUTPUT_BYTES as u64 {
                return Err(self.too_much_output());
            }
            self.output += text;
        }
        self.take_time(CONSOLE_TIME + BYTE_TIME * text.len() as u64);
        self.state.work += 8 + text.len() as u64;
        self.state.console.write(text);
        Ok(())
    }

    fn too_much_output(&mut self) -> Halt {
        self.stop(Code::TooMuchOutput, say::too_much_output(MAX_OUTPUT_BYTES >> 20))
    }

    fn read_wide(&mut self, pointer: i64, most: u64) -> Flow<String> {
        let bytes = self.read_units(pointer, 2, most)?;
        let units = bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit));
        Ok(char::decode_utf16(units).map(|character| character.unwrap_or('?')).collect())
    }

    fn write_wide(&mut self, pointer: i64, text: &str) -> Flow<()> {
        self.write(
            pointer,
            &text.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        )
    }

    /// A string for a Windows call, which takes narrow or wide ones as the project is set up.
    fn read_text(&mut self, pointer: i64, most: u64) -> Flow<String> {
        if pointer == 0 {
            return Ok(String::new());
        } else if self.points_to_wide(pointer) {
            return self.read_wide(pointer, most);
        }
        let bytes = self.read_units(pointer, 1, most)?;
        Ok(self.encoding().decode(&bytes))
    }

    /// Stores numbers of one type side by side, as the members of a struct, unless `pointer` is NULL.
    fn store_all(&mut self, pointer: i64, scalar: Scalar, values: &[i64]) -> Flow<()> {
        for (at, &value) in (0..).zip(values).filter(|_| pointer != 0) {
            self.store(pointer.wrapping_add(at * i64::from(scalar.size())), scalar, value)?;
        }
        Ok(())
    }

    fn load_all<const COUNT: usize>(&mut self, pointer: i64, scalar: Scalar) -> Flow<[i64; COUNT]> {
        let mut values = [0; COUNT];
        for (at, value) in (0..).zip(&mut values) {
            *value = self.load(pointer.wrapping_add(at * i64::from(scalar.size())), scalar)?;
        }
        Ok(values)
    }

    /// The library's own 64 bytes for a function's result, the same at each call.
    fn buffer(&mut self, name: &'static str) -> Flow<i64> {
        if let Some(&known) = self.state.library.buffers.get(&name) {
            return Ok(known);
        }
        let pointer = self.allocate(64, Region::Library, true)?;
        self.state.library.buffers.insert(name, pointer);
        Ok(pointer)
    }

    fn text_in_buffer(&mut self, name: &'static str, text: &str) -> Flow<i64> {
        let pointer = self.buffer(name)?;
        self.write_string(pointer, text.as_bytes()).map(|()| pointer)
    }

    fn set_errno(&mut self, number: i64) -> Flow<()> {
        let pointer = self.buffer("errno")?;
        self.store(pointer, Scalar::I32, number)
    }
}
