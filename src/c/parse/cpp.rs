//! The little of C++ that first-year students mix into C in a `.cpp` file: `new`, `delete`, and
//! default values for parameters and members. References are in `check`, as they are conversions.

use super::Parser;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::Operator;
use crate::c::source::Span;
use crate::c::tree::{Expression, Node, Piece, Tree};
use crate::c::types::Type;
use crate::c::words::meaning as say;

/// A member's default value, and its offset in the struct.
pub(super) type Preset = (u32, Type, i64);

impl Parser<'_, '_> {
    /// A default is kept as a number, so it must be one that is known before the run.
    fn default_constant(&self, value: &Expression) -> Checked<i64> {
        value.constant().map_or_else(
            || refuse(Code::Unsupported, value.span, say::varying_default(self.check.quote(value))),
            Ok,
        )
    }

    pub(super) fn default_argument(&mut self, of_type: Type) -> Checked<Option<i64>> {
        if !self.check.file.is_cpp || !self.eat("=") {
            return Ok(None);
        }
        let value = self.assignment()?;
        let value = self.check.fit(value, of_type)?;
        self.default_constant(&value).map(Some)
    }

    /// Reads what may follow a member's name in `int size = 3;`.
    pub(super) fn member_default(
        &mut self,
        of_type: Type,
        name: Span,
    ) -> Checked<Option<Vec<Piece>>> {
        if !self.eat("=") {
            return self.default_pieces(of_type, name);
        } else if !self.check.file.is_cpp {
            let message = say::member_with_value(self.check.sources.quote(name));
            return refuse(Code::Syntax, name, message);
        }
        Ok(Some(self.initialiser(of_type, name)?.1))
    }

    /// Notes the defaults of one member of a struct that has just been laid out.
    pub(super) fn keep_default(
        &mut self,
        record: Type,
        start: u32,
        pieces: &[Piece],
    ) -> Checked<()> {
        let mut presets = Vec::new();
        for Piece { offset, value, bits } in pieces {
            if bits.is_some() {
                return refuse(
                    Code::Unsupported,
                    value.span,
                    say::needs_cpp(self.check.quote(value)),
                );
            }
            presets.push((start + offset, value.of_type, self.default_constant(value)?));
        }
        match self.presets.last_mut() {
            Some((last, known)) if *last == record => known.append(&mut presets),
            _ => self.presets.push((record, presets)),
        }
        Ok(())
    }

    /// What a variable starts with, if it is a struct that has defaults or an array of them.
    pub(super) fn default_pieces(&self, of_type: Type, span: Span) -> Checked<Option<Vec<Piece>>> {
        let (types, mut record) = (&self.check.types, of_type);
        while let Some((element, _)) = types.array(record) {
            record = element;
        }
        // Looking takes time too.
        self.check.count_pieces(self.presets.len() / 32, span)?;
        let Some((_, presets)) = self.presets.iter().find(|it| it.0 == record.plain()) else {
            return Ok(None);
        };
        let (whole, each) = (types.size(of_type).unwrap_or(0), types.size(record).unwrap_or(1));
        let mut pieces = Vec::new();
        // The rest of a variable that has an initialiser is zero already.
        for &(offset, of_type, value) in presets.iter().filter(|it| it.2 != 0) {
            for index in 0..whole / each.max(1) {
                let value = self.check.constant(value, of_type, span)?;
                pieces.push(Piece { offset: index * each + offset, bits: None, value });
            }
        }
        Ok(Some(pieces))
    }

    pub(super) fn has_namespace(&self) -> bool {
        self.check.file.is_cpp && (self.peek().is("::") || self.ahead(1).is("::"))
    }

    pub(super) fn has_heap_word(&self) -> bool {
        self.check.file.is_cpp && self.check.find(&self.peek().text).is_none()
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

    /// `new` is `malloc`, and then an assignment if there are first values.
    pub(super) fn new_block(&mut self) -> Checked<Tree> {
        let keyword = self.take();
        let is_bracketed = self.eat("(");
        if !self.starts_type(self.peek()) {
            return self.check.undeclared(self.peek());
        }
        let mut of_type = if is_bracketed { self.type_name()? } else { self.specifiers()?.base };
        while self.eat("*") {
            of_type = self.pointer_to(of_type)?;
        }
        if is_bracketed {
            self.expect(")")?;
        }
        let mut count = None;
        if self.eat("[") {
            let length = self.expression()?;
            count = Some(self.check.integer(length)?);
            self.expect("]")?;
            if self.peek().is("[") {
                of_type = self.declarator(of_type)?.of_type;
            }
        }
        let span = keyword.span.to(self.last());
        let size = self.check.size_of(of_type, span)?;
        let pieces = self.first_values(of_type, span)?;
        let is_array = count.is_some() || self.check.types.array(of_type).is_some();
        let has_values = pieces.as_ref().is_some_and(|pieces| !pieces.is_empty());
        if is_array && has_values {
            return self.needs_cpp(keyword);
        }
        let count = count.map_or_else(|| self.check.constant(1, Type::INT, span), Ok)?;
        let block = if pieces.is_some() {
            self.check.call_library("calloc", vec![*count, *size], span)?
        } else {
            let bytes = self.check.binary(Operator::Multiply, count, size)?;
            self.check.call_library("malloc", vec![*bytes], span)?
        };
        let pointer = self.pointer_to(of_type)?;
        let block = self.check.cast(block, pointer, span)?;
        let Some(pieces) = pieces.filter(|_| has_values) else { return Ok(block) };

        let check = &mut *self.check;
        let local = check.new_local("", pointer, span);
        let keep = check.assign(check.local(local, span)?, block)?;
        let target = check.dereference(check.local(local, span)?, span)?;
        let value = check.unnamed_variable(of_type, pieces, span)?;
        let fill = check.make(Node::Assign(target, value), of_type, span)?;
        let both = check.comma(keep, fill)?;
        check.comma(both, check.local(local, span)?)
    }

    /// What follows the type in `new Node()`, `new int(3)` or `new Node{1, 2}`.
    fn first_values(&mut self, of_type: Type, span: Span) -> Checked<Option<Vec<Piece>>> {
        if self.peek().is("{") {
            return Ok(Some(self.initialiser(of_type, span)?.1));
        }
        let defaults = self.default_pieces(of_type, span)?;
        if !self.eat("(") {
            return Ok(defaults);
        } else if self.eat(")") {
            return Ok(defaults.or(Some(Vec::new())));
        }
        let (_, pieces) = self.initialiser(of_type, span)?;
        self.expect(")").map(|_| Some(pieces))
    }
}
