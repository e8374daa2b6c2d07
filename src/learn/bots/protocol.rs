//! What a bot is told before each move. Pupils' programs depend on it, so it never changes.
//!
//! ```text
//! tictactoe 3 3      the game, its rows and its columns
//! X..                the board as the player sees it
//! .O.
//! ...
//! 3 X                one line of facts, which differ from game to game
//! ```

use crate::game::Options;
use crate::json::Json;
use crate::play::Session;

pub fn turn(session: &Session, facts: &[&str], options: &Options) -> String {
    let (game, name) = (session.game(), session.recipe().kind.name);
    let (size, fields) = (game.size(), game.fields());
    let fact = |&name: &&str| match fields.iter().find(|(field, _)| *field == name) {
        Some((_, value)) => words(value),
        None => options.get(name).unwrap_or_default().to_owned(),
    };
    let facts: Vec<String> = facts.iter().map(fact).collect();
    let board = game.board().join("\n");
    format!("{name} {} {}\n{board}\n{}\n", size.rows, size.cols, facts.join(" "))
}

/// A value as `scanf` reads it. Cells are their count, then a row and a column for each.
fn words(value: &Json) -> String {
    match value {
        Json::String(word) => word.clone(),
        Json::Cells(cells) => {
            let pairs = cells.iter().map(|cell| format!(" {} {}", cell.row + 1, cell.col + 1));
            cells.len().to_string() + &pairs.collect::<String>()
        }
        other => other.to_string(),
    }
}
