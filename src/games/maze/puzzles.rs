//! The thirty puzzles, their tips, and the stars that they award.
//!
//! `examples/find_puzzles.rs` found them. Records name a puzzle by its level, so a layout that has
//! been released can only change together with the rules version.

use super::coach_words as say;
use crate::text::Text;

/// A line a level: the most food, the fewest steps for it, and the layout.
const DATA: &str = include_str!("puzzles.txt");

pub const LEVELS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub level: usize,
    /// The most food that a snake can get out with.
    pub food: usize,
    /// The fewest steps in which it can do that.
    pub steps: usize,
    /// The rows, joined by `/`.
    pub layout: &'static str,
}

impl Puzzle {
    /// Levels count from 1.
    pub fn at(level: usize) -> Option<Self> {
        let mut words = DATA.split('\n').nth(level.checked_sub(1)?)?.trim().split(' ');
        let (food, steps) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { level, food, steps, layout: words.next()? })
    }

    /// What to aim for. The first levels also teach a point each.
    pub fn tip(self) -> Text {
        let point = match self.level {
            1 => say::tip_walk(),
            2 => say::tip_back_out(),
            3 => say::tip_both_eat(),
            4 => say::tip_leave_backwards(),
            5 => say::tip_trap(),
            6 => say::tip_order(),
            _ if self.leaves_food() => say::tip_leave_food(),
            _ => Text::default(),
        };
        point.then(say::targets(self.food, self.steps))
    }

    /// Whether even the best play leaves food behind.
    pub fn leaves_food(self) -> bool {
        self.food < self.layout.bytes().filter(|&symbol| symbol == b'O').count()
    }

    /// One star for getting out, two with the most food, and three if no step was wasted.
    pub fn stars(self, food: usize, steps: usize) -> u8 {
        match (food >= self.food, steps <= self.steps) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => 3,
        }
    }
}
