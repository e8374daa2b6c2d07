//! The player that a puzzle must defeat: it takes the nearest food that leaves a way out.

use crate::brute_force::{explore, identity};
use glass_arcade::internals::games::maze::rules::Maze;
use glass_arcade::internals::games::maze::solver::Guide;
use glass_arcade::internals::task::finish;
use std::collections::HashSet;

/// Every position just after the next meal, the nearest first.
pub fn meals(start: &Maze) -> Vec<Maze> {
    let mut meals = Vec::new();
    explore(start, |maze| {
        let has_eaten = maze.eaten() > start.eaten();
        if has_eaten {
            meals.push(maze.clone());
        }
        !has_eaten
    });
    meals
}

/// The most food that the greedy player can get, with the luckiest choice at every tie.
pub fn most_food(start: &Maze) -> usize {
    let (guide, mut seen) = (Guide::default(), HashSet::new());
    let (mut stack, mut most) = (vec![start.clone()], 0);
    while let Some(maze) = stack.pop() {
        most = most.max(maze.eaten());
        stack.extend(choices(&maze, &guide).into_iter().filter(|next| seen.insert(identity(next))));
    }
    most
}

/// When the shortest way to a piece traps the snake and a longer way does not, one player takes the
/// longer way and another passes the piece by. The choices of both count.
fn choices(maze: &Maze, guide: &Guide) -> Vec<Maze> {
    let meals = meals(maze);
    let is_shortest = |meal: &&Maze| {
        !meals.iter().any(|other| other.head() == meal.head() && other.steps() < meal.steps())
    };
    let safe: Vec<&Maze> = meals.iter().filter(|meal| !finish(guide.trapped(meal))).collect();
    let direct: Vec<&Maze> = safe.iter().copied().filter(is_shortest).collect();
    let nearest = |list: &Vec<&Maze>| -> Vec<Maze> {
        let ties = list.iter().take_while(|meal| meal.steps() == list[0].steps());
        ties.map(|&meal| meal.clone()).collect()
    };
    [nearest(&safe), nearest(&direct)].concat()
}
