//! The definition of a function.

use super::declarator::ParameterList;
use super::specifiers::Storage;
use super::{Jumps, Parser, depth_change, is_name};
use crate::c::check::{Binding, Function};
use crate::c::lex::Token;
use crate::c::problem::{Checked, Code, Mistake, refuse};
use crate::c::tree::{Body, Meaning};
use crate::c::types::Type;
use crate::c::words::{meaning as say, syntax};
use crate::text::excerpt;
use std::mem;

impl Parser<'_, '_> {
    /// Whether the types of the parameters follow their names, as in `f(a) int a; {`.
    pub(super) fn has_old_parameters(&self, at: usize) -> bool {
        let first = &self.tokens[at];
        is_name(first) && !self.starts_type(first) && self.starts_type(self.peek())
    }

    pub(super) fn declare_function(
        &mut self,
        name: &Token,
        mut of_type: Type,
        storage: Storage,
    ) -> Checked<u32> {
        let symbol = self.check.symbol_for(name, of_type, storage == Storage::Static);
        if let Some(Binding::Global(known, earlier)) = self.check.find(&name.text)
            && known == symbol
        {
            let types = &self.check.types;
            let defaults = |of_type| types.signature(of_type).map(|it| it.defaults.len());
            let says_less = defaults(of_type) < defaults(earlier)
                || types.signature(of_type).is_some_and(|it| it.parameters.is_none());
            let first = self.check.symbols[symbol as usize].span;
            if self.check.sources.file(first).is_library {
                // The learner's own `div` owes nothing to ours.
            } else if !self.check.are_compatible(earlier, of_type) {
                let (file, line) =
                    (&self.check.sources.file(first).name, self.check.sources.line(first));
                let message = say::prototype_disagrees(excerpt(&name.text), file, line);
                self.check.warn(Code::NonStandard, name.span, message);
                // Calls may follow either declaration.
                of_type = self.check.implicit_type(Some(of_type));
            } else if says_less {
                of_type = earlier;
            }
        }
        self.check.bind(name, Binding::Global(symbol, of_type))?;
        Ok(symbol)
    }

    /// A mistake of meaning in the body comes back as `Ok`, as the next function can still be read.
    pub(super) fn function(
        &mut self,
        name: &Token,
        of_type: Type,
        storage: Storage,
        parameters_at: usize,
    ) -> Checked<Option<Box<Mistake>>> {
        let symbol = self.declare_function(name, of_type, storage)?;
        let earlier = self.check.symbols[symbol as usize].clone();
        if earlier.meaning != Meaning::Unknown {
            // A function in a header is met once for each file, and our own give way to a learner's.
            if earlier.span == name.span || self.check.sources.file(name.span).is_library {
                self.skip_group("{", "}");
                return Ok(None);
            } else if self.check.file.is_cpp && !self.check.are_compatible(earlier.of_type, of_type)
            {
                return refuse(Code::Unsupported, name.span, say::needs_overloading(&*name.text));
            }
            return self.check.defined_twice(name, earlier.span);
        }
        let returns = self.check.types.signature(of_type).map_or(Type::INT, |it| it.returns);
        if name.is("main") && returns == Type::VOID {
            self.check.warn(Code::NonStandard, name.span, say::void_main());
        }
        self.check.size_of(returns, name.span)?;
        let defined = &mut self.check.symbols[symbol as usize];
        (defined.of_type, defined.span) = (of_type, name.span);
        let number = self.check.bodies.len();
        defined.meaning = Meaning::Function(number as u32);
        self.check.bodies.push((symbol, Body::default()));

        let function = Function {
            symbol: Some(symbol),
            first_scope: self.check.file.scopes.len(),
            // Only `main` may be taken to run once at a time.
            shares_variables: name.is("main") && self.has_inner_function(),
            ..Function::default()
        };
        let outside = mem::replace(&mut self.check.function, function);
        self.check.open_scope();
        self.define_parameters(parameters_at)?;
        let body_at = self.at;
        let outcome = self.body();
        let function = mem::replace(&mut self.check.function, outside);
        self.check.bodies[number].1 = function.body;
        match outcome {
            Err(mistake) if matches!(mistake.code, Code::Undeclared | Code::Type) => {
                self.check.file.scopes.truncate(1);
                (self.at, self.prototype_depth, self.jumps) = (body_at, 0, Jumps::default());
                self.lengths.clear();
                self.skip_group("{", "}");
                Ok(Some(mistake))
            }
            other => other.map(|()| None),
        }
    }

    /// GCC lets a function be defined inside another. Most often, though, a `}` is missing.
    pub(super) fn inner_function(&mut self, name: &Token, of_type: Type, at: usize) -> Checked<()> {
        let is_inner = self.check.function.first_scope > 1;
        if !self.is_balanced || name.is("main") || self.check.file.is_cpp || is_inner {
            return self.unclosed_block(name.span);
        }
        self.check.warn(Code::NonStandard, name.span, say::inner_function(excerpt(&name.text)));
        let (jumps, brace) = (mem::take(&mut self.jumps), self.suspect_brace);
        let outcome = self.function(name, of_type, Storage::Static, at);
        (self.jumps, self.suspect_brace) = (jumps, brace);
        outcome?.map_or(Ok(()), Err)
    }

    /// Whether the body that comes next has a name, brackets and a `{` in a row.
    fn has_inner_function(&self) -> bool {
        let (mut braces, mut brackets, mut is_named) = (0, 0, false);
        for three in self.tokens[self.at - 1..].windows(3) {
            let [before, token, after] = three else { continue };
            braces += depth_change(token);
            brackets += i32::from(token.is("(")) - i32::from(token.is(")"));
            match &*token.text {
                "(" if brackets == 1 => is_named = is_name(before),
                ")" if brackets == 0 && is_named && after.is("{") => return true,
                "}" if braces == 0 => break,
                _ => {}
            }
        }
        false
    }

    /// Reads the parameters a second time, now that they are known to be real variables.
    fn define_parameters(&mut self, parameters_at: usize) -> Checked<()> {
        let after = mem::replace(&mut self.at, parameters_at);
        let list = self.parameters(&mut |parser, name, of_type| {
            let span = name.map_or(parser.last(), |name| name.span);
            parser.require_size(of_type, span)?;
            parser.default_argument(of_type)?;
            let local = parser.check.new_local(name.map_or("", |name| &name.text), of_type, span);
            parser.check.function.body.parameters.push(local);
            name.map_or(Ok(()), |name| parser.check.bind(name, Binding::Local(local)))
        })?;
        self.at = after;
        if list == ParameterList::Variadic {
            let pointer = self.check.types.pointer_to(Type::CHAR);
            self.check.function.body.rest = Some(self.check.new_local("", pointer, self.last()));
        }
        let first =
            self.check.function.body.locals.first().filter(|_| list == ParameterList::Untyped);
        if let Some(first) = first.cloned() {
            self.check.warn(Code::NonStandard, first.scope, say::old_parameters(&*first.name));
        }
        while !self.peek().is("{") {
            self.old_parameter_types()?;
        }
        Ok(())
    }

    fn old_parameter_types(&mut self) -> Checked<()> {
        let base = self.specifiers()?.base;
        loop {
            let declarator = self.declarator(base)?;
            let known = declarator.name.and_then(|name| self.check.find(&name.text));
            let Some(Binding::Local(local)) = known else { return self.missing("{") };
            self.check.local(local, self.last())?;
            let of_type = self.parameter_type(declarator.of_type);
            self.require_size(of_type, self.last())?;
            let parameter = &mut self.check.function.body.locals[local as usize];
            parameter.of_type = of_type;
            parameter.is_in_memory |= self.check.types.scalar(of_type).is_none();
            if !self.eat(",") {
                return self.expect(";").map(drop);
            }
        }
    }

    fn body(&mut self) -> Checked<()> {
        (self.suspect_brace, self.suspect_head) = (None, None);
        let mut statements = mem::take(&mut self.lengths);
        statements.append(&mut self.block_items()?);
        self.check.close_scope(self.last());
        self.check.function.body.closing_brace = self.last();
        self.check.function.body.statements = statements;
        let unplaced = self.check.function.labels.iter().filter(|(_, (.., is_placed))| !is_placed);
        match unplaced.min_by_key(|(_, (label, ..))| label) {
            Some((name, &(_, span, _))) => {
                refuse(Code::Undeclared, span, syntax::no_label(excerpt(name)))
            }
            None => Ok(()),
        }
    }
}
