//! One attempt at a fair board: lay the mines, play, and repair the board where play gets stuck.
//!
//! A repair swaps a mine with a safe cell, and comes in two kinds:
//!
//! - **Clearing.** A hidden mine beside a number moves to a random unknown cell. That takes
//!   nothing away from what is known, so play goes on from where it stopped.
//! - **Reopening.** When mines wall the player in, or the last few cells stay a toss-up, a known
//!   cell on the rim trades with an unknown one. Play goes back to before that cell was known.
//!
//! Each repair is sought near the last. That keeps the way back short, and on a dense board it
//! digs winding passages rather than one wide clearing.
//!
//! Choices look only at the layout and at what the rules have come to rest on, never at the order
//! in which they got there.

use super::frame::{Frame, Place};
use super::knowledge::Knowledge;
use crate::board::{Cell, Grid, Random, Size};
use crate::games::mines::layout::Layout;
use crate::task::Budget;

/// Turns without progress before clearing gives way to reopening.
const PATIENCE: usize = 30;
/// How far from the last repair the search for the next begins.
const NEAR: usize = 2;
/// A search gives up after this many draws for each cell of the board.
const DRAWS_A_CELL: usize = 8;
/// The effort after which an attempt is given up: so much, and so much more for each cell.
const EFFORT: usize = 20_000;
const EFFORT_A_CELL: usize = 1_000;
/// Reopening is charged one draw for this many known cells, as it may have to play them again.
const CELLS_A_DRAW: usize = 8;

pub struct Dealer<'a> {
    size: Size,
    mines: usize,
    first: Cell,
    frame: Frame,
    random: &'a mut Random,
    /// What is left for this attempt, in draws. The budget cannot serve, as its steps depend on
    /// the order of the rules; it only brings the pauses.
    effort: usize,
    budget: Budget,
}

impl<'a> Dealer<'a> {
    pub fn new(size: Size, mines: usize, first: Cell, random: &'a mut Random) -> Self {
        let (frame, budget) = (Frame::new(size), Budget::unlimited());
        Self { size, mines, first, frame, random, effort: 0, budget }
    }

    /// A board that the rules have solved, unless the effort ran out.
    pub async fn attempt(&mut self) -> Option<Knowledge> {
        self.effort = EFFORT + EFFORT_A_CELL * self.size.count();
        let mut board = self.scatter().await;
        let mut focus = self.first;
        let mut idle_turns = 0;
        while !board.is_solved() {
            if self.effort == 0 {
                return None;
            }
            let unknown = board.unknown();
            let chosen = if board.has_frontier() && idle_turns < PATIENCE.min(2 * unknown) {
                idle_turns += 1;
                self.cell_to_clear(&board, focus).await
            } else {
                idle_turns = 0;
                self.cell_to_reopen(&board, focus).await
            };
            if let Some(cell) = chosen {
                focus = cell;
                self.trade(&mut board, cell).await;
            }
            if board.unknown() != unknown {
                idle_turns = 0;
            }
        }
        Some(board)
    }

    /// Lays the mines evenly outside the opening, and plays as far as the rules go.
    async fn scatter(&mut self) -> Knowledge {
        let mut board = Knowledge::new(self.frame);
        let mut room = self.size.count() - 1 - self.size.around(self.first).count();
        let mut mines = self.mines;
        for row in 0..self.size.rows {
            for cell in (0..self.size.cols).map(|col| Cell::new(row, col)) {
                let mut mined = false;
                if !touches(cell, self.first) {
                    mined = self.random.below(room) < mines;
                    room -= 1;
                    mines -= usize::from(mined);
                }
                board.add(self.frame.place(cell), mined);
            }
            self.budget.spend(2 * self.size.cols).await;
        }
        board.learn(self.frame.place(self.first));
        board.deduce(&mut self.budget).await;
        board
    }

    /// Draws a cell of the frontier. If that is safe already, the turn passes.
    async fn cell_to_clear(&mut self, board: &Knowledge, focus: Cell) -> Option<Cell> {
        let cell = self.search(focus, NEAR, &|_, place| board.is_on_frontier(place)).await?;
        board.is_mine(self.frame.place(cell)).then_some(cell)
    }

    async fn cell_to_reopen(&mut self, board: &Knowledge, focus: Cell) -> Option<Cell> {
        let known = self.size.count() - board.unknown();
        self.effort = self.effort.saturating_sub(known / CELLS_A_DRAW);
        let first = self.first;
        self.search(focus, NEAR, &|cell, place| board.is_on_rim(place) && !touches(cell, first))
            .await
    }

    /// Swaps `cell` with an unknown cell of the other kind, anywhere, and plays on.
    async fn trade(&mut self, board: &mut Knowledge, cell: Cell) {
        let place = self.frame.place(cell);
        let differs = |_, it| board.is_unknown(it) && board.is_mine(it) != board.is_mine(place);
        let anywhere = self.size.rows.max(self.size.cols);
        if let Some(partner) = self.search(cell, anywhere, &differs).await {
            board.flip(place, &mut self.budget).await;
            board.flip(self.frame.place(partner), &mut self.budget).await;
            board.deduce(&mut self.budget).await;
        }
    }

    /// Draws cells within `reach` of `centre`, and then ever further out, until one is wanted.
    /// Picking from a list would be as quick, but a list has an order.
    async fn search(
        &mut self,
        centre: Cell,
        mut reach: usize,
        is_wanted: &dyn Fn(Cell, Place) -> bool,
    ) -> Option<Cell> {
        let mut draws = 0;
        while draws < DRAWS_A_CELL * self.size.count() {
            let (top, rows) = window(centre.row, reach, self.size.rows);
            let (left, cols) = window(centre.col, reach, self.size.cols);
            for _ in 0..4 * (rows + cols) {
                draws += 1;
                self.effort = self.effort.saturating_sub(1);
                self.budget.spend(1).await;
                let cell = Cell::new(top + self.random.below(rows), left + self.random.below(cols));
                if is_wanted(cell, self.frame.place(cell)) {
                    return Some(cell);
                }
            }
            reach = (reach + 1 + reach / 4).min(self.size.rows.max(self.size.cols));
        }
        None
    }

    /// Whether some safe cell is beside no zero, so that no flood can open it.
    pub async fn leaves_work(&mut self, board: &Knowledge) -> bool {
        for cell in self.size.cells() {
            let place = self.frame.place(cell);
            let floods = |place| board.is_zero(place);
            if !board.is_mine(place) && !floods(place) && !self.frame.around(place).any(floods) {
                return true;
            }
            self.budget.spend(2).await;
        }
        false
    }

    pub async fn layout(&mut self, board: &Knowledge) -> Layout {
        let mined = Grid::from_fn(self.size, |cell| board.is_mine(self.frame.place(cell)));
        self.budget.spend(self.size.count()).await;
        Layout::new(mined)
    }
}

fn touches(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) <= 1 && one.col.abs_diff(other.col) <= 1
}

/// The start and the length of the part of a side that is within `reach` of `middle`.
fn window(middle: usize, reach: usize, side: usize) -> (usize, usize) {
    let start = middle.saturating_sub(reach);
    (start, side.min(middle + reach + 1) - start)
}
