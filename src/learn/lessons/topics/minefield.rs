//! The Minesweeper board that two lessons work on.

use super::sketch;
use crate::board::{Cell, Grid, Size};
use crate::game::Move;
use crate::games::mines;
use crate::games::mines::layout::Layout;
use crate::learn::lessons::Step;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::scene::{Colour, Scene, items};

/// It holds the campaign and the Expert board.
pub const LARGEST: Size = Size::new(30, 30);

/// The game's layout, and the cell that was revealed first.
pub fn read(setting: &mut Setting) -> Option<(Layout, Cell)> {
    let symbols = setting.layout()?;
    let size = symbols.size();
    let layout = Layout::new(Grid::from_fn(size, |cell| symbols[cell] == b'*'));
    let session = setting.session.as_mut()?;
    let first_pick = (1..=session.position()).find_map(|position| {
        session.seek(position);
        match mines::Move::unpack(session.last_move()?)? {
            mines::Move::Reveal(cell) => Some(cell),
            mines::Move::Flag(_) => None,
        }
    });
    let given = setting.options.cell("at", size).ok()?;
    Some((layout, given.or(first_pick).unwrap_or(size.centre())))
}

/// The board for `load_field`, with `symbol` in the cells that are `chosen`.
pub fn given(size: Size, symbol: u8, chosen: &dyn Fn(Cell) -> bool, seed: &str) -> Given {
    let symbols = Grid::from_fn(size, |cell| if chosen(cell) { symbol } else { b'.' });
    Given::new(size, symbols.values(), seed)
}

/// Starts a picture. `is_open` tells the cells that are not covered.
pub fn draw(step: &mut Step, size: Size, is_open: &dyn Fn(Cell) -> bool) {
    sketch::ruled(step, size, Colour::BOARD);
    for cell in size.cells() {
        let ground = if is_open(cell) { Colour::FLOOR } else { mines::colours::TILE };
        items::tile(&mut step.scene, cell, ground, 1.0);
    }
}

pub fn draw_number(scene: &mut Scene, cell: Cell, number: i64) {
    let (size, colour) = match number {
        1..=8 => (0.66, mines::colours::of_number(number as u8)),
        _ => (0.42, Colour::MUTED),
    };
    scene.text(cell.into(), size, number, colour);
}

pub fn draw_mine(scene: &mut Scene, cell: Cell) {
    items::tile(scene, cell, mines::colours::FLAG_TILE, 1.0);
    mines::pieces::mine(scene, cell.into(), Colour::DARK, Colour::LIGHT);
}
