//! One `%` conversion of `printf` or `scanf`. The checker and the library read it alike.

use super::scalar::Scalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Char,
    Short,
    Plain,
    Long,
    LongLong,
}

/// A width or a precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    None,
    Given(u32),
    Star,
}

#[derive(Debug)]
pub struct Conversion<'a> {
    pub flags: &'a [u8],
    pub width: Count,
    pub precision: Count,
    pub size: Size,
    /// 0 if the format ends too soon.
    pub letter: u8,
    /// What stands between the brackets of `%[...]`.
    pub set: &'a [u8],
    /// The bytes that it takes after its `%`.
    pub length: usize,
}

const SIZES: [(&[u8], Size); 11] = [
    (b"hh", Size::Char),
    (b"h", Size::Short),
    (b"ll", Size::LongLong),
    (b"l", Size::Long),
    (b"I64", Size::LongLong),
    (b"I32", Size::Plain),
    (b"L", Size::LongLong),
    (b"z", Size::LongLong),
    (b"j", Size::LongLong),
    (b"t", Size::LongLong),
    (b"w", Size::Long),
];

fn take<'a>(rest: &mut &'a [u8], belongs: fn(&u8) -> bool) -> &'a [u8] {
    let taken;
    (taken, *rest) = rest.split_at(rest.iter().take_while(|byte| belongs(byte)).count());
    taken
}

fn count(rest: &mut &[u8]) -> Count {
    if let Some(after) = rest.strip_prefix(b"*") {
        *rest = after;
        return Count::Star;
    }
    let add = |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    match take(rest, u8::is_ascii_digit) {
        [] => Count::None,
        digits => Count::Given(digits.iter().fold(0, add)),
    }
}

impl<'a> Conversion<'a> {
    /// `text` starts just after the `%`.
    pub fn parse(text: &'a [u8], reads: bool) -> Self {
        let mut rest = text;
        let flags =
            take(&mut rest, if reads { |&it| it == b'*' } else { |it| b"-+ #0".contains(it) });
        let width = count(&mut rest);
        let mut precision = Count::None;
        if let Some(after) = rest.strip_prefix(b".").filter(|_| !reads) {
            rest = after;
            precision = match count(&mut rest) {
                Count::None => Count::Given(0),
                other => other,
            };
        }
        let sized =
            SIZES.iter().find_map(|&(letters, size)| Some((rest.strip_prefix(letters)?, size)));
        let (rest, size) = sized.unwrap_or((rest, Size::Plain));
        let (&letter, mut rest) = rest.split_first().unwrap_or((&0, rest));
        let mut set: &[u8] = &[];
        if letter == b'[' && reads {
            // A bracket that comes first belongs to the set.
            let first = 1 + usize::from(rest.starts_with(b"^"));
            let end = (first..rest.len()).find(|&at| rest[at] == b']').unwrap_or(rest.len());
            (set, rest) = (&rest[..end], rest.get(end + 1..).unwrap_or_default());
        }
        Self { flags, width, precision, size, letter, set, length: text.len() - rest.len() }
    }

    pub fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    pub fn stars(&self) -> usize {
        let counts = [self.width, self.precision];
        counts.iter().filter(|&&it| it == Count::Star).count() + usize::from(self.has(b'*'))
    }

    pub fn is_real(&self) -> bool {
        b"fFeEgGaA".contains(&self.letter)
    }

    pub fn is_wide(&self) -> bool {
        self.size == Size::Long || b"CS".contains(&self.letter)
    }

    pub fn is_known(&self, reads: bool) -> bool {
        self.is_real() || b"diuoxXcCsSpn".contains(&self.letter) || (reads && self.letter == b'[')
    }

    /// The type that an integer is printed as, or that `scanf` stores.
    pub fn stored(&self) -> Scalar {
        let is_signed = b"din".contains(&self.letter);
        let either = |signed, unsigned| if is_signed { signed } else { unsigned };
        match (self.letter, self.size) {
            (_, Size::Long | Size::LongLong) if self.is_real() => Scalar::F64,
            _ if self.is_real() => Scalar::F32,
            (b'c' | b's' | b'C' | b'S' | b'[', _) if self.is_wide() => Scalar::U16,
            (b'c' | b's' | b'[', _) => Scalar::U8,
            (b'p', _) | (_, Size::LongLong) => either(Scalar::I64, Scalar::U64),
            (_, Size::Char) => either(Scalar::I8, Scalar::U8),
            (_, Size::Short) => either(Scalar::I16, Scalar::U16),
            (_, Size::Plain | Size::Long) => either(Scalar::I32, Scalar::U32),
        }
    }
}
