//! Statements, and the jumps that conditions make.

use super::{Known, Lowerer, bit};
use crate::c::program::{Detail, Instruction, Register, UNSET, Usage};
use crate::c::scalar::{Comparison, Scalar};
use crate::c::tree::{Cases, Expression, Label, Loop, Node, Piece, Statement, Switch, Tree};

impl Lowerer<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        let first_free = self.next_register;
        match statement {
            Statement::Expression(expression) => {
                self.step(expression.span);
                self.effect(expression);
            }
            Statement::Declare { local, size, pieces } => {
                self.declare(*local, size.as_deref(), pieces.as_deref())
            }
            Statement::Block(statements) => self.statements(statements),
            Statement::If(arms, otherwise) => self.if_chain(arms, otherwise.as_deref()),
            Statement::Loop(whole) => self.repeat(whole),
            Statement::Switch(switch) => self.switch(switch),
            Statement::Label(label) => {
                // A `goto` may come from anywhere, so from here on nothing is taken for granted.
                self.fickle = Known::MAX;
                self.place_label(*label, 0);
            }
            Statement::Case(label) => self.place_label(*label, self.known_at_switch),
            Statement::Goto(target, span) => {
                self.step(*span);
                self.emit(Instruction::Jump { target: *target }, *span);
            }
            Statement::Return(value, span) => {
                self.step(*span);
                let instruction =
                    value.as_deref().map_or(Instruction::ReturnNothing, |it| self.returning(it));
                self.emit(instruction, *span);
            }
        }
        self.next_register = first_free;
    }

    fn returning(&mut self, result: &Expression) -> Instruction {
        let value = self.value(result, self.result_usage, None);
        match self.types.record(result.of_type) {
            Some(_) => {
                Instruction::ReturnRecord { address: value, size: self.size(result.of_type) }
            }
            None => Instruction::Return { value },
        }
    }

    fn declare(&mut self, local: u32, size: Option<&Expression>, pieces: Option<&[Piece]>) {
        let (variable, home) = (&self.locals[local as usize], self.homes[local as usize]);
        let span = self.name_span(variable);
        if let Some(size) = size {
            let size = self.value(size, Usage::Use, None);
            let detail = Detail::Variable(variable.of_type);
            return self.emit_with(Instruction::AllocateVariable { to: home, size }, span, detail);
        }
        self.known &= !bit(home);
        let size = self.size(variable.of_type);
        if pieces.is_some() {
            self.step(span);
        }
        match (pieces, variable.is_in_memory) {
            (None, true) => self.emit(Instruction::Forget { address: home, size }, span),
            (None, false) => drop(self.constant(UNSET, Some(home), span)),
            (Some(pieces), true) => self.initialise(home, size, pieces, span),
            (Some([.., piece]), false) => self.assign_register(home, &piece.value),
            (Some([]), false) => drop(self.constant(0, Some(home), span)),
        }
    }

    pub(super) fn assign_register(&mut self, home: Register, value: &Expression) {
        self.value_into(value, Usage::Copy, home);
        self.known =
            if value.may_be_unset() { self.known & !bit(home) } else { self.known | bit(home) };
    }

    fn if_chain(&mut self, arms: &[(Tree, Statement)], otherwise: Option<&Statement>) {
        let (end, first_free) = (self.new_label(), self.next_register);
        let mut known_at_end = None;
        for (at, (condition, body)) in arms.iter().enumerate() {
            let next = self.new_label();
            self.step(condition.span);
            let known = self.jump_if(condition, false, next);
            self.next_register = first_free;
            known_at_end.get_or_insert(known);
            self.statement(body);
            if otherwise.is_some() || at + 1 < arms.len() {
                self.emit(Instruction::Jump { target: end }, condition.span);
            }
            self.place_label(next, known);
        }
        otherwise.into_iter().for_each(|body| self.statement(body));
        self.place_label(end, known_at_end.unwrap_or(0));
    }

    /// The test stands below the body, so that each round takes one jump.
    fn repeat(&mut self, whole: &Loop) {
        let (top, test, known) = (self.new_label(), self.new_label(), self.known);
        if whole.tests_first {
            self.emit(Instruction::Jump { target: test }, whole.condition.span);
        }
        self.place_label(top, known);
        self.statement(&whole.body);
        self.place_label(whole.next, known);
        if let Some(advance) = &whole.advance {
            self.step(advance.span);
            self.effect(advance);
        }
        self.place_label(test, known);
        self.step(whole.condition.span);
        self.jump_if(&whole.condition, true, top);
        self.place_label(whole.exit, known);
    }

    fn switch(&mut self, switch: &Switch) {
        self.step(switch.value.span);
        let value = self.value(&switch.value, Usage::Use, None);
        let default = switch.cases.default.or(Some(switch.exit));
        self.emit(
            Instruction::Switch { value, table: self.out.switches.len() as u32 },
            switch.value.span,
        );
        self.out.switches.push(Cases { ranges: switch.cases.ranges.clone(), default });
        let (known, outer) = (self.known, self.known_at_switch);
        self.known_at_switch = known;
        self.statement(&switch.body);
        self.known_at_switch = outer;
        self.place_label(switch.exit, known);
    }

    /// Jumps if the condition's truth is `wanted`. It returns what is set whichever way it goes.
    pub(super) fn jump_if(&mut self, condition: &Expression, wanted: bool, target: Label) -> Known {
        match &condition.node {
            Node::Constant(value) if (*value != 0) == wanted => {
                self.emit(Instruction::Jump { target }, condition.span)
            }
            Node::Constant(_) => {}
            Node::And(left, right) | Node::Or(left, right) => {
                let decides = matches!(condition.node, Node::Or(..));
                let skip = if decides == wanted { target } else { self.new_label() };
                let known = self.jump_if(left, decides, skip);
                self.jump_if(right, wanted, target);
                if skip != target {
                    self.place_label(skip, known);
                }
                return known;
            }
            Node::Binary(operator, left, right)
                if operator.is_comparison()
                    && !matches!(
                        self.scalar(left.of_type),
                        Scalar::U64 | Scalar::F32 | Scalar::F64
                    ) =>
            {
                let comparison = operator.comparison().unwrap_or(Comparison::EQUAL);
                let comparison = if wanted { comparison } else { comparison.opposite() };
                self.compare(comparison, left, Some(right), target);
            }
            _ => {
                let comparison = if wanted { Comparison::NOT_EQUAL } else { Comparison::EQUAL };
                self.compare(comparison, condition, None, target);
            }
        }
        self.known
    }

    /// Without `right`, it compares with zero.
    fn compare(
        &mut self,
        comparison: Comparison,
        left: &Expression,
        right: Option<&Expression>,
        target: Label,
    ) {
        let (span, left) = (left.span, self.value(left, Usage::Use, None));
        let small = right.map_or(Some(0), |right| right.constant()?.try_into().ok());
        let instruction = match (small, right) {
            (None, Some(right)) => Instruction::JumpIf {
                comparison,
                left,
                right: self.value(right, Usage::Use, None),
                target,
            },
            _ => {
                Instruction::JumpIfConstant { comparison, left, right: small.unwrap_or(0), target }
            }
        };
        self.emit(instruction, span);
    }
}
