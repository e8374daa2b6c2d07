//! Counts the ways to satisfy some linked clues, without listing them.
//!
//! Sweep along the cells. Halfway, all that the rest needs to know is how many mines the clues
//! under way still want, so the many ways to get there merge into a few *nodes*. An *edge* leads
//! from a node to one of the next step, by laying some mines. Each path through this graph is a
//! layout, and paths can be counted in one pass over the edges, however many they are.

use super::Chance;
use super::position::{Clue, Position, Spot};
use super::sweep::{Needs, Step, Sweeper};
use super::weight::Weight;
use crate::hash_table::HashTable;
use crate::task::Budget;
use std::ops::Range;

/// Limits on memory, which also keep each allocation too short to drop a frame.
const MAX_EDGES: usize = 600_000;
const MAX_EDGES_A_STEP: usize = 80_000;
const MAX_COUNTS: usize = 2_000_000;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    step: u16,
    mines: u8,
    /// The ways to lay so many mines on the cells of the step.
    ways: u8,
}

/// The paths from a node to the end lay at least `least` mines, and fewer than `beyond`. Their
/// counts, one for each number of mines, are kept from `start` on.
#[derive(Clone, Copy)]
struct Node {
    least: u32,
    beyond: u32,
    start: u32,
}

impl Node {
    const DEAD_END: Self = Self { least: u32::MAX, beyond: 0, start: 0 };

    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.beyond.saturating_sub(self.least)) as usize
    }
}

pub struct Region {
    pub clues: Vec<Clue>,
    pub spots: Vec<Spot>,
    /// How many of `spots` each step takes.
    sizes: Vec<u8>,
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    counts: Vec<Weight>,
}

impl Region {
    /// There is no answer if the clues are too tangled for the budget, or for memory.
    pub async fn count(
        position: &Position,
        clues: &[Clue],
        sweeper: &mut Sweeper,
        budget: &mut Budget,
    ) -> Option<Self> {
        let (spots, steps) = sweeper.sweep(position, clues, budget).await?;
        let mut region = Self {
            clues: clues.to_vec(),
            spots,
            sizes: steps.iter().map(|step| step.cells).collect(),
            edges: Vec::with_capacity(6 * steps.len()),
            nodes: Vec::new(),
            counts: Vec::new(),
        };
        region.link(&steps, budget).await?;
        region.count_paths(budget).await?;
        Some(region)
    }

    /// Builds the graph, a step at a time.
    async fn link(&mut self, steps: &[Step], budget: &mut Budget) -> Option<()> {
        let (mut layer, mut next): (Vec<Needs>, Vec<Needs>) = (vec![0], Vec::new());
        let (mut table, mut from) = (HashTable::default(), 0);
        for (index, step) in steps.iter().enumerate() {
            let most = layer.len() * (usize::from(step.cells) + 1);
            if budget.is_used_up() || most > MAX_EDGES_A_STEP || self.edges.len() > MAX_EDGES {
                return None;
            }
            table.reset(most);
            budget.spend(most / 2).await;
            let first_new = from + layer.len() as u32;
            for needs in layer.drain(..).map(|needs| needs + step.begun) {
                for mines in step.choices(needs) {
                    let left = needs - Needs::from(mines) * step.touched;
                    let to = table.entry(left);
                    if *to == 0 {
                        *to = first_new + next.len() as u32;
                        next.push(left);
                    }
                    let ways = CHOOSE[usize::from(step.cells)][usize::from(mines)];
                    self.edges.push(Edge { from, to: *to, step: index as u16, mines, ways });
                }
                from += 1;
                budget.spend(6).await;
            }
            std::mem::swap(&mut layer, &mut next);
        }
        // After the last step no clue is under way, so one node is left, or none.
        self.nodes = vec![Node::DEAD_END; from as usize];
        if !layer.is_empty() {
            self.nodes.push(Node { least: 0, beyond: 1, start: 0 });
            self.counts.push(Weight::ONE);
        }
        Some(())
    }

    /// Works backward from the end: first how many mines can follow each node, then in how many ways.
    async fn count_paths(&mut self, budget: &mut Budget) -> Option<()> {
        for edge in self.edges.iter().rev() {
            let to = self.nodes[edge.to as usize];
            if to.beyond > 0 {
                let from = &mut self.nodes[edge.from as usize];
                from.least = from.least.min(to.least + u32::from(edge.mines));
                from.beyond = from.beyond.max(to.beyond + u32::from(edge.mines));
            }
            budget.spend(1).await;
        }
        self.edges.retain(|edge| self.nodes[edge.to as usize].beyond > 0);
        budget.spend(self.nodes.len()).await;
        let mut total = 0;
        for node in self.nodes.iter_mut().rev() {
            node.start = total as u32;
            total = node.counts().end;
            if total > MAX_COUNTS {
                return None;
            }
        }
        pad(&mut self.counts, total, budget).await;
        for edge in self.edges.iter().rev() {
            let (from, to) = self.ends(edge);
            budget.spend(to.len()).await;
            for (from, to) in (from..).zip(to) {
                let paths = self.counts[to] * Weight::of(edge.ways.into());
                self.counts[from] += paths;
            }
        }
        Some(())
    }

    /// Where the counts at the edge's end are kept, and where the first of them joins its start.
    fn ends(&self, edge: &Edge) -> (usize, Range<usize>) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        ((from.start + to.least + u32::from(edge.mines) - from.least) as usize, to.counts())
    }

    /// The fewest mines that satisfy the clues.
    pub fn least(&self) -> usize {
        self.nodes[0].least as usize
    }

    /// The number of layouts with the fewest mines, with one more, and so on. It is empty if the
    /// clues contradict each other.
    pub fn layouts(&self) -> &[Weight] {
        &self.counts[self.nodes[0].counts()]
    }

    /// Adds each cell's chance to `chances`. For each entry of [`Self::layouts`], `elsewhere` has
    /// the number of ways to lay the other mines on the rest of the board.
    pub async fn chances(
        &self,
        elsewhere: &[Weight],
        chances: &mut Vec<(Spot, Chance)>,
        budget: &mut Budget,
    ) {
        // The mirror of `counts`: the ways to get as far as a node, the rest of the board included.
        let mut before = Vec::new();
        pad(&mut before, self.counts.len(), budget).await;
        before[self.nodes[0].counts()].copy_from_slice(elsewhere);
        let mut tallies = vec![(Weight::ZERO, Weight::ZERO); self.sizes.len()];
        for edge in &self.edges {
            let (from, to) = self.ends(edge);
            budget.spend(2 * to.len()).await;
            let mut through = Weight::ZERO;
            for (from, to) in (from..).zip(to) {
                let arriving = before[from] * Weight::of(edge.ways.into());
                before[to] += arriving;
                through += arriving * self.counts[to];
            }
            let (mined, clear) = &mut tallies[usize::from(edge.step)];
            *mined += through * Weight::of(edge.mines.into());
            *clear +=
                through * Weight::of((self.sizes[usize::from(edge.step)] - edge.mines).into());
        }
        let mut spots = self.spots.iter();
        for (&size, (mined, clear)) in self.sizes.iter().zip(tallies) {
            let chance = Chance::from_layouts(mined, clear);
            chances.extend(spots.by_ref().take(size.into()).map(|&spot| (spot, chance)));
        }
    }

    /// The cells that these clues alone prove safe: no path lays a mine on them.
    pub fn safe_spots(&self) -> Vec<Spot> {
        let mut mined = vec![false; self.sizes.len()];
        self.edges.iter().for_each(|edge| mined[usize::from(edge.step)] |= edge.mines > 0);
        let (mut spots, mut safe) = (self.spots.iter(), Vec::new());
        for (&size, mined) in self.sizes.iter().zip(mined) {
            safe.extend(spots.by_ref().take(size.into()).filter(|_| !mined));
        }
        safe
    }

    /// A measure of the memory that this holds, in units of 16 bytes or so.
    pub fn bulk(&self) -> usize {
        self.counts.len() + self.edges.len() + self.nodes.len()
    }
}

/// Fills `weights` up to `length` with zeros. Megabytes of them are worth a pause.
async fn pad(weights: &mut Vec<Weight>, length: usize, budget: &mut Budget) {
    weights.reserve_exact(length - weights.len());
    while weights.len() < length {
        let more = (length - weights.len()).min(10_000);
        weights.resize(weights.len() + more, Weight::ZERO);
        budget.spend(more / 2).await;
    }
}

/// Pascal's triangle, as far as the eight neighbours of a cell.
const CHOOSE: [[u8; 9]; 9] = {
    let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 0;
    while index < 64 {
        let (all, chosen) = (index / 8 + 1, index % 8 + 1);
        rows[all][chosen] = rows[all - 1][chosen - 1] + rows[all - 1][chosen];
        index += 1;
    }
    rows
};
