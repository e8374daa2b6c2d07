//! Going back: a run keeps a snapshot now and then, and any step is a short replay from one.

use super::memory::{Ledger, Object};
use super::pages::Pages;
use super::threads::{FRAME_REGISTERS, Frame, Thread};
use super::{Limit, Machine, Pause, State, Touch, Variable};
use crate::c::console::Key;
use crate::c::limits::MAX_HISTORY_BYTES;
use std::mem;

/// The work between snapshots, which is also the most that one step back must replay.
const EFFORT_BETWEEN_SNAPSHOTS: u64 = 400_000;

struct SavedThread {
    /// All but its long lists.
    rest: Thread,
    registers: Pages<i64>,
    frames: Pages<Frame>,
    objects: Pages<i64>,
}

struct Snapshot {
    state: State,
    bytes: Pages<u8>,
    unset: Pages<u8>,
    objects: Pages<Object>,
    ledger: Ledger,
    threads: Vec<SavedThread>,
    running: usize,
    output_length: usize,
    /// It follows a change from outside, which no replay could make again.
    is_edit: bool,
    /// The bytes that it does not share with the snapshot before.
    cost: usize,
}

impl State {
    /// Orders the states of one run, even within a step.
    fn moment(&self) -> (u64, u64) {
        (self.steps, self.work)
    }
}

impl SavedThread {
    fn new(thread: &Thread, earlier: Option<&Self>) -> Self {
        let used = thread.registers.len().min(thread.base() + FRAME_REGISTERS);
        let (registers, frames, objects) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            rest: Thread {
                registers,
                frames,
                objects,
                interrupted: thread.interrupted.clone(),
                ..*thread
            },
            registers: Pages::new(&thread.registers[..used], earlier.map(|it| &it.registers)),
            frames: Pages::new(&thread.frames, earlier.map(|it| &it.frames)),
            objects: Pages::new(&thread.objects, earlier.map(|it| &it.objects)),
        }
    }

    fn restore(&self) -> Thread {
        let mut thread = self.rest.clone();
        self.registers.restore(&mut thread.registers);
        self.frames.restore(&mut thread.frames);
        self.objects.restore(&mut thread.objects);
        thread
    }

    fn cost(&self, earlier: Option<&Self>) -> usize {
        size_of::<Self>()
            + self.registers.cost(earlier.map(|it| &it.registers))
            + self.frames.cost(earlier.map(|it| &it.frames))
            + self.objects.cost(earlier.map(|it| &it.objects))
    }
}

impl Snapshot {
    fn new(machine: &Machine, earlier: Option<&Self>, is_edit: bool) -> Self {
        let saved = |thread: &Thread| {
            SavedThread::new(thread, earlier.and_then(|it| it.threads.get(thread.number)))
        };
        let mut snapshot = Self {
            state: machine.state.clone(),
            bytes: Pages::new(&machine.memory.bytes, earlier.map(|it| &it.bytes)),
            unset: Pages::new(&machine.memory.unset, earlier.map(|it| &it.unset)),
            objects: Pages::new(&machine.memory.objects, earlier.map(|it| &it.objects)),
            ledger: machine.memory.ledger.clone(),
            threads: machine.all_threads().map(saved).collect(),
            running: machine.thread.number,
            output_length: machine.output.len(),
            is_edit,
            cost: 0,
        };
        snapshot.cost = snapshot.cost_after(earlier);
        snapshot
    }

    fn restore(&self, machine: &mut Machine) {
        machine.state = self.state.clone();
        self.bytes.restore(&mut machine.memory.bytes);
        self.unset.restore(&mut machine.memory.unset);
        self.objects.restore(&mut machine.memory.objects);
        machine.memory.ledger = self.ledger.clone();
        machine.threads = self.threads.iter().map(SavedThread::restore).collect();
        machine.thread = mem::take(&mut machine.threads[self.running]);
        if machine.output.is_char_boundary(self.output_length) {
            machine.output.truncate(self.output_length);
        }
        machine.returned = None;
    }

    fn cost_after(&self, earlier: Option<&Self>) -> usize {
        let threads = self.threads.iter().enumerate();
        let threads =
            threads.map(|(at, thread)| thread.cost(earlier.and_then(|it| it.threads.get(at))));
        // The ledger's lists, and the small parts of the state.
        const OTHER_BYTES: usize = 4096;
        OTHER_BYTES
            + threads.sum::<usize>()
            + self.bytes.cost(earlier.map(|it| &it.bytes))
            + self.unset.cost(earlier.map(|it| &it.unset))
            + self.objects.cost(earlier.map(|it| &it.objects))
            + self.state.console.cost(earlier.map(|it| &it.state.console))
            + self.state.library.cost(earlier.map(|it| &it.state.library))
    }

    fn effort(&self) -> u64 {
        self.state.steps + self.state.work
    }
}

/// A machine that can go back to any of its steps.
pub struct History {
    machine: Machine,
    /// In order. The first is the start, and is never dropped.
    snapshots: Vec<Snapshot>,
    /// The latest step and time from which the machine has gone back.
    furthest: (u64, u64),
}

impl History {
    pub fn new(machine: Machine) -> Self {
        Self { snapshots: vec![Snapshot::new(&machine, None, true)], machine, furthest: (0, 0) }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The memory that the snapshots and the timed keys take.
    pub fn bytes(&self) -> usize {
        self.snapshots.iter().map(|snapshot| snapshot.cost).sum::<usize>()
            + size_of_val(&self.machine.keys[..])
    }

    /// How many snapshots lie at or before the machine's present.
    fn passed(&self) -> usize {
        let present = self.machine.state.moment();
        self.snapshots.partition_point(|snapshot| snapshot.state.moment() <= present).max(1)
    }

    /// As [`Machine::run`]. From an earlier step it goes the same way again, with the same keys,
    /// as far as the next edit, which is forgotten.
    pub fn run(&mut self, limit: Limit) -> Pause {
        let passed = self.passed();
        if let Some(edit) = self.snapshots[passed..].iter().position(|snapshot| snapshot.is_edit) {
            self.snapshots.truncate(passed + edit);
        }
        self.advance(limit)
    }

    /// Runs at full speed to the first step after the stack has come down to `depth` frames.
    pub fn run_out_to(&mut self, depth: usize, limit: Limit) -> Pause {
        self.machine.floor = depth + 1;
        let pause = self.run(limit);
        self.machine.floor = 0;
        pause
    }

    fn advance(&mut self, limit: Limit) -> Pause {
        let effort_ends = self.machine.effort().saturating_add(limit.effort);
        loop {
            // Comparing all memory takes time too, so a large program has its snapshots further apart.
            let gap = EFFORT_BETWEEN_SNAPSHOTS.max(self.machine.memory.bytes.len() as u64 / 16);
            let due = self.snapshots[self.passed() - 1].effort() + gap;
            if self.machine.effort() >= due {
                self.save(false);
                continue;
            }
            let effort = effort_ends.min(due).saturating_sub(self.machine.effort());
            let pause = self.machine.run(Limit { effort, ..limit });
            if pause != Pause::Effort || self.machine.effort() >= effort_ends {
                return pause;
            }
        }
    }

    fn save(&mut self, is_edit: bool) {
        let at = self.passed();
        self.snapshots
            .insert(at, Snapshot::new(&self.machine, self.snapshots.get(at - 1), is_edit));
        self.recount(at + 1);
        if self.bytes() > MAX_HISTORY_BYTES {
            self.thin();
        }
    }

    fn recount(&mut self, at: usize) {
        if let Some(snapshot) = self.snapshots.get(at) {
            self.snapshots[at].cost = snapshot.cost_after(self.snapshots.get(at - 1));
        }
    }

    /// Drops the snapshots that leave the smallest gaps for their distance from the present.
    fn thin(&mut self) {
        while self.bytes() > MAX_HISTORY_BYTES / 8 * 7 {
            let (now, present) = (self.machine.effort(), self.passed() - 1);
            let spare = (1..self.snapshots.len())
                .filter(|&at| at != present && !self.snapshots[at].is_edit);
            let Some(at) = spare.min_by_key(|&at| {
                let [before, own] = [at - 1, at].map(|at| self.snapshots[at].effort());
                let after = self.snapshots.get(at + 1).map_or(u64::MAX >> 24, Snapshot::effort);
                (after.saturating_sub(before) << 16) / (own.abs_diff(now) + 1).isqrt()
            }) else {
                return;
            };
            self.snapshots.remove(at);
            self.recount(at);
        }
    }

    /// Goes to the moment when this many steps have run, earlier or later.
    pub fn go_to(&mut self, step: u64) -> Pause {
        let is_usable = |it: &&Snapshot| {
            it.state.steps <= step && it.output_length <= self.machine.output.len()
        };
        let nearest = self.snapshots.iter().rfind(is_usable).unwrap_or(&self.snapshots[0]);
        if step < self.machine.steps() || nearest.state.moment() > self.machine.state.moment() {
            self.furthest = self.furthest.max(self.present());
            nearest.restore(&mut self.machine);
        }
        loop {
            // A function that was called from outside has returned before, and the run went on.
            match self.advance(Limit::step(step)) {
                Pause::Returned(_) if self.machine.steps() < step && self.machine.depth() > 1 => {}
                pause => return pause,
            }
        }
    }

    /// Undoes the last step that began, even one that crashed or is waiting.
    pub fn step_back(&mut self) -> Pause {
        self.go_to(self.machine.steps().saturating_sub(1))
    }

    /// One step forwards, as [`Machine::step`].
    pub fn step(&mut self) -> (Pause, Vec<Touch>) {
        self.run(Limit { effort: 0, ..Limit::NONE });
        self.machine.step()
    }

    /// As [`Machine::take_strays`].
    pub fn take_strays(&mut self) -> Vec<super::Stray> {
        self.machine.take_strays()
    }

    /// A new key. If the machine has gone back, the future that it came from is forgotten.
    pub fn press(&mut self, key: Key, time: u64) {
        if self.present() < self.furthest {
            self.forget_future();
        }
        self.machine.press(key, time);
    }

    fn present(&self) -> (u64, u64) {
        (self.machine.steps(), self.machine.time())
    }

    fn forget_future(&mut self) {
        self.snapshots.truncate(self.passed());
        self.furthest = self.present();
        let soon = self.machine.time() + 1;
        self.machine.keys.retain(|&(time, _)| time <= soon);
    }

    /// Changes the machine, as by setting a variable or calling a function.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Machine) -> T) -> T {
        if self.present() < self.furthest {
            self.forget_future();
        }
        let result = change(&mut self.machine);
        self.save(true);
        result
    }

    /// Goes back to just before the step that last changed a variable, and returns that step's
    /// number. If none within `within` steps did, the machine stays where it is.
    pub fn last_change(&mut self, variable: &Variable, within: u64) -> Option<u64> {
        let (present, contents) = (self.machine.steps(), self.machine.contents(variable));
        let earliest = present.saturating_sub(within);
        let (mut end, mut stretch) = (present, 1024);
        while end > earliest {
            let start = end.saturating_sub(stretch).max(earliest);
            let mut found = None;
            self.go_to(start);
            for step in start..end {
                if self.machine.contents(variable) != contents {
                    found = Some(step);
                }
                self.go_to(step + 1);
            }
            if let Some(step) = found {
                self.go_to(step);
                return Some(step);
            }
            (end, stretch) = (start, (2 * stretch).min(EFFORT_BETWEEN_SNAPSHOTS));
        }
        self.go_to(present);
        None
    }
}
