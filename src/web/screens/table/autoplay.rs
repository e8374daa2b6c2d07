//! Moves that play themselves: a timed game's ticks, the built-in player, and a walk to a tapped tile.

use super::Table;
use super::commands::Source;
use crate::board::Cell;
use crate::games::{Advice, Controls, Game, Mark, Move};
use crate::play::{Command, Ticker};
use crate::task::Task;
use crate::text::Text;
use crate::web::context::Context;
use std::collections::VecDeque;

/// The most of a planned route that is drawn. A whole one, doubling back, cannot be read.
const ROUTE_SHOWN: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Watchable,
    Fast,
    /// The player's own walk, which takes a moment however far it goes.
    Walk {
        moves: usize,
    },
}

pub struct Autoplay {
    pub pace: Pace,
    /// What the built-in player says about its plan.
    pub remark: Text,
    planning: Option<Task<Advice>>,
    moves: VecDeque<Move>,
    route: Vec<Cell>,
    ticker: Ticker,
    /// Where the game stood when the last plan was asked for.
    planned_at: Option<usize>,
}

impl Autoplay {
    pub fn new(pace: Pace, moves: Vec<Move>) -> Self {
        let (remark, ticker) = (Text::default(), Ticker::default());
        Self {
            pace,
            remark,
            planning: None,
            moves: moves.into(),
            route: Vec::new(),
            ticker,
            planned_at: None,
        }
    }

    pub fn is_pilot(&self) -> bool {
        !matches!(self.pace, Pace::Walk { .. })
    }

    pub fn is_done(&self) -> bool {
        !self.is_pilot() && self.moves.is_empty()
    }

    pub fn route(&self) -> &[Cell] {
        &self.route[..self.route.len().min(ROUTE_SHOWN)]
    }

    /// Milliseconds from one move to the next.
    pub fn period(&self, game: &dyn Game) -> f64 {
        match (self.pace, game.controls()) {
            (Pace::Walk { moves }, _) => (500.0 / moves as f64).min(45.0),
            (Pace::Fast, Controls::Cursor { .. }) => 16.0,
            (Pace::Fast, _) => 400.0 / game.size().count().clamp(40, 20_000) as f64,
            (Pace::Watchable, Controls::Timed { period, .. }) => period.into(),
            (Pace::Watchable, Controls::Steps { .. }) => 130.0,
            (Pace::Watchable, Controls::Cursor { flags }) => {
                if flags {
                    200.0
                } else {
                    700.0
                }
            }
        }
    }
}

pub fn route_of(advice: &Advice) -> Vec<Cell> {
    advice.marks.iter().filter(|(_, mark)| *mark == Mark::Route).map(|&(cell, _)| cell).collect()
}

impl Table {
    pub(super) fn tick(&mut self, cx: &mut Context) {
        let (Some(ticker), Controls::Timed { period, mut heading }) =
            (&mut self.ticker, self.session.game().controls())
        else {
            return;
        };
        for _ in 0..ticker.ticks(cx.now, period.into()) {
            heading = self.turns.next(heading);
            self.jobs.add(Command::Play(Move::Go(heading)), Source::Machine);
        }
    }

    /// Makes the moves that have fallen due, asking for a new plan whenever the last has run out.
    pub(super) fn drive(&mut self, cx: &mut Context) {
        let game = self.session.game();
        let Some(autoplay) = self.autoplay.as_mut().filter(|_| !self.jobs.is_busy()) else {
            return;
        };
        let mut due = if autoplay.planning.is_some() {
            1
        } else {
            autoplay.ticker.ticks(cx.now, autoplay.period(game))
        };
        while due > 0 && !self.jobs.is_busy() && self.refill(cx) {
            let Some(autoplay) = &mut self.autoplay else { return };
            let count = due.min(autoplay.moves.len());
            due -= count;
            let mut steps = 0;
            for next in autoplay.moves.drain(..count) {
                steps += usize::from(next != Move::Swap);
                self.jobs.add(Command::Play(next), Source::Machine);
            }
            autoplay.route.drain(..steps.min(autoplay.route.len()));
            self.work(cx);
            if !cx.has_time() {
                break;
            }
        }
        self.autoplay.take_if(|autoplay| autoplay.is_done());
    }

    /// Whether there are moves to make now.
    fn refill(&mut self, cx: &mut Context) -> bool {
        let Some(autoplay) = &mut self.autoplay else { return false };
        if autoplay.moves.is_empty() && autoplay.is_pilot() && autoplay.planning.is_none() {
            let position = Some(self.session.position());
            // A plan that changed nothing would only be made again.
            if std::mem::replace(&mut autoplay.planned_at, position) == position {
                self.refusal = self.autoplay.take().map(|autoplay| autoplay.remark);
                return false;
            }
            autoplay.planning = Some(self.session.game().plan());
        }
        if let Some(plan) = cx.work_on(&mut autoplay.planning) {
            if autoplay.remark.is_empty() {
                cx.announce(&plan.text);
            }
            autoplay.route = route_of(&plan);
            (autoplay.moves, autoplay.remark) = (plan.moves.into(), plan.text);
        }
        !autoplay.moves.is_empty()
    }
}
