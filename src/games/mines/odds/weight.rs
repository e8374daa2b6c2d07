//! Numbers of layouts, which are far too large for an `f64`.
//!
//! The largest board has about 10¹⁹⁵⁷² layouts, so a weight carries an exponent of its own.
//! Weights are added and multiplied but never subtracted, and nothing underflows. Rounding may
//! blur the last digit of a count, but it can never turn "some" into "none", or back.

use std::ops::{Add, AddAssign, Mul};

/// 2²⁵⁶. The product of two values below it still fits in an `f64`.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// The whole number `value` × `BASE` ^ `scale`. Unless `scale` is 0, `value` is at least 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weight {
    value: f64,
    scale: u32,
}

impl Weight {
    pub const ZERO: Self = Self::of(0);
    pub const ONE: Self = Self::of(1);

    pub const fn of(count: usize) -> Self {
        Self { value: count as f64, scale: 0 }
    }

    /// The number of ways to choose `chosen` of `all`, which must be at least as many.
    pub fn choose(all: usize, chosen: usize) -> Self {
        (0..chosen.min(all - chosen)).fold(Self::ONE, |ways, had| ways.scaled(all - had, had + 1))
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// This × `above` / `below`, where the result is known to be whole.
    pub fn scaled(self, above: usize, below: usize) -> Self {
        let value = self.value * (above as f64 / below as f64);
        if value < 1.0 && self.scale > 0 {
            return Self::carried(value * BASE, self.scale - 1);
        }
        Self::carried(value, self.scale)
    }

    /// This divided by `whole`, as an ordinary number.
    pub fn share_of(self, whole: Self) -> f64 {
        let step = if self.scale > whole.scale { BASE } else { 1.0 / BASE };
        let steps = self.scale.abs_diff(whole.scale);
        (0..steps).fold(self.value / whole.value, |share, _| share * step)
    }

    fn carried(value: f64, scale: u32) -> Self {
        if value >= BASE {
            Self { value: value / BASE, scale: scale + 1 }
        } else if value == 0.0 {
            Self::ZERO
        } else {
            Self { value, scale }
        }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale < other.scale { (other, self) } else { (self, other) };
        match large.scale - small.scale {
            0 => Self::carried(large.value + small.value, large.scale),
            1 => Self::carried(large.value + small.value / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::carried(self.value * other.value, self.scale + other.scale)
    }
}
