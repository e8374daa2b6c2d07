//! Several fruit, rocks and portals.

use crate::support::{BOTH_WALLS, follow, hint, plan};
use glass_arcade::internals::board::Direction::{self, Down, Left, Right, Up};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::game::{Options, Status};
use glass_arcade::internals::games::snake::KIND;
use glass_arcade::internals::games::snake::pilot::Promise;
use glass_arcade::internals::games::snake::rules::{
    Field, Ground, MAX_FRUIT, Mode, Outcome, Walls,
};

fn field(mode: Mode, rows: usize, cols: usize, walls: Walls, seed: usize) -> Field {
    Field::in_mode(mode, Size::new(rows, cols), walls, Random::new(&seed.to_string()))
}

/// Every small size, and some large ones, with both kinds of walls.
fn fields(mode: Mode, seeds: usize) -> impl Iterator<Item = Field> {
    let small = (4..=9).flat_map(|rows| (10..=13).map(move |cols| (rows, cols)));
    let sizes = small.chain([(18, 28), (4, 100), (100, 10), (99, 99), (100, 100)]);
    sizes.flat_map(move |(rows, cols)| {
        (0..seeds)
            .flat_map(move |seed| BOTH_WALLS.map(|walls| field(mode, rows, cols, walls, seed)))
    })
}

fn cells_of(field: &Field, ground: Ground) -> Vec<Cell> {
    field.size().cells().filter(|&cell| field.ground(cell) == ground).collect()
}

fn count_in_reach(field: &Field) -> usize {
    let mut seen = Grid::filled(field.size(), false);
    let mut waiting = vec![field.head()];
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            waiting.extend(Direction::ALL.into_iter().filter_map(|way| field.ahead(cell, way)));
        }
    }
    seen.values().iter().filter(|&&seen| seen).count()
}

#[test]
fn every_start_is_fair() {
    for field in [Mode::Fruit, Mode::Rocks, Mode::Portals].into_iter().flat_map(|it| fields(it, 8))
    {
        let (grass, size) = (cells_of(&field, Ground::Grass), field.size());
        assert_eq!([count_in_reach(&field), field.room()], [grass.len(); 2], "{size:?}");
        assert_eq!(field.mode() == Mode::Fruit, grass.len() == size.count(), "{size:?}");
        let mut first_row = (0..size.cols).map(|col| Cell::new(field.head().row, col));
        assert!(first_row.all(|cell| field.ground(cell) == Ground::Grass));
        assert!(field.fruit().iter().all(|&cell| grass.contains(&cell) && !field.is_covered(cell)));
        for cell in grass {
            let exits = Direction::ALL.into_iter().filter_map(|way| field.ahead(cell, way));
            assert!(exits.count() >= 2, "a dead end at {cell:?} of {size:?}");
        }
    }
}

#[test]
fn there_are_five_fruit_for_as_long_as_they_fit() {
    let mut field = field(Mode::Fruit, 4, 10, Walls::Solid, 1);
    follow(&mut field, |field| {
        let mut fruit = field.fruit().to_vec();
        fruit.sort();
        fruit.dedup();
        assert_eq!(fruit.len(), MAX_FRUIT.min(40 - field.body().len()));
        assert!(fruit.iter().all(|&cell| !field.is_covered(cell)));
        plan(field)
    });
    assert_eq!((field.status(), field.score()), (Status::Won, 350));
}

#[test]
fn a_rock_ends_the_game_even_where_the_edges_are_joined() {
    let fields = (0..).map(|seed| field(Mode::Rocks, 4, 10, Walls::Wrap, seed));
    let mut fields = fields.filter(|field| field.ground(Cell::new(1, 5)) == Ground::Rock);
    let mut field = fields.next().unwrap();
    assert!(!field.is_open(Up));
    assert_eq!(field.tick(Up), Ok(Outcome::HitRock));
    assert_eq!((field.status(), field.head()), (Status::Lost, Cell::new(2, 5)));
}

#[test]
fn a_portal_leads_out_beyond_the_other_in_every_direction() {
    for field in fields(Mode::Portals, 8) {
        let [one, other] = cells_of(&field, Ground::Portal).try_into().unwrap();
        for (entry, exit) in [(one, other), (other, one)] {
            for way in Direction::ALL {
                let before = field.size().step(entry, way.opposite()).unwrap();
                let after = field.size().step(exit, way).unwrap();
                assert_eq!(field.ahead(before, way), Some(after));
                assert!(Direction::ALL.iter().all(|&way| field.beside(before, way) != Some(after)));
            }
        }
    }
}

#[test]
fn the_body_follows_through_a_portal_and_can_be_hit_beyond_it() {
    // This small a field has its portals at (1, 2) and (1, 7), whatever the seed.
    let start = field(Mode::Portals, 4, 10, Walls::Solid, 1);
    let after = |ways: &[Direction]| {
        let mut field = start.clone();
        let outcomes: Vec<Outcome> = ways.iter().map(|&way| field.tick(way).unwrap()).collect();
        (field, outcomes[ways.len() - 1])
    };
    let (field, _) = after(&[Left, Left, Left, Up, Right]);
    let front: Vec<Cell> = field.body().iter().copied().take(3).collect();
    assert_eq!(front, [Cell::new(0, 8), Cell::new(0, 7), Cell::new(2, 2)]);
    assert_eq!(field.status(), Status::Playing);

    // A longer snake still lies behind the far portal when its head gets there.
    let mut field = start.clone();
    let is_barred = |field: &Field, way| {
        let next = field.beside(field.head(), way);
        next.is_some_and(|next| field.ground(next) == Ground::Portal) && !field.is_open(way)
    };
    let mut dice = Random::new("barred");
    loop {
        let way = dice.pick(&[Up, Down, Left, Right]).unwrap();
        if way != field.heading().opposite() && is_barred(&field, way) {
            break assert_eq!(field.tick(way), Ok(Outcome::HitBody));
        }
        if field.tick(way).is_ok() && field.status() != Status::Playing {
            field = start.clone();
        }
    }
}

#[test]
fn the_pilot_and_its_hints_fill_every_even_field_with_fruit_or_rocks() {
    for start in [Mode::Fruit, Mode::Rocks].into_iter().flat_map(|mode| fields(mode, 3)) {
        let size = start.size();
        if size.count() % 2 == 1 || size.count() > 504 {
            continue;
        }
        for adviser in if size.count() <= 60 { &[plan, hint][..] } else { &[plan as fn(&_) -> _] } {
            let mut field = start.clone();
            follow(&mut field, |field| {
                let advice = adviser(field);
                assert_eq!(advice.promise, Promise::FillsTheField);
                advice
            });
            assert_eq!(field.status(), Status::Won, "{:?} {size:?}", field.mode());
            assert_eq!(field.body().len(), cells_of(&field, Ground::Grass).len());
        }
    }
}

#[test]
fn elsewhere_the_pilot_eats_but_promises_nothing() {
    for (mode, promise) in [
        (Mode::Portals, Promise::Chasing),
        (Mode::Rocks, Promise::OddField),
        (Mode::Fruit, Promise::OddField),
    ] {
        for seed in 0..10 {
            let mut field = field(mode, 9, 13, BOTH_WALLS[seed % 2], seed);
            assert_eq!(plan(&field).promise, promise);
            follow(&mut field, |field| {
                let advice = plan(field);
                assert_ne!(advice.promise, Promise::FillsTheField);
                advice
            });
            assert!(field.score() >= 50, "{mode:?} {seed}: {}", field.score());
        }
    }
}

#[test]
fn only_another_mode_than_classic_is_named_in_the_options() {
    let full = |query| KIND.set_up(&Options::from_query(query)).unwrap().options.to_query();
    assert_eq!(full("mode=classic"), "rows=18&cols=28&speed=4&walls=solid");
    assert_eq!(full("mode=Rocks"), "rows=18&cols=28&speed=4&walls=solid&mode=rocks");
    assert_eq!(KIND.set_up(&Options::from_query("mode=lava")).err().unwrap().code, "bad-option");
}
