//! `#define`, and the expansion of macros.

use super::{Pending, Preprocessor, macro_name};
use crate::c::lex::{self, Token, TokenKind};
use crate::c::limits::MAX_NESTING;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::words::syntax as say;
use std::cell::Cell;
use std::mem;
use std::rc::Rc;

pub(super) struct Macro {
    /// `None` for a macro that is written without brackets.
    parameters: Option<Vec<Rc<str>>>,
    is_variadic: bool,
    body: Vec<Token>,
    pub is_expanding: Cell<bool>,
}

impl Macro {
    fn parameter(&self, token: &Token) -> Option<usize> {
        self.parameters.as_ref()?.iter().position(|name| *name == token.text)
    }
}

/// Tokens as they were written.
pub(super) fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}

fn string_token(text: &str, span: Span) -> Token {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    Token::new(TokenKind::String, &format!("\"{escaped}\""), span)
}

impl Preprocessor<'_, '_> {
    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name) || matches!(name, "__LINE__" | "__FILE__")
    }

    pub(super) fn define(&mut self, directive: Span, line: &[Token]) -> Checked<()> {
        let name = macro_name(directive, line)?;
        let mut body = &line[1..];
        let (mut parameters, mut is_variadic) = (None, false);
        if body.first().is_some_and(|first| first.is("(") && !first.follows_space) {
            let Some(end) = body.iter().take(2 * MAX_NESTING).position(|it| it.is(")")) else {
                body.iter().try_for_each(lex::check_spelling)?;
                return refuse(Code::Syntax, name.span, say::bad_macro(&*name.text));
            };
            let mut names = Vec::new();
            for part in body[1..end].split(|token| token.is(",")).filter(|_| end > 1) {
                part.iter().try_for_each(lex::check_spelling)?;
                is_variadic = part.last().is_some_and(|last| last.is("..."));
                names.push(match part {
                    [_] if is_variadic => "__VA_ARGS__".into(),
                    [word, ..] if part.len() == 1 + usize::from(is_variadic) => word.text.clone(),
                    _ => return refuse(Code::Syntax, name.span, say::bad_macro(&*name.text)),
                });
            }
            parameters = Some(names);
            body = &body[end + 1..];
        }
        if let Some(sign) =
            body.first().filter(|it| it.is("=")).or(body.last().filter(|it| it.is(";")))
        {
            self.unit.suspect_macros.push((name.text.clone(), sign.clone()));
        }
        let definition =
            Macro { parameters, is_variadic, body: body.to_vec(), is_expanding: Cell::new(false) };
        self.macros.insert(name.text.clone(), Rc::new(definition));
        Ok(())
    }

    pub(super) fn next_expanded(&mut self) -> Checked<Option<Token>> {
        while let Some(mut token) = self.next_unexpanded()? {
            if token.kind != TokenKind::Word || token.is_final {
                return Ok(Some(token));
            }
            let Some(definition) = self.macros.get(&token.text).cloned() else {
                return Ok(Some(self.built_in(token)));
            };
            token.is_final = definition.is_expanding.get();
            if token.is_final || (definition.parameters.is_some() && !self.bracket_follows()) {
                return Ok(Some(token));
            }
            self.expand(&token, definition)?;
        }
        Ok(None)
    }

    fn built_in(&self, token: Token) -> Token {
        let sources = &self.files.sources;
        match &*token.text {
            "__FILE__" => string_token(&sources.file(token.span).name, token.span),
            "__LINE__" => {
                let line = i64::from(sources.line(token.span)) + self.line_shift;
                Token::new(TokenKind::Number, &line.to_string(), token.span)
            }
            _ => token,
        }
    }

    fn bracket_follows(&self) -> bool {
        let next = self.pending.iter().rfind(|next| !matches!(next, Pending::EndOfMacro(_)));
        matches!(next, Some(Pending::Token(token)) if token.is("("))
    }

    /// Expands these tokens alone, as for a macro's argument or an `#if`.
    pub(super) fn expand_all(&mut self, tokens: &[Token]) -> Checked<Vec<Token>> {
        let Some(first) = tokens.first() else { return Ok(Vec::new()) };
        self.spend(tokens, first.span)?;
        if self.argument_depth >= MAX_NESTING {
            return refuse(Code::TooLarge, first.span, say::nested_too_deep(MAX_NESTING));
        }
        self.argument_depth += 1;
        let alone = tokens.iter().rev().cloned().map(Pending::Token).collect();
        let outer = mem::replace(&mut self.pending, alone);
        let mut expanded = Vec::new();
        while let Some(token) = self.next_expanded()? {
            expanded.push(token);
        }
        self.pending = outer;
        self.argument_depth -= 1;
        Ok(expanded)
    }

    fn expand(&mut self, name: &Token, definition: Rc<Macro>) -> Checked<()> {
        let (arguments, span) = match &definition.parameters {
            Some(parameters) => self.arguments(name, parameters.len(), definition.is_variadic)?,
            None => (Vec::new(), name.span),
        };
        let mut tokens = self.substitute(&definition, &arguments, span)?;
        if let Some(first) = tokens.first_mut() {
            first.follows_space = name.follows_space;
        }
        definition.is_expanding.set(true);
        self.pending.push(Pending::EndOfMacro(definition));
        self.pending.extend(tokens.into_iter().rev().map(Pending::Token));
        Ok(())
    }

    /// The arguments of a macro's call, and the span of the whole call.
    fn arguments(
        &mut self,
        name: &Token,
        wanted: usize,
        is_variadic: bool,
    ) -> Checked<(Vec<Vec<Token>>, Span)> {
        self.next_unexpanded()?;
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        let end = loop {
            let Some(mut token) = self.next_unexpanded()? else {
                current.iter().try_for_each(lex::check_spelling)?;
                return refuse(Code::Syntax, name.span, say::unclosed_macro(&*name.text));
            };
            let takes_the_rest = is_variadic && arguments.len() + 1 >= wanted;
            match &*token.text {
                ")" if depth == 0 => break token.span,
                "," if depth == 0 && !takes_the_rest => {
                    arguments.push(mem::take(&mut current));
                    continue;
                }
                "(" => depth += 1,
                ")" => depth -= 1,
                _ => {}
            }
            token.is_final |= self.macros.get(&token.text).is_some_and(|it| it.is_expanding.get());
            current.push(Token { starts_line: false, ..token });
        };
        if wanted > 0 || !current.is_empty() {
            arguments.push(current);
        }
        if is_variadic && arguments.len() + 1 == wanted {
            arguments.push(Vec::new());
        }
        if arguments.len() != wanted {
            arguments.iter().flatten().try_for_each(lex::check_spelling)?;
            let message = say::macro_arguments(&*name.text, wanted, arguments.len());
            return refuse(Code::Syntax, name.span, message);
        }
        Ok((arguments, name.span.to(end)))
    }

    /// The macro's body with its arguments put in, and with `#` and `##` carried out.
    fn substitute(
        &mut self,
        definition: &Macro,
        arguments: &[Vec<Token>],
        span: Span,
    ) -> Checked<Vec<Token>> {
        let argument = |token: &Token| definition.parameter(token).map(|at| &arguments[at]);
        let mut result: Vec<Token> = Vec::new();
        let mut body = definition.body.iter().peekable();
        let (mut is_pasting, mut left_is_empty) = (false, true);
        while let Some(token) = body.next() {
            if token.is("##") {
                is_pasting = true;
                continue;
            }
            let next = body.peek().copied();
            let is_raw = is_pasting || next.is_some_and(|next| next.is("##"));
            let mut piece = match (argument(token), next.and_then(argument)) {
                (Some(tokens), _) if is_raw => tokens.clone(),
                (Some(tokens), _) => self.expand_all(tokens)?,
                (None, Some(tokens)) if token.is("#") => {
                    body.next();
                    vec![string_token(&spell(tokens), span)]
                }
                // A misspelling is mended in the definition, so it keeps its place there.
                (None, _) if token.kind == TokenKind::Stray => vec![token.clone()],
                (None, _) => vec![Token { span, ..token.clone() }],
            };
            self.spend(&piece, span)?;
            if let Some(first) = piece.first_mut() {
                first.follows_space = token.follows_space;
            }
            let joins = is_pasting && !left_is_empty;
            left_is_empty = piece.is_empty() && !joins;
            if joins && let Some(left) = result.pop() {
                piece = paste(left, piece, span)?;
                self.spend(&piece, span)?;
            }
            result.append(&mut piece);
            is_pasting = false;
        }
        Ok(result)
    }
}

fn paste(left: Token, mut right: Vec<Token>, span: Span) -> Checked<Vec<Token>> {
    let Some(first) = right.first() else {
        // `, ## __VA_ARGS__` drops its comma when there is nothing to follow it.
        return Ok(if left.is(",") { Vec::new() } else { vec![left] });
    };
    let Ok(mut joined) = lex::tokens(&format!("{}{}", left.text, first.text), span.file) else {
        return refuse(Code::Syntax, span, say::unclosed_comment());
    };
    for token in &mut joined {
        (token.span, token.starts_line, token.follows_space) = (span, false, left.follows_space);
    }
    joined.extend(right.drain(1..));
    Ok(joined)
}
