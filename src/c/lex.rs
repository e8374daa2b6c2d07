//! The first phase: text becomes tokens.

use super::problem::{Checked, Code, refuse};
use super::source::Span;
use super::words::syntax as say;
use crate::text::excerpt;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Character,
    String,
    Punctuation,
    /// No part of C. It is a mistake only if the preprocessor does not skip it.
    Stray,
    /// A literal whose closing quote is missing.
    Unclosed,
    /// `#pragma pack`, with its number as the text.
    Pack,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Rc<str>,
    pub span: Span,
    pub starts_line: bool,
    pub follows_space: bool,
    /// A macro's name inside its own expansion, which is never expanded again.
    pub is_final: bool,
}

impl Token {
    pub fn new(kind: TokenKind, text: &str, span: Span) -> Self {
        let text = text.into();
        Self { kind, text, span, starts_line: false, follows_space: false, is_final: false }
    }

    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }
}

/// The longer ones come first, so that `<<=` is not taken for `<<`.
const LONG_PUNCTUATION: [&str; 24] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##", "::",
];

/// C's spellings for keyboards that lack a sign.
const DIGRAPHS: [(&str, &str); 5] =
    [("<:", "["), (":>", "]"), ("<%", "{"), ("%>", "}"), ("%:", "#")];

/// Code from a blog has no-break, zero-width and full-width spaces.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// What was meant by a character that a Chinese input method typed.
pub fn ascii_twin(character: char) -> Option<char> {
    Some(match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '。' | '·' => '.',
        '、' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '「' | '『' => '{',
        '」' | '』' => '}',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '—' | '–' => '-',
        _ => return None,
    })
}

fn is_letter(character: char) -> bool {
    match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '$' => true,
        // Visual Studio takes names in Chinese, and in other scripts.
        '×' | '÷' => false,
        _ => matches!(character, 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7a3}'),
    }
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The token so far, without the backslashes that join lines.
    taken: String,
}

pub fn tokens(text: &str, file: u32) -> Checked<Vec<Token>> {
    let mut lexer = Lexer { text, at: 0, taken: String::new() };
    let mut tokens = Vec::new();
    let (mut starts_line, mut follows_space) = (true, false);
    lexer.join_lines();
    while let Some(first) = lexer.peek() {
        let start = lexer.at as u32;
        lexer.taken.clear();
        if is_blank(first) {
            starts_line |= first == '\n';
            lexer.take();
        } else if lexer.rest().starts_with("//") {
            lexer.take_while(|character| character != '\n');
        } else if let Some(comment) = lexer.rest().strip_prefix("/*") {
            let Some(length) = comment.find("*/") else {
                let span = Span { file, start, end: start + 2 };
                return refuse(Code::Syntax, span, say::unclosed_comment());
            };
            lexer.at += length + 4;
            lexer.join_lines();
        } else {
            let kind = lexer.token(first);
            let token = Token::new(kind, &lexer.taken, Span { file, start, end: lexer.at as u32 });
            tokens.push(Token { starts_line, follows_space, ..token });
            (starts_line, follows_space) = (false, false);
            continue;
        }
        follows_space = true;
    }
    Ok(tokens)
}

impl Lexer<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn join_lines(&mut self) {
        while let Some(after) = self.rest().strip_prefix('\\') {
            let Some(next) = after.trim_start_matches([' ', '\t']).strip_prefix('\n') else {
                break;
            };
            self.at = self.text.len() - next.len();
        }
    }

    fn take(&mut self) {
        if let Some(character) = self.peek() {
            self.taken.push(character);
            self.at += character.len_utf8();
            self.join_lines();
        }
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) {
        while self.peek().is_some_and(belongs) {
            self.take();
        }
    }

    fn token(&mut self, first: char) -> TokenKind {
        let after_point = self.rest().strip_prefix('.').unwrap_or(self.rest());
        if after_point.starts_with(|character: char| character.is_ascii_digit()) {
            return self.number();
        }
        self.take_while(is_letter);
        let may_be_prefix = matches!(&*self.taken, "" | "L" | "u" | "U" | "u8");
        match self.peek() {
            Some(quote @ ('"' | '\'')) if may_be_prefix => self.quoted(quote),
            _ if is_letter(first) => TokenKind::Word,
            _ => self.punctuation(first),
        }
    }

    fn number(&mut self) -> TokenKind {
        loop {
            match self.peek() {
                Some('+' | '-') if self.taken.ends_with(['e', 'E', 'p', 'P']) => self.take(),
                Some(next) if next == '.' || is_letter(next) => self.take(),
                _ => return TokenKind::Number,
            }
        }
    }

    fn quoted(&mut self, quote: char) -> TokenKind {
        self.take();
        while let Some(next) = self.peek().filter(|&next| next != '\n') {
            self.take();
            if next == '\\' {
                self.take();
            } else if next == quote {
                return if quote == '"' { TokenKind::String } else { TokenKind::Character };
            }
        }
        TokenKind::Unclosed
    }

    fn punctuation(&mut self, first: char) -> TokenKind {
        if let Some((_, meant)) = DIGRAPHS.iter().find(|(typed, _)| self.rest().starts_with(typed))
        {
            self.take();
            self.take();
            (*meant).clone_into(&mut self.taken);
            return TokenKind::Punctuation;
        }
        let long = LONG_PUNCTUATION.iter().find(|long| self.rest().starts_with(**long));
        for _ in 0..long.map_or(1, |long| long.len()) {
            self.take();
        }
        let is_known = first.is_ascii_punctuation() && !matches!(first, '@' | '`' | '\\');
        if is_known { TokenKind::Punctuation } else { TokenKind::Stray }
    }
}

/// Refuses a token that is no part of C, with the likely reason.
pub fn check_spelling(token: &Token) -> Checked<()> {
    let chinese = |(at, typed): (usize, char)| {
        let start = token.span.end.min(token.span.start + at as u32);
        let is_spelled_here = (token.span.end - token.span.start) as usize == token.text.len();
        let marked = Span { start, end: start + typed.len_utf8() as u32, ..token.span };
        let span = if is_spelled_here { marked } else { token.span };
        let message = say::chinese_punctuation(typed, ascii_twin(typed)?);
        Some(refuse(Code::ChinesePunctuation, span, message))
    };
    let mut characters = token.text.char_indices();
    match token.kind {
        TokenKind::Stray => characters
            .find_map(chinese)
            .unwrap_or_else(|| refuse(Code::Syntax, token.span, say::stray(excerpt(&token.text)))),
        TokenKind::Unclosed => {
            let quote = characters.find(|&(_, typed)| "“”‘’＂".contains(typed));
            let unclosed = || refuse(Code::Syntax, token.span, say::unclosed_quote());
            quote.and_then(chinese).unwrap_or_else(unclosed)
        }
        _ => Ok(()),
    }
}
