//! Expressions, from the operators that bind least to those that bind most.

use super::Parser;
use crate::c::lex::Token;
use crate::c::problem::Checked;
use crate::c::scalar::{Operator, precedence};
use crate::c::source::Span;
use crate::c::tree::{Expression, Meaning, Tree};
use crate::c::types::Type;
use crate::c::words::{meaning as say, syntax};
use std::mem;

impl Parser<'_, '_> {
    pub(super) fn expression(&mut self) -> Checked<Tree> {
        let mut left = self.assignment()?;
        while self.eat(",") {
            let right = self.assignment()?;
            left = self.check.comma(left, right)?;
        }
        Ok(left)
    }

    pub(super) fn constant_integer(&mut self) -> Checked<i64> {
        let value = self.choice()?;
        let value = self.check.integer(value)?;
        value
            .constant()
            .map_or_else(|| self.check.wrong(&value, |text, _| say::not_constant(text)), Ok)
    }

    pub(super) fn assignment(&mut self) -> Checked<Tree> {
        let target = self.choice()?;
        let Some(sign) = self.peek().text.strip_suffix('=') else { return Ok(target) };
        self.take();
        let value = self.nested(|parser| parser.value_for(Some(target.of_type)))?;
        match Operator::from_sign(sign) {
            Some(operator) => self.check.update(operator, target, value, false),
            None => self.check.assign(target, value),
        }
    }

    /// A value whose type is known from its place, where C++ takes a bare `{x, y}`.
    pub(super) fn value_for(&mut self, of_type: Option<Type>) -> Checked<Tree> {
        match of_type.filter(|_| self.check.file.is_cpp && self.peek().is("{")) {
            Some(of_type) => {
                let types = &self.check.types;
                let referred = types.target(of_type).filter(|_| types.is_reference(of_type));
                self.compound_literal(referred.unwrap_or(of_type), self.peek().span)
            }
            None => self.assignment(),
        }
    }

    fn choice(&mut self) -> Checked<Tree> {
        let condition = self.binary(1)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let yes = self.nested(Self::expression)?;
        self.expect(":")?;
        let no =
            self.nested(if self.check.file.is_cpp { Self::assignment } else { Self::choice })?;
        self.check.choice(condition, yes, no)
    }

    fn binary(&mut self, lowest: u8) -> Checked<Tree> {
        let (mut left, mut last_sign) = (self.nested(Self::unary)?, "");
        while precedence(&self.peek().text) >= lowest {
            let (end_of_left, starts_line) = (self.last(), self.peek().starts_line);
            let sign = &*self.take().text;
            let right = self.nested(|parser| parser.binary(precedence(sign) + 1))?;
            if starts_line && sign == "*" && self.check.types.target(right.of_type).is_some() {
                // It is `*p = 1` that begins the next statement.
                return self.fail(
                    end_of_left.after(),
                    syntax::missing_semicolon(self.check.sources.quote(end_of_left)),
                );
            }
            self.suspect_comparison(&left, std::mem::replace(&mut last_sign, sign), sign, &right);
            left = match Operator::from_sign(sign) {
                Some(operator) => self.check.binary(operator, left, right)?,
                None => self.check.logical(sign == "&&", left, right)?,
            };
        }
        Ok(left)
    }

    /// Whether a type in brackets comes next. In C++, `(long(x))` is a value.
    fn type_in_brackets(&self) -> bool {
        let is_value = self.check.file.is_cpp && self.ahead(2).is("(") && !self.ahead(3).is("*");
        self.peek().is("(") && self.starts_type(self.ahead(1)) && !is_value
    }

    pub(super) fn unary(&mut self) -> Checked<Tree> {
        match &*self.peek().text {
            "+" | "-" | "~" | "!" | "*" | "&" | "++" | "--" => self.prefix(),
            "sizeof" | "_Alignof" => self.size(),
            "new" if self.check.file.is_cpp => self.new_block(),
            "delete" if self.check.file.is_cpp => self.delete(),
            _ if self.type_in_brackets() => self.cast(),
            _ => {
                let primary = self.primary()?;
                self.postfix(primary)
            }
        }
    }

    fn prefix(&mut self) -> Checked<Tree> {
        let sign = self.take();
        let operand = self.nested(Self::unary)?;
        let span = sign.span.to(operand.span);
        match &*sign.text {
            "*" => self.check.dereference(operand, span),
            "&" => self.check.address_of(operand, span),
            "++" | "--" => self.step_by_one(sign, operand, span, false),
            other => self.check.unary(other, operand, span),
        }
    }

    fn step_by_one(
        &mut self,
        sign: &Token,
        target: Tree,
        span: Span,
        gives_old: bool,
    ) -> Checked<Tree> {
        let operator = if sign.is("++") { Operator::Add } else { Operator::Subtract };
        let one = self.check.constant(1, Type::INT, sign.span)?;
        let mut update = self.check.update(operator, target, one, gives_old)?;
        update.span = span;
        Ok(update)
    }

    fn size(&mut self) -> Checked<Tree> {
        let (keyword, start) = (self.take(), self.at);
        let mut of_type = None;
        if self.type_in_brackets() {
            self.take();
            let named = self.type_name()?;
            self.expect(")")?;
            of_type = Some(named).filter(|_| !self.peek().is("{"));
        }
        let of_type = match of_type {
            Some(of_type) => of_type,
            None => {
                self.at = start;
                let outer = mem::replace(&mut self.check.is_unevaluated, true);
                let operand = self.nested(Self::unary);
                self.check.is_unevaluated = outer;
                operand?.of_type
            }
        };
        let span = keyword.span.to(self.last());
        if keyword.is("sizeof") {
            return self.check.size_of(of_type, span);
        }
        self.check.constant(self.check.types.alignment(of_type).into(), Type::SIZE, span)
    }

    fn cast(&mut self) -> Checked<Tree> {
        let start = self.take().span;
        let of_type = self.type_name()?;
        self.expect(")")?;
        if self.peek().is("{") {
            let literal = self.compound_literal(of_type, start)?;
            return self.postfix(literal);
        }
        let operand = self.nested(Self::unary)?;
        self.check.cast(operand, of_type, start.to(self.last()))
    }

    pub(super) fn compound_literal(&mut self, of_type: Type, start: Span) -> Checked<Tree> {
        let (of_type, pieces) = self.initialiser(of_type, start)?;
        let span = start.to(self.last());
        if self.check.function.symbol.is_none() && self.prototype_depth == 0 {
            let symbol = self.check.new_symbol("", of_type, Meaning::Variable, span);
            self.fill_global(symbol, of_type, pieces);
            return self.check.global(symbol, of_type, span);
        }
        self.check.unnamed_variable(of_type, pieces, span)
    }

    fn postfix(&mut self, mut left: Tree) -> Checked<Tree> {
        while matches!(&*self.peek().text, "[" | "(" | "." | "->" | "++" | "--") {
            let (sign, start) = (self.peek(), left.span);
            // What starts a line after a whole value is the next statement, and a `;` is missing.
            let is_callable = self.check.types.target(left.of_type).is_some()
                || self.check.types.signature(left.of_type).is_some();
            let fits = if sign.is("(") {
                is_callable
            } else {
                left.is_place() || sign.text.len() == 1 || sign.is("->")
            };
            if sign.starts_line && !fits {
                break;
            }
            left = match &*self.take().text {
                "[" => {
                    let index = self.expression()?;
                    let span = start.to(self.expect("]")?);
                    self.check.index(left, index, span)?
                }
                "(" => {
                    let signature = self.check.types.signature(left.of_type).cloned();
                    let parameters = signature.as_ref().and_then(|it| it.parameters.as_deref());
                    let arguments = self.arguments(parameters.unwrap_or_default())?;
                    self.check.call(left, arguments, start.to(self.last()))?
                }
                "." | "->" => {
                    let name = self.name()?;
                    self.check.member(left, name, sign.is("->"))?
                }
                _ => self.step_by_one(sign, left, start.to(sign.span), true)?,
            };
        }
        Ok(left)
    }

    /// Reads from after the opening bracket.
    pub(super) fn arguments(&mut self, parameters: &[Type]) -> Checked<Vec<Expression>> {
        let mut arguments = Vec::new();
        if self.eat(")") {
            return Ok(arguments);
        }
        loop {
            arguments.push(*self.value_for(parameters.get(arguments.len()).copied())?);
            if self.eat(")") {
                return Ok(arguments);
            } else if !self.eat(",") {
                let next = self.peek();
                let goes_on = !next.starts_line && !matches!(&*next.text, ";" | "{" | "}" | "]");
                return self.missing(if goes_on { "," } else { ")" });
            }
        }
    }
}
