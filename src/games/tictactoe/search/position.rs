//! A board as the search sees it.
//!
//! A *window* is a straight run of as many cells as make a line. It is *open* for a side while the
//! other side has no mark in it, and it then *needs* so many more marks. All that the search asks
//! is which open windows need how many, so those sets are kept up to date, move by move.

use crate::board::{Cell, Random, Size};
use crate::games::tictactoe::rules::{AXES, Board, Side};

/// A square has eight symmetries, and any other rectangle the first four of them.
const SYMMETRIES: usize = 8;

/// Cells are numbered in reading order, so those of a window are evenly spaced.
struct Window {
    first: usize,
    stride: usize,
    /// How many marks each side has here.
    marks: [usize; 2],
}

/// A set of windows, a bit each.
#[derive(Clone)]
struct Windows {
    words: Vec<u32>,
    count: usize,
}

pub struct Position {
    line: usize,
    turn: Side,
    taken: Vec<bool>,
    free: usize,
    windows: Vec<Window>,
    /// For each cell, the windows that hold it.
    through: Vec<Vec<usize>>,
    /// The open windows, by side and then by need.
    open: [Vec<Windows>; 2],
    /// For each cell and side, a random number as seen in each mirror (Zobrist hashing).
    codes: Vec<[[u64; SYMMETRIES]; 2]>,
    /// The codes of all the marks, folded together.
    keys: [u64; SYMMETRIES],
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let (size, line) = (board.size(), board.line());
        let windows = windows_of(size, line);
        let none = Windows { words: vec![0; windows.len().div_ceil(32)], count: 0 };
        let mut position = Self {
            line,
            turn: Side::X,
            taken: vec![false; size.count()],
            free: size.count(),
            windows,
            through: vec![Vec::new(); size.count()],
            open: [vec![none.clone(); line + 1], vec![none; line + 1]],
            codes: codes_of(size),
            keys: [0; SYMMETRIES],
        };
        for (number, window) in position.windows.iter().enumerate() {
            for place in 0..line {
                position.through[window.first + place * window.stride].push(number);
            }
            position.open.iter_mut().for_each(|open| open[line].set(number, true));
        }
        for cell in size.cells() {
            if let Some(side) = board.mark(cell) {
                position.set(size.index(cell), side, true);
            }
        }
        position.turn = board.turn();
        position
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn cell_count(&self) -> usize {
        self.taken.len()
    }

    /// How many more marks `side` makes if the board is played until it is full.
    pub fn moves_left(&self, side: Side) -> usize {
        (self.free + usize::from(side == self.turn)) / 2
    }

    /// A number that this position shares only with its mirror images.
    pub fn key(&self) -> u64 {
        self.keys.iter().fold(u64::MAX, |least, &key| least.min(key))
    }

    pub fn play(&mut self, cell: usize) {
        self.set(cell, self.turn, true);
        self.turn = self.turn.other();
    }

    pub fn take_back(&mut self, cell: usize) {
        self.turn = self.turn.other();
        self.set(cell, self.turn, false);
    }

    /// How many windows are open for `side` and need exactly `need` marks.
    pub fn count(&self, side: Side, need: usize) -> usize {
        self.open[side as usize][need].count
    }

    /// Visits each free cell of each of those windows, a window at a time.
    pub fn visit_gaps(&self, side: Side, need: usize, visit: &mut dyn FnMut(usize)) {
        for (place, &word) in self.open[side as usize][need].words.iter().enumerate() {
            let mut bits = word;
            while bits != 0 {
                let window = &self.windows[32 * place + bits.trailing_zeros() as usize];
                bits &= bits - 1;
                let mut cell = window.first;
                for _ in 0..self.line {
                    if !self.taken[cell] {
                        visit(cell);
                    }
                    cell += window.stride;
                }
            }
        }
    }

    /// Puts a mark in `cell`, or takes it out.
    fn set(&mut self, cell: usize, side: Side, marked: bool) {
        let (us, them) = (side as usize, side.other() as usize);
        for &number in &self.through[cell] {
            let marks = &mut self.windows[number].marks;
            // The window's marks, leaving out the one in `cell`.
            let (ours, theirs) = (marks[us] - usize::from(!marked), marks[them]);
            marks[us] = ours + usize::from(marked);
            if theirs == 0 {
                self.open[us][self.line - ours].set(number, !marked);
                self.open[us][self.line - ours - 1].set(number, marked);
            }
            if ours == 0 {
                self.open[them][self.line - theirs].set(number, !marked);
            }
        }
        for mirror in 0..SYMMETRIES {
            self.keys[mirror] ^= self.codes[cell][us][mirror];
        }
        self.taken[cell] = marked;
        self.free = if marked { self.free - 1 } else { self.free + 1 };
    }
}

impl Windows {
    /// Adds a window that was absent, or removes one that was present.
    fn set(&mut self, number: usize, present: bool) {
        self.words[number / 32] ^= 1 << (number % 32);
        self.count = if present { self.count + 1 } else { self.count - 1 };
    }
}

fn windows_of(size: Size, line: usize) -> Vec<Window> {
    let reach = line as isize - 1;
    let mut windows = Vec::new();
    for cell in size.cells() {
        for (down, right) in AXES {
            if size.shift(cell, (down * reach, right * reach)).is_some() {
                let stride = (down * size.cols as isize + right) as usize;
                windows.push(Window { first: size.index(cell), stride, marks: [0; 2] });
            }
        }
    }
    windows
}

fn codes_of(size: Size) -> Vec<[[u64; SYMMETRIES]; 2]> {
    let mut random = Random::new("marks");
    let plain: Vec<u64> = (0..2 * size.count()).map(|_| random.bits()).collect();
    let code = |cell, side, mirror| plain[2 * size.index(mirrored(size, cell, mirror)) + side];
    let codes = |cell| [0, 1].map(|side| std::array::from_fn(|mirror| code(cell, side, mirror)));
    size.cells().map(codes).collect()
}

/// The bits of `mirror` flip the rows, flip the columns and, on a square, swap the two.
fn mirrored(size: Size, cell: Cell, mirror: usize) -> Cell {
    let row = if mirror & 1 == 0 { cell.row } else { size.rows - 1 - cell.row };
    let col = if mirror & 2 == 0 { cell.col } else { size.cols - 1 - cell.col };
    let swapped = mirror & 4 != 0 && size.rows == size.cols;
    if swapped { Cell::new(col, row) } else { Cell::new(row, col) }
}
