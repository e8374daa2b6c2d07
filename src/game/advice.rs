//! What a game's solvers can be asked, and what they answer.

use super::AnyMove;
use crate::board::Cell;
use crate::scene::marks::Mark;
use crate::task::Task;
use crate::text::{Problem, Text};

/// Solvers look only at what the player may know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The move to make next and the reason, in a game that is not over.
    Hint,
    /// What the built-in player does next: one move or more. Whoever plays them skips a move that
    /// has become needless, and asks again at the end. No moves means that it is stuck.
    Plan,
    /// A judgement of every cell, to lay over the board.
    Overlay,
    /// What can be learnt from a game that is over.
    Review,
    /// Whether the game can still be won. It is refused where there is proof that it cannot.
    WayOut,
    /// The computer's move. There is an answer only when it is the computer's turn.
    Reply,
    /// Long work that this move needs. Playing does it if it has to; a page does it first.
    Prepare(AnyMove),
}

/// It works on its own copy of the position, so the game can go on, or be drawn, meanwhile.
/// Nothing is worked out until it runs.
pub type Answer = Task<Result<Advice, Problem>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The first of these is the move to make now.
    pub moves: Vec<AnyMove>,
    /// What to draw on the board.
    pub marks: Vec<(Cell, Mark)>,
    /// Whether this is proved, rather than a best guess.
    pub certain: bool,
    pub text: Text,
}

impl Advice {
    /// Words alone.
    pub fn saying(text: Text) -> Self {
        Self { text, ..Self::default() }
    }

    /// The cells that are marked as a route, in order.
    pub fn route(&self) -> Vec<Cell> {
        let steps = self.marks.iter().filter(|(_, mark)| *mark == Mark::Route);
        steps.map(|&(cell, _)| cell).collect()
    }
}

/// A solver that finds nothing still has its reason to show.
impl From<Problem> for Advice {
    fn from(problem: Problem) -> Self {
        Self::saying(problem.text)
    }
}
