//! Calls. Arguments are fitted to the function's definition, whatever its prototype said.

use super::Lowerer;
use crate::c::program::{Call, Detail, Instruction, Register, Usage};
use crate::c::tree::{Expression, Meaning, Node};
use crate::c::types::Type;

impl Lowerer<'_> {
    /// `wanted` is `None` if the result is thrown away. `target` is what it is cast to point to.
    pub(super) fn call(
        &mut self,
        whole: &Expression,
        wanted: Option<(Usage, Option<Register>)>,
        target: Option<Type>,
    ) -> Register {
        let Node::Call(callee, arguments, room) = &whole.node else { return 0 };
        let symbol = match callee.node {
            Node::Global(symbol) => Some(&self.symbols[symbol as usize]),
            _ => None,
        };
        let symbol = symbol.filter(|_| self.types.signature(callee.of_type).is_some());
        let signature = symbol.and_then(|symbol| self.types.signature(symbol.of_type));
        let parameters = signature.and_then(|it| it.parameters.as_deref()).unwrap_or_default();
        let is_library = symbol.is_some_and(|symbol| matches!(symbol.meaning, Meaning::Library(_)));
        let reads = is_library && symbol.is_some_and(|symbol| symbol.name.contains("scanf"));

        let pointer = if symbol.is_none() { self.value(callee, Usage::Use, None) } else { 0 };
        let to = self.destination(wanted.and_then(|(_, wish)| wish).filter(|_| room.is_none()));
        let first = self.register();
        for _ in 1..arguments.len() {
            self.register();
        }
        // From the right, as Windows compilers do it.
        for (at, argument) in arguments.iter().enumerate().rev() {
            let (slot, first_free) = (first.wrapping_add(at as Register), self.next_register);
            // A number given to scanf has had its warning, and is not to be blamed as unset too.
            let is_used = is_library && !(reads && argument.of_type.is_number());
            let usage = if is_used { Usage::Use } else { Usage::Copy };
            let parameter = parameters.get(at).copied().unwrap_or(argument.of_type);
            let from = self.value_as(argument, self.scalar(parameter), usage, Some(slot));
            if from != slot {
                self.emit(Instruction::Copy { to: slot, from }, argument.span);
            }
            self.next_register = first_free;
        }
        if let Some(room) = room {
            self.emit(Instruction::Copy { to, from: self.homes[*room as usize] }, whole.span);
        }
        let is_used = wanted.is_some() && whole.of_type != Type::VOID;
        let call = Call { to, first, count: arguments.len() as u16, is_used };
        let instruction = match symbol.map(|symbol| &symbol.meaning) {
            Some(&Meaning::Function(function)) => Instruction::Call { call, function },
            Some(&Meaning::Library(number)) => Instruction::CallLibrary { call, number },
            _ => Instruction::CallPointer { call, callee: pointer },
        };
        let spans = arguments.iter().map(|argument| argument.span).collect();
        self.emit_with(instruction, whole.span, Detail::Call(spans, target));

        let returned = signature.and_then(|signature| self.types.scalar(signature.returns));
        if let Some((source, target)) = returned.zip(self.types.scalar(whole.of_type))
            && !source.fits_in(target)
        {
            self.emit(Instruction::Convert { to, from: to, source, target }, whole.span);
        }
        if is_used
            && !is_library
            && room.is_none()
            && wanted.is_some_and(|(usage, _)| usage == Usage::Use)
        {
            self.emit(Instruction::Check { value: to }, whole.span);
        }
        to
    }
}
