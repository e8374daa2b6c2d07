//! `#include`: finding a file among the learner's own, or in the library.

use super::{Pending, Preprocessor, macros};
use crate::c::lex::{self, Token, TokenKind};
use crate::c::limits::{MAX_INCLUDE_DEPTH, MAX_SOURCE_BYTES, MAX_SOURCE_FILES};
use crate::c::machine::library::headers;
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::{File, Sources, Span};
use crate::c::words::syntax as say;
use crate::text::excerpt;

/// The files of one compilation.
pub struct Files<'a> {
    pub sources: Sources,
    /// The learner's files that an `#include` has named.
    pub included: Vec<u32>,
    pub(super) tokens_made: usize,
    bytes_read: usize,
    find: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

impl<'a> Files<'a> {
    /// `find` reads a header that was not listed, given its path.
    pub fn new(find: &'a dyn Fn(&str) -> Option<Vec<u8>>) -> Self {
        Self {
            sources: Sources::default(),
            included: Vec::new(),
            tokens_made: 0,
            bytes_read: 0,
            find,
        }
    }

    pub fn add(&mut self, file: &File) -> Checked<u32> {
        self.bytes_read += file.bytes.len();
        if self.bytes_read > MAX_SOURCE_BYTES || self.sources.all().len() >= MAX_SOURCE_FILES {
            let span = Span { file: self.sources.add(&file.name, b"", false), start: 0, end: 0 };
            let message = say::too_much_source(MAX_SOURCE_BYTES >> 20, MAX_SOURCE_FILES);
            return refuse(Code::TooLarge, span, message);
        }
        Ok(self.sources.add(&file.name, &file.bytes, false))
    }

    /// One of the library's own files.
    pub fn library_file(&mut self, name: &str, text: &str) -> u32 {
        let known = self.sources.all().iter().position(|it| it.is_library && it.name == name);
        known.map_or_else(|| self.sources.add(name, text.as_bytes(), true), |file| file as u32)
    }

    fn known(&self, matches: &dyn Fn(&str) -> bool) -> Option<u32> {
        let mut sources = self.sources.all().iter();
        sources.position(|it| !it.is_library && matches(&it.name)).map(|file| file as u32)
    }

    /// Looks beside the including file, and then among the listed files. As on Windows, letter
    /// case does not matter.
    fn own_file(&mut self, name: &str, from: Span) -> Checked<Option<u32>> {
        // Looking takes time too.
        self.tokens_made += self.sources.all().len();
        let path = tidy(&format!("{}/../{name}", self.sources.file(from).name));
        if let Some(file) = self.known(&|known| tidy(known).eq_ignore_ascii_case(&path)) {
            return Ok(Some(file));
        }
        if let Some(bytes) = (self.find)(&path) {
            return self.add(&File::new(&path, bytes)).map(Some);
        }
        Ok(self.known(&|known| last_part(known).eq_ignore_ascii_case(last_part(name))))
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The path with forward slashes, and without needless `.` and `..`.
fn tidy(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match (part, parts.last()) {
            (".", _) | ("", Some(_)) => {}
            ("..", Some(&last)) if last != ".." && !last.is_empty() => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

impl Preprocessor<'_, '_> {
    pub(super) fn push_file(&mut self, file: u32, from: Span) -> Checked<()> {
        if self.once.contains(&file) {
            return Ok(());
        }
        if self.include_depth >= MAX_INCLUDE_DEPTH {
            return refuse(Code::TooLarge, from, say::includes_too_deep(MAX_INCLUDE_DEPTH));
        }
        let text = &self.files.sources.all()[file as usize].text;
        // Comments make no tokens, but take time to read.
        self.files.tokens_made += text.len() / 32;
        let tokens = lex::tokens(text, file)?;
        self.spend(&tokens, from)?;
        self.include_depth += 1;
        self.pending.push(Pending::EndOfFile(self.conditions.len()));
        self.pending.extend(tokens.into_iter().rev().map(Pending::Token));
        Ok(())
    }

    /// Says whether the library has such a header.
    pub(super) fn include_library(&mut self, name: &str, from: Span) -> Checked<bool> {
        let Some(text) = headers::text(name) else { return Ok(false) };
        if !self.unit.headers.iter().any(|header| header == name) {
            self.unit.headers.push(name.to_owned());
            let file = self.files.library_file(name, text);
            self.push_file(file, from)?;
        }
        Ok(true)
    }

    pub(super) fn include(&mut self, directive: Span, line: &[Token]) -> Checked<()> {
        let is_macro = line.first().is_some_and(|first| first.kind == TokenKind::Word);
        let line = if is_macro { self.expand_all(line)? } else { line.to_vec() };
        let closing = line.iter().position(|token| token.is(">"));
        let (name, span) = match (line.first(), closing) {
            (Some(first), _) if first.kind == TokenKind::String => {
                (first.text.trim_matches('"').to_owned(), first.span)
            }
            (Some(first), Some(end)) if first.is("<") => {
                (macros::spell(&line[1..end]), first.span.to(line[end].span))
            }
            _ => {
                line.iter().try_for_each(lex::check_spelling)?;
                return refuse(Code::Syntax, directive, say::bad_include());
            }
        };
        let name = name.trim();
        let library_name = name.to_ascii_lowercase().replace('\\', "/");
        let prefers_library = line[0].is("<");
        if prefers_library && self.include_library(&library_name, span)? {
            return Ok(());
        }
        if let Some(file) = self.files.own_file(name, span)? {
            if !self.files.included.contains(&file) {
                self.files.included.push(file);
            }
            return self.push_file(file, span);
        }
        if self.include_library(&library_name, span)? {
            return Ok(());
        }
        let name = excerpt(name);
        match headers::needs(&library_name) {
            Some(need) => refuse(Code::Unsupported, span, say::unsupported_header(name, need)),
            None => refuse(Code::MissingFile, span, say::missing_file(name)),
        }
    }
}
