//! Steering a paused program: setting a variable, calling one function, and taking one step.

use super::{Limit, Location, Machine, Pause, Region, Touch, Value, Variable, Wait};
use crate::c::scalar::{Scalar, from_real};
use crate::c::tree::Meaning;
use crate::c::types::Type;

impl Machine {
    fn bits_for(&self, value: Value, of_type: Type) -> Option<i64> {
        let target = self.program.types.scalar(of_type).unwrap_or(Scalar::U64);
        match value {
            Value::Integer(bits) | Value::Pointer(bits) => Some(Scalar::I64.convert(bits, target)),
            Value::Real(real) => Some(Scalar::F64.convert(from_real(real), target)),
            _ => None,
        }
    }

    /// Gives a number or a pointer a new value, converted as `=` would. `None` if it cannot.
    pub fn set_value(&mut self, variable: &Variable, value: Value) -> Option<()> {
        let scalar =
            self.program.types.scalar(variable.of_type).filter(|_| variable.length.is_none())?;
        let bits = self.bits_for(value, variable.of_type)?;
        match variable.location {
            Location::Register(thread, register) => {
                let is_running = thread == self.thread.number;
                let thread =
                    if is_running { &mut self.thread } else { self.threads.get_mut(thread)? };
                *thread.registers.get_mut(register)? = bits;
                Some(())
            }
            Location::Memory(pointer) => {
                let unit = self.memory.load(pointer, scalar).unwrap_or(0);
                self.memory.store(
                    pointer,
                    scalar,
                    variable.bits.map_or(bits, |field| field.insert(unit, bits)),
                )
            }
        }
    }

    /// Makes an array of zeros for a function's parameter to point to, such as a board to pass in.
    pub fn new_argument(
        &mut self,
        function: &str,
        parameter: usize,
        length: u32,
    ) -> Option<Variable> {
        let local =
            self.program.functions[self.find_function(function)? as usize].locals.get(parameter)?;
        let (name, element) = (local.name.to_string(), self.program.types.target(local.of_type)?);
        let size = u64::from(self.program.types.size(element)?) * u64::from(length);
        let pointer = self.memory.allocate(size, Region::Library, 0, true)?;
        Some(Variable {
            length: Some(length),
            ..Variable::new(name, element, Location::Memory(pointer))
        })
    }

    fn find_function(&self, name: &str) -> Option<u32> {
        self.program.symbols.iter().find_map(|symbol| match symbol.meaning {
            Meaning::Function(function) if *symbol.name == *name => Some(function),
            _ => None,
        })
    }

    /// Fills the globals, and pauses before the first step.
    pub fn start(&mut self) -> Pause {
        self.run(Limit::step(0))
    }

    /// Begins a call of one function, which [`Machine::run`] then carries out, up to
    /// [`Pause::Returned`]. A struct is passed by a pointer. `None` if there is no such function,
    /// or if the arguments do not suit it.
    pub fn call(&mut self, name: &str, arguments: &[Value]) -> Option<()> {
        if self.state.steps == 0 && self.thread.interrupted.is_empty() {
            self.start();
        }
        let number =
            self.find_function(name).filter(|_| self.state.ending.is_none() && self.depth() > 0)?;
        let function = &self.program.functions[number as usize];
        let parameters = function
            .locals
            .get(..arguments.len())
            .filter(|it| it.len() == usize::from(function.parameter_count))?;
        let bits = arguments
            .iter()
            .zip(parameters)
            .map(|(&value, local)| self.bits_for(value, local.of_type));
        let bits = bits.collect::<Option<Vec<i64>>>()?;
        self.thread.wait = Wait::Nothing;
        self.interrupt(number, &bits).ok()
    }

    /// Runs one step, and says what it read and wrote in memory, and which plain local variables
    /// it changed.
    pub fn step(&mut self) -> (Pause, Vec<Touch>) {
        let variables = self.stack().next().map(|frame| frame.variables).unwrap_or_default();
        let plain =
            variables.into_iter().filter(|it| matches!(it.location, Location::Register(..)));
        let before: Vec<(Value, Variable)> = plain.map(|it| (self.value(&it), it)).collect();
        let depth = self.depth();
        self.touches = Some(Vec::new());
        let pause = self.run(Limit::step(self.steps() + 1));
        let mut touches = self.touches.take().unwrap_or_default();
        let changed =
            before.iter().filter(|(old, it)| self.depth() >= depth && self.value(it) != *old);
        touches.extend(changed.map(|(_, it)| Touch {
            location: it.location,
            size: 8,
            is_write: true,
        }));
        (pause, touches)
    }
}
