//! Minesweeper.

pub mod bbbv;
pub mod colours;
pub mod deal;
pub mod files;
pub mod hints;
pub mod layout;
pub mod no_guess;
pub mod odds;
pub mod options;
pub mod pieces;
pub mod player;
pub mod rules;

mod coach;
mod coach_words;
mod game;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod view;
mod words;

pub use game::{Mines, Move};

use crate::game::{Kind, Options, Words};

pub static KIND: Kind = Kind {
    modes: options::MODES,
    options: &[&options::START, &options::AT],
    actions: &[game::FLAG],
    showcase: (
        "board=*.*....*../.......*../*........*/........../.*......*./..*..*...*",
        "e3Fc1Fh2Fc6Ff6",
    ),
    quick_start: "preset=beginner",
    first_game: |_| Options::from_query("preset=beginner&start=no-guess"),
    shortcuts: &[
        (words::beginner, "preset=beginner"),
        (words::intermediate, "preset=intermediate"),
        (words::expert, "preset=expert"),
    ],
    daily: "rows=12&cols=12&mines=24&start=no-guess&at=6,6",
    field_types: "minesLeft: number; level: number | null",
    autoplay_millis: 200,
    is_race: true,
    takes_cell_size: true,
    files: Some(files::FORMAT),
    colours: colours::ALL,
    #[cfg(not(target_arch = "wasm32"))]
    terminal: terminal::TERMINAL,
    #[cfg(feature = "learn")]
    bots: crate::game::BotTerms {
        facts: &["minesLeft"],
        // A flag put on and taken off, a reveal and a chord, in every cell.
        enough_moves: |cells| 4 * cells,
    },
    ..Kind::new("mines", &WORDS, options::read)
};

static WORDS: Words = Words {
    title: words::title,
    blurb: words::blurb,
    rules: &[words::rule_goal, words::rule_flags],
    prompt_keys: words::prompt_keys,
    prompt_touch: words::prompt_touch,
    moves: words::moves,
    autoplay: Some(words::autoplay),
    overlay: Some(words::overlay),
    hazard: Some(words::hazard),
};
