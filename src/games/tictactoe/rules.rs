//! The rules of Tic-tac-toe, on a board of any size.

use crate::board::{Cell, Grid, Size};

/// Along a row, down a column, and down both diagonals.
pub const AXES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::X => 'X',
            Self::O => 'O',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken(Side),
}

/// A winning line, from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub side: Side,
    pub ends: (Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    marks: Grid<Option<Side>>,
    /// How many marks in a row win.
    line: usize,
    played: usize,
    winning: Option<Line>,
}

impl Board {
    pub fn new(size: Size, line: usize) -> Self {
        Self { marks: Grid::filled(size, None), line, played: 0, winning: None }
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn mark(&self, cell: Cell) -> Option<Side> {
        self.marks[cell]
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// X moves first.
    pub fn turn(&self) -> Side {
        if self.played.is_multiple_of(2) { Side::X } else { Side::O }
    }

    pub fn winning(&self) -> Option<Line> {
        self.winning
    }

    pub fn is_over(&self) -> bool {
        self.winning.is_some() || self.played == self.size().count()
    }

    pub fn free_cells(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.marks[cell].is_none()).collect()
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if let Some(side) = self.marks[cell] {
            return Err(Refusal::Taken(side));
        }
        let side = self.turn();
        self.marks[cell] = Some(side);
        self.played += 1;
        self.winning = self.line_through(cell, side);
        Ok(())
    }

    /// The line that `side` has, or would have, with a mark in `cell`. A new line must pass
    /// through the newest mark, so the rest of the board needs no look.
    pub fn line_through(&self, cell: Cell, side: Side) -> Option<Line> {
        AXES.into_iter().find_map(|(down, right)| {
            let (first, before) = self.run(cell, (-down, -right), side);
            let (last, after) = self.run(cell, (down, right), side);
            (before + 1 + after >= self.line).then_some(Line { side, ends: (first, last) })
        })
    }

    /// Follows the marks of `side` away from `cell`: where they end, and how many there are.
    fn run(&self, mut cell: Cell, step: (isize, isize), side: Side) -> (Cell, usize) {
        let mut length = 0;
        while let Some(next) = self.size().shift(cell, step)
            && self.marks[next] == Some(side)
        {
            cell = next;
            length += 1;
        }
        (cell, length)
    }
}
