//! Finds the simplest argument that some cell is safe.
//!
//! It tries one number, then two, then a group, and last the mine count. An argument may rest on
//! mines that simpler ones have found, so those are kept too, and it can be traced back to its start.

use crate::games::mines::odds::census::Census;
use crate::games::mines::odds::position::{Clue, Overlap, Position, Spot, State};
use crate::games::mines::odds::region::Region;
use crate::games::mines::odds::sweep::Sweeper;
use crate::games::mines::odds::{Chance, Survey};
use crate::games::mines::rules::{Field, Square};
use crate::task::Budget;

/// How many safe cells are tried, in search of the one with the smallest group.
const GROUPS_TRIED: usize = 12;

/// A group larger than this is beyond a person anyway, so it is not trimmed.
const MAX_TRIMMED: usize = 64;

#[derive(Clone, Copy)]
pub enum Rule {
    /// A number has only just enough hidden neighbours.
    Crowded(Clue),
    /// A number touches all its mines.
    Satisfied(Clue),
    Overlap(Overlap),
    /// A mine on the safe cell would defeat the numbers. If simply following them from one to the
    /// next shows that, this is the one that fails.
    Group(Option<Clue>),
    /// `left` mines are still to be found, and the numbers need at least `least` of them.
    Count {
        left: usize,
        least: usize,
    },
}

#[derive(Clone)]
pub struct Deduction {
    pub rule: Rule,
    pub numbers: Vec<Spot>,
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    /// The mines that it takes as known, but that the player has not flagged.
    pub rests_on: Vec<Spot>,
}

pub struct Prover<'a> {
    field: &'a Field,
    survey: &'a Survey,
    position: Position,
    /// The deductions so far, all of which found only mines.
    found: Vec<Deduction>,
}

impl<'a> Prover<'a> {
    /// Starts from what the player has shown that they know: the flags that can be proved right.
    pub async fn new(field: &'a Field, survey: &'a Survey, budget: &mut Budget) -> Self {
        let mut position = Position::read(field, budget).await;
        for cell in field.size().cells() {
            let spot = position.spot(cell);
            if field.square(cell) == Square::Flag && survey.chances[spot] == Some(Chance::Mine) {
                position.decide(spot, State::Mine);
            }
            budget.spend(1).await;
        }
        Self { field, survey, position, found: Vec::new() }
    }

    /// The deduction that found `mine`, if there has been one.
    pub fn source_of(&self, mine: Spot) -> Option<&Deduction> {
        self.found.iter().find(|deduction| deduction.mines.contains(&mine))
    }

    pub fn is_flagged(&self, spot: Spot) -> bool {
        self.field.square(self.position.cell(spot)) == Square::Flag
    }

    fn is_unflagged_mine(&self, spot: Spot) -> bool {
        self.position.state(spot) == State::Mine && !self.is_flagged(spot)
    }

    /// The simplest deduction that gives a safe cell.
    pub async fn find_safe(&mut self, budget: &mut Budget) -> Option<Deduction> {
        let numbers: Vec<Spot> = self.position.clues().map(|clue| clue.at).collect();
        for &at in &numbers {
            let clue = self.position.clue(at);
            if clue.ring != 0 && clue.needs == clue.room() {
                // Its known mines are hidden cells like the rest, so it rests on nothing.
                let (rule, mines) = (Rule::Crowded(clue), self.cells(clue));
                let (safe, rests_on) = (Vec::new(), Vec::new());
                self.learn(Deduction { rule, numbers: vec![at], safe, mines, rests_on });
            }
            budget.spend(10).await;
        }
        loop {
            let simple = self.simplest_of_one_or_two(&numbers, budget).await;
            if simple.is_some() {
                return simple;
            }
            if !self.learn_from_overlaps(&numbers, budget).await {
                break;
            }
        }
        let census =
            Census::take(&self.position, &self.survey.census.regions, budget).await.ok()?;
        self.smallest_group(&census, budget).await.or_else(|| self.by_count(&census))
    }

    fn cells(&self, clue: Clue) -> Vec<Spot> {
        self.position.among(clue.at, clue.ring).collect()
    }

    fn deduction(&self, rule: Rule, numbers: Vec<Spot>, safe: Vec<Spot>) -> Deduction {
        let mut rests_on = Vec::new();
        for spot in numbers.iter().flat_map(|&at| self.position.around(at)) {
            if self.is_unflagged_mine(spot) && !rests_on.contains(&spot) {
                rests_on.push(spot);
            }
        }
        Deduction { rule, numbers, safe, mines: Vec::new(), rests_on }
    }

    fn of_overlap(&self, overlap: Overlap) -> Deduction {
        let Overlap { more, fewer } = overlap;
        let (rule, safe) = (Rule::Overlap(overlap), self.cells(fewer));
        Deduction { mines: self.cells(more), ..self.deduction(rule, vec![more.at, fewer.at], safe) }
    }

    fn learn(&mut self, deduction: Deduction) {
        deduction.mines.iter().for_each(|&spot| self.position.decide(spot, State::Mine));
        self.found.push(deduction);
    }

    /// Keeps in `best` whichever has fewer numbers, and then needs fewer moves before a reveal.
    fn keep_simpler(&self, best: &mut Option<Deduction>, new: Deduction) {
        let effort = |deduction: &Deduction| {
            let blocked = deduction.safe.iter().all(|&spot| self.is_flagged(spot));
            let moves = deduction.rests_on.len() + usize::from(blocked);
            (deduction.numbers.len(), moves, deduction.mines.len())
        };
        if best.as_ref().is_none_or(|best| effort(&new) < effort(best)) {
            *best = Some(new);
        }
    }

    async fn simplest_of_one_or_two(
        &self,
        numbers: &[Spot],
        budget: &mut Budget,
    ) -> Option<Deduction> {
        let mut best = None;
        for clue in numbers.iter().map(|&at| self.position.clue(at)) {
            if clue.ring != 0 && clue.needs == 0 {
                let new = self.deduction(Rule::Satisfied(clue), vec![clue.at], self.cells(clue));
                self.keep_simpler(&mut best, new);
            }
            for overlap in self.position.overlaps(clue).filter(|overlap| overlap.fewer.ring != 0) {
                self.keep_simpler(&mut best, self.of_overlap(overlap));
            }
            budget.spend(if clue.ring == 0 { 2 } else { 40 }).await;
        }
        best
    }

    /// Records the mines that pairs of numbers prove, and tells whether there were any.
    async fn learn_from_overlaps(&mut self, numbers: &[Spot], budget: &mut Budget) -> bool {
        let before = self.found.len();
        for &at in numbers {
            let only_mines = |Overlap { fewer, .. }: &Overlap| fewer.ring == 0 && fewer.needs > 0;
            if let Some(overlap) = self.position.overlaps(self.position.clue(at)).find(only_mines) {
                self.learn(self.of_overlap(overlap));
            }
            budget.spend(10).await;
        }
        self.found.len() > before
    }

    async fn smallest_group(&self, census: &Census, budget: &mut Budget) -> Option<Deduction> {
        let (mut best, mut tried) = (None, 0);
        for region in &census.regions {
            budget.spend(region.bulk() / 8).await;
            for spot in region.safe_spots().into_iter().take(GROUPS_TRIED - tried) {
                tried += 1;
                let group = self.trim(&region.clues, spot, budget).await;
                let numbers = group.iter().map(|clue| clue.at).collect();
                let rule = Rule::Group(self.first_to_fail(&group, spot));
                self.keep_simpler(&mut best, self.deduction(rule, numbers, vec![spot]));
            }
        }
        best
    }

    /// A part of `clues` that still proves `spot` safe, and has no clue to spare.
    async fn trim(&self, clues: &[Clue], spot: Spot, budget: &mut Budget) -> Vec<Clue> {
        let (mut sweeper, cell) = (Sweeper::new(&self.position), self.position.cell(spot));
        let mut proves = async |group: &[Clue]| {
            let region = Region::count(&self.position, group, &mut sweeper, budget).await;
            region.is_some_and(|region| region.safe_spots().contains(&spot))
        };
        // Look close by first, and twice as far each time.
        let (mut group, mut reach) = (Vec::new(), 2);
        while group.len() < clues.len() && !proves(&group).await {
            let is_near = |clue: &Clue| self.position.cell(clue.at).distance(cell) <= reach;
            group = clues.iter().copied().filter(is_near).collect();
            reach *= 2;
        }
        if group.len() <= MAX_TRIMMED {
            for index in (0..group.len()).rev() {
                let clue = group.remove(index);
                if !proves(&group).await {
                    group.insert(index, clue);
                }
            }
        }
        group
    }

    /// Supposes a mine on `spot`, and follows the group one number at a time, as a person would.
    fn first_to_fail(&self, group: &[Clue], spot: Spot) -> Option<Clue> {
        let mut position = self.position.clone();
        position.decide(spot, State::Mine);
        let is_forced = |clue: &Clue| clue.needs <= 0 || clue.needs >= clue.room();
        for _ in 0..group.len().min(MAX_TRIMMED) {
            let now = || group.iter().map(|clue| position.clue(clue.at));
            if let Some(failed) = now().find(|clue| clue.needs < 0 || clue.needs > clue.room()) {
                return Some(failed);
            }
            let next = now().filter(is_forced).find(|clue| clue.ring != 0)?;
            position.decide_all(next, if next.needs == 0 { State::Safe } else { State::Mine });
        }
        None
    }

    fn by_count(&self, census: &Census) -> Option<Deduction> {
        let is_safe = |&spot: &Spot| self.survey.chances[spot] == Some(Chance::Safe);
        let mut safe: Vec<Spot> = self.position.unknown_spots().filter(is_safe).collect();
        let left = self.position.mines_left as usize;
        let least = census.regions.iter().map(|region| region.least()).sum();
        // The wording speaks of all the cells that touch no number, or else of just one cell.
        let is_inland = |spot: &Spot| self.position.ring_of(*spot, State::Open) == 0;
        let least = if safe.iter().any(is_inland) { least } else { 0 };
        match left {
            0 => {}
            _ if left == least => safe.retain(is_inland),
            _ => safe.truncate(1),
        }
        (!safe.is_empty()).then(|| Deduction {
            rule: Rule::Count { left, least },
            numbers: self.position.clues().map(|clue| clue.at).collect(),
            safe,
            // They are shown, but it would be a chore to flag them all first.
            mines: (0..self.position.spots())
                .filter(|&spot| self.is_unflagged_mine(spot))
                .collect(),
            rests_on: Vec::new(),
        })
    }
}
