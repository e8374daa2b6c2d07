//! The exact solver, the trapped test and the guide that hints come from.

use crate::brute_force::optimum;
use crate::support::{CARVERS, after, dealt, drawn, play, walk, wander};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::games::maze::Move;
use glass_arcade::internals::games::maze::carve::{Carver, floor_tiles};
use glass_arcade::internals::games::maze::rules::{Maze, Tile};
use glass_arcade::internals::games::maze::solver::{Guide, HINT_STEPS, Solution, solve};
use glass_arcade::internals::task::{Budget, finish};

fn solved(maze: &Maze, steps: u64) -> Solution {
    finish(solve(maze, &mut Budget::new(steps)))
}

/// Checks the solver and the trapped test along a random game. Returns how often it was trapped.
fn compare_with_brute_force(tiles: Grid<Tile>, random: &mut Random) -> usize {
    let (mut maze, guide, mut trapped) = (Maze::new(tiles), Guide::default(), 0);
    for _ in 0..5 {
        let (expected, solution) = (optimum(&maze), solved(&maze, HINT_STEPS));
        assert!(solution.proved, "{maze:?}");
        assert_eq!(solution.route.map(|route| walk(&maze, &route)), expected, "{maze:?}");
        assert_eq!(finish(guide.trapped(&maze)), expected.is_none(), "{maze:?}");
        let hasty = solved(&maze, 0);
        let found = hasty.route.map(|route| walk(&maze, &route));
        assert!(!hasty.proved || found == expected, "{maze:?}");
        trapped += usize::from(expected.is_none());
        wander(&mut maze, 2 + random.below(14), random);
    }
    trapped
}

#[test]
fn every_reference_optimum_is_matched_and_proved() {
    let rows: Vec<_> = include_str!("../data/maze-optima.jsonl").lines().collect();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let row: serde_json::Value = serde_json::from_str(row).unwrap();
        let board: Vec<String> = serde_json::from_value(row["board"].clone()).unwrap();
        let maze = drawn(&board.join("/"));
        let solution = solved(&maze, HINT_STEPS);
        assert!(solution.proved, "{row}");
        let (food, steps) = walk(&maze, &solution.route.unwrap());
        assert!(row["food"] == food && row["steps"] == steps, "{food} in {steps} for {row}");
    }
}

#[test]
fn perfect_mazes_agree_with_brute_force() {
    let (mut random, mut trapped) = (Random::new("perfect"), 0);
    for seed in 0..300 {
        let (rows, cols) = (5 + 2 * random.below(2), 7 + 2 * random.below(3));
        let food = random.below(floor_tiles(Size::new(rows, cols)) * 2 / 3);
        let tiles = dealt(rows, cols, CARVERS[seed as usize % 4], food, seed);
        trapped += compare_with_brute_force(tiles, &mut random);
    }
    assert!(trapped > 30, "only {trapped} trapped positions were tried");
}

/// Walls at random and no outer wall: loops, open areas, sealed food and an exit anywhere.
#[test]
fn boards_with_loops_agree_with_brute_force() {
    const MIX: [Tile; 7] =
        [Tile::Wall, Tile::Wall, Tile::Floor, Tile::Floor, Tile::Floor, Tile::Food, Tile::Food];
    let (mut random, mut trapped) = (Random::new("loops"), 0);
    for _ in 0..300 {
        let size = Size::new(2 + random.below(3), 3 + random.below(3));
        let mut tiles = Grid::from_fn(size, |_| MIX[random.below(MIX.len())]);
        let mut cells: Vec<Cell> = size.cells().collect();
        let doors = random.draw(&mut cells, 2);
        (tiles[doors[0]], tiles[doors[1]]) = (Tile::Entrance, Tile::Exit);
        trapped += compare_with_brute_force(tiles, &mut random);
    }
    assert!(trapped > 30, "only {trapped} trapped positions were tried");
}

#[test]
fn carved_mazes_with_extra_doors_agree_with_brute_force() {
    let mut random = Random::new("doors");
    for seed in 0..60 {
        let mut tiles = dealt(7, 7, Carver::Prim, 4 + random.below(6), seed);
        for _ in 0..3 {
            let cell = Cell::new(1 + random.below(5), 1 + random.below(5));
            if tiles[cell] == Tile::Wall {
                tiles[cell] = Tile::Floor;
            }
        }
        compare_with_brute_force(tiles, &mut random);
    }
}

#[test]
fn a_snake_that_can_still_move_may_be_trapped() {
    let maze = after("########/S.OOOO.#/###.####/###....E/########", "ddddd");
    assert!(!maze.open_ways(maze.head()).is_empty());
    assert!(finish(Guide::default().trapped(&maze)));
}

#[test]
fn a_finished_game_has_an_empty_route_and_does_not_confuse_the_guide() {
    let (layout, guide) = ("SOOO.E", Guide::default());
    let route = finish(guide.best(&after(layout, "ddddd"))).route.unwrap();
    assert_eq!((route.food, route.steps, route.moves().count()), (3, 5, 0));
    assert_eq!(finish(guide.best(&drawn(layout))).route.unwrap().moves().count(), 5);
}

#[test]
fn on_a_small_budget_free_play_still_gets_all_its_food() {
    for (seed, carver) in (0..20).zip(CARVERS.into_iter().cycle()) {
        let maze = Maze::new(dealt(21, 31, carver, 20, seed));
        let route = solved(&maze, 100_000).route.unwrap();
        assert_eq!(walk(&maze, &route).0, 20, "{carver:?} {seed}");
    }
}

#[test]
fn an_open_hall_gets_a_route_that_is_not_called_proved() {
    let mut tiles = Grid::from_fn(Size::new(15, 15), |cell| match (3 * cell.row + cell.col) % 11 {
        0 => Tile::Food,
        _ => Tile::Floor,
    });
    (tiles[Cell::new(0, 1)], tiles[Cell::new(14, 14)]) = (Tile::Entrance, Tile::Exit);
    let maze = Maze::new(tiles);
    let solution = solved(&maze, HINT_STEPS / 8);
    assert!(!solution.proved);
    assert!(walk(&maze, &solution.route.unwrap()).0 > 10);
}

#[test]
fn the_largest_maze_has_a_way_out_even_when_full_of_food() {
    let full = floor_tiles(Size::new(999, 999));
    for (carver, food) in [(Carver::Backtracker, full), (Carver::Prim, full / 3)] {
        let maze = Maze::new(dealt(999, 999, carver, food, 1));
        let route = solved(&maze, HINT_STEPS / 4).route.unwrap();
        assert!(walk(&maze, &route).0 > 500);
    }
}

#[test]
fn in_the_largest_maze_the_usual_trapped_test_needs_no_pause() {
    let mut maze = Maze::new(dealt(999, 999, Carver::Kruskal, 20_000, 2));
    let (guide, mut random) = (Guide::default(), Random::new("stroll"));
    assert!(finish(guide.route(&maze, 1)).route.is_some());
    for _ in 0..2000 {
        wander(&mut maze, 1, &mut random);
        assert_eq!(guide.trapped(&maze).advance(), Some(false));
    }
    assert!(maze.length() > 3);
}

/// Follows one hint at a time, each from the guide that `guide` gives.
fn follow_hints(mut maze: Maze, guide: impl Fn() -> Guide) {
    let first = finish(guide().route(&maze, usize::MAX)).route.unwrap();
    for _ in 0..2 * first.steps {
        let route = finish(guide().route(&maze, 1)).route.unwrap();
        let Some(next) = route.moves().next() else { break };
        play(&mut maze, next);
    }
    assert!(maze.is_out());
    assert_eq!((maze.eaten(), maze.steps()), (first.food, first.steps));
}

#[test]
fn proved_hints_finish_even_with_no_memory() {
    for seed in 0..10 {
        follow_hints(Maze::new(dealt(7, 9, Carver::Prim, 8, seed)), Guide::default);
    }
}

#[test]
fn hints_that_are_not_proved_finish_too() {
    let (maze, guide) = (Maze::new(dealt(31, 41, Carver::Prim, 60, 3)), Guide::default());
    assert!(!finish(guide.route(&maze, 1)).proved);
    follow_hints(maze, || guide.clone());
}

#[test]
fn the_guide_notices_a_swap_a_detour_and_an_undo() {
    let mut random = Random::new("detours");
    for seed in 0..40 {
        let (start, guide) = (Maze::new(dealt(7, 9, Carver::Prim, 6, seed)), Guide::default());
        let mut maze = start.clone();
        for _ in 0..12 {
            let route = finish(guide.route(&maze, usize::MAX)).route;
            let best = solved(&maze, HINT_STEPS).route.map(|best| (best.food, best.steps));
            assert_eq!(route.as_ref().map(|route| walk(&maze, route)), best);
            match (random.below(6), route) {
                (0, _) => maze = start.clone(),
                (1, _) => play(&mut maze, Move::Swap),
                (2, _) | (_, None) => wander(&mut maze, 2, &mut random),
                (_, Some(route)) => route.moves().take(3).for_each(|next| play(&mut maze, next)),
            }
            if maze.is_out() {
                break;
            }
        }
    }
}
