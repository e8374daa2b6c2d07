//! Who wins a Tic-tac-toe position.

use super::{Analyzer, Findings, Tools, diagram};
use crate::board::Grid;
use crate::games::Options;
use crate::games::tictactoe::rules::{Board, Side};
use crate::games::tictactoe::search::{self, ANALYSIS_STEPS, Analysis, Value};
use crate::games::tictactoe::setup::read_line;
use crate::task::finish;
use crate::text::{Problem, cli as say};
use serde_json::json;

pub const TOOLS: Tools = Tools {
    game: "tictactoe",
    facts: &["line", "turn"],
    enough_moves: |cells| cells,
    analyzer: Some(Analyzer { options: &["line", "rows", "cols"], max_bytes: 1 << 20, analyze }),
};

fn analyze(bytes: &[u8], options: &Options) -> Result<Findings, Problem> {
    let symbols = diagram::read(bytes, "XO.-_", 3..=15)?;
    let size = symbols.size();
    for (name, length) in [("rows", size.rows), ("cols", size.cols)] {
        let other = |_| options.refuse(name, say::as_in_the_file(length));
        options.number(name, length..=length).map_err(other)?;
    }
    let side_in = |cell| [Side::X, Side::O].into_iter().find(|side| side.symbol() == symbols[cell]);
    let board = Board::from_marks(&Grid::from_fn(size, side_in), read_line(options, size)?)?;
    let Analysis { value, proved, .. } = finish(search::analyze(&board, ANALYSIS_STEPS));
    let verdict = match value {
        Value::Win(side) => say::side_wins(side.symbol()),
        Value::Draw if proved => say::is_a_draw(),
        Value::Draw => say::no_win_found(),
    };
    Ok(Findings { json: json!({"value": value.name(), "proved": proved}), lines: vec![verdict] })
}
