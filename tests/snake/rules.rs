//! Moving, eating, crashing and winning.

use crate::support::{field, follow, plan};
use glass_arcade::internals::board::Direction::{self, Down, Left, Right, Up};
use glass_arcade::internals::board::{Cell, Grid, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::snake::rules::{Field, Outcome, Refusal, Walls};

/// The usual field, with its food out of the way of the middle rows and columns.
fn clear_field(walls: Walls) -> Field {
    let is_clear = |field: &Field| field.food().is_some_and(|food| food.row < 5 && food.col < 9);
    (1..).map(|seed| field(18, 28, walls, seed)).find(is_clear).unwrap()
}

fn go(field: &mut Field, ways: &[Direction]) -> Outcome {
    ways.iter().map(|&way| field.tick(way).unwrap()).fold(Outcome::Ate, |_, last| last)
}

#[test]
fn the_snake_starts_five_long_in_the_middle_heading_left() {
    let field = field(18, 28, Walls::Solid, 1);
    assert!(field.body().iter().copied().eq((14..19).map(|col| Cell::new(9, col))));
    assert_eq!((field.heading(), field.score()), (Left, 0));
}

#[test]
fn a_turn_into_the_neck_is_refused_and_changes_nothing() {
    let mut field = clear_field(Walls::Solid);
    let body = field.body().clone();
    assert_eq!(field.tick(Right), Err(Refusal::IntoTheNeck));
    assert_eq!((field.body(), field.heading(), field.status()), (&body, Left, Status::Playing));
}

#[test]
fn eating_adds_a_cell_and_ten_points_in_the_same_tick() {
    let mut field = field(18, 28, Walls::Solid, 1);
    let ways: Vec<Direction> = plan(&field).steps.iter().map(|&(way, _)| way).collect();
    let (last, before) = ways.split_last().unwrap();
    go(&mut field, before);
    let tail = field.tail();
    assert_eq!(field.tick(*last), Ok(Outcome::Ate));
    assert_eq!((field.body().len(), field.score(), field.tail()), (6, 10, tail));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    let ahead = Some(Cell::new(9, 13));
    let mut fields = (1..).map(|seed| field(18, 28, Walls::Solid, seed));
    let mut field = fields.find(|field| field.food() == ahead).unwrap();
    // Six long, the snake just fits a ring of two rows and three columns.
    go(&mut field, &[Left, Up, Right, Right]);
    assert_eq!(field.body().len(), 6);
    for way in [Down, Left, Left, Up, Right, Right] {
        let tail = field.tail();
        assert_eq!(field.tick(way), Ok(Outcome::Moved { vacated: tail }));
        assert_eq!(field.head(), tail);
        assert!(field.is_covered(tail));
    }
}

#[test]
fn a_fatal_tick_leaves_the_body_where_it_was() {
    let crashes =
        [(&[Up, Right][..], Down, Outcome::HitBody), (&[Left; 14][..], Left, Outcome::HitWall)];
    for (approach, fatal, outcome) in crashes {
        let mut field = clear_field(Walls::Solid);
        go(&mut field, approach);
        let body = field.body().clone();
        assert_eq!(field.tick(fatal), Ok(outcome));
        assert_eq!((field.body(), field.status()), (&body, Status::Lost));
    }
}

#[test]
fn wrapping_joins_all_four_edges() {
    let mut field = clear_field(Walls::Wrap);
    let start = field.head();
    for (way, ticks) in [(Left, 28), (Up, 18), (Right, 28), (Down, 18)] {
        go(&mut field, &vec![way; ticks]);
        assert_eq!((field.head(), field.status()), (start, Status::Playing));
    }
}

#[test]
fn food_falls_evenly_on_every_free_cell_up_to_the_last_row_and_column() {
    let size = Size::new(4, 10);
    let mut counts = Grid::filled(size, 0_i32);
    for seed in 0..35 * 200 {
        counts[field(4, 10, Walls::Solid, seed).food().unwrap()] += 1;
    }
    let start = field(4, 10, Walls::Solid, 0);
    assert!(start.body().iter().all(|&cell| counts[cell] == 0));
    let free = size.cells().filter(|&cell| !start.is_covered(cell));
    // With 34 degrees of freedom, χ² passes 65.3 once in a thousand times.
    let squares: i32 = free.map(|cell| (counts[cell] - 200).pow(2)).sum();
    assert!(squares / 200 < 65, "{counts:?}");
}

#[test]
fn a_full_field_is_a_win() {
    let mut field = field(4, 10, Walls::Solid, 1);
    follow(&mut field, |field| {
        assert!(!field.is_covered(field.food().unwrap()));
        plan(field)
    });
    assert_eq!((field.status(), field.food()), (Status::Won, None));
    assert_eq!((field.body().len(), field.score()), (40, 350));
}
