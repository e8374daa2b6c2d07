//! `struct`, `union` and `enum`. Members are laid out as Windows compilers do it.

use super::{Parser, is_name};
use crate::c::check::Binding;
use crate::c::lex::Token;
use crate::c::limits::{MAX_MEMBERS, MAX_MEMORY_BYTES, MAX_NESTING};
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::types::{Bits, Length, Member, Type};
use crate::c::words::meaning as say;
use crate::text::excerpt;

/// A member before it has its place.
struct Field<'a> {
    name: Option<&'a Token>,
    of_type: Type,
    width: Option<u8>,
}

impl<'a> Parser<'a, '_> {
    fn tag(&mut self) -> Checked<Option<&'a Token>> {
        if self.peek().is("{") { Ok(None) } else { self.name().map(Some) }
    }

    fn bind_tag(&mut self, tag: Option<&Token>, of_type: Type) {
        if let (Some(tag), Some(scope)) = (tag, self.check.file.scopes.last_mut()) {
            scope.tags.insert(tag.text.clone(), of_type);
        }
    }

    pub(super) fn enumeration(&mut self) -> Checked<Type> {
        self.attributes();
        let tag = self.tag()?;
        if tag.is_some_and(|tag| tag.is("class")) && is_name(self.peek()) {
            return self.needs_cpp(&self.tokens[self.at - 1]);
        }
        self.bind_tag(tag, Type::INT);
        if !self.eat("{") {
            return Ok(Type::INT);
        }
        let mut value = 0;
        while !self.peek().is("}") {
            let name = self.name()?;
            if self.eat("=") {
                value = self.constant_integer()? as i32;
            }
            self.check.bind(name, Binding::Enumerator(value.into()))?;
            value = value.wrapping_add(1);
            if !self.eat(",") && !self.peek().is("}") {
                return self.missing(if is_name(self.peek()) { "," } else { "}" });
            }
        }
        self.take();
        Ok(Type::INT)
    }

    pub(super) fn record(&mut self, keyword: &Token) -> Checked<Type> {
        let is_packed = self.attributes();
        let tag = self.tag()?;
        let is_new_here = self.peek().is("{") || self.peek().is(";");
        let known = tag.and_then(|tag| match self.check.file.scopes.last() {
            Some(scope) if is_new_here => scope.tags.get(&tag.text).copied(),
            _ => self.check.find_tag(&tag.text),
        });
        let types = &mut self.check.types;
        let record = known.filter(|&known| types.record(known).is_some()).unwrap_or_else(|| {
            let name = tag.map(|tag| format!("{} {}", keyword.text, excerpt(&tag.text)));
            types.new_record(name.unwrap_or(keyword.text.to_string()), keyword.is("union"))
        });
        if known != Some(record) {
            self.bind_tag(tag, record);
        }
        if !self.eat("{") {
            return Ok(record);
        }
        let mut fields = Vec::new();
        while !self.eat("}") {
            if !self.eat(";") && !self.skip_filler()? {
                self.fields(&mut fields)?;
            }
        }
        if self.check.types.size(record).is_some() {
            let message = say::record_twice(self.check.types.name(record));
            return refuse(Code::Type, keyword.span, message);
        }
        let packing = if self.attributes() || is_packed { 1 } else { self.packing };
        self.lay_out(record, &fields, packing, keyword.span)?;
        Ok(record)
    }

    fn fields(&mut self, fields: &mut Vec<Field<'a>>) -> Checked<()> {
        let first = self.peek();
        let specifiers = self.specifiers()?;
        if specifiers.is_implicit {
            return if self.check.file.is_cpp && is_name(first) {
                self.needs_cpp(first)
            } else {
                self.missing("}")
            };
        }
        loop {
            let declarator = self.declarator(specifiers.base)?;
            let (name, mut of_type) = (declarator.name, declarator.of_type);
            let span = name.map_or(first.span, |name| name.span);
            let types = &self.check.types;
            let is_cpp = types.signature(of_type).is_some() || types.is_reference(of_type);
            if self.check.file.is_cpp && (is_cpp || self.peek().is("=")) {
                let message = say::cpp_member(self.check.sources.quote(span));
                return refuse(Code::Unsupported, span, message);
            } else if self.peek().is("=") {
                let message = say::member_with_value(self.check.sources.quote(span));
                return refuse(Code::Syntax, span, message);
            }
            let is_flexible = matches!(types.array(of_type), Some((_, Length::Unknown)));
            if !is_flexible {
                self.require_size(of_type, span)?;
            }
            let mut width = None;
            if self.eat(":") {
                let bits = self.constant_integer()?;
                let most = self.check.types.size(of_type).map_or(0, |size| i64::from(size) * 8);
                if !of_type.is_integer() || !(i64::from(name.is_some())..=most).contains(&bits) {
                    return refuse(Code::Type, span, say::bad_bit_field());
                }
                width = Some(bits as u8);
                of_type = if specifiers.is_enum { Type::UNSIGNED } else { of_type };
            }
            let is_same = |other: &&Token| name.is_some_and(|name| name.text == other.text);
            if let Some((name, other)) =
                name.zip(fields.iter().filter_map(|it| it.name).find(is_same))
            {
                return self.check.defined_twice(name, other.span);
            }
            if fields.len() >= MAX_MEMBERS {
                return refuse(Code::TooLarge, span, say::too_many_members(MAX_MEMBERS));
            }
            // Only a struct that is written out here can be a member without a name.
            let is_written_here =
                self.tokens[self.at - 1].is("}") && self.check.types.record(of_type).is_some();
            if name.is_some() || width.is_some() || is_written_here {
                fields.push(Field { name, of_type, width });
            }
            if !self.eat(",") {
                return self.expect(";").map(drop);
            }
        }
    }

    fn lay_out(&mut self, record: Type, fields: &[Field], packing: u32, span: Span) -> Checked<()> {
        let types = &mut self.check.types;
        let is_union = types.record(record).is_some_and(|record| record.is_union);
        let (mut members, mut size, mut alignment) = (Vec::new(), 0_u32, 1);
        // The integer that bit-fields are filling: its offset, its size, and the bits used so far.
        let mut unit: Option<(u32, u32, u8)> = None;
        for &Field { name, of_type, width } in fields {
            if width == Some(0) {
                unit = None;
                continue;
            }
            let own_size = types.size(of_type).unwrap_or(0);
            let own_alignment = types.alignment(of_type).min(packing);
            let has_room = |&(_, unit_size, used): &(u32, u32, u8)| {
                unit_size == own_size
                    && width.is_some_and(|it| u32::from(used + it) <= 8 * own_size)
            };
            let (offset, shift) = match unit.filter(has_room) {
                _ if is_union => (0, 0),
                Some((offset, _, used)) => (offset, used),
                None => (size.next_multiple_of(own_alignment), 0),
            };
            unit = width.map(|width| (offset, own_size, shift + width));
            (size, alignment) = (size.max(offset + own_size), alignment.max(own_alignment));
            if size as usize > MAX_MEMORY_BYTES {
                let message = say::too_large(types.name(record), MAX_MEMORY_BYTES >> 20);
                return refuse(Code::TooLarge, span, message);
            }
            if name.is_some() || width.is_none() {
                let name = name.map_or("".into(), |name| name.text.clone());
                let bits = width.map(|width| Bits { shift, width });
                members.push(Member { name, of_type, offset, bits });
            }
        }
        types.complete_record(record, members, size.next_multiple_of(alignment), alignment);
        if types.depth(record) > MAX_NESTING { self.too_deep() } else { Ok(()) }
    }
}
