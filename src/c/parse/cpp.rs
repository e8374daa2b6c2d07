//! The little of C++ that first-year students mix into C in a `.cpp` file: `new`, `delete` and
//! default arguments. References are in `check`, as they are a kind of conversion.

use super::Parser;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::Operator;
use crate::c::tree::Tree;
use crate::c::types::Type;
use crate::c::words::meaning as say;

impl Parser<'_, '_> {
    /// It is kept as a number, so it must be one that is known before the run.
    pub(super) fn default_argument(&mut self, of_type: Type) -> Checked<Option<i64>> {
        if !self.check.file.is_cpp || !self.eat("=") {
            return Ok(None);
        }
        let value = self.assignment()?;
        let value = self.check.fit(value, of_type)?;
        if value.constant().is_none() {
            let text = format!("= {}", self.check.quote(&value));
            return refuse(Code::Unsupported, value.span, say::needs_cpp(text));
        }
        Ok(value.constant())
    }

    /// `delete` is `free`.
    pub(super) fn delete(&mut self) -> Checked<Tree> {
        let start = self.take().span;
        if self.eat("[") {
            self.expect("]")?;
        }
        let pointer = self.nested(Self::unary)?;
        self.check.call_library("free", vec![*pointer], start.to(self.last()))
    }

    /// `new Node` is `malloc`, and `new Node()` is `calloc`.
    pub(super) fn new_block(&mut self) -> Checked<Tree> {
        let start = self.take().span;
        if !self.starts_type(self.peek()) {
            return self.check.undeclared(self.peek());
        }
        let mut of_type = self.specifiers()?.base;
        while self.eat("*") {
            of_type = self.pointer_to(of_type)?;
        }
        let mut count = self.check.constant(1, Type::INT, start)?;
        if self.eat("[") {
            let length = self.expression()?;
            count = self.check.integer(length)?;
            self.expect("]")?;
            if self.peek().is("[") {
                of_type = self.declarator(of_type)?.of_type;
            }
        }
        let is_zeroed = self.eat("(") || self.eat("{");
        if is_zeroed && !self.eat(")") && !self.eat("}") {
            let text = self.check.sources.quote(start.to(self.peek().span));
            return refuse(Code::Unsupported, start, say::needs_cpp(text + "…"));
        }
        let span = start.to(self.last());
        let size = self.check.size_of(of_type, span)?;
        let (name, arguments) = if is_zeroed {
            ("calloc", vec![*count, *size])
        } else {
            ("malloc", vec![*self.check.binary(Operator::Multiply, count, size)?])
        };
        let block = self.check.call_library(name, arguments, span)?;
        let pointer = self.pointer_to(of_type)?;
        self.check.cast(block, pointer, span)
    }
}
