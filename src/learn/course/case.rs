//! One run of a check: what the program's globals hold at its start, and what is typed.

use super::{Picture, words as say};
use crate::board::Random;
use crate::c::{Key, MILLISECOND, Machine, Program, Settings, Value, Variable};
use crate::learn::workshop::Symbols;
use crate::text::Text;
use std::rc::Rc;

/// What `time` returns. Any moment would do.
const CLOCK: u64 = 1_700_000_000;

#[derive(Clone, Debug, Default)]
pub struct Case {
    /// The call that is tried, as the learner is shown it.
    pub call: String,
    pub picture: Option<Picture>,
    pub input: String,
    /// The smaller cases are tried first, so the one that fails is the easiest to follow.
    pub(super) size: usize,
    values: Vec<(&'static str, Vec<i32>)>,
    /// What the game's own rules leave in a global, for the judge.
    results: Vec<(&'static str, Vec<i32>)>,
    /// Each with its time in milliseconds.
    timed_keys: Vec<(u64, Key)>,
    /// The pretended nanoseconds after which it is stopped, if it is not meant to end.
    pub(super) duration: Option<u64>,
    /// Whether the input ends, as a file does. If not, the program waits, as for a keyboard.
    pub(super) ends_input: bool,
}

impl Case {
    pub fn of(call: &str) -> Self {
        Self { call: call.to_owned(), ..Self::default() }
    }

    /// Fills a global: all the elements of an array, or the members of a struct, in order.
    #[must_use]
    pub fn numbers(mut self, global: &'static str, numbers: &[i32]) -> Self {
        self.values.push((global, numbers.to_vec()));
        self
    }

    #[must_use]
    pub fn number(self, global: &'static str, number: i32) -> Self {
        self.numbers(global, &[number])
    }

    #[must_use]
    pub fn text(self, global: &'static str, text: &str) -> Self {
        self.numbers(global, &text.bytes().map(i32::from).collect::<Vec<_>>())
    }

    #[must_use]
    pub fn expecting(mut self, global: &'static str, numbers: &[i32]) -> Self {
        self.results.push((global, numbers.to_vec()));
        self
    }

    #[must_use]
    pub fn typed(mut self, text: &str) -> Self {
        self.input += text;
        self.size += text.len();
        self
    }

    /// Counts whatever makes it harder to follow: marks, a snake's parts, or cells that open.
    #[must_use]
    pub(super) fn sized(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// For a driver that calls `srand(case_seed)`.
    #[must_use]
    pub(super) fn seeded(self, random: &mut Random) -> Self {
        self.number("case_seed", random.below(30_000) as i32)
    }

    #[must_use]
    pub fn key_at(mut self, millis: u64, key: Key) -> Self {
        self.timed_keys.push((millis, key));
        self
    }

    /// Stops the program after so long, or when it waits for more input, and does not blame it.
    #[must_use]
    pub fn lasting(self, millis: u64) -> Self {
        Self { duration: Some(millis * MILLISECOND), ..self }
    }

    #[must_use]
    pub fn showing(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// The first function that the call names.
    pub fn function(&self) -> &str {
        let before = self.call.split('(').next().unwrap_or_default();
        before.rsplit(' ').next().unwrap_or_default()
    }

    pub fn given(&self, global: &str) -> &[i32] {
        find(&self.values, global)
    }

    pub fn expected(&self, global: &str) -> &[i32] {
        find(&self.results, global)
    }

    pub fn given_number(&self, global: &str) -> i32 {
        self.given(global).first().copied().unwrap_or(0)
    }

    pub fn given_text(&self, global: &str) -> String {
        as_text(self.given(global))
    }

    /// A machine that is about to run this case. It is refused if a global is not as expected.
    pub fn machine(&self, program: Rc<Program>, symbols: Symbols) -> Result<Machine, Text> {
        let settings = Settings {
            seed: CLOCK,
            is_strict: true,
            wide_symbols: symbols.are_wide(),
            skips_pauses: !self.ends_input,
            ..Settings::default()
        };
        let mut machine = Machine::new(program, settings);
        if !self.values.is_empty() {
            machine.start();
        }
        for (name, numbers) in &self.values {
            let parts = scalars(&machine, name);
            if parts.len() != numbers.len() {
                return Err(say::global_changed(name));
            }
            for (part, &number) in parts.iter().zip(numbers) {
                machine.set_value(part, Value::Integer(number.into()));
            }
        }
        machine.type_bytes(self.input.as_bytes());
        self.timed_keys.iter().for_each(|&(millis, key)| machine.press(key, millis * MILLISECOND));
        if self.ends_input {
            machine.end_input();
        }
        Ok(machine)
    }
}

fn find<'a>(globals: &'a [(&str, Vec<i32>)], global: &str) -> &'a [i32] {
    globals.iter().find(|(name, _)| *name == global).map_or(&[], |(_, numbers)| numbers)
}

/// A character for each number, with `?` for one that has no picture.
pub fn as_text(numbers: &[i32]) -> String {
    numbers.iter().map(|&it| if (32..127).contains(&it) { it as u8 as char } else { '?' }).collect()
}

/// The numbers and pointers that a global is made of, in the order of memory.
pub fn scalars(machine: &Machine, global: &str) -> Vec<Variable> {
    let mut waiting = machine.globals();
    waiting.retain(|variable| variable.name == global);
    let mut found = Vec::new();
    while let Some(variable) = waiting.pop() {
        // An array that the learner has made huge must not take the page's time.
        const MAX_SCALARS: usize = 10_000;
        match machine.value(&variable) {
            Value::Array(count) | Value::Record(count) => {
                let numbers = (0..count.min(MAX_SCALARS as u32)).rev();
                waiting.extend(numbers.filter_map(|number| machine.part(&variable, number)));
            }
            _ if found.len() == MAX_SCALARS => break,
            _ => found.push(variable),
        }
    }
    found
}
