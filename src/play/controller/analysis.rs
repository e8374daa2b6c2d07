//! The solvers' work in the background: the overlay, the "trapped" notice and the review.

use super::commands::Source;
use super::{Controller, Environment};
use crate::game::{Advice, Answer, Question, Status};
use crate::play::{Command, Session, words as say};
use std::ops::Range;

/// What the search for a way out is for.
#[derive(Default)]
enum Purpose {
    /// The position on show.
    #[default]
    Check,
    /// A position that the player has left since.
    StaleCheck,
    /// Finding the last position with a way out, which is one of these.
    Rescue(Range<usize>),
}

#[derive(Default)]
pub struct Analysis {
    shows_overlay: bool,
    pub is_trapped: bool,
    /// The overlay during the game, and the review after it.
    pub advice: Option<Advice>,
    advising: Option<Answer>,
    searching: Option<Answer>,
    purpose: Purpose,
}

impl Analysis {
    /// Drops what was known, and starts on the position as it is now.
    pub fn renew(&mut self, session: &Session) {
        let game = session.game();
        self.advice = None;
        if session.status() != Status::Playing {
            let advising = game.ask(Question::Review);
            *self = Self { shows_overlay: self.shows_overlay, advising, ..Self::default() };
            return;
        }
        self.advising = if self.shows_overlay { game.ask(Question::Overlay) } else { None };
        // A first search on a large board learns what makes the later ones quick. If each move
        // cancelled it, that would never be learnt. The notice stays up until the answer is in.
        if self.searching.is_some() && !matches!(self.purpose, Purpose::Rescue(_)) {
            self.purpose = Purpose::StaleCheck;
        } else {
            (self.searching, self.purpose) = (game.ask(Question::WayOut), Purpose::Check);
        }
    }

    pub fn hide_overlay(&mut self) {
        if std::mem::take(&mut self.shows_overlay) {
            (self.advice, self.advising) = (None, None);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.advising.is_some() || self.searching.is_some()
    }
}

impl Controller {
    pub fn shows_overlay(&self) -> bool {
        self.analysis.shows_overlay
    }

    pub(super) fn toggle_overlay(&mut self, env: &mut Environment) {
        if self.shows_overlay() {
            return self.analysis.hide_overlay();
        }
        self.analysis.shows_overlay = self.accept_help(env);
        self.analysis.renew(&self.session);
    }

    pub(super) fn analyse(&mut self, env: &mut Environment) {
        if let Some(answer) = env.work_on(&mut self.analysis.advising) {
            let mut advice = answer.unwrap_or_else(Advice::from);
            if self.stars() > 0 {
                advice.text = say::stars(self.stars()).then(advice.text);
            }
            if self.is_over() {
                let best = self.about_the_best().unwrap_or_default();
                self.say(self.verdict().then(advice.text.clone()).then(best));
            }
            self.analysis.advice = Some(advice);
        }
        while let Some(way_out) = env.work_on(&mut self.analysis.searching) {
            let is_trapped = way_out.is_err();
            match std::mem::take(&mut self.analysis.purpose) {
                Purpose::Check => {
                    if is_trapped {
                        self.say(say::trapped().then(self.session.game().whereabouts()));
                    }
                    self.analysis.is_trapped = is_trapped;
                }
                Purpose::StaleCheck => {
                    self.analysis.searching = self.session.game().ask(Question::WayOut);
                }
                Purpose::Rescue(range) if is_trapped => {
                    self.rescue_within(range.start..middle(&range), env);
                }
                Purpose::Rescue(range) => self.rescue_within(middle(&range)..range.end, env),
            }
        }
    }

    /// Once trapped is trapped for good, so halving finds the last position that had a way out.
    pub(super) fn rescue_within(&mut self, range: Range<usize>, env: &mut Environment) {
        if range.len() > 1 {
            self.analysis.searching = self.session.game_at(middle(&range)).ask(Question::WayOut);
            self.analysis.purpose = Purpose::Rescue(range);
        } else if self.session.assist().is_ok() {
            self.session.seek(range.start);
            self.analysis.is_trapped = false;
            self.conclude((Command::Undo, Source::Player), Ok(()), env);
            self.report(env);
        }
    }
}

fn middle(range: &Range<usize>) -> usize {
    range.start.midpoint(range.end)
}
