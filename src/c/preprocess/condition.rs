//! The value of an `#if`, which is worked out in 64 bits.

use super::Preprocessor;
use crate::c::lex::{Token, TokenKind};
use crate::c::limits::MAX_NESTING;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::scalar::{Operator, Scalar, precedence};
use crate::c::source::Span;
use crate::c::words::syntax as say;
use crate::c::{Encoding, literal};

impl Preprocessor<'_, '_> {
    pub(super) fn condition(&mut self, directive: Span, mut line: &[Token]) -> Checked<bool> {
        let mut tokens = Vec::new();
        while let [first, rest @ ..] = line {
            line = rest;
            if !first.is("defined") {
                tokens.push(first.clone());
                continue;
            }
            let name;
            (name, line) = match rest {
                [open, name, close, rest @ ..] if open.is("(") && close.is(")") => (name, rest),
                [name, rest @ ..] => (name, rest),
                [] => return refuse(Code::Syntax, directive, say::bad_condition()),
            };
            let value = if self.is_defined(&name.text) { "1" } else { "0" };
            tokens.push(Token::new(TokenKind::Number, value, first.span));
        }
        let tokens = self.expand_all(&tokens)?;
        let mut reader = Reader { tokens: &tokens, depth: 0 };
        match reader.choice() {
            Some(number) if reader.tokens.is_empty() => Ok(number.value != 0),
            _ if reader.depth > MAX_NESTING => {
                refuse(Code::TooLarge, directive, say::nested_too_deep(MAX_NESTING))
            }
            _ => refuse(Code::Syntax, directive, say::bad_condition()),
        }
    }
}

#[derive(Clone, Copy)]
struct Number {
    value: i64,
    is_unsigned: bool,
}

fn truth(is_true: bool) -> Number {
    Number { value: is_true.into(), is_unsigned: false }
}

struct Reader<'a> {
    tokens: &'a [Token],
    depth: usize,
}

impl Reader<'_> {
    fn eat(&mut self, text: &str) -> Option<()> {
        self.tokens.first().filter(|token| token.is(text))?;
        self.tokens = &self.tokens[1..];
        Some(())
    }

    fn nested(&mut self, read: fn(&mut Self) -> Option<Number>) -> Option<Number> {
        self.depth += 1;
        let number = if self.depth > MAX_NESTING { None } else { read(self) }?;
        self.depth -= 1;
        Some(number)
    }

    fn choice(&mut self) -> Option<Number> {
        let condition = self.binary(1)?;
        if self.eat("?").is_none() {
            return Some(condition);
        }
        let yes = self.nested(Self::choice)?;
        self.eat(":")?;
        let no = self.nested(Self::choice)?;
        let value = if condition.value != 0 { yes.value } else { no.value };
        Some(Number { value, is_unsigned: yes.is_unsigned || no.is_unsigned })
    }

    fn binary(&mut self, lowest: u8) -> Option<Number> {
        let mut left = self.unary()?;
        while let Some(sign) = self.tokens.first().filter(|it| precedence(&it.text) >= lowest) {
            self.tokens = &self.tokens[1..];
            let right = self.binary(precedence(&sign.text) + 1)?;
            left = match Operator::from_sign(&sign.text) {
                Some(operator) => {
                    let is_unsigned = left.is_unsigned || right.is_unsigned && !operator.is_shift();
                    let scalar = if is_unsigned { Scalar::U64 } else { Scalar::I64 };
                    let (value, _) = operator.apply(scalar, left.value, right.value);
                    Number { value, is_unsigned: is_unsigned && !operator.is_comparison() }
                }
                None if sign.is("&&") => truth(left.value != 0 && right.value != 0),
                None => truth(left.value != 0 || right.value != 0),
            };
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Number> {
        let token;
        (token, self.tokens) = self.tokens.split_first()?;
        let value = match (token.kind, &*token.text) {
            (TokenKind::Word, _) => 0,
            (TokenKind::Number, text) => literal::number(text)?.0,
            (TokenKind::Character, text) => literal::character(text, Encoding::Utf8)?.0,
            (_, "(") => return self.nested(Self::choice).filter(|_| self.eat(")").is_some()),
            (_, sign @ ("+" | "-" | "~" | "!")) => {
                let operand = self.nested(Self::unary)?;
                return Some(match sign {
                    "-" => Number { value: operand.value.wrapping_neg(), ..operand },
                    "~" => Number { value: !operand.value, ..operand },
                    "!" => truth(operand.value == 0),
                    _ => operand,
                });
            }
            _ => return None,
        };
        let is_unsigned = token.kind == TokenKind::Number && token.text.contains(['u', 'U']);
        Some(Number { value, is_unsigned })
    }
}
