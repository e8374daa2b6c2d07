//! The Minesweeper course. The game's own `Layout` and `Field` judge numbers, floods and chords.

mod cases;
mod judges;
mod words;
mod world;

use super::{Check, Course};
use cases::*;
use judges::*;
use words as say;

pub static COURSE: Course = Course {
    name: "mines",
    blurb: say::blurb,
    program: include_str!("program.c"),
    text: include_str!("course.md"),
    stages: &[
        (
            "arrays",
            &[
                Check(say::hides_field, leftovers, hides),
                Check(say::clears_mines, leftovers, clears),
            ],
        ),
        (
            "print",
            &[
                Check(say::prints_cells, printings, prints_cells),
                Check(say::prints_coordinates, printings, prints_coordinates),
            ],
        ),
        (
            "lay",
            &[
                Check(say::lays_exactly, layings, lays),
                Check(say::lays_anywhere, many_layings, reaches_all),
            ],
        ),
        (
            "count",
            &[
                Check(say::each_neighbour, |_| single_mines(), counts),
                Check(say::many_mines, crowds, counts),
            ],
        ),
        (
            "input",
            &[
                Check(say::reads_cell, |random| readings(&["", "", ""], random), reads),
                Check(say::refuses_outside, |random| readings(OUTSIDE, random), reads),
                Check(
                    say::refuses_open,
                    |random| readings(&["4 6\n", "4 6\n4 6\n"], random),
                    reads,
                ),
                Check(say::refuses_letters, |random| readings(&["abc\n", "2,3\n"], random), reads),
            ],
        ),
        (
            "flood",
            &[
                Check(say::opens_number, |random| openings(false, random), floods),
                Check(say::opens_area, |random| openings(true, random), floods),
            ],
        ),
        (
            "win",
            &[
                Check(say::all_open, |random| endings(None, random), knows_win),
                Check(say::one_left, |random| endings(Some(world::HIDDEN), random), knows_win),
                Check(
                    say::flag_is_not_open,
                    |random| endings(Some(world::FLAG), random),
                    knows_win,
                ),
            ],
        ),
        (
            "safe",
            &[
                Check(say::safe_already, |random| first_moves(false, random), is_made_safe),
                Check(say::moves_mine, |random| first_moves(true, random), is_made_safe),
            ],
        ),
        (
            "cursor",
            &[
                Check(say::cursor_moves, |_| steps(&[(5, 5), (2, 8), (8, 2)]), steers),
                Check(say::cursor_stops, |_| steps(&[(1, 1), (9, 9)]), steers),
                Check(say::cursor_shows, drawings, shows_cursor),
                Check(say::numbers_coloured, drawings, colours_numbers),
            ],
        ),
        (
            "flags",
            &[
                Check(say::toggles, |_| togglings(), toggles),
                Check(say::chord_opens, |random| chords(Flags::Right, random), chords_well),
                Check(say::chord_waits, |random| chords(Flags::Miscounted, random), chords_well),
                Check(say::chord_explodes, |random| chords(Flags::Misplaced, random), chords_well),
            ],
        ),
    ],
};
