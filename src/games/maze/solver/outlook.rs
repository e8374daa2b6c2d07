//! What can be said of a position without searching, in a maze that has no loops.
//!
//! One pass up the tree sums up the food that is left. After it, any pose can be judged quickly:
//! whether it is surely trapped, and the fewest steps in which it might eat everything and leave.
//!
//! A snake that leaves lies on one path from the exit, so the longest path also bounds its food.

use super::tree::{EXIT, Node, Tree};
use crate::task::Budget;

/// Tiles to handle between two calls on the budget.
const BATCH: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Below {
    /// The most plain floor on a way down from this tile, not counting the tile.
    room: u32,
    /// The tiles from this one down to the farthest food, counting both. 0 if there is none.
    reach: u32,
}

pub(super) struct Outlook<'a> {
    tree: &'a Tree,
    below: Vec<Below>,
    /// The length of a snake that has eaten everything.
    full_length: usize,
    /// The tiles with food on or below them.
    wanted: usize,
    /// The sum of [`Self::entries`].
    all_entries: usize,
}

/// The steps that it takes to eat everything and leave.
pub(super) struct Forecast {
    /// No route is shorter.
    pub at_least: usize,
    /// A guess, for choosing between poses: every side passage with food, there and back.
    pub likely: usize,
}

impl<'a> Outlook<'a> {
    pub fn new(tree: &'a Tree, all_food: usize) -> Self {
        Self { tree, below: Vec::new(), full_length: all_food + 1, wanted: 0, all_entries: 0 }
    }

    pub async fn survey(&mut self, has_food: &[bool], budget: &mut Budget) {
        self.below.clear();
        self.below.resize(has_food.len(), Below::default());
        (self.wanted, self.all_entries) = (0, 0);
        let mut end = has_food.len();
        while end > 1 {
            let start = end.saturating_sub(BATCH).max(1);
            for node in (start..end).rev() {
                self.pass_up(node as Node, has_food[node]);
            }
            budget.spend((end - start) / 2).await;
            end = start;
        }
    }

    fn pass_up(&mut self, node: Node, is_food: bool) {
        let here = &mut self.below[node as usize];
        here.reach = here.reach.max(u32::from(is_food));
        let Below { room, reach } = *here;
        let above = &mut self.below[self.tree.parent(node) as usize];
        above.room = above.room.max(room + u32::from(!is_food));
        if reach > 0 {
            above.reach = above.reach.max(reach + 1);
            self.wanted += 1;
            self.all_entries += self.entries(node);
        }
    }

    /// How often a snake that comes from above must step on `node`: once if there is food below,
    /// and twice if that food is so far down that the whole snake passes the tile.
    fn entries(&self, node: Node) -> usize {
        let reach = self.below[node as usize].reach as usize;
        usize::from(reach > 0) + usize::from(reach > self.full_length)
    }

    /// The place in `body` of the part that is nearest to the exit.
    fn top(&self, body: &[Node]) -> usize {
        self.tree.arm(body[0], body[body.len() - 1], body.len())
    }

    /// Whether the snake can never straighten. Each head in turn goes as far down as it can, which
    /// draws the other up, perhaps to a fork with more room below. Food that one head eats is not
    /// held against the other, so the real snake can do no better than this.
    pub fn is_trapped(&self, body: &[Node]) -> bool {
        let (top, last) = (self.top(body), body.len() - 1);
        let room = |place: usize| self.below[body[place] as usize].room as usize;
        let mut front = 0;
        while front < top {
            let back = (last + front).saturating_sub(room(front));
            if back <= top {
                return false;
            }
            let drawn_to = room(back) - (last - back);
            if drawn_to <= front {
                return true;
            }
            front = drawn_to;
        }
        false
    }

    pub fn forecast(&self, body: &[Node]) -> Forecast {
        let (mut at_least, mut detours) = (self.all_entries, self.wanted);
        for &node in body {
            let is_wanted = self.entries(node).min(1);
            at_least -= is_wanted;
            detours -= is_wanted;
        }
        // The tiles between the snake and the exit need only be entered once, on the way out.
        let top = body[self.top(body)];
        let mut node = self.tree.parent(top);
        while node != EXIT {
            at_least -= self.entries(node);
            detours -= self.entries(node).min(1);
            node = self.tree.parent(node);
        }
        let way_out = self.tree.depth(top);
        Forecast { at_least: at_least + way_out, likely: 2 * detours + way_out }
    }
}
