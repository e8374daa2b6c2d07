//! The second phase: `#` lines are obeyed, and macros are expanded.
//!
//! No crate fits. `lang-c` runs the system's preprocessor, which a page lacks. `gpp` 0.6 has no
//! `#if` or macro arguments, and expands in strings. `saltwater`, not tried, is a whole compiler.

mod condition;
mod include;
mod macros;

pub use include::Files;

use super::lex::{self, Token, TokenKind};
use super::limits::MAX_TOKENS;
use super::problem::{Checked, Code, refuse};
use super::source::Span;
use super::words::syntax as say;
use crate::text::excerpt;
use macros::Macro;
use std::collections::HashMap;
use std::rc::Rc;

/// One `.c` file with all that it includes.
pub struct Unit {
    /// The last is of the kind `End`.
    pub tokens: Vec<Token>,
    /// The library's headers that were included.
    pub headers: Vec<String>,
    pub is_cpp: bool,
    /// The macros written as `#define N 9;` or `#define N = 9`, each with that sign.
    pub suspect_macros: Vec<(Rc<str>, Token)>,
}

/// What is still to be read. The next is the last in its list.
enum Pending {
    Token(Token),
    /// From here on the macro may be expanded again.
    EndOfMacro(Rc<Macro>),
    /// How many conditions were open when the file began.
    EndOfFile(usize),
}

/// An `#if` whose `#endif` has not come yet.
struct Condition {
    span: Span,
    branch: Branch,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taking,
    Seeking,
    Done,
}

struct Preprocessor<'a, 'b> {
    files: &'a mut Files<'b>,
    pending: Vec<Pending>,
    macros: HashMap<Rc<str>, Rc<Macro>>,
    /// What `#pragma push_macro` put aside.
    saved_macros: Vec<(Rc<str>, Option<Rc<Macro>>)>,
    conditions: Vec<Condition>,
    /// The files that said `#pragma once`.
    once: Vec<u32>,
    include_depth: usize,
    argument_depth: usize,
    /// What `#line` adds to `__LINE__`.
    line_shift: i64,
    unit: Unit,
}

pub fn preprocess(files: &mut Files, file: u32, is_cpp: bool) -> Checked<Unit> {
    let mut preprocessor = Preprocessor {
        files,
        pending: Vec::new(),
        macros: HashMap::new(),
        saved_macros: Vec::new(),
        conditions: Vec::new(),
        once: Vec::new(),
        include_depth: 0,
        argument_depth: 0,
        line_shift: 0,
        unit: Unit { tokens: Vec::new(), headers: Vec::new(), is_cpp, suspect_macros: Vec::new() },
    };
    let start = Span { file, start: 0, end: 0 };
    preprocessor.push_file(file, start)?;
    preprocessor.include_library(if is_cpp { "predefined.hpp" } else { "predefined.h" }, start)?;
    while let Some(token) = preprocessor.next_expanded()? {
        preprocessor.unit.tokens.push(token);
    }
    let mut unit = preprocessor.unit;
    let last = unit.tokens.last().map_or(start, |token| token.span);
    unit.tokens.push(Token::new(TokenKind::End, "", last.after()));
    Ok(unit)
}

impl Preprocessor<'_, '_> {
    /// Counts tokens against the limit. A long token counts as several.
    fn spend(&mut self, tokens: &[Token], span: Span) -> Checked<()> {
        let cost: usize = tokens.iter().map(|token| 1 + token.text.len() / 16).sum();
        self.files.tokens_made += 1 + cost;
        if self.files.tokens_made > MAX_TOKENS {
            return refuse(Code::TooLarge, span, say::too_many_tokens(MAX_TOKENS));
        }
        Ok(())
    }

    fn is_skipping(&self) -> bool {
        self.conditions.last().is_some_and(|condition| condition.branch != Branch::Taking)
    }

    /// The next token that is neither in a `#` line nor skipped by one.
    fn next_unexpanded(&mut self) -> Checked<Option<Token>> {
        while let Some(next) = self.pending.pop() {
            match next {
                Pending::EndOfMacro(definition) => definition.is_expanding.set(false),
                Pending::EndOfFile(open) => {
                    self.include_depth -= 1;
                    if let Some(condition) = self.conditions.get(open) {
                        return refuse(Code::Syntax, condition.span, say::missing_endif());
                    }
                }
                Pending::Token(token) if token.starts_line && token.is("#") => self.directive()?,
                Pending::Token(_) if self.is_skipping() => {}
                Pending::Token(token) => return Ok(Some(token)),
            }
        }
        Ok(None)
    }

    fn rest_of_line(&mut self) -> Vec<Token> {
        let mut line = Vec::new();
        let continues = |next: &mut Pending| matches!(next, Pending::Token(it) if !it.starts_line);
        while let Some(Pending::Token(token)) = self.pending.pop_if(continues) {
            line.push(token);
        }
        line
    }

    fn directive(&mut self) -> Checked<()> {
        let line = self.rest_of_line();
        let Some((name, rest)) = line.split_first() else { return Ok(()) };
        self.spend(&[], name.span)?;
        match &*name.text {
            "if" | "ifdef" | "ifndef" => {
                let branch =
                    if self.is_skipping() { Branch::Done } else { self.branch(name, rest)? };
                self.conditions.push(Condition { span: name.span, branch });
            }
            "elif" | "else" | "endif" => self.next_branch(name, rest)?,
            _ if self.is_skipping() => {}
            "include" => self.include(name.span, rest)?,
            "define" => self.define(name.span, rest)?,
            "undef" => drop(self.macros.remove(&macro_name(name.span, rest)?.text)),
            "pragma" => self.pragma(name.span, rest),
            "error" => {
                let words = excerpt(&macros::spell(rest));
                return refuse(Code::Syntax, name.span, say::error_directive(words));
            }
            "line" => {
                let number = self.expand_all(rest)?.first().and_then(|it| it.text.parse().ok());
                let next_line = i64::from(self.files.sources.line(name.span)) + 1;
                self.line_shift = number.map_or(0, |number: u32| i64::from(number) - next_line);
            }
            "warning" => {}
            _ if name.kind == TokenKind::Number => {}
            other => {
                lex::check_spelling(name)?;
                return refuse(Code::Syntax, name.span, say::unknown_directive(excerpt(other)));
            }
        }
        Ok(())
    }

    fn branch(&mut self, name: &Token, rest: &[Token]) -> Checked<Branch> {
        let is_true = match &*name.text {
            "ifdef" => self.is_defined(&macro_name(name.span, rest)?.text),
            "ifndef" => !self.is_defined(&macro_name(name.span, rest)?.text),
            "else" => true,
            _ => self.condition(name.span, rest)?,
        };
        Ok(if is_true { Branch::Taking } else { Branch::Seeking })
    }

    fn next_branch(&mut self, name: &Token, rest: &[Token]) -> Checked<()> {
        let Some(Condition { span, branch }) = self.conditions.pop() else {
            return refuse(Code::Syntax, name.span, say::missing_if(&*name.text));
        };
        if !name.is("endif") {
            let is_open = branch == Branch::Seeking;
            let branch = if is_open { self.branch(name, rest)? } else { Branch::Done };
            self.conditions.push(Condition { span, branch });
        }
        Ok(())
    }

    /// Pragmas that we do not know, such as `comment` and `warning`, change nothing here.
    fn pragma(&mut self, span: Span, words: &[Token]) {
        let named = || words.get(2).map_or("", |name| name.text.trim_matches('"'));
        match words.first().map_or("", |word| &word.text) {
            "once" => self.once.push(span.file),
            "pack" => {
                let number = words.iter().find(|word| word.kind == TokenKind::Number);
                if number.is_some() || !named().eq("push") {
                    let text = number.map_or("8", |number| &number.text);
                    self.unit.tokens.push(Token::new(TokenKind::Pack, text, span));
                }
            }
            "push_macro" => {
                self.saved_macros.push((named().into(), self.macros.get(named()).cloned()));
            }
            "pop_macro" => {
                self.files.tokens_made += self.saved_macros.len() / 16;
                let found = self.saved_macros.iter().rposition(|(name, _)| **name == *named());
                match found.map(|at| self.saved_macros.remove(at)) {
                    Some((name, Some(definition))) => drop(self.macros.insert(name, definition)),
                    Some((name, None)) => drop(self.macros.remove(&name)),
                    None => {}
                }
            }
            _ => {}
        }
    }
}

fn macro_name(directive: Span, rest: &[Token]) -> Checked<&Token> {
    match rest.first() {
        Some(name) if name.kind == TokenKind::Word => Ok(name),
        _ => refuse(Code::Syntax, directive, say::missing_macro_name()),
    }
}
