//! The best way out of a maze: the most food, then the fewest steps.
//!
//! The maze is hung from its exit as a [`tree`]. A quick [`tour`] of it gives a good route at any
//! size. The exact [`search`] then improves on that route until it has a proof or its budget ends.

mod guide;
mod outlook;
mod poses;
mod route;
mod search;
mod seen;
mod tour;
mod trap;
mod tree;

pub use guide::Guide;
pub use route::Route;

use super::rules::Maze;
use crate::task::Budget;
use route::End;
use tree::{Position, Tree};

/// The budget of a hint. Every puzzle is proved within it.
pub const HINT_STEPS: u64 = 25_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The best way out that was found. A maze in which nothing has been eaten always gets one.
    pub route: Option<Route>,
    /// Whether no route is better or, without a route, whether there is none.
    pub proved: bool,
}

impl Solution {
    pub fn is_trapped(&self) -> bool {
        self.proved && self.route.is_none()
    }
}

/// What a route is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    GetOut,
    Forage,
}

/// The best route from any position. Finding a first way out may take more than the `budget`.
pub async fn solve(maze: &Maze, budget: &mut Budget) -> Solution {
    let tree = Tree::grow(maze, budget).await;
    solve_on(tree.as_ref(), maze, Errand::Forage, budget).await
}

async fn solve_on(
    tree: Option<&Tree>,
    maze: &Maze,
    errand: Errand,
    budget: &mut Budget,
) -> Solution {
    if maze.is_out() {
        let (food, steps) = (maze.eaten(), maze.steps());
        let route = Route { food, steps, leader: End::Front, path: Vec::new() };
        return Solution { route: Some(route), proved: true };
    }
    let Some(tree) = tree else { return Solution { route: None, proved: true } };
    let start = Position::of(maze, tree, budget).await;
    let route = tour::tour(tree, &start, errand, budget).await;
    search::search(tree, start, route, errand, budget).await
}
