//! One run of a program: at the pace of the real clock, or step by step in either direction.

use super::Screenful;
use super::last_change::{Found, Search};
use crate::c::{Ending, History, Key, Limit, MILLISECOND, Machine, Pause};
use crate::c::{Problem, Stray, Touch, Variable};
use crate::play::controller::Environment;

/// Well under a millisecond of work, after which the clock is looked at.
const EFFORT_IN_A_SLICE: u64 = 20_000;
/// The same, where each step has to be looked at.
const STEPS_IN_A_SLICE: usize = 300;
/// A turn ends even where the clock stands still, as some browsers make it do for a while.
const MAX_SLICES_IN_A_TURN: usize = 400;
/// A run from a script that prints nothing has nothing to paint, and may take so much of a frame.
const SILENT_MILLIS: f64 = 25.0;
/// The machine may run this far ahead of the clock, so that a picture is mostly drawn in one piece.
const LEAD: u64 = 15 * MILLISECOND;
/// A frame that is later than this was held up, and the program is not made to catch up.
const MAX_LATENESS_MILLIS: f64 = 100.0;
/// The longest wait when a run goes over its own past, in which the player may have thought long.
const MAX_REPLAYED_WAIT: u64 = 1000 * MILLISECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    pub file: String,
    pub line: u32,
}

/// How far to go forwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Into,
    Over,
    Out,
    /// To a breakpoint, or to the end.
    On,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Until a step that has at most this many calls open. Zero never comes.
    Running(usize),
    Searching,
    Paused,
    /// It has ended, or was stopped. It can still be wound back.
    Over,
}

/// What a running program needs before it can go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Nothing,
    /// This time on the real clock.
    Until(f64),
    Key,
}

/// A problem, and a step shortly before it arose. The compiler's have none.
#[derive(Clone, Debug)]
pub struct Finding {
    pub problem: Problem,
    pub after_step: Option<u64>,
}

pub struct Run {
    history: History,
    pub mode: Mode,
    pub wait: Wait,
    /// Whether it keeps to the real clock. A run from a script of input does not.
    pub is_paced: bool,
    /// The real time at which the pretended clock was, or would have been, at zero.
    origin: f64,
    /// The next count of steps at which to look for a reason to pause.
    next_look: u64,
    /// The most steps that it has got to.
    pub furthest: u64,
    /// All that has gone wrong up to there.
    pub findings: Vec<Finding>,
    pub screen: Screenful,
    /// While it is not running: the line of the step that ran last, and what that step touched.
    pub last_line: Option<Breakpoint>,
    pub touches: Vec<Touch>,
    pub strays: Vec<Stray>,
    search: Option<Search>,
}

impl Run {
    pub fn new(machine: Machine, is_paced: bool, now: f64) -> Self {
        let finding = |problem: &Problem| Finding { problem: problem.clone(), after_step: None };
        Self {
            findings: machine.problems().iter().map(finding).collect(),
            screen: Screenful::default().next(machine.console(), None),
            history: History::new(machine),
            mode: Mode::Running(0),
            wait: Wait::Nothing,
            is_paced,
            origin: now,
            next_look: 0,
            furthest: 0,
            last_line: None,
            touches: Vec::new(),
            strays: Vec::new(),
            search: None,
        }
    }

    pub fn machine(&self) -> &Machine {
        self.history.machine()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.mode, Mode::Running(_))
    }

    pub fn has_crashed(&self) -> bool {
        self.machine().ending() == Some(Ending::Stopped)
    }

    /// The pretended time that goes with this real one.
    fn clock(&self, now: f64) -> u64 {
        ((now - self.origin) * MILLISECOND as f64) as u64
    }

    fn real_time(&self, time: u64) -> f64 {
        self.origin + time as f64 / MILLISECOND as f64
    }

    fn set_clock(&mut self, time: u64, now: f64) {
        self.origin = now - time as f64 / MILLISECOND as f64;
    }

    /// Sets off. [`Run::advance`] then does the work.
    pub fn go(&mut self, stride: Stride, now: f64) {
        let depth = self.machine().depth();
        self.mode = Mode::Running(match stride {
            Stride::Into => usize::MAX,
            Stride::Over => depth,
            Stride::Out => depth.saturating_sub(1),
            Stride::On => 0,
        });
        self.wait = Wait::Nothing;
        self.set_clock(self.machine().time(), now);
    }

    /// Runs for as long as this turn has time, and says whether there is anything new to show.
    pub fn advance(&mut self, breakpoints: &[Breakpoint], env: &Environment) -> bool {
        let Mode::Running(depth) = self.mode else { return false };
        let before = (self.wait == Wait::Key, self.findings.len());
        let due = match self.wait {
            Wait::Nothing => self.real_time(self.machine().time()),
            Wait::Until(time) => time,
            Wait::Key => env.now,
        };
        if env.now - due > MAX_LATENESS_MILLIS {
            self.origin += env.now - due;
        }
        let (began, printed) = (env.clock.now(), self.machine().output().len());
        for _ in 0..MAX_SLICES_IN_A_TURN {
            self.run_slice(depth, breakpoints, env.now);
            let is_silent = !self.is_paced && self.machine().output().len() == printed;
            let has_time = env.has_time() || (is_silent && env.clock.now() < began + SILENT_MILLIS);
            if !self.is_running() || self.wait != Wait::Nothing || !has_time {
                break;
            }
        }
        let is_drawing = self.is_running() && self.wait != Wait::Key;
        let time = self.machine().time().max(self.clock(env.now));
        let screen = self.screen.next(self.machine().console(), is_drawing.then_some(time));
        let has_changed = screen != self.screen || !self.is_running();
        self.screen = screen;
        has_changed || before != (self.wait == Wait::Key, self.findings.len())
    }

    fn run_slice(&mut self, depth: usize, breakpoints: &[Breakpoint], now: f64) {
        // One step has no pace to keep.
        let is_paced = self.is_paced && depth != usize::MAX;
        let time = if is_paced { self.clock(now).saturating_add(LEAD) } else { u64::MAX };
        let limit = Limit { time, effort: EFFORT_IN_A_SLICE, ..Limit::NONE };
        let start = self.machine().steps();
        let pause = match (depth, breakpoints) {
            (0, []) => self.history.run(limit),
            _ => self.run_watchfully(limit, depth, breakpoints),
        };
        self.note_progress(start);
        self.wait = Wait::Nothing;
        match pause {
            // A machine that is slower than its clock must not be owed the time that it lost.
            Pause::Effort => self.set_clock(self.machine().time().min(self.clock(now)), now),
            Pause::Time(time) => {
                if self.machine().steps() < self.furthest {
                    let earliest = time.saturating_sub(MAX_REPLAYED_WAIT);
                    self.set_clock(self.clock(now).max(earliest), now);
                }
                self.wait = Wait::Until(self.real_time(time));
            }
            Pause::Input => self.wait = Wait::Key,
            Pause::Step | Pause::Ended(Ending::Stopped) => self.pause(),
            Pause::Ended(_) | Pause::Returned(_) => self.mode = Mode::Over,
        }
    }

    /// Gives [`Pause::Step`] only where there is a reason to pause.
    fn run_watchfully(&mut self, limit: Limit, depth: usize, breakpoints: &[Breakpoint]) -> Pause {
        let effort = EFFORT_IN_A_SLICE / 20;
        for _ in 0..STEPS_IN_A_SLICE {
            let step = self.next_look.max(self.machine().steps());
            let pause = self.history.run(Limit { step, effort, ..limit });
            if pause != Pause::Step {
                return pause;
            }
            self.next_look = step + 1;
            let (file, line) = self.machine().place();
            let is_here = |point: &Breakpoint| point.line == line && point.file == file;
            if self.machine().depth() <= depth || breakpoints.iter().any(is_here) {
                return pause;
            }
        }
        Pause::Effort
    }

    fn note_progress(&mut self, start: u64) {
        let machine = self.history.machine();
        self.furthest = self.furthest.max(machine.steps());
        for problem in machine.problems().iter().skip(self.findings.len()) {
            let after_step = Some(start.saturating_sub(1));
            self.findings.push(Finding { problem: problem.clone(), after_step });
        }
    }

    /// When the picture must next be looked at, though the program sleeps on.
    pub fn redrawn_at(&self) -> Option<f64> {
        self.screen.redrawn_by.map(|time| self.real_time(time))
    }

    /// A game can be steered between steps. Further back, a stray key must not undo a crash.
    pub fn takes_keys(&self) -> bool {
        let is_at_the_front = self.mode == Mode::Paused && self.machine().steps() >= self.furthest;
        self.is_paced && (self.is_running() || is_at_the_front)
    }

    /// A key that is pressed while the run goes over its past gives it a new future.
    pub fn press(&mut self, key: Key, now: f64) {
        if !self.takes_keys() {
            return;
        }
        let time = if self.is_running() { self.clock(now) } else { self.machine().time() };
        self.history.press(key, time);
        self.furthest = self.machine().steps();
        self.findings.truncate(self.machine().problems().len());
    }

    pub fn pause(&mut self) {
        self.go_to(self.search.as_ref().map_or(self.machine().steps(), Search::origin));
    }

    /// Ends it where it is.
    pub fn stop(&mut self) {
        if self.search.is_some() {
            self.pause();
        }
        self.mode = Mode::Over;
        self.screen = self.screen.next(self.machine().console(), None);
    }

    /// Goes to the moment when so many steps have run. The last of them is run under watch.
    pub fn go_to(&mut self, step: u64) {
        let step = step.min(self.furthest);
        let mut pause = self.history.go_to(step.saturating_sub(1));
        (self.last_line, self.touches) = (None, Vec::new());
        if step > 0 {
            let (file, line) = self.machine().place();
            self.last_line = Some(Breakpoint { file: file.to_owned(), line });
            (pause, self.touches) = self.history.step();
        }
        self.strays = self.history.take_strays();
        self.note_progress(step);
        // A step that waits for a key has still to be finished.
        self.next_look = self.machine().steps() + u64::from(pause == Pause::Step);
        self.mode = if matches!(pause, Pause::Ended(_)) { Mode::Over } else { Mode::Paused };
        self.search = None;
        self.screen = self.screen.next(self.machine().console(), None);
    }

    pub fn step_back(&mut self) {
        self.go_to(self.machine().steps().saturating_sub(1));
    }

    /// Goes to just after the step in which the finding at this place arose.
    pub fn go_to_finding(&mut self, place: usize) {
        let Some(start) = self.findings.get(place).and_then(|it| it.after_step) else { return };
        let mut pause = self.history.go_to(start);
        while pause == Pause::Step && self.machine().problems().len() <= place {
            pause = self.history.run(Limit::step(self.machine().steps() + 1));
        }
        self.go_to(self.machine().steps());
    }

    pub fn begin_search(&mut self, variable: Variable) {
        self.search = Some(Search::new(variable, self.machine()));
        self.mode = Mode::Searching;
    }

    /// Searches for as long as this turn has time. At the end the run is just before the change,
    /// or else where it was.
    pub fn search_on(&mut self, env: &Environment) -> Option<Found> {
        let search = self.search.as_mut()?;
        while !search.advance(&mut self.history) {
            if !env.has_time() {
                return None;
            }
        }
        let found = self.search.take()?.finish();
        self.go_to(found.step.unwrap_or(found.origin));
        Some(found)
    }
}
