//! How the two-headed snake moves, eats and leaves.

use crate::brute_force::identity;
use crate::support::{after, dealt, drawn, wander};
use glass_arcade::internals::board::{Cell, Direction, Random};
use glass_arcade::internals::games::maze::carve::Carver;
use glass_arcade::internals::games::maze::rules::{Maze, Outcome, Refusal, Tile};

const FORK: &str = "#######/S.OO..#/##.####/##...OE/#######";

fn body(maze: &Maze) -> Vec<(usize, usize)> {
    maze.body().map(|cell| (cell.row, cell.col)).collect()
}

#[test]
fn the_snake_starts_one_long_in_the_entrance_which_is_a_dead_end() {
    let maze = drawn(FORK);
    assert_eq!((body(&maze), maze.steps(), maze.eaten()), (vec![(1, 0)], 0, 0));
    assert_eq!(maze.open_ways(maze.head()), [Direction::Right]);
}

#[test]
fn eating_leaves_the_far_end_where_it_is() {
    let mut maze = after(FORK, "d");
    assert_eq!(maze.step(Direction::Right), Ok(Outcome::Ate));
    assert_eq!((body(&maze), maze.eaten()), (vec![(1, 2), (1, 1)], 1));
    assert_eq!(maze.tiles()[Cell::new(1, 2)], Tile::Floor);
}

#[test]
fn on_plain_floor_the_body_follows() {
    let mut maze = after(FORK, "ddd");
    assert_eq!(maze.step(Direction::Right), Ok(Outcome::Moved { vacated: Cell::new(1, 1) }));
    assert_eq!((body(&maze), maze.steps()), (vec![(1, 4), (1, 3), (1, 2)], 4));
}

#[test]
fn a_refused_step_changes_nothing() {
    for (layout, keys, way, refusal) in [
        (FORK, "", Direction::Left, Refusal::Wall),
        (FORK, "dd", Direction::Up, Refusal::Wall),
        (FORK, "dd", Direction::Left, Refusal::Snake),
        // The far head blocks the way, although a step would move it on.
        ("SO./OOE", "dsa", Direction::Up, Refusal::Snake),
    ] {
        let mut maze = after(layout, keys);
        let before = (body(&maze), maze.steps());
        assert_eq!(maze.step(way), Err(refusal));
        assert_eq!((body(&maze), maze.steps()), before);
    }
}

#[test]
fn a_swap_changes_the_lead_and_costs_no_step() {
    let maze = after(FORK, "dddx");
    assert_eq!((body(&maze), maze.steps()), (vec![(1, 1), (1, 2), (1, 3)], 3));
}

#[test]
fn either_head_can_leave() {
    assert!(!after(FORK, "ddssddd").is_out());
    assert!(after(FORK, "ddssdddd").is_out());
    let backwards = after(FORK, "ddddxssdddd");
    assert!(backwards.is_out());
    assert_eq!((backwards.eaten(), backwards.steps()), (3, 10));
}

#[test]
fn the_far_head_can_take_back_any_step_but_a_meal() {
    let (mut maze, mut random) =
        (Maze::new(dealt(11, 15, Carver::Prim, 8, 0)), Random::new("back"));
    for _ in 0..500 {
        wander(&mut maze, 1, &mut random);
        let covered = maze.size().cells().filter(|&cell| maze.is_covered(cell));
        assert_eq!(covered.count(), maze.length());
        for way in maze.open_ways(maze.head()) {
            let mut moved = maze.clone();
            if let Ok(Outcome::Moved { vacated }) = moved.step(way) {
                moved.swap();
                moved.step(moved.head().direction_to(vacated).unwrap()).unwrap();
                assert_eq!(identity(&moved), identity(&maze));
            }
        }
    }
}
