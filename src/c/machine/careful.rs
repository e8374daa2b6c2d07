//! The instructions that the inner loop leaves: the rare ones, and those that have gone wrong.

use super::{Flow, Machine, Region, identity_of};
use crate::c::problem::Code;
use crate::c::program::{Instruction, Operands, Register, UNSET, Usage};
use crate::c::scalar::{Operator, Scalar, Trouble};
use crate::c::types::Bits;
use crate::c::words::running as say;

/// What Visual Studio fills a new block with.
const GARBAGE: i64 = 0xcdcd_cdcd;

impl Bits {
    pub(super) fn extract(self, unit: i64, scalar: Scalar) -> i64 {
        let highest = unit << (64 - self.shift - self.width);
        let spare = 64 - self.width;
        if scalar.is_signed() { highest >> spare } else { (highest as u64 >> spare) as i64 }
    }

    pub(super) fn insert(self, unit: i64, value: i64) -> i64 {
        let mask = ((u64::MAX >> (64 - self.width)) << self.shift) as i64;
        unit & !mask | (value << self.shift) & mask
    }
}

impl Machine {
    pub(super) fn get(&self, register: Register) -> i64 {
        self.thread.registers[self.thread.base() + usize::from(register)]
    }

    pub(super) fn set(&mut self, register: Register, value: i64) {
        let base = self.thread.base();
        self.thread.registers[base + usize::from(register)] = value;
    }

    fn pointer(&self, address: Register, offset: u32) -> i64 {
        self.get(address).wrapping_add(offset.into())
    }

    pub(super) fn run_carefully(&mut self, instruction: Instruction) -> Flow<()> {
        match instruction {
            Instruction::Check { value } => {
                self.unset_use()?;
                self.set(value, 0);
            }
            Instruction::Add(operands) => self.calculate(Operator::Add, Scalar::I32, operands)?,
            Instruction::Subtract(it) => self.calculate(Operator::Subtract, Scalar::I32, it)?,
            Instruction::Multiply(it) => self.calculate(Operator::Multiply, Scalar::I32, it)?,
            Instruction::Divide(it) => self.calculate(Operator::Divide, Scalar::I32, it)?,
            Instruction::Remainder(it) => self.calculate(Operator::Remainder, Scalar::I32, it)?,
            Instruction::Calculate(operator, scalar, it) => self.calculate(operator, scalar, it)?,
            Instruction::AddConstant { to, left, right } => {
                let operator = if right < 0 { Operator::Subtract } else { Operator::Add };
                let value =
                    self.result(operator, Scalar::I32, self.get(left), i64::from(right).abs())?;
                self.set(to, value);
            }
            Instruction::Index { is_array, to, base, index, stride, limit } => {
                self.index([to, base, index], stride.into(), is_array.then_some(limit.into()))?;
            }
            Instruction::IndexVariable { to, base, index, stride, limit } => {
                self.index([to, base, index], self.get(stride), limit.map(|it| self.get(it)))?;
            }
            Instruction::Load { scalar, usage, to, address, offset } => {
                let pointer = self.pointer(address, offset);
                let value = self.load_as(pointer, scalar, usage)?;
                let is_garbage = self.takes_remainder_of(to)
                    && self.load_as(pointer, scalar, Usage::Copy)? == UNSET;
                self.set(to, if is_garbage { scalar.wrap(GARBAGE) } else { value });
            }
            Instruction::Store { scalar, from, address, offset } => {
                self.store(self.pointer(address, offset), scalar, self.get(from))?;
            }
            Instruction::LoadBits { scalar, bits, to, address, offset } => {
                let unit = self.load_as(self.pointer(address, offset), scalar, Usage::Use)?;
                self.set(to, bits.extract(unit, scalar));
            }
            Instruction::StoreBits { scalar, bits, from, address, offset } => {
                let pointer = self.pointer(address, offset);
                let settled = |value| if value == UNSET { 0 } else { value };
                let unit = settled(self.load_as(pointer, scalar, Usage::Copy)?);
                self.store(pointer, scalar, bits.insert(unit, settled(self.get(from))))?;
            }
            Instruction::CopyBytes { to, from, size } => {
                self.copy(self.get(to), self.get(from), size.into())?
            }
            Instruction::Clear { address, size } => self.fill(self.get(address), size.into(), 0)?,
            Instruction::Forget { address, size } => self.forget(self.get(address), size.into())?,
            Instruction::Allocate { to, size } => {
                let pointer = self.allocate_local(size.into())?;
                self.set(to, pointer);
            }
            Instruction::AllocateVariable { to, size } => {
                self.release_local(self.get(to));
                let pointer = self.allocate_local(self.get(size) as u64)?;
                self.set(to, pointer);
            }
            Instruction::Arguments { first } => self.make_arguments(first)?,
            Instruction::Exit { code } => {
                let code = self.get(code);
                return Err(self.exit(if code == UNSET { 0 } else { code as i32 }));
            }
            Instruction::Call { call, function } => return self.call_function(call, function),
            Instruction::CallLibrary { call, number } => return self.call_library(call, number),
            Instruction::CallPointer { call, callee } => {
                return self.call_pointer(call, self.get(callee));
            }
            Instruction::Return { value } => return self.leave(Some(self.get(value))),
            Instruction::ReturnRecord { address, size } => {
                return self.return_record(self.get(address), size);
            }
            Instruction::ReturnNothing => return self.leave(None),
            // The inner loop never leaves the others.
            _ => {}
        }
        self.thread.next += 1;
        Ok(())
    }

    /// A much copied Snake places its food only `while (food->x % 2 != 0)`, straight after
    /// `malloc`. If an unset value were 0 there too, the food would lie in the wall.
    fn takes_remainder_of(&self, register: Register) -> bool {
        let mut following = self.program.code.iter().skip(self.thread.next as usize + 1).take(2);
        following.any(|it| matches!(it, Instruction::Remainder(it) if it.left == register))
    }

    fn calculate(&mut self, operator: Operator, scalar: Scalar, it: Operands) -> Flow<()> {
        let value = self.result(operator, scalar, self.get(it.left), self.get(it.right))?;
        self.set(it.to, value);
        Ok(())
    }

    fn result(&mut self, operator: Operator, scalar: Scalar, left: i64, right: i64) -> Flow<i64> {
        let (value, trouble) = operator.apply(scalar, left, right);
        let bits = scalar.size() * 8;
        match trouble {
            None => {}
            Some(Trouble::DivideByZero) => return Err(self.divide_by_zero()),
            Some(Trouble::ShiftTooFar) => {
                self.report(Code::Overflow, &|_| say::shift_too_far(right, bits, bits - 1))?
            }
            Some(Trouble::Overflow) => self.report(Code::Overflow, &|_| {
                let sum = format!("{left} {} {right}", operator.sign());
                if bits == 32 {
                    say::int_overflow(sum, value)
                } else {
                    say::long_overflow(sum, value)
                }
            })?,
        }
        Ok(value)
    }

    fn index(
        &mut self,
        [to, base, index]: [Register; 3],
        stride: i64,
        length: Option<i64>,
    ) -> Flow<()> {
        let (base, index) = (self.get(base), self.get(index));
        if let Some(length) = length.filter(|&length| !(0..length).contains(&index)) {
            self.note_stray(super::Stray { base, index, stride });
            self.report(Code::OutOfBounds, &|machine| machine.index_message(length))?;
        }
        // However far it strays, a pointer keeps its object.
        let moved = base.wrapping_add(index.saturating_mul(stride));
        let keeps_object =
            identity_of(moved) == identity_of(base) || self.memory.slot(base).is_none();
        let edge = if index < 0 { base >> 32 << 32 } else { base | 0xffff_0000 };
        self.set(to, if keeps_object { moved } else { edge });
        Ok(())
    }

    fn make_arguments(&mut self, first: Register) -> Flow<()> {
        let names = ["game".to_owned()].into_iter().chain(self.settings.arguments.clone());
        let count = self.settings.arguments.len() as i64 + 1;
        let list = self.allocate(8 * (count as u64 + 1), Region::Library, true)?;
        for (at, name) in names.enumerate() {
            let bytes = self.program.encoding.encode_all(&name);
            let text = self.allocate(bytes.len() as u64 + 1, Region::Library, true)?;
            self.write(text, &bytes)?;
            self.store(list + 8 * at as i64, Scalar::U64, text)?;
        }
        for (register, value) in (first..).zip([count, list, list + 8 * count]) {
            self.set(register, value);
        }
        Ok(())
    }
}
