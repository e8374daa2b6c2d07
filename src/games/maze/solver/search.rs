//! The exact search: meal by meal, in a beam that widens until nothing falls outside it.
//!
//! Between two meals the snake only slides, and the food does not change. So all the snakes that
//! have eaten the same pieces form a *group*, and one breadth-first search finds the fewest steps
//! from any of them to each next meal and to the exit. The groups with one piece more form the next
//! *layer*. A snake is dropped when it is surely trapped or cannot beat the best route so far.
//!
//! A pass keeps only so many groups of each layer, the most promising ones. Narrow passes find good
//! routes early. A pass that had to leave nothing out is a proof.

use super::outlook::Outlook;
use super::poses::{Arrival, Poses};
use super::route::{End, Route, Step};
use super::seen::{Seen, link};
use super::tree::{EXIT, Node, Position, Tree, WALL};
use super::{Errand, Solution};
use crate::board::Direction;
use crate::task::Budget;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The groups that each pass keeps of a layer.
const WIDTHS: [usize; 6] = [2, 12, 72, 432, 2592, Seen::CAPACITY];
/// In open areas the poses are countless, so a narrow pass also looks at fewer of them.
const POSES_A_WIDTH: usize = 1024;
/// Roughly the most memory for one layer. Two exist at a time.
const LAYER_BYTES: usize = 6 << 20;
/// What a group or an arrival takes besides its tiles and steps, on any machine.
const OVERHEAD_BYTES: usize = 64;

struct Group {
    /// The food eaten since the start of the search.
    eaten: Vec<Node>,
    fingerprint: u64,
    arrivals: Vec<Arrival>,
}

/// Looks for a better route than `best`. With [`Errand::GetOut`], any route ends the search.
pub(super) async fn search(
    tree: &Tree,
    start: Position,
    best: Option<Route>,
    errand: Errand,
    budget: &mut Budget,
) -> Solution {
    let mut search = Search {
        tree,
        outlook: Outlook::new(tree, start.all_food),
        start,
        best,
        errand,
        budget,
        poses: Poses::new(),
        next: Vec::new(),
        next_numbers: Seen::new(),
        next_bytes: 0,
        left_out: false,
    };
    // The poses of a huge maze do not fit in memory, so there it only checks the route's bounds.
    let is_huge = tree.len() > Seen::CAPACITY && search.best.is_some();
    for &width in if is_huge { &[0][..] } else { &WIDTHS } {
        search.pass(width).await;
        if !search.left_out || search.must_stop() {
            break;
        }
    }
    Solution { route: search.best, proved: !search.left_out }
}

struct Search<'a> {
    tree: &'a Tree,
    /// Its food is changed to that of the group in hand, and changed back afterwards.
    start: Position,
    best: Option<Route>,
    errand: Errand,
    budget: &'a mut Budget,
    outlook: Outlook<'a>,
    poses: Poses,
    /// The layer that is being gathered.
    next: Vec<Group>,
    next_numbers: Seen,
    next_bytes: usize,
    /// Whether this pass has skipped anything that might have mattered.
    left_out: bool,
}

impl Search<'_> {
    async fn pass(&mut self, width: usize) {
        self.left_out = false;
        let arrivals = vec![Arrival { body: self.start.body.clone(), path: Vec::new() }];
        self.next = vec![Group { eaten: Vec::new(), fingerprint: 0, arrivals }];
        while !self.next.is_empty() {
            for group in self.take_layer(width).await {
                self.set_food(&group, false);
                self.explore(&group, width * POSES_A_WIDTH).await;
                self.set_food(&group, true);
                self.budget.spend(group.eaten.len() + 4 * group.arrivals.len()).await;
            }
        }
    }

    fn must_stop(&self) -> bool {
        self.budget.is_used_up() || self.errand == Errand::GetOut && self.best.is_some()
    }

    fn set_food(&mut self, group: &Group, is_there: bool) {
        for &node in &group.eaten {
            self.start.has_food[node as usize] = is_there;
        }
    }

    /// The `width` most promising groups of those that were gathered.
    async fn take_layer(&mut self, width: usize) -> Vec<Group> {
        let mut layer = std::mem::take(&mut self.next);
        self.next_numbers.clear();
        self.next_bytes = 0;
        let mut queue = BinaryHeap::new();
        for (number, group) in layer.iter_mut().enumerate() {
            if self.must_stop() {
                self.left_out = true;
                break;
            }
            if let Some(steps) = self.weed(group).await {
                queue.push(Reverse((steps, number)));
            }
        }
        self.left_out |= queue.len() > width;
        let mut kept = Vec::new();
        while let Some(Reverse((_, number))) = queue.pop() {
            let Group { eaten, fingerprint, arrivals } = &mut layer[number];
            let (eaten, arrivals) = (std::mem::take(eaten), std::mem::take(arrivals));
            self.budget.spend(8 + 4 * arrivals.len()).await;
            if kept.len() < width {
                kept.push(Group { eaten, fingerprint: *fingerprint, arrivals });
            }
        }
        kept
    }

    /// Drops the hopeless arrivals, and guesses the steps of a whole route by the best of the rest.
    async fn weed(&mut self, group: &mut Group) -> Option<usize> {
        if !self.tree.has_loops {
            self.set_food(group, false);
            self.outlook.survey(&self.start.has_food, self.budget).await;
            self.set_food(group, true);
        }
        let mut fewest = usize::MAX;
        for arrival in std::mem::take(&mut group.arrivals) {
            let (length, depth) = (arrival.body.len(), self.tree.depth(arrival.body[0]));
            self.budget.spend(8 + (length + depth) / 2).await;
            if let Some(steps) = self.judge(&arrival) {
                fewest = fewest.min(steps);
                group.arrivals.push(arrival);
            }
        }
        (!group.arrivals.is_empty()).then_some(fewest)
    }

    /// The likely steps of a whole route through `arrival`, unless it is hopeless.
    fn judge(&self, Arrival { body, path }: &Arrival) -> Option<usize> {
        let (tree, all_food) = (self.tree, self.start.all_food);
        // A snake that leaves lies on one way down from the exit, so it can be no longer than that.
        let most_food = if tree.has_loops { all_food } else { all_food.min(tree.height) };
        let mut at_least = (most_food + 2).saturating_sub(body.len());
        let mut likely = at_least;
        if !tree.has_loops {
            if self.outlook.is_trapped(body) {
                return None;
            }
            let forecast = self.outlook.forecast(body);
            likely = forecast.likely;
            if most_food == all_food {
                at_least = forecast.at_least;
            }
        }
        let steps = self.start.steps + path.len();
        self.is_better(most_food, steps + at_least).then_some(steps + likely)
    }

    fn is_better(&self, food: usize, steps: usize) -> bool {
        self.best.as_ref().is_none_or(|best| (food, Reverse(steps)) > best.rank())
    }

    /// Slides the group's snakes everywhere. Each joins in when the search reaches its steps.
    async fn explore(&mut self, group: &Group, most_poses: usize) {
        let length = self.start.body.len() + group.eaten.len();
        self.poses.reset(length);
        let all_steps = || group.arrivals.iter().map(|arrival| arrival.path.len());
        let (mut steps, last) = (all_steps().min().unwrap_or(0), all_steps().max().unwrap_or(0));
        let mut pose = 0;
        while steps <= last || pose < self.poses.len() {
            for (number, arrival) in group.arrivals.iter().enumerate() {
                if arrival.path.len() == steps && self.may_go_on(most_poses) {
                    self.poses.add_arrival(number, &arrival.body);
                    self.budget.spend(length / 2).await;
                }
            }
            self.budget.spend(group.arrivals.len() / 4).await;
            let level_end = self.poses.len();
            while pose < level_end {
                if !self.may_go_on(most_poses) {
                    return;
                }
                let work = self.expand(group, pose, steps);
                self.budget.spend(work).await;
                pose += 1;
            }
            steps += 1;
        }
    }

    fn may_go_on(&mut self, most_poses: usize) -> bool {
        let may = self.poses.len() < most_poses && self.poses.has_space() && !self.must_stop();
        self.left_out |= !may;
        may
    }

    /// Tries every step from `pose`, which took `steps` to reach. Returns the work that it was.
    fn expand(&mut self, group: &Group, pose: usize, steps: usize) -> usize {
        let length = self.start.body.len() + group.eaten.len();
        let mut work = 8 + length / if self.tree.has_loops { 2 } else { 16 };
        // With one tile, both heads are one, and it is called the front.
        for &end in &End::BOTH[..length.min(2)] {
            let sides = self.tree.sides(self.poses.part(pose, end, 0));
            for (side, &node) in sides.iter().enumerate() {
                if node == WALL || self.poses.blocks(self.tree, pose, end, node) {
                    continue;
                }
                let step = Step { end, way: Direction::ALL[side] };
                if node == EXIT {
                    self.finish(group, pose, step, self.start.steps + steps + 1);
                } else if self.start.has_food[node as usize] {
                    self.gather(group, pose, step, node);
                    work += 20 + (length + steps) / 8;
                } else {
                    self.poses.add_slide(pose, step, node);
                }
            }
        }
        work
    }

    fn finish(&mut self, group: &Group, pose: usize, step: Step, steps: usize) {
        let food = self.start.body.len() - 1 + group.eaten.len();
        if self.is_better(food, steps) {
            let path = self.poses.path(pose, step, &group.arrivals);
            self.best = Some(Route { food, steps, leader: self.start.leader, path });
        }
    }

    /// Puts the snake that eats `food` into its group of the next layer.
    fn gather(&mut self, group: &Group, pose: usize, step: Step, food: Node) {
        if self.next_bytes > LAYER_BYTES {
            self.left_out = true;
            return;
        }
        let fingerprint = group.fingerprint.wrapping_add(link(food, food));
        let number = self.next_numbers.number(fingerprint);
        if number == self.next.len() {
            let eaten = [&group.eaten[..], &[food]].concat();
            self.next_bytes += 2 * OVERHEAD_BYTES + size_of_val(&eaten[..]);
            self.next.push(Group { eaten, fingerprint, arrivals: Vec::new() });
        }
        let arrival = self.poses.meal(pose, step, food, &group.arrivals);
        self.next_bytes +=
            OVERHEAD_BYTES + size_of_val(&arrival.body[..]) + size_of_val(&arrival.path[..]);
        self.next[number].arrivals.push(arrival);
    }
}
