//! What `scanf` makes of its format. It takes nothing from its source until it is done, so that
//! it can simply begin again after waiting for a key.

use super::files::Source;
use super::stdlib::integer_prefix;
use crate::c::format::{Conversion, Count};
use crate::c::literal::real_prefix;
use crate::c::machine::{Flow, Machine};
use crate::c::scalar::{Scalar, from_real};

/// No number that a program can use is longer.
const MAX_NUMBER_LENGTH: usize = 1100;

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[derive(PartialEq)]
enum Outcome {
    Matched,
    Mismatched,
    RanOut,
}

struct Scanner<'a> {
    machine: &'a mut Machine,
    source: &'a Source,
    /// How many bytes have been read.
    at: usize,
}

impl Machine {
    /// `takes_sizes` is for `scanf_s`, where a size follows each string.
    pub(super) fn scan(
        &mut self,
        source: &Source,
        format: i64,
        targets: &[i64],
        takes_sizes: bool,
    ) -> Flow<i64> {
        let format = self.read_string(format)?;
        let (mut rest, mut targets) = (&format[..], targets.iter().copied().peekable());
        let mut scanner = Scanner { machine: self, source, at: 0 };
        let (mut stored, mut outcome) = (0, Outcome::Matched);
        while let (Some((&first, after)), Outcome::Matched) = (rest.split_first(), &outcome) {
            rest = after;
            if is_space(first) {
                scanner.take_while(usize::MAX, &is_space)?;
                continue;
            } else if first != b'%' {
                outcome = scanner.literal(first)?;
                continue;
            }
            let conversion = Conversion::parse(rest, true);
            rest = &rest[conversion.length..];
            let is_kept = conversion.letter != b'%' && conversion.stars() == 0;
            let target = is_kept.then(|| targets.next().unwrap_or(0));
            if is_kept && takes_sizes && b"cs[".contains(&conversion.letter) {
                // Learners often leave the size out. No size is as large as a pointer.
                targets.next_if(|&size| size >> 32 == 0);
            }
            outcome = scanner.convert(&conversion, target)?;
            stored +=
                i64::from(is_kept && outcome == Outcome::Matched && conversion.letter != b'n');
        }
        let taken = scanner.at;
        self.state.work += 16 + taken as u64;
        self.consume(source, taken);
        if outcome == Outcome::RanOut {
            self.reach_end(source)?;
        }
        Ok(if outcome == Outcome::RanOut && stored == 0 { -1 } else { stored })
    }
}

fn is_in_set(set: &[u8], byte: u8) -> bool {
    let (members, is_negated) = set.strip_prefix(b"^").map_or((set, false), |rest| (rest, true));
    let is_range = |at: usize| at > 0 && at + 1 < members.len() && members[at] == b'-';
    let has = |at: usize| {
        if is_range(at) {
            (members[at - 1]..=members[at + 1]).contains(&byte)
        } else {
            members[at] == byte
        }
    };
    (0..members.len()).any(has) != is_negated
}

impl Scanner<'_> {
    fn peek(&mut self) -> Flow<Option<u8>> {
        self.machine.peek(self.source, self.at)
    }

    fn take_while(&mut self, most: usize, belongs: &dyn Fn(u8) -> bool) -> Flow<Vec<u8>> {
        let mut taken = Vec::new();
        while taken.len() < most
            && let Some(byte) = self.peek()?.filter(|&byte| belongs(byte))
        {
            taken.push(byte);
            self.at += 1;
        }
        Ok(taken)
    }

    fn literal(&mut self, wanted: u8) -> Flow<Outcome> {
        let next = self.peek()?;
        self.at += usize::from(next == Some(wanted));
        Ok(next.map_or(Outcome::RanOut, |next| {
            if next == wanted { Outcome::Matched } else { Outcome::Mismatched }
        }))
    }

    fn convert(&mut self, conversion: &Conversion, target: Option<i64>) -> Flow<Outcome> {
        let letter = conversion.letter.to_ascii_lowercase();
        if letter == b'n' {
            return self.store(target, conversion.stored(), self.at as i64);
        } else if !b"c[".contains(&letter) {
            self.take_while(usize::MAX, &is_space)?;
        }
        if self.peek()?.is_none() {
            return Ok(Outcome::RanOut);
        }
        let width = match conversion.width {
            Count::Given(width @ 1..) => width as usize,
            _ => {
                if letter == b'c' {
                    1
                } else {
                    usize::MAX
                }
            }
        };
        let text = match letter {
            b'%' => return self.literal(b'%'),
            b'c' => self.take_while(width, &|_| true)?,
            b's' => self.take_while(width, &|byte| !is_space(byte))?,
            b'[' => self.take_while(width, &|byte| is_in_set(conversion.set, byte))?,
            _ if conversion.is_known(true) => return self.number(conversion, width, target),
            _ => Vec::new(),
        };
        match target {
            _ if text.is_empty() => return Ok(Outcome::Mismatched),
            None => {}
            Some(target) if letter == b'c' && conversion.is_wide() => {
                self.machine.store(target, Scalar::U16, text[0].into())?
            }
            Some(target) if letter == b'c' => self.machine.write(target, &text)?,
            Some(target) if conversion.is_wide() => {
                self.machine.write_wide(target, &self.machine.encoding().decode(&text))?
            }
            Some(target) => self.machine.write_string(target, &text)?,
        }
        Ok(Outcome::Matched)
    }

    fn store(&mut self, target: Option<i64>, scalar: Scalar, value: i64) -> Flow<Outcome> {
        target
            .map_or(Ok(()), |target| self.machine.store(target, scalar, value))
            .map(|()| Outcome::Matched)
    }

    fn number(
        &mut self,
        conversion: &Conversion,
        width: usize,
        target: Option<i64>,
    ) -> Flow<Outcome> {
        let start = self.at;
        let may_belong = |byte: u8| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte);
        let text = self.take_while(width.min(MAX_NUMBER_LENGTH), &may_belong)?;
        let scalar = conversion.stored();
        let found = if conversion.is_real() {
            real_prefix(&text)
                .map(|(real, length)| (Scalar::F64.convert(from_real(real), scalar), length))
        } else {
            let radix = match conversion.letter {
                b'i' => 0,
                b'o' => 8,
                b'x' | b'X' | b'p' => 16,
                _ => 10,
            };
            let most = if scalar.is_signed() { i64::MAX.into() } else { u64::MAX.into() };
            let narrow = |value: i128| scalar.wrap(value.clamp(-1 - most, most) as i64);
            integer_prefix(&text, radix).map(|(value, length)| (narrow(value), length))
        };
        let Some((value, length)) = found else {
            // A sign with no number after it is used up, as in every C library.
            self.at = start + usize::from(matches!(text[..], [b'+' | b'-', ..]));
            return Ok(Outcome::Mismatched);
        };
        self.at = start + length;
        self.store(target, scalar, value)
    }
}
