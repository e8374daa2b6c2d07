//! Ways to make positions and to play routes.

use glass_arcade::internals::board::{Direction, Grid, Random, Size};
use glass_arcade::internals::games::maze::Move;
use glass_arcade::internals::games::maze::carve::{self, Carver};
use glass_arcade::internals::games::maze::options::read_layout;
use glass_arcade::internals::games::maze::rules::{Maze, Tile};
use glass_arcade::internals::games::maze::solver::Route;
use glass_arcade::internals::task::finish;

pub const CARVERS: [Carver; 4] =
    [Carver::Backtracker, Carver::Prim, Carver::Kruskal, Carver::Wilson];

/// A fresh maze from its rows, joined by `/`.
pub fn drawn(layout: &str) -> Maze {
    Maze::new(read_layout(layout).unwrap())
}

pub fn dealt(rows: usize, cols: usize, carver: Carver, food: usize, seed: u64) -> Grid<Tile> {
    finish(carve::deal(Size::new(rows, cols), carver, food, &mut Random::stream("tests", seed)))
}

/// Plays a move that must be legal.
pub fn play(maze: &mut Maze, next: Move) {
    assert!(!maze.is_out(), "a move after the end");
    match next {
        Move::Go(way) => maze.step(way).unwrap(),
        Move::Swap => maze.swap(),
    };
}

/// The position after `keys`: `w`, `a`, `s` and `d` step, and `x` swaps.
pub fn after(layout: &str, keys: &str) -> Maze {
    let mut maze = drawn(layout);
    for key in keys.chars() {
        let way = "wsad".find(key).map(|place| Direction::ALL[place]);
        play(&mut maze, way.map_or(Move::Swap, Move::Go));
    }
    maze
}

/// Checks that `route` leads out with the food and steps that it claims, and returns those.
pub fn walk(start: &Maze, route: &Route) -> (usize, usize) {
    let mut maze = start.clone();
    route.moves().for_each(|next| play(&mut maze, next));
    assert!(maze.is_out());
    assert_eq!((maze.eaten(), maze.steps()), (route.food, route.steps));
    (route.food, route.steps)
}

/// Plays at random, mostly onward, and never onto the exit.
pub fn wander(maze: &mut Maze, moves: usize, random: &mut Random) {
    for _ in 0..moves {
        let mut ways = maze.open_ways(maze.head());
        ways.retain(|&way| maze.tiles()[maze.ahead(maze.head(), way).unwrap()] != Tile::Exit);
        let way = random.pick(&ways).filter(|_| random.below(12) > 0);
        play(maze, way.map_or(Move::Swap, Move::Go));
    }
}
