//! When a program ends: the blocks that it never freed, and could no longer have freed.

use super::memory::{Memory, Object};
use super::{Flow, Machine, Region};
use crate::c::problem::Code;
use crate::c::table::Table;
use crate::c::words::running as say;

impl Machine {
    pub(super) fn report_leaks(&mut self) -> Flow<()> {
        let is_block =
            |object: &&Object| object.region == Region::Heap && object.ended_at.is_none();
        if !self.memory.objects.iter().any(|object| is_block(&object)) {
            return Ok(());
        }
        let reached = self.reachable();
        let mut leaks: Table<u32, (u64, u64)> = Table::default();
        for block in self
            .memory
            .objects
            .iter()
            .filter(is_block)
            .filter(|it| !reached[Memory::slot_number(it)])
        {
            let (blocks, bytes) = leaks.get(&block.origin).copied().unwrap_or_default();
            leaks.insert(block.origin, (blocks + 1, bytes + u64::from(block.size)));
        }
        for &(origin, (blocks, bytes)) in leaks.entries() {
            self.report_at(origin, Code::Leak, &|_| say::leak(blocks, bytes))?;
        }
        Ok(())
    }

    /// For each slot, whether a chain of pointers leads to it from a variable.
    fn reachable(&self) -> Vec<bool> {
        let memory = &self.memory;
        let is_root = |object: &Object| object.region != Region::Heap && object.ended_at.is_none();
        let mut reached: Vec<bool> = memory.objects.iter().map(is_root).collect();
        let mut waiting: Vec<usize> = (0..reached.len()).filter(|&slot| reached[slot]).collect();
        let mut follow = |pointer: i64, waiting: &mut Vec<usize>| {
            if let Some(slot) =
                memory.living(pointer).map(Memory::slot_number).filter(|&slot| !reached[slot])
            {
                reached[slot] = true;
                waiting.push(slot);
            }
        };
        for thread in self.all_threads() {
            for frame in &thread.frames {
                let count = self.program.functions[frame.function as usize].locals.len();
                thread.registers[frame.base as usize..][..count]
                    .iter()
                    .for_each(|&it| follow(it, &mut waiting));
            }
        }
        while let Some(slot) = waiting.pop() {
            for word in memory.bytes[memory.objects[slot].range()].as_chunks().0 {
                follow(i64::from_le_bytes(*word), &mut waiting);
            }
        }
        reached
    }
}
