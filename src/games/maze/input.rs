//! What keys and taps mean for a snake with two heads.

use super::game::Move;
use super::rules::{Maze, Tile};
use super::words as say;
use crate::board::{Cell, Direction, Grid};
use crate::game::{Input, Response};
use crate::sound::Cue;
use crate::text::Problem;
use std::collections::VecDeque;

pub fn respond(maze: &Maze, input: Input) -> Result<Response, Problem> {
    let moves = match input {
        Input::Arrow(way) => steer(maze, way),
        Input::Tap(cell) => walk_to(maze, cell, false).ok_or_else(|| out_of_reach(maze, cell))?,
        Input::Chord(_) => Vec::new(),
    };
    let mut response = Response::of(&moves);
    match (input, &moves[..]) {
        (Input::Arrow(_), [Move::Swap]) => response.note = Some(say::handed_over()),
        // Backing up is made of a swap, steps and a swap back, but the player sees one slide.
        (_, [_, .., Move::Swap]) => response.retelling = Some((say::backed_up, Cue::Step)),
        _ => {}
    }
    Ok(response)
}

/// An arrow towards the neck backs the snake up, for as long as that decides nothing. At a fork,
/// a meal or the exit the player has to choose, so the far head takes the lead and waits.
fn steer(maze: &Maze, way: Direction) -> Vec<Move> {
    let is_backward = maze.length() > 1 && maze.head().direction_to(maze.part(1)) == Some(way);
    if !is_backward {
        return vec![Move::Go(way)];
    }
    let is_plain = |way| {
        let ahead = maze.ahead(maze.far_head(), way).map(|cell| maze.tiles()[cell]);
        matches!(ahead, Ok(Tile::Floor | Tile::Entrance))
    };
    match maze.open_ways(maze.far_head())[..] {
        [only] if is_plain(only) => {
            vec![Move::Swap, Move::Go(only), Move::Swap]
        }
        _ => vec![Move::Swap],
    }
}

fn out_of_reach(maze: &Maze, target: Cell) -> Problem {
    let reason = match walk_to(maze, target, true) {
        _ if maze.tiles()[target] == Tile::Wall => say::tapped_wall(),
        Some(_) => say::food_in_the_way(),
        None => say::no_way_there(),
    };
    Problem::new("out-of-reach", reason)
}

/// The moves that bring a head to `target`, if there are any.
fn walk_to(maze: &Maze, target: Cell, may_eat: bool) -> Option<Vec<Move>> {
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
                && (matches!(maze.tiles()[next], Tile::Floor | Tile::Entrance)
                    || may_eat && maze.tiles()[next] == Tile::Food)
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
        let [_, Move::Go(way), _] = steer(&maze, backward)[..] else { return Some(moves) };
        maze.swap();
        maze.step(way).ok()?;
        maze.swap();
        moves.push(Move::Go(way));
    }
    moves.push(Move::Swap);
    Some(if target == leading { Vec::new() } else { moves })
}
