//! An autopilot that fills the field.
//!
//! It keeps to a grid of one-way streets, in which a cell with two exits shares both with just one
//! other cell. The body can have left that other cell by only one of them, so the head always has
//! the other: a snake that lies along the streets cannot be trapped, whichever turns it takes. That
//! leaves the pilot free to choose its turns for speed.
//!
//! The pilot remembers nothing between calls, and sees only what a player sees.
//!
//! # Why it never loses
//!
//! A body that lies wholly along the streets is in *safe form*. The first body is, and a step along
//! a street keeps it so. Say that the head is at `a` in the picture in `streets.rs`. Each part but
//! the tail was entered from the part behind it, and the head has not left `a`. So a part in `b` or
//! `c` came from `d`, which the body leaves only once. The other exit is then free or is the tail.
//! The tail moves on unless the head eats, and food never lies on it. For the same reason, a cell's
//! only exit is always open. None of this depends on where food lies, or on how much there is.
//!
//! # Why it finishes
//!
//! A *sure step* follows the grand tour if that exit is open, and takes the other if not. Suppose
//! that sure steps never ate, and take the cells that the head visits infinitely often. From each,
//! the tour's next cell is either entered, or is under the body and so was entered a short while
//! ago. That cell is in the set too. So the set is the whole field, with the food's cell in it.
//! A plan is a whole route to the food or some sure steps, so meals never stop.
//!
//! # Other fields
//!
//! - **Rocks.** A block beside a rock loses a switch and keeps a single exit, so it stays safe.
//!   Rocks never touch, and none is in the first column of blocks or in the starting row. Where
//!   they cut a row of blocks into pieces, each piece's first block therefore has a free block on
//!   the side of the starting row. Joining those two gives a grand tour again.
//! - **Wrapping.** Blocks also meet across the edges, but only where the field's length is even.
//! - **Two odd sides.** The last block is 3×3, and a lap passes its middle or its outer corner.
//!   Those share an exit, which the argument does not allow for. The pilot avoids eating in one
//!   while the body is in the other, except for the last meal.

mod chase;
mod rescue;
mod route;
mod streets;
mod trail;

use super::rules::{Field, Mode};
use crate::board::{Cell, Direction};
use crate::game::Status;
use crate::task::Budget;
use rescue::{Ending, Walk, best_walk};
use route::{LEAST_PATIENCE, cheapest_route, patience_for};
use streets::{Streets, Traffic};
use trail::Trail;

/// How much work a hint may spend on checking that further hints lead to the food.
const HINT_STEPS: u64 = 30_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Each move, and the cell that it leads to. They never go past a meal, since the next food
    /// may change everything. There are none if the game is over, or every move is fatal.
    pub steps: Vec<(Direction, Cell)>,
    pub promise: Promise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// From here on, the pilot is sure to fill the field.
    FillsTheField,
    /// The body is in safe form, but the argument needs an even side.
    OddField,
    /// The body is not in safe form yet.
    Recovering,
    /// The field has portals, which the argument does not allow for.
    Chasing,
}

/// The moves to the next meal, or towards it. Play them all, then ask again.
pub async fn plan(field: &Field, budget: &mut Budget) -> Plan {
    decide(field, Asked::AtTheEnd, budget).await
}

/// Like [`plan`], for a player who may make only the first move and then ask again.
pub async fn hint(field: &Field, budget: &mut Budget) -> Plan {
    decide(field, Asked::AfterEveryMove, budget).await
}

/// When the pilot will be asked again.
#[derive(Clone, Copy)]
enum Asked {
    AtTheEnd,
    AfterEveryMove,
}

async fn decide(field: &Field, asked: Asked, budget: &mut Budget) -> Plan {
    let size = field.size();
    if let (Mode::Portals, Status::Playing, Some(food)) =
        (field.mode(), field.status(), field.food())
    {
        let route = chase::route(field, food, budget).await;
        let cells: Vec<usize> = route.into_iter().map(|cell| size.index(cell)).collect();
        return Plan { steps: steps_through(field, &cells), promise: Promise::Chasing };
    }
    let food = match asked {
        Asked::AtTheEnd => field.nearest_food(),
        // Which is nearest changes on the way, so hints could go to and fro for ever.
        Asked::AfterEveryMove => field.food(),
    };
    let mut promise = Promise::Recovering;
    let mut cells = Vec::new();
    if let (Status::Playing, Some(food)) = (field.status(), food) {
        let body: Vec<usize> = field.body().iter().rev().map(|&cell| size.index(cell)).collect();
        let mut unsafe_views = Vec::new();
        for traffic in likelier_traffic_first(field) {
            let streets = Streets::new(field, traffic, budget).await;
            let trail = Trail::new(&streets, &body, size.index(food));
            budget.spend(body.len()).await;
            if trail.is_safe() {
                let is_odd = streets.alternatives().is_some();
                promise = if is_odd { Promise::OddField } else { Promise::FillsTheField };
                cells = drive(&streets, trail, asked, budget).await;
                break;
            }
            unsafe_views.push((streets, trail));
        }
        if promise == Promise::Recovering {
            cells = recover(field, &unsafe_views, budget).await;
        }
    }
    Plan { steps: steps_through(field, &cells), promise }
}

/// Away from a block that is 3 long, the last move shows which way traffic goes.
fn likelier_traffic_first(field: &Field) -> [Traffic; 2] {
    let Cell { row, col } = field.head();
    let clockwise = match field.heading() {
        Direction::Right => row % 2 == 0,
        Direction::Left => row % 2 == 1,
        Direction::Up => col % 2 == 0,
        Direction::Down => col % 2 == 1,
    };
    let both = [Traffic::Clockwise, Traffic::Anticlockwise];
    if clockwise { both } else { [both[1], both[0]] }
}

/// Either a whole route to the food or some sure steps, so that meals cannot stop coming.
async fn drive(
    streets: &Streets,
    mut trail: Trail,
    asked: Asked,
    budget: &mut Budget,
) -> Vec<usize> {
    let cells = streets.spots.len();
    let route = match asked {
        Asked::AtTheEnd => cheapest_route(streets, &trail, patience_for(cells), budget).await,
        Asked::AfterEveryMove => steady_route(streets, trail.clone(), budget).await,
    };
    route.unwrap_or_else(|| {
        let mut route = Vec::new();
        while route.len() < cells.isqrt()
            && !trail.has_eaten()
            && let Some(cell) = trail.sure_step(streets)
        {
            trail.enter(streets, cell);
            route.push(cell);
        }
        route
    })
}

/// The route of a snake that searches afresh before every move, if that reaches the food.
///
/// Such a snake could change its mind for ever. Playing it out rules that out, and the next hint
/// then plays out the rest of the same route, with less work.
async fn steady_route(
    streets: &Streets,
    mut trail: Trail,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let deadline = budget.spent() + HINT_STEPS;
    let mut route = Vec::new();
    while !trail.has_eaten() {
        if route.len() > streets.spots.len() || budget.spent() > deadline {
            return None;
        }
        let mut cell = trail.sure_step(streets)?;
        if trail.open_exits(streets).count() > 1
            && let Some(found) = cheapest_route(streets, &trail, LEAST_PATIENCE, budget).await
        {
            cell = found[0];
        }
        trail.enter(streets, cell);
        route.push(cell);
    }
    Some(route)
}

async fn recover(field: &Field, views: &[(Streets, Trail)], budget: &mut Budget) -> Vec<usize> {
    let mut best = Walk { cells: Vec::new(), ending: Ending::StuckAfter(0) };
    for (streets, trail) in views {
        if best.ending != Ending::Safe {
            let walk = best_walk(field, streets, trail, budget).await;
            if walk.ending > best.ending {
                best = walk;
            }
        }
    }
    if let Ending::StuckAfter(ticks) = best.ending {
        // A way out may yet be found from further on.
        best.cells.truncate(ticks.div_ceil(4));
    }
    best.cells
}

/// The moves that pass through `cells`, as far as the first meal.
fn steps_through(field: &Field, cells: &[usize]) -> Vec<(Direction, Cell)> {
    let mut steps = Vec::new();
    let mut head = field.head();
    for cell in cells.iter().map(|&cell| field.size().cell(cell)) {
        steps.extend(field.way_to(head, cell).map(|way| (way, cell)));
        head = cell;
        if field.fruit().contains(&cell) {
            break;
        }
    }
    steps
}
