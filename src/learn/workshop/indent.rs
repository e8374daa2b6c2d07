//! What the editor does about indentation. Places count UTF-16 units, as a text box does.

use super::highlight::{Kind, Lexer};
use std::ops::Range;

const SPACES: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewLine,
    CloseBrace,
    /// One level at the caret, or before each of several selected lines.
    Tab,
    Indent,
    Outdent,
}

/// Text to put in place of a range, and what to select afterwards.
#[derive(Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
    pub selection: Range<usize>,
}

pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Where a line's column is. Both count from 1.
pub fn place_of(text: &str, line: u32, column: u32) -> usize {
    let mut lines = text.split_inclusive('\n');
    let before: usize = lines.by_ref().take(line.saturating_sub(1) as usize).map(units).sum();
    let characters = lines.next().unwrap_or_default().trim_end_matches('\n').chars();
    before + characters.take(column.saturating_sub(1) as usize).map(char::len_utf16).sum::<usize>()
}

/// `before`, `selected` and `after` are the three parts of the text.
pub fn edit(action: Action, before: &str, selected: &str, after: &str) -> Edit {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let margin = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    let level = level_in(&[before, selected, after].concat());
    let (start, end) = (units(before), units(before) + units(selected));
    let typing = |start: usize, typed: String, trailing: &str| {
        let caret = start + units(&typed);
        Edit { range: start..end, text: typed + trailing, selection: caret..caret }
    };
    match action {
        Action::NewLine if opens_block(line) => {
            let closing =
                if after.starts_with('}') { format!("\n{margin}") } else { String::new() };
            typing(start, format!("\n{margin}{level}"), &closing)
        }
        Action::NewLine => typing(start, format!("\n{margin}"), ""),
        Action::CloseBrace if margin == line => {
            typing(start - margin.len(), [outdented(margin, level), "}"].concat(), "")
        }
        Action::CloseBrace => typing(start, "}".to_owned(), ""),
        Action::Tab if !selected.contains('\n') => typing(start, level.to_owned(), ""),
        Action::Tab | Action::Indent | Action::Outdent => {
            let whole_lines = selected.ends_with('\n');
            let rest = after.split('\n').next().filter(|_| !whole_lines).unwrap_or_default();
            let old = [line, selected, rest].concat();
            let shift = |line: &str| match action {
                Action::Outdent => outdented(line, level).to_owned(),
                _ => [level, line].concat(),
            };
            let text: String = old.split_inclusive('\n').map(shift).collect();
            let first = start - units(line);
            let last = first + units(&text);
            let caret = last.saturating_sub(units(rest)).max(first);
            let selection = if selected.is_empty() { caret..caret } else { first..last };
            Edit { range: first..first + units(&old), text, selection }
        }
    }
}

fn opens_block(line: &str) -> bool {
    let pieces = Lexer::default().pieces(line);
    let last = pieces.iter().rfind(|(kind, text)| *kind != Kind::Comment && text.trim() != "");
    last.is_some_and(|&(kind, text)| kind == Kind::Plain && text.trim_end().ends_with('{'))
}

/// A tab, two spaces or four, as the text has it.
fn level_in(text: &str) -> &'static str {
    match text.split_once("{\n").map(|(_, block)| block.as_bytes()) {
        _ if text.contains("\n\t") => "\t",
        Some([b' ', b' ', next, ..]) if *next != b' ' => "  ",
        _ => SPACES,
    }
}

fn outdented<'a>(line: &'a str, level: &str) -> &'a str {
    let most = if level == "\t" { SPACES.len() } else { level.len() };
    let spaces = line.bytes().take(most).take_while(|&byte| byte == b' ').count();
    line.strip_prefix('\t').unwrap_or(&line[spaces..])
}
