//! Reaching into memory: `[]`, `*`, `&`, `.` and `->`, and also `sizeof`.

use super::Checker;
use super::names::did_you_mean;
use crate::c::lex::Token;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::Operator;
use crate::c::source::Span;
use crate::c::tree::{Expression, Node, Tree};
use crate::c::types::{Length, Type};
use crate::c::words::meaning as say;
use crate::text::excerpt;

impl Checker<'_> {
    pub fn size_of(&mut self, of_type: Type, span: Span) -> Checked<Tree> {
        let (element, count) = match (self.types.size(of_type), self.types.array(of_type)) {
            (Some(size), _) => return self.constant(size.into(), Type::SIZE, span),
            (_, Some((element, Length::Variable(local)))) => (element, self.local(local, span)?),
            (_, Some((element, Length::Fixed(count)))) => {
                (element, self.constant(count.into(), Type::SIZE, span)?)
            }
            _ => return refuse(Code::Type, span, say::size_unknown(self.types.name(of_type))),
        };
        let each = self.size_of(element, span)?;
        self.binary(Operator::Multiply, count, each)
    }

    pub fn index(&mut self, array: Tree, index: Tree, span: Span) -> Checked<Tree> {
        let is_turned = array.of_type.is_integer() && !index.of_type.is_number();
        let (array, index) = if is_turned { (index, array) } else { (array, index) };
        // An array stays an array here, so that the index can be checked against its length.
        let element = match (self.types.array(array.of_type), self.types.target(array.of_type)) {
            (Some((element, _)), _) if array.is_const => element.constant(),
            (Some((element, _)), _) | (_, Some(element)) if element.plain() != Type::VOID => {
                element
            }
            _ => return self.wrong(&array, say::not_an_array),
        };
        self.size_of(element, span)?;
        let index = self.integer(index)?;
        self.make(Node::Index(array, index), element, span)
    }

    pub fn dereference(&mut self, pointer: Tree, span: Span) -> Checked<Tree> {
        let pointer = self.value(pointer)?;
        match self.types.target(pointer.of_type) {
            Some(target) => self.make(Node::Dereference(pointer), target, span),
            None => self.wrong(&pointer, say::not_a_pointer),
        }
    }

    pub fn address_of(&mut self, place: Tree, span: Span) -> Checked<Tree> {
        if !place.is_place() || matches!(place.node, Node::Member(_, _, Some(_))) {
            return self.wrong(&place, |text, _| say::has_no_address(text));
        }
        if let Node::Local(local) = place.node {
            self.function.body.locals[local as usize].is_in_memory = true;
        }
        let target = if place.is_const { place.of_type.constant() } else { place.of_type };
        let pointer = self.types.pointer_to(target);
        match self.fixed_address(&place) {
            Some(address) => self.constant(address, pointer, span),
            None => self.make(Node::AddressOf(place), pointer, span),
        }
    }

    /// `offsetof` takes the address of a member of a struct at address 0.
    fn fixed_address(&self, place: &Expression) -> Option<i64> {
        match &place.node {
            Node::Dereference(pointer) => pointer.constant(),
            Node::Member(whole, offset, _) => {
                self.fixed_address(whole)?.checked_add((*offset).into())
            }
            Node::Index(array, index) if self.types.array(array.of_type).is_some() => {
                let offset =
                    index.constant()?.checked_mul(self.types.size(place.of_type)?.into())?;
                self.fixed_address(array)?.checked_add(offset)
            }
            _ => None,
        }
    }

    /// The numbers of the members that lead to the one with this name, through those that have none.
    pub fn member_path(&self, record: Type, name: &str) -> Option<Vec<usize>> {
        self.types.members(record).iter().enumerate().find_map(|(at, member)| {
            let mut path = match &*member.name {
                "" => self.member_path(member.of_type, name)?,
                known => (known == name).then(Vec::new)?,
            };
            path.insert(0, at);
            Some(path)
        })
    }

    pub fn no_member<T>(&self, record: Type, name: &Token) -> Checked<T> {
        let mut names = self.types.members(record).iter().map(|member| &*member.name);
        let message = say::no_member(self.types.name(record), excerpt(&name.text));
        refuse(Code::Type, name.span, message.then(did_you_mean(&name.text, &mut names)))
    }

    pub fn member(&mut self, whole: Tree, name: &Token, is_arrow: bool) -> Checked<Tree> {
        let span = whole.span.to(name.span);
        let whole = self.value(whole)?;
        let (text, shown) = (|it: &Self| it.quote(&whole), excerpt(&name.text));
        let record = self.types.target(whole.of_type).unwrap_or(whole.of_type);
        match (self.types.record(record), record != whole.of_type, is_arrow) {
            (None, ..) => return self.wrong(&whole, say::not_a_struct),
            (_, true, false) => return refuse(Code::Type, span, say::use_arrow(text(self), shown)),
            (_, false, true) => return refuse(Code::Type, span, say::use_dot(text(self), shown)),
            _ => self.size_of(record, span)?,
        };
        let Some(path) = self.member_path(record, &name.text) else {
            return self.no_member(record, name);
        };
        let whole_span = whole.span;
        let mut part = if is_arrow { self.dereference(whole, whole_span)? } else { whole };
        for at in path {
            let member = &self.types.members(part.of_type)[at];
            let of_type = if part.is_const { member.of_type.constant() } else { member.of_type };
            part = self.make(Node::Member(part, member.offset, member.bits), of_type, span)?;
        }
        Ok(part)
    }
}
