//! Turning a fault into a problem: its place, the values there, and the calls that led to it.

use super::{Ending, Flow, Halt, Machine, Value};
use crate::c::lex::{self, TokenKind};
use crate::c::limits::MAX_PROBLEMS;
use crate::c::problem::{Caller, Code, Mistake, Problem};
use crate::c::source::Span;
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

    pub(super) fn line(&self, instruction: u32) -> u32 {
        self.program.sources.line(self.span(instruction))
    }

    /// A line that a message refers to, with its file unless the run is in that one.
    pub(super) fn cite(&self, instruction: u32) -> Text {
        let (span, line) = (self.span(instruction), self.line(instruction));
        if span.file == self.span(self.position()).file {
            return say::line(line);
        }
        say::line_in(line, &self.program.sources.file(span).name)
    }

    /// The instruction in hand or, inside the library's own C, the learner's call of that.
    pub(super) fn position(&self) -> u32 {
        let callers = self.thread.frames.iter().rev().filter_map(|frame| frame.caller);
        let is_own = |&at: &u32| !self.program.sources.file(self.span(at)).is_library;
        [self.thread.next].into_iter().chain(callers).find(is_own).unwrap_or(self.thread.next)
    }

    pub(super) fn has_reported(&self, instruction: u32, code: Code) -> bool {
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
}
