//! Keeping the game in the store, and taking it up again.

use super::{Controller, Effect, Environment, Pause, Timing};
use crate::board::Cell;
use crate::game::Options;
use crate::play::Session;
use crate::play::store::Save;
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
    /// The stamp of the save that this controller last wrote, or came from.
    stamp: u64,
    /// The record that the game was opened from, while it is still just that.
    source_record: Option<String>,
    /// Set when this board had a save that would not open.
    pub replaces_bad_save: bool,
}

impl Controller {
    /// A saved game comes back paused.
    pub async fn from_save(save: Save) -> Result<Self, Problem> {
        let mut controller = Self::new(save.open().await?, Timing::Continuous);
        controller.saving.view = SavedView { cursor: save.cursor, zoom: save.zoom };
        controller.saving.stamp = save.stamp;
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
    pub fn replacing_bad_save(mut self, replaces: bool) -> Self {
        self.saving.replaces_bad_save = replaces;
        self
    }

    /// The options that open this game.
    pub fn address(&self) -> Options {
        match &self.saving.source_record {
            Some(record) => Options::default().with("record", record),
            None => self.session.recipe().options(),
        }
    }

    pub fn view(&self) -> SavedView {
        self.saving.view
    }

    pub fn set_view(&mut self, view: SavedView) {
        self.saving.view = view;
    }

    pub fn to_save(&self, env: &Environment) -> Save {
        let SavedView { cursor, zoom } = self.saving.view;
        let (stamp, origin) = (env.clock.date(), env.origin.clone());
        Save { stamp, origin, cursor, zoom, ..Save::of(&self.session) }
    }

    pub(super) fn save(&mut self, env: &mut Environment) {
        self.saving.due = None;
        let is_own = self.saving.source_record.is_none();
        if is_own {
            self.check_for_other_tries(env);
        }
        let save = self.to_save(env);
        // A board that was only looked at must not push a game in progress out of the store.
        if is_own && (self.session.moves() > 0 || self.session.is_assisted()) {
            env.store.save(self.session.recipe(), &save);
            self.saving.stamp = save.stamp;
        }
        self.effects.push(Effect::Keep(save.record));
    }

    pub(super) fn save_change(&mut self, env: &mut Environment) {
        self.saving.source_record = None;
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

    /// Keeps the clock and the view, unless another tab has taken this game further meanwhile.
    pub(super) fn save_on_leaving(&mut self, env: &mut Environment) {
        let saved = env.store.saved(self.session.recipe());
        let is_overtaken = saved.is_some_and(|save| save.stamp != self.saving.stamp);
        if self.saving.due.is_some() || (self.session.is_timed() && !is_overtaken) {
            self.save(env);
        }
    }

    pub(super) fn check_for_other_tries_at_start(&mut self, env: &mut Environment) {
        if self.saving.replaces_bad_save {
            env.store.put_save_aside(self.session.recipe());
        }
        if self.saving.source_record.is_none() && self.saving.stamp == 0 {
            self.check_for_other_tries(env);
        }
    }

    /// A second go at a board is assisted, however the player came by it.
    fn check_for_other_tries(&mut self, env: &mut Environment) {
        if !self.session.is_assisted() && env.store.has_other_try(&self.session.record()) {
            self.session.mark_assisted();
        }
    }
}
