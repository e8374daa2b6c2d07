//! Operators: the types that they take and give. Those on constants are worked out here.

use super::Checker;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::{Operator, Scalar, from_real};
use crate::c::source::Span;
use crate::c::tree::{Expression, Node, Tree};
use crate::c::types::{Kind, Type};
use crate::c::words::meaning as say;

impl Checker<'_> {
    pub fn binary(&mut self, operator: Operator, left: Tree, right: Tree) -> Checked<Tree> {
        let span = left.span.to(right.span);
        let is_struct = |it: &Tree| matches!(self.types.kind(it.of_type), Kind::Record(_));
        if operator.is_comparison() && is_struct(&left) && is_struct(&right) {
            return refuse(Code::Type, span, say::compares_structs());
        }
        let (left, right) = (self.scalar(left)?, self.scalar(right)?);
        if !left.of_type.is_number() || !right.of_type.is_number() {
            return self.on_pointers(operator, left, right, span);
        }
        if let Some(real) = [&left, &right].into_iter().find(|it| !it.of_type.is_integer())
            && !operator.takes_reals()
        {
            let (text, of_type) = (self.quote(real), self.types.name(real.of_type));
            return refuse(Code::Type, span, say::needs_integers(operator.sign(), text, of_type));
        }
        let (left_type, right_type) = (self.promoted_type(&left), self.promoted_type(&right));
        if operator.is_shift() {
            let (left, right) = (self.convert(left, left_type)?, self.convert(right, right_type)?);
            return self.operation(operator, left, right, span);
        }
        let common = left_type.common(right_type);
        let (left, right) = (self.convert(left, common)?, self.convert(right, common)?);
        self.operation(operator, left, right, span)
    }

    /// An operation whose operands are already converted.
    fn operation(&self, operator: Operator, left: Tree, right: Tree, span: Span) -> Checked<Tree> {
        let of_type = if operator.is_comparison() { Type::INT } else { left.of_type };
        if let (Some(one), Some(other), Some(scalar)) =
            (left.constant(), right.constant(), self.types.scalar(left.of_type))
            && let (value, None) = operator.apply(scalar, one, other)
        {
            return self.constant(value, of_type, span);
        }
        self.make(Node::Binary(operator, left, right), of_type, span)
    }

    fn on_pointers(&mut self, sign: Operator, left: Tree, right: Tree, at: Span) -> Checked<Tree> {
        let is_real = |it: &Expression| it.of_type.is_number() && !it.of_type.is_integer();
        match (sign, left.of_type.is_number(), right.of_type.is_number()) {
            _ if is_real(&left) || is_real(&right) => {}
            (Operator::Add, false, true) => return self.offset(left, right, at),
            (Operator::Add, true, false) => return self.offset(right, left, at),
            (Operator::Subtract, false, true) => {
                let zero = self.constant(0, Type::DIFFERENCE, right.span)?;
                let count = self.convert(right, Type::DIFFERENCE)?;
                let back = self.binary(Operator::Subtract, zero, count)?;
                return self.offset(left, back, at);
            }
            (Operator::Subtract, false, false) => {
                let size = self.element_size(&left)?;
                let left = self.convert(left, Type::DIFFERENCE)?;
                let right = self.convert(right, Type::DIFFERENCE)?;
                let bytes = self.operation(sign, left, right, at)?;
                let size = self.convert(size, Type::DIFFERENCE)?;
                return self.operation(Operator::Divide, bytes, size, at);
            }
            (_, is_left_number, _) if sign.is_comparison() => {
                let (number, pointer) =
                    if is_left_number { (&left, &right) } else { (&right, &left) };
                if number.of_type.is_number() && number.constant() != Some(0) {
                    let is_string = self.sources.quote(pointer.span).starts_with('"');
                    let say = if is_string { say::compares_pointer } else { say::compares_address };
                    let message = say(self.quote(pointer), self.quote(number));
                    self.warn(Code::PointerMismatch, at, message);
                }
                let left = self.convert(left, Type::DIFFERENCE)?;
                let right = self.convert(right, Type::DIFFERENCE)?;
                return self.operation(sign, left, right, at);
            }
            _ => {}
        }
        let (left, right) = (self.types.name(left.of_type), self.types.name(right.of_type));
        refuse(Code::Type, at, say::bad_operands(sign.sign(), left, right))
    }

    pub(super) fn element_size(&mut self, pointer: &Expression) -> Checked<Tree> {
        self.size_of(self.types.target(pointer.of_type).unwrap_or(Type::CHAR), pointer.span)
    }

    fn offset(&mut self, pointer: Tree, count: Tree, span: Span) -> Checked<Tree> {
        self.element_size(&pointer)?;
        let (of_type, count) = (pointer.of_type, self.integer(count)?);
        self.make(Node::Offset(pointer, count), of_type, span)
    }

    /// `+`, `-`, `~` or `!`, each as an operation with a constant.
    pub fn unary(&mut self, sign: &str, operand: Tree, span: Span) -> Checked<Tree> {
        let operand = self.scalar(operand)?;
        if sign != "!" && !operand.of_type.is_number() {
            return self.wrong(&operand, say::not_a_number);
        }
        let (zero, minus_one) = (self.constant(0, Type::INT, span)?, -1);
        let mut result = match sign {
            "!" => self.binary(Operator::Equal, operand, zero)?,
            "~" => {
                self.binary(Operator::Xor, operand, self.constant(minus_one, Type::INT, span)?)?
            }
            "-" if operand.of_type.is_integer() => {
                self.binary(Operator::Subtract, zero, operand)?
            }
            "-" => {
                let factor = self.constant(from_real(-1.0), Type::FLOAT, span)?;
                self.binary(Operator::Multiply, operand, factor)?
            }
            _ => self.binary(Operator::Subtract, operand, zero)?,
        };
        result.span = span;
        Ok(result)
    }

    /// A value that decides something, as an integer or a pointer that is compared with zero.
    pub fn truth(&mut self, expression: Tree) -> Checked<Tree> {
        let value = self.scalar(expression)?;
        if !self.types.scalar(value.of_type).is_some_and(Scalar::is_real) {
            return Ok(value);
        }
        let zero = self.constant(0, Type::INT, value.span)?;
        self.binary(Operator::NotEqual, value, zero)
    }

    pub fn logical(&mut self, is_and: bool, left: Tree, right: Tree) -> Checked<Tree> {
        let span = left.span.to(right.span);
        let (left, right) = (self.truth(left)?, self.truth(right)?);
        match (left.constant(), right.constant()) {
            (Some(left), _) if (left == 0) == is_and => {
                self.constant((!is_and).into(), Type::INT, span)
            }
            (Some(_), Some(right)) => self.constant((right != 0).into(), Type::INT, span),
            _ if is_and => self.make(Node::And(left, right), Type::INT, span),
            _ => self.make(Node::Or(left, right), Type::INT, span),
        }
    }

    pub fn choice(&mut self, condition: Tree, yes: Tree, no: Tree) -> Checked<Tree> {
        let span = condition.span.to(no.span);
        let (condition, yes, no) = (self.truth(condition)?, self.value(yes)?, self.value(no)?);
        let (one, other) = (yes.of_type, no.of_type);
        let of_type = match (self.types.target(one), self.types.target(other)) {
            _ if one.is_number() && other.is_number() => {
                self.promoted_type(&yes).common(self.promoted_type(&no))
            }
            _ if one == other => one,
            _ if one == Type::VOID || other == Type::VOID => Type::VOID,
            (Some(_), Some(_)) if yes.constant() == Some(0) => other,
            (Some(_), Some(target)) if target.plain() == Type::VOID && no.constant().is_none() => {
                other
            }
            (Some(_), Some(_)) => one,
            (Some(_), None) if other.is_integer() => one,
            (None, Some(_)) if one.is_integer() => other,
            _ => {
                let message = say::bad_operands("?:", self.types.name(one), self.types.name(other));
                return refuse(Code::Type, span, message);
            }
        };
        let (yes, no) = (self.convert(yes, of_type)?, self.convert(no, of_type)?);
        let chosen = condition.constant().map(|it| if it != 0 { &yes } else { &no });
        match chosen.and_then(|chosen| chosen.constant()) {
            Some(value) => self.constant(value, of_type, span),
            None => self.make(Node::Choice(condition, yes, no), of_type, span),
        }
    }

    pub fn comma(&mut self, first: Tree, second: Tree) -> Checked<Tree> {
        let second = self.value(second)?;
        let (of_type, span) = (second.of_type, first.span.to(second.span));
        self.make(Node::Comma(first, second), of_type, span)
    }

    fn check_target(&self, target: &Expression) -> Checked<()> {
        let message = if self.types.array(target.of_type).is_some() {
            say::assigns_array
        } else if !target.is_place() || self.types.signature(target.of_type).is_some() {
            say::not_assignable
        } else if target.is_const {
            say::assigns_const
        } else {
            return Ok(());
        };
        refuse(Code::Type, target.span, message(self.quote(target)))
    }

    pub fn assign(&mut self, target: Tree, value: Tree) -> Checked<Tree> {
        self.check_target(&target)?;
        let (of_type, span) = (target.of_type, target.span.to(value.span));
        let value = self.fit(value, of_type)?;
        if let Node::Local(local) = target.node {
            self.function.body.locals[local as usize].takes_copies |= value.may_be_unset();
        }
        self.make(Node::Assign(target, value), of_type, span)
    }

    /// `target += operand` and its kind. `gives_old` is for `target++`.
    pub fn update(
        &mut self,
        operator: Operator,
        target: Tree,
        operand: Tree,
        gives_old: bool,
    ) -> Checked<Tree> {
        self.check_target(&target)?;
        let (of_type, span) = (target.of_type, target.span.to(operand.span));
        let operand = self.scalar(operand)?;
        let old_type = if of_type.is_number() { self.promoted_type(&target) } else { of_type };
        let old = self.make(Node::OldValue, old_type, target.span)?;
        let (right, operand) = match operand.constant() {
            Some(_) => (operand, None),
            None => {
                let right = self.make(Node::Operand, self.promoted_type(&operand), operand.span)?;
                (right, Some(operand))
            }
        };
        let result = self.binary(operator, old, right)?;
        let result = self.fit(result, of_type)?;
        self.make(Node::Update { target, operand, result, gives_old }, of_type, span)
    }

    /// `min` or `max`, which work out each argument once.
    pub fn extreme(&mut self, operator: Operator, pair: [Tree; 2], span: Span) -> Checked<Tree> {
        let [left, right] = pair;
        let (left, right) = (self.scalar(left)?, self.scalar(right)?);
        let one = self.new_local("", left.of_type, span);
        let other = self.new_local("", right.of_type, span);
        let first = self.assign(self.local(one, left.span)?, left)?;
        let second = self.assign(self.local(other, right.span)?, right)?;
        let (left, right) = (self.local(one, first.span)?, self.local(other, second.span)?);
        let test = self.binary(operator, left, right)?;
        let result = self.choice(test, self.local(one, span)?, self.local(other, span)?)?;
        let both = self.comma(first, second)?;
        let of_type = result.of_type;
        self.make(Node::Comma(both, result), of_type, span)
    }
}
