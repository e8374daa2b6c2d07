//! A good route, found quickly in a maze of any size.
//!
//! The tour goes round the tree depth first, from the snake up to the exit, and sends a head for
//! each piece of food. It keeps a trip only if the snake could straighten afterwards in a single
//! slide, and takes it back otherwise. So it can stop at any moment and still get out.

use super::Errand;
use super::route::{End, Route, Step};
use super::tree::{EXIT, Node, Position, Tree};
use crate::board::Direction;
use crate::task::Budget;
use std::collections::VecDeque;

/// The work of moving the snake one tile, in the steps of a [`Budget`].
const STEPS_A_MOVE: usize = 8;
/// With a route this long, the tour heads for the exit. That bounds its memory.
const MAX_LENGTH: usize = 1_500_000;

/// Nothing if the snake is bent and simple sliding does not free it.
pub(super) async fn tour(
    tree: &Tree,
    start: &Position,
    errand: Errand,
    budget: &mut Budget,
) -> Option<Route> {
    let mut walker = Walker::new(tree, start, budget).await;
    if !walker.work_loose(End::Front).await {
        walker.take_back(0).await;
        if !walker.work_loose(End::Back).await {
            return None;
        }
    }
    if errand == Errand::Forage {
        walker.forage().await;
    }
    walker.leave().await;
    let (food, steps) = (walker.body.len() - 1, start.steps + walker.path.len());
    Some(Route { food, steps, leader: start.leader, path: walker.path })
}

/// A snake that moves along the tree, and can take its steps back.
struct Walker<'a> {
    tree: &'a Tree,
    budget: &'a mut Budget,
    body: VecDeque<Node>,
    covered: Vec<bool>,
    has_food: Vec<bool>,
    /// For a free tile, the most plain floor on a way down that starts with it. Food does not
    /// count, as eating it leaves the other head where it was.
    room: Vec<u32>,
    path: Vec<Step>,
    /// For each step that may yet be taken back, the tile that it vacated. A meal vacates none.
    vacated: Vec<Option<Node>>,
}

impl<'a> Walker<'a> {
    async fn new(tree: &'a Tree, start: &Position, budget: &'a mut Budget) -> Self {
        let mut walker = Self {
            tree,
            budget,
            body: start.body.clone().into(),
            covered: vec![false; tree.len()],
            has_food: start.has_food.clone(),
            room: vec![0; tree.len()],
            path: Vec::new(),
            vacated: Vec::new(),
        };
        for node in (0..tree.len() as Node).rev() {
            walker.uncover(node);
            walker.budget.spend(4).await;
        }
        for &node in &start.body {
            walker.covered[node as usize] = true;
        }
        walker
    }

    /// Slides the heads down in turn, starting with `end`, while that draws them further up.
    async fn work_loose(&mut self, mut end: End) -> bool {
        let mut shortest = [usize::MAX; 2];
        while self.sliding_end().is_none() {
            while self.room_below(end) > 0 && self.sliding_end().is_none() {
                self.descend(end).await;
            }
            end = end.other();
            if self.arm(end) >= shortest[end as usize] {
                return self.sliding_end().is_some();
            }
            shortest[end as usize] = self.arm(end);
        }
        true
    }

    async fn forage(&mut self) {
        let lower = if self.arm(End::Front) == 0 { End::Back } else { End::Front };
        let (mut fork, mut searched) = (self.head(lower), EXIT);
        while fork != EXIT {
            let mut stack = vec![fork];
            while let Some(node) = stack.pop() {
                if self.budget.is_used_up() || self.path.len() > MAX_LENGTH {
                    return;
                }
                if self.has_food[node as usize] {
                    self.try_to_eat(node).await;
                }
                stack.extend(self.tree.children(node).filter(|&child| child != searched));
                self.budget.spend(4).await;
            }
            (fork, searched) = (self.tree.parent(fork), fork);
        }
    }

    async fn try_to_eat(&mut self, food: Node) {
        self.vacated.clear();
        let before = self.path.len();
        if !self.fetch(food).await {
            self.back_into_open().await;
            if !self.fetch(food).await {
                self.take_back(before).await;
            }
        }
    }

    /// Draws the lower head out of whatever dead end it is in, and into the roomiest passage near.
    async fn back_into_open(&mut self) {
        let upper = self.straighten().await;
        for _ in 0..self.body.len() {
            match self.tree.parent(self.head(upper)) {
                EXIT => break,
                above => self.step(upper, above).await,
            }
        }
        for _ in 0..self.body.len() {
            if !self.descend(upper.other()).await {
                break;
            }
        }
    }

    /// Sends the nearer head to `food`, or else the other one. False if neither trip is safe.
    async fn fetch(&mut self, food: Node) -> bool {
        let (nearer, before) = (self.nearer_end(food).await, self.path.len());
        for end in [nearer, nearer.other()] {
            let way = self.way_between(self.head(end), food).await;
            if self.follow(end, &way).await && self.sliding_end().is_some() {
                return true;
            }
            self.take_back(before).await;
        }
        false
    }

    /// Races the two heads to `food`, so that a long snake's far head costs nothing.
    async fn nearer_end(&mut self, food: Node) -> End {
        let mut gaps = End::BOTH.map(|end| (self.head(end), food));
        loop {
            for end in End::BOTH {
                let (from, to) = gaps[end as usize];
                if from == to {
                    return end;
                }
                gaps[end as usize] = (self.tree.parent(from.max(to)), from.min(to));
            }
            self.budget.spend(2).await;
        }
    }

    /// The tiles after `from`, up to and including `to`.
    async fn way_between(&mut self, mut from: Node, mut to: Node) -> Vec<Node> {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        while from != to {
            if from > to {
                from = self.tree.parent(from);
                up.push(from);
            } else {
                down.push(to);
                to = self.tree.parent(to);
            }
            self.budget.spend(1).await;
        }
        down.reverse();
        up.append(&mut down);
        up
    }

    /// Takes a head along `way`. Where the body is in the way, the other head pulls it there.
    async fn follow(&mut self, end: End, way: &[Node]) -> bool {
        let mut pull = way.iter().take_while(|&&node| self.covered[node as usize]).count();
        for &node in way {
            if node == EXIT {
                return false;
            } else if !self.covered[node as usize] {
                self.step(end, node).await;
            }
            while self.head(end) != node {
                let Some(next) = self.pulling_step(end.other(), pull) else { return false };
                self.step(end.other(), next).await;
            }
            pull = pull.saturating_sub(1);
        }
        true
    }

    /// Where a head should go that has to `pull` for so many steps. Up is the way home, but
    /// close to the exit a deep side passage has more room.
    fn pulling_step(&self, end: End, pull: usize) -> Option<Node> {
        let above = self.tree.parent(self.head(end));
        let can_climb = above != EXIT && !self.covered[above as usize];
        if can_climb && (self.tree.depth(above) >= pull || self.room_below(end) < pull) {
            Some(above)
        } else {
            self.roomiest_child(self.head(end))
        }
    }

    /// Returns the head that ends up on top.
    async fn straighten(&mut self) -> End {
        let lower = self.sliding_end().unwrap_or(End::Back);
        while self.arm(lower.other()) > 0 && self.descend(lower).await {}
        lower.other()
    }

    async fn leave(&mut self) {
        let upper = self.straighten().await;
        while self.head(upper) != EXIT {
            self.vacated.clear();
            self.step(upper, self.tree.parent(self.head(upper))).await;
        }
    }

    /// A head with room enough below it to draw the other up to the top: the one with less to do.
    fn sliding_end(&self) -> Option<End> {
        let lower = if self.arm(End::Front) > self.arm(End::Back) { End::Front } else { End::Back };
        [lower, lower.other()]
            .into_iter()
            .find(|&end| self.room_below(end) >= self.arm(end.other()))
    }

    fn head(&self, end: End) -> Node {
        self.body[if end == End::Front { 0 } else { self.body.len() - 1 }]
    }

    fn arm(&self, end: End) -> usize {
        self.tree.arm(self.head(end), self.head(end.other()), self.body.len())
    }

    fn roomiest_child(&self, node: Node) -> Option<Node> {
        let free = self.tree.children(node).filter(|&child| !self.covered[child as usize]);
        free.max_by_key(|&child| self.room[child as usize])
    }

    fn room_below(&self, end: End) -> usize {
        self.roomiest_child(self.head(end)).map_or(0, |child| self.room[child as usize] as usize)
    }

    /// Takes one step down, if there is one.
    async fn descend(&mut self, end: End) -> bool {
        let Some(child) = self.roomiest_child(self.head(end)) else { return false };
        self.step(end, child).await;
        true
    }

    fn step(&mut self, end: End, node: Node) -> impl Future<Output = ()> + use<> {
        let side = self.tree.sides(self.head(end)).iter().position(|&next| next == node);
        self.path.push(Step { end, way: Direction::ALL[side.unwrap_or(0)] });
        self.extend(end, node);
        let ate = std::mem::take(&mut self.has_food[node as usize]);
        let vacated = (!ate).then(|| self.retract(end.other()));
        self.vacated.push(vacated);
        self.budget.spend(STEPS_A_MOVE)
    }

    /// Undoes steps until only `kept` are left.
    async fn take_back(&mut self, kept: usize) {
        while self.path.len() > kept
            && let (Some(Step { end, .. }), Some(vacated)) = (self.path.pop(), self.vacated.pop())
        {
            let head = self.head(end);
            match vacated {
                Some(node) => self.extend(end.other(), node),
                None => self.has_food[head as usize] = true,
            }
            self.retract(end);
            self.budget.spend(STEPS_A_MOVE).await;
        }
    }

    fn extend(&mut self, end: End, node: Node) {
        self.covered[node as usize] = true;
        match end {
            End::Front => self.body.push_front(node),
            End::Back => self.body.push_back(node),
        }
    }

    fn retract(&mut self, end: End) -> Node {
        let node = self.head(end);
        match end {
            End::Front => self.body.pop_front(),
            End::Back => self.body.pop_back(),
        };
        self.uncover(node);
        node
    }

    /// The snake leaves a branch from the bottom up, so this keeps `room` right below both heads.
    fn uncover(&mut self, node: Node) {
        let below = self.roomiest_child(node).map_or(0, |child| self.room[child as usize]);
        self.room[node as usize] = below + u32::from(!self.has_food[node as usize]);
        self.covered[node as usize] = false;
    }
}
