//! Perfect play, where few enough layouts are left to list them all.
//!
//! Opening a cell loses the layouts that have a mine there, and sorts the others by the number
//! that it shows. So the most layouts that can be won from a set is the best, over the cells, of
//! the sum over those parts. A set of one is won. A cell that can show only one number is *dead*:
//! it is a risk that tells nothing, and can always wait.

use crate::board::Random;
use crate::games::mines::odds::position::{Position, Spot};
use crate::hash_table::HashTable;
use crate::task::Budget;

/// A layout is one bit a cell.
pub const MAX_CELLS: usize = 64;

/// The most sets whose result is remembered.
const MAX_REMEMBERED: usize = 40_000;

/// Stands for a mine among the numbers from 0 to 8.
const MINE: u8 = 9;

/// The best cell to open, and how many of the layouts can then be won.
#[derive(Clone, Copy)]
pub struct Best {
    pub cell: usize,
    pub wins: usize,
}

/// Solves `spots`, which hold `mines` and share no clue with any other cell. The answer's `cell`
/// is an index into them. There is none if it would take more than `steps`.
pub async fn solve(
    position: &Position,
    spots: &[Spot],
    mines: usize,
    steps: u64,
    budget: &mut Budget,
) -> Option<Best> {
    let deadline = budget.spent() + steps;
    let layouts = list_layouts(position, spots, mines, deadline, budget).await?;
    let mut search = Search::new(layouts.len(), deadline);
    for (cell, &spot) in spots.iter().enumerate() {
        let around = bits_around(position, spots, spot);
        search.shows.push(Vec::from_iter(layouts.iter().map(|layout| match layout >> cell & 1 {
            0 => (layout & around).count_ones() as u8,
            _ => MINE,
        })));
        budget.spend(layouts.len() / 4).await;
    }
    let all = Vec::from_iter(0..layouts.len() as u16);
    search.best(&all, &Vec::from_iter(0..spots.len()), 0, budget).await
}

/// Which of `spots` are neighbours of `centre`.
fn bits_around(position: &Position, spots: &[Spot], centre: Spot) -> u64 {
    let around = position.around(centre);
    spots.iter().rev().fold(0, |bits, spot| bits << 1 | u64::from(around.contains(spot)))
}

/// Tries each cell as safe and as a mine, and backs out as soon as a clue cannot be met.
async fn list_layouts(
    position: &Position,
    spots: &[Spot],
    mines: usize,
    deadline: u64,
    budget: &mut Budget,
) -> Option<Vec<u64>> {
    let rules_on = |&spot: &Spot| {
        let clues = position.around(spot).map(|at| position.clue(at));
        let clues = clues.iter().filter(|clue| clue.ring != 0);
        let mut rules = vec![(u64::MAX >> (MAX_CELLS - spots.len()), mines as u32)];
        rules.extend(clues.map(|clue| (bits_around(position, spots, clue.at), clue.needs as u32)));
        rules
    };
    let rules: Vec<Vec<(u64, u32)>> = spots.iter().map(rules_on).collect();
    let (mut layouts, mut begun) = (Vec::new(), vec![(0, 0_u64)]);
    while let Some((cell, so_far)) = begun.pop() {
        let Some(rules) = rules.get(cell) else {
            layouts.push(so_far);
            continue;
        };
        for layout in [so_far, so_far | 1 << cell] {
            let can_be_met = |&(cells, needs): &(u64, u32)| {
                let laid = (layout & cells).count_ones();
                laid <= needs && needs <= laid + (cells >> cell >> 1).count_ones()
            };
            if rules.iter().all(can_be_met) {
                begun.push((cell + 1, layout));
            }
        }
        budget.spend(2).await;
        if budget.spent() > deadline {
            return None;
        }
    }
    Some(layouts)
}

struct Search {
    /// What each cell shows in each layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. Their sum names a set.
    names: Vec<u64>,
    /// Twice the wins of a set, plus 1 if that is exact rather than an upper limit.
    known: HashTable,
    room: usize,
    deadline: u64,
}

impl Search {
    fn new(layouts: usize, deadline: u64) -> Self {
        let mut random = Random::new("");
        let names = (0..layouts).map(|_| random.bits()).collect();
        let (mut known, room) = (HashTable::default(), MAX_REMEMBERED.min(20 * layouts));
        known.reset(room);
        Self { shows: Vec::new(), names, known, room, deadline }
    }

    /// The best of `cells` for a set of layouts. A result of `to_beat` wins or fewer is of no use
    /// to the caller, so then the search stops early and `wins` is only an upper limit.
    async fn best(
        &mut self,
        set: &[u16],
        cells: &[usize],
        to_beat: usize,
        budget: &mut Budget,
    ) -> Option<Best> {
        budget.spend(8 + set.len() * cells.len() / 8).await;
        if budget.spent() > self.deadline {
            return None;
        }
        // If all cells are dead, nothing is left but to pick one layout and hope.
        let hope = cells.iter().find(|&&cell| self.shows[cell][usize::from(set[0])] != MINE);
        let mut best = Best { cell: hope.copied().unwrap_or_default(), wins: 1 };
        let (live, survivors) = self.live_cells(set, cells);
        let mut limit = best.wins;
        for (&cell, &survivors) in live.iter().zip(&survivors) {
            let to_beat = to_beat.max(best.wins);
            if survivors <= to_beat {
                limit = limit.max(survivors);
                break;
            }
            let wins = self.wins_after(cell, set, &live, to_beat, budget).await?;
            limit = limit.max(wins);
            if wins > to_beat {
                best = Best { cell, wins };
            }
            // Opening a safe cell costs nothing, so no other move can be better.
            if survivors == set.len() {
                break;
            }
        }
        Some(Best { wins: limit, ..best })
    }

    /// The cells that are not dead, safest first, and the number of layouts that each is safe in.
    fn live_cells(&self, set: &[u16], cells: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let mut live = Vec::with_capacity(cells.len());
        let mut survivors: Vec<usize> = Vec::with_capacity(cells.len());
        for &cell in cells {
            let (mut seen, mut safe, shows) = (0_u32, 0, &self.shows[cell]);
            for number in set.iter().map(|&layout| shows[usize::from(layout)]) {
                seen |= 1 << number;
                safe += usize::from(number != MINE);
            }
            if (seen & !(1 << MINE)).count_ones() > 1 {
                let place = survivors.partition_point(|&other| other >= safe);
                live.insert(place, cell);
                survivors.insert(place, safe);
            }
        }
        (live, survivors)
    }

    /// The wins after opening `cell`, or an upper limit that is no more than `to_beat`.
    async fn wins_after(
        &mut self,
        cell: usize,
        set: &[u16],
        cells: &[usize],
        to_beat: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        budget.spend(4 + set.len() / 2).await;
        let (sorted, starts) = self.split(cell, set);
        // Begin as if every survivor were won, and take off the losses as they come to light.
        let mut wins = starts[usize::from(MINE)];
        for number in 0..usize::from(MINE) {
            let part = &sorted[starts[number]..starts[number + 1]];
            if part.len() > 1 && wins > to_beat {
                wins -= part.len();
                wins += self.wins(part, cells, to_beat.saturating_sub(wins), budget).await?;
            }
        }
        Some(wins)
    }

    /// `set` in order of what `cell` shows, and where each number starts: a counting sort.
    fn split(&self, cell: usize, set: &[u16]) -> (Vec<u16>, [usize; 10]) {
        let number = |layout: u16| usize::from(self.shows[cell][usize::from(layout)]);
        let (mut sorted, mut places) = (vec![0; set.len()], [0; 10]);
        set.iter().for_each(|&layout| places[number(layout)] += 1);
        (1..places.len()).for_each(|number| places[number] += places[number - 1]);
        for &layout in set {
            places[number(layout)] -= 1;
            sorted[places[number(layout)]] = layout;
        }
        (sorted, places)
    }

    /// Like [`Self::best`], but a set that is reached again by other moves is looked up.
    async fn wins(
        &mut self,
        set: &[u16],
        cells: &[usize],
        to_beat: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        let name = set.iter().map(|&layout| u128::from(self.names[usize::from(layout)])).sum();
        let known = *self.known.entry(name) as usize;
        if known % 2 == 1 || (known > 0 && known / 2 <= to_beat) {
            return Some(known / 2);
        }
        let wins = Box::pin(self.best(set, cells, to_beat, budget)).await?.wins;
        if self.room > 0 {
            self.room -= 1;
            *self.known.entry(name) = 2 * wins as u32 + u32::from(wins > to_beat);
        }
        Some(wins)
    }
}
