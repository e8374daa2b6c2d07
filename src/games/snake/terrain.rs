//! What stands on the field for a whole game: rocks, or a pair of portals.
//!
//! Seeds depend on the order of every draw here, so it can never change.

use crate::board::{Cell, Random, Size};

/// A field has a rock for every so many cells, as far as they fit.
const CELLS_A_ROCK: usize = 50;
const LEAST_ROCKS: usize = 2;

/// The side of a rock, in cells. Rocks lie in even rows and columns, so the lanes between them are
/// two cells wide: there is no dead end, and a loop still leads through every other cell.
pub const ROCK_SIDE: usize = 2;

/// The top left cell of each rock. No two touch, even at a corner.
pub fn rocks(size: Size, random: &mut Random) -> Vec<Cell> {
    let mut places: Vec<Cell> = size.cells().filter(|&cell| suits_a_rock(size, cell)).collect();
    let (count, wanted) = (places.len(), LEAST_ROCKS.max(size.count() / CELLS_A_ROCK));
    let mut rocks: Vec<Cell> = Vec::new();
    for &place in random.draw(&mut places, count) {
        let touches = |rock: &Cell| {
            rock.row.abs_diff(place.row) <= ROCK_SIDE && rock.col.abs_diff(place.col) <= ROCK_SIDE
        };
        if rocks.len() < wanted && !rocks.iter().any(touches) {
            rocks.push(place);
        }
    }
    rocks
}

/// The rows in which the snake starts stay clear, and so do the first two columns, where it has
/// to turn.
fn suits_a_rock(size: Size, corner: Cell) -> bool {
    let fits = |place: usize, length: usize| {
        // A lane of one cell between a rock and the wall would be a trap.
        place.is_multiple_of(ROCK_SIDE) && matches!(length - place, ROCK_SIDE | 4..)
    };
    let in_first_lane = corner.row / ROCK_SIDE == size.centre().row / ROCK_SIDE;
    fits(corner.row, size.rows) && fits(corner.col, size.cols) && corner.col > 0 && !in_first_lane
}

/// The cells under the rock whose top left cell is `corner`.
pub fn under_rock(corner: Cell) -> impl Iterator<Item = Cell> {
    let rock = Size::new(ROCK_SIDE, ROCK_SIDE);
    rock.cells().map(move |part| Cell::new(corner.row + part.row, corner.col + part.col))
}

/// One portal in the left quarter of the field, and one in the right. Neither is in the snake's
/// first row, or beside an edge: whatever goes into one has a cell to come out on.
pub fn portals(size: Size, random: &mut Random) -> [Cell; 2] {
    let margin = if size.rows > 6 { 2 } else { 1 };
    let rows: Vec<usize> =
        (margin..size.rows - margin).filter(|&row| row != size.centre().row).collect();
    let mut place = || {
        let row = rows[random.below(rows.len())];
        Cell::new(row, 2 + random.below(size.cols / 4 - 1))
    };
    let (left, mirrored) = (place(), place());
    [left, Cell::new(mirrored.row, size.cols - 1 - mirrored.col)]
}
