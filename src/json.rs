//! The JSON that the arcade writes. `serde_json` would add 33 kB to the download, and nothing in
//! the browser needs to read any.

use crate::board::Cell;
use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(i64),
    /// Only the command writes these: printing a float would add 10 kB to the download.
    #[cfg(not(target_arch = "wasm32"))]
    Float(f64),
    String(String),
    List(Vec<Json>),
    /// Cells as `[row, col]` pairs, counted from 1.
    Cells(Vec<Cell>),
    Object(Vec<(&'static str, Json)>),
}

impl Json {
    pub fn text(text: &str) -> Self {
        Self::String(text.to_owned())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as i64)
    }

    pub fn rows(rows: Vec<String>) -> Self {
        Self::List(rows.into_iter().map(Self::String).collect())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Number(value) => value.fmt(out),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Float(value) => serde_json::Value::from(*value).fmt(out),
            Self::String(text) => quote(text, out),
            Self::List(items) => series("[]", items.len(), out, &|at, out| items[at].fmt(out)),
            Self::Cells(cells) => series("[]", cells.len(), out, &|at, out| {
                write!(out, "[{},{}]", cells[at].row + 1, cells[at].col + 1)
            }),
            Self::Object(fields) => series("{}", fields.len(), out, &|at, out| {
                write!(out, "\"{}\":{}", fields[at].0, fields[at].1)
            }),
        }
    }
}

fn series(
    brackets: &str,
    count: usize,
    out: &mut fmt::Formatter<'_>,
    write_item: &dyn Fn(usize, &mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    let (open, close) = brackets.split_at(1);
    out.write_str(open)?;
    for at in 0..count {
        out.write_str(if at == 0 { "" } else { "," })?;
        write_item(at, out)?;
    }
    out.write_str(close)
}

fn quote(text: &str, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(out, "\\{character}")?,
            '\0'..='\x1f' => write!(out, "\\u{:04X}", character as u8)?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}
