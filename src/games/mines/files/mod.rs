//! Reads the board files that players pass around, whatever they are called.
//!
//! The content alone says which format it is: MBF, the same in hex, or a grid of symbols. A grid
//! is first cut out of whatever surrounds it (`lines`, `edges`) and then understood (`symbols`).

mod edges;
mod lines;
mod mbf;
mod replays;
mod symbols;
mod words;

use super::game::Mines;
use super::layout::Layout;
use super::options::MINES;
use super::rules::{Field, Square};
use crate::board::{Cell, Grid};
use crate::decode::decode;
use crate::game::{FileFormat, Number, Opened, Options};
use crate::games::mines::files::words as say;
use crate::games::mines::words::needs_mine_count;
use crate::text::{Problem, Text};

/// Room for the largest board with its cells spaced out, in UTF-16.
pub const MAX_BYTES: usize = 1 << 20;
/// MBF has one byte for a side.
pub const MAX_SIDE: usize = 255;

pub const FORMAT: FileFormat = FileFormat { read: open, note: say::open_note, missing: TOTAL };
/// The number of mines, for a position that does not say.
pub const TOTAL: Number = Number::new(MINES.name, say::total_mines, 0, MAX_SIDE * MAX_SIDE);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardFile {
    /// Where the mines are. It can be played.
    Layout(Layout),
    /// What a player sees. It can be analysed, given the number of mines.
    Position {
        squares: Grid<Square>,
        mines: Option<usize>,
        /// Cells that the file states to be mines. They show as flags, but are no mere opinion.
        known_mines: Vec<Cell>,
    },
}

/// A file as something to play or to study. `options` may give a position's number of `mines`.
pub fn open(bytes: &[u8], options: &Options) -> Result<Opened, Problem> {
    match read(bytes)? {
        BoardFile::Layout(layout) => {
            Ok(Opened::Playable(Options::default().with("board", layout.rows().join("/"))))
        }
        BoardFile::Position { squares, mines: stated, known_mines } => {
            let hidden =
                squares.values().iter().filter(|it| !matches!(it, Square::Open(_))).count();
            let mines = match (stated, TOTAL.up_to(hidden).read(options)?) {
                (None, None) => return Err(Problem::new("needs-mine-count", needs_mine_count())),
                (Some(stated), Some(given)) if stated != given => {
                    return Err(options.refuse(TOTAL.name, say::the_files_count(stated)));
                }
                (Some(mines), _) | (_, Some(mines)) => mines,
            };
            let field = Field::showing(squares, mines).with_known_mines(known_mines);
            Ok(Opened::Position(Box::new(Mines::showing(field))))
        }
    }
}

pub fn read(bytes: &[u8]) -> Result<BoardFile, Problem> {
    // MBF has no signature, but no other file happens to have the right length and distinct mines.
    let as_mbf = match mbf::read(bytes) {
        Ok(layout) => return playable(layout),
        Err(problem) => problem,
    };
    if let Some((ending, program)) = replays::identify(bytes) {
        return Err(bad_board(say::foreign_replay(ending, program)));
    }
    if bytes.len() > MAX_BYTES {
        return Err(Problem::new("file-too-large", say::file_too_large(MAX_BYTES >> 20)));
    }
    let text = lines::normalise(&decode(bytes));
    if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        return Err(as_mbf);
    }
    read_text(&text)
}

fn read_text(text: &str) -> Result<BoardFile, Problem> {
    // A grid of digits, or of digits and flags, is all hex digits too.
    let as_hex = mbf::read_hex(text).map(|layout| layout.and_then(playable));
    match (as_hex, lines::find_rows(text).and_then(|rows| symbols::read(&rows))) {
        (Some(_), as_grid @ Ok(BoardFile::Layout(_))) if has_rows_of_digits(text) => as_grid,
        (Some(Ok(board)), _) => Ok(board),
        (Some(Err(as_hex)), Err(_)) if !has_rows_of_digits(text) => Err(as_hex),
        (_, as_grid) => as_grid,
    }
}

/// Whether there are several lines of digits, which are not set out in pairs as bytes would be.
fn has_rows_of_digits(text: &str) -> bool {
    let words = || text.split([' ', '\t', '\n', ',']).filter(|word| !word.is_empty());
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let lines = text.lines().filter(|line| line.contains(|letter: char| letter.is_ascii_digit()));
    lines.count() > 1 && words().filter(is_number).any(|word| word.len() != 2)
}

/// A position as the text of a `.mine` file.
pub fn write_position(field: &Field) -> String {
    let size = field.size();
    let rows = size.rows_of(&|cell| match field.square(cell) {
        Square::Hidden => 'H',
        Square::Flag if field.known_mines().binary_search(&cell).is_ok() => '?',
        Square::Flag => 'F',
        Square::Open(number) => char::from(b'0' + number),
    });
    format!("{}x{}x{}\n{}\n", size.cols, size.rows, field.mines(), rows.join("\n"))
}

fn playable(layout: Layout) -> Result<BoardFile, Problem> {
    if layout.mines() == 0 || layout.mines() == layout.size().count() {
        return Err(bad_board(say::needs_both_kinds()));
    }
    Ok(BoardFile::Layout(layout))
}

fn bad_board(text: Text) -> Problem {
    Problem::new("bad-board-file", text)
}

fn bad_line(number: usize, text: Text) -> Problem {
    bad_board(say::on_line(number, text))
}
