use crate::positions::{all_layouts, field, is_hidden, scattered, showing};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::games::mines::layout::Layout;
use glass_arcade::internals::games::mines::odds::{Chance, Odds, STEPS, odds};
use glass_arcade::internals::games::mines::rules::{Field, Square};
use glass_arcade::internals::task::{Budget, finish};
use glass_arcade::internals::text::{Language, Problem};

fn solve(field: &Field) -> Result<Odds, Problem> {
    finish(odds(field, &mut Budget::new(STEPS)))
}

/// Exact chances add up to each number around it, and to the mines over the whole board.
fn assert_adds_up(field: &Field) {
    let odds = solve(field).unwrap();
    assert!(odds.exact);
    let value = |cell| odds.chances[cell].map_or(0.0, Chance::value);
    let size = field.size();
    assert!((size.cells().map(value).sum::<f64>() - field.mines() as f64).abs() < 1e-6);
    for cell in size.cells() {
        if let Square::Open(number) = field.square(cell) {
            assert!((size.around(cell).map(value).sum::<f64>() - f64::from(number)).abs() < 1e-9);
        }
    }
}

#[test]
fn the_reference_positions_match() {
    let lines = include_str!("../data/mine-probabilities.jsonl").lines();
    assert_eq!(lines.clone().count(), 60);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["board"].clone()).unwrap();
        let field = field(&rows.join("/"), case["mines"].as_u64().unwrap() as usize);
        let odds = solve(&field).unwrap();
        assert!(odds.exact);
        for cell in field.size().cells() {
            let expected = case["probability"][cell.row][cell.col].as_f64();
            let found = odds.chances[cell].map(Chance::value);
            assert_eq!(found.is_some(), expected.is_some());
            assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9, "{rows:?}");
        }
    }
}

fn assert_matches_brute_force(field: &Field) -> bool {
    let layouts = all_layouts(field);
    let Ok(odds) = solve(field) else {
        assert!(layouts.is_empty(), "{field:?}");
        return false;
    };
    assert!(odds.exact && !layouts.is_empty(), "{field:?}");
    for cell in field.size().cells().filter(|&cell| is_hidden(field, cell)) {
        let mined = layouts.iter().filter(|mines| mines.contains(&cell)).count();
        let chance = odds.chances[cell].unwrap();
        assert_eq!(chance == Chance::Safe, mined == 0, "{field:?}");
        assert_eq!(chance == Chance::Mine, mined == layouts.len(), "{field:?}");
        assert!((chance.value() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
    }
    true
}

#[test]
fn small_boards_agree_with_brute_force_whatever_the_flags() {
    assert!((0..1500).all(|seed| assert_matches_brute_force(&scattered(seed).0)));
}

#[test]
fn a_damaged_position_is_refused_exactly_when_no_layout_fits() {
    let possible = (0..1500).filter(|&seed| {
        let (field, random) = (scattered(seed).0, &mut Random::stream("damage", seed as u64));
        let damage = |cell| match field.square(cell) {
            Square::Open(number) if random.below(8) == 0 => Square::Open(number ^ 1),
            square => square,
        };
        let squares = Grid::from_fn(field.size(), damage);
        assert_matches_brute_force(&Field::showing(squares, field.mines() + random.below(3) - 1))
    });
    assert!((300..1200).contains(&possible.count()));
}

#[test]
fn a_refusal_says_whether_the_numbers_or_the_count_is_wrong() {
    for (rows, mines, words) in [("4./..", 3, "row 1, column 1"), ("1./..", 2, "with 2 mines")] {
        let problem = solve(&field(rows, mines)).unwrap_err();
        assert_eq!(problem.code, "impossible-position");
        assert!(problem.text.get(Language::English).contains(words));
    }
}

#[test]
fn the_expert_positions_add_up() {
    for line in include_str!("../data/expert-positions.txt").lines() {
        let (mines, rows) = line.split_once(' ').unwrap();
        assert_adds_up(&field(rows, mines.parse().unwrap()));
    }
}

#[test]
fn the_largest_board_neither_overflows_nor_underflows() {
    for mines in [1, 13_000, 32_000, 64_000] {
        let layout = Layout::random(Size::new(255, 255), mines, &[], &mut Random::new("large"));
        // Hundreds of small regions, and then one that is as long as the board.
        assert_adds_up(&showing(&layout, |cell| cell.row % 9 < 2 && cell.col % 9 == cell.row % 9));
        assert_adds_up(&showing(&layout, |cell| cell.row == 100));
    }
}

#[test]
fn a_tiny_chance_is_not_rounded_to_a_certainty() {
    let size = Size::new(255, 255);
    let mut squares = Grid::filled(size, Square::Hidden);
    squares[Cell::new(0, 0)] = Square::Open(1);
    let odds = solve(&Field::showing(squares, 2)).unwrap();
    let far = odds.chances[Cell::new(200, 200)].unwrap();
    assert!((far.value() * (size.count() - 4) as f64 - 1.0).abs() < 1e-9);
    assert_eq!(far.thousandths(), 1);
    assert_eq!(Chance::Maybe(0.99999).thousandths(), 999);
}

#[test]
fn a_partial_answer_says_so_and_its_certainties_hold() {
    let layout = Layout::random(Size::new(80, 80), 1900, &[], &mut Random::new("tangle"));
    let field = showing(&layout, |cell| cell.row % 2 == 0 && cell.col % 2 == 0);
    for steps in [0, STEPS] {
        let odds = finish(odds(&field, &mut Budget::new(steps))).unwrap();
        assert!(!odds.exact);
        assert!(odds.chances.values().contains(&Some(Chance::Safe)));
        for cell in field.size().cells() {
            match odds.chances[cell] {
                Some(Chance::Maybe(chance)) => assert!(0.0 < chance && chance < 1.0),
                Some(proved) => assert_eq!(proved == Chance::Mine, layout.is_mine(cell)),
                None => assert!(!is_hidden(&field, cell)),
            }
        }
    }
}
