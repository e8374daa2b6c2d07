//! A glance that shows, in nearly every position that has a way out, that it has one.
//!
//! It looks only at the snake and the tiles near it, so the size of the maze does not matter. A
//! head that is nearer to the exit than the rest of the snake can climb out, as it meets no part of
//! the snake on the way. So can a head that the other one is able to draw to that place.

use super::tree::{Node, Tree};
use crate::games::maze::rules::{Maze, Tile};

/// The most tiles that one glance looks at. It cannot pause, so it must be short.
const MAX_TILES: usize = 10_000;

/// True only if there is a way out. `tree` may have been grown for any position in this maze.
pub(super) fn is_clearly_free(maze: &Maze, tree: &Tree) -> bool {
    let (Some(head), Some(far_head)) = (tree.node(maze.head()), tree.node(maze.far_head())) else {
        return false;
    };
    let last = maze.length() - 1;
    let top = if !tree.has_loops {
        tree.arm(head, far_head, maze.length())
    } else if last < MAX_TILES {
        let depth = |&place: &usize| tree.node(maze.part(place)).map(|node| tree.depth(node));
        (0..=last).min_by_key(depth).unwrap_or(0)
    } else {
        return false;
    };
    top == 0
        || top == last
        || can_slide(maze, tree, far_head, top)
        || can_slide(maze, tree, head, last - top)
}

/// Whether some way down from `head` has `wanted` tiles of plain floor.
fn can_slide(maze: &Maze, tree: &Tree, head: Node, wanted: usize) -> bool {
    let mut stack = vec![(head, wanted)];
    for _ in 0..MAX_TILES / 2 {
        let Some((node, wanted)) = stack.pop() else { break };
        if wanted == 0 {
            return true;
        }
        for child in tree.children(node) {
            let cell = tree.cell(child);
            if !maze.is_covered(cell) {
                stack.push((child, wanted - usize::from(maze.tiles()[cell] != Tile::Food)));
            }
        }
    }
    false
}
