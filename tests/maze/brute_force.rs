//! The plainest possible solver, which knows nothing but the rules.

use glass_arcade::internals::board::Cell;
use glass_arcade::internals::games::maze::rules::{Maze, Tile};
use std::collections::{HashSet, VecDeque};

/// What tells positions apart: the body, read from either end, and the food.
pub fn identity(maze: &Maze) -> (Vec<Cell>, Vec<bool>) {
    let (forward, backward): (Vec<_>, Vec<_>) =
        (maze.body().collect(), maze.body().rev().collect());
    (forward.min(backward), maze.tiles().values().iter().map(|&tile| tile == Tile::Food).collect())
}

/// Visits every position that can be reached, by its fewest steps and in their order. `visit` says
/// whether to go on from a position.
pub fn explore(start: &Maze, mut visit: impl FnMut(&Maze) -> bool) {
    let mut seen = HashSet::from([identity(start)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(mut maze) = queue.pop_front() {
        if !visit(&maze) || maze.is_out() {
            continue;
        }
        for _ in 0..2 {
            for way in maze.open_ways(maze.head()) {
                let mut next = maze.clone();
                if next.step(way).is_ok() && seen.insert(identity(&next)) {
                    queue.push_back(next);
                }
            }
            maze.swap();
        }
    }
}

/// The most food and the fewest steps for it, if there is a way out.
pub fn optimum(start: &Maze) -> Option<(usize, usize)> {
    let mut best = None;
    explore(start, |maze| {
        if maze.is_out() && best.is_none_or(|(food, _)| maze.eaten() > food) {
            best = Some((maze.eaten(), maze.steps()));
        }
        true
    });
    best
}
