//! Checked options. With a seed, they fix a game.

use super::{Game, Options};
use crate::task::Task;
use crate::text::{Problem, Text};

type Dealing = Task<Result<Box<dyn Game>, Problem>>;

pub struct Setup {
    /// The options in full, defaults included, so that equal set-ups give equal options.
    /// [`Kind::set_up`](super::Kind::set_up) fills this in, with what the game has read.
    pub options: Options,
    /// "Level 3", "Expert", "21 × 31".
    pub title: Text,
    pub deal: Box<dyn Fn(&str) -> Dealing>,
    pub level: Option<usize>,
    /// Something to know about this board in particular.
    pub tip: Option<Text>,
    /// Where to go next, best first. The same set-up again is always offered too.
    pub after_win: Vec<Offer>,
    pub after_loss: Vec<Offer>,
    /// An option that matters enough for a switch beside the board: whether it is on, and the
    /// change that has it the other way.
    pub switch: Option<(bool, Offer)>,
    /// Options to add so that a seed gives everyone the same board.
    pub common_board: Options,
    /// The headings of the tally, where results are counted over a series rather than ranked.
    pub tally: Option<[Text; 3]>,
    /// Whether two people play, so that the result is not one player's.
    pub is_for_two: bool,
    pub secrets: Secrets,
}

/// What a first try at a board could give away for a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Each seed has its own.
    Dealt,
    /// Every seed has the same.
    Fixed,
    /// Nothing: every seed gives the same board, and all of it is on show.
    None,
}

impl Setup {
    /// `deal` makes a game from a seed. It is `async` so that long work can pause.
    pub fn new<G, F>(title: Text, deal: impl Fn(String) -> F + 'static) -> Self
    where
        G: Game + 'static,
        F: Future<Output = Result<G, Problem>> + 'static,
    {
        let deal = move |seed: &str| {
            let dealing = deal(seed.to_owned());
            Task::new(async { Ok(Box::new(dealing.await?) as Box<dyn Game>) })
        };
        Self {
            options: Options::default(),
            title,
            deal: Box::new(deal),
            level: None,
            tip: None,
            after_win: Vec::new(),
            after_loss: Vec::new(),
            switch: None,
            common_board: Options::default(),
            tally: None,
            is_for_two: false,
            secrets: Secrets::Dealt,
        }
    }
}

/// Another set-up of the same game.
#[derive(Clone, Debug)]
pub struct Offer {
    pub label: Text,
    /// The options in which it differs.
    pub changes: Options,
}

impl Offer {
    pub fn next_level(level: usize) -> Self {
        let changes = Options::default().with("level", level + 1);
        Self { label: crate::text::common::next_level(), changes }
    }
}
