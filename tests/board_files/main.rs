//! Players' board files, and the encodings that any text file may come in.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/asking.rs"]
mod asking;
mod digits;
mod encodings;
mod formats;
mod grids;
mod known_mines;
mod opening;
mod refusals;
mod replays;

use glass_arcade::internals::games::mines::files::{BoardFile, read, write_position};
use glass_arcade::internals::games::mines::rules::Field;
use glass_arcade::internals::text::Language;

/// What a file reads as, in one line: a layout's rows, a position as `.mine`, or the refusal.
fn reading(file: impl AsRef<[u8]>) -> String {
    match read(file.as_ref()) {
        Ok(BoardFile::Layout(layout)) => layout.rows().join("/"),
        Ok(BoardFile::Position { squares, mines, .. }) => {
            let text = write_position(&Field::showing(squares, mines.unwrap_or(0)));
            let lines = text.lines().skip(usize::from(mines.is_none()));
            lines.collect::<Vec<_>>().join("/")
        }
        Err(problem) => format!("{}: {}", problem.code, problem.text.get(Language::English)),
    }
}
