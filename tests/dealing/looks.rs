use crate::{CAMPAIGN, PRESETS, mines_of_level, samples};
use glass_arcade::internals::board::{Cell, Random};
use glass_arcade::internals::games::mines::{bbbv::bbbv, layout::Layout};

/// 3BV, the zeros, and the pairs of mines that touch: what clearings and clumps would change.
fn traits(layout: &Layout) -> [usize; 3] {
    let (mines, safe): (Vec<Cell>, Vec<Cell>) =
        layout.size().cells().partition(|&cell| layout.is_mine(cell));
    let zeros = safe.iter().filter(|&&cell| layout.mines_around(cell) == 0).count();
    [bbbv(layout), zeros, mines.iter().map(|&cell| usize::from(layout.mines_around(cell))).sum()]
}

#[test]
fn the_presets_look_like_random_boards() {
    let random = &mut Random::new("looks");
    for (size, mines) in PRESETS {
        let mut totals = [(0, 0); 3];
        for (first, layout) in samples(size, mines, 2000) {
            let opening: Vec<Cell> = size.around(first).chain([first]).collect();
            let plain = Layout::random(size, mines, &opening, random);
            for ((total, fair), plain) in totals.iter_mut().zip(traits(&layout)).zip(traits(&plain))
            {
                *total = (total.0 + fair, total.1 + plain);
            }
        }
        for (fair, plain) in totals {
            assert!(fair.abs_diff(plain) * 20 < plain, "{size:?}: {totals:?}");
        }
    }
}

#[test]
fn the_first_reveal_wins_no_level() {
    for level in 1..=31 {
        let mut boards = samples(CAMPAIGN, mines_of_level(level), 101);
        assert!(boards.all(|(_, layout)| bbbv(&layout) > 1), "level {level}");
    }
}

#[test]
fn dense_levels_are_opened_mostly_cell_by_cell() {
    for mines in (10..=29).map(mines_of_level) {
        let reveals: usize = samples(CAMPAIGN, mines, 20).map(|(_, layout)| bbbv(&layout)).sum();
        assert!(reveals / 20 > (CAMPAIGN.count() - mines) / 2, "{mines} mines");
    }
}
