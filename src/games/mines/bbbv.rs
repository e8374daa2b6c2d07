//! 3BV: the fewest reveals that clear a board without flags. Players use it to compare boards.
//!
//! One reveal opens a whole region of zeros with the numbers on its rim. Every other safe cell
//! takes a reveal of its own. So 3BV is the number of regions plus the number of such cells.

use super::layout::Layout;
use super::rules::{Field, Square};
use crate::board::{Cell, Grid};

pub fn bbbv(layout: &Layout) -> usize {
    bbbv_left(layout, &Field::new(layout.size(), layout.mines()))
}

/// The part of the 3BV that is still to do in a game under way.
pub fn bbbv_left(layout: &Layout, field: &Field) -> usize {
    let size = layout.size();
    let safe_cells = size.cells().filter(|&cell| !layout.is_mine(cell));
    let mut open = Grid::from_fn(size, |cell| matches!(field.square(cell), Square::Open(_)));
    let mut regions = 0;
    for cell in safe_cells.clone() {
        if layout.mines_around(cell) == 0 && !open[cell] {
            regions += 1;
            flood(cell, layout, &mut open);
        }
    }
    regions + safe_cells.filter(|&cell| !open[cell]).count()
}

fn flood(start: Cell, layout: &Layout, open: &mut Grid<bool>) {
    open[start] = true;
    let mut zeros = vec![start];
    while let Some(zero) = zeros.pop() {
        for cell in layout.size().around(zero) {
            if !open[cell] && layout.mines_around(cell) == 0 {
                zeros.push(cell);
            }
            open[cell] = true;
        }
    }
}
