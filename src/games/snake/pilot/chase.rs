//! The pilot for a field with portals, where the streets do not hold: it just heads for the food.

use crate::board::{Cell, Direction, Grid};
use crate::games::snake::rules::Field;
use crate::task::Budget;
use std::collections::VecDeque;

/// A meal is put off for at most so many ticks, since a snake could otherwise circle for ever.
const MAX_WAIT: usize = 40;

/// The shortest way to the food, after waiting for one that leaves the tail in reach.
pub async fn route(field: &Field, food: Cell, budget: &mut Budget) -> Vec<Cell> {
    let mut waited = Vec::new();
    while waited.len() <= MAX_WAIT {
        let later = after(field, &waited);
        if let Some(way) = shortest_way(&later, food, budget).await
            && steps_to_tail(&after(&later, &way), budget).await.is_some()
        {
            return [waited, way].concat();
        }
        let Some(step) = roomiest_step(&later, food, budget).await else { break };
        waited.push(step);
    }
    let any_step = || open_steps(field, field.head()).take(1).collect();
    let last_resort = if waited.is_empty() { any_step() } else { waited };
    shortest_way(field, food, budget).await.unwrap_or(last_resort)
}

/// The step that keeps the tail in reach, and farthest away.
async fn roomiest_step(field: &Field, food: Cell, budget: &mut Budget) -> Option<Cell> {
    let (mut best, mut farthest) = (None, None);
    for step in open_steps(field, field.head()).filter(|&step| step != food) {
        let distance = steps_to_tail(&after(field, &[step]), budget).await;
        if distance > farthest {
            (best, farthest) = (Some(step), distance);
        }
    }
    best
}

async fn steps_to_tail(field: &Field, budget: &mut Budget) -> Option<usize> {
    shortest_way(field, field.tail(), budget).await.map(|way| way.len())
}

/// The field once the head has gone through `cells`. Its new food is a secret, and is never read.
fn after(field: &Field, cells: &[Cell]) -> Field {
    let mut field = field.clone();
    for &cell in cells {
        let outcome = field.way_to(field.head(), cell).map(|way| field.tick(way));
        debug_assert!(matches!(outcome, Some(Ok(_))));
    }
    field
}

fn open_steps(field: &Field, from: Cell) -> impl Iterator<Item = Cell> {
    let steps = Direction::ALL.into_iter().filter_map(move |way| field.ahead(from, way));
    steps.filter(|&step| !field.blocks(step))
}

/// The cells from the head to `goal`, round the body as it lies now: a breadth-first search.
async fn shortest_way(field: &Field, goal: Cell, budget: &mut Budget) -> Option<Vec<Cell>> {
    let mut came_from: Grid<Option<Cell>> = Grid::filled(field.size(), None);
    let mut waiting = VecDeque::from([field.head()]);
    while came_from[goal].is_none() {
        let cell = waiting.pop_front()?;
        for next in open_steps(field, cell) {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                waiting.push_back(next);
            }
        }
        budget.spend(Direction::ALL.len()).await;
    }
    let backwards = std::iter::successors(Some(goal), |&cell| came_from[cell]);
    let mut way: Vec<Cell> = backwards.take_while(|&cell| cell != field.head()).collect();
    way.reverse();
    Some(way)
}
