//! Calls, and the types of the functions that no prototype declares.

use super::Checker;
use crate::c::machine::library;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::tree::{Expression, Meaning, Node, Tree};
use crate::c::types::{Kind, Signature, Type};
use crate::c::words::meaning as say;

impl Checker<'_> {
    /// The type that a library function's letters stand for. `library::Entry` explains them.
    pub(super) fn library_type(&mut self, letters: &str) -> Type {
        let mut types = Vec::new();
        for letter in letters.chars().filter(char::is_ascii_alphabetic) {
            let tagged = |name| self.find_tag(name).unwrap_or(Type::VOID);
            let (of_type, is_pointer) = match letter {
                'v' => (Type::VOID, false),
                'h' => (Type::SHORT, false),
                'i' => (Type::INT, false),
                'u' => (Type::UNSIGNED, false),
                'l' => (Type::LONG_LONG, false),
                'x' => (Type::UNSIGNED_LONG_LONG, false),
                'n' => (Type::DIFFERENCE, false),
                'z' => (Type::SIZE, false),
                'f' => (Type::FLOAT, false),
                'd' => (Type::DOUBLE, false),
                's' => (Type::CHAR, true),
                'w' => (Type::UNSIGNED_SHORT, true),
                't' => (tagged("tm"), true),
                'c' => (tagged("_COORD"), false),
                _ => (Type::VOID, true),
            };
            types.push(if is_pointer { self.types.pointer_to(of_type) } else { of_type });
        }
        let returns = types.remove(0);
        let is_variadic = letters.ends_with('.');
        self.function_type(returns, Some(types), is_variadic)
    }

    fn function_type(
        &mut self,
        returns: Type,
        parameters: Option<Vec<Type>>,
        is_variadic: bool,
    ) -> Type {
        let signature = Signature { returns, parameters, is_variadic, defaults: Vec::new() };
        self.types.of(Kind::Function(signature.into()))
    }

    /// Calls the library's own function, whatever the program has included or defined.
    pub fn call_library(
        &mut self,
        name: &str,
        given: Vec<Expression>,
        span: Span,
    ) -> Checked<Tree> {
        let number = library::find(name).unwrap_or_default();
        let of_type = self.library_type(library::entry(number).1.signature);
        let symbol = self.new_symbol(name, of_type, Meaning::Library(number), span);
        let callee = self.global(symbol, of_type, span)?;
        self.call(callee, given, span)
    }

    /// The type of a function that is called before it is declared. Another file may have told us.
    pub fn implicit_type(&mut self, known: Option<Type>) -> Type {
        let returns = known.and_then(|known| self.types.signature(known)).map(|it| it.returns);
        self.function_type(returns.unwrap_or(Type::INT), None, false)
    }

    pub(super) fn is_implicit(&self, callee: &Expression) -> bool {
        let is_guessed = |it: &Signature| it.parameters.is_none() && it.returns == Type::INT;
        let Node::Global(symbol) = callee.node else { return false };
        self.find(&self.symbols[symbol as usize].name).is_none()
            && self.types.signature(callee.of_type).is_some_and(|it| is_guessed(it))
    }

    pub fn call(&mut self, callee: Tree, mut given: Vec<Expression>, span: Span) -> Checked<Tree> {
        let function = self.types.target(callee.of_type).unwrap_or(callee.of_type);
        let Some(signature) = self.types.signature(function).cloned() else {
            return self.wrong(&callee, say::not_a_function);
        };
        let parameters = signature.parameters.as_deref().unwrap_or_default();
        let takes_more = signature.is_variadic || signature.parameters.is_none();
        let first_default = parameters.len().saturating_sub(signature.defaults.len());
        while let Some(&parameter) = parameters.get(given.len())
            && let Some(at) = given.len().checked_sub(first_default)
        {
            given.push(*self.constant(signature.defaults[at], parameter, span)?);
        }
        if given.len() < parameters.len() || (given.len() > parameters.len() && !takes_more) {
            let message = say::argument_count(self.quote(&callee), parameters.len(), given.len());
            return refuse(Code::Type, span, message);
        }
        let mut arguments = Vec::new();
        for (at, argument) in given.into_iter().enumerate() {
            let argument = Box::new(argument);
            arguments.push(*match parameters.get(at) {
                Some(&parameter) => self.fit(argument, parameter)?,
                None if argument.of_type == Type::VOID => self.scalar(argument)?,
                None => self.value(argument).and_then(|value| self.promote(value))?,
            });
        }
        self.size_of(signature.returns, span)?;
        let callee = match callee.node {
            Node::Global(symbol) if function == callee.of_type => {
                self.check_format(symbol, &arguments);
                callee
            }
            _ => self.value(callee)?,
        };
        let returns = signature.returns.plain();
        let room = self.types.record(returns).is_some().then(|| self.new_local("", returns, span));
        let call = self.make(Node::Call(callee, arguments, room), returns, span)?;
        self.follow_reference(call)
    }
}
