//! The end of a game: how it went, the personal best, and the tally of a series.

use super::{Controller, Effect, Environment};
use crate::game::{Best, Ending, Kind, Offer, Options, Status};
use crate::play::store::{Standing, Tally};
use crate::play::words as say;
use crate::sound::Sound;
use crate::text::common::{self, sentence};
use crate::text::{Decimal, Language, Text};

pub struct Finish {
    pub ending: Ending,
    pub is_new_best: bool,
    /// How many daily boards in a row are done, if this is one of them.
    pub streak: usize,
}

#[derive(Default)]
pub struct Results {
    tally: Tally,
    /// The column in which the tally counts this game.
    counted_in: Option<usize>,
    best: Option<Best>,
    finish: Option<Finish>,
}

impl Results {
    /// After a restart the result stands in the tally, though after an undo it does not.
    pub fn start_again(&mut self) {
        self.counted_in = None;
    }
}

pub fn describe_best(kind: &Kind, best: Best) -> Text {
    match kind.is_race {
        true => common::seconds(Decimal(best.cost / 100, 1)),
        false => say::points_in(best.score, best.cost),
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
        self.results.tally
    }

    /// Whether this is the player's own first try, with no help.
    pub fn is_unaided(&self) -> bool {
        self.saving.standing.is_unaided(&self.session)
    }

    /// The stars that the player keeps for this game.
    pub fn stars(&self) -> u8 {
        let earned = self.finish().and_then(|it| it.ending.best).map_or(0, |best| best.stars);
        self.saving.standing.stars_kept(&self.session, earned)
    }

    /// What the finished game did for the personal best, or why it could do nothing.
    pub fn about_the_best(&self) -> Option<Text> {
        let (finish, recipe) = (self.finish()?, self.session.recipe());
        let earned = finish.ending.best.map(|best| best.stars);
        Some(match self.saving.standing {
            _ if recipe.setup.tally.is_some() => return None,
            _ if finish.is_new_best => say::new_best(),
            _ if self.is_unaided() || earned.is_none() => {
                say::best(describe_best(recipe.kind, self.best()?))
            }
            Standing::Borrowed => say::no_best_when_borrowed(),
            _ if earned > Some(1) => say::one_star_when_assisted(),
            _ if self.session.is_assisted() => say::no_best_when_assisted(),
            _ => say::no_best_at_second_try(),
        })
    }

    /// A finished daily board in one line for a chat. It gives nothing of the board away.
    pub fn daily_result(&self) -> Option<Text> {
        let (finish, recipe) = (self.finish()?, self.session.recipe());
        let result = finish.ending.best.map(|best| describe_best(recipe.kind, best));
        let parts = [
            Some(common::labelled(
                recipe.kind.title(),
                say::daily_title(recipe.daily()?.to_string()),
            )),
            Some(result.unwrap_or(finish.ending.headline.clone())),
            (!self.is_unaided()).then(say::with_help),
            (finish.streak > 0).then(|| say::streak(finish.streak)),
        ];
        Some(Text::list(parts.into_iter().flatten()))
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

    /// Notes how the game stands as it is opened.
    pub(super) fn take_first_stock(&mut self, env: &mut Environment) {
        self.take_stock(env);
        self.read_results(env);
        let column = self.finish().and_then(|finish| finish.ending.tally_column);
        self.results.counted_in = column.filter(|_| !self.is_only_looked_at());
    }

    pub(super) fn take_stock(&mut self, env: &mut Environment) {
        self.results.finish = self.is_over().then(|| Finish {
            ending: self.session.game().ending(self.session.millis()),
            is_new_best: false,
            streak: 0,
        });
        if let Some(column) = self.results.counted_in.take() {
            env.store.add_to_tally(self.session.recipe(), column, -1);
            self.read_results(env);
        }
    }

    fn read_results(&mut self, env: &mut Environment) {
        let (recipe, today) = (self.session.recipe(), env.today());
        (self.results.best, self.results.tally) = (env.store.best(recipe), env.store.tally(recipe));
        if let (Some(finish), Some(date)) = (&mut self.results.finish, recipe.daily())
            && env.store.has_done_daily(recipe.kind, date)
            && date.is_within_a_day_of(today)
        {
            finish.streak = env.store.streak(recipe.kind, today);
        }
    }

    /// The game has just been played to its end.
    pub(super) fn end(&mut self, env: &mut Environment) {
        self.clock.settle();
        self.autoplay = None;
        let had_best = env.store.best(self.session.recipe()).is_some();
        let is_new_best = self.enter_results(env);
        self.read_results(env);
        self.say(self.verdict().then(self.about_the_best().unwrap_or_default()));
        match self.session.status() {
            status if status == Status::Won || (is_new_best && had_best) => {
                self.effects.extend([Effect::Sound(Sound::Won), Effect::Celebrate]);
            }
            Status::Lost => self.effects.push(Effect::Sound(Sound::Lost)),
            _ => self.effects.push(Effect::Sound(Sound::Drawn)),
        }
    }

    /// Tells whether the game is a new personal best.
    fn enter_results(&mut self, env: &mut Environment) -> bool {
        let (session, standing, is_unaided) =
            (&self.session, self.saving.standing, self.is_unaided());
        let (recipe, today) = (session.recipe(), env.today());
        let Some(finish) = &mut self.results.finish else { return false };
        finish.is_new_best = env.store.enter_result(session, standing);
        if is_unaided && !recipe.setup.is_for_two {
            env.store.enter_in_history(session, env.clock.date());
        }
        self.results.counted_in = finish.ending.tally_column;
        if let Some(column) = finish.ending.tally_column {
            env.store.add_to_tally(recipe, column, 1);
        }
        // A day either way allows for a game that runs past midnight, and for a journey.
        let date = recipe.daily().filter(|date| date.is_within_a_day_of(today));
        if let (Some(date), Some(result), false) =
            (date, finish.ending.best, standing == Standing::Borrowed)
        {
            env.store.enter_daily(recipe.kind, date, result);
        }
        finish.is_new_best
    }

    pub(super) fn verdict(&self) -> Text {
        let headline =
            self.finish().map(|finish| finish.ending.headline.clone()).unwrap_or_default();
        let is_punctuated = headline.get(Language::English).ends_with('!');
        let headline = if is_punctuated { headline } else { sentence(headline) };
        headline.then(self.session.game().summary())
    }
}
