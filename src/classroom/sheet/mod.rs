//! Rows of cells as a file for Excel. Whatever a pupil typed stays text, and is never a formula.

use crate::learn::zip::zip;

/// Excel spills a longer cell of a CSV file into the rows below it, and refuses it in a workbook.
pub const MAX_CELL_LENGTH: usize = 32_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    /// Digits, with a point if need be.
    Number(String),
}

const SCHEMAS: &str = "http://schemas.openxmlformats.org/";
/// The parts of a workbook around its one sheet. `@` stands for [`SCHEMAS`].
const PARTS: [(&str, &str); 5] = [
    ("[Content_Types].xml", include_str!("types.xml")),
    ("_rels/.rels", include_str!("package-links.xml")),
    ("xl/workbook.xml", include_str!("workbook.xml")),
    ("xl/_rels/workbook.xml.rels", include_str!("workbook-links.xml")),
    ("xl/styles.xml", include_str!("styles.xml")),
];

/// The first row is bold, and stays in view.
pub fn to_xlsx(rows: &[Vec<Cell>]) -> Vec<u8> {
    let mut data = String::new();
    for (row, cells) in rows.iter().enumerate() {
        let number = (row + 1).to_string();
        data.extend(["<row r=\"", &number, "\">"]);
        for (column, cell) in cells.iter().enumerate() {
            data.extend(["<c r=\"", &column_name(column), &number, "\""]);
            match cell {
                Cell::Number(digits) if !digits.is_empty() => {
                    data.extend(["><v>", &escape(digits), "</v></c>"]);
                }
                Cell::Text(text) if !text.is_empty() => {
                    let text: String = text.chars().take(MAX_CELL_LENGTH).collect();
                    data.extend([" t=\"inlineStr\" s=\"", if row == 0 { "2" } else { "1" }]);
                    data.extend(["\"><is><t xml:space=\"preserve\">", &escape(&text)]);
                    data.push_str("</t></is></c>");
                }
                _ => data.push_str("/>"),
            }
        }
        data.push_str("</row>");
    }
    let sheet = include_str!("sheet.xml").replace('@', SCHEMAS).replace("ROWS", &data);
    let mut files = vec![("xl/worksheets/sheet1.xml", sheet.into_bytes())];
    for (at, (name, xml)) in PARTS.into_iter().enumerate() {
        files.insert(at, (name, xml.replace('@', SCHEMAS).into_bytes()));
    }
    zip(&files)
}

/// A, B and so on to Z, and then AA.
pub fn column_name(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'A' + (column % 26) as u8));
    name
}

/// For text and attributes, in XML and HTML alike. What XML cannot hold becomes a space.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' | '<' | '>' | '"' | '\'' | '\n' => {
                escaped.extend(["&#", &u32::from(character).to_string(), ";"]);
            }
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

pub fn to_csv(rows: &[Vec<Cell>]) -> String {
    // Without the byte order mark, Excel reads Chinese names in the wrong encoding.
    let mut csv = String::from('\u{feff}');
    for cells in rows {
        for (column, cell) in cells.iter().enumerate() {
            csv.push_str(if column == 0 { "" } else { "," });
            write_cell(cell, &mut csv);
        }
        csv.push_str("\r\n");
    }
    csv
}

fn write_cell(cell: &Cell, csv: &mut String) {
    let text = match cell {
        Cell::Number(digits) => return csv.push_str(digits),
        Cell::Text(text) => text,
    };
    // Excel would drop the zeros from 007, and show a long ID as 2.02401E+11.
    let is_id = text.starts_with('0') && text.len() > 1 || text.len() > 11;
    if is_id && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return csv.extend(["=\"", text, "\""]);
    }
    // A spreadsheet would run such a cell as a formula, quoted or not.
    let is_formula = text.trim_start().starts_with(|c| "=+-@＝＋－＠".contains(c));
    // Excel in much of Europe cuts at semicolons.
    let quote = if text.contains([',', ';', '"', '\t', '\r', '\n']) { "\"" } else { "" };
    csv.extend([quote, if is_formula { "'" } else { "" }, &text.replace('"', "\"\""), quote]);
}
