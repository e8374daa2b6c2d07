//! What the player may know of a game: as characters, as spoken labels and as shapes.

use crate::board::{Cell, Size};
use crate::json::Json;
use crate::scene::{Colour, Point, Scene};
use crate::text::{Say, Text};

pub trait View {
    fn size(&self) -> Size;

    /// The cell's character in the state and in the terminal.
    fn symbol(&self, cell: Cell) -> char;

    /// What a screen reader says is in the cell. It may change only when the symbol does, or when
    /// the game ends.
    fn label(&self, cell: Cell) -> Text;

    /// Draws the part of the board that the scene has in view.
    fn draw(&self, scene: &mut Scene);

    /// How the last move is shown.
    fn motion(&self) -> Motion;

    /// What the last move did, in a sentence.
    fn summary(&self) -> Text;

    /// How things stand, leaving out what the last move did.
    fn whereabouts(&self) -> Text {
        self.summary()
    }

    /// How a finished game ended, in a few words.
    fn headline(&self) -> Text;

    /// The figures for the status line.
    fn figures(&self, millis: u64) -> Vec<Stat>;

    /// The figures for the end of the game.
    fn results(&self, millis: u64) -> Vec<Stat> {
        self.figures(millis)
    }

    /// The fields that this game adds to the state.
    fn fields(&self) -> Vec<(&'static str, Json)>;

    /// The cell that the eye should follow, in a game with no cursor.
    fn focus(&self) -> Option<Cell> {
        None
    }

    /// Where [`View::focus`] is drawn when the last move's animation has got this far.
    fn moving_focus(&self, _progress: f32) -> Option<Point> {
        self.focus().map(Point::from)
    }

    /// The cell's colour on a minimap, in a game that has one. It stays the same all game.
    fn map_colour(&self, _cell: Cell) -> Option<Colour> {
        None
    }

    /// Where the player is heading, to mark on the minimap.
    fn goal(&self) -> Option<Cell> {
        None
    }

    /// How far the drawing reaches beyond the cells, in cells.
    fn border(&self) -> f32 {
        0.15
    }

    /// The board as text that other programs can open.
    fn to_text(&self) -> String {
        self.board().join("\n")
    }

    fn board(&self) -> Vec<String> {
        self.size().rows_of(&|cell| self.symbol(cell))
    }
}

pub struct Stat {
    pub label: Text,
    pub value: Text,
}

impl Stat {
    pub fn new(label: Text, value: impl Say) -> Self {
        Self { label, value: Text::of(value) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Changes whenever there is something new to animate.
    pub serial: usize,
    pub millis: u32,
    pub cue: Option<Cue>,
}

/// The kind of sound that a move makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Sweep,
    Flag,
    Step,
    Eat,
    Swap,
}
