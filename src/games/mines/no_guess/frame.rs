//! The board as one long row with a margin around it, so that a neighbour is always a fixed
//! distance away and the dealer's inner loops never ask where the edge is.

use crate::board::{Cell, Size};

/// An index into the long row.
pub type Place = usize;

/// The eight neighbours, as rows down and columns to the right.
pub const RING: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Two cells can share a neighbour from this far apart.
const MARGIN: usize = 2;

/// The neighbours that a cell shares with another nearby, as a bit for each of [`RING`].
#[derive(Clone, Copy, Default)]
pub struct Overlap {
    pub offset: isize,
    pub from_here: u8,
    /// The same cells, as the other one sees them.
    pub from_there: u8,
}

#[derive(Clone, Copy)]
pub struct Frame {
    size: Size,
    ring: [isize; 8],
    pub overlaps: [Overlap; 24],
}

impl Frame {
    pub fn new(size: Size) -> Self {
        let offset =
            |(down, right): (isize, isize)| down * (size.cols + 2 * MARGIN) as isize + right;
        let mut overlaps = [Overlap::default(); 24];
        let nearby = (0..25).map(|it| (it / 5 - 2, it % 5 - 2)).filter(|&shift| shift != (0, 0));
        for (overlap, (down, right)) in overlaps.iter_mut().zip(nearby) {
            *overlap = Overlap {
                offset: offset((down, right)),
                from_here: touching(down, right),
                from_there: touching(-down, -right),
            };
        }
        Self { size, ring: RING.map(offset), overlaps }
    }

    pub fn places(&self) -> usize {
        (self.size.rows + 2 * MARGIN) * (self.size.cols + 2 * MARGIN)
    }

    pub fn place(&self, cell: Cell) -> Place {
        (cell.row + MARGIN) * (self.size.cols + 2 * MARGIN) + cell.col + MARGIN
    }

    pub fn neighbour(&self, place: Place, way: usize) -> Place {
        place.wrapping_add_signed(self.ring[way])
    }

    pub fn around(&self, place: Place) -> impl Iterator<Item = Place> {
        self.ring.iter().map(move |&offset| place.wrapping_add_signed(offset))
    }
}

/// Which of a cell's neighbours touch the cell so far down and to the right of it.
fn touching(down: isize, right: isize) -> u8 {
    let touches = |&(row, col): &(isize, isize)| row.abs_diff(down).max(col.abs_diff(right)) == 1;
    RING.iter().rev().fold(0, |bits, shift| bits << 1 | u8::from(touches(shift)))
}
