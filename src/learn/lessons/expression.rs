//! Works out the C expressions in marks. They have no spaces, no calls and no effects.

use super::moment::Moment;
use crate::c::{Value, Variable};
use crate::learn::workshop::highlight::word_length;

/// From the loosest to the tightest.
const OPERATORS: [&str; 5] = ["||", "&&", "== != <= >= < >", "+ -", "* / %"];

pub struct Reader<'a> {
    pub moment: &'a Moment<'a>,
    pub rest: &'a str,
}

impl<'a> Reader<'a> {
    fn takes(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn name(&mut self) -> &'a str {
        let name;
        (name, self.rest) = self.rest.split_at(word_length(self.rest.as_bytes()));
        name
    }

    /// `None` if a variable is missing or unset, or if an index is outside its array.
    pub fn expression(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.expression(level + 1)?;
        while let Some(operator) = operators.split(' ').find(|operator| self.takes(operator)) {
            let right = self.expression(level + 1)?;
            left = match operator.as_bytes() {
                b"+" => left.checked_add(right)?,
                b"-" => left.checked_sub(right)?,
                b"*" => left.checked_mul(right)?,
                b"/" => left.checked_div(right)?,
                b"%" => left.checked_rem(right)?,
                b"||" => (left != 0 || right != 0).into(),
                b"&&" => (left != 0 && right != 0).into(),
                b"!=" => (left != right).into(),
                _ => {
                    operator.contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1) as usize]).into()
                }
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<i64> {
        if self.takes("-") {
            return self.operand()?.checked_neg();
        } else if self.takes("!") {
            return Some((self.operand()? == 0).into());
        } else if self.takes("#") {
            return self.moment.times_said(self.name());
        } else if self.takes("(") {
            return self.expression(0).filter(|_| self.takes(")"));
        }
        let name = &self.rest[..word_length(self.rest.as_bytes())];
        if let Some(number) = name.parse().ok().or_else(|| self.moment.fact(name)) {
            self.name();
            return Some(number);
        }
        match self.moment.machine.value(&self.variable()?) {
            Value::Integer(number) | Value::Pointer(number) => Some(number),
            _ => None,
        }
    }

    /// `^name` is a variable of the caller.
    pub fn variable(&mut self) -> Option<Variable> {
        let (machine, is_callers) = (self.moment.machine, self.takes("^"));
        let mut variable = self.moment.find(self.name(), is_callers)?;
        loop {
            variable = if self.takes("[") {
                let index = self.expression(0).filter(|_| self.takes("]"))?;
                machine.part(&variable, index.try_into().ok()?)?
            } else if self.takes(".") {
                machine.member(&variable, self.name())?
            } else {
                return Some(variable);
            };
        }
    }
}
