use crate::asking::unpacked;
use crate::positions::{all_layouts, field, is_hidden, opened_at, scattered};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::game::{Advice, Status};
use glass_arcade::internals::games::mines::Move;
use glass_arcade::internals::games::mines::hints;
use glass_arcade::internals::games::mines::odds::{Chance, STEPS, odds};
use glass_arcade::internals::games::mines::rules::{Field, Square};
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::{Budget, finish};
use glass_arcade::internals::text::Language;

fn hint(field: &Field) -> Advice {
    finish(hints::hint(field, &mut Budget::new(STEPS))).unwrap()
}

fn review(field: &Field, row: usize, col: usize) -> Advice {
    finish(hints::review(field, Cell::new(row, col), None, &mut Budget::new(STEPS)))
}

fn says(advice: &Advice, words: &str) -> bool {
    advice.text.get(Language::English).contains(words)
}

fn marked(advice: &Advice, wanted: Mark) -> Vec<Cell> {
    advice.marks.iter().filter(|(_, mark)| *mark == wanted).map(|&(cell, _)| cell).collect()
}

#[test]
fn one_number_comes_first() {
    let advice = hint(&field("1F../11../..../....", 4));
    assert_eq!(marked(&advice, Mark::Reason).len(), 1);
    assert!(advice.certain && says(&advice, "already touches 1 known mine,"));
}

#[test]
fn an_obvious_mine_and_the_safe_cell_beside_it_are_told_together() {
    let advice = hint(&field("1.../11../..../....", 4));
    assert_eq!(marked(&advice, Mark::Bad), [Cell::new(0, 1)]);
    assert!(matches!(unpacked::<Move>(&advice.moves)[..], [Move::Reveal(_)]));
    assert!(says(&advice, "touches only 1 unopened cell,") && says(&advice, "already touches"));
}

#[test]
fn two_numbers_come_next() {
    let advice = hint(&field("11../..../....", 3));
    assert_eq!(marked(&advice, Mark::Reason), [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(marked(&advice, Mark::Good), [Cell::new(0, 2), Cell::new(1, 2)]);
}

#[test]
fn a_position_that_only_the_count_solves_says_so() {
    for (rows, mines, words) in
        [("1../.../...", 1, "touch no number"), ("3../.../...", 3, "accounted for")]
    {
        let advice = hint(&field(rows, mines));
        assert!(advice.certain && says(&advice, "needs the mine count") && says(&advice, words));
    }
}

#[test]
fn a_wrong_flag_in_the_way_is_taken_off() {
    let advice = hint(&field("11F./..F./....", 3));
    assert_eq!(unpacked::<Move>(&advice.moves), [Move::Flag(Cell::new(0, 2))]);
    assert!(says(&advice, "is wrong"));
}

#[test]
fn a_guess_comes_with_its_chance() {
    let advice = hint(&field("1../.../...", 2));
    assert!(
        !advice.certain && says(&advice, "No cell is certainly safe") && says(&advice, "20.0%")
    );
}

/// Whether `cell` is safe for any number of mines, judging only by the `numbers`.
fn follows_from(field: &Field, numbers: &[Cell], mines: &[Cell], cell: Cell) -> bool {
    let size = field.size();
    let near = |other: &Cell| numbers.iter().any(|&at| size.around(at).any(|it| it == *other));
    let cells: Vec<Cell> = size.cells().filter(|&it| is_hidden(field, it)).filter(near).collect();
    let fits = |bits: u32| {
        let mined = |it: &Cell| {
            mines.contains(it)
                || cells.iter().position(|c| c == it).is_some_and(|n| bits >> n & 1 == 1)
        };
        let shows = |at| Square::Open(size.around(at).filter(mined).count() as u8);
        mined(&cell) && numbers.iter().all(|&at| field.square(at) == shows(at))
    };
    cells.contains(&cell) && (cells.len() > 12 || !(0..1 << cells.len()).any(fits))
}

#[test]
fn hints_agree_with_brute_force_and_the_marked_numbers_are_enough() {
    let (mut groups, mut counts) = (0, 0);
    for field in (0..2500).map(|seed| scattered(seed).0).filter(|it| it.status() == Status::Playing)
    {
        let (advice, layouts) = (hint(&field), all_layouts(&field));
        let mined = |cell: Cell| layouts.iter().filter(|mines| mines.contains(&cell)).count();
        let hidden = field.size().cells().filter(|&cell| is_hidden(&field, cell));
        let least = hidden.clone().map(mined).min().unwrap();
        assert_eq!(advice.certain, least == 0, "{field:?}");
        let (good, mut bad) = (marked(&advice, Mark::Good), marked(&advice, Mark::Bad));
        assert!(good.iter().all(|&cell| mined(cell) == least), "{field:?}");
        assert!(bad.iter().all(|&cell| mined(cell) == layouts.len()), "{field:?}");

        bad.extend(
            hidden.filter(|&it| field.square(it) == Square::Flag && mined(it) == layouts.len()),
        );
        let numbers = marked(&advice, Mark::Reason);
        groups += usize::from(says(&advice, "marked numbers together"));
        if says(&advice, "mine count") {
            counts += 1;
        } else if advice.certain {
            assert!(
                good.iter().all(|&cell| follows_from(&field, &numbers, &bad, cell)),
                "{field:?}"
            );
        }
    }
    assert!(groups > 10 && counts > 10, "{groups} groups, {counts} counts");
}

#[test]
fn hints_alone_finish_every_game_that_logic_can_despite_stray_flags() {
    let (size, mut won) = (Size::new(12, 12), 0);
    for seed in 0..150 {
        let (mut field, layout) = opened_at(size, 26, size.centre(), true, seed);
        let random = &mut Random::stream("flags", seed as u64);
        for cell in size.cells().filter(|_| random.below(6) == 0) {
            field.flag(cell).ok();
        }
        // A cell is flagged, or unflagged and revealed, so this many hints must be enough.
        for _ in 0..2 * size.count() {
            if field.status() == Status::Won {
                break;
            }
            let advice = hint(&field);
            match unpacked::<Move>(&advice.moves)[..] {
                _ if !advice.certain => break,
                [Move::Reveal(cell)] => {
                    assert!(is_hidden(&field, cell) && field.reveal(cell, &layout).is_ok())
                }
                [Move::Flag(cell)] => {
                    assert_eq!(field.square(cell) == Square::Hidden, layout.is_mine(cell));
                    field.flag(cell).unwrap();
                }
                _ => panic!("{advice:?}"),
            }
        }
        let chances: Grid<_> = finish(odds(&field, &mut Budget::new(STEPS))).unwrap().chances;
        assert!(!chances.values().contains(&Some(Chance::Safe)), "seed {seed}");
        assert_ne!(field.status(), Status::Lost);
        won += usize::from(field.status() == Status::Won);
    }
    assert!(won > 30);
}

#[test]
fn a_review_tells_a_forced_guess_from_a_poor_one() {
    let field = field("1../.../...", 2);
    assert!(says(&review(&field, 2, 2), "Bad luck"));
    let poor = review(&field, 1, 1);
    assert!(says(&poor, "forced") && says(&poor, "33.3%") && says(&poor, "only 20.0%"));
    assert!(says(&review(&Field::new(Size::new(3, 3), 2), 0, 0), "first cell"));
}

#[test]
fn a_review_shows_what_was_missed() {
    let missed = review(&field("11../..../....", 3), 2, 3);
    assert!(says(&missed, "No guess was needed: row 1, column 3"));
    assert_eq!(marked(&missed, Mark::Reason).len(), 2);
    assert!(says(&review(&field("1.../11../..../....", 4), 0, 1), "could have been known"));
}
