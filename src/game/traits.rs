//! A game being played.

use super::{
    Answer, AnyMove, Controls, Ending, Facts, Input, Motion, Move, Question, Response, Stat,
    Status, Symbol,
};
use crate::board::{Cell, Size};
use crate::json::Json;
use crate::scene::Scene;
use crate::text::{Problem, Text};

/// What moves do. Each game has its own type for them.
pub trait Rules: Clone + 'static {
    type Move: Move;

    /// Makes a move, or changes nothing and says why not. The game is never over when this is
    /// called, and the move's cell is always on the board.
    fn play(&mut self, next: Self::Move) -> Result<(), Problem>;
}

/// What a game shows of itself, and how it takes input. Front ends hold a `dyn Game`, and never
/// ask which game it is.
pub trait Game: AnyRules {
    fn size(&self) -> Size;

    fn status(&self) -> Status;

    fn facts(&self) -> Facts;

    fn controls(&self) -> Controls;

    /// The moves that a key or a tap stands for.
    fn respond(&self, input: Input) -> Result<Response, Problem>;

    /// What its solvers say, if it has one for this question.
    fn ask(&self, question: Question) -> Option<Answer>;

    /// What stands for the cell in the state and in the terminal.
    fn symbol(&self, cell: Cell) -> Symbol;

    /// What a screen reader says is in the cell. It may change only when the symbol does, or when
    /// the game ends.
    fn label(&self, cell: Cell) -> Text;

    /// Draws the part of the board that the scene has in view.
    fn draw(&self, scene: &mut Scene);

    /// How the last move is shown.
    fn motion(&self) -> Motion;

    /// What the last move did, and how things stand.
    fn summary(&self) -> Text;

    /// For the status line.
    fn stats(&self, millis: u64) -> Vec<Stat>;

    /// How a finished game went.
    fn ending(&self, millis: u64) -> Ending;

    /// The fields that this game adds to the state.
    fn fields(&self) -> Vec<(&'static str, Json)>;

    /// The cells that look pressed while the button for this input is down, beside its own.
    fn pressed_by(&self, _input: Input) -> Vec<Cell> {
        Vec::new()
    }

    /// How things stand, leaving out what the last move did.
    fn whereabouts(&self) -> Text {
        self.summary()
    }

    /// Why the computer's recorded moves cannot be its own, if they cannot.
    #[cfg(feature = "classroom")]
    fn forgery(&self) -> Option<Problem> {
        None
    }

    /// The board as it was dealt, secrets included, or nothing while that is still open.
    fn layout(&self) -> Option<Vec<String>> {
        Some(self.board())
    }

    /// The board as text that other programs can open.
    fn to_text(&self) -> String {
        self.board().join("\n")
    }

    /// What the player can see, one string a row.
    fn board(&self) -> Vec<String> {
        Symbol::rows(self.size(), &|cell| self.symbol(cell))
    }
}

/// [`Rules`] without the type of its moves. Every game has this without writing it.
pub trait AnyRules {
    /// Whether this is one of the game's moves, legal or not.
    fn knows(&self, next: AnyMove) -> bool;

    /// Makes a move that it knows.
    fn play_any(&mut self, next: AnyMove) -> Result<(), Problem>;

    fn copy(&self) -> Box<dyn Game>;
}

impl<G: Rules + Game> AnyRules for G {
    fn knows(&self, next: AnyMove) -> bool {
        G::Move::unpack(next).is_some()
    }

    fn play_any(&mut self, next: AnyMove) -> Result<(), Problem> {
        G::Move::unpack(next).map_or(Ok(()), |next| self.play(next))
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
