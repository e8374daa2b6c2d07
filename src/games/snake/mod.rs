//! Snake.

pub mod colours;
pub mod pieces;
pub mod pilot;
pub mod rules;
pub mod terrain;

mod coach;
mod coach_words;
mod game;
mod options;
mod picture;
mod room;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod words;

use crate::game::{Kind, Words};

pub static KIND: Kind = Kind {
    options: options::ALL,
    border: picture::BORDER,
    showcase: ("rows=6&cols=10&seed=3", "D2L3UR5DL3U5R5DL8D3RU2R2U2RD2R2D2R"),
    first_game: room::fitting,
    shortcuts: &[(words::tutorial_field, "rows=18&cols=28&speed=4")],
    daily: "rows=12&cols=12&speed=3",
    field_types: "body: Cell[]",
    colours: colours::ALL,
    #[cfg(not(target_arch = "wasm32"))]
    terminal: terminal::TERMINAL,
    #[cfg(feature = "learn")]
    bots: crate::game::BotTerms {
        facts: &["walls", "body"],
        // A whole lap of the field for every meal.
        enough_moves: |cells| cells * cells,
    },
    #[cfg(feature = "classroom")]
    goals: ["100", "400"],
    ..Kind::new("snake", &WORDS, options::read)
};

static WORDS: Words = Words {
    title: words::title,
    blurb: words::blurb,
    rules: &[words::rule_goal, words::rule_crash, words::rule_modes],
    prompt_keys: words::prompt_keys,
    prompt_touch: words::prompt_touch,
    moves: words::moves,
    autoplay: Some(words::autoplay),
    overlay: None,
    hazard: None,
};
