//! How a game is controlled, and what it makes of keys and taps.

use super::{AnyMove, Move};
use crate::board::{Cell, Direction};
use crate::sound::Cue;
use crate::text::{Phrase, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Arrows move a cursor, and a cell is picked.
    Cursor,
    /// One arrow, one move.
    Steps,
    /// The game goes on in `heading` by itself, once every `period` milliseconds.
    Timed { period: u32, heading: Direction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// An arrow key, a swipe or a direction button, in a game with no cursor.
    Arrow(Direction),
    /// A click, a tap, or Enter on the cursor's cell.
    Tap(Cell),
    /// Both mouse buttons, or the middle one. Most games have no move for it.
    Chord(Cell),
}

/// The moves that one input stands for. Undo takes them back together.
#[derive(Clone, Debug, Default)]
pub struct Response {
    pub moves: Vec<AnyMove>,
    /// Explains moves that the player may not expect. A key that is held then stops acting.
    pub note: Option<Text>,
    /// What to say and to play afterwards, where the last move alone would tell it wrongly.
    pub retelling: Option<(Phrase, Cue)>,
}

impl Response {
    pub fn of<M: Move>(moves: &[M]) -> Self {
        Self { moves: moves.iter().map(|next| next.pack()).collect(), ..Self::default() }
    }
}

/// A move that is neither a plain cell nor a direction, with all the ways to make it.
pub struct Action {
    /// The capital that records write. `U`, `D`, `L`, `R` and `O` are taken.
    pub letter: char,
    /// What can be typed for it. The first is how the arcade writes it.
    pub words: &'static [&'static str],
    /// Its key's place on the keyboard, such as `KeyJ` or `Space`.
    pub key: &'static str,
    /// What the help says beside that key.
    pub help: Phrase,
    /// The words on its button.
    pub label: Phrase,
    /// The `d` of an SVG path on a square of 24 units.
    pub icon: &'static str,
    /// Whether it is done to a cell. A right click or a long press then does it too, and its
    /// button is a switch that makes taps do it.
    pub takes_cell: bool,
    /// What taps do while that switch is on.
    pub tap_prompt: Phrase,
}

impl Action {
    /// The move. `cell` counts only if it takes one.
    pub fn at(&self, cell: Cell) -> AnyMove {
        AnyMove::new(Some(self.letter), self.takes_cell.then_some(cell))
    }
}
