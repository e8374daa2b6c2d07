//! Moves that play themselves: the built-in player's, and a walk to a cell that was tapped.

use super::commands::Source;
use super::{Controller, Effect, Environment, Remark};
use crate::board::{Cell, Direction};
use crate::game::{Advice, Answer, AnyMove, Controls, Move, Question, Response};
use crate::play::{Command, Session, Ticker};
use crate::text::Text;
use std::collections::VecDeque;

/// The most of a planned route that is drawn. A whole one, doubling back, cannot be read.
const MAX_ROUTE_SHOWN: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Watchable,
    Fast,
}

#[derive(Clone, Copy)]
enum Driver {
    BuiltInPlayer(Speed),
    /// The player's own walk of so many moves, which takes a moment however far it goes.
    Walk(usize),
}

pub struct Autoplay {
    driver: Driver,
    /// What the built-in player says about its plan.
    pub remark: Text,
    planning: Option<Answer>,
    moves: VecDeque<AnyMove>,
    route: Vec<Cell>,
    ticker: Ticker,
    /// Where the game stood when the last plan was asked for.
    planned_at: Option<usize>,
}

impl Autoplay {
    fn new(driver: Driver, moves: Vec<AnyMove>) -> Self {
        Self {
            driver,
            remark: Text::default(),
            planning: None,
            moves: moves.into(),
            route: Vec::new(),
            ticker: Ticker::default(),
            planned_at: None,
        }
    }

    pub fn is_built_in_player(&self) -> bool {
        matches!(self.driver, Driver::BuiltInPlayer(_))
    }

    pub fn is_done(&self) -> bool {
        !self.is_built_in_player() && self.moves.is_empty()
    }

    pub fn route(&self) -> &[Cell] {
        &self.route[..self.route.len().min(MAX_ROUTE_SHOWN)]
    }

    pub fn toggle_speed(&mut self) {
        if let Driver::BuiltInPlayer(speed) = &mut self.driver {
            *speed = if *speed == Speed::Fast { Speed::Watchable } else { Speed::Fast };
        }
    }

    /// Milliseconds from one move to the next.
    pub fn period(&self, session: &Session) -> f64 {
        let speed = match self.driver {
            Driver::Walk(moves) => return (500.0 / moves as f64).min(45.0),
            Driver::BuiltInPlayer(speed) => speed,
        };
        match (speed, session.game().controls()) {
            (Speed::Fast, Controls::Cursor) => 16.0,
            (Speed::Fast, _) => 400.0 / session.game().size().count().clamp(40, 20_000) as f64,
            (Speed::Watchable, Controls::Timed { period, .. }) => period.into(),
            (Speed::Watchable, _) => session.recipe().kind.autoplay_millis.into(),
        }
    }
}

impl Controller {
    /// How fast the built-in player is playing, if it is.
    pub fn autoplay_speed(&self) -> Option<Speed> {
        match self.autoplay.as_ref()?.driver {
            Driver::BuiltInPlayer(speed) => Some(speed),
            Driver::Walk(_) => None,
        }
    }

    pub(super) fn toggle_autoplay(&mut self, env: &mut Environment) {
        if self.autoplay.take().is_none() && self.accept_help(env) {
            self.autoplay =
                Some(Autoplay::new(Driver::BuiltInPlayer(Speed::Watchable), Vec::new()));
            self.clock.settle();
            self.remark = None;
        }
    }

    pub(super) fn walk(&mut self, response: Response) {
        self.queue.group(&response, self.session.position());
        self.autoplay = Some(Autoplay::new(Driver::Walk(response.moves.len()), response.moves));
    }

    /// Makes the moves that have fallen due, asking for a new plan whenever the last has run out.
    pub(super) fn drive(&mut self, env: &mut Environment) {
        let Some(autoplay) = self.autoplay.as_mut().filter(|_| !self.queue.is_busy()) else {
            return;
        };
        let period = autoplay.period(&self.session);
        let mut due =
            if autoplay.planning.is_some() { 1 } else { autoplay.ticker.ticks(env.now, period) };
        while due > 0 && !self.queue.is_busy() && self.refill(env) {
            let Some(autoplay) = &mut self.autoplay else { return };
            let count = due.min(autoplay.moves.len());
            due -= count;
            let mut steps = 0;
            for next in autoplay.moves.drain(..count) {
                steps += usize::from(Direction::unpack(next).is_some());
                self.queue.add(Command::Play(next), Source::Machine);
            }
            autoplay.route.drain(..steps.min(autoplay.route.len()));
            self.work(env);
            if !env.has_time() {
                break;
            }
        }
        self.autoplay.take_if(|autoplay| autoplay.is_done());
    }

    /// Whether there are moves to make now.
    fn refill(&mut self, env: &mut Environment) -> bool {
        let Some(autoplay) = &mut self.autoplay else { return false };
        if autoplay.moves.is_empty() && autoplay.is_built_in_player() && autoplay.planning.is_none()
        {
            let position = Some(self.session.position());
            // A plan that changed nothing would only be made again.
            if std::mem::replace(&mut autoplay.planned_at, position) == position {
                let reason = autoplay.remark.clone();
                self.autoplay = None;
                self.remark = Some(Remark::Refusal(reason.clone()));
                self.say(reason);
                return false;
            }
            autoplay.planning = self.session.game().ask(Question::Plan);
        }
        if let Some(plan) = env.work_on(&mut autoplay.planning) {
            let plan = plan.unwrap_or_else(Advice::from);
            if autoplay.remark.is_empty() {
                self.effects.push(Effect::Say(plan.text.clone()));
            }
            autoplay.route = plan.route();
            autoplay.moves = plan.moves.into();
            autoplay.remark = plan.text;
        }
        !autoplay.moves.is_empty()
    }
}
