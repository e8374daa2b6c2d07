//! The fifth phase: the tree becomes instructions.

mod call;
mod expression;
mod place;
mod statement;

use super::check::Checker;
use super::problem::{Checked, Code, refuse};
use super::program::{Call, Detail, Function, Instruction, Register, Site, Usage, symbol_address};
use super::scalar::Scalar;
use super::source::{Sources, Span};
use super::tree::{Body, Cases, Label, Local, Meaning, Symbol};
use super::types::{Type, Types};
use super::words::syntax as say;
use std::mem;

#[derive(Default)]
pub struct Output {
    pub code: Vec<Instruction>,
    pub sites: Vec<Site>,
    pub functions: Vec<Function>,
    pub switches: Vec<Cases>,
}

/// The variables that are surely set at a point in the code, a bit each. They need no `Check`.
type Known = u128;

fn bit(register: Register) -> Known {
    Known::checked_shl(1, register.into()).unwrap_or(0)
}

/// Lowers one function.
struct Lowerer<'a> {
    out: &'a mut Output,
    types: &'a Types,
    symbols: &'a [Symbol],
    sources: &'a Sources,
    locals: &'a [Local],
    /// The register of each local.
    homes: Vec<Register>,
    next_register: usize,
    is_out_of_registers: bool,
    /// The position in the code of each label.
    labels: Vec<u32>,
    known: Known,
    /// The variables that a copy can make unset again.
    fickle: Known,
    known_at_switch: Known,
    /// The registers that `OldValue` and `Operand` stand for.
    update: (Register, Register),
    /// Returning is copying, except that what `main` returns is used as the exit code.
    result_usage: Usage,
}

pub fn lower(check: &Checker, main: Option<u32>) -> Checked<Output> {
    let mut out = Output::default();
    for (symbol, body) in &check.bodies {
        function(check, &mut out, *symbol, body, &|lowerer| {
            lowerer.statements(&body.statements);
            lowerer.step(body.closing_brace);
            lowerer.emit(Instruction::ReturnNothing, body.closing_brace);
        })?;
    }
    function(check, &mut out, u32::MAX, &check.function.body, &|lowerer| {
        for (symbol, pieces) in &check.initialisers {
            let span = check.symbols[*symbol as usize].span;
            let address = lowerer.constant(symbol_address(*symbol), None, span);
            lowerer.fill(address, pieces);
            lowerer.next_register = address.into();
        }
        lowerer.start(main);
    })?;
    Ok(out)
}

fn function(
    check: &Checker,
    out: &mut Output,
    symbol: u32,
    body: &Body,
    write: &dyn Fn(&mut Lowerer),
) -> Checked<()> {
    let others =
        (0..body.locals.len() as u32).filter(|local| body.parameters.binary_search(local).is_err());
    let order: Vec<u32> = body.parameters.iter().copied().chain(others).collect();
    let mut homes = vec![0; order.len()];
    let mut fickle = 0;
    for (register, &local) in order.iter().enumerate() {
        homes[local as usize] = register as Register;
        fickle |=
            if body.locals[local as usize].takes_copies { bit(register as Register) } else { 0 };
    }
    let (entry, first_switch) = (out.code.len(), out.switches.len());
    out.functions.push(Function {
        symbol,
        entry: entry as u32,
        parameter_count: body.parameters.len() as u16,
        locals: order.iter().map(|&local| body.locals[local as usize].clone()).collect(),
        rest: body.rest.map(|rest| homes[rest as usize]),
    });
    let is_main = check.symbols.get(symbol as usize).is_some_and(|it| &*it.name == "main");
    let mut lowerer = Lowerer {
        out,
        types: &check.types,
        symbols: &check.symbols,
        sources: check.sources,
        locals: &body.locals,
        homes,
        next_register: order.len(),
        is_out_of_registers: false,
        labels: vec![0; body.label_count as usize],
        known: 0,
        fickle,
        known_at_switch: 0,
        update: (0, 0),
        result_usage: if is_main { Usage::Use } else { Usage::Copy },
    };
    lowerer.register();
    if !lowerer.is_out_of_registers {
        lowerer.allocate_locals(body);
        write(&mut lowerer);
    }
    if lowerer.is_out_of_registers {
        let span = check.symbols.get(symbol as usize).map(|symbol| symbol.span).unwrap_or_default();
        return refuse(Code::TooLarge, span, say::too_many_variables(u32::from(Register::MAX)));
    }
    lowerer.resolve_labels(entry, first_switch);
    Ok(())
}

impl Lowerer<'_> {
    fn emit(&mut self, instruction: Instruction, span: Span) {
        self.emit_with(instruction, span, Detail::None);
    }

    fn emit_with(&mut self, instruction: Instruction, span: Span, detail: Detail) {
        self.out.code.push(instruction);
        self.out.sites.push(Site { span, detail });
    }

    /// The library's own C runs without steps, so that a debugger never shows it.
    fn step(&mut self, span: Span) {
        if !self.sources.file(span).is_library {
            self.emit(Instruction::Step, span);
        }
    }

    /// A register that is free until the statement ends.
    fn register(&mut self) -> Register {
        self.next_register += 1;
        self.is_out_of_registers |= self.next_register >= Register::MAX.into();
        (self.next_register - 1) as Register
    }

    fn destination(&mut self, wish: Option<Register>) -> Register {
        wish.unwrap_or_else(|| self.register())
    }

    fn constant(&mut self, value: i64, wish: Option<Register>, span: Span) -> Register {
        let to = self.destination(wish);
        self.emit(Instruction::Constant { to, value }, span);
        to
    }

    fn scalar(&self, of_type: Type) -> Scalar {
        self.types.scalar(of_type).unwrap_or(Scalar::U64)
    }

    fn size(&self, of_type: Type) -> u32 {
        self.types.size(of_type).unwrap_or(0)
    }

    fn new_label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    /// Puts a label here. `known` is what is surely set on every way that leads to it.
    fn place_label(&mut self, label: Label, known: Known) {
        self.labels[label as usize] = self.out.code.len() as u32;
        self.known = known & !self.fickle;
    }

    fn resolve_labels(&mut self, entry: usize, first_switch: usize) {
        let labels = mem::take(&mut self.labels);
        let resolve = |label: &mut u32| *label = labels[*label as usize];
        for instruction in &mut self.out.code[entry..] {
            if let Instruction::Jump { target }
            | Instruction::JumpIf { target, .. }
            | Instruction::JumpIfConstant { target, .. } = instruction
            {
                resolve(target);
            }
        }
        for cases in &mut self.out.switches[first_switch..] {
            cases
                .ranges
                .iter_mut()
                .map(|range| &mut range.2)
                .chain(&mut cases.default)
                .for_each(resolve);
        }
    }

    /// Every local in memory is made when the function begins, so that `goto` cannot skip it.
    fn allocate_locals(&mut self, body: &Body) {
        let spare = self.register();
        for (number, local) in body.locals.iter().enumerate().filter(|(_, it)| it.is_in_memory) {
            let Some(size) = self.types.size(local.of_type) else { continue };
            let (home, span) = (self.homes[number], self.name_span(local));
            let is_parameter = usize::from(home) < body.parameters.len();
            if is_parameter {
                self.emit(Instruction::Copy { to: spare, from: home }, span);
            }
            self.emit_with(
                Instruction::Allocate { to: home, size },
                span,
                Detail::Variable(local.of_type),
            );
            match self.types.scalar(local.of_type) {
                _ if !is_parameter => {}
                Some(scalar) => self.emit(
                    Instruction::Store { scalar, from: spare, address: home, offset: 0 },
                    span,
                ),
                None => self.emit(Instruction::CopyBytes { to: home, from: spare, size }, span),
            }
        }
        self.next_register = body.locals.len();
    }

    fn name_span(&self, local: &Local) -> Span {
        let name = Span { end: local.scope.start + local.name.len() as u32, ..local.scope };
        if self.sources.text(name) == &*local.name && !local.name.is_empty() {
            name
        } else {
            local.scope
        }
    }

    fn start(&mut self, main: Option<u32>) {
        let Some(main) = main.map(|main| &self.symbols[main as usize]) else {
            return self.emit(Instruction::Idle, Span::default());
        };
        let [to, first, ..] = [(); 4].map(|()| self.register());
        self.emit(Instruction::Arguments { first }, main.span);
        if let Meaning::Function(function) = main.meaning {
            let call = Call { to, first, count: 3, is_used: false };
            self.emit(Instruction::Call { call, function }, main.span);
        }
        self.emit(Instruction::Exit { code: to }, main.span);
    }
}
