//! Explaining what went wrong as the program ran, in its own names and values.

use super::memory::Object;
use super::{Flow, Halt, Machine, Region, identity_of, offset_of};
use crate::c::limits::MAX_MEMORY_BYTES;
use crate::c::problem::{Code, Problem};
use crate::c::program::{Access, Detail, Instruction, UNSET};
use crate::c::source::Span;
use crate::c::types::Type;
use crate::c::words::running as say;
use crate::text::Text;

impl Machine {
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
            Region::Heap => say::block_from(self.cite(object.origin)),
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
                        .then(say::life_of_block(self.cite(origin), self.cite(end))),
                ),
                Some((Region::Heap, _)) => (Code::UseAfterFree, say::use_after_free(name)),
                Some((Region::Stack, Some(object))) => (
                    Code::DanglingPointer,
                    say::dangling(name, self.object_name(object), self.cite(object.origin)),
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
                Some(end) => say::freed_twice(name, self.cite(end)),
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
