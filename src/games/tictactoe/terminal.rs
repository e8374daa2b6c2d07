//! Tic-tac-toe in the terminal: who wins a position.

use super::options::{COLS, LINE, ROWS, line_on};
use super::rules::{Board, Side};
use super::search::{self, ANALYSIS_STEPS, Analysis, Value};
use super::words as say;
use crate::board::Grid;
use crate::game::terminal::{Analyzer, Findings, Terminal};
use crate::game::{Options, diagram, option_words};
use crate::json::Json;
use crate::task::finish;
use crate::text::Problem;

pub const TERMINAL: Terminal = Terminal {
    styles: &[(".", "dim"), ("O", "yellow.bold")],
    analyzer: Some(Analyzer {
        options: &[LINE.name, ROWS.name, COLS.name],
        max_bytes: 1 << 20,
        analyze,
    }),
};

fn analyze(bytes: &[u8], options: &Options) -> Result<Findings, Problem> {
    let symbols = diagram::read(bytes, "XO.-_", ROWS.min..=ROWS.max)?;
    let size = symbols.size();
    for (name, length) in [(ROWS.name, size.rows), (COLS.name, size.cols)] {
        let other = |_| options.refuse(name, option_words::as_in_the_file(length));
        options.number(name, length..=length).map_err(other)?;
    }
    let side_in = |cell| [Side::X, Side::O].into_iter().find(|side| side.symbol() == symbols[cell]);
    let line = line_on(size).read(options)?.unwrap_or(LINE.min);
    let board = Board::from_marks(&Grid::from_fn(size, side_in), line)?;
    let Analysis { value, proved, .. } = finish(search::analyze(&board, ANALYSIS_STEPS));
    let verdict = match value {
        Value::Win(side) => say::forced_win(side.symbol()),
        Value::Draw if proved => say::is_a_draw(),
        Value::Draw => say::no_win_found(),
    };
    let json = vec![("value", Json::text(value.name())), ("proved", Json::Bool(proved))];
    Ok(Findings { json, lines: vec![verdict] })
}
