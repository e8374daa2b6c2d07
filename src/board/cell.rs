//! Places on a board, and the ways between them.

/// A place on a board. Code counts from 0; people, and [`Cell::numbered`], count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell that a person calls `row col`. There is no row or column 0.
    pub fn numbered(row: usize, col: usize) -> Option<Self> {
        Some(Self::new(row.checked_sub(1)?, col.checked_sub(1)?))
    }

    /// The number of steps to `other` when nothing is in the way.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction of `other`, if it is one step away.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|way| self.shifted(way.offset()) == other)
    }

    /// A shift off the top or the left wraps to a huge number, which no board contains.
    fn shifted(self, (down, right): (isize, isize)) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Mazes are carved by drawing from this order, so it can never change.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The change in row and in column.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// The shape of a board. It knows which cells exist, and which are next to which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub const fn count(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.rows / 2, self.cols / 2)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.count()).map(move |index| self.cell(index))
    }

    /// The board as text, one string a row.
    pub fn rows_of(self, symbol: &dyn Fn(Cell) -> char) -> Vec<String> {
        let text = |row| (0..self.cols).map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.rows).map(text).collect()
    }

    /// The cell so many rows down and columns to the right, unless that is off the board.
    pub fn shift(self, cell: Cell, offset: (isize, isize)) -> Option<Cell> {
        Some(cell.shifted(offset)).filter(|&next| self.contains(next))
    }

    pub fn step(self, cell: Cell, way: Direction) -> Option<Cell> {
        self.shift(cell, way.offset())
    }

    /// One step on a board whose opposite edges are joined.
    pub fn step_wrapping(self, cell: Cell, way: Direction) -> Cell {
        let next = Cell::new(cell.row + self.rows, cell.col + self.cols).shifted(way.offset());
        Cell::new(next.row % self.rows, next.col % self.cols)
    }

    /// The cells that share a side with `cell`: at most four.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL.iter().filter_map(move |&way| self.step(cell, way))
    }

    /// The cells that share a side or a corner with `cell`, in reading order: at most eight.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const RING: [(isize, isize); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        RING.iter().filter_map(move |&offset| self.shift(cell, offset))
    }
}
