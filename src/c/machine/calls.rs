//! Entering and leaving functions, and the room that their variables take on the stack.

use super::threads::{FRAME_BYTES, FRAME_REGISTERS, Frame};
use super::{Ending, Flow, Halt, Machine, Region, Value, offset_of};
use crate::c::limits::{MAX_REGISTERS, MAX_STACK_BYTES};
use crate::c::machine::library::{self, Arguments};
use crate::c::problem::Code;
use crate::c::program::{Call, Instruction, Register, UNSET};
use crate::c::scalar::Scalar;
use crate::c::tree::Meaning;
use crate::c::types::Type;
use crate::c::words::running as say;
use std::mem;

/// Where the frame of a call from outside begins: above all that the paused function may use.
const ABOVE_ALL: Register = Register::MAX;

impl Machine {
    pub(super) fn call_function(&mut self, call: Call, function: u32) -> Flow<()> {
        let base = self.thread.base() + usize::from(call.first);
        let arguments = self.thread.registers[base..base + usize::from(call.count)].to_vec();
        self.enter(function, call.first, &arguments, Some((self.thread.next, call.to)))
    }

    /// Calls a function from outside the program's own code, which goes on where it was afterwards.
    pub(super) fn interrupt(&mut self, function: u32, arguments: &[i64]) -> Flow<()> {
        let next = self.thread.next;
        self.enter(function, ABOVE_ALL, arguments, None)?;
        self.thread.interrupted.push(next);
        Ok(())
    }

    fn enter(
        &mut self,
        function: u32,
        first: Register,
        arguments: &[i64],
        caller: Option<(u32, Register)>,
    ) -> Flow<()> {
        let program = self.program.clone();
        let (callee, base) =
            (&program.functions[function as usize], self.thread.base() + usize::from(first));
        if self.thread.frames.len() >= self.thread.deepest()
            || !self.make_room(base + FRAME_REGISTERS)
        {
            return Err(self.runaway(function, self.position()));
        }
        let (named, rest) = arguments.split_at(arguments.len().min(callee.parameter_count.into()));
        let registers = &mut self.thread.registers[base..base + callee.locals.len()];
        registers.fill(UNSET);
        registers[..named.len()].copy_from_slice(named);
        let objects = self.thread.objects.len() as u32;
        if let Some(register) = callee.rest {
            let list = self.allocate_local(8 * rest.len() as u64)?;
            for (at, &value) in rest.iter().enumerate() {
                self.store(list + 8 * at as i64, Scalar::I64, value)?;
            }
            self.thread.registers[base + usize::from(register)] = list;
        }
        let (caller, result) = (caller.map(|it| it.0), caller.map_or(0, |it| it.1));
        self.thread.frames.push(Frame { function, base: base as u32, objects, caller, result });
        self.thread.next = callee.entry;
        Ok(())
    }

    fn make_room(&mut self, length: usize) -> bool {
        if length > self.thread.registers.len() {
            let others: usize = self.threads.iter().map(|thread| thread.registers.len()).sum();
            if others + length > MAX_REGISTERS {
                return false;
            }
            self.thread.registers.resize(length + 4096, 0);
        }
        true
    }

    fn runaway(&mut self, function: u32, call: u32) -> Halt {
        let message = say::runaway(self.function_name(function), self.thread.frames.len());
        self.stop_at(call, Code::StackOverflow, message)
    }

    pub(in crate::c) fn allocate_local(&mut self, size: u64) -> Flow<i64> {
        let used = self.thread.stack_bytes + FRAME_BYTES * self.thread.frames.len();
        if size > MAX_STACK_BYTES.saturating_sub(used) as u64 {
            let frames = &self.thread.frames;
            return Err(match frames.last() {
                Some(&Frame { function, caller: Some(call), .. })
                    if frames.iter().filter(|frame| frame.function == function).count() > 2 =>
                {
                    self.runaway(function, call)
                }
                _ => {
                    let message = say::local_too_large(
                        self.quote(self.position()),
                        size as i64,
                        MAX_STACK_BYTES >> 20,
                    );
                    self.stop(Code::StackOverflow, message)
                }
            });
        }
        let pointer = self.allocate(size, Region::Stack, false)?;
        self.thread.objects.push(pointer);
        self.thread.stack_bytes += size as usize;
        Ok(pointer)
    }

    /// Ends an array of variable length whose declaration is reached again.
    pub(super) fn release_local(&mut self, pointer: i64) {
        let first = self.thread.frames.last().map_or(0, |frame| frame.objects as usize);
        if let Some(at) = self.thread.objects[first..].iter().position(|&own| own == pointer) {
            self.thread.objects.remove(first + at);
            self.thread.stack_bytes -= self.memory.release(pointer, self.thread.next) as usize;
        }
    }

    pub(super) fn release_locals_from(&mut self, first: usize) {
        for pointer in self.thread.objects.drain(first..) {
            self.thread.stack_bytes -= self.memory.release(pointer, self.thread.next) as usize;
        }
    }

    pub(super) fn call_library(&mut self, call: Call, number: u16) -> Flow<()> {
        let first = self.thread.base() + usize::from(call.first);
        let given = self.thread.registers[first..first + usize::from(call.count)].iter();
        self.arguments.clear();
        self.arguments.extend(given.map(|&value| if value == UNSET { 0 } else { value }));
        let arguments = self.arguments.clone();
        self.state.work += 4;
        let value = (library::entry(number).1.run)(self, Arguments(&arguments))?;
        self.set(call.to, value);
        self.thread.next += 1;
        Ok(())
    }

    /// What a pointer to a function stands for. Any other pointer stops the program.
    fn callee(&mut self, pointer: i64) -> Flow<Meaning> {
        let object = self
            .memory
            .living(pointer)
            .filter(|it| it.region == Region::Symbol && offset_of(pointer) == 0);
        match object.map(|object| &self.program.symbols[object.origin as usize].meaning) {
            Some(meaning @ (Meaning::Function(_) | Meaning::Library(_))) => Ok(meaning.clone()),
            _ if pointer == 0 => Err(self.stop(Code::NullPointer, say::null_function())),
            _ => Err(self.stop(Code::DanglingPointer, say::not_a_function())),
        }
    }

    /// The program's own function that a pointer leads to.
    pub(super) fn own_function(&mut self, pointer: i64) -> Flow<Option<u32>> {
        Ok(if let Meaning::Function(function) = self.callee(pointer)? {
            Some(function)
        } else {
            None
        })
    }

    pub(super) fn call_pointer(&mut self, call: Call, pointer: i64) -> Flow<()> {
        match self.callee(pointer)? {
            Meaning::Function(function) => self.call_function(call, function),
            Meaning::Library(number) => self.call_library(call, number),
            _ => Ok(()),
        }
    }

    /// The call that made the innermost frame.
    fn caller(&self) -> Option<Call> {
        match self.program.code[self.thread.frames.last()?.caller? as usize] {
            Instruction::Call { call, .. } | Instruction::CallPointer { call, .. } => Some(call),
            _ => None,
        }
    }

    pub(super) fn return_record(&mut self, record: i64, size: u32) -> Flow<()> {
        let room = match (self.caller(), &self.thread.frames[..]) {
            (Some(call), [.., outer, _]) if call.is_used => {
                self.thread.registers[outer.base as usize + usize::from(call.to)]
            }
            (Some(_), _) => return self.leave(Some(0)),
            (None, _) => self.allocate(size.into(), Region::Library, true)?,
        };
        self.copy(room, record, size.into())?;
        self.leave(Some(room))
    }

    /// What a function that ends without `return` leaves for a caller who wants a value.
    fn stray_result(&mut self, frame: Frame) -> Flow<Option<i64>> {
        let returns = self.return_type(frame.function);
        let is_checked_call =
            frame.caller.is_none() && self.thread.frames.len() > 1 && returns != Type::VOID;
        if !is_checked_call && !self.caller().is_some_and(|call| call.is_used) {
            return Ok(Some(0));
        }
        self.report(Code::MissingReturn, &|machine| {
            let line = machine.cite(frame.caller.unwrap_or(machine.thread.next));
            say::missing_return(machine.function_name(frame.function), line)
        })?;
        // On a PC it is whatever the last call left behind, which is how such programs get by.
        let (step, value) = self.state.last_return;
        let scalar = self.program.types.scalar(returns);
        let is_recent = step.saturating_add(1) >= self.state.steps
            && step <= self.state.steps
            && value != UNSET;
        Ok(scalar.map(|scalar| if is_recent { scalar.wrap(value) } else { 0 }).or(self
            .program
            .types
            .record(returns)
            .is_none()
            .then_some(0)))
    }

    pub(super) fn leave(&mut self, value: Option<i64>) -> Flow<()> {
        let Some(&frame) = self.thread.frames.last() else { return Ok(()) };
        let result = if value.is_some() { value } else { self.stray_result(frame)? };
        if let Some(value) =
            result.filter(|_| value.is_some() || self.caller().is_some_and(|it| it.is_used))
        {
            self.state.last_return = (self.state.steps, value);
        }
        if self.thread.frames.len() == 1 {
            self.finish_thread(result.unwrap_or(0));
            return Ok(());
        }
        self.release_locals_from(frame.objects as usize);
        self.thread.frames.pop();
        if let Some(call) = frame.caller {
            result.into_iter().for_each(|value| self.set(frame.result, value));
            self.thread.next = call + 1;
            return Ok(());
        }
        self.thread.next = self.thread.interrupted.pop().unwrap_or(0);
        if !mem::take(&mut self.state.library.is_in_exit_handler) {
            self.returned =
                Some(result.map_or(Value::Unset, |it| {
                    self.interpret(it, self.return_type(frame.function))
                }));
        }
        Ok(())
    }

    /// Runs the next function that `atexit` was given, or else ends the program.
    pub(in crate::c) fn exit(&mut self, code: i32) -> Halt {
        if let Some(handler) = self.state.library.exit_handlers.pop() {
            if let Ok(Some(function)) = self.own_function(handler) {
                self.state.library.is_in_exit_handler = true;
                self.interrupt(function, &[]).ok();
            }
            return Halt::Retry;
        }
        self.report_leaks().ok();
        self.end(Ending::Exited(code))
    }
}
