//! Exact conversion between a `double` and its decimal digits, by long multiplication.
//!
//! Rust's own conversions are faster, but their tables would add 20 kB to the download.

/// No `double` lies exactly halfway between two others at more digits than this.
const MAX_DIGITS: usize = 800;
/// Powers of 2 and of 5 up to this one fit in a `u64` beside a digit.
const MAX_SHIFT: i32 = 25;
const LOWEST_POWER: i32 = -1074;

/// A number that is not negative: `0.digits` times ten to the power of `point`.
#[derive(Clone, Debug)]
pub struct Decimal {
    /// The first is never 0, and zero has none.
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    pub fn new(digits: &[u8], point: i32) -> Self {
        let zeros = digits.iter().take_while(|&&digit| digit == 0).count();
        let (kept, rest) = digits[zeros..].split_at((digits.len() - zeros).min(MAX_DIGITS));
        let rest = rest.iter().copied().max().filter(|&digit| digit > 0);
        let point = if kept.is_empty() { 1 } else { point - zeros as i32 };
        Self { digits: kept.iter().copied().chain(rest).collect(), point }
    }

    pub fn from_real(real: f64) -> Self {
        let (power, fraction) =
            ((real.to_bits() >> 52) as i32 & 0x7ff, real.to_bits() & ((1 << 52) - 1));
        let mut decimal = Self::new(&[1], 1);
        match fraction | u64::from(power != 0) << 52 {
            0 => decimal.digits.clear(),
            whole => {
                decimal.multiply(whole);
                decimal.shift(power.max(1) - 1 + LOWEST_POWER);
            }
        }
        decimal
    }

    /// The nearest `double`.
    pub fn into_real(mut self) -> f64 {
        if self.digits.is_empty() || self.point.abs() > 400 {
            return if self.point > 400 { f64::INFINITY } else { 0.0 };
        }
        // It is doubled or halved until its whole part has the 53 bits of a `double`.
        let mut power = ((self.point - 15) * 3322 / 1000).max(LOWEST_POWER);
        self.shift(-power);
        while self.whole() < 1 << 52 && power > LOWEST_POWER {
            self.shift(1);
            power -= 1;
        }
        self.round(0);
        libm::scalbn(self.whole() as f64, power)
    }

    fn whole(&self) -> u64 {
        (0..self.point).fold(0, |whole, at| 10 * whole + u64::from(self.digit(at)))
    }

    fn digit(&self, at: i32) -> u8 {
        usize::try_from(at).ok().and_then(|at| self.digits.get(at)).copied().unwrap_or(0)
    }

    fn multiply(&mut self, factor: u64) {
        let mut carry = 0;
        for digit in self.digits.iter_mut().rev() {
            carry += u64::from(*digit) * factor;
            (*digit, carry) = ((carry % 10) as u8, carry / 10);
        }
        while carry > 0 {
            self.digits.insert(0, (carry % 10) as u8);
            (carry, self.point) = (carry / 10, self.point + 1);
        }
    }

    /// Multiplies by a power of two. To halve is to multiply by five and move the point.
    fn shift(&mut self, mut power: i32) {
        while power != 0 {
            let step = power.clamp(-MAX_SHIFT, MAX_SHIFT);
            self.multiply(if step > 0 { 2_u64 } else { 5 }.pow(step.unsigned_abs()));
            (self.point, power) = (self.point + step.min(0), power - step);
        }
    }

    /// Rounds to so many places after the point. A half goes to the even neighbour.
    fn round(&mut self, places: i32) {
        let kept = self.point + places;
        let has_more = self.digits.iter().skip(kept.max(0) as usize + 1).any(|&digit| digit > 0);
        let next = self.digit(kept);
        let goes_up = next > 5 || (next == 5 && (has_more || self.digit(kept - 1) % 2 == 1));
        self.digits.truncate(kept.max(0) as usize);
        if goes_up {
            while self.digits.pop_if(|last| *last == 9).is_some() {}
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => (self.digits, self.point) = (vec![1], self.point + 1),
            }
        }
    }

    /// As `%f` writes it.
    pub fn fixed(mut self, places: usize) -> String {
        self.round(places as i32);
        let digits = |from: i32, to: i32| (from..to).map(|at| char::from(b'0' + self.digit(at)));
        let whole = digits(if self.point > 0 { 0 } else { -1 }, self.point.max(0));
        let fraction = digits(self.point, self.point + places as i32);
        whole.chain((places > 0).then_some('.')).chain(fraction).collect()
    }

    /// The digits that `%e` writes, and their power of ten.
    pub fn scientific(mut self, places: usize) -> (String, i32) {
        self.round(places as i32 + 1 - self.point);
        let power = self.point - 1;
        (Self { point: 1, ..self }.fixed(places), power)
    }
}
