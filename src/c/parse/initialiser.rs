//! Initialisers, with their designators and the braces that may be left out.

use super::Parser;
use crate::c::limits::MAX_MEMORY_BYTES;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::tree::{Piece, Tree};
use crate::c::types::{Bits, Kind, Length, Type};
use crate::c::words::meaning as say;

/// A part of the variable that is being filled.
#[derive(Clone, Copy)]
struct Part {
    of_type: Type,
    offset: u32,
    bits: Option<Bits>,
}

/// An array or a struct, and the number of its next part.
#[derive(Clone, Copy)]
struct Level {
    whole: Part,
    next: u32,
}

impl Parser<'_, '_> {
    /// The values, and the type with its length settled.
    pub(super) fn initialiser(&mut self, of_type: Type, name: Span) -> Checked<(Type, Vec<Piece>)> {
        let whole = Part { of_type, offset: 0, bits: None };
        let array = self.check.types.array(of_type);
        if array.is_none() || self.check.types.is_variable(of_type) {
            self.require_size(of_type, name)?;
        }
        let mut pieces = Vec::new();
        let count = if self.peek().is("{") {
            self.braces(whole, &mut pieces)?
        } else {
            let value = self.assignment()?;
            if array.is_some() && !self.is_text_for(of_type, &value) {
                return refuse(
                    Code::Type,
                    value.span,
                    say::array_needs_braces(self.check.sources.quote(name)),
                );
            }
            self.place(whole, value, &mut pieces)?
        };
        let Some((element, Length::Unknown)) = array else { return Ok((of_type, pieces)) };
        Ok((self.check.types.of(Kind::Array(element, Length::Fixed(count))), pieces))
    }

    fn is_text_for(&self, array: Type, value: &Tree) -> bool {
        let types = &self.check.types;
        let size = |of_type| {
            types.array(of_type).filter(|it| it.0.is_integer()).map(|it| types.size(it.0))
        };
        self.check.literal_bytes(value).is_some()
            && size(array).is_some()
            && size(array) == size(value.of_type)
    }

    /// Puts one value in its place, and says how many elements it fills.
    fn place(&mut self, part: Part, mut value: Tree, pieces: &mut Vec<Piece>) -> Checked<u32> {
        let mut count = 1;
        match (self.check.types.array(part.of_type), self.check.types.array(value.of_type)) {
            (Some((_, room)), Some((_, Length::Fixed(length)))) => {
                count = length;
                if let Length::Fixed(room) = room
                    && room < length
                {
                    if room < length - 1 {
                        let message = say::text_too_long(self.check.quote(&value), length, room);
                        self.check.warn(Code::OutOfBounds, value.span, message);
                    }
                    value.of_type = part.of_type;
                }
            }
            _ => value = self.check.fit(value, part.of_type)?,
        }
        pieces.push(Piece { offset: part.offset, bits: part.bits, value });
        Ok(count)
    }

    fn part(&self, Level { whole, next }: Level) -> Checked<Option<Part>> {
        let types = &self.check.types;
        let (of_type, offset, bits) = match *types.kind(whole.of_type) {
            Kind::Array(_, Length::Fixed(count)) if next >= count => return Ok(None),
            Kind::Array(element, _) => {
                let size = types.size(element).unwrap_or(0);
                let end = u64::from(whole.offset) + (u64::from(next) + 1) * u64::from(size.max(1));
                if end > MAX_MEMORY_BYTES as u64 {
                    let message = say::too_large(types.name(whole.of_type), MAX_MEMORY_BYTES >> 20);
                    return refuse(Code::TooLarge, self.last(), message);
                }
                (element, next * size, None)
            }
            Kind::Record(_) => match types.members(whole.of_type).get(next as usize) {
                Some(member) => (member.of_type, member.offset, member.bits),
                None => return Ok(None),
            },
            _ => return Ok((next == 0).then_some(whole)),
        };
        Ok(Some(Part { of_type, offset: whole.offset + offset, bits }))
    }

    fn advance(&self, levels: &mut [Level]) {
        if let Some(level) = levels.last_mut() {
            let is_union =
                self.check.types.record(level.whole.of_type).is_some_and(|it| it.is_union);
            level.next = if is_union { u32::MAX } else { level.next.saturating_add(1) };
        }
    }

    fn current(&self, levels: &[Level]) -> Checked<Option<Part>> {
        levels.last().map_or(Ok(None), |&level| self.part(level))
    }

    /// Reads a list in braces, and says how many parts of `whole` it reaches.
    fn braces(&mut self, whole: Part, pieces: &mut Vec<Piece>) -> Checked<u32> {
        self.expect("{")?;
        let (mut levels, mut count) = (vec![Level { whole, next: 0 }], 0);
        while !self.peek().is("}") {
            let mut last_of_range = None;
            if self.peek().is(".") || self.peek().is("[") {
                levels.truncate(1);
                last_of_range = self.designators(&mut levels)?;
            }
            while levels.len() > 1 && self.current(&levels)?.is_none() {
                levels.pop();
                self.advance(&mut levels);
            }
            let (value_at, depth) = (self.at, levels.len());
            loop {
                let filled = self.nested(|parser| parser.item(&mut levels, pieces))?;
                count = count.max(levels[0].next.saturating_add(filled));
                let is_last = last_of_range.is_none_or(|last| levels[depth - 1].next >= last);
                self.advance(&mut levels);
                if is_last {
                    break;
                }
                self.at = value_at;
            }
            if !self.eat(",") && !self.peek().is("}") {
                return self.missing(if self.peek().is(";") { "}" } else { "," });
            }
        }
        self.take();
        Ok(count)
    }

    /// Reads one item of a list, and says how many elements of the list's own array it fills.
    fn item(&mut self, levels: &mut Vec<Level>, pieces: &mut Vec<Piece>) -> Checked<u32> {
        let (start, whole) = (self.peek().span, levels[0].whole);
        if self.peek().is("{") {
            match self.current(levels)? {
                Some(part) => return self.braces(part, pieces).map(|_| 1),
                None => self.skip_group("{", "}"),
            }
        } else {
            let value = self.assignment()?;
            if levels.len() == 1 && levels[0].next == 0 && self.is_text_for(whole.of_type, &value) {
                return self.place(whole, value, pieces);
            }
            while let Some(part) = self.current(levels)? {
                if self.check.types.scalar(part.of_type).is_some()
                    || self.is_text_for(part.of_type, &value)
                    || (part.of_type.plain() == value.of_type
                        && self.check.types.record(value.of_type).is_some())
                {
                    return self.place(part, value, pieces).map(|_| 1);
                }
                levels.push(Level { whole: part, next: 0 });
            }
        }
        let message = say::too_many_values(self.check.types.name(whole.of_type));
        self.check.warn(Code::OutOfBounds, start, message);
        Ok(0)
    }

    /// Moves to the part that `.name` or `[index]` names. GCC's `[1 ... 5]` gives its last index.
    fn designators(&mut self, levels: &mut Vec<Level>) -> Checked<Option<u32>> {
        let mut whole = levels.pop().map(|level| level.whole);
        let mut last_of_range = None;
        while let Some(outer) = whole.filter(|_| self.peek().is(".") || self.peek().is("[")) {
            let sign = self.take();
            let path = if sign.is(".") {
                let name = self.name()?;
                let path = self.check.member_path(outer.of_type, &name.text);
                path.map_or_else(|| self.check.no_member(outer.of_type, name), Ok)?
            } else {
                let index = self.constant_integer()?;
                if self.eat("...") {
                    last_of_range =
                        Some(self.constant_integer()?.clamp(0, index.clamp(0, 1 << 30) + 0xffff)
                            as u32);
                }
                self.expect("]")?;
                vec![u32::try_from(index).unwrap_or(u32::MAX) as usize]
            };
            for next in path {
                levels.extend(whole.map(|whole| Level { whole, next: next as u32 }));
                whole = self.current(levels)?;
            }
            if whole.is_none() || (sign.is("[") && self.check.types.array(outer.of_type).is_none())
            {
                let message = say::bad_designator(self.check.types.name(outer.of_type));
                return refuse(Code::Type, sign.span.to(self.last()), message);
            }
        }
        self.expect("=")?;
        Ok(last_of_range)
    }
}
