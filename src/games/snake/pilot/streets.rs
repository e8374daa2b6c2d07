//! The field as a town of one-way streets.
//!
//! Cut the field into blocks of 2×2 cells; an odd side makes the last blocks 3 cells long. Traffic
//! goes the same way round every block. Where two blocks meet, four cells form a *switch*. Both of
//! its entries, `a` and `d`, lead to both of its exits, `b` and `c`, and nothing else does:
//!
//! ```text
//!     a → b
//!     ↓   ↑
//!     c ← d
//! ```
//!
//! Passing a switch within the block keeps the two blocks apart, and crossing over joins their
//! loops into one. Joining the blocks in a comb gives the *grand tour*, a loop through every cell.
//! A rock takes up one whole block, which then has no streets.
//!
//! Every cell lies between two *posts*: the middle of its block, and the nearest point where blocks
//! meet at their corners, with the whole wall counting as one. A step through a switch keeps one
//! post and takes up another. Posts show cheaply when the snake is about to touch itself.

use crate::board::{Cell, Direction, Grid, Size};
use crate::games::snake::rules::{Field, Ground, Walls};
use crate::task::Budget;

const STEPS_A_CELL: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: usize,
    /// Absent along the wall or a rock, where there is no switch.
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy)]
pub struct Gate {
    /// The post that this step takes up.
    pub post: usize,
    /// The switch's other entry.
    pub twin: usize,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    /// The block's middle, then the corner.
    pub posts: [usize; 2],
    exits: [Option<Exit>; 2],
}

impl Spot {
    /// The first is that of the grand tour.
    pub fn exits(&self) -> impl Iterator<Item = &Exit> {
        self.exits.iter().flatten()
    }

    pub fn leads_to(&self, cell: usize) -> bool {
        self.exits().any(|exit| exit.to == cell)
    }
}

/// The rows or the columns of the field.
#[derive(Clone, Copy)]
struct Axis {
    length: usize,
    /// The streets only cross an edge where the blocks on both sides of it are 2 long.
    wraps: bool,
}

impl Axis {
    fn blocks(self) -> usize {
        self.length / 2
    }

    fn block(self, place: usize) -> usize {
        (place / 2).min(self.blocks() - 1)
    }

    /// How far into its block a place lies, and whether it is the block's last.
    fn within_block(self, place: usize) -> (usize, bool) {
        let last = place + 1 == self.length || self.block(place + 1) > self.block(place);
        (place - 2 * self.block(place), last)
    }

    /// The nearest border between blocks, unless that is the wall.
    fn border(self, place: usize) -> Option<usize> {
        let border = place.div_ceil(2);
        if (1..self.blocks()).contains(&border) { Some(border) } else { self.wraps.then_some(0) }
    }

    fn distance(self, one: usize, other: usize) -> usize {
        let direct = one.abs_diff(other);
        if self.wraps { direct.min(self.length - direct) } else { direct }
    }
}

/// Cells are numbered in reading order.
pub struct Streets {
    pub spots: Vec<Spot>,
    /// How many cells the snake has to fill.
    pub room: usize,
    is_rock: Grid<bool>,
    size: Size,
    rows: Axis,
    cols: Axis,
    traffic: Traffic,
}

impl Streets {
    pub async fn new(field: &Field, traffic: Traffic, budget: &mut Budget) -> Self {
        let (size, walls, room) = (field.size(), field.walls(), field.room());
        let is_rock = Grid::from_fn(size, |cell| field.ground(cell) == Ground::Rock);
        let axis = |length| Axis { length, wraps: walls == Walls::Wrap && length % 2 == 0 };
        let (rows, cols) = (axis(size.rows), axis(size.cols));
        let mut streets = Self {
            spots: Vec::with_capacity(size.count()),
            room,
            is_rock,
            size,
            rows,
            cols,
            traffic,
        };
        for cell in size.cells() {
            streets.spots.push(Spot { cell, posts: streets.posts_of(cell), exits: [None; 2] });
        }
        for row in 0..size.rows {
            (0..size.cols).for_each(|col| streets.lay_from(Cell::new(row, col)));
            budget.spend(STEPS_A_CELL * size.cols).await;
        }
        if let Some([middle, _]) = streets.alternatives() {
            let middle = size.cell(middle);
            streets.lay(Cell::new(middle.row, middle.col + 1), Direction::Left);
            streets.lay(middle, Direction::Down);
        }
        streets
    }

    pub fn post_count(&self) -> usize {
        self.wall_post() + 1
    }

    /// With two odd sides the last block is 3×3, and no loop can take in all of it. A lap passes
    /// through either its middle or its outer corner, which are these two cells.
    pub fn alternatives(&self) -> Option<[usize; 2]> {
        let corner = self.size.count() - 1;
        corner.is_multiple_of(2).then(|| [corner - self.size.cols - 1, corner])
    }

    /// No route between two cells is shorter than this.
    pub fn distance(&self, one: usize, other: usize) -> usize {
        let (one, other) = (self.spots[one].cell, self.spots[other].cell);
        self.rows.distance(one.row, other.row) + self.cols.distance(one.col, other.col)
    }

    /// The blocks' middles are numbered first, then the corners, and last the wall.
    fn wall_post(&self) -> usize {
        2 * self.rows.blocks() * self.cols.blocks()
    }

    fn posts_of(&self, cell: Cell) -> [usize; 2] {
        let blocks = Size::new(self.rows.blocks(), self.cols.blocks());
        let block = Cell::new(self.rows.block(cell.row), self.cols.block(cell.col));
        let corner = match (self.rows.border(cell.row), self.cols.border(cell.col)) {
            (Some(row), Some(col)) => blocks.count() + blocks.index(Cell::new(row, col)),
            _ => self.wall_post(),
        };
        [blocks.index(block), corner]
    }

    /// Lays the streets that leave `cell` in clockwise traffic.
    fn lay_from(&mut self, cell: Cell) {
        let (down, at_bottom) = self.rows.within_block(cell.row);
        let (across, at_right) = self.cols.within_block(cell.col);
        // Left and down follow the block's far side, but leave the block by its second row or
        // column. The two differ only in a block that is 3 long.
        let streets = [
            (down == 0, Direction::Right),
            (across == 0, Direction::Up),
            (if across == 0 { down == 1 } else { at_bottom }, Direction::Left),
            (if at_bottom { across == 1 } else { at_right }, Direction::Down),
        ];
        for (exists, way) in streets {
            if exists {
                self.lay(cell, way);
            }
        }
    }

    fn lay(&mut self, cell: Cell, way: Direction) {
        let axis = if way.offset().0 == 0 { self.cols } else { self.rows };
        let wrapped = || axis.wraps.then(|| self.size.step_wrapping(cell, way));
        let Some(next) = self.size.step(cell, way).or_else(wrapped) else { return };
        if self.is_rock[cell] || self.is_rock[next] {
            return;
        }
        let (mut from, mut to) = (self.size.index(cell), self.size.index(next));
        if self.traffic == Traffic::Anticlockwise {
            (from, to) = (to, from);
        }
        self.spots[from].exits = match self.spots[from].exits[0] {
            None => [Some(Exit { to, gate: None }), None],
            Some(first) => self.switch(from, first.to, to).map(Some),
        };
    }

    /// The two exits of a cell, that of the grand tour first.
    fn switch(&self, from: usize, one: usize, other: usize) -> [Exit; 2] {
        let here = &self.spots[from];
        let leaves_block = |to: usize| self.spots[to].posts[0] != here.posts[0];
        let (within, over) = if leaves_block(one) { (other, one) } else { (one, other) };
        if !leaves_block(over) {
            // The choice between the two `alternatives`.
            return [one, other].map(|to| Exit { to, gate: None });
        }
        // The exits are at right angles, so the other entry is the fourth cell of their square.
        let twin = one + other - from;
        let exit = |to, post| Exit { to, gate: Some(Gate { post, twin }) };
        let beyond = &self.spots[over];
        let within = exit(within, self.spots[within].posts[1]);
        let over = exit(over, beyond.posts[0]);
        if self.is_in_comb(here.cell, beyond.cell) { [over, within] } else { [within, over] }
    }

    /// The comb has a tooth along every row of blocks. Rocks cut a tooth into pieces, and each
    /// piece hangs by its first block on the next row towards the middle, which has no rocks.
    fn is_in_comb(&self, one: Cell, other: Cell) -> bool {
        let from_middle = |cell: Cell| cell.row.abs_diff(self.size.centre().row);
        let outer = if from_middle(one) > from_middle(other) { one } else { other };
        let first_col = 2 * self.cols.block(outer.col);
        let starts_a_piece = first_col == 0 || self.is_rock[Cell::new(outer.row, first_col - 1)];
        one.distance(other) == 1 && (one.row == other.row || starts_a_piece)
    }
}
