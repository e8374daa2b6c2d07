//! The machine that runs a program. A run depends only on its program, its settings and its
//! timed input, so it can be paused anywhere and played again exactly.

mod access;
mod calls;
mod careful;
mod control;
mod fast;
mod faults;
mod history;
mod inspect;
mod leaks;
pub(super) mod library;
mod memory;
mod pages;
mod report;
mod taps;
mod threads;

pub use history::History;
pub use inspect::{Block, Location, StackFrame, Target, Touch, Value, Variable};
pub(super) use memory::{Region, identity_of, offset_of};
pub use taps::Stray;
pub(super) use threads::Wait;

use super::console::{Console, Input, Key, Keyboard};
use super::problem::{Code, Problem};
use super::program::{Instruction, Program};
use super::source::File;
use super::table::Table;
use super::tree::Meaning;
use library::Library;
use memory::Memory;
use std::rc::Rc;
use threads::Thread;

/// The pretended time of one step, in nanoseconds.
const STEP_TIME: u64 = 5;
pub const MILLISECOND: u64 = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// What `time` returns when the program starts.
    pub seed: u64,
    /// Stops at the first fault, even at one that Windows would let pass.
    pub is_strict: bool,
    /// `argv`, after the program's name.
    pub arguments: Vec<String>,
    /// The files that `fopen` finds at the start, such as a game's levels.
    pub data: Vec<File>,
    /// Whether ■ and its kind take two columns. `None` lets the program's text decide.
    pub wide_symbols: Option<bool>,
    pub keyboard: Keyboard,
    /// Keeps only the console's screen, so that a game may print for ever.
    pub drops_output: bool,
    /// `system("pause")` goes on at once, and takes no key that is meant for something else.
    pub skips_pauses: bool,
}

/// How far one call of [`Machine::run`] may go.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// The count of steps at which to pause.
    pub step: u64,
    /// The pretended time, in nanoseconds, past which to pause.
    pub time: u64,
    /// The work to do in this call, in units of about one simple step.
    pub effort: u64,
}

impl Limit {
    pub const NONE: Self = Self { step: u64::MAX, time: u64::MAX, effort: u64::MAX };

    pub fn step(step: u64) -> Self {
        Self { step, ..Self::NONE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// It wants input, and no more will come.
    Waiting,
    /// The last problem stopped it.
    Stopped,
}

/// Why [`Machine::run`] came back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pause {
    Ended(Ending),
    Step,
    Effort,
    /// It has nothing to do before this time, unless a key comes.
    Time(u64),
    /// It has nothing to do until a key comes.
    Input,
    /// The function that [`Machine::call`] began has returned, or there is no `main` to run.
    Returned(Value),
}

/// Why an instruction did not finish.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// The run has its ending.
    Ended,
    /// The thread must wait, or call something, and will then try the instruction again.
    Retry,
}

pub(super) type Flow<T> = Result<T, Halt>;

/// The part of a run that is small enough to be copied whole into a snapshot.
#[derive(Clone)]
pub(super) struct State {
    pub steps: u64,
    /// The time that library calls and waiting have taken.
    pub delay: u64,
    /// The work that was done apart from steps.
    pub work: u64,
    pub console: Console,
    pub input: Input,
    pub library: Library,
    pub ending: Option<Ending>,
    problems: Rc<Vec<Problem>>,
    /// The code, file and line of each problem, since a line gets each only once.
    reported: Rc<Table<(u32, u32, Code), ()>>,
    /// The step in which a function last returned a value, and that value.
    last_return: (u64, i64),
    /// The step at which the next thread has its turn.
    turn_ends: u64,
}

pub struct Machine {
    pub(super) program: Rc<Program>,
    pub(super) settings: Settings,
    pub(super) state: State,
    memory: Memory,
    /// The thread that is running. Its own place in `threads` holds an empty one meanwhile.
    thread: Thread,
    threads: Vec<Thread>,
    /// Each key with its time, and `None` for the end of input.
    pub(super) keys: Vec<(u64, Option<Key>)>,
    pub(super) output: String,
    /// The arguments of the library call in hand.
    arguments: Vec<i64>,
    returned: Option<Value>,
    /// What this step has read and written, if that is being watched.
    touches: Option<Vec<Touch>>,
    taps: taps::Taps,
    /// With fewer frames than this, the run pauses at the next step.
    floor: usize,
}

impl Machine {
    pub fn new(program: Rc<Program>, settings: Settings) -> Self {
        let has_wide_symbols = settings.wide_symbols.unwrap_or(program.has_chinese);
        let state = State {
            steps: 0,
            delay: 0,
            work: 0,
            console: Console::new(has_wide_symbols),
            input: Input::default(),
            library: Library::default(),
            ending: None,
            problems: Rc::new(program.warnings.clone()),
            reported: Rc::default(),
            last_return: (u64::MAX, 0),
            turn_ends: u64::MAX,
        };
        let mut machine = Self {
            thread: Thread::new(&program, 0, program.functions.len() as u32 - 1),
            threads: vec![Thread::default()],
            program,
            settings,
            state,
            memory: Memory::default(),
            keys: Vec::new(),
            output: String::new(),
            arguments: Vec::new(),
            returned: None,
            touches: None,
            taps: taps::Taps::default(),
            floor: 0,
        };
        machine.add_data_files();
        if machine.make_symbols().is_none() {
            machine.out_of_memory(0);
        }
        machine
    }

    fn make_symbols(&mut self) -> Option<()> {
        self.memory.allocate(0, Region::Library, 0, true)?;
        for (number, symbol) in self.program.symbols.iter().enumerate() {
            let size = match &symbol.meaning {
                Meaning::Variable => {
                    self.program.types.size(symbol.of_type).unwrap_or(0).max(symbol.extent)
                }
                Meaning::Text(bytes) => bytes.len() as u32,
                _ => 0,
            };
            self.memory.allocate(size.into(), Region::Symbol, number as u32, true)?;
            if let (Meaning::Text(bytes), Some(object)) =
                (&symbol.meaning, self.memory.objects.last_mut())
            {
                self.memory.bytes[object.range()].copy_from_slice(bytes);
                object.writable = 0;
            }
        }
        Some(())
    }

    pub fn run(&mut self, limit: Limit) -> Pause {
        let program = self.program.clone();
        let effort_ends = self.effort().saturating_add(limit.effort);
        loop {
            if let Some(ending) = self.state.ending {
                return Pause::Ended(ending);
            } else if let Some(value) = self.returned.take() {
                return Pause::Returned(value);
            } else if self.thread.wait != Wait::Nothing {
                match self.schedule(limit.time) {
                    Some(pause) => return pause,
                    None => continue,
                }
            } else if self.time() > limit.time {
                return Pause::Time(self.time());
            } else if self.effort() >= effort_ends {
                return Pause::Effort;
            }
            let limit = if self.depth() < self.floor { Limit { step: 0, ..limit } } else { limit };
            let last_step = limit.step.min(self.state.turn_ends);
            let fuel = last_step.saturating_sub(self.state.steps).min(effort_ends - self.effort());
            self.run_fast(&program, fuel);
            match program.code[self.thread.next as usize] {
                Instruction::Step if self.state.steps >= limit.step => return Pause::Step,
                Instruction::Step if self.state.steps >= self.state.turn_ends => self.next_turn(),
                Instruction::Step => {}
                Instruction::Idle => return Pause::Returned(Value::Nothing),
                other => {
                    self.state.work += 2;
                    // A halt has left its reason in the state, where the next round finds it.
                    self.run_carefully(other).ok();
                }
            }
        }
    }

    /// The steps that have begun. A step is a statement, or a loop's or an `if`'s condition.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// The work done so far, as [`Limit::effort`] counts it.
    pub fn effort(&self) -> u64 {
        self.state.steps + self.state.work
    }

    /// The pretended time since the start, in nanoseconds.
    pub fn time(&self) -> u64 {
        (self.state.steps * STEP_TIME).saturating_add(self.state.delay)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// The compiler's warnings, and then what has gone wrong so far.
    pub fn problems(&self) -> &[Problem] {
        &self.state.problems
    }

    pub fn console(&self) -> &Console {
        &self.state.console
    }

    /// All that was printed, in order.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// Hands over what was printed since the last time, as a pipe would.
    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    /// A key is pressed at this time. One in the past counts as now, so that a replay is exact.
    pub fn press(&mut self, key: Key, time: u64) {
        self.add_input(Some(key), time);
    }

    /// Adds text to the input, as from a file or a pipe.
    pub fn type_bytes(&mut self, bytes: &[u8]) {
        Key::from_bytes(bytes).into_iter().for_each(|key| self.press(key, 0));
    }

    pub fn has_unread_input(&self) -> bool {
        self.state.input.next.max(self.state.input.held) < self.keys.len()
    }

    pub fn end_input(&mut self) {
        self.add_input(None, 0);
    }

    fn add_input(&mut self, key: Option<Key>, time: u64) {
        let latest = self.keys.last().map_or(0, |&(time, _)| time);
        self.keys.push((time.max(self.time().saturating_add(1)).max(latest), key));
    }

    /// The next calls of `rand` give these numbers, and then it goes on as before.
    pub fn supply_random(&mut self, numbers: &[i32]) {
        self.state.library.supplied_random = numbers.iter().rev().copied().collect();
    }

    pub(super) fn end(&mut self, ending: Ending) -> Halt {
        self.state.ending.get_or_insert(ending);
        Halt::Ended
    }
}
