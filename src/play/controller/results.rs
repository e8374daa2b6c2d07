//! The end of a game: how it went, the personal best, and the tally of a series.

use super::{Controller, Effect, Environment};
use crate::game::{Best, Ending, Offer, Options, Status};
use crate::play::{Recipe, words as say};
use crate::sound::Sound;
use crate::text::common::sentence;
use crate::text::{Language, Text};

/// How many games of a series have ended in each column.
pub type Tally = [usize; 3];

/// A finished game. It is worked out once, since a long game's record is slow to write.
pub struct Finish {
    pub ending: Ending,
    pub record: String,
    pub is_new_best: bool,
}

#[derive(Default)]
pub struct Results {
    /// The earlier games of this series.
    tally: Tally,
    best: Option<Best>,
    finish: Option<Finish>,
}

impl Results {
    fn tally_so_far(&self) -> Tally {
        let mut tally = self.tally;
        if let Some(column) = self.finish.as_ref().and_then(|finish| finish.ending.tally_column) {
            tally[column] += 1;
        }
        tally
    }

    /// After a restart the result stands, though after an undo it does not.
    pub fn start_again(&mut self) {
        self.tally = self.tally_so_far();
        self.finish = None;
    }
}

impl Controller {
    pub fn finish(&self) -> Option<&Finish> {
        self.results.finish.as_ref()
    }

    pub fn best(&self) -> Option<Best> {
        self.results.best
    }

    pub fn tally(&self) -> Tally {
        self.results.tally_so_far()
    }

    /// What a game of `next` starts its tally with. A series lasts while the set-up stays the same.
    pub fn tally_for(&self, next: &Recipe) -> Tally {
        let is_same = next.setup_options() == self.session.recipe().setup_options();
        if is_same { self.tally() } else { Tally::default() }
    }

    #[must_use]
    pub fn with_tally(mut self, tally: Tally) -> Self {
        self.results.tally = tally;
        self
    }

    /// Where the player can go from here, best first. There is always at least one.
    pub fn offers(&self) -> Vec<Offer> {
        let setup = &self.session.recipe().setup;
        let again = [Offer { label: say::play_again(), changes: Options::default() }];
        match self.session.status() {
            Status::Won => setup.after_win.iter().chain(&again).cloned().collect(),
            _ => again.iter().chain(&setup.after_loss).cloned().collect(),
        }
    }

    /// Notes how the game stands, whether it was played to here or only opened.
    pub(super) fn take_stock(&mut self, env: &mut Environment) {
        self.results.finish = self.is_over().then(|| Finish {
            ending: self.session.game().ending(self.session.millis()),
            record: self.session.record().to_line(),
            is_new_best: false,
        });
        if self.is_over() {
            self.results.best = env.store.best(self.session.recipe());
        }
    }

    /// The game has just been played to its end.
    pub(super) fn end(&mut self, env: &mut Environment) {
        self.clock.settle();
        self.autoplay = None;
        if let Some(finish) = &mut self.results.finish {
            finish.is_new_best = env.store.enter_result(&self.session);
        }
        self.say(self.verdict());
        match self.session.status() {
            Status::Won => self.effects.extend([Effect::Sound(Sound::Won), Effect::Celebrate]),
            Status::Lost => self.effects.push(Effect::Sound(Sound::Lost)),
            _ => self.effects.push(Effect::Sound(Sound::Drawn)),
        }
    }

    pub(super) fn verdict(&self) -> Text {
        let headline =
            self.finish().map(|finish| finish.ending.headline.clone()).unwrap_or_default();
        let is_punctuated = headline.get(Language::English).ends_with('!');
        let headline = if is_punctuated { headline } else { sentence(headline) };
        headline.then(self.session.game().summary())
    }
}
