//! Conversions: those that C makes by itself, and casts.

use super::Checker;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::tree::{Expression, Meaning, Node, Tree};
use crate::c::types::{Kind, Length, Type};
use crate::c::words::meaning as say;

impl Checker<'_> {
    /// An expression as a value: an array or a function becomes a pointer.
    pub fn value(&mut self, expression: Tree) -> Checked<Tree> {
        let (of_type, span) = (expression.of_type, expression.span);
        let known = match expression.node {
            Node::Local(local) => self.function.body.locals[local as usize].known_value,
            Node::Global(symbol) => self.symbols[symbol as usize].known_value,
            _ => None,
        };
        if let Some(value) = known.filter(|_| expression.is_const && of_type.is_integer()) {
            return self.constant(value, of_type, span);
        }
        let target = match *self.types.kind(of_type) {
            Kind::Array(element, _) if expression.is_const => element.constant(),
            Kind::Array(element, _) => element,
            Kind::Function(_) => of_type,
            Kind::Record(_) if self.types.size(of_type).is_none() => {
                return self.wrong(&expression, say::incomplete);
            }
            _ => return Ok(expression),
        };
        let pointer = self.types.pointer_to(target);
        self.make(Node::AddressOf(expression), pointer, span)
    }

    /// A value that must be a number or a pointer.
    pub fn scalar(&mut self, expression: Tree) -> Checked<Tree> {
        let value = self.value(expression)?;
        match self.types.kind(value.of_type) {
            Kind::Void => self.wrong(&value, |text, _| say::has_no_value(text)),
            Kind::Record(_) => self.wrong(&value, say::not_a_number),
            _ => Ok(value),
        }
    }

    pub fn integer(&mut self, expression: Tree) -> Checked<Tree> {
        let value = self.scalar(expression)?;
        if !value.of_type.is_integer() {
            return self.wrong(&value, say::not_an_integer);
        }
        self.promote(value)
    }

    /// A value as `...` takes it: a small integer becomes an `int`, and a `float` a `double`.
    pub fn promote(&mut self, value: Tree) -> Checked<Tree> {
        let promoted = match value.of_type {
            Type::FLOAT => Type::DOUBLE,
            _ => self.promoted_type(&value),
        };
        self.convert(value, promoted)
    }

    pub(super) fn promoted_type(&self, value: &Expression) -> Type {
        match &value.node {
            Node::Member(_, _, Some(bits)) if bits.width < 32 => Type::INT,
            Node::Assign(target, _) | Node::Update { target, .. } => self.promoted_type(target),
            Node::Comma(_, last) => self.promoted_type(last),
            _ => value.of_type.max(Type::INT),
        }
    }

    /// Converts a value that is known to be fit for it.
    pub fn convert(&mut self, mut value: Tree, target: Type) -> Checked<Tree> {
        let (target, span) = (target.plain(), value.span);
        if value.of_type == target {
            return Ok(value);
        }
        let scalars = self.types.scalar(value.of_type).zip(self.types.scalar(target));
        match (&value.node, scalars) {
            (&Node::Constant(bits), Some((from, to))) => {
                self.constant(from.convert(bits, to), target, span)
            }
            // An undeclared function is taken to return an int. Where more is wanted of it, its
            // result is not cut down on the way.
            (Node::Call(callee, ..), Some((_, to)))
                if (to.size() == 8 || to.is_real()) && self.is_implicit(callee) =>
            {
                value.of_type = target;
                Ok(value)
            }
            _ => self.make(Node::Convert(value), target, span),
        }
    }

    pub fn cast(&mut self, operand: Tree, target: Type, span: Span) -> Checked<Tree> {
        let mut value = self.value(operand)?;
        let (from, target) = (value.of_type, target.plain());
        let is_allowed = match (self.types.scalar(from), self.types.scalar(target)) {
            (Some(_), Some(_)) if from.is_number() && target.is_number() => true,
            (Some(from), Some(to)) => !from.is_real() && !to.is_real(),
            _ => target == Type::VOID || target == from,
        };
        if !is_allowed {
            return self.cannot_convert(&value, target);
        }
        // A cast to the same type still ends a bit-field's narrowness.
        if from == target && self.promoted_type(&value) != from.max(Type::INT) {
            return self.make(Node::Convert(value), target, span);
        }
        value = self.convert(value, target)?;
        value.span = span;
        Ok(value)
    }

    pub(super) fn cannot_convert<T>(&self, value: &Expression, target: Type) -> Checked<T> {
        let (text, from) = (self.quote(value), self.types.name(value.of_type));
        let message = match value.of_type {
            Type::VOID => say::has_no_value(text),
            _ => say::cannot_convert(text, from, self.types.name(target)),
        };
        refuse(Code::Type, value.span, message)
    }

    /// The bytes of a string literal, if the expression is one.
    pub fn literal_bytes(&self, expression: &Expression) -> Option<&[u8]> {
        match &expression.unconverted().node {
            Node::AddressOf(array) => self.literal_bytes(array),
            Node::Global(symbol) => match &self.symbols[*symbol as usize].meaning {
                Meaning::Text(bytes) => Some(bytes),
                _ => None,
            },
            _ => None,
        }
    }

    /// Converts as `=` does, and as passing and returning do.
    pub fn fit(&mut self, expression: Tree, target: Type) -> Checked<Tree> {
        if self.types.is_reference(target) {
            return self.bind_reference(expression, target);
        }
        let value = self.value(expression)?;
        let (from, target) = (value.of_type, target.plain());
        let is_null = value.constant() == Some(0);
        let is_suspect = match (self.types.target(from), self.types.target(target)) {
            _ if from == target && from != Type::VOID => false,
            (Some(left), Some(right)) => !self.may_point_alike(left, right),
            (Some(_), None) if target == Type::BOOL => false,
            (Some(_), None) if target.is_integer() && self.literal_bytes(&value).is_some() => {
                let message = say::string_for_number(self.quote(&value), self.types.name(target));
                return refuse(Code::Type, value.span, message);
            }
            // C++'s NULL is a plain 0.
            (Some(_), None) if target.is_integer() => !(self.file.is_cpp && is_null),
            (None, Some(_)) if from.is_integer() => !is_null,
            _ if from.is_number() && target.is_number() => false,
            _ => return self.cannot_convert(&value, target),
        };
        if is_suspect && !matches!(&value.node, Node::Call(callee, ..) if self.is_implicit(callee))
        {
            let (from, to) = (self.types.name(from), self.types.name(target));
            let message = match self.quote(&value) {
                text if is_null && target.is_integer() => say::null_for_number(text, to),
                text if self.is_element_for_array(&value, target) => say::element_for_array(text),
                text => say::pointer_mismatch(text, from, to),
            };
            self.warn(Code::PointerMismatch, value.span, message);
        }
        self.convert(value, target)
    }

    /// Whether it is `board[3][3]` where `board` would do.
    fn is_element_for_array(&self, value: &Expression, pointer: Type) -> bool {
        let Node::Index(row, _) = &value.node else { return false };
        matches!(row.node, Node::Index(..)) && self.types.target(pointer) == Some(row.of_type)
    }

    fn may_point_alike(&self, left: Type, right: Type) -> bool {
        let are_integers = left.is_integer() && right.is_integer();
        [left.plain(), right.plain()].contains(&Type::VOID)
            || (are_integers && self.types.size(left) == self.types.size(right))
            || self.are_compatible(left, right)
    }

    /// Whether two declarations may be about the same thing.
    pub fn are_compatible(&self, left: Type, right: Type) -> bool {
        match (self.types.kind(left), self.types.kind(right)) {
            _ if left.plain() == right.plain() => true,
            (&Kind::Pointer(left), &Kind::Pointer(right)) => self.are_compatible(left, right),
            (&Kind::Array(left, one), &Kind::Array(right, other)) => {
                let differ = matches!((one, other), (Length::Fixed(a), Length::Fixed(b)) if a != b);
                !differ && self.are_compatible(left, right)
            }
            (Kind::Function(left), Kind::Function(right)) => {
                // Parameters are compared by their shape alone, which keeps the recursion short.
                let agree = |(&left, &right): (&Type, &Type)| {
                    self.types.scalar(left) == self.types.scalar(right)
                };
                let lists = left.parameters.as_ref().zip(right.parameters.as_ref());
                lists.is_none_or(|(a, b)| a.len() == b.len() && a.iter().zip(b).all(agree))
                    && self.are_compatible(left.returns, right.returns)
            }
            // Each file has its own copy of a header's structs.
            (Kind::Record(_), Kind::Record(_)) => {
                self.types.name(left.plain()) == self.types.name(right.plain())
            }
            _ => false,
        }
    }
}
