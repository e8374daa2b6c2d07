//! The inner loop. It carries out the common instructions as long as nothing is wrong, and leaves
//! every other case, untouched, to `careful.rs`.

use super::Machine;
use super::threads::{FRAME_REGISTERS, Frame};
use crate::c::program::{Instruction, Operands, Program, UNSET};

type Registers = [i64; FRAME_REGISTERS];

/// A frame is as long as a register's number can be, so that no index into it needs a check.
#[inline(always)]
fn frame_at(registers: &mut [i64], base: usize) -> Option<&mut Registers> {
    registers.get_mut(base..)?.first_chunk_mut()
}

#[inline(always)]
fn on_ints(
    registers: &mut Registers,
    it: Operands,
    apply: impl Fn(i32, i32) -> Option<i32>,
) -> Option<()> {
    let result = apply(registers[it.left as usize] as i32, registers[it.right as usize] as i32)?;
    registers[it.to as usize] = result.into();
    Some(())
}

impl Machine {
    /// Runs at most `fuel` steps, and stops before the first instruction that needs care.
    #[inline(never)]
    pub(super) fn run_fast(&mut self, program: &Program, fuel: u64) {
        let Self { thread, memory, state, touches, floor, .. } = self;
        let (code, is_watched) = (&program.code[..], touches.is_some());
        let (mut next, mut left) = (thread.next as usize, fuel);
        let mut base = thread.frames.last().map_or(0, |frame| frame.base as usize);
        let deepest = thread.deepest();
        let Some(mut registers) = frame_at(&mut thread.registers, base) else { return };
        // Leaves the loop if something that must go well does not.
        macro_rules! or_care {
            ($attempt:expr) => {
                match $attempt {
                    Some(value) => value,
                    None => break,
                }
            };
        }
        while let Some(instruction) = code.get(next) {
            match *instruction {
                Instruction::Step => left = or_care!(left.checked_sub(1)),
                Instruction::Constant { to, value } => registers[to as usize] = value,
                Instruction::Copy { to, from } => registers[to as usize] = registers[from as usize],
                Instruction::Check { value } if registers[value as usize] != UNSET => {}
                Instruction::Convert { to, from, source, target } => {
                    let value = registers[from as usize];
                    registers[to as usize] =
                        if value == UNSET { UNSET } else { source.convert(value, target) };
                }
                Instruction::Add(it) => or_care!(on_ints(registers, it, i32::checked_add)),
                Instruction::Subtract(it) => or_care!(on_ints(registers, it, i32::checked_sub)),
                Instruction::Multiply(it) => or_care!(on_ints(registers, it, i32::checked_mul)),
                Instruction::Divide(it) => or_care!(on_ints(registers, it, i32::checked_div)),
                Instruction::Remainder(it) => or_care!(on_ints(registers, it, i32::checked_rem)),
                Instruction::AddConstant { to, left, right } => {
                    registers[to as usize] =
                        or_care!((registers[left as usize] as i32).checked_add(right)).into();
                }
                Instruction::Calculate(operator, scalar, Operands { to, left, right }) => {
                    let (value, None) =
                        operator.apply(scalar, registers[left as usize], registers[right as usize])
                    else {
                        break;
                    };
                    registers[to as usize] = value;
                }
                Instruction::Jump { target } => {
                    next = target as usize;
                    continue;
                }
                Instruction::JumpIf { comparison, left, right, target } => {
                    if comparison.holds(registers[left as usize], registers[right as usize]) {
                        next = target as usize;
                        continue;
                    }
                }
                Instruction::JumpIfConstant { comparison, left, right, target } => {
                    if comparison.holds(registers[left as usize], right.into()) {
                        next = target as usize;
                        continue;
                    }
                }
                Instruction::Switch { value, table } => {
                    let (cases, value) =
                        (&program.switches[table as usize], registers[value as usize]);
                    let range =
                        cases.ranges.get(cases.ranges.partition_point(|range| range.1 < value));
                    let case = range.filter(|range| range.0 <= value).map(|range| range.2);
                    next = or_care!(case.or(cases.default)) as usize;
                    continue;
                }
                Instruction::Index { to, base, index, stride, limit, is_array } => {
                    let index = registers[index as usize];
                    if index as u64 >= limit.into()
                        && (is_array || index.unsigned_abs() >= limit.into())
                    {
                        break;
                    }
                    registers[to as usize] =
                        registers[base as usize].wrapping_add(index * i64::from(stride));
                }
                Instruction::Load { scalar, to, address, offset, .. } if !is_watched => {
                    let pointer = registers[address as usize].wrapping_add(offset.into());
                    registers[to as usize] = or_care!(memory.load(pointer, scalar));
                }
                Instruction::Store { scalar, from, address, offset } if !is_watched => {
                    let pointer = registers[address as usize].wrapping_add(offset.into());
                    or_care!(memory.store(pointer, scalar, registers[from as usize]));
                }
                Instruction::Call { call, function } if thread.frames.len() < deepest => {
                    let callee = &program.functions[function as usize];
                    let new_base = base + call.first as usize;
                    if callee.rest.is_some() || call.count != callee.parameter_count {
                        break;
                    }
                    registers = or_care!(frame_at(&mut thread.registers, new_base));
                    registers[call.count as usize..callee.locals.len()].fill(UNSET);
                    let objects = thread.objects.len() as u32;
                    thread.frames.push(Frame {
                        function,
                        base: new_base as u32,
                        objects,
                        caller: Some(next as u32),
                        result: call.to,
                    });
                    (base, next) = (new_base, callee.entry as usize);
                    continue;
                }
                Instruction::Return { value } => {
                    let [.., outer, Frame { caller: Some(caller), objects, result, .. }] =
                        thread.frames[..]
                    else {
                        break;
                    };
                    if objects as usize != thread.objects.len() || thread.frames.len() == *floor {
                        break;
                    }
                    let value = registers[value as usize];
                    registers = or_care!(frame_at(&mut thread.registers, outer.base as usize));
                    registers[result as usize] = value;
                    state.last_return = (state.steps + (fuel - left), value);
                    thread.frames.pop();
                    (base, next) = (outer.base as usize, caller as usize);
                }
                _ => break,
            }
            next += 1;
        }
        thread.next = next as u32;
        state.steps += fuel - left;
    }
}
