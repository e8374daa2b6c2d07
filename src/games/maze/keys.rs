//! What keys and taps mean for a snake with two heads.

use super::rules::{Maze, Tile};
use crate::board::{Cell, Direction, Grid};
use crate::games::{Move, Steering};
use std::collections::VecDeque;

/// An arrow towards the neck backs the snake up, for as long as that decides nothing. At a fork,
/// a meal or the exit the player has to choose, so the far head takes the lead and waits.
pub fn steer(maze: &Maze, way: Direction) -> Steering {
    let is_backward = maze.length() > 1 && maze.head().direction_to(maze.part(1)) == Some(way);
    if !is_backward {
        return Steering { moves: vec![Move::Go(way)], may_repeat: true };
    }
    let is_plain = |way| {
        let ahead = maze.ahead(maze.far_head(), way).map(|cell| maze.tiles()[cell]);
        matches!(ahead, Ok(Tile::Floor | Tile::Entrance))
    };
    match maze.open_ways(maze.far_head())[..] {
        [only] if is_plain(only) => {
            Steering { moves: vec![Move::Swap, Move::Go(only), Move::Swap], may_repeat: true }
        }
        _ => Steering { moves: vec![Move::Swap], may_repeat: false },
    }
}

/// The moves that bring a head to `target` without eating on the way, if there are any.
pub fn walk_to(maze: &Maze, target: Cell) -> Option<Vec<Move>> {
    if maze.is_covered(target) {
        return back_up_to(maze, target);
    }
    // Spreading out from the target finds whichever head is nearer.
    let mut onward: Grid<Option<Direction>> = Grid::filled(maze.size(), None);
    let mut queue = VecDeque::from([target]);
    while let Some(cell) = queue.pop_front().filter(|&cell| maze.tiles()[cell] != Tile::Wall) {
        for (head, swap) in [(maze.head(), None), (maze.far_head(), Some(Move::Swap))] {
            if let Some(first) = head.direction_to(cell) {
                let rest = std::iter::successors(Some((cell, first)), |&(cell, _)| {
                    let way = onward[cell]?;
                    Some((maze.size().step(cell, way)?, way))
                });
                return Some(swap.into_iter().chain(rest.map(|(_, way)| Move::Go(way))).collect());
            }
        }
        for way in Direction::ALL {
            if let Ok(next) = maze.ahead(cell, way)
                && matches!(maze.tiles()[next], Tile::Floor | Tile::Entrance)
                && next != target
                && onward[next].is_none()
            {
                onward[next] = Some(way.opposite());
                queue.push_back(next);
            }
        }
    }
    None
}

/// A tap on the far head wakes it. A tap on the body backs the leading head up to there.
fn back_up_to(maze: &Maze, target: Cell) -> Option<Vec<Move>> {
    if target == maze.far_head() {
        return Some(vec![Move::Swap]);
    }
    let (mut maze, mut moves) = (maze.clone(), vec![Move::Swap]);
    let leading = maze.head();
    while maze.head() != target {
        let backward = maze.head().direction_to(maze.part(1))?;
        let [_, Move::Go(way), _] = steer(&maze, backward).moves[..] else { return Some(moves) };
        maze.swap();
        maze.step(way).ok()?;
        maze.swap();
        moves.push(Move::Go(way));
    }
    moves.push(Move::Swap);
    Some(if target == leading { Vec::new() } else { moves })
}
