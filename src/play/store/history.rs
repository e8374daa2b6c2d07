//! The results of the latest games, for the statistics.

use super::Store;
use super::progress::{best_of, setup_key};
use crate::game::{Best, Kind};
use crate::play::Session;

/// How many results of each game are kept.
pub const MAX_HISTORY: usize = 500;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// When it ended, in milliseconds since 1970.
    pub stamp: u64,
    pub is_won: bool,
    /// The checksum of its set-up.
    pub setup: String,
    /// How good it was, if such a game counts towards a best.
    pub result: Option<Best>,
}

impl Played {
    fn from_text(text: &str) -> Option<Self> {
        let mut fields = text.split(',');
        Some(Self {
            stamp: fields.next()?.parse().ok()?,
            is_won: fields.next()? == "won",
            setup: fields.next()?.to_owned(),
            result: best_of(&mut fields),
        })
    }
}

impl Store {
    pub fn enter_in_history(&mut self, session: &Session, stamp: u64) {
        let (recipe, status) = (session.recipe(), session.status());
        let result = session.game().ending(session.millis()).best;
        let result =
            result.map(|it| format!("{},{},{}", it.stars, it.score, it.cost)).unwrap_or_default();
        let text = format!("{stamp},{},{},{result}", status.name(), setup_key(recipe));
        self.add_to_history(&history_key(recipe.kind), &text);
    }

    /// Oldest first.
    pub fn history(&mut self, kind: &Kind) -> Vec<Played> {
        let payload = self.read(&history_key(kind)).unwrap_or_default();
        payload.split(' ').filter_map(Played::from_text).collect()
    }

    /// Adds those of these results that are not there yet, each in its place in time.
    pub(super) fn add_to_history(&mut self, key: &str, results: &str) {
        let stamp = |text: &str| Played::from_text(text).map(|played| played.stamp);
        let payload = self.read(key).unwrap_or_default();
        let mut all: Vec<&str> = payload.split(' ').filter(|it| !it.is_empty()).collect();
        for result in results.split(' ').take(MAX_HISTORY).filter(|text| stamp(text).is_some()) {
            if !all.contains(&result) {
                all.insert(all.partition_point(|other| stamp(other) <= stamp(result)), result);
            }
        }
        self.write(key, &all[all.len().saturating_sub(MAX_HISTORY)..].join(" "));
    }
}

fn history_key(kind: &Kind) -> String {
    ["history.", kind.name].concat()
}
