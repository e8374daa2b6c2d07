//! Carrying out commands in the order that they came, and telling everyone what they did.

use super::{Pause, Table};
use crate::games::{Cue, Move, Status};
use crate::play::{Command, Turns};
use crate::sound::Effect;
use crate::text::{Problem, Text, page as say};
use crate::web::context::Context;
use std::collections::VecDeque;

/// A call from the host. The number is for the answer.
pub enum Call {
    Ready(u32),
    Play(u32, String),
    Pause,
    Resume,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Player,
    Host(u32),
    /// A tick or the autopilot. Its moves are not read out, and its refusals are nobody's fault.
    Machine,
}

#[derive(Default)]
pub struct Jobs {
    waiting: VecDeque<(Command, Source)>,
    doing: Option<(Command, Source)>,
    /// The last command that changed the game, if that is still to be told.
    untold: Option<(Command, Source)>,
}

impl Jobs {
    pub fn is_busy(&self) -> bool {
        self.doing.is_some() || !self.waiting.is_empty()
    }

    pub fn add(&mut self, command: Command, source: Source) {
        self.waiting.push_back((command, source));
    }
}

impl Table {
    pub fn call(&mut self, call: Call, cx: &mut Context) {
        self.wind_clock(cx);
        match call {
            Call::Ready(call) => {
                let state = self.state(cx);
                cx.reply(Some(call), Ok(state));
            }
            Call::Play(call, typed) => self.submit_typed(&typed, Source::Host(call), cx),
            Call::Pause => self.set_pause(Some(Pause::Held), cx),
            Call::Resume => self.go_on(cx),
        }
    }

    /// Answers the calls that will now never be carried out.
    pub fn abandon(&mut self, cx: &mut Context) {
        for (_, source) in self.jobs.doing.take().into_iter().chain(self.jobs.waiting.drain(..)) {
            if let Source::Host(call) = source {
                cx.reply(Some(call), Err(&Problem::new("replaced", say::replaced())));
            }
        }
    }

    pub(super) fn submit_typed(&mut self, typed: &str, source: Source, cx: &mut Context) {
        match Command::parse(typed, self.session.recipe().kind) {
            Ok(command) => {
                if let Command::Play(_) = command {
                    self.note_gesture(1);
                }
                self.submit(command, source, cx);
            }
            Err(problem) => self.refuse(&problem, source, cx),
        }
    }

    pub(super) fn submit(&mut self, command: Command, source: Source, cx: &mut Context) {
        self.jobs.add(command, source);
        self.work(cx);
    }

    /// Makes the moves that one key press or tap stands for.
    pub(super) fn submit_gesture(&mut self, moves: &[Move], cx: &mut Context) {
        self.note_gesture(moves.len());
        moves.iter().for_each(|&next| self.jobs.add(Command::Play(next), Source::Player));
        self.work(cx);
    }

    pub(super) fn note_gesture(&mut self, moves: usize) {
        let position = self.session.position();
        self.gestures.retain(|gesture| gesture.end <= position);
        if moves > 1 {
            self.gestures.push(position..position + moves);
        }
    }

    /// Undoes or redoes as much as the player did in one go.
    pub(super) fn travel(&mut self, command: Command, cx: &mut Context) {
        let position = self.session.position();
        let steps = self.gestures.iter().find_map(|gesture| match command {
            Command::Undo => (gesture.start + 1..=gesture.end)
                .contains(&position)
                .then(|| position - gesture.start),
            _ => gesture
                .contains(&position)
                .then(|| gesture.end.min(self.session.length()) - position),
        });
        (0..steps.unwrap_or(1).max(1)).for_each(|_| self.jobs.add(command, Source::Player));
        self.work(cx);
    }

    /// Works through the commands until they are done or the frame is used up.
    pub(super) fn work(&mut self, cx: &mut Context) {
        loop {
            let result = match self.jobs.doing {
                Some(_) => self.session.advance(),
                None => match self.jobs.waiting.pop_front() {
                    Some(job) => self.begin(job),
                    None => break,
                },
            };
            if let Some(job) = self.jobs.doing.take_if(|_| !self.session.is_busy()) {
                self.conclude(job, result, cx);
            } else if !cx.has_time() {
                // The player's own move shows while the computer thinks about its reply.
                return self.board.show_move(self.session.game(), 0.0, cx);
            }
        }
        self.tell(cx);
    }

    fn begin(&mut self, job: (Command, Source)) -> Result<(), Problem> {
        self.jobs.doing = Some(job);
        let tally = self.tally_so_far();
        self.session.begin(job.0)?;
        if job.0 == Command::Restart {
            self.tally = tally;
        }
        Ok(())
    }

    fn conclude(&mut self, job: (Command, Source), result: Result<(), Problem>, cx: &mut Context) {
        let (command, source) = job;
        if let Err(problem) = result {
            self.tell(cx);
            return self.refuse(&problem, source, cx);
        }
        (self.refusal, self.note) = (None, None);
        if source != Source::Machine {
            // Whoever gave this command has taken over.
            (self.autoplay, self.pause, self.ticker, self.turns) =
                (None, None, None, Turns::default());
        }
        match (self.session.hint(), command) {
            (Some(hint), Command::Hint) => {
                cx.announce(&hint.text);
                if let Some(Move::Pick(cell) | Move::Flag(cell)) = hint.moves.first() {
                    self.board.move_cursor(*cell);
                }
                self.save_soon(cx);
            }
            _ => self.jobs.untold = Some(job),
        }
        if let Source::Host(call) = source {
            self.tell(cx);
            let state = self.state(cx);
            cx.reply(Some(call), Ok(state));
        }
    }

    pub(super) fn refuse(&mut self, problem: &Problem, source: Source, cx: &mut Context) {
        match source {
            Source::Machine => return,
            Source::Host(call) => cx.reply(Some(call), Err(problem)),
            Source::Player => {
                // A key held against a wall complains once.
                self.ignores_repeats = true;
                cx.sound(Effect::Refused);
            }
        }
        cx.emit_error(problem);
        cx.announce(&problem.text);
        self.refusal = Some(problem.text.clone());
    }

    /// The game was changed directly, as if by `command`.
    pub(super) fn tell_of(&mut self, command: Command, cx: &mut Context) {
        self.conclude((command, Source::Player), Ok(()), cx);
        self.tell(cx);
    }

    /// Shows, sounds, says, saves and reports the latest change.
    fn tell(&mut self, cx: &mut Context) {
        let Some((command, source)) = self.jobs.untold.take() else { return };
        let (game, is_forward) =
            (self.session.game(), matches!(command, Command::Play(_) | Command::Redo));
        let most_millis =
            self.autoplay.as_ref().map_or(f64::INFINITY, |autoplay| autoplay.period(game));
        self.board.show_move(game, if is_forward { most_millis } else { 0.0 }, cx);
        if let Command::Play(Move::Pick(cell) | Move::Flag(cell)) = command
            && cell != self.board.cursor
        {
            self.board.move_cursor(cell);
        }
        let cue = if self.has_backed_up() { Some(Cue::Step) } else { game.motion().cue };
        let cue = cue.filter(|_| is_forward && most_millis > 30.0);
        self.news(command, source).iter().for_each(|news| cx.announce(news));

        (self.source_record, self.is_new_best) = (None, false);
        self.analysis.renew(&self.session, cx);
        // Saving comes first, since it may find that the game is assisted.
        self.save_soon(cx);
        let state = self.state(cx);
        cx.emit("arcade-move", state.clone());
        match self.session.status() {
            Status::Playing => cue.into_iter().for_each(|cue| cx.sound(Effect::Move(cue))),
            _ if is_forward => {
                self.end(cx);
                cx.emit("arcade-end", state);
            }
            _ => {}
        }
    }

    /// What is read out after a command, if anything.
    fn news(&self, command: Command, source: Source) -> Option<Text> {
        let game = self.session.game();
        let is_routine = match &self.autoplay {
            _ if source != Source::Machine => false,
            Some(autoplay) => !autoplay.is_done(),
            // Ticks come too fast to read out, but a meal is news.
            None => game.motion().cue.is_none(),
        };
        Some(match command {
            Command::Undo => say::undone().then(game.whereabouts()),
            Command::Restart => say::restarted().then(game.whereabouts()),
            _ if is_routine => return None,
            _ if self.has_backed_up() => say::backed_up().then(game.whereabouts()),
            _ => game.summary(),
        })
    }

    /// Backing up is made of a swap, steps and a swap back, but the player sees one slide.
    fn has_backed_up(&self) -> bool {
        self.session.last_move() == Some(Move::Swap)
            && self.gestures.iter().any(|gesture| gesture.end == self.session.position())
    }
}
