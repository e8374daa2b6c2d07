//! A game's own moves, and the one form in which history and records keep the moves of any game.

use crate::board::{Cell, Direction};

/// A game's type for its moves. [`Cell`] and [`Direction`] will do where they are all that it has.
pub trait Move: Copy {
    fn pack(self) -> AnyMove;

    /// Nothing, for a move of another game.
    fn unpack(any: AnyMove) -> Option<Self>;
}

/// A move as a record writes it: a capital letter, a cell, or both.
///
/// It fits in 31 bits, since a game can have millions. From the lowest: five for the letter, and
/// thirteen each for the column and the row. All count from 1, and 0 means none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyMove(pub u32);

/// The last row or column that fits. No board has it, so it stands for all that lie beyond.
const FARTHEST: usize = (1 << 13) - 2;
const DIRECTION_LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];

impl AnyMove {
    pub fn new(letter: Option<char>, cell: Option<Cell>) -> Self {
        let letter = letter.map_or(0, |letter| letter as usize & 31);
        let place = |number: usize| number.min(FARTHEST) + 1;
        let cell = cell.map_or(0, |cell| place(cell.row) << 13 | place(cell.col));
        Self((cell << 5 | letter) as u32)
    }

    pub fn letter(self) -> Option<char> {
        let place = (self.0 & 31) as u8;
        (place > 0).then(|| char::from(b'A' - 1 + place))
    }

    pub fn cell(self) -> Option<Cell> {
        let bits = self.0 as usize >> 5;
        Cell::numbered(bits >> 13, bits & 0x1fff)
    }
}

impl Move for Cell {
    fn pack(self) -> AnyMove {
        AnyMove::new(None, Some(self))
    }

    fn unpack(any: AnyMove) -> Option<Self> {
        any.cell().filter(|_| any.letter().is_none())
    }
}

impl Move for Direction {
    fn pack(self) -> AnyMove {
        AnyMove::new(Some(DIRECTION_LETTERS[self as usize]), None)
    }

    fn unpack(any: AnyMove) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.pack() == any)
    }
}
