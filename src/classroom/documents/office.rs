//! The text of a workbook or a word processor's file, each of which is a zip of XML.

use super::archive::Entry;
use super::html::unescape;
use super::layout::Layout;
use super::table::{MAX_COLUMNS, MAX_ROWS};
use super::{Document, Refusal, Room};
use crate::task::Budget;
use xmlparser::{ElementEnd, Token, Tokenizer};

/// Names come without their namespaces.
enum Part<'a> {
    Open(&'a str),
    Attribute(&'a str, &'a str),
    Text(&'a str),
    Close(&'a str),
}

struct Package<'a> {
    entries: &'a [Entry<'a>],
    room: &'a mut Room,
    budget: &'a mut Budget,
}

/// A document for each sheet, or one for a text. Any other archive gives nothing.
pub async fn read(
    entries: &[Entry<'_>],
    room: &mut Room,
    budget: &mut Budget,
) -> Result<Option<Vec<Document>>, Refusal> {
    let has = |name: &str| entries.iter().any(|entry| entry.name == name);
    let mut package = Package { entries, room, budget };
    let path = match () {
        () if has("xl/workbook.xml") => return package.sheets().await.map(Some),
        () if has("word/document.xml") => "word/document.xml",
        () if has("content.xml") && has("mimetype") => "content.xml",
        () => return Ok(None),
    };
    let (mut layout, mut repeats) = (Layout::default(), 0);
    let mut visit = |part: Part| match part {
        Part::Open(tag) => layout.open(tag),
        Part::Attribute("number-columns-repeated", count) => repeats = count.parse().unwrap_or(0),
        Part::Attribute(..) => {}
        Part::Text(text) => layout.write(text),
        Part::Close("table-cell") => {
            // A row ends with one empty cell that is repeated to the sheet's edge.
            let repeats: usize = std::mem::take(&mut repeats);
            (1..if repeats < 50 { repeats } else { 0 }).for_each(|_| layout.next_cell());
        }
        Part::Close(tag) => layout.close(tag),
    };
    package.walk(path, &mut visit).await?;
    Ok(Some(vec![Document { text: layout.finish(), ..Document::default() }]))
}

impl Package<'_> {
    /// A part that is missing is empty.
    async fn walk(&mut self, path: &str, visit: &mut dyn FnMut(Part)) -> Result<(), Refusal> {
        self.room.take(self.entries.len())?;
        let Some(entry) = self.entries.iter().find(|entry| entry.name == path) else {
            return Ok(());
        };
        let bytes = entry.unpack(self.room)?;
        let (xml, mut opened) = (String::from_utf8_lossy(&bytes), "");
        for token in Tokenizer::from(&*xml) {
            self.budget.spend(20).await;
            match token.map_err(|_| Refusal::Damaged)? {
                Token::ElementStart { local, .. } => {
                    opened = local.as_str();
                    visit(Part::Open(opened));
                }
                Token::Attribute { local, value, .. } => visit(Part::Attribute(&local, &value)),
                Token::Text { text } => visit(Part::Text(&unescape(&text))),
                Token::Cdata { text, .. } => visit(Part::Text(&text)),
                Token::ElementEnd { end: ElementEnd::Empty, .. } => visit(Part::Close(opened)),
                Token::ElementEnd { end: ElementEnd::Close(_, local), .. } => {
                    visit(Part::Close(&local));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// For each element called `tag`, the values of these attributes.
    async fn list(
        &mut self,
        path: &str,
        tag: &str,
        names: [&str; 3],
    ) -> Result<Vec<[String; 3]>, Refusal> {
        const MAX_ITEMS: usize = 1000;
        let (mut items, mut item) = (Vec::new(), <[String; 3]>::default());
        let mut visit = |part: Part| match part {
            Part::Open(_) => item = Default::default(),
            Part::Attribute(name, value) => {
                if let Some(place) = names.iter().position(|wanted| *wanted == name) {
                    item[place] = unescape(value);
                }
            }
            Part::Close(name) if name == tag && items.len() < MAX_ITEMS => items.push(item.clone()),
            _ => {}
        };
        self.walk(path, &mut visit).await?;
        Ok(items)
    }

    async fn sheets(&mut self) -> Result<Vec<Document>, Refusal> {
        let sheets = self.list("xl/workbook.xml", "sheet", ["id", "name", "state"]).await?;
        let names = ["Id", "Target", "Type"];
        let links = self.list("xl/_rels/workbook.xml.rels", "Relationship", names).await?;
        let path_of =
            |target: &str| target.strip_prefix('/').map_or(["xl/", target].concat(), Into::into);
        let (mut cells, mut documents) = (Cells::default(), Vec::new());
        if let Some([_, target, _]) = links.iter().find(|link| link[2].ends_with("sharedStrings")) {
            self.walk(&path_of(target), &mut |part| cells.visit(part)).await?;
        }
        // Microsoft Forms keeps its own notes in a hidden sheet.
        for [id, name, _] in sheets.into_iter().filter(|sheet| !sheet[2].ends_with("idden")) {
            let Some([_, target, _]) = links.iter().find(|link| link[0] == id) else { continue };
            cells = Cells { shared: cells.shared, limit: self.room.0, ..Cells::default() };
            self.walk(&path_of(target), &mut |part| cells.visit(part)).await?;
            self.room.take(cells.text.len())?;
            let (name, text) = (name.chars().take(100).collect(), std::mem::take(&mut cells.text));
            documents.push(Document { name, text, is_sheet: true, ..Document::default() });
        }
        if documents.is_empty() { Err(Refusal::Damaged) } else { Ok(documents) }
    }
}

/// Writes a sheet out with a line for each row, and tabs between its cells.
#[derive(Default)]
struct Cells {
    /// The strings that cells refer to by number.
    shared: Vec<String>,
    text: String,
    /// Many cells can refer to one long string, so the text may be far longer than the sheet.
    limit: usize,
    /// Where the text has got to, and where the cell in hand belongs: a row and a column.
    written: (usize, usize),
    place: (usize, usize),
    kind: String,
    value: String,
    is_in_value: bool,
    /// A note on how to say a name is no part of it.
    is_in_note: bool,
}

impl Cells {
    fn visit(&mut self, part: Part) {
        match part {
            Part::Open("v" | "t") => self.is_in_value = !self.is_in_note,
            Part::Close("v" | "t") => self.is_in_value = false,
            Part::Open("rPh") => self.is_in_note = true,
            Part::Close("rPh") => self.is_in_note = false,
            Part::Open("c") => self.kind.clear(),
            // A formula has a `t` of its own.
            Part::Attribute("t", kind) if self.kind.is_empty() => kind.clone_into(&mut self.kind),
            Part::Attribute("r", reference) => self.go_to(reference),
            // Excel has a code of its own for the carriage return.
            Part::Text(text) if self.is_in_value => self.value += &text.replace("_x000D_", ""),
            Part::Close("si") => self.shared.push(std::mem::take(&mut self.value)),
            Part::Close("c") => self.write_cell(),
            Part::Close("row") => self.place = (self.place.0 + 1, 0),
            _ => {}
        }
    }

    /// `C7` for a cell, and `7` for a row.
    fn go_to(&mut self, reference: &str) {
        let letters = reference.bytes().take(3).take_while(u8::is_ascii_uppercase);
        let column = letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'@'));
        let digits = reference.trim_start_matches(char::is_alphabetic);
        let row = digits.parse().unwrap_or(0_usize).min(MAX_ROWS + 1);
        self.place = (row.saturating_sub(1), column.saturating_sub(1));
    }

    fn write_cell(&mut self) {
        let (value, (row, column)) = (std::mem::take(&mut self.value), self.place);
        self.place.1 += 1;
        if column >= MAX_COLUMNS || self.text.len() > self.limit {
            return;
        }
        let value = match &*self.kind {
            "s" => value.parse().ok().and_then(|at: usize| self.shared.get(at)).cloned(),
            "" | "n" => Some(whole_number(&value).unwrap_or(value)),
            _ => Some(value),
        };
        let Some(value) = value.filter(|value| !value.is_empty()) else { return };
        while self.written < (row, column) {
            let (written_row, written_column) = self.written;
            let ends_row = written_row < row;
            self.text.push(if ends_row { '\n' } else { '\t' });
            self.written = if ends_row { (written_row + 1, 0) } else { (row, written_column + 1) };
        }
        self.text.extend(value.chars().map(|c| if c.is_control() { ' ' } else { c }));
    }
}

/// Google Sheets writes the student ID 20240001 as `2.0240001E7`, and 7 as `7.0`.
fn whole_number(value: &str) -> Option<String> {
    let (digits, exponent) = value.split_once(['E', 'e']).unwrap_or((value, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<usize>().ok()?.checked_sub(fraction.len())?;
    (zeros < 30).then(|| [whole, fraction, &"0".repeat(zeros)].concat())
}
