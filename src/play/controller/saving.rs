//! Keeping the game in the store, and taking it up again.

use super::{Controller, Effect, Environment, Pause, Timing};
use crate::board::Cell;
use crate::game::{Options, Secrets};
use crate::play::route::{RECORD, SAVED};
use crate::play::store::{Save, Standing, words as say};
use crate::play::{Recipe, Record, Session};
use crate::text::Problem;

/// A game of more moves than this takes long enough to write that it is saved once a second.
const MAX_MOVES_TO_SAVE_AT_ONCE: usize = 2000;
const SAVE_DELAY_MILLIS: f64 = 1000.0;

/// How the player had the board in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct SavedView {
    pub cursor: Option<Cell>,
    /// Pixels to a cell, if the player has zoomed.
    pub zoom: Option<usize>,
}

#[derive(Default)]
pub struct Saving {
    pub view: SavedView,
    pub due: Option<f64>,
    pub standing: Standing,
    /// The save that this controller last wrote, or came from.
    own: Option<Save>,
    /// The record that the game was opened from, while it is still just that.
    source_record: Option<String>,
    /// Whether playing on from that record means going back in a game that was played here.
    goes_back: bool,
    /// The id of this board's save, if that would not open.
    bad_save: Option<String>,
    /// Whether a task is being tried again, which has nothing to do with the earlier tries.
    is_another_try: bool,
}

impl Controller {
    /// A saved game comes back paused.
    pub async fn from_save(save: Save) -> Result<Self, Problem> {
        let mut controller = Self::new(save.open().await?, Timing::Continuous);
        controller.saving.view = SavedView { cursor: save.cursor, zoom: save.zoom };
        (controller.saving.standing, controller.saving.own) = (save.standing, Some(save));
        controller.clock.pause = controller.session.is_timed().then_some(Pause::Held);
        Ok(controller)
    }

    /// A game from a link or a file. It is not saved until it is played on.
    pub fn from_record(session: Session) -> Self {
        let source_record = Some(session.record().to_line());
        let saving = Saving { source_record, ..Saving::default() };
        Self { saving, ..Self::new(session, Timing::Continuous) }
    }

    #[must_use]
    pub fn replacing_bad_save(mut self, id: Option<String>) -> Self {
        self.saving.bad_save = id;
        self
    }

    /// A pupil may try a task again, so this is not marked as assisted. It sets no best.
    #[cfg(feature = "classroom")]
    #[must_use]
    pub fn into_another_try(mut self) -> Self {
        self.saving.is_another_try = true;
        if self.session.recipe().setup.secrets != Secrets::None {
            self.saving.standing = Standing::SecondTry;
        }
        self
    }

    /// The options that open this game.
    pub fn address(&self) -> Options {
        let board = self.session.recipe().options();
        match (&self.saving.source_record, &self.saving.own) {
            (Some(record), _) => Options::default().with(RECORD.0, record),
            (_, Some(own)) if !own.id.is_empty() => board.with(SAVED.0, &own.id),
            _ => board,
        }
    }

    pub fn view(&self) -> SavedView {
        self.saving.view
    }

    pub fn set_view(&mut self, view: SavedView) {
        self.saving.view = view;
    }

    pub fn to_save(&self, env: &Environment) -> Save {
        let (SavedView { cursor, zoom }, standing) = (self.saving.view, self.saving.standing);
        let (stamp, origin) = (env.clock.date(), env.origin.clone());
        Save { stamp, origin, cursor, zoom, standing, ..Save::of(&self.session) }
    }

    pub(super) fn is_only_looked_at(&self) -> bool {
        self.saving.source_record.is_some()
    }

    pub(super) fn save(&mut self, env: &mut Environment) {
        self.saving.due = None;
        let mut save = self.to_save(env);
        self.effects.push(Effect::Keep(save.record.clone()));
        let is_begun = self.session.moves() > 0 || self.session.is_assisted();
        if self.is_only_looked_at() || !is_begun {
            return;
        }
        let recipe = self.session.recipe();
        let place = env.store.place_for(recipe, &save, self.saving.own.as_ref());
        let has_secrets = recipe.setup.secrets != Secrets::None;
        let is_news = self.saving.own.is_some() || (has_secrets && !self.saving.is_another_try);
        if place.parts_ways && is_news {
            self.effects.push(Effect::Notice(say::parted()));
        }
        if place.parts_ways && has_secrets && save.standing == Standing::Own {
            save.standing = Standing::SecondTry;
        }
        save.id = place.id;
        env.store.save(recipe, &save);
        (self.saving.standing, self.saving.own) = (save.standing, Some(save));
    }

    pub(super) fn save_change(&mut self, env: &mut Environment) {
        if self.saving.source_record.take().is_some() && self.saving.goes_back {
            self.session.mark_assisted();
        }
        if self.session.moves() == 0 && self.saving.standing == Standing::Borrowed {
            self.saving.standing = Standing::SecondTry;
        }
        self.save_soon(env);
    }

    /// Saves now, or within a second where that would slow the game.
    pub(super) fn save_soon(&mut self, env: &mut Environment) {
        let would_slow = self.is_running() || self.session.length() > MAX_MOVES_TO_SAVE_AT_ONCE;
        if would_slow && !self.is_over() {
            self.saving.due.get_or_insert(env.now + SAVE_DELAY_MILLIS);
        } else {
            self.save(env);
        }
    }

    pub(super) fn save_if_due(&mut self, env: &mut Environment) {
        if self.saving.due.is_some_and(|due| env.now >= due) {
            self.save(env);
        }
    }

    /// Keeps the clock and the view, unless the save has been changed or deleted meanwhile.
    pub(super) fn save_on_leaving(&mut self, env: &mut Environment) {
        let is_intact = self.saving.own.as_ref().is_some_and(|own| {
            let stored = env.store.saved_as(self.session.recipe(), &own.id);
            stored.is_some_and(|stored| stored.is_same_play(own) && stored.stamp <= own.stamp)
        });
        if self.saving.due.is_some() || (self.session.is_timed() && is_intact) {
            self.save(env);
        }
    }

    /// The player starts this board again, and has no more use for this try, unless it was won.
    pub(super) fn discard(&mut self, env: &mut Environment) {
        self.saving.due = None;
        let recipe = self.session.recipe();
        if let Some(own) = self.saving.own.take().filter(|own| !own.is_won)
            && env.store.saved_as(recipe, &own.id).is_some_and(|it| it.is_same_play(&own))
        {
            env.store.delete(recipe, &own.id);
        }
    }

    /// Asks for the save to be opened in place of this game, if another tab or an import has
    /// carried it on.
    pub(super) fn look_for_progress(&mut self, env: &mut Environment) {
        if self.is_only_looked_at() || self.is_over() || self.is_busy() {
            return;
        }
        let (here, recipe) = (self.to_save(env), self.session.recipe());
        let stored = match &self.saving.own {
            Some(own) => env.store.saved_as(recipe, &own.id),
            None if recipe.setup.secrets == Secrets::None || self.saving.is_another_try => None,
            None => env.store.saved(recipe).filter(|_| !self.session.is_assisted()),
        };
        if let Some(further) = stored.filter(|it| it.continues(&here) && !it.is_same_play(&here)) {
            self.effects.push(Effect::Overtaken(Box::new(further)));
        }
    }

    /// Decides, once, whether this is the player's own first try at the board. Whatever other tabs
    /// do later cannot make it assisted.
    pub(super) fn judge_standing(&mut self, env: &mut Environment) {
        let recipe = self.session.recipe().clone();
        if let Some(id) = self.saving.bad_save.take() {
            env.store.put_save_aside(&recipe, &id);
        }
        if self.saving.own.is_some() || self.saving.is_another_try {
            return;
        }
        let (here, tries) = (self.to_save(env), earlier_tries(&recipe, env));
        let is_carried_on =
            |it: &&Save| Save { standing: it.standing, ..here.clone() }.continues(it);
        if let Some(earlier) = tries.iter().find(is_carried_on).filter(|_| self.session.moves() > 0)
        {
            self.saving.standing = earlier.standing;
            return;
        }
        let has_secrets = recipe.setup.secrets != Secrets::None;
        self.saving.goes_back = has_secrets && !tries.is_empty();
        let is_of_same_setup = |save: &Save| {
            Record::read(&save.record).is_ok_and(|it| it.recipe.is_same_setup(&recipe))
        };
        if self.session.moves() > 0 && !self.saving.goes_back {
            self.saving.standing = Standing::Borrowed;
        } else if recipe.setup.secrets == Secrets::Fixed
            && env.store.latest(recipe.kind, &is_of_same_setup).is_some()
        {
            self.saving.standing = Standing::SecondTry;
        }
        if self.saving.goes_back && !self.is_only_looked_at() {
            self.session.mark_assisted();
        }
    }
}

/// A link to a board names its first cell, which the game that the link came from did not.
fn earlier_tries(recipe: &Recipe, env: &mut Environment) -> Vec<Save> {
    let mut tries = env.store.saves_of_board(recipe);
    if recipe.setup.options.has("at")
        && let Ok(plain) = Recipe::read(&recipe.options().without(&["at"]))
    {
        tries.extend(env.store.saves_of_board(&plain));
    }
    tries
}
