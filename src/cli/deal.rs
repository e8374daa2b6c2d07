//! `arcade deal`: boards with their secrets, for worksheets and for other programs.

use super::output::{Failure, Output};
use super::words as say;
use crate::game::Options;
use crate::game::options::conflict;
use crate::json::Json;
use crate::play::Recipe;
use crate::task::finish;
use crate::text::Problem;

pub fn run(options: &Options, count: Option<u32>, output: Output) -> Result<(), Failure> {
    let recipe = Recipe::read_strictly(options).map_err(Failure::Call)?;
    let Some(seed_option) = Recipe::seed_option(options) else {
        let mut seeds = 1..=count.unwrap_or(1);
        return seeds.try_for_each(|seed| print(&recipe.with_seed(&seed.to_string()), output));
    };
    if count.is_some_and(|count| count > 1) {
        return Err(Failure::Call(conflict(seed_option, "--count")));
    }
    print(&recipe, output)
}

fn print(recipe: &Recipe, output: Output) -> Result<(), Failure> {
    let game = finish((recipe.setup.deal)(&recipe.seed)).map_err(Failure::Call)?;
    let Some(layout) = game.layout() else {
        let text = say::board_is_open(recipe.setup.common_board.to_query());
        return Err(Failure::Call(Problem::new("missing-option", text)));
    };
    if output.json {
        let fields = vec![("seed", Json::text(&recipe.seed)), ("board", Json::rows(layout))];
        return output.line(Json::Object(fields));
    }
    output.say(&say::seed_heading(&recipe.seed))?;
    output.line(layout.join("\n") + "\n")
}
