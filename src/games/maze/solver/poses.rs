//! The poses that a snake can slide into between two meals, in the order of their steps.

use super::route::{End, Step};
use super::seen::{Seen, link};
use super::tree::{Node, Tree};

/// The most tiles in all the bodies together: 4 MB.
const MAX_TILES: usize = 1 << 20;

/// A snake that has just eaten, and how it got there from the start of the search.
pub(super) struct Arrival {
    pub body: Vec<Node>,
    pub path: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Pose {
    /// The sum of the links between neighbouring parts, which is the same from either end.
    links: u64,
    /// The pose before `step` or, if there is no step, the number of an arrival.
    from: u32,
    step: Option<Step>,
}

/// The queue of a breadth-first search. A pose is known by its place in it.
pub(super) struct Poses {
    poses: Vec<Pose>,
    /// One body after another, each of `length` tiles.
    bodies: Vec<Node>,
    length: usize,
    seen: Seen,
}

impl Poses {
    pub fn new() -> Self {
        Self { poses: Vec::new(), bodies: Vec::new(), length: 1, seen: Seen::new() }
    }

    /// Starts again, for a snake of `length`.
    pub fn reset(&mut self, length: usize) {
        self.poses.clear();
        self.bodies.clear();
        self.seen.clear();
        self.length = length;
    }

    pub fn len(&self) -> usize {
        self.poses.len()
    }

    /// Whether there is memory for the six poses that one pose can lead to.
    pub fn has_space(&self) -> bool {
        self.len() + 6 <= Seen::CAPACITY && self.bodies.len() + 6 * self.length <= MAX_TILES
    }

    fn body(&self, pose: usize) -> &[Node] {
        &self.bodies[pose * self.length..(pose + 1) * self.length]
    }

    /// The part that is `place` tiles behind the head at `end`.
    // The browser's build is optimised for size, and would make a call of this in the hottest loop.
    #[inline(always)]
    pub fn part(&self, pose: usize, end: End, place: usize) -> Node {
        let place = if end == End::Front { place } else { self.length - 1 - place };
        self.bodies[pose * self.length + place]
    }

    /// Whether the snake covers `node`, which is next to the head at `end`. Without loops, only the
    /// neck can.
    #[inline(always)]
    pub fn blocks(&self, tree: &Tree, pose: usize, end: End, node: Node) -> bool {
        self.length > 1 && node == self.part(pose, end, 1)
            || tree.has_loops && self.body(pose).contains(&node)
    }

    pub fn add_arrival(&mut self, number: usize, body: &[Node]) {
        let links = body.windows(2).fold(0, |sum, pair| link(pair[0], pair[1]).wrapping_add(sum));
        if self.is_new(links, body[0], body[self.length - 1]) {
            self.poses.push(Pose { links, from: number as u32, step: None });
            self.bodies.extend_from_slice(body);
        }
    }

    /// Adds the pose that comes of taking `step` onto the plain tile `node`.
    pub fn add_slide(&mut self, pose: usize, step: Step, node: Node) {
        let last = self.length - 1;
        let (head, vacated) = (self.part(pose, step.end, 0), self.part(pose, step.end, last));
        let tail = if last == 0 { node } else { self.part(pose, step.end, last - 1) };
        let links =
            self.poses[pose].links.wrapping_add(link(head, node)).wrapping_sub(link(tail, vacated));
        if !self.is_new(links, node, tail) {
            return;
        }
        self.poses.push(Pose { links, from: pose as u32, step: Some(step) });
        let first = pose * self.length;
        if step.end == End::Front {
            self.bodies.push(node);
            self.bodies.extend_from_within(first..first + last);
        } else {
            self.bodies.extend_from_within(first + 1..first + self.length);
            self.bodies.push(node);
        }
    }

    /// The heads count too, as a snake of one tile has no links.
    fn is_new(&mut self, links: u64, head: Node, other_head: Node) -> bool {
        let heads = link(head, head).wrapping_add(link(other_head, other_head));
        self.seen.number(links.wrapping_add(heads)) == self.len()
    }

    /// The snake after `step` onto the food at `node`.
    pub fn meal(&self, pose: usize, step: Step, node: Node, arrivals: &[Arrival]) -> Arrival {
        let parts = [&[node], self.body(pose)];
        let body = if step.end == End::Front { parts } else { [parts[1], parts[0]] }.concat();
        Arrival { body, path: self.path(pose, step, arrivals) }
    }

    /// Every step from the start of the search to `pose`, and then `last`.
    pub fn path(&self, mut pose: usize, last: Step, arrivals: &[Arrival]) -> Vec<Step> {
        let mut leg = vec![last];
        while let Some(step) = self.poses[pose].step {
            leg.push(step);
            pose = self.poses[pose].from as usize;
        }
        leg.reverse();
        [&arrivals[self.poses[pose].from as usize].path[..], &leg].concat()
    }
}
