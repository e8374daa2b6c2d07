//! Where the mines are.

use crate::board::{Cell, Grid, Random, Size};

/// A dealt board: the secret that the player is trying to work out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mined: Grid<bool>,
    numbers: Grid<u8>,
    mines: usize,
}

impl Layout {
    pub fn new(mined: Grid<bool>) -> Self {
        let size = mined.size();
        let mut numbers = Grid::filled(size, 0);
        let mut mines = 0;
        for mine in size.cells().filter(|&cell| mined[cell]) {
            mines += 1;
            size.around(mine).for_each(|cell| numbers[cell] += 1);
        }
        Self { mined, numbers, mines }
    }

    /// Lays `mines` anywhere but on the `spared` cells, every such layout being equally likely.
    ///
    /// It shuffles rather than trying again after a collision, so a dense board is as quick as a
    /// sparse one.
    pub fn random(size: Size, mines: usize, spared: &[Cell], random: &mut Random) -> Self {
        let mut mined = Grid::filled(size, false);
        for cell in random.draw_cells(size, mines, &|cell| !spared.contains(&cell)) {
            mined[cell] = true;
        }
        Self::new(mined)
    }

    pub fn size(&self) -> Size {
        self.mined.size()
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[cell]
    }

    pub fn mines_around(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// One string a row: `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> Vec<String> {
        self.size().rows_of(&|cell| if self.is_mine(cell) { '*' } else { '.' })
    }
}
