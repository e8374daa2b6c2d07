//! Carrying out commands in the order that they came, and reporting what they did.

use super::{Controller, Effect, Environment, Remark};
use crate::game::{AnyMove, Response, Status};
use crate::play::{Command, words as say};
use crate::sound::{Cue, Sound};
use crate::text::{Phrase, Problem, Text};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

/// Sounds that come closer together than this are only noise.
const MIN_SOUND_MILLIS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Player,
    Host(u32),
    /// A tick or the built-in player. Its moves are not read out, and its refusals are no fault.
    Machine,
}

type Job = (Command, Source);

/// Moves that one key press or tap stood for, and that Undo takes back together.
struct Group {
    positions: Range<usize>,
    retelling: Option<(Phrase, Cue)>,
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    doing: Option<Job>,
    /// The last command that changed the game, if that is still to be reported.
    unreported: Option<Job>,
    /// What to remark once the waiting moves are made.
    note: Option<Text>,
    groups: Vec<Group>,
}

impl Queue {
    pub fn is_busy(&self) -> bool {
        self.doing.is_some() || !self.waiting.is_empty()
    }

    pub fn add(&mut self, command: Command, source: Source) {
        self.waiting.push_back((command, source));
    }

    /// Empties the queue, and gives the calls that will now never be carried out.
    pub fn drop_all(&mut self) -> Vec<u32> {
        let call = |(_, source)| if let Source::Host(call) = source { Some(call) } else { None };
        self.doing.take().into_iter().chain(self.waiting.drain(..)).filter_map(call).collect()
    }

    /// Notes that the moves of `response` are about to be made from `position` on.
    pub fn group(&mut self, response: &Response, position: usize) {
        self.groups.retain(|group| group.positions.end <= position);
        if response.moves.len() > 1 {
            let positions = position..position + response.moves.len();
            self.groups.push(Group { positions, retelling: response.retelling });
        }
    }

    /// The group that the move from `position` on belongs to.
    fn group_at(&self, position: usize) -> Option<&Group> {
        self.groups.iter().find(|group| group.positions.contains(&position))
    }
}

impl Controller {
    /// Undo and Redo go as far as the player went in one go.
    pub(super) fn enqueue(&mut self, command: Command) {
        let position = self.session.position();
        let times = match command {
            Command::Undo if position > 0 => {
                self.queue.group_at(position - 1).map(|group| position - group.positions.start)
            }
            Command::Redo => {
                let end = self.queue.group_at(position).map(|group| group.positions.end);
                end.map(|end| end.min(self.session.length()) - position)
            }
            Command::Play(_) => {
                self.queue.group(&Response::default(), position);
                None
            }
            _ => None,
        };
        for _ in 0..times.unwrap_or(1).max(1) {
            self.queue.add(command, Source::Player);
        }
    }

    pub(super) fn enqueue_typed(&mut self, typed: &str, source: Source) {
        match Command::parse(typed, self.session.recipe().kind) {
            Ok(command) => {
                if let Command::Play(_) = command {
                    self.queue.group(&Response::default(), self.session.position());
                }
                self.queue.add(command, source);
            }
            Err(problem) => self.refuse(&problem, source),
        }
    }

    pub(super) fn enqueue_together(&mut self, response: Response) {
        self.queue.group(&response, self.session.position());
        for next in response.moves {
            self.queue.add(Command::Play(next), Source::Player);
        }
        self.queue.note = response.note;
    }

    /// Whether a key that is held down should wait until it is pressed afresh.
    pub fn wants_fresh_key(&self) -> bool {
        self.remark.is_some()
    }

    pub fn has_refused(&self) -> bool {
        !self.queue.is_busy() && matches!(self.remark, Some(Remark::Refusal(_)))
    }

    /// Works through the commands until they are done or the time is up.
    pub(super) fn work(&mut self, env: &mut Environment) {
        loop {
            let result = if self.queue.doing.is_some() {
                self.session.advance()
            } else if let Some(job) = self.queue.waiting.pop_front() {
                self.queue.doing = Some(job);
                self.session.begin(job.0)
            } else {
                break;
            };
            if let Some(job) = self.queue.doing.take_if(|_| !self.session.is_busy()) {
                self.conclude(job, result, env);
            } else if !env.has_time() {
                // The player's own move shows while the computer thinks about its reply.
                return self.effects.push(Effect::ShowMove(0.0));
            }
        }
        self.report(env);
    }

    pub(super) fn conclude(
        &mut self,
        job: Job,
        result: Result<(), Problem>,
        env: &mut Environment,
    ) {
        let (command, source) = job;
        if let Err(problem) = result {
            self.report(env);
            return self.refuse(&problem, source);
        }
        self.remark = self.queue.note.take().map(Remark::Advice);
        if source != Source::Machine {
            // Whoever gave this command has taken over.
            self.autoplay = None;
            self.clock.settle();
        }
        match command {
            Command::Play(_) => self.count_move(env),
            Command::Restart => self.results.start_again(),
            _ => {}
        }
        match self.session.hint().filter(|_| command == Command::Hint) {
            Some(hint) => {
                self.effects.push(Effect::Say(hint.text.clone()));
                self.point_at(hint.moves.first().copied());
                self.save_soon(env);
            }
            None => self.queue.unreported = Some(job),
        }
        if let Source::Host(call) = source {
            let state = self.report(env).unwrap_or_else(|| self.state(env));
            self.effects.push(Effect::Answer(call, Ok(state)));
        }
    }

    pub(super) fn refuse(&mut self, problem: &Problem, source: Source) {
        match source {
            Source::Machine => return,
            Source::Host(call) => self.effects.push(Effect::Answer(call, Err(problem.clone()))),
            Source::Player => self.effects.push(Effect::Sound(Sound::Refused)),
        }
        self.effects.push(Effect::Refused(problem.clone()));
        self.say(problem.text.clone());
        self.queue.note = None;
        self.remark = Some(Remark::Refusal(problem.text.clone()));
    }

    /// Shows, sounds, says and saves the latest change, if there is one, and gives the new state.
    pub(super) fn report(&mut self, env: &mut Environment) -> Option<Rc<str>> {
        let (command, source) = self.queue.unreported.take()?;
        let is_forward = matches!(command, Command::Play(_) | Command::Redo);
        let max_millis = match &self.autoplay {
            _ if !is_forward => 0.0,
            Some(autoplay) => autoplay.period(&self.session),
            None => f64::INFINITY,
        };
        self.effects.push(Effect::ShowMove(max_millis));
        if let Command::Play(next) = command {
            self.point_at(Some(next));
        }
        let news = self.news(command, source);
        self.effects.extend(news.map(Effect::Say));
        let cue = self.retelling().map(|(_, cue)| cue).or(self.session.game().motion().cue);

        self.analysis.renew(&self.session);
        // Saving comes first, since it may find that this is a second try.
        self.save_change(env);
        self.take_stock(env);
        let state = self.state(env);
        self.effects.push(Effect::Moved(state.clone()));
        match self.session.status() {
            Status::Playing if max_millis > MIN_SOUND_MILLIS => {
                self.effects.extend(cue.map(|cue| Effect::Sound(Sound::Move(cue))));
            }
            Status::Won | Status::Lost | Status::Drawn if is_forward => {
                self.end(env);
                self.effects.push(Effect::Ended(state.clone()));
            }
            _ => {}
        }
        Some(state)
    }

    fn point_at(&mut self, next: Option<AnyMove>) {
        if let Some(cell) = next.and_then(AnyMove::cell) {
            self.saving.view.cursor = Some(cell);
            self.effects.push(Effect::PointAt(cell));
        }
    }

    /// What is read out after a command, if anything.
    fn news(&self, command: Command, source: Source) -> Option<Text> {
        let game = self.session.game();
        let is_routine = match &self.autoplay {
            _ if source != Source::Machine => false,
            Some(autoplay) => !autoplay.is_done(),
            // Ticks come too fast to read out, but one that makes a sound is news.
            None => game.motion().cue.is_none(),
        };
        Some(match (command, self.retelling()) {
            (Command::Undo, _) => say::undone().then(game.whereabouts()),
            (Command::Restart, _) => say::restarted().then(game.whereabouts()),
            _ if is_routine => return None,
            (_, Some((words, _))) => words().then(game.whereabouts()),
            _ => game.summary(),
        })
    }

    /// That of the group of moves that has just been completed.
    fn retelling(&self) -> Option<(Phrase, Cue)> {
        let position = self.session.position();
        self.queue.groups.iter().find(|group| group.positions.end == position)?.retelling
    }
}
