//! The Snake course. The game's own `Field` says what each step must do.

mod cases;
mod judges;
mod words;

use super::console_games::MANY_TIMES;
use super::{Check, Course, words as shared};
use cases::*;
use judges::*;
use words as say;

pub static COURSE: Course = Course {
    name: "snake",
    blurb: say::blurb,
    program: include_str!("program.c"),
    text: include_str!("course.md"),
    stages: &[
        ("map", &[Check(say::walls_round, maps, makes_map)]),
        (
            "draw",
            &[
                Check(say::right_place, |_| drawings(1), draws_in_place),
                Check(say::five_looks, |_| drawings(5), draws_apart),
            ],
        ),
        (
            "body",
            &[
                Check(say::tail_moves, |it| ticks(Meets::Grass, Call::Tail, it), moves_tail),
                Check(say::coiled, |it| ticks(Meets::Tail, Call::Tail, it), moves_tail),
            ],
        ),
        (
            "keys",
            &[
                Check(say::reads_keys, |_| presses("read_key()"), reads_key),
                Check(say::steers, |_| presses("steer(read_key())"), steers),
            ],
        ),
        (
            "loop",
            &[
                Check(say::runs_on, games, plays),
                Check(say::draws_ticks, unfinished_game, refreshes),
            ],
        ),
        (
            "food",
            &[
                Check(shared::free_cells_only, meals, places_food),
                Check(shared::any_free_cell, |_| vec![crowded_meal(MANY_TIMES)], places_food),
            ],
        ),
        (
            "crash",
            &[
                Check(say::moves, |it| steps(Meets::Grass, it), |it| moves(it, say::move_both)),
                Check(say::eats, |it| steps(Meets::Food, it), |it| moves(it, say::grow)),
                Check(say::hits_wall, |it| steps(Meets::Wall, it), |it| moves(it, say::crash)),
                Check(say::bites, |it| steps(Meets::Body, it), |it| moves(it, say::crash)),
                Check(say::chases, |it| steps(Meets::Tail, it), |it| moves(it, say::tail_leaves)),
            ],
        ),
        ("levels", &[Check(say::speeds_up, levels, delays), Check(say::pauses, pause, pauses)]),
        (
            "list",
            &[
                Check(say::adds_nodes, |it| lists(Meets::Grass, Call::Head, it), links),
                Check(say::tail_moves, |it| lists(Meets::Grass, Call::Tail, it), links),
                Check(say::chases, |it| lists(Meets::Tail, Call::Step, it), links),
                Check(say::bites, |it| lists(Meets::Body, Call::Step, it), links),
            ],
        ),
    ],
};
