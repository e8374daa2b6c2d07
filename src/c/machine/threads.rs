//! Threads, which take turns, and waiting, during which the pretended clock jumps ahead.

use super::{Ending, Flow, Halt, Machine, Pause};
use crate::c::limits::{MAX_STACK_BYTES, MAX_THREADS};
use crate::c::problem::Code;
use crate::c::program::{Program, Register, UNSET};
use crate::c::words::running as say;
use std::mem;

pub const FRAME_REGISTERS: usize = Register::MAX as usize + 1;
/// What a call takes of the stack, apart from its arrays and structs.
pub const FRAME_BYTES: usize = 48;
const STEPS_IN_A_TURN: u64 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub function: u32,
    /// Where its registers begin.
    pub base: u32,
    /// How many objects the stack held before it.
    pub objects: u32,
    /// The instruction that called it, if one did.
    pub caller: Option<u32>,
    pub result: Register,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wait {
    #[default]
    Nothing,
    Until(u64),
    Key,
    /// For another thread to end or to unlock something, but at most until this time.
    Signal(Option<u64>),
    /// The thread has ended, with this result.
    Finished(i64),
}

#[derive(Clone, Default)]
pub struct Thread {
    pub number: usize,
    /// The instruction that is carried out next.
    pub next: u32,
    pub registers: Vec<i64>,
    pub frames: Vec<Frame>,
    /// The variables in memory of all its frames.
    pub objects: Vec<i64>,
    pub stack_bytes: usize,
    /// Where to go on after each call from outside.
    pub interrupted: Vec<u32>,
    pub wait: Wait,
    /// When the wait that it keeps trying again runs out.
    pub deadline: Option<u64>,
}

impl Thread {
    pub fn new(program: &Program, number: usize, function: u32) -> Self {
        let mut registers = vec![0; FRAME_REGISTERS + 4096];
        let code = &program.functions[function as usize];
        registers[..code.locals.len()].fill(UNSET);
        let frames = vec![Frame { function, ..Frame::default() }];
        Self { number, next: code.entry, registers, frames, ..Self::default() }
    }

    pub fn base(&self) -> usize {
        self.frames.last().map_or(0, |frame| frame.base as usize)
    }

    /// How many frames the stack has room for.
    pub fn deepest(&self) -> usize {
        MAX_STACK_BYTES.saturating_sub(self.stack_bytes) / FRAME_BYTES
    }
}

impl Machine {
    fn thread_at(&self, number: usize) -> &Thread {
        if number == self.thread.number { &self.thread } else { &self.threads[number] }
    }

    pub(super) fn all_threads(&self) -> impl Iterator<Item = &Thread> {
        (0..self.threads.len()).map(|number| self.thread_at(number))
    }

    fn wake_time(&self, wait: Wait) -> Option<u64> {
        match wait {
            Wait::Nothing => Some(0),
            Wait::Until(time) => Some(time),
            Wait::Key => self.keys.get(self.state.input.next).map(|&(time, _)| time),
            Wait::Signal(deadline) => deadline,
            Wait::Finished(_) => None,
        }
    }

    /// The thread that can go on soonest, and when. Of those that can now, it is the next in turn.
    fn soonest(&self) -> Option<(u64, usize)> {
        let (count, now) = (self.threads.len(), self.time());
        let numbers = (1..=count).map(|distance| (self.thread.number + distance) % count);
        let times =
            numbers.filter_map(|it| Some((self.wake_time(self.thread_at(it).wait)?.max(now), it)));
        times.min_by_key(|&(time, _)| time)
    }

    fn switch_to(&mut self, number: usize) {
        let current = self.thread.number;
        mem::swap(&mut self.thread, &mut self.threads[current]);
        mem::swap(&mut self.thread, &mut self.threads[number]);
        self.thread.wait = Wait::Nothing;
        if self.threads.len() > 1 {
            self.state.turn_ends = self.state.steps + STEPS_IN_A_TURN;
        }
    }

    pub(super) fn next_turn(&mut self) {
        self.switch_to(self.soonest().map_or(self.thread.number, |(_, number)| number));
    }

    /// Finds a thread to run while this one waits, or says why there is none.
    pub(super) fn schedule(&mut self, time_limit: u64) -> Option<Pause> {
        match self.soonest() {
            Some((time, _)) if time > time_limit => return Some(Pause::Time(time)),
            Some((time, number)) => {
                self.state.delay += time - self.time();
                self.switch_to(number);
            }
            None if self.all_threads().any(|thread| thread.wait == Wait::Key) => {
                return Some(Pause::Input);
            }
            None if self.living_threads() == 0 => drop(self.end(Ending::Exited(0))),
            None => {
                let stuck = self.all_threads().position(|thread| !thread.frames.is_empty());
                self.switch_to(stuck.unwrap_or(0));
                self.stop(Code::Deadlock, say::deadlock());
            }
        }
        None
    }

    pub(in crate::c) fn living_threads(&self) -> usize {
        self.all_threads().filter(|thread| !matches!(thread.wait, Wait::Finished(_))).count()
    }

    pub(in crate::c) fn thread_number(&self) -> usize {
        self.thread.number
    }

    /// `None` while the thread runs.
    pub(in crate::c) fn thread_result(&self, number: usize) -> Option<i64> {
        match self.all_threads().nth(number).map(|thread| thread.wait) {
            Some(Wait::Finished(result)) => Some(result),
            Some(_) => None,
            None => Some(0),
        }
    }

    pub(in crate::c) fn start_thread(
        &mut self,
        function: i64,
        argument: i64,
    ) -> Flow<Option<usize>> {
        let Some(function) = self.own_function(function)? else { return Ok(None) };
        if self.living_threads() >= MAX_THREADS {
            return Err(self.stop(Code::OutOfMemory, say::too_many_threads(MAX_THREADS)));
        }
        // A game may start a thread for each sound, so the places of old ones are used again.
        let finished = self.all_threads().position(|it| matches!(it.wait, Wait::Finished(_)));
        let number = finished
            .filter(|_| self.threads.len() >= 2 * MAX_THREADS)
            .unwrap_or(self.threads.len());
        let mut thread = Thread::new(&self.program, number, function);
        if self.program.functions[function as usize].parameter_count > 0 {
            thread.registers[0] = argument;
        }
        self.threads.resize_with(self.threads.len().max(number + 1), Thread::default);
        self.threads[number] = thread;
        self.state.work += FRAME_REGISTERS as u64 / 16;
        self.state.turn_ends = self.state.turn_ends.min(self.state.steps + STEPS_IN_A_TURN);
        Ok(Some(number))
    }

    pub(in crate::c) fn finish_thread(&mut self, result: i64) {
        self.release_locals_from(0);
        let (number, wait) = (self.thread.number, Wait::Finished(result));
        self.thread = Thread { number, wait, next: self.thread.next, ..Thread::default() };
        self.signal();
    }

    /// Ends any thread but the one that is running.
    pub(in crate::c) fn kill_thread(&mut self, number: usize) {
        let current = self.thread.number;
        if number != current && self.thread_result(number).is_none() {
            self.switch_to(number);
            self.finish_thread(0);
            self.switch_to(current);
        }
    }

    /// Lets every thread that waits for another look again.
    pub(in crate::c) fn signal(&mut self) {
        for thread in self.threads.iter_mut().filter(|it| matches!(it.wait, Wait::Signal(_))) {
            thread.wait = Wait::Nothing;
        }
    }

    pub(in crate::c) fn sleep(&mut self, time: u64) {
        self.thread.wait = Wait::Until(self.time().saturating_add(time).min(u64::MAX / 2));
    }

    /// Waits, and then tries the instruction again.
    pub(in crate::c) fn retry_after(&mut self, wait: Wait) -> Halt {
        self.thread.wait = wait;
        Halt::Retry
    }

    /// Waits until `is_ready`, and says whether that came before the timeout.
    pub(in crate::c) fn wait_until(&mut self, is_ready: bool, timeout: Option<u64>) -> Flow<bool> {
        let now = self.time();
        let deadline =
            self.thread.deadline.take().or(timeout.map(|timeout| now.saturating_add(timeout)));
        if is_ready || deadline.is_some_and(|deadline| deadline <= now) {
            return Ok(is_ready);
        }
        self.thread.deadline = deadline;
        Err(self.retry_after(Wait::Signal(deadline)))
    }
}
