//! Reading and writing memory with every check, for instructions and for the library.

use super::{Flow, Halt, Machine, Region, Touch, offset_of};
use crate::c::problem::Code;
use crate::c::program::{UNSET, Usage};
use crate::c::scalar::Scalar;
use crate::c::types::{Kind, Type};
use crate::c::words::running as say;
use std::ops::Range;

/// The part of an access that lies within its object.
struct Reach {
    range: Range<usize>,
    /// How many of the wanted bytes lie before the object.
    skipped: usize,
}

impl Machine {
    /// Stops the program if the object is gone or never was, and reports what lies outside it.
    fn reach(&mut self, pointer: i64, size: u64, is_write: bool) -> Flow<Reach> {
        self.state.work += size.min(1 << 28) / 32;
        if let Some(touches) = &mut self.touches {
            touches.push(Touch::in_memory(pointer, size, is_write));
        }
        let exact =
            u32::try_from(size).ok().and_then(|size| self.memory.locate(pointer, size, is_write));
        if let Some(start) = exact.or((size == 0).then_some(0)) {
            return Ok(Reach { range: start..start + size as usize, skipped: 0 });
        }
        let Some(&object) = self.memory.living(pointer) else {
            return Err(self.bad_pointer(pointer));
        };
        if is_write && object.writable < object.size {
            let text = self.object_name(&object);
            return Err(self.stop(Code::ReadOnly, say::read_only(text)));
        }
        self.report(Code::OutOfBounds, &|machine| machine.outside_message(pointer, size, &object))?;
        let first = offset_of(pointer);
        let within =
            |offset: i64| object.start as usize + offset.clamp(0, object.size.into()) as usize;
        let range = within(first)..within(first + size.min(1 << 40) as i64);
        let skipped = if range.is_empty() { 0 } else { (-first).max(0) as usize };
        Ok(Reach { range, skipped })
    }

    pub(super) fn load_as(&mut self, pointer: i64, scalar: Scalar, usage: Usage) -> Flow<i64> {
        let Reach { range, .. } = self.reach(pointer, scalar.size().into(), false)?;
        if range.len() < scalar.size() as usize {
            return Ok(0);
        }
        let unset = &self.memory.unset[range.clone()];
        match usage {
            Usage::Copy if !unset.contains(&0) => return Ok(UNSET),
            Usage::Use if unset.contains(&1) => self.unset_use()?,
            _ => {}
        }
        Ok(self.memory.raw(range, scalar))
    }

    pub(in crate::c) fn load(&mut self, pointer: i64, scalar: Scalar) -> Flow<i64> {
        let value = self.load_as(pointer, scalar, Usage::Copy)?;
        Ok(if value == UNSET { 0 } else { value })
    }

    pub(in crate::c) fn store(&mut self, pointer: i64, scalar: Scalar, value: i64) -> Flow<()> {
        let Reach { range, skipped } = self.reach(pointer, scalar.size().into(), true)?;
        if self.memory.store(pointer, scalar, value).is_none() {
            // The part that lies within the object is kept, as `%d` into a `char` needs.
            let bytes = if value == UNSET { [0; 8] } else { value.to_le_bytes() };
            self.memory.bytes[range.clone()].copy_from_slice(&bytes[skipped..][..range.len()]);
            self.memory.unset[range].fill((value == UNSET).into());
        }
        Ok(())
    }

    /// The bytes that lie within the object, whether they were set or not.
    pub(in crate::c) fn read(&mut self, pointer: i64, size: u64) -> Flow<Vec<u8>> {
        let Reach { range, .. } = self.reach(pointer, size, false)?;
        Ok(self.memory.bytes[range].to_vec())
    }

    pub(in crate::c) fn write(&mut self, pointer: i64, bytes: &[u8]) -> Flow<()> {
        let Reach { range, skipped } = self.reach(pointer, bytes.len() as u64, true)?;
        self.memory.bytes[range.clone()].copy_from_slice(&bytes[skipped..skipped + range.len()]);
        self.memory.unset[range].fill(0);
        Ok(())
    }

    pub(in crate::c) fn fill(&mut self, pointer: i64, size: u64, byte: u8) -> Flow<()> {
        let Reach { range, .. } = self.reach(pointer, size, true)?;
        self.memory.bytes[range.clone()].fill(byte);
        self.memory.unset[range].fill(0);
        Ok(())
    }

    pub(super) fn forget(&mut self, pointer: i64, size: u64) -> Flow<()> {
        if let Some(start) = self.memory.locate(pointer, size as u32, true) {
            self.memory.unset[start..start + size as usize].fill(1);
            self.state.work += size / 32;
        }
        Ok(())
    }

    /// Copies bytes, and with them whether they were set. What comes from outside an object is 0.
    pub(in crate::c) fn copy(&mut self, to: i64, from: i64, size: u64) -> Flow<()> {
        let (source, target) = (self.reach(from, size, false)?, self.reach(to, size, true)?);
        let first = source.skipped.max(target.skipped);
        let end = (source.skipped + source.range.len()).min(target.skipped + target.range.len());
        let length = end.saturating_sub(first);
        let start = (target.range.start + first - target.skipped).min(target.range.end);
        for plane in [&mut self.memory.bytes, &mut self.memory.unset] {
            if length > 0 {
                let from = source.range.start + first - source.skipped;
                plane.copy_within(from..from + length, start);
            }
            plane[target.range.start..start].fill(0);
            plane[start + length..target.range.end].fill(0);
        }
        Ok(())
    }

    /// A string without its zero, of at most `most` characters of `unit` bytes each.
    pub(in crate::c) fn read_units(
        &mut self,
        pointer: i64,
        unit: usize,
        most: u64,
    ) -> Flow<Vec<u8>> {
        if most == 0 {
            return Ok(Vec::new());
        }
        let start = self.memory.locate(pointer, unit as u32, false);
        let Some((start, &object)) = start.zip(self.memory.living(pointer)) else {
            return self.reach(pointer, unit as u64, false).map(|_| Vec::new());
        };
        let room = ((object.range().end - start) / unit) as u64;
        let visible = &self.memory.bytes[start..start + room.min(most) as usize * unit];
        let zero = match unit {
            1 => visible.iter().position(|&byte| byte == 0),
            _ => visible.chunks(unit).position(|unit| unit == [0, 0]),
        };
        let bytes = visible[..zero.map_or(visible.len(), |zero| zero * unit)].to_vec();
        let end = start + bytes.len() + if zero.is_some() { unit } else { 0 };
        self.state.work += bytes.len() as u64 / 8;
        self.reach(pointer, (end - start) as u64, false)?;
        if self.memory.unset[start..end].contains(&1) {
            self.report(Code::Uninitialised, &|machine| {
                say::unset_string(machine.pointer_name(pointer))
            })?;
        } else if zero.is_none() && room < most {
            self.report(Code::OutOfBounds, &|machine| {
                say::unended_string(machine.pointer_name(pointer), room)
            })?;
        }
        Ok(bytes)
    }

    pub(in crate::c) fn read_string(&mut self, pointer: i64) -> Flow<Vec<u8>> {
        self.read_units(pointer, 1, u64::MAX)
    }

    /// Writes a string and its zero. It must fit its own array, even in a struct or a row.
    pub(in crate::c) fn write_string(&mut self, pointer: i64, bytes: &[u8]) -> Flow<()> {
        let needed = bytes.len() as u64 + 1;
        if let Some(room) = self.room_in_array(pointer).filter(|&room| room < needed) {
            self.report(Code::OutOfBounds, &|it| {
                say::string_too_long(it.pointer_name(pointer), needed, room)
            })?;
        }
        self.write(pointer, &[bytes, &[0]].concat())
    }

    /// The bytes from a pointer to the end of its object.
    pub(in crate::c) fn bytes_after(&self, pointer: i64) -> i64 {
        let object = self.memory.living(pointer).filter(|_| offset_of(pointer) >= 0);
        object.map_or(0, |object| (i64::from(object.size) - offset_of(pointer)).max(0))
    }

    /// The bytes from a pointer to the end of the innermost array that it points into.
    fn room_in_array(&self, pointer: i64) -> Option<u64> {
        let (object, types) = (self.memory.living(pointer)?, &self.program.types);
        let mut offset =
            u32::try_from(offset_of(pointer)).ok().filter(|&it| it < object.writable)?;
        let mut room = object.size - offset;
        // A block with bytes to spare is not simply an array of what it was allocated for.
        let fills_it = |&of_type: &Type| {
            types.size(of_type).is_some_and(|size| object.size.checked_rem(size) == Some(0))
        };
        let mut inner = self.object_type(object).filter(fills_it);
        while let Some((of_type, size)) =
            inner.and_then(|it| Some((it, types.size(it).filter(|&size| size > 1)?)))
        {
            offset %= size;
            inner = match *types.kind(of_type) {
                Kind::Array(element, _) if types.size(element) == Some(1) => {
                    room = room.min(size - offset);
                    None
                }
                Kind::Array(element, _) => Some(element),
                Kind::Record(_) if types.record(of_type).is_some_and(|record| !record.is_union) => {
                    // A last member of no size is a flexible array, which runs on past its struct.
                    let members = types.members(of_type);
                    let is_flexible = members
                        .last()
                        .is_some_and(|it| types.size(it.of_type).is_none_or(|size| size <= 1));
                    let member =
                        members.iter().rfind(|it| it.offset <= offset).filter(|_| !is_flexible);
                    member.inspect(|member| offset -= member.offset).map(|member| member.of_type)
                }
                _ => None,
            };
        }
        Some(room.into())
    }

    pub(in crate::c) fn allocate(&mut self, size: u64, region: Region, is_set: bool) -> Flow<i64> {
        self.state.work += 4 + size.min(1 << 28) / 32;
        let pointer = self.memory.allocate(size, region, self.position(), is_set);
        pointer.ok_or_else(|| self.out_of_memory(size))
    }

    /// The size of a block from `malloc`. Any other pointer stops the program.
    pub(in crate::c) fn block_size(&mut self, pointer: i64) -> Flow<u64> {
        match self.memory.living(pointer) {
            Some(block) if block.region == Region::Heap && offset_of(pointer) == 0 => {
                Ok(block.size.into())
            }
            _ => Err(self.bad_free(pointer)),
        }
    }

    pub(in crate::c) fn free(&mut self, pointer: i64) -> Result<(), Halt> {
        if pointer != 0 {
            self.block_size(pointer)?;
            self.memory.release(pointer, self.position());
        }
        Ok(())
    }
}
