//! The maze course. The game's own `Maze` says what each move must do.

mod cases;
mod judges;
mod words;

use super::{Check, Course, words as shared};
use cases::*;
use judges::*;
use words as say;

pub static COURSE: Course = Course {
    name: "maze",
    blurb: say::blurb,
    program: include_str!("program.c"),
    text: include_str!("course.md"),
    stages: &[
        ("draw", &[Check(say::draws_all, drawings, |it| shows(it, say::not_drawn))]),
        (
            "shuffle",
            &[
                Check(say::keeps_ways, shuffles, keeps_ways),
                Check(say::any_order, shuffles, reaches_all),
            ],
        ),
        (
            "carve",
            &[Check(say::one_path, carvings, is_perfect), Check(say::varies, carvings, varies)],
        ),
        (
            "walk",
            &[
                Check(say::open_cells, openings, enters),
                Check(say::walls, |it| entries(Length::One, it), enters),
                Check(say::own_body, |it| entries(Length::Longer, it), enters),
            ],
        ),
        (
            "food",
            &[
                Check(shared::free_cells_only, meals, places_food),
                Check(shared::any_free_cell, last_meals, places_food),
            ],
        ),
        (
            "tail",
            &[
                Check(say::follows, |it| crawls(false, it), moves),
                Check(say::grows, |it| crawls(true, it), moves),
                Check(say::keeps_exit, leaving, moves),
                Check(say::erases, |it| crawls(false, it), |it| shows(it, say::not_erased)),
            ],
        ),
        ("heads", &[Check(say::reverses, swaps, reverses)]),
        (
            "exit",
            &[
                Check(say::leaves, exits, |it| ends(it, say::goal)),
                Check(say::goes_on, |it| dead_ends(false, it), |it| ends(it, say::either_head)),
                Check(say::stuck, |it| dead_ends(true, it), |it| ends(it, say::wedged)),
            ],
        ),
    ],
};
