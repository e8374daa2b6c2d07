//! The solvers' work in the background: the overlay, the "trapped" notice and the review.

use super::Table;
use crate::board::Cell;
use crate::games::{Advice, Mark, Status};
use crate::play::{Command, Session};
use crate::task::Task;
use crate::text::page as say;
use crate::web::context::Context;
use std::ops::Range;

#[derive(Default)]
pub struct Analysis {
    pub shows_overlay: bool,
    pub is_trapped: bool,
    /// The overlay during the game, and the review after it.
    pub advice: Option<Advice>,
    advising: Option<Task<Advice>>,
    checking: Option<Task<bool>>,
    /// Whether `checking` is about a position that the player has left.
    is_check_stale: bool,
    /// While looking for the last position with a way out: the positions that it may yet be.
    rescue: Option<Range<usize>>,
}

impl Analysis {
    /// Drops what was known, and starts on the position as it is now.
    pub fn renew(&mut self, session: &Session, cx: &Context) {
        let (game, is_over) = (session.game(), session.status() != Status::Playing);
        // A first check on a large board learns what makes the later ones quick. If each move
        // cancelled it, that would never be learnt.
        let unfinished = self.checking.take().filter(|_| self.rescue.is_none() && !is_over);
        *self = Self {
            is_check_stale: unfinished.is_some(),
            shows_overlay: self.shows_overlay,
            // The notice stays up until the new answer is in, so that it does not flicker.
            is_trapped: self.is_trapped && !is_over,
            advising: match is_over {
                true => game.review(),
                false => game.overlay().filter(|_| self.shows_overlay && cx.settings.assist),
            },
            checking: unfinished.or_else(|| game.trapped().filter(|_| !is_over)),
            ..Self::default()
        };
    }

    pub fn hide_overlay(&mut self) {
        if std::mem::take(&mut self.shows_overlay) {
            (self.advice, self.advising) = (None, None);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.advising.is_some() || self.checking.is_some()
    }

    pub fn marks(&self, session: &Session) -> Vec<(Cell, Mark)> {
        self.advice.iter().chain(session.hint()).flat_map(|advice| &advice.marks).copied().collect()
    }
}

impl Table {
    pub(super) fn analyse(&mut self, cx: &mut Context) {
        if let Some(advice) = cx.work_on(&mut self.analysis.advising) {
            if self.is_over() {
                cx.announce(&self.verdict().then(advice.text.clone()));
            }
            self.analysis.advice = Some(advice);
        }
        while let Some(is_trapped) = cx.work_on(&mut self.analysis.checking) {
            match self.analysis.rescue.take() {
                None if std::mem::take(&mut self.analysis.is_check_stale) => {
                    self.analysis.checking = self.session.game().trapped();
                }
                Some(range) if is_trapped => self.rescue_within(range.start..middle(&range), cx),
                Some(range) => self.rescue_within(middle(&range)..range.end, cx),
                None => {
                    if is_trapped {
                        cx.announce(&say::trapped().then(self.session.game().whereabouts()));
                    }
                    self.analysis.is_trapped = is_trapped;
                }
            }
        }
    }

    /// Once trapped is trapped for good, so halving finds the last position that had a way out.
    pub(super) fn rescue_within(&mut self, range: Range<usize>, cx: &mut Context) {
        if range.len() > 1 {
            self.analysis.checking = self.session.game_at(middle(&range)).trapped();
            (self.analysis.rescue, self.analysis.is_check_stale) = (Some(range), false);
        } else if self.session.assist().is_ok() {
            self.session.seek(range.start);
            self.analysis.is_trapped = false;
            self.tell_of(Command::Undo, cx);
        }
    }
}

fn middle(range: &Range<usize>) -> usize {
    range.start.midpoint(range.end)
}
