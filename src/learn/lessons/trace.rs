//! What an algorithm reports to as it runs.

use super::Step;
use crate::board::Random;
use crate::text::Text;

pub struct Trace {
    /// How many steps there have been.
    pub length: usize,
    /// The one step that was asked for.
    pub step: Step,
    /// What the whole run cost, to set beside the other variants.
    pub cost: Text,
    /// What `rand()` has to return for the C listing to make the same choices.
    pub draws: Vec<usize>,
    /// Whether a bug hunt's program runs with its bug mended.
    pub(super) fixed: bool,
    /// It starts as the game's does, so the same draws deal the same board.
    pub(super) random: Random,
    wanted: usize,
}

impl Trace {
    pub(super) fn new(seed: &str, fixed: bool, wanted: usize) -> Self {
        let (step, cost, random) = (Step::default(), Text::default(), Random::new(seed));
        Self { length: 0, step, cost, draws: Vec::new(), fixed, random, wanted }
    }

    /// Counts a step on the line that holds `line`. If it is the wanted one, it is returned to be
    /// filled in. Words and pictures cost nothing at all the other steps.
    pub(super) fn pause(&mut self, line: &'static str, say: Sentence) -> Option<&mut Step> {
        self.length += 1;
        (self.length - 1 == self.wanted).then(|| {
            self.step.line = line;
            self.step.sentence = say();
            &mut self.step
        })
    }

    /// The listing's `rand() % limit`.
    pub(super) fn below(&mut self, limit: usize) -> usize {
        let drawn = self.random.below(limit);
        self.draws.push(drawn);
        drawn
    }
}

pub type Sentence<'a> = &'a dyn Fn() -> Text;
