//! No-guess boards, and the 3BV by which boards are compared.

#![cfg(not(target_arch = "wasm32"))]

mod bbbv;
mod checker;
mod fairness;
mod golden;
mod looks;
mod option;

use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::mines::{layout::Layout, no_guess};
use glass_arcade::internals::task::finish;

const CAMPAIGN: Size = Size::new(25, 25);
const PRESETS: [(Size, usize); 3] =
    [(Size::new(9, 9), 10), (Size::new(16, 16), 40), (Size::new(16, 30), 99)];

fn mines_of_level(level: usize) -> usize {
    20 * level - 10
}

fn deal(size: Size, mines: usize, first: Cell, seed: &str) -> Option<Layout> {
    finish(no_guess::deal(size, mines, first, &mut Random::new(seed)))
}

/// So many deals, with their first cells: the corners, a cell on each edge, and then any.
fn samples(size: Size, mines: usize, count: usize) -> impl Iterator<Item = (Cell, Layout)> {
    let (bottom, right, centre) = (size.rows - 1, size.cols - 1, size.centre());
    let corners = [(0, 0), (bottom, right), (0, right), (bottom, 0)];
    let edges = [(0, centre.col), (centre.row, 0), (bottom, centre.col), (centre.row, right)];
    let chosen = corners.into_iter().chain(edges).map(|(row, col)| Cell::new(row, col));
    let mut random = Random::stream("first cells", mines as u64);
    let any = std::iter::repeat_with(move || size.cell(random.below(size.count())));
    chosen.chain(any).take(count).enumerate().map(move |(seed, first)| {
        let layout = deal(size, mines, first, &seed.to_string());
        (first, layout.unwrap_or_else(|| panic!("{size:?}, {mines}, {first:?}, seed {seed}")))
    })
}
