//! Joins the regions, and the cells that no clue touches, through the total number of mines.
//!
//! A region's layouts are listed by their number of mines, like the terms of a polynomial, so two
//! regions are joined by multiplying. They are joined in pairs, as in a knock-out tournament.
//! Going back down the same tree tells each region how many ways there are to lay the other mines.

use super::position::{Clue, Position, Rules, Spot};
use super::region::Region;
use super::sweep::Sweeper;
use super::weight::Weight;
use super::{Chance, Impossible, estimate};
use crate::task::Budget;
use std::rc::Rc;

/// A region with at most this many clues is quick to count, however it is tangled.
const FEW_CLUES: usize = 24;

/// The limit on the memory of all the regions together. See [`Region::bulk`].
const MAX_BULK: usize = 4_000_000;

/// The layouts that fit a position.
pub struct Census {
    pub regions: Vec<Rc<Region>>,
    pub layouts: Weight,
    /// The chances of the unknown cells that touch a clue.
    pub frontier: Vec<(Spot, Chance)>,
    /// The chance of each other unknown cell.
    pub inland: Chance,
    /// If not, some clues were left out. That only lets more layouts in, so what is `Safe` or a
    /// `Mine` in all of them is still proved.
    pub exact: bool,
}

impl Census {
    /// Counts the layouts of a settled position. Regions that are the same as in `earlier` are not
    /// counted again.
    pub async fn take(
        position: &Position,
        earlier: &[Rc<Region>],
        budget: &mut Budget,
    ) -> Result<Self, Impossible> {
        let (regions, left_out) = count_regions(position, earlier, budget).await?;
        let mut census = Self {
            frontier: Vec::with_capacity(regions.iter().map(|region| region.spots.len()).sum()),
            regions,
            layouts: Weight::ZERO,
            inland: Chance::Safe,
            exact: left_out.is_empty(),
        };
        census.join(position, budget).await?;
        if let (false, Chance::Maybe(density)) = (census.exact, census.inland) {
            census.frontier.extend(estimate::fit(position, &left_out, density, budget).await);
        }
        Ok(census)
    }

    /// The census of a position that is `before`'s with something supposed. There is none if
    /// that is impossible, or cannot be counted exactly.
    pub async fn after_change(
        position: &mut Position,
        before: &Self,
        budget: &mut Budget,
    ) -> Option<Self> {
        budget.spend(100 + position.spots() / 32).await;
        position.settle(Rules::OneNumber, budget).await.ok()?;
        Self::take(position, &before.regions, budget).await.ok().filter(|census| census.exact)
    }

    async fn join(&mut self, position: &Position, budget: &mut Budget) -> Result<(), Impossible> {
        let mut tree: Vec<Vec<Weight>> = Vec::with_capacity(2 * self.regions.len());
        let (mut inland, mut spare) = (position.unknown, position.mines_left);
        for region in &self.regions {
            tree.push(region.layouts().to_vec());
            inland -= region.spots.len();
            spare -= region.least() as isize;
        }
        if tree.is_empty() {
            tree.push(vec![Weight::ONE]);
        }
        let leaves = tree.len();
        for pair in 0..leaves - 1 {
            tree.push(multiply(&tree[2 * pair], &tree[2 * pair + 1], budget).await);
        }

        // From the root down, each list of layouts is replaced by the ways to do all the rest.
        let root = tree.len() - 1;
        let spare = usize::try_from(spare).map_err(|_| Impossible::MineCount)?;
        tree[root] = self.fill_inland(&tree[root], inland, spare);
        budget.spend(spare.min(inland) / 2 + tree[root].len()).await;
        if self.layouts.is_zero() {
            return Err(Impossible::MineCount);
        }
        for pair in (0..leaves - 1).rev() {
            let (left, right, rest) = (2 * pair, 2 * pair + 1, leaves + pair);
            let for_left = rest_with(&tree[rest], &tree[right], budget).await;
            tree[right] = rest_with(&tree[rest], &tree[left], budget).await;
            tree[left] = for_left;
        }
        for (region, elsewhere) in self.regions.iter().zip(&tree) {
            region.chances(elsewhere, &mut self.frontier, budget).await;
        }
        Ok(())
    }

    /// For each entry of `layouts`, the ways to lay the mines that are left on the inland cells.
    /// The first entry leaves `spare` mines. This also settles the total, and the inland chance.
    fn fill_inland(&mut self, layouts: &[Weight], cells: usize, spare: usize) -> Vec<Weight> {
        let mut fillings = vec![Weight::ZERO; layouts.len()];
        let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
        let mut ways = Weight::choose(cells, spare.min(cells));
        for taken in spare.saturating_sub(cells)..layouts.len().min(spare + 1) {
            let (mines, whole_boards) = (spare - taken, layouts[taken] * ways);
            fillings[taken] = ways;
            self.layouts += whole_boards;
            mined += whole_boards * Weight::of(mines);
            clear += whole_boards * Weight::of(cells - mines);
            ways = ways.scaled(mines, cells - mines + 1);
        }
        self.inland = Chance::from_layouts(mined, clear);
        fillings
    }
}

/// The regions that could be counted, and the clues of those that could not.
async fn count_regions(
    position: &Position,
    earlier: &[Rc<Region>],
    budget: &mut Budget,
) -> Result<(Vec<Rc<Region>>, Vec<Clue>), Impossible> {
    let mut sweeper = Sweeper::new(position);
    // The small go first, so that one hopeless tangle cannot use up the budget of them all.
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for first in position.clues() {
        let clues = sweeper.gather(position, first, budget).await;
        match clues.len() {
            0 => {}
            1..=FEW_CLUES => small.push(clues),
            _ => large.push(clues),
        }
    }
    small.append(&mut large);
    let (mut regions, mut left_out, mut bulk) = (Vec::new(), Vec::new(), 0);
    for clues in small {
        let mut region = earlier.iter().find(|region| region.clues == clues).cloned();
        budget.spend(earlier.len() / 4).await;
        if region.is_none() && bulk < MAX_BULK {
            region = Region::count(position, &clues, &mut sweeper, budget).await.map(Rc::new);
        }
        match region {
            Some(region) if region.layouts().is_empty() => {
                return Err(Impossible::Near(position.cell(clues[0].at)));
            }
            Some(region) => {
                bulk += region.bulk();
                regions.push(region);
            }
            None => left_out.extend_from_slice(&clues),
        }
    }
    Ok((regions, left_out))
}

async fn multiply(left: &[Weight], right: &[Weight], budget: &mut Budget) -> Vec<Weight> {
    let mut product = vec![Weight::ZERO; left.len() + right.len() - 1];
    for (mines, &ways) in left.iter().enumerate() {
        product[mines..].iter_mut().zip(right).for_each(|(sum, &other)| *sum += ways * other);
        budget.spend(right.len()).await;
    }
    product
}

/// Given the ways to do all but a pair, the ways to do all but one of them: `partner` is the other.
async fn rest_with(rest: &[Weight], partner: &[Weight], budget: &mut Budget) -> Vec<Weight> {
    let mut ways = Vec::with_capacity(rest.len());
    for window in rest.windows(partner.len()) {
        ways.push(window.iter().zip(partner).fold(Weight::ZERO, |sum, (&a, &b)| sum + a * b));
        budget.spend(partner.len()).await;
    }
    ways
}
