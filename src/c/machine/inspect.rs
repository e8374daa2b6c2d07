//! Looking into a paused program, for debuggers, lessons and checks.

use super::memory::Object;
use super::threads::Frame;
use super::{Machine, Region, offset_of};
use crate::c::program::{UNSET, address, symbol_address};
use crate::c::scalar::to_real;
use crate::c::source::Span;
use crate::c::tree::Meaning;
use crate::c::types::{Bits, Kind, Length, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A plain local variable, which has no address: its thread and its register there.
    Register(usize, usize),
    Memory(i64),
}

/// A variable, or any element or member of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// As C would spell it, such as `snake.body[2]`.
    pub name: String,
    pub location: Location,
    pub(super) of_type: Type,
    pub(super) bits: Option<Bits>,
    /// The length, for an array whose type does not say it.
    pub(super) length: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// What a `void` function returns.
    Nothing,
    Unset,
    /// It lies outside its object, or the object is gone.
    Invalid,
    Integer(i64),
    Real(f64),
    Pointer(i64),
    /// So many elements. [`Machine::part`] gives each.
    Array(u32),
    /// So many members.
    Record(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Null,
    Freed,
    /// A variable of a function that has returned, or no object at all.
    Dangling,
    Function(String),
    /// What it points to, the address at which that object begins, and the offset from there.
    Object {
        variable: Variable,
        start: i64,
        offset: i64,
    },
}

#[derive(Clone, Debug)]
pub struct StackFrame {
    pub function: String,
    pub file: String,
    pub line: u32,
    /// Those that are in scope at that line.
    pub variables: Vec<Variable>,
}

/// A block from `malloc`, as an array of the type that it was allocated for.
#[derive(Clone, Debug)]
pub struct Block {
    pub variable: Variable,
    pub size: u32,
    pub line: u32,
}

/// Something that a step read or wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub location: Location,
    pub size: u64,
    pub is_write: bool,
}

impl Touch {
    pub(super) fn in_memory(pointer: i64, size: u64, is_write: bool) -> Self {
        Self { location: Location::Memory(pointer), size, is_write }
    }
}

impl Variable {
    pub(super) fn new(name: String, of_type: Type, location: Location) -> Self {
        Self { name, location, of_type, bits: None, length: None }
    }

    /// Its address, to pass to a function.
    pub fn pointer(&self) -> Option<Value> {
        if let Location::Memory(pointer) = self.location {
            Some(Value::Pointer(pointer))
        } else {
            None
        }
    }
}

impl Machine {
    /// The file and line of the step that comes next, or that is waiting or has gone wrong.
    pub fn place(&self) -> (&str, u32) {
        let (sources, span) = (&self.program.sources, self.span(self.position()));
        (&sources.file(span).name, sources.line(span))
    }

    /// The learner's own frames, the innermost first, each with the instruction that it is at.
    pub(super) fn frames_and_positions(&self) -> impl Iterator<Item = (Frame, u32)> {
        let (mut at, mut interrupted) = (self.thread.next, self.thread.interrupted.iter().rev());
        let all = self.thread.frames.iter().rev().map(move |frame| {
            let outer = frame.caller.or_else(|| interrupted.next().copied()).unwrap_or(0);
            (*frame, std::mem::replace(&mut at, outer))
        });
        let start = self.program.functions.len() as u32 - 1;
        all.filter(move |&(frame, at)| {
            frame.function != start && !self.program.sources.file(self.span(at)).is_library
        })
    }

    pub fn depth(&self) -> usize {
        self.thread.frames.len()
    }

    /// The calls of the running thread, the innermost first.
    pub fn stack(&self) -> impl Iterator<Item = StackFrame> {
        self.frames_and_positions().map(|(frame, at)| {
            let (sources, span) = (&self.program.sources, self.span(at));
            let (file, line) = (sources.file(span).name.clone(), sources.line(span));
            StackFrame {
                function: self.function_name(frame.function),
                file,
                line,
                variables: self.locals(frame, span),
            }
        })
    }

    fn locals(&self, frame: Frame, here: Span) -> Vec<Variable> {
        let function = &self.program.functions[frame.function as usize];
        let mut variables = Vec::new();
        for (local, register) in function.locals.iter().zip(frame.base as usize..) {
            if local.name.is_empty() || !(local.scope.start..local.scope.end).contains(&here.start)
            {
                continue;
            }
            let location = match local.is_in_memory {
                true => Location::Memory(self.thread.registers[register]),
                false => Location::Register(self.thread.number, register),
            };
            variables.push(Variable::new(local.name.to_string(), local.of_type, location));
        }
        variables.extend(self.statics(Some(function.symbol)));
        variables
    }

    fn statics(&self, owner: Option<u32>) -> impl Iterator<Item = Variable> {
        let symbols = self.program.symbols.iter().zip(0..);
        let own = symbols.filter(move |(it, _)| {
            it.meaning == Meaning::Variable && it.owner == owner && !it.name.is_empty()
        });
        own.map(|(it, number)| {
            Variable::new(it.name.to_string(), it.of_type, Location::Memory(symbol_address(number)))
        })
    }

    pub fn globals(&self) -> Vec<Variable> {
        self.statics(None).collect()
    }

    /// The variable that this name means at the current line.
    pub fn variable(&self, name: &str) -> Option<Variable> {
        let locals = self.stack().next().map(|frame| frame.variables).unwrap_or_default();
        locals.into_iter().rev().chain(self.statics(None)).find(|variable| variable.name == name)
    }

    pub fn heap(&self) -> impl Iterator<Item = Block> {
        let is_block =
            |object: &&Object| object.region == Region::Heap && object.ended_at.is_none();
        self.memory.objects.iter().filter(is_block).map(|block| {
            let of_type = self
                .object_type(block)
                .filter(|&it| it.plain() != Type::VOID)
                .unwrap_or(Type::CHAR);
            let count = block.size / self.program.types.size(of_type).unwrap_or(1).max(1);
            let variable =
                Variable::new(String::new(), of_type, Location::Memory(address(block.identity)));
            let variable = Variable { length: Some(count).filter(|&count| count != 1), ..variable };
            Block {
                variable,
                size: block.size,
                line: self.program.sources.line(self.span(block.origin)),
            }
        })
    }

    pub fn type_name(&self, variable: &Variable) -> String {
        let name = self.program.types.name(variable.of_type);
        variable.length.map_or(name.clone(), |length| format!("{name} [{length}]"))
    }

    pub(super) fn interpret(&self, bits: i64, of_type: Type) -> Value {
        match self.program.types.kind(of_type) {
            Kind::Void => Value::Nothing,
            _ if bits == UNSET => Value::Unset,
            Kind::Number if of_type.is_integer() => Value::Integer(bits),
            Kind::Number => Value::Real(to_real(bits)),
            _ => Value::Pointer(bits),
        }
    }

    fn register(&self, thread: usize, register: usize) -> Option<i64> {
        self.all_threads().nth(thread)?.registers.get(register).copied()
    }

    /// The type, the size and the number of an array's elements. An array of variable length is
    /// shown flat, with as many as its object holds.
    fn elements(&self, variable: &Variable) -> Option<(Type, u32, u32)> {
        let types = &self.program.types;
        let (mut element, length) = match variable.length {
            Some(length) => (variable.of_type, Length::Fixed(length)),
            None => types.array(variable.of_type)?,
        };
        if let (Length::Fixed(count), Some(size)) = (length, types.size(element)) {
            return Some((element, size, count));
        }
        while types.size(element).is_none() {
            element = types.array(element)?.0;
        }
        let (Location::Memory(pointer), Some(size)) = (variable.location, types.size(element))
        else {
            return None;
        };
        let room =
            self.memory.living(pointer).map_or(0, |it| i64::from(it.size) - offset_of(pointer));
        Some((element, size, room.max(0) as u32 / size.max(1)))
    }

    pub fn value(&self, variable: &Variable) -> Value {
        let types = &self.program.types;
        if let Some((.., count)) = self.elements(variable) {
            return Value::Array(count);
        }
        let Some(scalar) = types.scalar(variable.of_type) else {
            return Value::Record(types.members(variable.of_type).len() as u32);
        };
        let bits = match variable.location {
            Location::Register(thread, register) => self.register(thread, register),
            Location::Memory(pointer) => {
                self.memory.locate(pointer, scalar.size(), false).map(|_| {
                    let unit = self.memory.load(pointer, scalar);
                    unit.map_or(UNSET, |unit| {
                        variable.bits.map_or(unit, |bits| bits.extract(unit, scalar))
                    })
                })
            }
        };
        bits.map_or(Value::Invalid, |bits| self.interpret(bits, variable.of_type))
    }

    /// An array's element or a struct's member, by its number.
    pub fn part(&self, whole: &Variable, number: u32) -> Option<Variable> {
        let Location::Memory(pointer) = whole.location else { return None };
        let at = |offset: i64| Location::Memory(pointer.wrapping_add(offset));
        if let Some((element, size, count)) = self.elements(whole) {
            let location = at(i64::from(number) * i64::from(size));
            return (number < count)
                .then(|| Variable::new(format!("{}[{number}]", whole.name), element, location));
        }
        let member = self.program.types.members(whole.of_type).get(number as usize)?;
        let name = match whole.name.strip_prefix('*') {
            Some(pointer) => format!("{pointer}->{}", member.name),
            None => format!("{}.{}", whole.name, member.name),
        };
        Some(Variable {
            bits: member.bits,
            ..Variable::new(name, member.of_type, at(member.offset.into()))
        })
    }

    /// What lies so many elements further on, as `(&variable)[count]` would be.
    pub fn neighbour(&self, variable: &Variable, count: i64) -> Option<Variable> {
        let Location::Memory(pointer) = variable.location else { return None };
        let distance = count.checked_mul(self.program.types.size(variable.of_type)?.into())?;
        let location = Location::Memory(pointer.checked_add(distance)?);
        Some(Variable { location, ..variable.clone() })
    }

    /// A member of a struct, or of the struct that a pointer leads to.
    pub fn member(&self, whole: &Variable, name: &str) -> Option<Variable> {
        let whole = match self.target(whole) {
            Some(Target::Object { variable, .. }) => variable,
            _ => whole.clone(),
        };
        let number =
            self.program.types.members(whole.of_type).iter().position(|it| *it.name == *name)?;
        self.part(&whole, number as u32)
    }

    /// Where a pointer variable leads.
    pub fn target(&self, variable: &Variable) -> Option<Target> {
        let Value::Pointer(pointer) = self.value(variable) else { return None };
        let of_type = self.program.types.target(variable.of_type)?;
        Some(match (self.memory.living(pointer), self.memory.slot(pointer)) {
            _ if pointer == 0 => Target::Null,
            (Some(object), _)
                if self.program.types.signature(of_type).is_some()
                    && object.region == Region::Symbol =>
            {
                Target::Function(self.program.symbols[object.origin as usize].name.to_string())
            }
            (Some(object), _) => {
                let variable = Variable::new(
                    format!("*{}", variable.name),
                    of_type,
                    Location::Memory(pointer),
                );
                Target::Object {
                    variable,
                    start: address(object.identity),
                    offset: offset_of(pointer),
                }
            }
            (None, Some(object)) if object.region == Region::Heap => Target::Freed,
            (None, _) => Target::Dangling,
        })
    }

    /// All that a variable holds, to see whether it has changed.
    pub(super) fn contents(&self, variable: &Variable) -> Vec<u8> {
        let size = match self.elements(variable) {
            Some((_, size, count)) => size.saturating_mul(count),
            None => self.program.types.size(variable.of_type).unwrap_or(0),
        };
        match (variable.location, self.value(variable)) {
            (_, Value::Integer(bits) | Value::Pointer(bits)) => bits.to_le_bytes().to_vec(),
            (_, Value::Real(real)) => real.to_le_bytes().to_vec(),
            (Location::Memory(pointer), Value::Array(_) | Value::Record(_)) => {
                let range = self
                    .memory
                    .locate(pointer, size, false)
                    .map_or(0..0, |it| it..it + size as usize);
                [&self.memory.bytes[range.clone()], &self.memory.unset[range]].concat()
            }
            _ => Vec::new(),
        }
    }
}
