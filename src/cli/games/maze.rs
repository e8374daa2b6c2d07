//! The best way through a maze.

use super::{Analyzer, Findings, Tools, diagram};
use crate::games::Options;
use crate::games::maze::rules::Maze;
use crate::games::maze::setup::read_layout;
use crate::games::maze::solver::{HINT_STEPS, Solution, solve};
use crate::task::{Budget, finish};
use crate::text::{Problem, Text, cli as say, maze as words};
use serde_json::json;

pub const TOOLS: Tools = Tools {
    game: "maze",
    facts: &["body"],
    // Enough, as a rule, for a walk at random to get out of a maze of the usual size.
    enough_moves: |cells| cells * cells,
    // Room for the largest maze with its cells spaced out, in UTF-16.
    analyzer: Some(Analyzer { options: &[], max_bytes: 8 << 20, analyze }),
};

fn analyze(bytes: &[u8], _: &Options) -> Result<Findings, Problem> {
    let refuse = |reason| diagram::refuse(say::bad_maze(reason));
    let symbols = diagram::read(bytes, "#.OSE", 1..=999)?;
    let count = |door| symbols.values().iter().filter(|&&symbol| symbol == door).count();
    if ['S', 'E'].map(count) != [1, 1] {
        return Err(refuse(words::board_doors()));
    }
    let rows = symbols.size().rows_of(&|cell| symbols[cell]);
    let tiles = read_layout(&rows.join("/")).map_err(|_| refuse(words::board_closed()))?;

    let budget = &mut Budget::new(5 * HINT_STEPS);
    let Solution { route, proved } = finish(solve(&Maze::new(tiles), budget));
    let route = route.ok_or_else(|| refuse(words::board_closed()))?;
    let moves: Vec<String> = route.moves().map(|next| next.to_string()).collect();
    let verdict = if proved { say::route_is_best() } else { say::route_is_unproved() };
    Ok(Findings {
        lines: vec![say::route(route.food, route.steps).then(verdict), Text::of(moves.join(" "))],
        json: json!({"food": route.food, "steps": route.steps, "moves": moves, "proved": proved}),
    })
}
