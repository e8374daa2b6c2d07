//! The maze as a tree that hangs from its exit.
//!
//! Seen this way, a snake is either *straight*, with one head above all the rest, or *bent* over a
//! top tile with both heads hanging down. A straight snake can always climb out. A bent one must
//! first slide one head down until the other reaches the top, and it is trapped if there is no
//! room for that. Nearly everything that the solvers know comes from this picture.
//!
//! A maze with loops gets a spanning tree that the snake lies on. What works on that tree works in
//! the maze, but what fails on it proves nothing.

use super::route::End;
use crate::board::{Cell, Direction};
use crate::games::maze::rules::{Maze, Tile};
use crate::task::Budget;

/// The number of an open tile. A tile's number is always higher than its parent's.
pub(super) type Node = u32;

pub(super) const EXIT: Node = 0;
pub(super) const WALL: Node = Node::MAX;

#[derive(Debug)]
pub(super) struct Tree {
    /// The node at each place of the board. A margin of wall saves checking for the edges.
    nodes: Vec<Node>,
    width: usize,
    tiles: Vec<Branch>,
    pub has_loops: bool,
    /// The depth of the deepest tile.
    pub height: usize,
}

#[derive(Clone, Copy, Debug)]
struct Branch {
    place: u32,
    parent: Node,
    depth: u32,
}

impl Tree {
    /// Spreads from the exit, breadth first. Nothing if the snake is walled off, or already out.
    pub async fn grow(maze: &Maze, budget: &mut Budget) -> Option<Self> {
        let size = maze.size();
        let (mut exit, mut open) = (None, 0);
        for cell in size.cells() {
            match maze.tiles()[cell] {
                Tile::Wall => {}
                Tile::Exit if !maze.is_covered(cell) => exit = Some(cell),
                _ => open += 1,
            }
            budget.spend(1).await;
        }
        let width = size.cols + 1;
        let nodes = vec![WALL; (size.rows + 2) * width];
        let tiles = Vec::with_capacity(open + 1);
        let mut tree = Self { nodes, width, tiles, has_loops: false, height: 0 };
        tree.add(exit?, EXIT);
        let (mut done, mut sides, mut touch) = (0, 0, None);
        while done < tree.len() {
            sides += tree.spread(maze, done as Node, &mut touch);
            done += 1;
            budget.spend(8).await;
            // The snake waits until last, so that it hangs by a head if a head has a free way out.
            if done == tree.len() && tree.node(maze.head()).is_none() {
                tree.hang_snake(maze, touch?, budget).await;
            }
        }
        tree.has_loops = sides / 2 >= tree.len();
        Some(tree)
    }

    /// Adds the free tiles next to `node`, and counts its open sides. `touch` keeps the best place
    /// yet at which the tree meets the snake.
    fn spread(&mut self, maze: &Maze, node: Node, touch: &mut Option<(Cell, Node)>) -> usize {
        let is_head = |cell| cell == maze.head() || cell == maze.far_head();
        let (here, mut sides) = (self.cell(node), 0);
        for way in Direction::ALL {
            let Some(cell) = maze.size().step(here, way) else { continue };
            if maze.tiles()[cell] == Tile::Wall {
                continue;
            }
            sides += 1;
            if maze.is_covered(cell) {
                if touch.is_none_or(|(known, _)| is_head(cell) && !is_head(known)) {
                    *touch = Some((cell, node));
                }
            } else if self.node(cell).is_none() {
                self.add(cell, node);
            }
        }
        sides
    }

    async fn hang_snake(&mut self, maze: &Maze, (top, parent): (Cell, Node), budget: &mut Budget) {
        let middle = maze.body().position(|cell| cell == top).unwrap_or(0);
        let top = self.add(top, parent);
        let mut parent = top;
        for place in (0..middle).rev().chain(middle + 1..maze.length()) {
            parent = self.add(maze.part(place), if place == middle + 1 { top } else { parent });
            budget.spend(2).await;
        }
    }

    fn add(&mut self, cell: Cell, parent: Node) -> Node {
        let (node, place) = (self.len() as Node, self.place(cell));
        let depth = if node == EXIT { 0 } else { self.depth(parent) + 1 };
        self.nodes[place] = node;
        self.tiles.push(Branch { place: place as u32, parent, depth: depth as u32 });
        self.height = self.height.max(depth);
        node
    }

    fn place(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        Some(self.nodes[self.place(cell)]).filter(|&node| node != WALL)
    }

    pub fn cell(&self, node: Node) -> Cell {
        let place = self.tiles[node as usize].place as usize;
        Cell::new(place / self.width - 1, place % self.width)
    }

    /// The next tile on the way to the exit.
    pub fn parent(&self, node: Node) -> Node {
        self.tiles[node as usize].parent
    }

    /// The steps from `node` to the exit, along the tree.
    pub fn depth(&self, node: Node) -> usize {
        self.tiles[node as usize].depth as usize
    }

    /// What is next to `node`, in the order of [`Direction::ALL`], joined by the tree or not.
    pub fn sides(&self, node: Node) -> [Node; 4] {
        let (nodes, place) = (&self.nodes[..], self.tiles[node as usize].place as usize);
        [nodes[place - self.width], nodes[place + self.width], nodes[place - 1], nodes[place + 1]]
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let is_child = move |&next: &Node| next != WALL && next > node && self.parent(next) == node;
        self.sides(node).into_iter().filter(is_child)
    }

    /// For a snake of `length` that lies on the tree: how far its `head` hangs below its top.
    pub fn arm(&self, head: Node, other_head: Node, length: usize) -> usize {
        (length - 1 + self.depth(head) - self.depth(other_head)) / 2
    }
}

/// A position, in the numbers of a [`Tree`].
pub(super) struct Position {
    /// From the front to the back.
    pub body: Vec<Node>,
    pub has_food: Vec<bool>,
    /// The pieces of food, eaten or not.
    pub all_food: usize,
    pub steps: usize,
    pub leader: End,
}

impl Position {
    /// The front is the head that comes first in reading order, not the one that leads. So the
    /// search settles ties in the same way before and after a swap.
    pub async fn of(maze: &Maze, tree: &Tree, budget: &mut Budget) -> Self {
        let mut has_food = vec![false; tree.len()];
        let mut all_food = maze.eaten();
        for (node, food) in has_food.iter_mut().enumerate() {
            *food = maze.tiles()[tree.cell(node as Node)] == Tile::Food;
            all_food += usize::from(*food);
            budget.spend(1).await;
        }
        let mut body = Vec::with_capacity(maze.length());
        for cell in maze.body() {
            body.extend(tree.node(cell));
            budget.spend(1).await;
        }
        let leader = if maze.head() <= maze.far_head() { End::Front } else { End::Back };
        if leader == End::Back {
            body.reverse();
        }
        Self { body, has_food, all_food, steps: maze.steps(), leader }
    }
}
