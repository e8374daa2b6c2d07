//! Levels passed and personal bests. They only ever get better.

use super::Store;
use crate::game::{Best, Kind, Options, Status};
use crate::play::{Recipe, Session, checksum};

impl Store {
    /// Enters a finished game, and tells whether it is a new personal best.
    ///
    /// An assisted win still passes the level, but sets no best and earns at most one star.
    pub fn enter_result(&mut self, session: &Session) -> bool {
        let (recipe, assisted) = (session.recipe(), session.is_assisted());
        let Some(result) = session.game().ending(session.millis()).best else { return false };
        if let (Some(level), Status::Won) = (recipe.setup.level, session.status()) {
            let stars = if assisted { result.stars.min(1) } else { result.stars };
            self.improve(&level_key(recipe.kind, level), Best { stars, ..Best::default() });
        }
        !assisted && self.improve(&best_key(recipe), result)
    }

    pub fn best(&mut self, recipe: &Recipe) -> Option<Best> {
        self.best_at(&best_key(recipe))
    }

    /// For each level, the stars with which it was passed, if it was.
    pub fn levels(&mut self, kind: &Kind) -> Vec<Option<u8>> {
        (1..=kind.levels())
            .map(|level| self.best_at(&level_key(kind, level)).map(|result| result.stars))
            .collect()
    }

    /// The level after the highest that was passed.
    pub fn next_level(&mut self, kind: &Kind) -> usize {
        let passed =
            self.levels(kind).iter().rposition(Option::is_some).map_or(0, |place| place + 1);
        (passed + 1).min(kind.levels())
    }

    /// The set-up with which this game was last started from its form.
    pub fn last_setup(&mut self, kind: &Kind) -> Options {
        Options::from_query(&self.setting(kind.name).unwrap_or_default())
    }

    pub fn set_last_setup(&mut self, kind: &Kind, options: &Options) {
        self.set_setting(kind.name, &options.to_query());
    }

    /// A result that found no room in the storage may since have been beaten there by another tab.
    fn best_at(&mut self, key: &str) -> Option<Best> {
        let payloads = [self.read(key), self.read_stored(key).unwrap_or_default()];
        let results = payloads.iter().flatten().filter_map(|payload| read_best(payload));
        results.reduce(|best, other| if other.beats(best) { other } else { best })
    }

    pub(super) fn improve(&mut self, key: &str, result: Best) -> bool {
        let is_better = self.best_at(key).is_none_or(|old| result.beats(old));
        if is_better {
            self.write(key, &format!("{} {} {}", result.stars, result.score, result.cost));
        }
        is_better
    }
}

pub(super) fn read_best(payload: &str) -> Option<Best> {
    let mut numbers = payload.split(' ').map(|number| number.parse::<u64>().ok());
    Some(Best {
        stars: numbers.next()??.min(3) as u8,
        score: numbers.next()??,
        cost: numbers.next()??,
    })
}

fn level_key(kind: &Kind, level: usize) -> String {
    format!("level.{}.{level}", kind.name)
}

fn best_key(recipe: &Recipe) -> String {
    format!("best.{}.{}", recipe.kind.name, checksum(&recipe.setup_options().to_query()))
}
