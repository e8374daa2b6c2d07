//! Deals boards that logic alone can clear.
//!
//! Dealing again and again until a board happens to be fair stops working at about one mine in
//! four cells. So the dealer lays the mines at random, plays the board by a fixed set of rules
//! (`knowledge`), and moves a mine wherever it gets stuck (`dealer`). An Expert board needs only a
//! handful of moves, so it still looks like any other.
//!
//! Records hold a seed, not a board. Every draw and every constant in this module therefore
//! decides what old records mean, and can never change. See `docs/no-guess.md`.

mod dealer;
mod frame;
mod knowledge;

use super::layout::Layout;
use crate::board::{Cell, Random, Size};
use dealer::Dealer;

/// A small board is dealt up to this often, and a large one until this many cells are used.
const MAX_ATTEMPTS: usize = 32;
const FEWEST_ATTEMPTS: usize = 3;
const CELLS_FOR_ALL_ATTEMPTS: usize = 200_000;

/// A layout in which `first` is a zero and the rest follows without a guess, or `None` if there
/// is none or none was found in time.
pub async fn deal(size: Size, mines: usize, first: Cell, random: &mut Random) -> Option<Layout> {
    if has_twins(size, mines) || !has_room(size, mines, first) {
        return None;
    }
    let mut dealer = Dealer::new(size, mines, first, random);
    let mut fair = None;
    for _ in 0..(CELLS_FOR_ALL_ATTEMPTS / size.count()).clamp(FEWEST_ATTEMPTS, MAX_ATTEMPTS) {
        let Some(board) = dealer.attempt().await else { continue };
        // A board that the first reveal clears is fair, but no game. It is the last resort.
        if dealer.leaves_work(fair.insert(board)).await {
            break;
        }
    }
    Some(dealer.layout(&fair?).await)
}

/// With two rows, an odd count leaves some column with one mine. Every number that sees one cell
/// of that column sees the other too, so nothing can tell them apart.
pub fn has_twins(size: Size, mines: usize) -> bool {
    size.rows.min(size.cols) == 2 && !mines.is_multiple_of(2)
}

fn has_room(size: Size, mines: usize, first: Cell) -> bool {
    size.contains(first) && mines < size.count() - size.around(first).count()
}
