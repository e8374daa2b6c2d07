//! The part of a declaration around the name: stars, brackets and parameters.

use super::{Parser, is_name};
use crate::c::check::Binding;
use crate::c::lex::Token;
use crate::c::limits::{MAX_MEMORY_BYTES, MAX_NESTING};
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::Operator;
use crate::c::source::Span;
use crate::c::tree::Statement;
use crate::c::types::{Kind, Length, Signature, Type};
use crate::c::words::{meaning as say, syntax};

pub(super) struct Declarator<'a> {
    pub name: Option<&'a Token>,
    pub of_type: Type,
    /// For a function: the position of the token after its opening bracket.
    pub parameters_at: Option<usize>,
}

/// One step from the base type towards the declared one.
enum Derivation {
    Pointer { is_const: bool },
    Reference,
    Array(Length),
    Function { signature: Signature, at: usize },
}

impl<'a> Parser<'a, '_> {
    pub(super) fn declarator(&mut self, base: Type) -> Checked<Declarator<'a>> {
        let (start, mut steps) = (self.last(), Vec::new());
        let name = self.derivations(&mut steps)?;
        let span = name.map_or(start.to(self.last()), |name| name.span);
        let mut declarator = Declarator { name, of_type: base, parameters_at: None };
        for step in steps {
            declarator.parameters_at =
                if let Derivation::Function { at, .. } = step { Some(at) } else { None };
            declarator.of_type = self.derive(declarator.of_type, step, span)?;
        }
        Ok(declarator)
    }

    pub(super) fn pointer_to(&mut self, target: Type) -> Checked<Type> {
        self.derive(target, Derivation::Pointer { is_const: false }, self.last())
    }

    fn derive(&mut self, inner: Type, step: Derivation, span: Span) -> Checked<Type> {
        if self.check.types.depth(inner) >= MAX_NESTING {
            return self.too_deep();
        }
        let kind = match step {
            Derivation::Pointer { is_const } => {
                let pointer = self.check.types.pointer_to(inner);
                return Ok(if is_const { pointer.constant() } else { pointer });
            }
            Derivation::Reference => return Ok(self.check.types.new_reference(inner)),
            Derivation::Array(length) => {
                if !self.check.types.is_variable(inner) {
                    self.require_size(inner, span)?;
                }
                Kind::Array(inner, length)
            }
            Derivation::Function { signature, .. } => {
                if matches!(self.check.types.kind(inner), Kind::Array(..) | Kind::Function(_)) {
                    return refuse(Code::Type, span, say::returns_array());
                }
                Kind::Function(Signature { returns: inner.plain(), ..signature }.into())
            }
        };
        let derived = self.check.types.of(kind);
        if self.check.types.size(derived).is_some_and(|size| size as usize > MAX_MEMORY_BYTES) {
            let message = say::too_large(self.check.sources.quote(span), MAX_MEMORY_BYTES >> 20);
            return refuse(Code::TooLarge, span, message);
        }
        Ok(derived)
    }

    /// Refuses a type that no variable can have.
    pub(super) fn require_size(&self, of_type: Type, span: Span) -> Checked<()> {
        let types = &self.check.types;
        let name = self.check.sources.quote(span);
        match (types.kind(of_type), types.size(of_type)) {
            (Kind::Array(..), None) => refuse(Code::Type, span, say::length_unknown(name)),
            (Kind::Void | Kind::Function(_), _) => {
                refuse(Code::Type, span, say::bad_variable_type(name, types.name(of_type)))
            }
            (_, None) => refuse(Code::Type, span, say::incomplete(name, types.name(of_type))),
            _ => Ok(()),
        }
    }

    /// Adds the steps in the order in which they apply, and returns the name.
    fn derivations(&mut self, steps: &mut Vec<Derivation>) -> Checked<Option<&'a Token>> {
        self.attributes();
        while self.eat("*") {
            steps.push(Derivation::Pointer { is_const: self.qualifiers() });
        }
        if self.peek().is("&") && !self.check.file.is_cpp && is_name(self.ahead(1)) {
            return refuse(Code::Syntax, self.peek().span, say::reference_in_c());
        } else if self.check.file.is_cpp && self.eat("&") {
            steps.push(Derivation::Reference);
        }
        let (mut name, mut inner) = (None, Vec::new());
        let after = self.ahead(1);
        let opens_group = ["*", "&", "(", "[", "__attribute__"].contains(&&*after.text)
            || (is_name(after) && !self.starts_type(after));
        if self.peek().is("(") && opens_group {
            self.take();
            name = self.nested(|parser| parser.derivations(&mut inner))?;
            self.expect(")")?;
        } else if is_name(self.peek()) {
            name = Some(self.take());
        }
        let first_suffix = steps.len();
        loop {
            if self.eat("[") {
                steps.push(Derivation::Array(self.nested(Self::length)?));
            } else if self.eat("(") {
                steps.push(self.nested(Self::prototype)?);
            } else {
                break;
            }
        }
        steps[first_suffix..].reverse();
        steps.append(&mut inner);
        self.attributes();
        Ok(name)
    }

    fn length(&mut self) -> Checked<Length> {
        while self.qualifiers() || self.eat("static") {}
        // In a prototype a length that varies is never needed, so any variable will do for it.
        let unspecified = Length::Variable(u32::MAX);
        if self.eat("]") {
            return Ok(Length::Unknown);
        } else if self.prototype_depth > 0 && self.peek().is("*") && self.ahead(1).is("]") {
            self.at += 2;
            return Ok(unspecified);
        }
        let length = self.assignment()?;
        let length = self.check.integer(length)?;
        self.expect("]")?;
        let (span, text) = (length.span, self.check.quote(&length));
        match length.constant() {
            Some(..0) => refuse(Code::Type, span, say::negative_length(text)),
            Some(count) => Ok(Length::Fixed(count.try_into().unwrap_or(u32::MAX))),
            None if self.prototype_depth > 0 => Ok(unspecified),
            None if self.check.function.symbol.is_none() => {
                refuse(Code::Type, span, say::not_constant(text))
            }
            None => {
                let local = self.check.new_local("", Type::DIFFERENCE, span);
                // Adding makes it a use, so an unset length is blamed and not the array.
                let zero = self.check.constant(0, Type::INT, span)?;
                let length = self.check.binary(Operator::Add, length, zero)?;
                let assignment = self.check.assign(self.check.local(local, span)?, length)?;
                self.lengths.push(Statement::Expression(assignment));
                Ok(Length::Variable(local))
            }
        }
    }

    fn prototype(&mut self) -> Checked<Derivation> {
        let at = self.at;
        self.check.open_scope();
        self.prototype_depth += 1;
        let (mut types, mut defaults) = (Vec::new(), Vec::new());
        let list = self.parameters(&mut |parser, name, of_type| {
            types.push(of_type.plain());
            match parser.default_argument(of_type)? {
                Some(value) => defaults.push(value),
                None => defaults.clear(),
            }
            name.map_or(Ok(()), |name| parser.check.bind(name, Binding::Parameter(of_type)))
        })?;
        self.prototype_depth -= 1;
        // A struct that is first named here is surely meant to be the one that is defined later.
        let tags = self.check.file.scopes.pop().unwrap_or_default().tags;
        if let Some(scope) = self.check.file.scopes.last_mut() {
            scope.tags.extend(tags.into_iter().filter(|it| self.check.types.size(it.1).is_none()));
        }
        let parameters = (list != ParameterList::Untyped).then_some(types);
        let is_variadic = list == ParameterList::Variadic;
        let signature = Signature { returns: Type::VOID, parameters, is_variadic, defaults };
        Ok(Derivation::Function { signature, at })
    }

    /// Reads up to the closing bracket, and hands each parameter to `declare`.
    pub(super) fn parameters(
        &mut self,
        declare: &mut Declare<'a, '_, Self>,
    ) -> Checked<ParameterList> {
        if self.eat(")") {
            return Ok(ParameterList::Untyped);
        }
        let mut list = ParameterList::Untyped;
        loop {
            if self.eat("...") {
                return self.expect(")").map(|_| ParameterList::Variadic);
            }
            let first = self.peek();
            if !is_name(first) && !self.starts_type(first) {
                return self.unexpected(syntax::expected_parameter);
            }
            let specifiers = self.specifiers()?;
            let Declarator { name, of_type, .. } = self.declarator(specifiers.base)?;
            if !specifiers.is_implicit {
                list = ParameterList::Typed;
            }
            if of_type != Type::VOID || name.is_some() {
                let of_type = self.parameter_type(of_type);
                declare(self, name, of_type)?;
            }
            if !self.eat(",") {
                return self.expect(")").map(|_| list);
            }
        }
    }

    /// An array or a function is passed as a pointer.
    pub(super) fn parameter_type(&mut self, declared: Type) -> Type {
        match *self.check.types.kind(declared) {
            Kind::Array(element, _) => self.check.types.pointer_to(element),
            Kind::Function(_) => self.check.types.pointer_to(declared),
            _ => declared,
        }
    }
}

type Declare<'a, 'b, P> = dyn FnMut(&mut P, Option<&'a Token>, Type) -> Checked<()> + 'b;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ParameterList {
    /// Empty, or only names, as in the oldest C.
    Untyped,
    Typed,
    Variadic,
}
