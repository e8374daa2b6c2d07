//! What a game reports of itself, as plain values.

use super::AnyMove;
use crate::board::{Cell, Direction, Size};
use crate::sound::Cue;
use crate::text::{Say, Text};

/// How a game stands. Against the computer, it is told from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
    Drawn,
}

impl Status {
    /// `playing`, `won`, `lost` or `drawn`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
        }
    }
}

/// Small things about a position. A game fills in those that it has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    pub score: usize,
    /// The cell that the eye should follow, in a game with no cursor.
    pub head: Option<Cell>,
    /// Where the last move had its effect, if that can be far from where the player pointed.
    pub sequel: Option<Cell>,
    /// Where the player is heading. A large board with a goal gets a minimap.
    pub goal: Option<Cell>,
    /// The player's move that decided the board, which a restart has to play again.
    pub opening: Option<AnyMove>,
    /// Whether the clock has still to wait, though moves have been made.
    pub clock_waits: bool,
}

/// What stands for a cell in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Character(char),
    /// For a cell that may show more than one character.
    Number(u32),
}

impl From<char> for Symbol {
    fn from(character: char) -> Self {
        Self::Character(character)
    }
}

impl Symbol {
    pub fn write(self, text: &mut String) {
        match self {
            Self::Character(character) => text.push(character),
            Self::Number(number) => *text += &number.to_string(),
        }
    }

    /// A board as text. If it has numbers, which may be long, a space parts the cells.
    pub fn rows(size: Size, symbol: &dyn Fn(Cell) -> Self) -> Vec<String> {
        let has_numbers = size.cells().any(|cell| matches!(symbol(cell), Self::Number(_)));
        let row = |row| {
            let mut text = String::with_capacity(size.cols);
            for col in 0..size.cols {
                if has_numbers && col > 0 {
                    text.push(' ');
                }
                symbol(Cell::new(row, col)).write(&mut text);
            }
            text
        };
        (0..size.rows).map(row).collect()
    }
}

/// A number to show, with its name.
#[derive(Clone, Debug)]
pub struct Stat {
    pub label: Text,
    pub value: Text,
}

impl Stat {
    pub fn new(label: Text, value: impl Say) -> Self {
        Self { label, value: Text::of(value) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion {
    /// Changes whenever there is something new to animate.
    pub serial: usize,
    pub millis: u32,
    pub cue: Option<Cue>,
    /// The way that the head glides into its cell, if the view should glide with it.
    pub glide: Option<Direction>,
}

#[derive(Clone, Debug, Default)]
pub struct Ending {
    /// How it ended, in a few words.
    pub headline: Text,
    pub stats: Vec<Stat>,
    /// How good it was, if it counts towards a personal best.
    pub best: Option<Best>,
    /// The column in which it counts, where the set-up has a tally.
    pub tally_column: Option<usize>,
}

/// Results rank by more stars, then by more score, then by less cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub stars: u8,
    pub score: u64,
    /// Milliseconds in a race, and steps otherwise.
    pub cost: u64,
}

impl Best {
    pub fn beats(self, other: Self) -> bool {
        (self.stars, self.score, other.cost) > (other.stars, other.score, self.cost)
    }

    /// Whether the figure to beat is the score. In a race or a puzzle it is the cost.
    pub fn is_by_score(self, is_race: bool) -> bool {
        !is_race && self.stars == 0 && self.score > 0
    }
}
