//! The words that begin a declaration, such as `static const unsigned int`.

use super::{Parser, is_name};
use crate::c::lex::{Token, TokenKind};
use crate::c::problem::{Checked, Code, refuse};
use crate::c::types::Type;
use crate::c::words::{meaning, syntax as say};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Plain,
    Typedef,
    Extern,
    Static,
}

#[derive(Clone, Copy)]
pub(super) struct Specifiers {
    pub base: Type,
    pub storage: Storage,
    pub is_enum: bool,
    /// No type was named, so it is `int`.
    pub is_implicit: bool,
}

fn is_type_word(word: &str) -> bool {
    matches!(word, "void" | "_Bool" | "char" | "short" | "int" | "long" | "float" | "double")
        || matches!(word, "signed" | "unsigned" | "__int64" | "__pointer_sized" | "_Complex")
        || matches!(word, "struct" | "union" | "enum" | "__typeof__")
}

/// Words that change nothing on this machine.
fn is_ignored(word: &str) -> bool {
    matches!(word, "volatile" | "restrict" | "register" | "auto" | "inline" | "_Noreturn")
}

fn is_attribute(word: &str) -> bool {
    matches!(word, "__attribute__" | "__declspec" | "_Alignas")
}

pub(super) fn is_specifier(word: &str) -> bool {
    matches!(word, "typedef" | "extern" | "static" | "const")
        || is_type_word(word)
        || is_ignored(word)
        || is_attribute(word)
}

/// The type that words such as `unsigned long int` make, in any order.
fn number_type(words: &[&str]) -> Option<Type> {
    let count = |word| words.iter().filter(|&&given| given == word).count();
    let is_core = |word: &&&str| !matches!(**word, "signed" | "unsigned" | "short" | "long");
    let mut cores = words.iter().filter(is_core).copied();
    let core = Some(cores.next().unwrap_or("int")).filter(|_| cores.next().is_none())?;
    let (signed, unsigned) = match (core, count("short"), count("long")) {
        ("char", 0, 0) if count("signed") > 0 => (Type::SIGNED_CHAR, None),
        ("char", 0, 0) => (Type::CHAR, Some(Type::UNSIGNED_CHAR)),
        ("int", 1, 0) => (Type::SHORT, Some(Type::UNSIGNED_SHORT)),
        ("int", 0, 0) => (Type::INT, Some(Type::UNSIGNED)),
        ("int", 0, 1) => (Type::LONG, Some(Type::UNSIGNED_LONG)),
        ("int", 0, 2) | ("__int64", 0, 0) => (Type::LONG_LONG, Some(Type::UNSIGNED_LONG_LONG)),
        ("__pointer_sized", 0, 0) => (Type::DIFFERENCE, Some(Type::SIZE)),
        ("float", 0, 0) => (Type::FLOAT, None),
        ("double", 0, 0) | ("float", 0, 1) => (Type::DOUBLE, None),
        ("double", 0, 1) => (Type::LONG_DOUBLE, None),
        ("void", 0, 0) => (Type::VOID, None),
        ("_Bool", 0, 0) => (Type::BOOL, None),
        _ => return None,
    };
    if count("unsigned") > 0 { unsigned } else { Some(signed) }
}

impl Parser<'_, '_> {
    pub(super) fn starts_type(&self, token: &Token) -> bool {
        token.kind == TokenKind::Word
            && (is_specifier(&token.text) || self.check.find_type(&token.text).is_some())
    }

    /// Skips attributes, and says whether one of them was `packed`.
    pub(super) fn attributes(&mut self) -> bool {
        let start = self.at;
        while is_attribute(&self.peek().text) {
            self.take();
            self.skip_group("(", ")");
        }
        self.tokens[start..self.at].iter().any(|token| token.text.contains("packed"))
    }

    /// Skips qualifiers, and says whether one of them was `const`.
    pub(super) fn qualifiers(&mut self) -> bool {
        let mut is_const = false;
        loop {
            self.attributes();
            if !self.peek().is("const") && !is_ignored(&self.peek().text) {
                return is_const;
            }
            is_const |= self.take().is("const");
        }
    }

    pub(super) fn specifiers(&mut self) -> Checked<Specifiers> {
        let start = self.peek().span;
        let (mut words, mut named) = (Vec::new(), None);
        let (mut storage, mut is_const, mut is_enum) = (Storage::Plain, false, false);
        loop {
            if self.check.file.is_cpp && self.peek().is("auto") && !self.starts_type(self.ahead(1))
            {
                return self.needs_cpp(self.peek());
            }
            is_const |= self.qualifiers();
            let token = self.peek();
            let has_type = named.is_some() || !words.is_empty();
            match &*token.text {
                "typedef" => storage = Storage::Typedef,
                "extern" => storage = Storage::Extern,
                "static" => storage = Storage::Static,
                "_Complex" => {
                    let message =
                        meaning::unsupported_function("_Complex", meaning::complex_numbers());
                    return refuse(Code::Unsupported, token.span, message);
                }
                word if is_type_word(word) && named.is_some() => return self.missing(";"),
                "struct" | "union" | "enum" | "__typeof__" if !has_type => {
                    is_enum = token.is("enum");
                    named = Some(self.nested(Self::tagged_type)?);
                    continue;
                }
                word if is_type_word(word) => words.push(word),
                word if !has_type && is_name(token) => {
                    named = self.check.find_type(word);
                    match named {
                        None => break,
                        Some(_) if self.check.find(word).is_some() || word != "bool" => {}
                        Some(_) => self.check.warn_of_bool(token.span),
                    }
                }
                _ => break,
            }
            self.take();
        }
        let is_implicit = named.is_none() && words.is_empty();
        if is_implicit {
            self.refuse_unknown_type()?;
        }
        let Some(base) = named.or_else(|| number_type(&words)) else {
            let span = start.to(self.last());
            return refuse(Code::Syntax, span, say::bad_type_words(self.check.sources.quote(span)));
        };
        let base = if is_const { base.constant() } else { base };
        Ok(Specifiers { base, storage, is_enum, is_implicit })
    }

    /// In `Snake head` or `Snake *head`, the first name can only have been meant as a type.
    fn refuse_unknown_type(&self) -> Checked<()> {
        let (first, second) = (self.peek(), self.ahead(1));
        let goes_on =
            second.kind == TokenKind::Word || ["*", "&", "<", "::"].contains(&&*second.text);
        if is_name(first) && goes_on { self.check.undeclared(first) } else { Ok(()) }
    }

    fn tagged_type(&mut self) -> Checked<Type> {
        let keyword = self.take();
        let of_type = match &*keyword.text {
            "enum" => self.enumeration()?,
            "__typeof__" => {
                self.expect("(")?;
                let is_type = self.starts_type(self.peek());
                let of_type = if is_type { self.type_name()? } else { self.expression()?.of_type };
                return self.expect(")").map(|_| of_type);
            }
            _ => self.record(keyword)?,
        };
        let starts_another = is_name(self.ahead(1)) || self.ahead(1).is("*");
        let follows_brace = self.tokens[self.at - 1].is("}") && self.peek().starts_line;
        if follows_brace && is_name(self.peek()) && self.starts_type(self.peek()) && starts_another
        {
            return self.missing(";");
        }
        Ok(of_type)
    }

    /// A type without a name, as in a cast.
    pub(super) fn type_name(&mut self) -> Checked<Type> {
        let base = self.specifiers()?.base;
        let declarator = self.declarator(base)?;
        match declarator.name {
            Some(name) => refuse(Code::Syntax, name.span, say::declaration_as_value(&*name.text)),
            None if self.check.types.is_reference(declarator.of_type) => {
                self.needs_cpp(&self.tokens[self.at - 1])
            }
            None => Ok(declarator.of_type),
        }
    }
}
