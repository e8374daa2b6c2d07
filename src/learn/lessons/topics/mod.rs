//! Each lesson's variants, boards and picture. `game_tree`, `minefield` and `sketch` only draw.

pub mod bug_hunt;
mod carve_maze;
mod find_path;
mod flood_fill;
mod game_tree;
mod lay_mines;
mod minefield;
mod minimax;
mod random;
mod sketch;
mod snake_move;
mod win_check;

use super::Topic;

/// Every lesson, in the order of a first course.
pub static TOPICS: &[&Topic] = &[
    &random::TOPIC,
    &lay_mines::TOPIC,
    &flood_fill::TOPIC,
    &snake_move::TOPIC,
    &win_check::TOPIC,
    &minimax::TOPIC,
    &carve_maze::TOPIC,
    &find_path::TOPIC,
    &bug_hunt::TOPIC,
];
