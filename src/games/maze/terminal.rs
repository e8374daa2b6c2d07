//! The maze in the terminal: the best way through one.

use super::options::{ROWS, read_layout};
use super::rules::Maze;
use super::solver::{HINT_STEPS, Solution, solve};
use super::{KIND, words as say};
use crate::game::notation::write_move;
use crate::game::terminal::{Analyzer, Findings, Terminal};
use crate::game::{Move, Options, diagram};
use crate::json::Json;
use crate::task::{Budget, finish};
use crate::text::{Problem, Text};

pub const TERMINAL: Terminal = Terminal {
    styles: &[
        (".", "dim"),
        ("#", "blue"),
        ("aq", "green"),
        ("Q", "green.bold"),
        ("O", "yellow.bold"),
    ],
    // Room for the largest maze with its cells spaced out, in UTF-16.
    analyzer: Some(Analyzer { options: &[], max_bytes: 8 << 20, analyze }),
};

fn analyze(bytes: &[u8], _: &Options) -> Result<Findings, Problem> {
    let refuse = |reason| diagram::refuse(say::bad_maze(reason));
    let symbols = diagram::read(bytes, "#.OSE", 1..=ROWS.max)?;
    let count = |door| symbols.values().iter().filter(|&&symbol| symbol == door).count();
    if ['S', 'E'].map(count) != [1, 1] {
        return Err(refuse(say::board_doors()));
    }
    let rows = symbols.size().rows_of(&|cell| symbols[cell]);
    let tiles = read_layout(&rows.join("/")).map_err(|_| refuse(say::board_closed()))?;

    let budget = &mut Budget::new(5 * HINT_STEPS);
    let Solution { route, proved } = finish(solve(&Maze::new(tiles), budget));
    let route = route.ok_or_else(|| refuse(say::board_closed()))?;
    let moves: Vec<String> =
        route.moves().map(|next| write_move(next.pack(), KIND.actions)).collect();
    let verdict = if proved { say::route_is_best() } else { say::route_is_unproved() };
    Ok(Findings {
        lines: vec![say::route(route.food, route.steps).then(verdict), Text::of(moves.join(" "))],
        json: vec![
            ("food", Json::count(route.food)),
            ("steps", Json::count(route.steps)),
            ("moves", Json::rows(moves)),
            ("proved", Json::Bool(proved)),
        ],
    })
}
