//! Expressions. The value of a struct or an array is its address.

use super::place::Place;
use super::{Lowerer, bit};
use crate::c::program::{Access, Detail, Instruction, Operands, Register, Usage};
use crate::c::scalar::{Operator, Scalar};
use crate::c::source::Span;
use crate::c::tree::{Expression, Node};
use crate::c::types::Type;

impl Lowerer<'_> {
    /// An expression whose value nobody wants.
    pub(super) fn effect(&mut self, expression: &Expression) {
        match &expression.node {
            Node::Convert(inner) if expression.of_type == Type::VOID => self.effect(inner),
            Node::Comma(first, second) => {
                self.effect(first);
                self.effect(second);
            }
            Node::Call(..) => drop(self.call(expression, None, None)),
            Node::Choice(condition, yes, no) => {
                self.choice(condition, [yes, no], &|it, arm| it.effect(arm))
            }
            Node::Update { .. } => drop(self.update(expression, false)),
            _ => drop(self.value(expression, Usage::Copy, None)),
        }
    }

    pub(super) fn value_into(&mut self, expression: &Expression, usage: Usage, to: Register) {
        let from = self.value(expression, usage, Some(to));
        if from != to {
            self.emit(Instruction::Copy { to, from }, expression.span);
        }
    }

    /// The register that holds the value. Only the last instruction writes to `wish`, if any does,
    /// so the wish may be a variable that the expression reads.
    pub(super) fn value(
        &mut self,
        expression: &Expression,
        usage: Usage,
        wish: Option<Register>,
    ) -> Register {
        let span = expression.span;
        match &expression.node {
            Node::Constant(value) => self.constant(*value, wish, span),
            Node::OldValue => self.update.0,
            Node::Operand => self.update.1,
            Node::AddressOf(inner) => self.address_of(expression, inner),
            Node::Convert(inner) => self.converted(expression, inner, usage, wish),
            Node::Binary(operator, left, right) => {
                self.binary(*operator, [left, right], span, wish)
            }
            Node::Offset(pointer, count) => self.offset(pointer, count, span, wish),
            Node::And(..) | Node::Or(..) => self.truth(expression, wish),
            Node::Choice(condition, yes, no) => {
                let to = self.destination(wish);
                self.choice(condition, [yes, no], &|it, arm| it.value_into(arm, usage, to));
                to
            }
            Node::Comma(first, second) => {
                self.effect(first);
                self.value(second, usage, wish)
            }
            Node::Assign(target, value) => self.assign(target, value, usage),
            Node::Update { gives_old, .. } => self.update(expression, *gives_old),
            Node::Call(..) => self.call(expression, Some((usage, wish)), None),
            Node::Block(statements, value) => {
                self.statements(statements);
                match value {
                    Some(value) => self.value(value, usage, None),
                    None => self.register(),
                }
            }
            _ => self.read(expression, usage, wish),
        }
    }

    fn read(&mut self, expression: &Expression, usage: Usage, wish: Option<Register>) -> Register {
        let place = self.place(expression);
        self.load(&place, expression, usage, wish)
    }

    /// Makes sure that a variable's value, or a copy, is set before it is used.
    pub(super) fn check(&mut self, value: Register, span: Span) {
        let is_variable = usize::from(value) < self.locals.len();
        if !is_variable || self.known & bit(value) == 0 {
            self.emit(Instruction::Check { value }, span);
        }
        if is_variable {
            self.known |= bit(value);
        }
    }

    fn truth(&mut self, condition: &Expression, wish: Option<Register>) -> Register {
        let (to, otherwise, end) = (self.destination(wish), self.new_label(), self.new_label());
        let known = self.jump_if(condition, false, otherwise);
        self.constant(1, Some(to), condition.span);
        self.emit(Instruction::Jump { target: end }, condition.span);
        self.place_label(otherwise, known);
        self.constant(0, Some(to), condition.span);
        self.place_label(end, known);
        to
    }

    fn choice(
        &mut self,
        condition: &Expression,
        arms: [&Expression; 2],
        lower: &dyn Fn(&mut Self, &Expression),
    ) {
        let (otherwise, end) = (self.new_label(), self.new_label());
        let known = self.jump_if(condition, false, otherwise);
        lower(self, arms[0]);
        self.emit(Instruction::Jump { target: end }, condition.span);
        self.place_label(otherwise, known);
        lower(self, arms[1]);
        self.place_label(end, known);
    }

    fn converted(
        &mut self,
        whole: &Expression,
        inner: &Expression,
        usage: Usage,
        wish: Option<Register>,
    ) -> Register {
        if whole.of_type == Type::VOID {
            self.effect(inner);
            return self.register();
        }
        if let (Node::Call(..), Some(target)) = (&inner.node, self.types.target(whole.of_type)) {
            return self.call(inner, Some((usage, wish)), Some(target));
        }
        self.value_as(inner, self.scalar(whole.of_type), usage, wish)
    }

    pub(super) fn value_as(
        &mut self,
        it: &Expression,
        target: Scalar,
        usage: Usage,
        wish: Option<Register>,
    ) -> Register {
        let source = self.scalar(it.of_type);
        if source.fits_in(target) {
            return self.value(it, usage, wish);
        }
        // An unset value comes through a conversion unset.
        let from = self.value(it, usage, None);
        let to = self.destination(wish);
        self.emit(Instruction::Convert { to, from, source, target }, it.span);
        to
    }

    fn binary(
        &mut self,
        operator: Operator,
        sides: [&Expression; 2],
        span: Span,
        wish: Option<Register>,
    ) -> Register {
        let scalar = self.scalar(sides[0].of_type);
        let left = self.value(sides[0], Usage::Use, None);
        let added = match (operator, sides[1].constant()) {
            (Operator::Add, Some(value)) => i32::try_from(value).ok(),
            (Operator::Subtract, Some(value)) => i32::try_from(value.wrapping_neg()).ok(),
            _ => None,
        };
        if let Some(right) = added.filter(|_| scalar == Scalar::I32) {
            let to = self.destination(wish);
            self.emit(Instruction::AddConstant { to, left, right }, span);
            return to;
        }
        let right = self.value(sides[1], Usage::Use, None);
        let operands = Operands { to: self.destination(wish), left, right };
        let instruction = match (operator, scalar) {
            (Operator::Add, Scalar::I32) => Instruction::Add(operands),
            (Operator::Subtract, Scalar::I32) => Instruction::Subtract(operands),
            (Operator::Multiply, Scalar::I32) => Instruction::Multiply(operands),
            (Operator::Divide, Scalar::I32) => Instruction::Divide(operands),
            (Operator::Remainder, Scalar::I32) => Instruction::Remainder(operands),
            _ => Instruction::Calculate(operator, scalar, operands),
        };
        let detail = match operator {
            Operator::Divide | Operator::Remainder => Detail::Pair(
                sides.map(|side| Access { whole: side.span, ..Access::default() }).into(),
            ),
            _ => Detail::None,
        };
        self.emit_with(instruction, span, detail);
        operands.to
    }

    fn assign(&mut self, target: &Expression, value: &Expression, usage: Usage) -> Register {
        let place = self.place(target);
        let result = match &place {
            Place::Register(home) => {
                self.assign_register(*home, value);
                *home
            }
            Place::Memory(memory) if self.types.scalar(target.of_type).is_none() => {
                return self.copy_record(memory, value, target.span);
            }
            Place::Memory(_) => {
                let from = self.value(value, Usage::Copy, None);
                self.store(&place, from, target)
            }
        };
        if usage == Usage::Use && value.may_be_unset() {
            self.check(result, value.span);
        }
        result
    }

    fn update(&mut self, expression: &Expression, gives_old: bool) -> Register {
        let Node::Update { target, operand, result, .. } = &expression.node else { return 0 };
        let place = self.place(target);
        let operand = operand.as_ref().map_or(0, |operand| self.value(operand, Usage::Use, None));
        let mut old = self.load(&place, target, Usage::Use, None);
        if let (Place::Register(from), true) = (&place, gives_old) {
            old = self.register();
            self.emit(Instruction::Copy { to: old, from: *from }, target.span);
        }
        self.update = (old, operand);
        let new = match place {
            Place::Register(home) => {
                self.value_into(result, Usage::Use, home);
                home
            }
            Place::Memory(_) => {
                let new = self.value(result, Usage::Use, None);
                self.store(&place, new, target)
            }
        };
        if gives_old { old } else { new }
    }
}
