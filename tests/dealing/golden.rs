//! Records hold only a seed, so these boards can never change. If a test here fails, mend the
//! dealer, not the test.

use crate::{CAMPAIGN, PRESETS, deal, mines_of_level, samples};
use glass_arcade::internals::board::{Cell, Size, hash};

fn fingerprint(boards: impl IntoIterator<Item = (Size, usize)>, count: usize) -> u64 {
    let layouts = boards.into_iter().flat_map(|(size, mines)| samples(size, mines, count));
    hash(layouts.flat_map(|(_, layout)| layout.rows()).collect::<String>().as_bytes())
}

#[test]
fn a_sparse_board_and_a_dense_one() {
    let rows = |mines| deal(Size::new(6, 9), mines, Cell::new(2, 3), "golden").unwrap().rows();
    assert_eq!(rows(10).join("/"), "**..*..../.*......*/........./*......../......*../...*.**..");
    assert_eq!(rows(30).join("/"), "*.***..**/**.....**/.....****/.....****/.....****/.********");
}

#[test]
fn the_presets() {
    assert_eq!(fingerprint(PRESETS, 100), 1064036514554116283);
}

#[test]
fn the_campaign() {
    assert_eq!(
        fingerprint((1..=31).map(|level| (CAMPAIGN, mines_of_level(level))), 12),
        654093439104332266
    );
}

#[test]
fn boards_that_use_up_their_attempts_or_their_effort() {
    let boards = [(2, 255, 6), (3, 255, 400), (4, 4, 7), (100, 100, 2), (100, 100, 5000)];
    assert_eq!(
        fingerprint(boards.map(|(rows, cols, mines)| (Size::new(rows, cols), mines)), 2),
        18365771156450819866
    );
}
