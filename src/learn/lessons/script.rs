//! A variant's C file, taken apart: the listing that the learner sees, the `main` that calls it,
//! and the marks under their lines.
//!
//! A mark starts with `//@`. Under a line of the listing:
//!
//! - `say [if TEST] name: VALUE…` stops after the line, or before a jump. `else` follows a `say`,
//!   and `before` stops before a call.
//! - `ask [if TEST] name: VALUE… = ANSWER [WRONG…]` may ask this, one step earlier.
//! - `cost name: VALUE…` labels the variant's button.
//! - `old VALUE` reads `old` before the line runs, and `over TEST` steps over its calls.
//! - `blame name:` and `decoy name:` answer a pick in a hunt.
//!
//! Under `//@ main`:
//!
//! - `watch VALUE…` shows variables, and `let NAME VALUE` names an expression.
//! - `symptom name:` is a hunt's heading, and `nudge name:` its answer to other picks.
//! - `limit COUNT` cuts short a hunt that never ends, and `stuck name: VALUE…` says so.
//!
//! A value is a C expression with no spaces or calls. `r,c` is a cell, `'m` a character, `+n` has a
//! sign, `?n` is yes or no, `^n` is the caller's variable, and `#name` counts a sentence's uses.
//!
//! A hunt ends with `//@ checks name: name:` and the functions `is_mended` and `is_whole`, which
//! return 1 to pass. Its mends are tested in `tests/lessons/bugs.rs`.

use crate::text::Language;

const MARK: &str = "//@ ";

macro_rules! headers {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("c/", $name)))),*] };
}

const HEADERS: &[(&str, &str)] = headers!(
    "arcade.h" "carve.h" "chance.h" "dice.h" "every_way.h" "flood.h" "marks.h" "maze.h" "mines.h"
    "path.h" "search.h" "snake.h"
);

/// `//@ KIND [if CONDITION] WORDS`.
#[derive(Clone, Copy)]
pub struct Mark {
    pub kind: &'static str,
    pub condition: &'static str,
    pub words: &'static str,
}

#[derive(Default)]
pub struct Line {
    pub text: String,
    pub marks: Vec<Mark>,
    /// Whether the learner wrote or changed it.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Script {
    /// The name and the text of each.
    pub headers: Vec<(&'static str, &'static str)>,
    pub listing: Vec<Line>,
    /// What calls the listing. Its first line is empty, and has the marks about the whole run.
    pub driver: Vec<Line>,
    /// A hunt's checks: their two names, and their C.
    pub checks: (&'static str, &'static str),
    /// The marks of the lines that the learner has changed or removed.
    pub lost: Vec<Mark>,
}

impl Mark {
    fn read(text: &'static str) -> Self {
        let (kind, rest) = cut(text, " ");
        let (condition, words) = rest.strip_prefix("if ").map_or(("1", rest), |it| cut(it, " "));
        Self { kind, condition, words }
    }
}

impl Line {
    pub fn mark(&self, kind: &str) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.kind == kind)
    }

    /// Whether it could hold a bug, unlike a comment or a lone brace.
    pub fn is_statement(&self) -> bool {
        code_of(&self.text).trim().len() > 1
    }

    /// Whether a stop must come before it runs, since afterwards its variables are gone.
    pub fn stops_before(&self) -> bool {
        let is_jump = |word: &&str| self.text.trim_start().starts_with(*word);
        self.mark("before").is_some() || ["return", "continue", "break", "}"].iter().any(is_jump)
    }

    /// What stays the same when only spaces and comments change. Braces differ by indentation.
    fn essence(&self) -> String {
        let code = code_of(&self.text);
        if self.is_statement() { code.replace([' ', '\t'], "") } else { code.trim_end().to_owned() }
    }
}

impl Script {
    pub fn read(source: &'static str, language: Language) -> Self {
        let (source, checks) = cut(source, "//@ checks ");
        let (listing, driver) = cut(source, "//@ main");
        let (includes, listing) =
            listing.strip_prefix('\n').map_or(cut(listing, "\n\n"), |it| ("", it));
        let named = includes.split('"').chain(["arcade.h"]);
        let mut headers: Vec<_> =
            named.filter_map(|name| HEADERS.iter().find(|it| it.0 == name).copied()).collect();
        headers.rotate_right(1);
        let [listing, driver] = [listing, driver].map(|text| lines_of(text, language));
        Self { headers, listing, driver, checks: cut(checks, "\n"), lost: Vec::new() }
    }

    /// Takes the learner's listing. A line that they left as it was keeps its marks.
    pub fn edited(mut self, text: &str) -> Self {
        let known = std::mem::take(&mut self.listing);
        let mut unused: Vec<_> = known.into_iter().map(|it| (it.essence(), it.marks)).collect();
        let mut next = 0;
        for text in text.split('\n') {
            let mut line = Line { text: text.to_owned(), ..Line::default() };
            let essence = line.essence();
            // Of two lines that are alike, the first after the last match is the likelier.
            match (next..unused.len()).chain(0..next).find(|&at| unused[at].0 == essence) {
                Some(at) => {
                    line.marks = unused.remove(at).1;
                    next = if line.is_statement() { at } else { next - usize::from(at < next) };
                }
                None => line.is_new = line.is_statement(),
            }
            self.listing.push(line);
        }
        self.lost = unused.into_iter().flat_map(|(_, marks)| marks).collect();
        self
    }

    pub fn text(&self) -> String {
        joined(&self.listing)
    }

    /// The words of a mark about the whole run.
    pub fn setting(&self, kind: &str) -> Option<&'static str> {
        Some(self.driver.first()?.mark(kind)?.words)
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.listing.iter().chain(&self.driver).flat_map(|line| &line.marks)
    }

    /// The name and the text of each function outside the listing, with the comment above it.
    pub fn functions(&self, language: Language) -> Vec<(String, String)> {
        let mut texts: Vec<_> = self.headers.iter().map(|it| translated(it.1, language)).collect();
        texts.push(joined(&self.driver).replace("#undef main\n", ""));
        let mut functions = Vec::new();
        for text in texts.iter().flat_map(|text| text.split("\n\n")) {
            let heading = text.split('\n').find(|line| line.ends_with(") {"));
            if let Some(name) = heading.and_then(|line| cut(line, "(").0.rsplit([' ', '*']).next())
            {
                functions.push((name.to_owned(), text.trim().to_owned()));
            }
        }
        functions
    }
}

/// What is before the first `separator`, and what is after it.
pub fn cut<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    text.split_once(separator).unwrap_or((text, ""))
}

pub fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| &line.text[..]).collect::<Vec<_>>().join("\n")
}

pub fn translated(text: &'static str, language: Language) -> String {
    joined(&lines_of(text, language))
}

fn code_of(line: &str) -> &str {
    cut(line, "//").0
}

/// A comment is written as `// English | 中文`, and only the reader's half is kept.
fn lines_of(text: &'static str, language: Language) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in text.trim_end().split('\n') {
        if let (Some(mark), Some(above)) = (line.trim_start().strip_prefix(MARK), lines.last_mut())
        {
            above.marks.push(Mark::read(mark));
            continue;
        }
        let (code, comment) = cut(line, "// ");
        let text = match cut(comment, " | ") {
            (_, "") => line.to_owned(),
            (english, chinese) => [code, "// ", [english, chinese][language as usize]].concat(),
        };
        lines.push(Line { text, ..Line::default() });
    }
    lines
}
