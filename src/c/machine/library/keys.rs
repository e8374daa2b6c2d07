//! Reading the keyboard: by lines for stdio, by keys for `conio.h`, and by polling for Windows.

use super::files::STDOUT;
use super::{CONSOLE_TIME, Entry, function};
use crate::c::console::{Key, Keyboard};
use crate::c::machine::{Ending, Flow, Halt, MILLISECOND, Machine, Wait};
use crate::c::scalar::Scalar;
use std::mem;

/// A terminal does not say when a key is let go, so a key counts as down for this long.
const HOLD_TIME: u64 = 100 * MILLISECOND;
/// A program that polls more seldom than this does not learn of older presses.
const MEMORY_TIME: u64 = 1000 * MILLISECOND;
/// How long other threads may go on after one has found that the input is used up.
const LINGERING_TIME: u64 = 2000 * MILLISECOND;
/// "Down now" and "pressed since the last call", as bits of a `short`.
const DOWN: i64 = -0x8000;
const NEWLY_PRESSED: i64 = 1;

pub(super) const FUNCTIONS: &[Entry] = &[
    function("getch _getch", "i:", |it, _| it.get_key(false)),
    function("_getwch", "i:", |it, _| it.get_key(true)),
    function("getche _getche", "i:", |it, _| {
        let key = it.get_key(false)?;
        it.state.console.write(
            &Some(key as u8)
                .filter(u8::is_ascii)
                .map(char::from)
                .map(String::from)
                .unwrap_or_default(),
        );
        Ok(key)
    }),
    function("kbhit _kbhit", "i:", |it, _| Ok(it.has_key().into())),
    function("ungetch _ungetch", "i:i", |it, given| {
        it.state.input.owed.truncate(8);
        it.state.input.owed.push_front(given[0]);
        Ok(given[0])
    }),
    function("putch _putch", "i:i", |it, given| it.put_byte(STDOUT, given[0])),
    function("cprintf _cprintf", "i:s.", |it, given| it.print_to(STDOUT, given[0], given.from(1))),
    function("cputs _cputs", "i:s", |it, given| {
        let text = it.read_string(given[0])?;
        it.print_bytes(&text).map(|()| 0)
    }),
];

pub(super) const WINDOWS_FUNCTIONS: &[Entry] = &[
    function("GetAsyncKeyState GetKeyState", "h:i", |it, given| {
        it.take_time(CONSOLE_TIME / 4);
        Ok(match it.settings.keyboard {
            Keyboard::Script => it.poll_script(given[0] as u8),
            Keyboard::Live => it.poll_live(given[0] as u8),
        })
    }),
    // A script's keys are all meant for later, so only someone's early typing is thrown away.
    function("FlushConsoleInputBuffer", "i:p", |it, _| {
        while it.settings.keyboard == Keyboard::Live && matches!(it.waiting_key(), Some(Some(_))) {
            it.state.input.next += 1;
        }
        Ok(1)
    }),
    function("GetNumberOfConsoleInputEvents", "i:pp", |it, given| {
        let count = it.has_key().into();
        it.store_all(given[1], Scalar::U32, &[count]).map(|()| 1)
    }),
    function("PeekConsoleInput PeekConsoleInputA", "i:ppup", |it, given| {
        it.take_time(CONSOLE_TIME);
        it.store_event(it.waiting_key().flatten(), given[1], given[3])
    }),
    function("ReadConsoleInput ReadConsoleInputA ReadConsoleInputW", "i:ppup", |it, given| {
        let key = it.next_key()?;
        it.store_event(Some(key), given[1], given[3])
    }),
];

impl Machine {
    /// The next key if its time has come. `Some(None)` is the end of the input.
    fn waiting_key(&self) -> Option<Option<Key>> {
        self.keys
            .get(self.state.input.next)
            .filter(|&&(time, _)| time <= self.time())
            .map(|&(_, key)| key)
    }

    /// A script feeds `scanf` and `getch` alike, so its last line may hold keys for both.
    fn has_leftover(&self) -> bool {
        let is_script = self.settings.keyboard == Keyboard::Script;
        is_script
            && self.waiting_key() == Some(None)
            && self.state.input.entered.iter().any(|it| !it.is_ascii_whitespace())
    }

    fn has_key(&mut self) -> bool {
        self.take_time(CONSOLE_TIME);
        !self.state.input.owed.is_empty()
            || matches!(self.waiting_key(), Some(Some(_)))
            || self.has_leftover()
    }

    pub(super) fn out_of_input(&mut self) -> Halt {
        if self.living_threads() > 1 && !mem::replace(&mut self.state.input.has_lingered, true) {
            return self.retry_after(Wait::Until(self.time() + LINGERING_TIME));
        }
        self.end(Ending::Waiting)
    }

    pub(super) fn next_key(&mut self) -> Flow<Key> {
        match self.waiting_key() {
            None => Err(self.retry_after(Wait::Key)),
            Some(None) if self.has_leftover() => {
                let byte = self.state.input.entered.pop_front().unwrap_or(b'\n');
                Ok(Key::from_bytes(&[byte]).pop().unwrap_or(Key::ENTER))
            }
            Some(None) => Err(self.out_of_input()),
            Some(Some(key)) => {
                self.state.input.next += 1;
                self.take_time(CONSOLE_TIME);
                Ok(key)
            }
        }
    }

    fn bytes_of(&self, key: Key) -> Vec<u8> {
        match key {
            Key::Character(character) => {
                self.encoding().encode_all(character.encode_utf8(&mut [0; 4]))
            }
            Key::Special(function @ 59..=68) => vec![0, function],
            Key::Special(code) => vec![224, code],
            Key::Byte(byte) => vec![byte],
        }
    }

    fn get_key(&mut self, is_wide: bool) -> Flow<i64> {
        if self.state.input.owed.is_empty() {
            self.state.input.owed = match self.next_key()? {
                Key::Character(character) if is_wide => [character as i64].into(),
                key => self.bytes_of(key).into_iter().map(i64::from).collect(),
            };
        }
        Ok(self.state.input.owed.pop_front().unwrap_or(0))
    }

    /// Lets a line be typed, with its echo, and says whether there was one.
    pub(super) fn enter_line(&mut self) -> Flow<bool> {
        let is_ended = loop {
            let Some(key) = self.waiting_key() else { return Err(self.retry_after(Wait::Key)) };
            let Some(key) = key else { break false };
            let (input, console) = (&mut self.state.input, &mut self.state.console);
            input.next += 1;
            match key {
                Key::ENTER => break true,
                Key::BACKSPACE => match input.typing.pop() {
                    Some(Key::Character(typed)) => {
                        console.write(&"\x08 \x08".repeat(console.width(typed)))
                    }
                    _ => continue,
                },
                Key::Special(_) => {}
                Key::Character(typed) => {
                    input.typing.push(key);
                    if typed == '\t' || !typed.is_control() {
                        console.write(typed.encode_utf8(&mut [0; 4]));
                    }
                }
                Key::Byte(_) => input.typing.push(key),
            }
        };
        self.state.input.released = self.state.input.next;
        let typed = mem::take(&mut self.state.input.typing);
        self.state.work += 2 * typed.len() as u64;
        for &key in &typed {
            let bytes = self.bytes_of(key);
            self.state.input.entered.extend(bytes);
        }
        if is_ended {
            self.state.input.entered.push_back(b'\n');
            self.state.console.write("\n");
        }
        Ok(is_ended || !typed.is_empty())
    }

    /// A script's keys go down one by one. One that the program overlooks is left for `getch`.
    fn poll_script(&mut self, code: u8) -> i64 {
        let (now, input) = (self.time(), &mut self.state.input);
        input.held = input.held.max(input.next);
        let Some(&(_, Some(key))) = self.keys.get(input.held).filter(|&&(time, _)| time <= now)
        else {
            return 0;
        };
        let is_down = key.virtual_code() == code;
        if is_down || now - *input.held_since.get_or_insert(now) >= 5 * HOLD_TIME {
            input.next += usize::from(is_down && input.next == input.held);
            (input.held, input.held_since) = (input.held + 1, None);
        }
        if is_down { DOWN | NEWLY_PRESSED } else { 0 }
    }

    fn poll_live(&mut self, code: u8) -> i64 {
        let now = self.time();
        let last_asked = self.state.input.last_asked.insert(code.into(), now).unwrap_or(0);
        let fresh = self.keys.get(self.state.input.released..).unwrap_or_default();
        let past = &fresh[..fresh.partition_point(|&(time, _)| time <= now)];
        let mut recent = past.iter().rev().take_while(|&&(time, _)| now - time < MEMORY_TIME);
        match recent.find(|(_, key)| key.is_some_and(|key| key.virtual_code() == code)) {
            Some(&(time, _)) if time > last_asked => DOWN | NEWLY_PRESSED,
            Some(&(time, _)) if now - time < HOLD_TIME => DOWN,
            _ => 0,
        }
    }

    /// Fills in an `INPUT_RECORD` for a key that went down, and the count of records.
    fn store_event(&mut self, key: Option<Key>, record: i64, count: i64) -> Flow<i64> {
        if let Some(key) = key {
            let character = if let Key::Character(character) = key { character as i64 } else { 0 };
            self.store_all(
                record,
                Scalar::U16,
                &[1, 0, 1, 0, 1, key.virtual_code().into(), 0, character, 0, 0],
            )?;
        }
        self.store_all(count, Scalar::U32, &[key.is_some().into()]).map(|()| 1)
    }

    /// Shows a prompt once, however often the call must wait and begin again, and takes a key.
    pub(super) fn prompt(&mut self, text: &str) -> Flow<Key> {
        if !mem::replace(&mut self.state.library.has_shown_prompt, true) {
            self.print(text)?;
        }
        let key = self.next_key()?;
        self.state.library.has_shown_prompt = false;
        self.state.input.released = self.state.input.next;
        Ok(key)
    }
}
