//! Memory as separate objects. A pointer names its object, so every access can be checked.

use crate::c::limits::{MAX_ARENA_BYTES, MAX_MEMORY_BYTES, MAX_OBJECTS};
use crate::c::program::{OFFSET_ZERO, UNSET, address};
use crate::c::scalar::{Scalar, from_real, to_real};
use std::ops::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Region {
    /// A global, a function or a string literal. Its origin is its symbol.
    #[default]
    Symbol,
    /// What the library keeps for the program, such as `argv`.
    Library,
    /// The origin of these two is the instruction that made them.
    Stack,
    Heap,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Object {
    /// Its slot, and above that a count of how often the slot was used before.
    pub identity: u32,
    pub start: u32,
    /// Both are 0 once it is gone, so that one comparison checks all.
    pub readable: u32,
    pub writable: u32,
    pub size: u32,
    pub region: Region,
    pub origin: u32,
    /// The instruction that ended it.
    pub ended_at: Option<u32>,
    next_free: u32,
}

const SLOT_BITS: u32 = 22;
const SLOT_MASK: u32 = (1 << SLOT_BITS) - 1;

/// Objects of one size that are gone, the oldest first. They rest before their slots are used
/// again, so that a message about a stale pointer can say what it pointed to.
#[derive(Clone, Copy, Default)]
pub struct FreeList {
    first: u32,
    last: u32,
    length: u32,
}

const RESTING_BYTES: u32 = 1 << 15;

#[derive(Clone, Default)]
pub struct Ledger {
    free_lists: Vec<FreeList>,
    /// The bytes in use, apart from the stack's.
    pub used: usize,
}

#[derive(Default)]
pub struct Memory {
    pub bytes: Vec<u8>,
    /// For each byte, 1 if it was never set.
    pub unset: Vec<u8>,
    pub objects: Vec<Object>,
    pub ledger: Ledger,
}

pub fn offset_of(pointer: i64) -> i64 {
    i64::from(pointer as u32) - i64::from(OFFSET_ZERO)
}

pub fn identity_of(pointer: i64) -> u32 {
    (pointer >> 32) as u32
}

/// The room that an object gets, which is at most a quarter more than it needs, and its list.
fn size_class(size: u32, region: Region) -> (u32, usize) {
    let unit = (size.next_power_of_two() / 8).max(8);
    let room = size.max(1).next_multiple_of(unit);
    let class = (unit.ilog2() * 8 + room / unit - 1) as usize;
    (room, 2 * class + usize::from(region == Region::Stack))
}

/// Grows by a quarter, where a `Vec` would double.
fn grow(bytes: &mut Vec<u8>, length: usize) {
    if length > bytes.capacity() {
        bytes.reserve_exact(length + length / 4 - bytes.len());
    }
    bytes.resize(length, 0);
}

impl Memory {
    /// A new object of zeros. `None` if memory is full.
    pub fn allocate(
        &mut self,
        size: u64,
        region: Region,
        origin: u32,
        is_set: bool,
    ) -> Option<i64> {
        let size = u32::try_from(size).ok().filter(|&size| size as usize <= MAX_MEMORY_BYTES)?;
        let used = self.ledger.used + if region == Region::Stack { 0 } else { size as usize };
        if used > MAX_MEMORY_BYTES {
            return None;
        }
        let (room, class) = size_class(size, region);
        let (identity, start) = match self.rested(room, class) {
            Some(old) => ((old.identity + (1 << SLOT_BITS)) & (u32::MAX >> 1), old.start),
            None => self.extend(room)?,
        };
        let (readable, writable) = (size, size);
        self.objects[(identity & SLOT_MASK) as usize] = Object {
            identity,
            start,
            readable,
            writable,
            size,
            region,
            origin,
            ended_at: None,
            next_free: 0,
        };
        let range = start as usize..(start + size) as usize;
        self.bytes[range.clone()].fill(0);
        self.unset[range].fill((!is_set).into());
        self.ledger.used = used;
        Some(address(identity))
    }

    fn rested(&mut self, room: u32, class: usize) -> Option<Object> {
        let list = self
            .ledger
            .free_lists
            .get_mut(class)
            .filter(|list| list.length > RESTING_BYTES / room)?;
        let object = self.objects[list.first as usize];
        (list.first, list.length) = (object.next_free, list.length - 1);
        Some(object)
    }

    fn extend(&mut self, room: u32) -> Option<(u32, u32)> {
        let (start, end) = (self.bytes.len(), self.bytes.len() + room as usize);
        if end > MAX_ARENA_BYTES || self.objects.len() >= MAX_OBJECTS {
            return None;
        }
        grow(&mut self.bytes, end);
        grow(&mut self.unset, end);
        self.objects.push(Object::default());
        Some((self.objects.len() as u32 - 1, start as u32))
    }

    /// Ends a living object, and gives its size.
    pub fn release(&mut self, pointer: i64, instruction: u32) -> u32 {
        let slot = identity_of(pointer) & SLOT_MASK;
        let object = &mut self.objects[slot as usize];
        (object.readable, object.writable, object.ended_at) = (0, 0, Some(instruction));
        let (size, region) = (object.size, object.region);
        self.ledger.used -= if region == Region::Stack { 0 } else { size as usize };
        let (_, class) = size_class(size, region);
        if self.ledger.free_lists.len() <= class {
            self.ledger.free_lists.resize(class + 1, FreeList::default());
        }
        let list = &mut self.ledger.free_lists[class];
        match list.length {
            0 => list.first = slot,
            _ => self.objects[list.last as usize].next_free = slot,
        }
        (list.last, list.length) = (slot, list.length + 1);
        size
    }

    /// What is in a pointer's slot now. That may be a later object than the one it was made for.
    pub fn slot(&self, pointer: i64) -> Option<&Object> {
        let slot = identity_of(pointer) & SLOT_MASK;
        self.objects.get(slot as usize).filter(|_| slot != 0 && pointer > 0)
    }

    pub fn living(&self, pointer: i64) -> Option<&Object> {
        self.slot(pointer).filter(|it| it.identity == identity_of(pointer) && it.ended_at.is_none())
    }

    pub fn slot_number(object: &Object) -> usize {
        (object.identity & SLOT_MASK) as usize
    }

    /// Where the bytes are, if they may all be read, or written.
    #[inline(always)]
    pub fn locate(&self, pointer: i64, size: u32, is_write: bool) -> Option<usize> {
        let identity = identity_of(pointer);
        let object = self.objects.get((identity & SLOT_MASK) as usize)?;
        let offset = pointer as u32 ^ OFFSET_ZERO;
        let room = if is_write { object.writable } else { object.readable };
        let fits =
            object.identity == identity && u64::from(offset) + u64::from(size) <= room.into();
        fits.then(|| object.start as usize + offset as usize)
    }

    #[inline(always)]
    fn read<const SIZE: usize>(&self, pointer: i64) -> Option<[u8; SIZE]> {
        let at = self.locate(pointer, SIZE as u32, false)?;
        let is_set = *self.unset.get(at..)?.first_chunk()? == [0; SIZE];
        self.bytes.get(at..)?.first_chunk().copied().filter(|_| is_set)
    }

    #[inline(always)]
    fn write<const SIZE: usize>(&mut self, pointer: i64, bytes: [u8; SIZE]) -> Option<()> {
        let at = self.locate(pointer, SIZE as u32, true)?;
        *self.bytes.get_mut(at..)?.first_chunk_mut()? = bytes;
        *self.unset.get_mut(at..)?.first_chunk_mut()? = [0; SIZE];
        Some(())
    }

    /// The value, if all is well with it.
    #[inline(always)]
    pub fn load(&self, pointer: i64, scalar: Scalar) -> Option<i64> {
        Some(match scalar {
            Scalar::I32 => i32::from_le_bytes(self.read(pointer)?).into(),
            Scalar::I8 => i8::from_le_bytes(self.read(pointer)?).into(),
            Scalar::I64 | Scalar::U64 | Scalar::F64 => i64::from_le_bytes(self.read(pointer)?),
            Scalar::Bool | Scalar::U8 => u8::from_le_bytes(self.read(pointer)?).into(),
            Scalar::I16 | Scalar::U16 => {
                scalar.wrap(u16::from_le_bytes(self.read(pointer)?).into())
            }
            Scalar::U32 => u32::from_le_bytes(self.read(pointer)?).into(),
            Scalar::F32 => from_real(f32::from_le_bytes(self.read(pointer)?).into()),
        })
    }

    /// Stores the value, if all is well with it and its place.
    #[inline(always)]
    pub fn store(&mut self, pointer: i64, scalar: Scalar, value: i64) -> Option<()> {
        match scalar {
            _ if value == UNSET => None,
            Scalar::I32 | Scalar::U32 => self.write(pointer, (value as u32).to_le_bytes()),
            Scalar::Bool | Scalar::I8 | Scalar::U8 => self.write(pointer, [value as u8]),
            Scalar::I64 | Scalar::U64 | Scalar::F64 => self.write(pointer, value.to_le_bytes()),
            Scalar::I16 | Scalar::U16 => self.write(pointer, (value as u16).to_le_bytes()),
            Scalar::F32 => self.write(pointer, (to_real(value) as f32).to_le_bytes()),
        }
    }

    /// The value in these bytes, whether they were set or not.
    pub fn raw(&self, range: Range<usize>, scalar: Scalar) -> i64 {
        let bits = self.bytes[range].iter().rfold(0, |value, &byte| value << 8 | i64::from(byte));
        if scalar == Scalar::F32 {
            from_real(f32::from_bits(bits as u32).into())
        } else {
            scalar.wrap(bits)
        }
    }
}

impl Object {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..(self.start + self.size) as usize
    }
}
