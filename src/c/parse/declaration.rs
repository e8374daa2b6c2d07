//! Declarations of variables, types and functions, inside functions and outside them.

use super::specifiers::{Specifiers, Storage};
use super::{Parser, is_name};
use crate::c::check::Binding;
use crate::c::lex::Token;
use crate::c::problem::{Checked, Code, Mistake, refuse};
use crate::c::tree::{Expression, Meaning, Node, Piece, Statement};
use crate::c::types::{Kind, Length, Type};
use crate::c::words::{meaning as say, syntax};
use crate::text::excerpt;

/// Whether a value can be worked out before `main` begins.
fn is_constant(value: &Expression) -> bool {
    match &value.node {
        Node::Local(_) | Node::Call(..) | Node::Block(..) => false,
        Node::Assign(..) | Node::Update { .. } => false,
        other => other.children().into_iter().all(is_constant),
    }
}

impl<'a> Parser<'a, '_> {
    pub(super) fn global_declaration(&mut self) -> Checked<Option<Box<Mistake>>> {
        let specifiers = self.specifiers()?;
        if self.eat(";") {
            return Ok(None);
        }
        let is_call =
            specifiers.is_implicit && self.ahead(1).is("(") && !self.starts_type(self.ahead(2));
        if is_call && !self.ahead(2).is(")") && !is_name(self.ahead(2)) {
            return self.unexpected(syntax::outside_function);
        }
        loop {
            let declarator = self.declarator(specifiers.base)?;
            let Some(name) = declarator.name else { return self.unexpected(syntax::expected_name) };
            if specifiers.is_implicit {
                self.check.warn(
                    Code::NonStandard,
                    name.span,
                    say::implicit_int(excerpt(&name.text)),
                );
            }
            if let Some(at) = declarator.parameters_at
                && (self.peek().is("{") || self.has_old_parameters(at))
            {
                return self.function(name, declarator.of_type, specifiers.storage, at);
            }
            self.declare(name, declarator.of_type, &specifiers, &mut Vec::new())?;
            if !self.eat(",") {
                return self.expect(";").map(|_| None);
            }
        }
    }

    pub(super) fn local_declaration(&mut self, statements: &mut Vec<Statement>) -> Checked<()> {
        let specifiers = self.specifiers()?;
        if self.eat(";") {
            return Ok(());
        }
        loop {
            let declarator = self.declarator(specifiers.base)?;
            let Some(name) = declarator.name else { return self.unexpected(syntax::expected_name) };
            if let Some(at) = declarator.parameters_at.filter(|_| self.peek().is("{")) {
                return self.inner_function(name, declarator.of_type, at);
            }
            statements.append(&mut self.lengths);
            self.declare(name, declarator.of_type, &specifiers, statements)?;
            if !self.eat(",") {
                return self.expect(";").map(drop);
            }
        }
    }

    fn declare(
        &mut self,
        name: &Token,
        of_type: Type,
        specifiers: &Specifiers,
        statements: &mut Vec<Statement>,
    ) -> Checked<()> {
        let is_local = self.check.function.symbol.is_some();
        let is_shared =
            self.check.function.shares_variables && !self.check.types.is_variable(of_type);
        match specifiers.storage {
            Storage::Typedef => {
                self.check.types.name_record(of_type, &excerpt(&name.text));
                self.check.bind(name, Binding::Typedef(of_type))
            }
            storage if self.check.types.signature(of_type).is_some() => {
                self.declare_function(name, of_type, storage).map(drop)
            }
            Storage::Plain if is_local && !is_shared => {
                self.local_variable(name, of_type, statements)
            }
            storage @ (Storage::Plain | Storage::Static) if is_local => {
                self.static_variable(name, of_type, storage, statements)
            }
            storage => self.global_variable(name, of_type, storage),
        }
    }

    /// The initialiser, if there is one, and the type with any length that it settles.
    fn initial_value(
        &mut self,
        name: &Token,
        of_type: Type,
    ) -> Checked<(Type, Option<Vec<Piece>>)> {
        let (of_type, pieces) = if self.eat("=") || (self.check.file.is_cpp && self.peek().is("{"))
        {
            let (of_type, pieces) = self.initialiser(of_type, name.span)?;
            (of_type, Some(pieces))
        } else {
            (of_type, None)
        };
        self.require_size(of_type, name.span)?;
        Ok((of_type, pieces))
    }

    fn local_variable(
        &mut self,
        name: &Token,
        of_type: Type,
        out: &mut Vec<Statement>,
    ) -> Checked<()> {
        let local = self.check.new_local(&name.text, of_type, name.span);
        self.check.bind(name, Binding::Local(local))?;
        if self.check.types.is_variable(of_type) {
            if self.peek().is("=") {
                return refuse(Code::Type, name.span, say::variable_array_filled(&*name.text));
            }
            let size = Some(self.check.size_of(of_type, name.span)?);
            out.push(Statement::Declare { local, size, pieces: None });
            return Ok(());
        }
        let (of_type, pieces) = self.initial_value(name, of_type)?;
        let variable = &mut self.check.function.body.locals[local as usize];
        variable.of_type = of_type;
        variable.known_value = known_value(of_type, pieces.as_deref());
        variable.takes_copies |= pieces.iter().flatten().any(|piece| piece.value.may_be_unset());
        out.push(Statement::Declare { local, size: None, pieces });
        Ok(())
    }

    fn static_variable(
        &mut self,
        name: &Token,
        of_type: Type,
        storage: Storage,
        out: &mut Vec<Statement>,
    ) -> Checked<()> {
        let symbol = self.check.new_symbol(&name.text, of_type, Meaning::Variable, name.span);
        self.check.symbols[symbol as usize].owner = self.check.function.symbol;
        self.check.bind(name, Binding::Global(symbol, of_type))?;
        let (of_type, pieces) = self.initial_value(name, of_type)?;
        self.check.bind(name, Binding::Global(symbol, of_type))?;
        self.check.symbols[symbol as usize].of_type = of_type;
        let Some(pieces) = pieces else { return Ok(()) };
        if storage == Storage::Plain {
            self.check.symbols[symbol as usize].known_value = known_value(of_type, Some(&pieces));
            let variable = self.check.global(symbol, of_type, name.span)?;
            let fill = self.check.make(Node::Literal(variable, pieces), of_type, name.span)?;
            out.push(Statement::Expression(fill));
            return Ok(());
        }
        let Some(varying) = pieces.iter().find(|piece| !is_constant(&piece.value)) else {
            self.fill_global(symbol, of_type, pieces);
            return Ok(());
        };
        if !self.check.file.is_cpp {
            return self.check.wrong(&varying.value, |text, _| say::not_constant(text));
        }
        // C++ works it out when the declaration is first reached.
        let (check, span) = (&mut *self.check, name.span);
        let flag = check.new_symbol("", Type::INT, Meaning::Variable, span);
        let (read, written) =
            (check.global(flag, Type::INT, span)?, check.global(flag, Type::INT, span)?);
        let is_first = check.unary("!", read, span)?;
        let mark = check.assign(written, check.constant(1, Type::INT, span)?)?;
        let variable = check.global(symbol, of_type, span)?;
        let fill = check.make(Node::Literal(variable, pieces), of_type, span)?;
        out.push(Statement::If(
            vec![(is_first, Statement::Expression(check.comma(mark, fill)?))],
            None,
        ));
        Ok(())
    }

    pub(super) fn fill_global(&mut self, symbol: u32, of_type: Type, pieces: Vec<Piece>) {
        self.check.symbols[symbol as usize].known_value = known_value(of_type, Some(&pieces));
        let end = |it: &Piece| it.offset + self.check.types.size(it.value.of_type).unwrap_or(0);
        self.check.symbols[symbol as usize].extent = pieces.iter().map(end).max().unwrap_or(0);
        self.check.symbols[symbol as usize].has_initialiser = true;
        self.check.initialisers.push((symbol, pieces));
    }

    fn global_variable(
        &mut self,
        name: &Token,
        mut of_type: Type,
        storage: Storage,
    ) -> Checked<()> {
        if self.check.types.is_variable(of_type) {
            return refuse(Code::Type, name.span, say::length_unknown(&*name.text));
        }
        // In C++ each file has its own copy of a constant.
        let is_private = storage == Storage::Static
            || (self.check.file.is_cpp && of_type.is_const() && storage == Storage::Plain);
        let symbol = self.check.symbol_for(name, of_type, is_private);
        let mut is_known_here = false;
        if let Some(Binding::Global(known, earlier)) = self.check.find(&name.text)
            && known == symbol
        {
            if !self.check.are_compatible(earlier, of_type) {
                return self.check.defined_twice(name, self.check.symbols[symbol as usize].span);
            }
            of_type = if self.check.types.size(of_type).is_none() { earlier } else { of_type };
            is_known_here = true;
        }
        self.check.bind(name, Binding::Global(symbol, of_type))?;
        let has_value = self.peek().is("=");
        if storage == Storage::Extern && !has_value {
            return Ok(());
        }
        if let Some((element, Length::Unknown)) =
            self.check.types.array(of_type).filter(|_| !has_value)
        {
            // `int a[];` has one element, unless a later declaration says more.
            let single = self.check.types.of(Kind::Array(element, Length::Fixed(1)));
            self.define_global(symbol, single, name);
            return Ok(());
        }
        let (of_type, pieces) = self.initial_value(name, of_type)?;
        self.check.bind(name, Binding::Global(symbol, of_type))?;
        let earlier = self.check.symbols[symbol as usize].clone();
        if earlier.meaning == Meaning::Variable && !is_known_here {
            self.check.warn(Code::NonStandard, name.span, say::shared_global(excerpt(&name.text)));
        }
        match pieces {
            Some(_) if earlier.has_initialiser && is_known_here && earlier.span != name.span => {
                return self.check.defined_twice(name, earlier.span);
            }
            Some(pieces) if !earlier.has_initialiser => {
                let varying = pieces.iter().find(|piece| !is_constant(&piece.value));
                if let Some(varying) = varying.filter(|_| !self.check.file.is_cpp) {
                    return self.check.wrong(&varying.value, |text, _| say::not_constant(text));
                }
                self.fill_global(symbol, of_type, pieces);
            }
            _ => {}
        }
        self.define_global(symbol, of_type, name);
        Ok(())
    }

    /// Of several definitions, the largest counts.
    fn define_global(&mut self, symbol: u32, of_type: Type, name: &Token) {
        let (types, symbol) = (&self.check.types, &mut self.check.symbols[symbol as usize]);
        if symbol.meaning == Meaning::Unknown || types.size(of_type) > types.size(symbol.of_type) {
            (symbol.of_type, symbol.meaning, symbol.span) = (of_type, Meaning::Variable, name.span);
        }
    }
}

/// The value of a `const` integer that starts as a constant.
fn known_value(of_type: Type, pieces: Option<&[Piece]>) -> Option<i64> {
    pieces.filter(|_| of_type.is_const() && of_type.is_integer())?.first()?.value.constant()
}
