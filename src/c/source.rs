//! Source files, and places in them.

use super::encoding::Encoding;
use crate::text::excerpt;

/// A file as the learner saved it.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }
}

/// The part of a file's name after its last dot, in lower case.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

/// A stretch of one file's text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From here to the end of `last`. Macros can put that elsewhere, and then it is left out.
    #[must_use]
    pub fn to(self, last: Self) -> Self {
        if last.file == self.file { Self { end: self.end.max(last.end), ..self } } else { self }
    }

    /// The place just after this.
    #[must_use]
    pub fn after(self) -> Self {
        Self { start: self.end, ..self }
    }
}

#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub encoding: Encoding,
    /// One of our own headers, in which a learner has nothing to mend.
    pub is_library: bool,
    line_starts: Vec<u32>,
}

#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    pub fn add(&mut self, name: &str, bytes: &[u8], is_library: bool) -> u32 {
        let (text, encoding) = Encoding::read(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let breaks = text.bytes().enumerate().filter(|&(_, byte)| byte == b'\n');
        let line_starts = [0].into_iter().chain(breaks.map(|(at, _)| at as u32 + 1)).collect();
        self.0.push(Source { name: name.to_owned(), text, encoding, is_library, line_starts });
        self.0.len() as u32 - 1
    }

    pub fn all(&self) -> &[Source] {
        &self.0
    }

    pub fn file(&self, span: Span) -> &Source {
        &self.0[span.file as usize]
    }

    /// The encoding of a literal here. In an ASCII file, Chinese can only be a header's macro.
    pub fn encoding_at(&self, span: Span) -> Encoding {
        match self.file(span).encoding {
            Encoding::Ascii if self.0.iter().any(|it| it.encoding == Encoding::Gbk) => {
                Encoding::Gbk
            }
            own => own,
        }
    }

    pub fn text(&self, span: Span) -> &str {
        self.file(span).text.get(span.start as usize..span.end as usize).unwrap_or_default()
    }

    /// The text on one line, and short enough for a message.
    pub fn quote(&self, span: Span) -> String {
        let words: Vec<&str> = self.text(span).split_whitespace().take(40).collect();
        excerpt(&words.join(" "))
    }

    /// Counted from 1.
    pub fn line(&self, span: Span) -> u32 {
        self.file(span).line_starts.partition_point(|&start| start <= span.start) as u32
    }

    /// The line on which a span starts: what stands before the span, and the rest.
    pub fn split_line(&self, span: Span) -> (&str, &str) {
        let file = self.file(span);
        let line = self.line(span) as usize;
        let end = file.line_starts.get(line).map_or(file.text.len() as u32, |next| next - 1);
        let before = Span { start: file.line_starts[line - 1], end: span.start, ..span };
        (self.text(before), self.text(Span { end, ..span }))
    }

    /// How far a span's line is indented.
    pub fn indentation(&self, span: Span) -> usize {
        let blanks = self.split_line(span).0.chars().take(200).take_while(|c| c.is_whitespace());
        blanks.fold(0, |width, blank| if blank == '\t' { width / 4 * 4 + 4 } else { width + 1 })
    }
}
