//! Keeping the game in the store, and taking it up again.

use super::{Pause, Table};
use crate::store::Save;
use crate::text::Problem;
use crate::web::context::Context;
use crate::web::screen::Screen;

impl Table {
    /// A saved game comes back paused.
    pub async fn resume(save: Save) -> Result<Box<dyn Screen>, Problem> {
        let mut table = Self::new(save.open().await?);
        let game = table.session.game();
        if let Some(cursor) =
            save.cursor.filter(|&cell| game.size().contains(cell) && game.controls().has_cursor())
        {
            table.board.move_cursor(cursor);
        }
        table.board.camera.set_zoom(save.zoom.map(|zoom| zoom as f32));
        table.stamp = save.stamp;
        table.pause = table.session.is_timed().then_some(Pause::Held);
        Ok(Box::new(table))
    }

    pub fn to_save(&self, cx: &Context) -> Save {
        let (cursor, zoom) =
            (Some(self.board.cursor), self.board.camera.zoom().map(|zoom| zoom as usize));
        Save {
            stamp: js_sys::Date::now() as u64,
            origin: cx.origin.clone(),
            cursor,
            zoom,
            ..Save::of(&self.session)
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        self.save_due = None;
        if self.source_record.is_none() {
            self.mind_other_tries(cx);
        }
        let save = self.to_save(cx);
        // A board that was only looked at must not push a game in progress out of the store.
        if self.source_record.is_none() && (self.session.moves() > 0 || self.session.is_assisted())
        {
            cx.store.save(self.session.recipe(), &save);
            self.stamp = save.stamp;
        }
        cx.keep_record(save.record);
    }

    /// Saves now, or within a second where that would slow the game.
    pub(super) fn save_soon(&mut self, cx: &mut Context) {
        const QUICK_TO_SAVE: usize = 2000;
        if self.is_over() || !(self.is_running() || self.session.length() > QUICK_TO_SAVE) {
            self.save(cx);
        } else {
            self.save_due.get_or_insert(cx.now + 1000.0);
        }
    }

    /// Keeps the clock and the view, unless another tab has taken this game further meanwhile.
    pub(super) fn save_on_leaving(&mut self, cx: &mut Context) {
        if self.save_due.is_some() || (self.session.is_timed() && !self.is_overtaken(cx)) {
            self.save(cx);
        }
    }

    fn is_overtaken(&self, cx: &mut Context) -> bool {
        cx.store.saved(self.session.recipe()).is_some_and(|save| save.stamp != self.stamp)
    }

    /// A second go at a board is assisted, however the player came by it.
    pub(super) fn mind_other_tries(&mut self, cx: &mut Context) {
        if !self.session.is_assisted() && cx.store.has_other_try(&self.session.record()) {
            self.session.mark_assisted();
        }
    }
}
