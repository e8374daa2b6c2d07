use crate::checker::clears;
use crate::{CAMPAIGN, PRESETS, deal, mines_of_level, samples};
use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::mines::no_guess;
use glass_arcade::internals::task::Task;

fn assert_fair(size: Size, mines: usize, count: usize) {
    for (first, layout) in samples(size, mines, count) {
        let board = format!("from {first:?}:\n{}", layout.rows().join("\n"));
        assert_eq!((layout.size(), layout.mines()), (size, mines), "{board}");
        assert!(!layout.is_mine(first) && layout.mines_around(first) == 0, "{board}");
        assert!(clears(&layout, first), "{board}");
    }
}

fn most_mines(size: Size) -> usize {
    size.count() - size.rows.min(3) * size.cols.min(3)
}

#[test]
fn every_level_can_be_cleared_without_a_guess() {
    (1..=31).for_each(|level| assert_fair(CAMPAIGN, mines_of_level(level), 30));
}

#[test]
fn the_presets_can_be_cleared_without_a_guess() {
    PRESETS.into_iter().for_each(|(size, mines)| assert_fair(size, mines, 200));
}

#[test]
fn small_boards_are_dealt_with_any_number_of_mines() {
    for size in (3..=7).flat_map(|rows| (3..=7).map(move |cols| Size::new(rows, cols))) {
        (1..=most_mines(size)).for_each(|mines| assert_fair(size, mines, 10));
    }
}

#[test]
fn long_boards_are_dealt_up_to_the_densest() {
    for size in [Size::new(3, 255), Size::new(255, 4), Size::new(40, 40)] {
        (1..=5).for_each(|fifths| assert_fair(size, most_mines(size) * fifths / 5, 2));
    }
    for mines in [1000, 65_000, 65_016] {
        assert_fair(Size::new(255, 255), mines, 1);
    }
}

#[test]
fn two_rows_need_an_even_number_of_mines() {
    for size in [Size::new(2, 12), Size::new(12, 2)] {
        for mines in 1..=most_mines(size) {
            match mines % 2 {
                0 => assert_fair(size, mines, 8),
                _ => assert_eq!(deal(size, mines, Cell::new(0, 0), "odd"), None),
            }
        }
    }
}

#[test]
fn the_opening_needs_room_on_the_board() {
    let size = Size::new(9, 9);
    assert_eq!(deal(size, 73, size.centre(), "1"), None);
    assert_eq!(deal(size, 10, Cell::new(9, 0), "1"), None);
}

#[test]
fn a_large_deal_pauses_often() {
    let size = Size::new(255, 255);
    let mut task = Task::new(async move {
        no_guess::deal(size, 13_000, size.centre(), &mut Random::new("1")).await
    });
    let pauses = std::iter::repeat_with(|| task.advance()).take_while(Option::is_none).count();
    assert!(pauses >= 15, "{pauses}");
}
