//! The third phase: tokens become a tree, by recursive descent.
//!
//! It is written by hand, since `lang-c` 0.15 refuses implicit `int`, `bool`, a struct's bare name,
//! `long(x)` and names in Chinese. That crate also puts a missing `;` on the next line, overflows
//! its stack on 5,000 brackets, checks no types, and is 54 kB of gzip.

mod cpp;
mod declaration;
mod declarator;
mod expression;
mod function;
mod initialiser;
mod primary;
mod records;
mod specifiers;
mod statement;
mod suspects;

use super::check::{Checker, FileState};
use super::lex::{Token, TokenKind};
use super::limits::{MAX_NESTING, MAX_PROBLEMS};
use super::preprocess::Unit;
use super::problem::{Checked, Code, Mistake, refuse};
use super::source::Span;
use super::tree::{Cases, Label, Statement};
use super::types::Type;
use super::words::{meaning, syntax as say};
use crate::text::{Text, excerpt};
use std::collections::HashSet;
use std::rc::Rc;

struct Parser<'a, 'b> {
    tokens: &'a [Token],
    at: usize,
    check: &'a mut Checker<'b>,
    depth: usize,
    /// The largest alignment of a member, as `#pragma pack` sets it.
    packing: u32,
    prototype_depth: usize,
    /// What works out the lengths of variable arrays, to go before the statement in hand.
    lengths: Vec<Statement>,
    jumps: Jumps,
    /// Whether the file has as many `}` as `{`.
    is_balanced: bool,
    /// The first `{` of this function whose `}` is indented less. It may be the one left open.
    suspect_brace: Option<Span>,
    /// The first `if` or loop of the last function that has a `}` below it, but seems to lack a `{`.
    suspect_head: Option<Span>,
    suspect_macros: Vec<(Rc<str>, Token)>,
}

/// Where `break`, `continue` and `case` belong at the moment.
#[derive(Default)]
struct Jumps {
    exit: Option<Label>,
    next: Option<Label>,
    switches: Vec<(Type, Cases)>,
}

/// Reads one file into the checker, and returns its mistakes: at most one for each function.
pub fn parse(unit: Unit, check: &mut Checker) -> Vec<Mistake> {
    let Unit { tokens, headers, is_cpp, suspect_macros } = unit;
    let own_functions = own_functions(&tokens);
    check.file = FileState { headers, is_cpp, own_functions, ..FileState::default() };
    check.open_scope();
    let mut parser = Parser {
        tokens: &tokens,
        at: 0,
        check,
        depth: 0,
        packing: 8,
        prototype_depth: 0,
        lengths: Vec::new(),
        jumps: Jumps::default(),
        is_balanced: tokens.iter().map(depth_change).sum::<i32>() == 0,
        suspect_brace: None,
        suspect_head: None,
        suspect_macros,
    };
    let mut mistakes = Vec::new();
    let mut open_linkages = 0;
    while parser.peek().kind != TokenKind::End && mistakes.len() < MAX_PROBLEMS {
        match parser.top_level(&mut open_linkages) {
            Ok(None) => {}
            Ok(Some(in_function)) => mistakes.push(*in_function),
            Err(last) => {
                mistakes.push(*last);
                break;
            }
        }
    }
    mistakes
}

fn depth_change(token: &Token) -> i32 {
    i32::from(token.is("{")) - i32::from(token.is("}"))
}

/// The names that stand before a bracket outside all braces.
fn own_functions(tokens: &[Token]) -> HashSet<Rc<str>> {
    let (mut names, mut depth) = (HashSet::new(), 0);
    for three in tokens.windows(3) {
        let [before, name, after] = three else { continue };
        depth += depth_change(name);
        if depth == 0 && after.is("(") && (before.kind == TokenKind::Word || before.is("*")) {
            names.insert(name.text.clone());
        }
    }
    names
}

fn is_keyword(word: &str) -> bool {
    specifiers::is_specifier(word) || is_statement_keyword(word) || word == "sizeof"
}

fn is_statement_keyword(word: &str) -> bool {
    matches!(word, "if" | "else" | "while" | "do" | "for" | "switch" | "case" | "default")
        || matches!(word, "break" | "continue" | "return" | "goto")
}

fn is_name(token: &Token) -> bool {
    token.kind == TokenKind::Word && !is_keyword(&token.text)
}

impl<'a> Parser<'a, '_> {
    fn ahead(&self, distance: usize) -> &'a Token {
        &self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> &'a Token {
        self.ahead(0)
    }

    /// The span of the token that was read last.
    fn last(&self) -> Span {
        self.tokens[self.at.saturating_sub(1)].span
    }

    fn take(&mut self) -> &'a Token {
        let token = self.peek();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek().is(text);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, text: &str) -> Checked<Span> {
        if self.eat(text) { Ok(self.last()) } else { self.missing(text) }
    }

    /// What is missing belongs after the last token, even if the next is lines away.
    fn missing<T>(&self, text: &str) -> Checked<T> {
        let (last, next) = (self.check.sources.quote(self.last()), self.peek());
        let message = match text {
            ";" if next.is(")") || next.is("]") => return self.unexpected(say::unopened),
            ";" => say::missing_semicolon(last),
            _ => say::missing(text, last),
        };
        self.fail(self.last().after(), message)
    }

    /// Refuses the next token, with a message that is given its text.
    fn unexpected<T>(&self, message: fn(String) -> Text) -> Checked<T> {
        let next = self.peek();
        if next.kind == TokenKind::End {
            return self.fail(next.span, say::ends_too_soon());
        }
        self.fail(next.span, message(excerpt(&next.text)))
    }

    /// What is no C here may be good C++, and then it is no mistake of the learner's.
    fn fail<T>(&self, span: Span, message: Text) -> Checked<T> {
        self.blame_earlier_line()?;
        let last = &self.tokens[self.at.saturating_sub(1)];
        let is_cpp = |it: &&Token| {
            it.is("::") || self.check.is_cpp_name(&it.text) && self.check.find(&it.text).is_none()
        };
        match [last, self.peek()].into_iter().find(is_cpp) {
            Some(token) => self.needs_cpp(token),
            None => refuse(Code::Syntax, span, message),
        }
    }

    fn needs_cpp<T>(&self, token: &Token) -> Checked<T> {
        refuse(Code::Unsupported, token.span, meaning::needs_cpp(excerpt(&token.text)))
    }

    fn name(&mut self) -> Checked<&'a Token> {
        if is_name(self.peek()) { Ok(self.take()) } else { self.unexpected(say::expected_name) }
    }

    /// Reads something that may hold more of its own kind.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        if self.depth >= MAX_NESTING {
            return self.too_deep();
        }
        self.check.count_pieces(1, self.peek().span)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn too_deep<T>(&self) -> Checked<T> {
        refuse(Code::TooLarge, self.peek().span, say::nested_too_deep(MAX_NESTING))
    }

    /// Skips from an opening bracket to just after its partner.
    fn skip_group(&mut self, open: &str, close: &str) {
        let mut depth = 0;
        while self.peek().kind != TokenKind::End {
            let token = self.take();
            depth += i32::from(token.is(open)) - i32::from(token.is(close));
            if depth <= 0 {
                break;
            }
        }
    }

    /// Skips what may stand among declarations and declares nothing.
    fn skip_filler(&mut self) -> Checked<bool> {
        let next = self.peek();
        if next.kind == TokenKind::Pack {
            self.packing = self.take().text.parse().unwrap_or(8).clamp(1, 8);
        } else if next.is("using") && self.ahead(1).is("namespace") {
            self.at += 2;
            self.name()?;
            self.expect(";")?;
        } else if next.is("_Static_assert") {
            self.take();
            self.expect("(")?;
            if self.constant_integer()? == 0 {
                return refuse(Code::Type, next.span, meaning::static_assertion());
            }
            while self.eat(",") {
                self.assignment()?;
            }
            self.expect(")")?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads one thing outside all functions. A mistake that it can read past comes back as `Ok`.
    fn top_level(&mut self, open_linkages: &mut usize) -> Checked<Option<Box<Mistake>>> {
        let next = self.peek();
        if next.is("extern") && self.ahead(1).kind == TokenKind::String {
            self.at += 2;
            *open_linkages += usize::from(self.eat("{"));
        } else if *open_linkages > 0 && self.eat("}") {
            *open_linkages -= 1;
        } else if next.is("}") {
            return self.unexpected(say::unopened);
        } else if next.is("{") && self.at > 1 && self.tokens[self.at - 2].is(")") {
            return self.fail(self.last(), say::semicolon_before_body());
        } else if is_statement_keyword(&next.text) || next.is("{") {
            return self.unexpected(say::outside_function);
        } else if !self.eat(";") && !self.skip_filler()? {
            return self.global_declaration();
        }
        Ok(None)
    }
}
