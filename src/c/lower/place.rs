//! Places: where a variable, an element or a member is, and how it is read and written.

use super::Lowerer;
use crate::c::program::{
    Access, Detail, Instruction, Operands, Register, Subscript, Usage, symbol_address,
};
use crate::c::scalar::{Operator, Scalar};
use crate::c::source::Span;
use crate::c::tree::{Expression, Node, Piece};
use crate::c::types::{Bits, Length, Type};
use std::rc::Rc;

pub(super) enum Place {
    Register(Register),
    Memory(Memory),
}

pub(super) struct Memory {
    address: Register,
    offset: u32,
    bits: Option<Bits>,
    access: Rc<Access>,
}

impl Memory {
    fn at(address: Register, pointer: Option<Span>) -> Self {
        Self {
            address,
            offset: 0,
            bits: None,
            access: Access { pointer, ..Access::default() }.into(),
        }
    }

    fn detail(&self) -> Detail {
        Detail::Access(self.access.clone())
    }
}

/// A pointer moved by fewer bytes than this cannot reach another object's addresses.
const SAFE_DISTANCE: u32 = 1 << 30;

impl Lowerer<'_> {
    pub(super) fn place(&mut self, expression: &Expression) -> Place {
        match expression.node {
            Node::Local(local) if !self.locals[local as usize].is_in_memory => {
                Place::Register(self.homes[local as usize])
            }
            _ => Place::Memory(self.memory(expression)),
        }
    }

    fn memory(&mut self, expression: &Expression) -> Memory {
        let span = expression.span;
        match &expression.node {
            Node::Local(local) => Memory::at(self.homes[*local as usize], None),
            Node::Global(symbol) => {
                Memory::at(self.constant(symbol_address(*symbol), None, span), None)
            }
            Node::Dereference(pointer) => {
                Memory::at(self.value(pointer, Usage::Use, None), Some(pointer.span))
            }
            Node::Index(..) => self.element(expression, false),
            Node::Member(whole, offset, bits) => {
                let whole = self.memory(whole);
                Memory { offset: whole.offset + offset, bits: *bits, ..whole }
            }
            Node::Literal(variable, pieces) => {
                let memory = self.memory(variable);
                self.initialise(memory.address, self.size(variable.of_type), pieces, span);
                memory
            }
            _ => Memory::at(self.value(expression, Usage::Copy, None), None),
        }
    }

    /// The place's whole address, in one register.
    fn address(&mut self, memory: &Memory, span: Span) -> Register {
        if memory.offset == 0 {
            return memory.address;
        }
        let right = self.constant(memory.offset.into(), None, span);
        let operands = Operands { to: right, left: memory.address, right };
        self.emit(Instruction::Calculate(Operator::Add, Scalar::U64, operands), span);
        right
    }

    pub(super) fn address_of(&mut self, whole: &Expression, place: &Expression) -> Register {
        // `&a[n]` may point just past the end. A row that is used as a pointer may not.
        let is_explicit = self.types.target(whole.of_type).map(Type::plain) == Some(place.of_type);
        let memory = match place.node {
            Node::Index(..) => self.element(place, is_explicit),
            _ => self.memory(place),
        };
        self.address(&memory, place.span)
    }

    /// All the indices of `a[i][j]` are worked out first, so that a message can give them all.
    fn element(&mut self, expression: &Expression, may_pass_end: bool) -> Memory {
        let (mut base, mut chain) = (expression, Vec::new());
        while let Node::Index(array, index) = &base.node {
            chain.push((array.of_type, base.of_type, index));
            base = array;
            if self.types.array(base.of_type).is_none() {
                break;
            }
        }
        chain.reverse();
        let (mut address, pointer) = match self.types.array(base.of_type) {
            Some(_) => {
                let memory = self.memory(base);
                (self.address(&memory, base.span), memory.access.pointer)
            }
            None => (self.value(base, Usage::Use, None), Some(base.span)),
        };
        let mut subscripts = Vec::new();
        for (at, &(_, element, index)) in chain.iter().enumerate() {
            // `&a[n][0]` is the usual way to write the end of a grid.
            let is_last = chain[at + 1..].iter().all(|(.., index)| index.constant() == Some(0));
            let (stride, may_pass_end) = (self.size(element), may_pass_end && is_last);
            let register = self.value(index, Usage::Use, None);
            subscripts.push(Subscript { span: index.span, register, stride, may_pass_end });
        }
        let whole = expression.span;
        let access =
            Rc::new(Access { pointer, base: base.span, base_register: address, subscripts, whole });
        for (at, &(array, element, _)) in chain.iter().enumerate() {
            let length = self.types.array(array).map_or(Length::Unknown, |(_, length)| length);
            let Subscript { span, register, may_pass_end, .. } = access.subscripts[at];
            let to = self.register();
            let instruction =
                self.indexing([to, address, register], element, length, may_pass_end, span);
            self.emit_with(instruction, span, Detail::Access(access.clone()));
            address = to;
        }
        Memory { address, offset: 0, bits: None, access }
    }

    fn indexing(
        &mut self,
        registers: [Register; 3],
        element: Type,
        length: Length,
        may_pass_end: bool,
        span: Span,
    ) -> Instruction {
        let [to, base, index] = registers;
        let length = if length == Length::Fixed(0) { Length::Unknown } else { length };
        match (self.types.size(element), length) {
            (Some(stride), Length::Fixed(count)) => {
                let limit = count.saturating_add(may_pass_end.into());
                Instruction::Index { is_array: true, to, base, index, stride, limit }
            }
            (Some(stride), Length::Unknown) => Instruction::Index {
                is_array: false,
                to,
                base,
                index,
                stride,
                limit: SAFE_DISTANCE / stride.max(1),
            },
            _ => {
                let stride = self.variable_size(element, span);
                let limit = self.count(length, span).filter(|_| !may_pass_end);
                Instruction::IndexVariable { to, base, index, stride, limit }
            }
        }
    }

    fn count(&mut self, length: Length, span: Span) -> Option<Register> {
        match length {
            Length::Fixed(count) => Some(self.constant(count.into(), None, span)),
            Length::Variable(local) => self.homes.get(local as usize).copied(),
            Length::Unknown => None,
        }
    }

    fn variable_size(&mut self, of_type: Type, span: Span) -> Register {
        let variable = self.types.array(of_type).filter(|_| self.types.size(of_type).is_none());
        let Some((element, length)) = variable else {
            return self.constant(self.size(of_type).into(), None, span);
        };
        let left = self.variable_size(element, span);
        let right = self.count(length, span).unwrap_or(left);
        let operands = Operands { to: left, left, right };
        self.emit(Instruction::Calculate(Operator::Multiply, Scalar::U64, operands), span);
        left
    }

    pub(super) fn offset(
        &mut self,
        pointer: &Expression,
        count: &Expression,
        span: Span,
        wish: Option<Register>,
    ) -> Register {
        let element = self.types.target(pointer.of_type).unwrap_or(Type::CHAR);
        let (base, index) =
            (self.value(pointer, Usage::Use, None), self.value(count, Usage::Use, None));
        let to = self.destination(wish);
        let instruction = self.indexing([to, base, index], element, Length::Unknown, false, span);
        self.emit(instruction, span);
        to
    }

    pub(super) fn load(
        &mut self,
        place: &Place,
        it: &Expression,
        usage: Usage,
        wish: Option<Register>,
    ) -> Register {
        let memory = match place {
            Place::Register(home) => {
                if usage == Usage::Use {
                    self.check(*home, it.span);
                }
                return *home;
            }
            Place::Memory(memory) => memory,
        };
        let Some(scalar) = self.types.scalar(it.of_type) else {
            return self.address(memory, it.span);
        };
        let (to, &Memory { address, offset, .. }) = (self.destination(wish), memory);
        let instruction = match memory.bits {
            Some(bits) => Instruction::LoadBits { scalar, bits, to, address, offset },
            None => Instruction::Load { scalar, usage, to, address, offset },
        };
        self.emit_with(instruction, it.span, memory.detail());
        to
    }

    /// Stores a number or a pointer, and gives the value that the place then has.
    pub(super) fn store(&mut self, place: &Place, from: Register, target: &Expression) -> Register {
        let Place::Memory(memory) = place else { return from };
        self.store_in(memory, from, self.scalar(target.of_type), target.span);
        if memory.bits.is_some() { self.load(place, target, Usage::Copy, None) } else { from }
    }

    fn store_in(&mut self, memory: &Memory, from: Register, scalar: Scalar, span: Span) {
        let &Memory { address, offset, .. } = memory;
        let instruction = match memory.bits {
            Some(bits) => Instruction::StoreBits { scalar, bits, from, address, offset },
            None => Instruction::Store { scalar, from, address, offset },
        };
        self.emit_with(instruction, span, memory.detail());
    }

    pub(super) fn copy_record(
        &mut self,
        target: &Memory,
        value: &Expression,
        span: Span,
    ) -> Register {
        let source = self.memory(value);
        let (from, to) = (self.address(&source, value.span), self.address(target, span));
        let detail = Detail::Pair([(*target.access).clone(), (*source.access).clone()].into());
        let size = self.size(value.of_type);
        self.emit_with(Instruction::CopyBytes { to, from, size }, span.to(value.span), detail);
        to
    }

    /// What an initialiser leaves out is zero.
    pub(super) fn initialise(
        &mut self,
        address: Register,
        size: u32,
        pieces: &[Piece],
        span: Span,
    ) {
        if !matches!(pieces, [only] if only.bits.is_none() && self.size(only.value.of_type) == size)
        {
            self.emit(Instruction::Clear { address, size }, span);
        }
        self.fill(address, pieces);
    }

    pub(super) fn fill(&mut self, address: Register, pieces: &[Piece]) {
        let (whole, first_free) = (Memory::at(address, None), self.next_register);
        for Piece { offset, bits, value } in pieces {
            let part =
                Memory { address, offset: *offset, bits: *bits, access: whole.access.clone() };
            if let Some(scalar) = self.types.scalar(value.of_type) {
                let from = self.value(value, Usage::Copy, None);
                self.store_in(&part, from, scalar, value.span);
            } else {
                self.copy_record(&part, value, value.span);
            }
            self.next_register = first_free;
        }
    }
}
