//! What is wrong with a program, where, and how it is shown.

use super::console::width;
use super::source::{Sources, Span};
use super::words::running as say;
use crate::json::Json;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    Syntax,
    Undeclared,
    Type,
    ChinesePunctuation,
    MissingFile,
    UndefinedFunction,
    Unsupported,
    TooLarge,

    AssignmentInCondition,
    EmptyBody,
    MissingAddress,
    FormatMismatch,
    ImplicitDeclaration,
    PointerMismatch,
    MistakenComparison,
    NonStandard,

    OutOfBounds,
    Uninitialised,
    MissingReturn,
    Overflow,
    Leak,
    UnknownCommand,

    NullPointer,
    UseAfterFree,
    BadFree,
    DanglingPointer,
    DivideByZero,
    StackOverflow,
    OutOfMemory,
    ReadOnly,
    AssertionFailed,
    Deadlock,
    TooMuchOutput,
}

impl Code {
    /// The stable name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::Undeclared => "undeclared",
            Self::Type => "type",
            Self::ChinesePunctuation => "chinese-punctuation",
            Self::MissingFile => "missing-file",
            Self::UndefinedFunction => "undefined-function",
            Self::Unsupported => "unsupported",
            Self::TooLarge => "too-large",
            Self::AssignmentInCondition => "assignment-in-condition",
            Self::EmptyBody => "empty-body",
            Self::MissingAddress => "missing-address",
            Self::FormatMismatch => "format-mismatch",
            Self::ImplicitDeclaration => "implicit-declaration",
            Self::PointerMismatch => "pointer-mismatch",
            Self::MistakenComparison => "mistaken-comparison",
            Self::NonStandard => "non-standard",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialised => "uninitialised",
            Self::MissingReturn => "missing-return",
            Self::Overflow => "overflow",
            Self::Leak => "leak",
            Self::UnknownCommand => "unknown-command",
            Self::NullPointer => "null-pointer",
            Self::UseAfterFree => "use-after-free",
            Self::BadFree => "bad-free",
            Self::DanglingPointer => "dangling-pointer",
            Self::DivideByZero => "divide-by-zero",
            Self::StackOverflow => "stack-overflow",
            Self::OutOfMemory => "out-of-memory",
            Self::ReadOnly => "read-only",
            Self::AssertionFailed => "assertion-failed",
            Self::Deadlock => "deadlock",
            Self::TooMuchOutput => "too-much-output",
        }
    }
}

/// A problem as a phase finds it, before its line and column are worked out.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub code: Code,
    pub span: Span,
    pub message: Text,
}

/// Boxed, so that the frames of the recursive phases stay small.
pub type Checked<T> = Result<T, Box<Mistake>>;

pub fn refuse<T>(code: Code, span: Span, message: Text) -> Checked<T> {
    Err(Box::new(Mistake { code, span, message }))
}

/// One line of a call stack. `times` is above 1 where a function called itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub function: String,
    pub file: String,
    pub line: u32,
    pub times: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    pub file: String,
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    pub message: Text,
    /// The values of the variables in the marked place.
    pub note: Text,
    /// The source line: before the marked place, the place, and after it.
    pub excerpt: [String; 3],
    /// For a problem that stopped the program: its calls, the innermost first.
    pub stack: Vec<Caller>,
}

/// The characters of a source line that are shown on each side of the marked place.
const MAX_EXCERPT: usize = 120;

impl Problem {
    pub fn new(sources: &Sources, mistake: Mistake) -> Self {
        let Mistake { code, span, message } = mistake;
        let (before, rest) = sources.split_line(span);
        let marked = rest.split_at_checked((span.end - span.start) as usize);
        let (marked, after) = marked.unwrap_or((rest, ""));
        let column = before.chars().count();
        let shown = |text: &str, skipped: usize| -> String {
            let text = text.chars().skip(skipped).take(MAX_EXCERPT).collect::<String>();
            text.replace('\t', "    ").replace(char::is_control, " ")
        };
        let before = shown(before, column.saturating_sub(MAX_EXCERPT));
        Self {
            code,
            file: sources.file(span).name.clone(),
            line: sources.line(span),
            column: column as u32 + 1,
            message,
            note: Text::default(),
            excerpt: [before, shown(marked, 0), shown(after, 0)],
            stack: Vec::new(),
        }
    }

    /// The message, the line with its place marked, and the call stack.
    pub fn show(&self, language: Language) -> String {
        let Self { file, line, excerpt: [before, marked, after], .. } = self;
        let columns = |text: &str| text.chars().map(|c| width(c, false)).sum::<usize>();
        let gap = " ".repeat(columns(before));
        let marks = "^".repeat(columns(marked).max(1));
        let pointer = format!("      | {gap}{marks} {}", self.note.get(language));
        let mut shown = format!("{file}:{line}: {}\n", self.message.get(language));
        shown += &format!("{line:5} | {before}{marked}{after}\n{}\n", pointer.trim_end());
        for Caller { function, file, line, times } in &self.stack {
            let call = match times {
                1 => say::in_function(function, file, line),
                _ => say::in_function_times(function, file, line, times),
            };
            shown += &format!("      {}\n", call.get(language));
        }
        shown
    }

    /// The message, and after it the note.
    pub fn explanation(&self) -> Text {
        let note = (!self.note.is_empty()).then(|| say::in_brackets(&self.note));
        self.message.clone().then(note.unwrap_or_default())
    }

    pub fn to_json(&self, language: Language) -> Json {
        let mut fields = vec![
            ("code", Json::text(self.code.name())),
            ("file", Json::text(&self.file)),
            ("line", Json::Number(self.line.into())),
            ("column", Json::Number(self.column.into())),
            ("message", Json::text(self.explanation().get(language))),
        ];
        if !self.stack.is_empty() {
            fields.push(("stack", Json::List(self.stack.iter().map(Caller::to_json).collect())));
        }
        Json::Object(fields)
    }
}

impl Caller {
    fn to_json(&self) -> Json {
        Json::Object(vec![
            ("function", Json::text(&self.function)),
            ("file", Json::text(&self.file)),
            ("line", Json::Number(self.line.into())),
            ("times", Json::Number(self.times.into())),
        ])
    }
}
