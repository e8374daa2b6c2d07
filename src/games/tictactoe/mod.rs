//! Tic-tac-toe.

pub mod colours;
pub mod opponent;
pub mod options;
pub mod pieces;
pub mod rules;
pub mod search;

mod coach;
mod coach_words;
mod diagram;
mod game;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
mod words;

use crate::game::{Kind, Words};

pub static KIND: Kind = Kind {
    options: options::ALL,
    moot: options::moot,
    border: picture::BORDER,
    showcase: ("rows=3&cols=5&opponent=human", "c2c1b2d2b1e3"),
    field_types: r#"turn: "X" | "O" | null; winner: "X" | "O" | null"#,
    autoplay_millis: 700,
    colours: colours::ALL,
    #[cfg(not(target_arch = "wasm32"))]
    terminal: terminal::TERMINAL,
    #[cfg(feature = "learn")]
    bots: crate::game::BotTerms { facts: &["line", "turn"], enough_moves: |cells| cells },
    #[cfg(feature = "classroom")]
    goals: ["draw"; 2],
    ..Kind::new("tictactoe", &WORDS, options::read)
};

static WORDS: Words = Words {
    title: words::title,
    blurb: words::blurb,
    rules: &[words::rule_goal, words::rule_sizes],
    prompt_keys: words::prompt_keys,
    prompt_touch: words::prompt_touch,
    moves: words::moves,
    autoplay: Some(words::autoplay),
    overlay: Some(words::overlay),
    hazard: None,
};
