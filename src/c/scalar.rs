//! Arithmetic, which the compiler and the machine must do alike.
//!
//! Every value is held in an `i64`: an integer extended by its own sign, a pointer as it is, and
//! a `float` or `double` as the bits of an `f64`.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

pub fn to_real(bits: i64) -> f64 {
    f64::from_bits(bits as u64)
}

/// Processors differ in the bits of a NaN, so there is only one here.
pub fn from_real(real: f64) -> i64 {
    if real.is_nan() { 0x7ff8 << 48 } else { real.to_bits() as i64 }
}

impl Scalar {
    #[inline(always)]
    pub fn size(self) -> u32 {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    pub fn is_real(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// An integer cut down to this type.
    #[inline(always)]
    pub fn wrap(self, value: i64) -> i64 {
        match self {
            Self::Bool => (value != 0).into(),
            Self::I8 => (value as i8).into(),
            Self::U8 => (value as u8).into(),
            Self::I16 => (value as i16).into(),
            Self::U16 => (value as u16).into(),
            Self::I32 => (value as i32).into(),
            Self::U32 => (value as u32).into(),
            Self::I64 | Self::U64 | Self::F32 | Self::F64 => value,
        }
    }

    fn round(self, real: f64) -> i64 {
        from_real(if self == Self::F32 { f64::from(real as f32) } else { real })
    }

    /// Whether a value of this type is held just as it would be in `target`.
    pub fn fits_in(self, target: Self) -> bool {
        if self.is_real() || target.is_real() {
            return self == target || (self, target) == (Self::F32, Self::F64);
        }
        let is_wider = target.size() > self.size() && (target.is_signed() || !self.is_signed());
        self == target || target.size() == 8 || is_wider
    }

    pub fn convert(self, value: i64, target: Self) -> i64 {
        let real = to_real(value);
        match (self, target) {
            (Self::F32 | Self::F64, Self::F32 | Self::F64) => target.round(real),
            (Self::F32 | Self::F64, Self::Bool) => (real != 0.0).into(),
            (Self::F32 | Self::F64, Self::U64) if real >= 0.0 => real as u64 as i64,
            // A PC gives the lowest int for a number that is out of range.
            (Self::F32 | Self::F64, Self::I32) if real.is_nan() || real.abs() >= 2147483648.0 => {
                i32::MIN.into()
            }
            (Self::F32 | Self::F64, _) => target.wrap(real as i64),
            (Self::U64, Self::F32) => from_real((value as u64 as f32).into()),
            (Self::U64, Self::F64) => from_real(value as u64 as f64),
            (_, Self::F32) => from_real((value as f32).into()),
            (_, Self::F64) => from_real(value as f64),
            _ => target.wrap(value),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// Why an operation has no right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Overflow,
    DivideByZero,
    ShiftTooFar,
}

const SIGNS: [(&str, Operator); 16] = [
    ("+", Operator::Add),
    ("-", Operator::Subtract),
    ("*", Operator::Multiply),
    ("/", Operator::Divide),
    ("%", Operator::Remainder),
    ("&", Operator::And),
    ("|", Operator::Or),
    ("^", Operator::Xor),
    ("<<", Operator::ShiftLeft),
    (">>", Operator::ShiftRight),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
];

/// How tightly a sign binds its two operands. It is 0 for what is no such sign.
pub fn precedence(sign: &str) -> u8 {
    match sign {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | "<=" | ">" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => 0,
    }
}

/// The orderings for which a comparison is true, a bit each: less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison(u8);

impl Comparison {
    pub const EQUAL: Self = Self(0b010);
    pub const NOT_EQUAL: Self = Self(0b101);

    #[must_use]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 0b111)
    }

    #[inline(always)]
    pub fn accepts(self, ordering: Ordering) -> bool {
        (self.0 >> (ordering as i8 + 1)) & 1 == 1
    }

    #[inline(always)]
    pub fn holds(self, left: i64, right: i64) -> bool {
        (self.0 >> (u8::from(left >= right) + u8::from(left > right))) & 1 == 1
    }
}

impl Operator {
    pub fn from_sign(sign: &str) -> Option<Self> {
        SIGNS.iter().find(|(known, _)| *known == sign).map(|&(_, operator)| operator)
    }

    pub fn sign(self) -> &'static str {
        SIGNS[self as usize].0
    }

    pub fn comparison(self) -> Option<Comparison> {
        Some(match self {
            Self::Equal => Comparison::EQUAL,
            Self::NotEqual => Comparison::NOT_EQUAL,
            Self::Less => Comparison(0b001),
            Self::LessOrEqual => Comparison(0b011),
            Self::Greater => Comparison(0b100),
            Self::GreaterOrEqual => Comparison(0b110),
            _ => return None,
        })
    }

    pub fn is_comparison(self) -> bool {
        self.comparison().is_some()
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    pub fn takes_reals(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide)
            || self.is_comparison()
    }

    /// What a PC would give, and what is wrong with that, if anything.
    pub fn apply(self, scalar: Scalar, left: i64, right: i64) -> (i64, Option<Trouble>) {
        if scalar.is_real() {
            return (self.apply_to_reals(scalar, to_real(left), to_real(right)), None);
        }
        let is_signed = scalar.is_signed();
        let (unsigned_left, unsigned_right) = (left as u64, right as u64);
        let (value, has_overflowed) = match self {
            Self::Add => left.overflowing_add(right),
            Self::Subtract => left.overflowing_sub(right),
            Self::Multiply => left.overflowing_mul(right),
            Self::Divide | Self::Remainder if right == 0 => {
                return (0, Some(Trouble::DivideByZero));
            }
            Self::Divide if is_signed => left.overflowing_div(right),
            Self::Remainder if is_signed => left.overflowing_rem(right),
            Self::Divide => ((unsigned_left / unsigned_right) as i64, false),
            Self::Remainder => ((unsigned_left % unsigned_right) as i64, false),
            Self::And => (left & right, false),
            Self::Or => (left | right, false),
            Self::Xor => (left ^ right, false),
            Self::ShiftLeft | Self::ShiftRight => return self.shift(scalar, left, right),
            _ => {
                let order =
                    if is_signed { left.cmp(&right) } else { unsigned_left.cmp(&unsigned_right) };
                return (self.comparison().is_some_and(|it| it.accepts(order)).into(), None);
            }
        };
        let wrapped = scalar.wrap(value);
        (wrapped, (is_signed && (has_overflowed || wrapped != value)).then_some(Trouble::Overflow))
    }

    fn shift(self, scalar: Scalar, value: i64, count: i64) -> (i64, Option<Trouble>) {
        let places = count & (i64::from(scalar.size()) * 8 - 1);
        let shifted = match self {
            Self::ShiftLeft => value << places,
            _ if scalar.is_signed() => value >> places,
            _ => (value as u64 >> places) as i64,
        };
        (scalar.wrap(shifted), (places != count).then_some(Trouble::ShiftTooFar))
    }

    fn apply_to_reals(self, scalar: Scalar, left: f64, right: f64) -> i64 {
        match (self, left.partial_cmp(&right)) {
            (Self::Add, _) => scalar.round(left + right),
            (Self::Subtract, _) => scalar.round(left - right),
            (Self::Multiply, _) => scalar.round(left * right),
            (Self::Divide, _) => scalar.round(left / right),
            (_, Some(order)) => self.comparison().is_some_and(|it| it.accepts(order)).into(),
            (_, None) => (self == Self::NotEqual).into(),
        }
    }
}
