//! The Tic-tac-toe course. The game's own [`Board`] judges lines and turns.

mod cases;
mod judges;
mod words;

use super::{Check, Course};
use cases::*;
use judges::*;
use words as say;

pub static COURSE: Course = Course {
    name: "tictactoe",
    blurb: say::blurb,
    program: include_str!("program.c"),
    text: include_str!("course.md"),
    stages: &[
        (
            "menu",
            &[
                Check(say::shows_choices, |_| menus(&["1"]), lists_choices),
                Check(say::returns_choice, |_| menus(&["1", "2", "0"]), chooses),
                Check(say::asks_again, |_| menus(&["3 1", "-1 2", "go 0", "7 9 x 4 2"]), chooses),
            ],
        ),
        (
            "board",
            &[
                Check(say::full_board, |_| printings(&["XXOOOXXOX", "XOXXOOOXX"]), prints),
                Check(
                    say::with_gaps,
                    |_| printings(&["X   O   X", " X   OX  ", "  XOX  O "]),
                    prints,
                ),
            ],
        ),
        (
            "move",
            &[
                Check(say::places_mark, |random| moves(&[""], random), places),
                Check(say::refuses_outside, |random| moves(OUTSIDE, random), places),
                Check(say::refuses_taken, |random| moves(&["2 2\n", "2 2\n2 2\n"], random), places),
                Check(say::refuses_letters, |random| moves(LETTERS, random), places),
            ],
        ),
        (
            "lines",
            &[
                Check(say::rows, |random| wins(ROWS, random), names_winner),
                Check(say::columns, |random| wins(COLUMNS, random), names_winner),
                Check(say::diagonals, |random| wins(DIAGONALS, random), names_winner),
                Check(say::no_line, |random| unfinished(WINNER, random), names_winner),
            ],
        ),
        (
            "draw",
            &[
                Check(say::goes_on, |random| unfinished(OUTCOME, random), names_outcome),
                Check(say::a_win, |random| endings(true, random), names_outcome),
                Check(say::a_draw, |random| endings(false, random), names_outcome),
            ],
        ),
        (
            "turns",
            &[
                Check(say::plays_game, games, referees),
                Check(say::shows_last_move, games, shows_end),
            ],
        ),
        (
            "random",
            &[
                Check(say::seeds, |_| seeding(), is_seeded),
                Check(say::one_empty_cell, |random| chances(1, random), moves_once),
                Check(say::any_empty_cell, |random| chances(200, random), reaches_all),
                Check(say::joins_in, |_| one_player(), replies),
            ],
        ),
        (
            "computer",
            &[
                Check(say::moves_once, |random| threats(false, false, random), moves_well),
                Check(say::takes_win, |random| threats(true, false, random), moves_well),
                Check(say::blocks, |random| threats(false, true, random), moves_well),
                Check(say::wins_first, |random| threats(true, true, random), moves_well),
            ],
        ),
        (
            "split",
            &[
                Check(say::functions_moved, |_| reading(), has_moved_functions),
                Check(say::header_declares, |_| reading(), has_header),
                Check(say::plays_game, games, referees),
            ],
        ),
    ],
};
