//! Explaining what went wrong as the program ran, in its own names and values.

use super::memory::Object;
use super::{Ending, Flow, Halt, Machine, Region, Value, identity_of, offset_of};
use crate::c::lex::{self, TokenKind};
use crate::c::limits::{MAX_MEMORY_BYTES, MAX_PROBLEMS};
use crate::c::problem::{Caller, Code, Mistake, Problem};
use crate::c::program::{Access, Detail, Instruction, UNSET};
use crate::c::source::Span;
use crate::c::types::Type;
use crate::c::words::running as say;
use crate::text::{Text, excerpt};
use std::rc::Rc;

const MAX_STACK_LINES: usize = 20;
const MAX_NOTED_VARIABLES: usize = 4;

impl Machine {
    pub(super) fn span(&self, instruction: u32) -> Span {
        self.program.sites[instruction as usize].span
    }

    pub(super) fn quote(&self, instruction: u32) -> String {
        self.program.sources.quote(self.span(instruction))
    }

    fn line(&self, instruction: u32) -> u32 {
        self.program.sources.line(self.span(instruction))
    }

    /// The instruction in hand or, inside the library's own C, the learner's call of that.
    pub(super) fn position(&self) -> u32 {
        let callers = self.thread.frames.iter().rev().filter_map(|frame| frame.caller);
        let is_own = |&at: &u32| !self.program.sources.file(self.span(at)).is_library;
        [self.thread.next].into_iter().chain(callers).find(is_own).unwrap_or(self.thread.next)
    }

    fn has_reported(&self, instruction: u32, code: Code) -> bool {
        self.state.reported.contains_key(&(
            self.span(instruction).file,
            self.line(instruction),
            code,
        ))
    }

    /// Reports a fault that Windows would let pass, once a line.
    pub(in crate::c) fn report(&mut self, code: Code, message: &dyn Fn(&Self) -> Text) -> Flow<()> {
        self.report_at(self.position(), code, message)
    }

    pub(super) fn report_at(
        &mut self,
        at: u32,
        code: Code,
        message: &dyn Fn(&Self) -> Text,
    ) -> Flow<()> {
        if self.settings.is_strict {
            return Err(self.stop_at(at, code, message(self)));
        }
        self.state.work += 4;
        if !self.has_reported(at, code) && self.state.reported.entries().len() < MAX_PROBLEMS {
            let (problem, key) =
                (self.problem(at, code, message(self)), (self.span(at).file, self.line(at), code));
            Rc::make_mut(&mut self.state.reported).insert(key, ());
            Rc::make_mut(&mut self.state.problems).push(problem);
        }
        Ok(())
    }

    pub(in crate::c) fn stop(&mut self, code: Code, message: Text) -> Halt {
        self.stop_at(self.position(), code, message)
    }

    pub(super) fn stop_at(&mut self, at: u32, code: Code, message: Text) -> Halt {
        let stack = if code == Code::Leak { Vec::new() } else { self.callers() };
        let problem = Problem { stack, ..self.problem(at, code, message) };
        Rc::make_mut(&mut self.state.problems).push(problem);
        self.end(Ending::Stopped)
    }

    fn problem(&self, at: u32, code: Code, message: Text) -> Problem {
        let span = self.span(at);
        let has_values = matches!(code, Code::OutOfBounds | Code::Overflow | Code::DivideByZero);
        let note = if has_values && at == self.thread.next {
            self.values_in(span)
        } else {
            Text::default()
        };
        Problem { note, ..Problem::new(&self.program.sources, Mistake { code, span, message }) }
    }

    /// "x is 8 here", for the whole numbers that a piece of source mentions.
    fn values_in(&self, span: Span) -> Text {
        let tokens = lex::tokens(self.program.sources.text(span), span.file).unwrap_or_default();
        let mut values: Vec<Text> = Vec::new();
        for (at, token) in
            tokens.iter().enumerate().take(100).filter(|(_, it)| it.kind == TokenKind::Word)
        {
            let is_member = at > 0 && matches!(&*tokens[at - 1].text, "." | "->");
            let mut variable = self.variable(&token.text).filter(|_| !is_member);
            for pair in tokens[at + 1..]
                .chunks_exact(2)
                .take_while(|pair| pair[0].is(".") || pair[0].is("->"))
            {
                variable = variable.and_then(|whole| self.member(&whole, &pair[1].text));
            }
            if let Some((name, Value::Integer(value))) =
                variable.map(|it| (excerpt(&it.name), self.value(&it)))
            {
                let known = say::name_is(name, value);
                if !values.contains(&known) && values.len() < MAX_NOTED_VARIABLES {
                    values.push(known);
                }
            }
        }
        if values.is_empty() { Text::default() } else { say::here(Text::list(values)) }
    }

    /// The call stack, with the rounds of a recursion folded into one line.
    fn callers(&self) -> Vec<Caller> {
        let mut calls: Vec<(u32, u32, u32)> = Vec::new();
        for (frame, at) in self.frames_and_positions() {
            match calls.last_mut() {
                Some((function, _, times)) if *function == frame.function => *times += 1,
                _ => calls.push((frame.function, at, 1)),
            }
        }
        if calls.len() > MAX_STACK_LINES {
            calls.drain(MAX_STACK_LINES - 2..calls.len() - 2);
        }
        let caller = |(function, at, times)| {
            let file = self.program.sources.file(self.span(at)).name.clone();
            Caller { function: self.function_name(function), file, line: self.line(at), times }
        };
        calls.into_iter().map(caller).collect()
    }

    pub(super) fn function_name(&self, function: u32) -> String {
        let symbol =
            self.program.symbols.get(self.program.functions[function as usize].symbol as usize);
        symbol.map_or("", |symbol| &symbol.name).to_owned()
    }

    pub(super) fn return_type(&self, function: u32) -> Type {
        let symbol =
            self.program.symbols.get(self.program.functions[function as usize].symbol as usize);
        symbol
            .and_then(|it| self.program.types.signature(it.of_type))
            .map_or(Type::VOID, |it| it.returns)
    }

    pub(super) fn object_name(&self, object: &Object) -> Text {
        match object.region {
            Region::Symbol => Text::of(
                self.program.sources.quote(self.program.symbols[object.origin as usize].span),
            ),
            Region::Stack => Text::of(self.quote(object.origin)),
            Region::Heap => say::block_from(self.line(object.origin)),
            Region::Library => say::library_memory(),
        }
    }

    /// A variable's type, or the type of the elements that a block was allocated for.
    pub(super) fn object_type(&self, object: &Object) -> Option<Type> {
        match object.region {
            Region::Symbol => Some(self.program.symbols[object.origin as usize].of_type),
            Region::Library => None,
            Region::Stack | Region::Heap => match self.program.sites[object.origin as usize].detail
            {
                Detail::Variable(of_type) => Some(of_type),
                Detail::Call(_, target) if object.region == Region::Heap => target,
                _ => None,
            },
        }
    }

    /// Whether a pointer leads into a variable or a literal of 16-bit characters.
    pub(in crate::c) fn points_to_wide(&self, pointer: i64) -> bool {
        let mut element = self.memory.living(pointer).and_then(|object| self.object_type(object));
        while let Some((inner, _)) = element.and_then(|it| self.program.types.array(it)) {
            element = Some(inner);
        }
        element.is_some_and(|element| element.plain() == Type::UNSIGNED_SHORT)
    }

    /// How the instruction in hand came by this pointer.
    fn access(&self, pointer: i64) -> Option<&Access> {
        match (
            &self.program.sites[self.thread.next as usize].detail,
            self.program.code[self.thread.next as usize],
        ) {
            _ if self.position() != self.thread.next => None,
            (Detail::Access(access), _) => Some(access),
            (Detail::Pair(sides), Instruction::CopyBytes { from, .. }) => {
                Some(&sides[usize::from(self.get(from) == pointer)])
            }
            _ => None,
        }
    }

    /// What the source calls a pointer that is being followed or handed to the library.
    pub(in crate::c) fn pointer_name(&self, pointer: i64) -> Text {
        let span = match &self.program.sites[self.position() as usize].detail {
            Detail::Call(spans, _) if self.position() == self.thread.next => {
                let exact = self.arguments.iter().position(|&it| it == pointer);
                let near =
                    self.arguments.iter().position(|&it| identity_of(it) == identity_of(pointer));
                exact.or(near).and_then(|at| spans.get(at).copied())
            }
            _ => self.access(pointer).and_then(|access| access.pointer),
        };
        span.map_or_else(say::the_pointer, |span| Text::of(self.program.sources.quote(span)))
    }

    /// `board[9][2]`, where the source says `board[x + 1][y]`.
    fn with_values(&self, access: &Access) -> String {
        let indices = access.subscripts.iter().map(|it| format!("[{}]", self.get(it.register)));
        self.program.sources.quote(access.base) + &indices.collect::<String>()
    }

    fn range_message(&self, access: &Access, dimension: usize, first: i64, last: i64) -> Text {
        let range = match (access.subscripts.len(), dimension) {
            (1, _) => say::index_range(first, last),
            (2, 0) => say::row_range(first, last),
            (2, _) => say::column_range(first, last),
            _ => say::dimension_range(dimension + 1, first, last),
        };
        say::outside_array(self.with_values(access)).then(range)
    }

    pub(super) fn index_message(&self, length: i64) -> Text {
        let span = self.span(self.thread.next);
        let Some(access) = self.access(0) else {
            return say::outside_array(self.quote(self.position()));
        };
        let dimension = access.subscripts.iter().position(|it| it.span == span).unwrap_or(0);
        let is_fixed =
            matches!(self.program.code[self.thread.next as usize], Instruction::Index { .. });
        self.range_message(
            access,
            dimension,
            0,
            length - 1 - i64::from(access.subscripts[dimension].may_pass_end && is_fixed),
        )
    }

    pub(super) fn outside_message(&self, pointer: i64, size: u64, object: &Object) -> Text {
        let name = self.object_name(object);
        if let Some(access) = self.access(pointer)
            && let Some(first) = access.subscripts.first().filter(|first| first.stride > 0)
        {
            let (start, stride) =
                (offset_of(self.get(access.base_register)), i64::from(first.stride));
            let (lowest, highest) = (
                -start.div_euclid(stride),
                (i64::from(object.size) - start).div_euclid(stride) - 1,
            );
            if lowest <= highest && !(lowest..=highest).contains(&self.get(first.register)) {
                let message = self.range_message(access, 0, lowest, highest);
                return if object.region == Region::Heap {
                    message.then(say::holds(name, object.size))
                } else {
                    message
                };
            }
        }
        let (first, what) = (offset_of(pointer), self.quote(self.position()));
        let is_pointer_sized = object.region == Region::Heap && object.size == 8;
        say::outside_object(what, first, first.saturating_add(size.min(1 << 62) as i64) - 1)
            .then(say::holds(name, object.size))
            .then(if is_pointer_sized { say::size_of_pointer() } else { Text::default() })
    }

    pub(super) fn unset_use(&mut self) -> Flow<()> {
        // What lies outside an array is often unset too, but that is not the mistake.
        if self.has_reported(self.position(), Code::OutOfBounds) {
            return Ok(());
        }
        self.report(Code::Uninitialised, &|machine| {
            let span = machine.span(machine.position());
            if machine.program.sources.text(span).ends_with(')')
                && matches!(
                    machine.program.code[machine.thread.next as usize - 1],
                    Instruction::Call { .. }
                )
            {
                return say::unset_result(machine.program.sources.quote(span));
            }
            say::uninitialised(
                match machine.access(0).filter(|access| !access.subscripts.is_empty()) {
                    Some(access)
                        if access.whole.start == span.start && access.whole.end <= span.end =>
                    {
                        machine.with_values(access)
                            + &machine
                                .program
                                .sources
                                .quote(Span { start: access.whole.end, ..span })
                    }
                    _ => machine.program.sources.quote(span),
                },
            )
        })
    }

    pub(super) fn divide_by_zero(&mut self) -> Halt {
        let divisor = match &self.program.sites[self.position() as usize].detail {
            Detail::Pair(sides) => self.program.sources.quote(sides[1].whole),
            _ => "0".to_owned(),
        };
        let message =
            if divisor == "0" { say::divides_by_zero() } else { say::divisor_is_zero(divisor) };
        self.stop(Code::DivideByZero, message)
    }

    /// Stops at a pointer that leads to no living object.
    pub(in crate::c) fn bad_pointer(&mut self, pointer: i64) -> Halt {
        let name = self.pointer_name(pointer);
        let is_same = |object: &&Object| object.identity == identity_of(pointer);
        let (code, message) =
            match self.memory.slot(pointer).map(|it| (it.region, Some(it).filter(is_same))) {
                Some((Region::Heap, Some(&Object { origin, ended_at: Some(end), .. }))) => (
                    Code::UseAfterFree,
                    say::use_after_free(name)
                        .then(say::life_of_block(self.line(origin), self.line(end))),
                ),
                Some((Region::Heap, _)) => (Code::UseAfterFree, say::use_after_free(name)),
                Some((Region::Stack, Some(object))) => (
                    Code::DanglingPointer,
                    say::dangling(name, self.object_name(object), self.line(object.origin)),
                ),
                Some((Region::Stack, None)) => (Code::DanglingPointer, say::dangling_unknown(name)),
                _ if self.was_blamed_as_unset(&name) || pointer == UNSET => {
                    (Code::NullPointer, say::unset_pointer(name))
                }
                _ if identity_of(pointer).wrapping_add(1) > 1 => {
                    (Code::DanglingPointer, say::wild_pointer(name))
                }
                _ if self.is_number_for_address(pointer) => {
                    (Code::NullPointer, say::number_as_address(name, pointer))
                }
                _ => (Code::NullPointer, say::null_pointer(name)),
            };
        self.stop(code, message)
    }

    /// An unset pointer goes on as NULL, after it has been reported.
    fn was_blamed_as_unset(&self, name: &Text) -> bool {
        let is_blamed =
            |it: &Problem| it.code == Code::Uninitialised && Text::of(&it.excerpt[1]) == *name;
        self.problems().iter().any(is_blamed)
    }

    /// Whether the library was handed a plain number, as by `scanf("%d", n)`.
    fn is_number_for_address(&self, pointer: i64) -> bool {
        let (file, line) = (
            &self.program.sources.file(self.span(self.position())).name,
            self.line(self.position()),
        );
        let was_warned = self
            .program
            .warnings
            .iter()
            .any(|it| it.file == *file && it.line == line && it.code == Code::MissingAddress);
        was_warned
            || (pointer != 0
                && matches!(
                    self.program.code[self.thread.next as usize],
                    Instruction::CallLibrary { .. }
                ))
    }

    pub(super) fn bad_free(&mut self, pointer: i64) -> Halt {
        let name = self.pointer_name(pointer);
        let message = match self.memory.slot(pointer) {
            Some(block) if block.region == Region::Heap => match block.ended_at {
                _ if block.identity != identity_of(pointer) => say::freed_twice_unknown(name),
                Some(end) => say::freed_twice(name, self.line(end)),
                None => say::frees_middle(name, offset_of(pointer)),
            },
            _ => say::frees_other(name),
        };
        self.stop(Code::BadFree, message)
    }

    pub(super) fn out_of_memory(&mut self, size: u64) -> Halt {
        let blocks = self
            .memory
            .objects
            .iter()
            .filter(|it| it.region == Region::Heap && it.ended_at.is_none());
        let message = match size as i64 {
            negative @ ..0 => say::negative_size(negative),
            _ => say::out_of_memory(
                size,
                self.memory.ledger.used,
                blocks.count(),
                MAX_MEMORY_BYTES >> 20,
            ),
        };
        self.stop(Code::OutOfMemory, message)
    }
}
