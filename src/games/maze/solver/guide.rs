//! The solvers for a game in progress, with a memory that makes them quick and steady.
//!
//! A route that is not proved may differ from one position to the next, and hints that came from a
//! fresh search each time could lead back and forth for ever. So the guide remembers its route, and
//! searches again only when the player has left it.

use super::route::Route;
use super::tree::Tree;
use super::{Errand, HINT_STEPS, Solution, solve_on, trap};
use crate::games::maze::rules::Maze;
use crate::task::{Budget, Task};
use std::cell::RefCell;
use std::rc::Rc;

/// The budget for proving that there is no way out, beyond what the size of the maze calls for.
const TRAP_STEPS: u64 = 2_000_000;
const TRAP_STEPS_A_TILE: u64 = 16;

/// Serves the positions of one maze. Its clones share what it has learnt.
#[derive(Clone, Debug, Default)]
pub struct Guide(Rc<RefCell<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    tree: Option<Rc<Tree>>,
    trail: Option<Trail>,
}

/// A route, and how far the player has followed it.
#[derive(Debug)]
struct Trail {
    route: Route,
    proved: bool,
    done: usize,
    /// The position after `done` steps. The route's leader is the head that leads here.
    maze: Maze,
}

impl Guide {
    /// The best route from `maze` that a hint's budget can find, cut off after `most_steps`. Its
    /// food and steps are those of the whole route.
    pub async fn route(&self, maze: &Maze, most_steps: usize) -> Solution {
        let mut known = self.0.borrow_mut().trail.take();
        if let Some(trail) = &mut known
            && !trail.catch_up_with(maze).await
        {
            known = None;
        }
        let trail = match known {
            Some(trail) => trail,
            None => match self.best(maze).await {
                Solution { route: Some(route), proved } => {
                    Trail { route, proved, done: 0, maze: maze.clone() }
                }
                no_route => return no_route,
            },
        };
        let rest = &trail.route.path[trail.done..];
        let path = rest[..rest.len().min(most_steps)].to_vec();
        let solution =
            Solution { route: Some(Route { path, ..trail.route }), proved: trail.proved };
        self.0.borrow_mut().trail = Some(trail);
        solution
    }

    /// The best route from `maze`, with no regard to the route that is being followed.
    pub async fn best(&self, maze: &Maze) -> Solution {
        self.solve(maze, Errand::Forage, HINT_STEPS).await
    }

    /// Whether it is proved that there is no way out. The usual "no" comes at once, with no copy
    /// of the maze.
    pub fn trapped(&self, maze: &Maze) -> Task<bool> {
        if maze.is_out() || self.is_clearly_free(maze) {
            return Task::new(async { false });
        }
        let (guide, maze) = (self.clone(), maze.clone());
        Task::new(async move {
            let steps = TRAP_STEPS + TRAP_STEPS_A_TILE * maze.size().count() as u64;
            guide.solve(&maze, Errand::GetOut, steps).await.is_trapped()
        })
    }

    fn is_clearly_free(&self, maze: &Maze) -> bool {
        self.0.borrow().tree.as_ref().is_some_and(|tree| trap::is_clearly_free(maze, tree))
    }

    async fn solve(&self, maze: &Maze, errand: Errand, steps: u64) -> Solution {
        // With loops, a tree serves only the position that it was grown for.
        self.0.borrow_mut().tree.take_if(|tree| tree.has_loops);
        let known = self.0.borrow().tree.clone();
        let tree = match known {
            Some(tree) => Some(tree),
            None => Tree::grow(maze, &mut Budget::unlimited()).await.map(Rc::new),
        };
        self.0.borrow_mut().tree.clone_from(&tree);
        solve_on(tree.as_deref(), maze, errand, &mut Budget::new(steps)).await
    }
}

impl Trail {
    /// Takes as many steps as the player has. False if that does not lead to the same position.
    async fn catch_up_with(&mut self, maze: &Maze) -> bool {
        let mut pauses = Budget::unlimited();
        while self.maze.steps() < maze.steps() {
            let Some(&step) = self.route.path.get(self.done) else { return false };
            if step.end != self.route.leader {
                self.swap();
            }
            if self.maze.step(step.way).is_err() {
                return false;
            }
            self.done += 1;
            pauses.spend(4).await;
        }
        if self.maze.head() != maze.head() {
            self.swap();
        }
        let mut same = self.maze.steps() == maze.steps() && self.maze.length() == maze.length();
        for (ours, theirs) in self.maze.body().zip(maze.body()) {
            same &= ours == theirs;
            pauses.spend(2).await;
        }
        let [ours, theirs] = [&self.maze, maze].map(|maze| maze.tiles().values().chunks(1024));
        for (ours, theirs) in ours.zip(theirs) {
            same &= ours == theirs;
            pauses.spend(ours.len() / 4).await;
        }
        same
    }

    fn swap(&mut self) {
        self.maze.swap();
        self.route.leader = self.route.leader.other();
    }
}
