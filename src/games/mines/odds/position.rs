//! What is known about each cell, and the two simple rules that add to it.
//!
//! An open number is a *clue*: so many mines among these unknown neighbours. As cells are proved
//! safe or mined, the clues around them shrink, and are looked at again. Flags play no part,
//! but for those that a file states to be mines.

use super::Impossible;
use crate::board::{Cell, Size};
use crate::games::mines::rules::{Field, Square};
use crate::task::Budget;

/// A cell's place in reading order, on a board with a wall around it. Thanks to the wall, a
/// neighbour is one addition away, with no test for the edge.
pub type Spot = usize;

/// Two clues can share a cell from two cells apart, so the wall is as thick.
const WALL: usize = 2;

/// The neighbours of a cell. Bit `n` of a ring stands for the `n`th, and `7 - n` is its opposite.
const RING: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    /// Proved safe, but not open yet.
    Safe,
    Mine,
    Open,
    Wall,
}

/// `needs` mines are among the neighbours of `at` that are in `ring`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub at: Spot,
    pub needs: i8,
    pub ring: u8,
}

impl Clue {
    pub fn room(self) -> i8 {
        self.ring.count_ones() as i8
    }
}

/// Two clues, of which `more` needs so many more mines than `fewer` that all the cells it has to
/// itself are mines, and all that `fewer` has to itself are safe. The rings hold only those cells.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    pub more: Clue,
    pub fewer: Clue,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    OneNumber,
    TwoNumbers,
}

#[derive(Clone, Copy)]
struct Entry {
    state: State,
    needs: i8,
    /// The unknown neighbours of an open cell. Other cells have 0.
    ring: u8,
}

#[derive(Clone)]
pub struct Position {
    size: Size,
    offsets: [isize; 8],
    entries: Vec<Entry>,
    /// The open cells that had unknown neighbours when last looked at.
    numbers: Vec<Spot>,
    /// Clues that have changed since the rules were last tried on them.
    pending: Vec<Spot>,
    /// Cells that are proved safe but still hidden, in the order in which they were found.
    pub safe: Vec<Spot>,
    pub unknown: usize,
    /// The mines among the unknown cells.
    pub mines_left: isize,
}

impl Position {
    /// What `field` shows, with nothing deduced yet.
    pub async fn read(field: &Field, budget: &mut Budget) -> Self {
        let size = field.size();
        let width = size.cols + 2 * WALL;
        let wall = Entry { state: State::Wall, needs: 0, ring: 0 };
        let mut position = Self {
            size,
            offsets: RING.map(|(down, right)| down * width as isize + right),
            entries: vec![wall; width * (size.rows + 2 * WALL)],
            numbers: Vec::new(),
            pending: Vec::new(),
            safe: Vec::new(),
            unknown: size.count() - field.opened(),
            mines_left: field.mines() as isize,
        };
        // A number is read one row late, once the row below it is in place.
        for row in 0..=size.rows {
            if row < size.rows {
                position.copy_row(field, row);
            }
            if row > 0 {
                position.read_numbers(row - 1);
            }
            budget.spend(size.cols).await;
        }
        position.pending = position.numbers.clone();
        for &cell in field.known_mines() {
            position.decide(position.spot(cell), State::Mine);
            budget.spend(10).await;
        }
        position
    }

    fn copy_row(&mut self, field: &Field, row: usize) {
        let first = self.spot(Cell::new(row, 0));
        for (col, entry) in self.entries[first..first + self.size.cols].iter_mut().enumerate() {
            (entry.state, entry.needs) = match field.square(Cell::new(row, col)) {
                Square::Open(number) => (State::Open, number as i8),
                Square::Hidden | Square::Flag => (State::Unknown, 0),
            };
        }
    }

    fn read_numbers(&mut self, row: usize) {
        let first = self.spot(Cell::new(row, 0));
        for spot in first..first + self.size.cols {
            if self.state(spot) == State::Open {
                let ring = self.ring_of(spot, State::Unknown);
                self.entries[spot].ring = ring;
                if ring != 0 || self.entries[spot].needs != 0 {
                    self.numbers.push(spot);
                }
            }
        }
    }

    /// Spots run from 0 to just below this.
    pub fn spots(&self) -> usize {
        self.entries.len()
    }

    /// The distance from a spot to the one below it.
    pub fn width(&self) -> usize {
        self.size.cols + 2 * WALL
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.row + WALL) * self.width() + cell.col + WALL
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot / self.width() - WALL, spot % self.width() - WALL)
    }

    pub fn state(&self, spot: Spot) -> State {
        self.entries[spot].state
    }

    pub fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.spots()).filter(|&spot| self.state(spot) == State::Unknown)
    }

    pub fn safe_cells(&self) -> Vec<Cell> {
        self.safe.iter().map(|&spot| self.cell(spot)).collect()
    }

    /// The clue at `at`. Its ring is empty if there is none.
    pub fn clue(&self, at: Spot) -> Clue {
        Clue { at, needs: self.entries[at].needs, ring: self.entries[at].ring }
    }

    /// The clues that still have unknown cells.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        self.numbers.iter().map(|&at| self.clue(at)).filter(|clue| clue.ring != 0)
    }

    /// All eight neighbours, in the order of a ring's bits.
    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        self.offsets.map(|offset| spot.wrapping_add_signed(offset))
    }

    /// The neighbours of `spot` that are in `ring`.
    pub fn among(&self, spot: Spot, mut ring: u8) -> impl Iterator<Item = Spot> + use<> {
        let offsets = self.offsets;
        std::iter::from_fn(move || {
            let offset = offsets.get(ring.trailing_zeros() as usize)?;
            ring &= ring - 1;
            Some(spot.wrapping_add_signed(*offset))
        })
    }

    /// The neighbours of `spot` that are in the given state, as a ring.
    pub fn ring_of(&self, spot: Spot, state: State) -> u8 {
        let add = |ring, &other: &Spot| ring << 1 | u8::from(self.state(other) == state);
        self.around(spot).iter().rev().fold(0, add)
    }

    /// Records that a cell, if it is still unknown, is `Safe` or a `Mine`.
    pub fn decide(&mut self, spot: Spot, state: State) {
        if self.state(spot) != State::Unknown {
            return;
        }
        self.entries[spot].state = state;
        self.unknown -= 1;
        match state {
            State::Mine => self.mines_left -= 1,
            _ => self.safe.push(spot),
        }
        for (bit, other) in self.around(spot).into_iter().enumerate() {
            let entry = &mut self.entries[other];
            if entry.ring != 0 {
                entry.ring &= !(0x80 >> bit);
                entry.needs -= i8::from(state == State::Mine);
                self.pending.push(other);
            }
        }
    }

    /// Supposes that a cell is opened, and shows `needs` mines among its unknown neighbours.
    pub fn open(&mut self, spot: Spot, needs: i8) {
        self.decide(spot, State::Safe);
        self.safe.retain(|&other| other != spot);
        let ring = self.ring_of(spot, State::Unknown);
        self.entries[spot] = Entry { state: State::Open, needs, ring };
        self.numbers.push(spot);
        self.pending.push(spot);
    }

    /// Applies the rules to the clues that have changed, until nothing more follows.
    pub async fn settle(&mut self, rules: Rules, budget: &mut Budget) -> Result<(), Impossible> {
        if rules == Rules::TwoNumbers {
            self.pending.extend_from_slice(&self.numbers);
        }
        while let Some(at) = self.pending.pop() {
            let clue = self.clue(at);
            if clue.needs < 0 || clue.needs > clue.room() {
                return Err(Impossible::Near(self.cell(at)));
            } else if clue.ring == 0 {
                continue;
            } else if clue.needs == 0 {
                self.decide_all(clue, State::Safe);
            } else if clue.needs == clue.room() {
                self.decide_all(clue, State::Mine);
            } else if rules == Rules::TwoNumbers {
                if let Some(overlap) = self.overlaps(clue).next() {
                    self.decide_all(overlap.more, State::Mine);
                    self.decide_all(overlap.fewer, State::Safe);
                    self.pending.push(at);
                }
                budget.spend(10).await;
            }
            budget.spend(4).await;
        }
        let (entries, numbers) = (&self.entries, &mut self.numbers);
        numbers.retain(|&at| entries[at].ring != 0);
        Ok(())
    }

    pub fn decide_all(&mut self, clue: Clue, state: State) {
        self.among(clue.at, clue.ring).for_each(|spot| self.decide(spot, state));
    }

    /// What `clue` proves together with each other clue that shares a cell with it.
    pub fn overlaps(&self, clue: Clue) -> impl Iterator<Item = Overlap> + use<> {
        let mut found = Vec::new();
        let corner = clue.at - 2 * self.width() - 2;
        for place in (0..25).filter(|&place| clue.ring & SHARED[place] != 0) {
            let other = self.clue(corner + place / 5 * self.width() + place % 5);
            if other.ring == 0 {
                continue;
            }
            let ours = Clue { ring: clue.ring & !SHARED[place], ..clue };
            let theirs = Clue { ring: other.ring & !SHARED[24 - place], ..other };
            for (more, fewer) in [(ours, theirs), (theirs, ours)] {
                if more.needs - fewer.needs == more.room() && more.ring | fewer.ring != 0 {
                    found.push(Overlap { more, fewer });
                }
            }
        }
        found.into_iter()
    }
}

/// For each cell of a 5 × 5 square, the neighbours of the centre that it touches too.
const SHARED: [u8; 25] = {
    let mut shared = [0; 25];
    let mut index = 0;
    while index < 25 * 8 {
        let (place, bit) = (index / 8, index % 8);
        let (down, right) = (place as isize / 5 - 2, place as isize % 5 - 2);
        if place != 12 && (RING[bit].0 - down).abs() <= 1 && (RING[bit].1 - right).abs() <= 1 {
            shared[place] |= 1 << bit;
        }
        index += 1;
    }
    shared
};
