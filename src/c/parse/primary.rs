//! The smallest expressions: literals, names, brackets, and what the compiler itself provides.

use super::{Parser, is_name};
use crate::c::check::Binding;
use crate::c::lex::TokenKind;
use crate::c::literal;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::Operator;
use crate::c::tree::{Node, Statement, Tree};
use crate::c::types::Type;
use crate::c::words::{meaning, syntax as say};
use crate::text::excerpt;

impl Parser<'_, '_> {
    pub(super) fn primary(&mut self) -> Checked<Tree> {
        let token = self.peek();
        match (token.kind, &*token.text) {
            (TokenKind::Number | TokenKind::Character, _) => self.number(),
            (TokenKind::String, _) => self.string(),
            (_, "(") if self.ahead(1).is("{") => self.block_value(),
            (_, "(") => {
                self.take();
                let mut inner = self.expression()?;
                inner.span = token.span.to(self.expect(")")?);
                inner.is_bracketed = true;
                Ok(inner)
            }
            (_, "_Generic") => self.generic(),
            (_, "__builtin_va_arg") => self.next_argument(),
            (_, "__builtin_rest") => match self.check.function.body.rest {
                Some(rest) => {
                    self.check.local(rest, self.tokens[self.at].span).inspect(|_| self.at += 1)
                }
                None => refuse(Code::Type, token.span, meaning::not_variadic()),
            },
            (_, "min" | "max") if self.has_extreme() => self.extreme(),
            _ if self.check.file.is_cpp && self.starts_type(token) => self.functional_cast(),
            _ if is_name(token) => {
                self.take();
                let named = self.check.identifier(token, self.peek().is("("))?;
                self.check.follow_reference(named)
            }
            _ if token.starts_line && !token.is("else") && self.at > 0 => self.fail(
                self.last().after(),
                say::expected_value_after(self.check.sources.quote(self.last())),
            ),
            _ if self.starts_type(token) => self.unexpected(say::type_as_value),
            _ => self.unexpected(say::expected_value),
        }
    }

    fn number(&mut self) -> Checked<Tree> {
        let token = self.take();
        // A number such as 1e-300 takes much long multiplication.
        self.check.count_pieces(
            if token.text.contains(['e', 'E']) && !token.text.contains('x') { 32 } else { 0 },
            token.span,
        )?;
        let (value, message) = match token.kind {
            TokenKind::Number => (literal::number(&token.text), say::bad_number as fn(_) -> _),
            _ => {
                let encoding = self.check.sources.encoding_at(token.span);
                (literal::character(&token.text, encoding), say::empty_character as _)
            }
        };
        match value {
            Some((value, of_type)) => self.check.constant(value, of_type, token.span),
            None => refuse(Code::Syntax, token.span, message(excerpt(&token.text))),
        }
    }

    /// String literals that follow each other are one.
    fn string(&mut self) -> Checked<Tree> {
        let start = self.at;
        while self.peek().kind == TokenKind::String {
            self.take();
        }
        let parts = &self.tokens[start..self.at];
        let is_wide = parts.iter().any(|part| literal::is_wide(&part.text));
        let sources = self.check.sources;
        let units = parts
            .iter()
            .flat_map(|it| literal::units(&it.text, sources.encoding_at(it.span), is_wide));
        let size = if is_wide { 2 } else { 1 };
        let bytes = units.chain([0]).flat_map(|unit| unit.to_le_bytes().into_iter().take(size));
        let element = if is_wide { Type::UNSIGNED_SHORT } else { Type::CHAR };
        self.check.text(bytes.collect(), element, parts[0].span.to(self.last()))
    }

    fn block_value(&mut self) -> Checked<Tree> {
        let start = self.take().span;
        if self.check.function.symbol.is_none() {
            return self.unexpected(say::expected_value);
        }
        let deepest_outside = self.check.deepest.replace(0);
        let mut statements = self.block()?;
        let span = start.to(self.expect(")")?);
        let value = match statements.pop_if(|last| matches!(last, Statement::Expression(_))) {
            Some(Statement::Expression(last)) => Some(self.check.value(last)?),
            _ => None,
        };
        let of_type = value.as_ref().map_or(Type::VOID, |value| value.of_type);
        let mut block = self.check.make(Node::Block(statements, value), of_type, span)?;
        // Its statements may hold deep expressions, which must count towards the limit too.
        block.depth = block.depth.max(self.check.deepest.get());
        self.check.deepest.set(deepest_outside.max(block.depth));
        Ok(block)
    }

    fn generic(&mut self) -> Checked<Tree> {
        let start = self.take().span;
        self.expect("(")?;
        let subject = self.assignment()?;
        let subject = self.check.value(subject)?;
        let (mut chosen, mut default) = (None, None);
        while self.eat(",") {
            let of_type = if self.eat("default") { None } else { Some(self.type_name()?) };
            self.expect(":")?;
            let value = Some(self.assignment()?);
            match of_type {
                None => default = value,
                Some(of_type) if of_type == subject.of_type => chosen = value,
                Some(_) => {}
            }
        }
        self.expect(")")?;
        let no_choice = || meaning::no_generic_choice(self.check.types.name(subject.of_type));
        chosen.or(default).map_or_else(|| refuse(Code::Type, start, no_choice()), Ok)
    }

    /// `va_arg`. Each argument takes 8 bytes, and a struct is there by its address.
    fn next_argument(&mut self) -> Checked<Tree> {
        let span = self.take().span;
        self.expect("(")?;
        let list = self.assignment()?;
        self.expect(",")?;
        let of_type = self.type_name()?;
        self.expect(")")?;
        let check = &mut *self.check;
        let mut place =
            check.update(Operator::Add, list, check.constant(8, Type::INT, span)?, true)?;
        let mut pointer = check.types.pointer_to(of_type);
        if check.types.record(of_type).is_some() {
            pointer = check.types.pointer_to(pointer);
            place = check.cast(place, pointer, span)?;
            place = check.dereference(place, span)?;
        } else {
            place = check.cast(place, pointer, span)?;
        }
        check.dereference(place, span)
    }

    /// C++ and `windows.h` have `min` and `max`, but a learner's own come first.
    fn has_extreme(&self) -> bool {
        let (file, name) = (&self.check.file, &self.peek().text);
        let is_provided = file.is_cpp || file.headers.iter().any(|header| header == "stdlib.h");
        let is_own = self.check.find(name).is_some_and(|binding| match binding {
            // The macros of `windows.h` work beside a variable of the same name.
            Binding::Global(_, of_type) => !of_type.is_number(),
            Binding::Local(local) => {
                let variable = self.check.function.body.locals.get(local as usize);
                variable.is_some_and(|it| !it.of_type.is_number())
            }
            _ => true,
        });
        is_provided && !is_own && !file.own_functions.contains(name) && self.ahead(1).is("(")
    }

    fn extreme(&mut self) -> Checked<Tree> {
        let name = self.take();
        self.take();
        let arguments = self.arguments(&[])?;
        let (span, count) = (name.span.to(self.last()), arguments.len());
        let operator = if name.is("min") { Operator::Less } else { Operator::Greater };
        match <[_; 2]>::try_from(arguments) {
            Ok(pair) => self.check.extreme(operator, pair.map(Box::new), span),
            Err(_) => refuse(Code::Type, span, meaning::argument_count(&*name.text, 2, count)),
        }
    }

    /// C++'s `long(x)` and `COORD{x, y}`.
    fn functional_cast(&mut self) -> Checked<Tree> {
        let start = self.peek().span;
        let of_type = self.specifiers()?.base;
        if self.peek().is("{") {
            return self.compound_literal(of_type, start);
        }
        self.expect("(")?;
        let operand = self.expression()?;
        let span = start.to(self.expect(")")?);
        self.check.cast(operand, of_type, span)
    }
}
