//! Maze treasure.

pub mod carve;
pub mod colours;
pub mod options;
pub mod pieces;
pub mod puzzles;
pub mod rules;
pub mod solver;

mod coach;
mod coach_words;
mod game;
mod input;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod view;
pub mod words;

pub use game::Move;

use crate::game::{Kind, Words};

pub static KIND: Kind = Kind {
    modes: options::MODES,
    actions: &[game::SWAP],
    border: picture::BORDER,
    showcase: (
        "board=###########/SOOO#O..#O#/###O###.#.#/#O.OO..O..#/#.#####.###/#..O#O....E/###########",
        "R3D2R2",
    ),
    shortcuts: &[(words::free_play, "rows=11&cols=15&food=10")],
    daily: "rows=11&cols=13&food=12&carve=prim",
    field_types: "body: Cell[]; steps: number",
    has_music: true,
    colours: colours::ALL,
    #[cfg(not(target_arch = "wasm32"))]
    terminal: terminal::TERMINAL,
    #[cfg(feature = "learn")]
    bots: crate::game::BotTerms {
        facts: &["body"],
        // Enough, as a rule, for a walk at random to get out of a maze of the default size.
        enough_moves: |cells| cells * cells,
    },
    #[cfg(feature = "classroom")]
    goals: ["win", "150"],
    ..Kind::new("maze", &WORDS, options::read)
};

static WORDS: Words = Words {
    title: words::title,
    blurb: words::blurb,
    rules: &[words::story, words::rule_goal, words::rule_heads],
    prompt_keys: words::prompt_keys,
    prompt_touch: words::prompt_touch,
    moves: words::moves,
    autoplay: Some(words::autoplay),
    overlay: None,
    hazard: None,
};
