//! The quick way to the food: a cheapest route along the streets.
//!
//! The search goes a tick at a time, so it knows that the tail makes room meanwhile, and it keeps
//! the cheapest route to each cell at each tick. The shortest route is rarely the best. One that
//! closes a ring shuts free cells in, and food that falls there is out of reach until the tail has
//! gone by. So a step costs more the longer the ring that it closes will last, and less if it runs
//! back along the body, which keeps the free cells in one piece.
//!
//! None of this matters for safety, as every route along the streets is safe.

use super::streets::{Exit, Gate, Streets};
use super::trail::{Touch, Trail};
use crate::task::Budget;

/// The price of a tick. The others were tuned against it, by playing whole games.
const TICK: usize = 100;
/// More, for taking up a post that the body is not beside.
const OPEN_GROUND: usize = 30;
/// Less, for running back along the body: this much beside the head, and nothing at the tail.
const ALONG_BODY: usize = 100;
/// More, for each tick that a ring will last, beyond the time that the next meal takes anyway.
const RING: usize = 70;
/// That time, as a percentage of the rows plus the columns.
const GRACE: usize = 90;
/// What each step that remains is expected to cost at least.
const LEAST_STEP: usize = 60;

/// Enough to go once round a block. See [`cheapest_route`].
pub const LEAST_PATIENCE: usize = 5 * TICK;
/// After this much work the best route so far has to do. This also bounds the memory used.
const MAX_STEPS: u64 = 2_000_000;
const STEPS_A_NODE: usize = 5;
const NOT_YET: usize = usize::MAX;

/// All the patience that a field of so many cells can afford.
pub fn patience_for(cells: usize) -> usize {
    LEAST_PATIENCE.max(20_000 * TICK / cells)
}

/// The cells from the head to the food, if a route is found.
///
/// It can pay to arrive late, when the tail has left. A route is followed further as long as it
/// costs at most `patience` more than the cheapest earlier one to the same cell.
pub async fn cheapest_route(
    streets: &Streets,
    trail: &Trail,
    patience: usize,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let cells = streets.spots.len();
    let mut search = Search::new(streets, trail);
    budget.spend(cells / 8).await;
    let deadline = budget.spent() + MAX_STEPS;
    let mut layer = 0..1;
    while !layer.is_empty() && budget.spent() < deadline && search.time < trail.now + 2 * cells {
        search.time += 1;
        search.next_layer = layer.end;
        // The cheapest route always goes on, so that the snake can wait for as long as it takes.
        let lowest = search.nodes[layer.clone()].iter().map(|node| node.cost).min()?;
        for number in layer.clone() {
            let Node { cell, cost, .. } = search.nodes[number];
            let cheapest = &mut search.places[cell].cheapest;
            *cheapest = cost.min(*cheapest);
            if (cost == lowest || cost <= *cheapest + patience) && search.can_improve(cell, cost) {
                streets.spots[cell].exits().for_each(|exit| search.extend(number, exit));
                budget.spend(STEPS_A_NODE + std::mem::take(&mut search.looked_back) / 4).await;
            }
        }
        layer = layer.end..search.nodes.len();
    }
    search.best.map(|end| search.route_to(end))
}

/// The end of a route.
#[derive(Clone, Copy)]
struct Node {
    cell: usize,
    parent: usize,
    cost: usize,
}

/// What the search knows of a cell.
#[derive(Clone, Copy)]
struct Place {
    newest_node: usize,
    cheapest: usize,
}

/// The earliest time, and the lowest cost, at which any route has come to a post.
#[derive(Clone, Copy)]
struct Reached {
    time: usize,
    cost: usize,
}

struct Search<'a> {
    streets: &'a Streets,
    trail: &'a Trail,
    /// In order of time. The first is the head.
    nodes: Vec<Node>,
    /// The time of the nodes that are being added, and the number of the first of them.
    time: usize,
    next_layer: usize,
    places: Vec<Place>,
    /// For each post.
    reached: Vec<Reached>,
    /// The cheapest meal so far.
    best: Option<Node>,
    grace: usize,
    looked_back: usize,
}

impl<'a> Search<'a> {
    fn new(streets: &'a Streets, trail: &'a Trail) -> Self {
        let last = streets.spots[streets.spots.len() - 1].cell;
        Self {
            streets,
            trail,
            nodes: vec![Node { cell: trail.head, parent: 0, cost: 0 }],
            time: trail.now,
            next_layer: 1,
            places: vec![Place { newest_node: 0, cheapest: NOT_YET }; streets.spots.len()],
            reached: vec![Reached { time: NOT_YET, cost: NOT_YET }; streets.post_count()],
            best: None,
            grace: (last.row + last.col) * GRACE / 100,
            looked_back: 0,
        }
    }

    fn can_improve(&self, cell: usize, cost: usize) -> bool {
        let rest = || LEAST_STEP * self.streets.distance(cell, self.trail.food);
        self.best.is_none_or(|best| cost + rest() < best.cost)
    }

    /// Adds a step to the route that ends at `parent`, if the snake can make it.
    fn extend(&mut self, parent: usize, exit: &Exit) {
        let (cell, eats) = (exit.to, exit.to == self.trail.food);
        // What was entered before this time has been left by the tail.
        let oldest = self.time + 1 - self.trail.length - usize::from(eats);
        if self.trail.entered[cell] >= oldest {
            return;
        }
        let mut cost = self.nodes[parent].cost + TICK;
        if let Some(gate) = exit.gate {
            let touch = self.last_touch(parent, gate.post, oldest);
            // Only a route that has been beside the post can have been in the cell.
            let may_collide = touch.time > self.trail.now && touch.cell != gate.twin;
            if may_collide && self.route_covers(parent, cell, oldest) {
                return;
            }
            cost = cost - TICK + self.price(gate, touch, oldest);
        }
        let node = Node { cell, parent, cost };
        if !eats {
            self.add(node);
        } else if self.best.is_none_or(|best| cost < best.cost) && !self.is_trap(parent, oldest) {
            self.best = Some(node);
        }
    }

    fn price(&self, gate: Gate, touch: Touch, oldest: usize) -> usize {
        match touch.time.checked_sub(oldest) {
            None => TICK + OPEN_GROUND,
            // The body left the post through this very switch, so the head is going back along it.
            Some(lasts) if touch.cell == gate.twin => TICK - ALONG_BODY * lasts / self.trail.length,
            Some(lasts) => TICK + RING * lasts.saturating_sub(self.grace),
        }
    }

    fn add(&mut self, node: Node) {
        let newest = &mut self.places[node.cell].newest_node;
        if *newest < self.next_layer {
            *newest = self.nodes.len();
            self.nodes.push(node);
        } else if node.cost < self.nodes[*newest].cost {
            self.nodes[*newest] = node;
        }
        for post in self.streets.spots[node.cell].posts {
            let Reached { time, cost } = self.reached[post];
            self.reached[post] = Reached { time: time.min(self.time), cost: cost.min(node.cost) };
        }
    }

    fn is_trap(&mut self, parent: usize, oldest: usize) -> bool {
        self.trail.rival(self.streets).is_some_and(|rival| {
            self.trail.entered[rival] >= oldest || self.route_covers(parent, rival, oldest)
        })
    }

    fn last_touch(&mut self, end: usize, post: usize, oldest: usize) -> Touch {
        let spots = &self.streets.spots;
        let on_route = self.look_back(end, post, oldest, |cell| spots[cell].posts.contains(&post));
        on_route.unwrap_or(self.trail.touches[post])
    }

    fn route_covers(&mut self, end: usize, cell: usize, oldest: usize) -> bool {
        let block = self.streets.spots[cell].posts[0];
        self.look_back(end, block, oldest, |passed| passed == cell).is_some()
    }

    /// The latest of a route's cells that is `wanted`, which can only be one beside `post`.
    ///
    /// Times and costs fall on the way back. Once either is lower than any with which the post
    /// has been reached, the rest of the route needs no look. That is usually after a few steps.
    fn look_back(
        &mut self,
        mut end: usize,
        post: usize,
        oldest: usize,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<Touch> {
        let reached = self.reached[post];
        for time in (oldest.max(reached.time)..self.time).rev() {
            let Node { cell, parent, cost } = self.nodes[end];
            if cost < reached.cost {
                break;
            }
            if wanted(cell) {
                return Some(Touch { time, cell });
            }
            end = parent;
            self.looked_back += 1;
        }
        None
    }

    fn route_to(&self, mut end: Node) -> Vec<usize> {
        let mut route = vec![end.cell];
        while end.parent != 0 {
            end = self.nodes[end.parent];
            route.push(end.cell);
        }
        route.reverse();
        route
    }
}
