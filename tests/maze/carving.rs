//! The four carvers: their mazes are perfect, and have the character that each is known for.

use crate::support::{CARVERS, dealt};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::games::maze::carve::{Carver, floor_tiles};
use glass_arcade::internals::games::maze::rules::Tile;
use std::collections::HashMap;

fn open_beside(tiles: &Grid<Tile>, cell: Cell) -> impl Iterator<Item = Cell> {
    tiles.size().beside(cell).filter(|&next| tiles[next] != Tile::Wall)
}

fn count(tiles: &Grid<Tile>, wanted: Tile) -> usize {
    tiles.values().iter().filter(|&&tile| tile == wanted).count()
}

/// A flood from the entrance must reach every open tile, and none of them twice.
fn assert_perfect(tiles: &Grid<Tile>) {
    let size = tiles.size();
    let (entrance, exit) = (Cell::new(1, 0), Cell::new(size.rows - 2, size.cols - 1));
    assert_eq!((tiles[entrance], tiles[exit]), (Tile::Entrance, Tile::Exit));
    let mut reached = Grid::filled(size, false);
    let mut stack = vec![(entrance, entrance)];
    while let Some((from, cell)) = stack.pop() {
        assert!(!std::mem::replace(&mut reached[cell], true), "a loop at {cell:?}");
        let is_inside = size.beside(cell).count() == 4;
        assert!(is_inside || cell == entrance || cell == exit, "a gap at {cell:?}");
        stack
            .extend(open_beside(tiles, cell).filter(|&next| next != from).map(|next| (cell, next)));
    }
    assert!(size.cells().all(|cell| reached[cell] == (tiles[cell] != Tile::Wall)));
    assert_eq!(count(tiles, Tile::Floor) + count(tiles, Tile::Food), floor_tiles(size));
}

#[test]
fn mazes_are_perfect_from_the_smallest_to_the_largest() {
    let mut random = Random::new("sizes");
    let mut sizes = vec![(5, 5), (5, 999), (999, 5), (999, 999)];
    sizes.extend((0..40).map(|_| (5 + 2 * random.below(30), 5 + 2 * random.below(30))));
    for (seed, (rows, cols)) in (0..).zip(sizes) {
        for carver in CARVERS {
            let food = random.below(floor_tiles(Size::new(rows, cols)) + 1);
            let tiles = dealt(rows, cols, carver, food, seed);
            assert_perfect(&tiles);
            assert_eq!(count(&tiles, Tile::Food), food);
        }
    }
}

#[test]
fn food_can_fill_the_floor_but_never_the_doors() {
    let tiles = dealt(5, 7, Carver::Prim, floor_tiles(Size::new(5, 7)), 0);
    assert_perfect(&tiles);
    assert_eq!(count(&tiles, Tile::Floor), 0);
}

#[test]
fn each_carver_has_its_known_share_of_dead_ends() {
    const MAZES: usize = 200;
    for (carver, known) in CARVERS.into_iter().zip([10.5, 32.0, 30.0, 29.0]) {
        let mut dead_ends = 0;
        for seed in 0..MAZES {
            let tiles = dealt(41, 41, carver, 0, seed as u64);
            let floor = tiles.size().cells().filter(|&cell| tiles[cell] == Tile::Floor);
            dead_ends += floor.filter(|&cell| open_beside(&tiles, cell).count() == 1).count();
        }
        let percent = 100.0 * dead_ends as f64 / (MAZES * 20 * 20) as f64;
        println!("{carver:?}: {percent:.1}% dead ends");
        assert!((percent - known).abs() < 1.0, "{carver:?} has {percent}%");
    }
}

/// How far the mazes of 3×3 rooms, of which there are 192, are from being equally likely.
fn chi_squared(carver: Carver) -> f64 {
    const EXPECTED: u32 = 200;
    let mut counts = HashMap::new();
    for seed in 0..192 * u64::from(EXPECTED) {
        let tiles = dealt(7, 7, carver, 0, seed);
        let walls: Vec<bool> = tiles.values().iter().map(|&tile| tile == Tile::Wall).collect();
        *counts.entry(walls).or_insert(0_u32) += 1;
    }
    assert_eq!(counts.len(), 192);
    let squares: u32 = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    f64::from(squares) / f64::from(EXPECTED)
}

#[test]
fn wilson_passes_the_uniformity_test_that_kruskal_fails() {
    // With 191 degrees of freedom, a uniform carver passes this 999 times in 1,000.
    const LIMIT: f64 = 257.0;
    let (wilson, kruskal) = (chi_squared(Carver::Wilson), chi_squared(Carver::Kruskal));
    println!("χ²: Wilson {wilson:.0}, Kruskal {kruskal:.0}");
    assert!(wilson < LIMIT && kruskal > LIMIT);
}
