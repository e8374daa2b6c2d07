//! Levels passed and personal bests. They only ever get better.

use super::Store;
use crate::games::{Best, Kind, Options, Status};
use crate::play::{Recipe, Session, checksum};

impl Store {
    /// Enters a finished game, and tells whether it is a new personal best.
    ///
    /// An assisted win still passes the level, but sets no best and earns at most one star.
    pub fn enter_result(&mut self, session: &Session) -> bool {
        let (recipe, assisted) = (session.recipe(), session.is_assisted());
        let Some(merit) = session.game().merit(session.millis()) else { return false };
        if let (Some(level), Status::Won) = (recipe.setup.level(), session.status()) {
            let stars = if assisted { merit.stars.min(1) } else { merit.stars };
            self.improve(&level_key(recipe.kind, level), Best { stars, ..Best::default() });
        }
        !assisted && self.improve(&best_key(recipe), merit)
    }

    pub fn best(&mut self, recipe: &Recipe) -> Option<Best> {
        self.merit(&best_key(recipe))
    }

    /// For each level, the stars with which it was passed, if it was.
    pub fn levels(&mut self, kind: &dyn Kind) -> Vec<Option<u8>> {
        (1..=kind.levels())
            .map(|level| self.merit(&level_key(kind, level)).map(|merit| merit.stars))
            .collect()
    }

    /// The level after the highest that was passed.
    pub fn next_level(&mut self, kind: &dyn Kind) -> usize {
        let passed =
            self.levels(kind).iter().rposition(Option::is_some).map_or(0, |place| place + 1);
        (passed + 1).min(kind.levels())
    }

    /// The set-up with which this game was last started from its form.
    pub fn usual_setup(&mut self, kind: &dyn Kind) -> Options {
        Options::from_query(&self.setting(kind.name()).unwrap_or_default())
    }

    pub fn set_usual_setup(&mut self, kind: &dyn Kind, options: &Options) {
        self.set_setting(kind.name(), &options.to_query());
    }

    /// A result that found no room on the shelf may since have been beaten there by another tab.
    fn merit(&mut self, key: &str) -> Option<Best> {
        let payloads = [self.read(key), self.read_shelf(key).unwrap_or_default()];
        let merits = payloads.iter().flatten().filter_map(|payload| read_merit(payload));
        merits.reduce(|best, other| if other.beats(best) { other } else { best })
    }

    pub(super) fn improve(&mut self, key: &str, merit: Best) -> bool {
        let is_better = self.merit(key).is_none_or(|old| merit.beats(old));
        if is_better {
            self.write(key, &format!("{} {} {}", merit.stars, merit.score, merit.cost));
        }
        is_better
    }
}

pub(super) fn read_merit(payload: &str) -> Option<Best> {
    let mut numbers = payload.split(' ').map(|number| number.parse::<u64>().ok());
    Some(Best {
        stars: numbers.next()??.min(3) as u8,
        score: numbers.next()??,
        cost: numbers.next()??,
    })
}

fn level_key(kind: &dyn Kind, level: usize) -> String {
    format!("level.{}.{level}", kind.name())
}

fn best_key(recipe: &Recipe) -> String {
    format!("best.{}.{}", recipe.kind.name(), checksum(&recipe.setup_options().to_query()))
}
