//! Lays marked-up text out as plain lines. HTML, Word and OpenDocument differ only in their names
//! for paragraphs, rows and cells.

use super::is_listed;

const ROWS: &str = "tr table-row table";
const CELLS: &str = "td th tc table-cell covered-table-cell";
const BLOCKS: &str = "p div li dt dd pre blockquote section article h h1 h2 h3 h4 h5 h6";
const BREAKS: &str = "br hr cr line-break";

#[derive(Default)]
pub struct Layout {
    done: String,
    /// The row in hand, or the text since the last table.
    row: String,
    cells: usize,
}

impl Layout {
    pub fn open(&mut self, tag: &str) {
        if is_listed(CELLS, tag) {
            self.next_cell();
        } else if is_listed(BREAKS, tag) {
            self.row.push('\n');
        } else if is_listed("tab s", tag) {
            self.row.push(' ');
        } else {
            self.close(tag);
        }
    }

    pub fn close(&mut self, tag: &str) {
        if is_listed(ROWS, tag) {
            self.end_row();
        } else if is_listed(BLOCKS, tag) && !self.row.is_empty() && !self.row.ends_with('\n') {
            self.row.push('\n');
        }
    }

    pub fn next_cell(&mut self) {
        self.row.push_str(if self.cells == 0 { "" } else { "\t" });
        self.cells += 1;
    }

    pub fn write(&mut self, text: &str) {
        let is_in_table = self.cells > 0;
        self.row.extend(text.chars().map(|c| if c == '\t' && is_in_table { ' ' } else { c }));
    }

    /// Mails and chats use tables of one column for their looks, and those keep their lines.
    fn end_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        if !row.trim().is_empty() {
            self.done += &if self.cells > 1 { row.replace('\n', " ") } else { row };
            self.done.push_str(if self.done.ends_with('\n') { "" } else { "\n" });
        }
        self.cells = 0;
    }

    pub fn finish(mut self) -> String {
        self.end_row();
        self.done
    }
}
