//! The editor: a real text box with clear text, over a coloured copy of the lines that are in view.
//!
//! Input methods, phones and screen readers thus get a plain text box. CodeMirror 6 works here too,
//! but with C, undo and marks it is 146 kB of gzip, and `trunk serve` would need Node.js for it.

use super::*;
use crate::learn::workshop::MAX_PROGRAM_BYTES;
use crate::learn::workshop::highlight::{Kind, Lexer};
use crate::ui::kit::words as page;
use unicode_width::UnicodeWidthStr;

/// What scrolls.
pub(super) const EDITOR: &str = ".editor";
/// As in `workshop-editor.css`.
const LINE_PIXELS: u32 = 24;
/// The coloured copy moves on by this many lines at a time, and holds a tall screen and more.
const LINES_IN_A_STRETCH: usize = 20;
const COLOURED_LINES: usize = 110;
/// A longer line stays plain, since each colour is an element.
const MAX_COLOURED_BYTES: usize = 500;

pub fn first_line_at(pixels: u32) -> usize {
    let stretch = (pixels / LINE_PIXELS) as usize / LINES_IN_A_STRETCH;
    stretch.saturating_sub(1) * LINES_IN_A_STRETCH
}

/// The same, for when this line is in the middle.
pub(super) fn first_line_around(line: u32) -> usize {
    first_line_at(line.saturating_sub(LINES_IN_A_STRETCH as u32) * LINE_PIXELS)
}

impl Workshop {
    pub(super) fn code_pane(&self) -> Node {
        el("div.code-pane").child(self.file_tabs()).child(self.editor())
    }

    fn file_tabs(&self) -> Node {
        let tabs = self.program().files.iter().enumerate().map(|(place, file)| {
            let tab = el("button.file-tab").attr("type", "button").text(&file.name);
            if place == self.file {
                let tab = tab.attr("aria-current", "true").attr("aria-haspopup", "dialog");
                tab.child(icon(Icon::DOWN)).on(Dialog::File)
            } else {
                tab.on(EditMessage::ChooseFile(place))
            }
        });
        let undo = || tool("button", Icon::UNDO, page::undo()).on(EditMessage::Undo);
        el("div.pane-head")
            .child(el("div.file-tabs").attr("role", "group").label(say::files()).children(tabs))
            .maybe((!self.versions.earlier.is_empty()).then(undo))
            .child(icon_button(Icon::PLUS, say::new_file()).on(Dialog::NewFile))
    }

    fn editor(&self) -> Node {
        let file = self.open_file();
        let mut problems = self.shown_problems();
        problems.retain(|problem| problem.file == file.name);
        let line_number = |index, problem: Option<&_>| self.line_number(index, problem);
        editor([&file.name, &file.text], self.first_line, &problems, &line_number, self.bands())
    }

    fn line_number(&self, index: usize, problem: Option<&c::Problem>) -> Node {
        let line = index as u32 + 1;
        let is_here =
            |point: &Breakpoint| point.line == line && point.file == self.open_file().name;
        el("div")
            .flag("data-breakpoint", self.breakpoints.iter().any(is_here))
            .flag("data-problem", problem.is_some())
            .on(EditMessage::Breakpoint(line))
            .text(line)
    }

    /// The marks of the line that ran last and the line that comes next, or else of what is to do.
    fn bands(&self) -> Vec<Node> {
        let band = |mark, line: u32| el("div").attr(mark, "").attr("--line", line);
        let Some(run) = self.current_run().filter(|_| self.memory.is_some()) else {
            return self.todo_lines().into_iter().map(|line| band("data-todo", line)).collect();
        };
        let last = run.last_line.iter().map(|it| ("data-last", it.file.as_str(), it.line));
        let (file, line) = run.machine().place();
        let here = last.chain([("data-next", file, line)]);
        let here = here.filter(|&(_, file, _)| file == self.open_file().name);
        here.map(|(mark, _, line)| band(mark, line)).collect()
    }
}

/// It sends [`EditMessage::Text`] and [`EditMessage::Scrolled`]. The lessons use it too.
pub fn editor(
    [name, text]: [&str; 2],
    first_line: usize,
    problems: &[&c::Problem],
    line_number: &dyn Fn(usize, Option<&c::Problem>) -> Node,
    bands: Vec<Node>,
) -> Node {
    let lines: Vec<&str> = text.split('\n').collect();
    let first = first_line.min(lines.len() - 1);
    let shown = first..lines.len().min(first + COLOURED_LINES);
    let mut lexer = Lexer::default();
    lines[..first].iter().for_each(|line| lexer.skip(line));
    let problem_at = |index| problems.iter().find(|it| it.line as usize == index + 1).copied();

    let numbers = shown.clone().map(|index| line_number(index, problem_at(index)));
    let copy = shown.map(|index| coloured(lines[index], &mut lexer, problem_at(index)));
    let text_box = el("textarea.editor-text")
        .label(say::code_of(name))
        .attr("wrap", "off")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("autocorrect", "off")
        .attr("placeholder", say::paste_here())
        .attr("data-max-paste", MAX_PROGRAM_BYTES)
        .attr("value", text)
        .on(EditMessage::Text);
    let layers = el("div.editor-page")
        .child(el("div.editor-bands").children(bands))
        .child(el("div.editor-copy").attr("aria-hidden", "true").children(copy))
        .child(text_box);
    let sheet = el("div.editor-sheet")
        .attr("--lines", lines.len())
        .attr("--columns", lines.iter().map(|line| columns(line)).max().unwrap_or(0))
        .attr("--first", first)
        .child(el("div.editor-gutter").attr("aria-hidden", "true").children(numbers))
        .child(layers);
    el("div.editor").child(sheet)
}

/// At least the columns that a line takes.
fn columns(line: &str) -> usize {
    let tabs = line.bytes().filter(|&byte| byte == b'\t').count();
    3 * tabs + if line.is_ascii() { line.len() } else { line.width_cjk() }
}

pub(super) fn coloured(line: &str, lexer: &mut Lexer, problem: Option<&c::Problem>) -> Node {
    let mut pieces = lexer.pieces(line);
    if line.len() > MAX_COLOURED_BYTES {
        pieces = vec![(Kind::Plain, line)];
    }
    let row = el("div").maybe(problem.map(|problem| underline(line, problem)));
    pieces.into_iter().fold(row, |row, (kind, text)| {
        let selector = match kind {
            Kind::Plain => return row.text(text),
            Kind::Keyword => "span.c-keyword",
            Kind::Function => "span.c-function",
            Kind::Number => "span.c-number",
            Kind::Quoted => "span.c-quoted",
            Kind::Comment => "span.c-comment",
            Kind::Directive => "span.c-directive",
        };
        row.child(el(selector).text(text))
    })
}

/// An unseen copy of the line's start, so that the mark lies right whatever the characters' widths.
fn underline(line: &str, problem: &c::Problem) -> Node {
    let mut characters = line.chars().chain([' ']);
    let before: String = characters.by_ref().take(problem.column as usize - 1).collect();
    let marked: String = characters.take(problem.excerpt[1].chars().count().max(1)).collect();
    el("span.underline")
        .child(el("span").text(before))
        .child(el("u").child(el("span").text(marked)))
}
