//! The rules of Minesweeper.

use super::layout::Layout;
use crate::board::{Cell, Grid, Size};
use crate::game::Status;

/// What the player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Hidden,
    Flag,
    /// Open, with the number of mines around it.
    Open(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Flagged,
    AlreadyOpen,
    FlagsDoNotMatch { number: u8, flags: usize },
    NothingToOpen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The cells that were opened, nearest first.
    Opened(Vec<Cell>),
    Flagged,
    Unflagged,
    /// A mine went off. If a chord did it, then one of the flags was wrong.
    Exploded {
        mine: Cell,
        by_chord: bool,
    },
}

/// The player's side of the game. The layout is kept apart and passed to the moves that need it,
/// so whatever is given only a `Field` cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    squares: Grid<Square>,
    mines: usize,
    flags: usize,
    opened: usize,
    exploded: bool,
    /// Flags that a position's file states to be mines, in reading order. Play makes none.
    known_mines: Vec<Cell>,
}

impl Field {
    pub fn new(size: Size, mines: usize) -> Self {
        Self::showing(Grid::filled(size, Square::Hidden), mines)
    }

    /// A position in the middle of a game.
    pub fn showing(squares: Grid<Square>, mines: usize) -> Self {
        let count = |wanted| squares.values().iter().filter(|&&square| square == wanted).count();
        let flags = count(Square::Flag);
        let opened = squares.size().count() - flags - count(Square::Hidden);
        Self { squares, mines, flags, opened, exploded: false, known_mines: Vec::new() }
    }

    #[must_use]
    pub fn with_known_mines(self, known_mines: Vec<Cell>) -> Self {
        Self { known_mines, ..self }
    }

    pub fn known_mines(&self) -> &[Cell] {
        &self.known_mines
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Below zero when there are more flags than mines.
    pub fn mines_left(&self) -> i64 {
        self.mines as i64 - self.flags as i64
    }

    pub fn status(&self) -> Status {
        if self.exploded {
            Status::Lost
        } else if self.opened + self.mines == self.size().count() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Puts a flag on a hidden cell, or takes it off again.
    pub fn flag(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        match self.squares[cell] {
            Square::Open(_) => Err(Refusal::AlreadyOpen),
            Square::Hidden => {
                self.squares[cell] = Square::Flag;
                self.flags += 1;
                Ok(Outcome::Flagged)
            }
            Square::Flag => {
                self.squares[cell] = Square::Hidden;
                self.flags -= 1;
                Ok(Outcome::Unflagged)
            }
        }
    }

    pub fn reveal(&mut self, cell: Cell, layout: &Layout) -> Result<Outcome, Refusal> {
        match self.squares[cell] {
            Square::Flag => Err(Refusal::Flagged),
            Square::Open(number) => self.chord(cell, number, layout),
            Square::Hidden if layout.is_mine(cell) => Ok(self.explode(cell, false)),
            Square::Hidden => Ok(self.flood(vec![cell], layout)),
        }
    }

    /// Opens the other neighbours of a number that has as many flags around it.
    fn chord(&mut self, cell: Cell, number: u8, layout: &Layout) -> Result<Outcome, Refusal> {
        let flags = self.around(cell, Square::Flag).len();
        let hidden = self.around(cell, Square::Hidden);
        if flags != usize::from(number) {
            return Err(Refusal::FlagsDoNotMatch { number, flags });
        }
        if hidden.is_empty() {
            return Err(Refusal::NothingToOpen);
        }
        Ok(match hidden.iter().find(|&&cell| layout.is_mine(cell)) {
            Some(&mine) => self.explode(mine, true),
            None => self.flood(hidden, layout),
        })
    }

    /// Opens safe cells, and everything around each zero that turns up.
    ///
    /// `queue` grows while it is read. Recursion would do the same, but would overflow the stack
    /// on a large, empty board.
    fn flood(&mut self, mut queue: Vec<Cell>, layout: &Layout) -> Outcome {
        for &cell in &queue {
            self.open(cell, layout);
        }
        let mut next = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            if layout.mines_around(cell) > 0 {
                continue;
            }
            for neighbour in self.size().around(cell) {
                if !matches!(self.squares[neighbour], Square::Open(_)) {
                    self.open(neighbour, layout);
                    queue.push(neighbour);
                }
            }
        }
        Outcome::Opened(queue)
    }

    fn open(&mut self, cell: Cell, layout: &Layout) {
        // A flag beside a zero is wrong, so the flood washes it away.
        if self.squares[cell] == Square::Flag {
            self.flags -= 1;
        }
        self.squares[cell] = Square::Open(layout.mines_around(cell));
        self.opened += 1;
    }

    fn explode(&mut self, mine: Cell, by_chord: bool) -> Outcome {
        self.exploded = true;
        Outcome::Exploded { mine, by_chord }
    }

    fn around(&self, cell: Cell, wanted: Square) -> Vec<Cell> {
        self.size().around(cell).filter(|&other| self.squares[other] == wanted).collect()
    }
}
