//! A run in real time: the machine goes on as far as the real clock has come, and then waits.

use super::painter::Painter;
use super::pipe::Pipe;
use super::terminal::Terminal;
use super::{show, words as say};
use crate::c::{Ending, Key, Keyboard, Limit, MILLISECOND, Machine, Pause};
use crate::cli::output::{Failure, Output};
use crate::text::Problem;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A few milliseconds of work, after which keys are read and the screen is drawn.
const EFFORT_IN_A_SLICE: u64 = 500_000;
/// The machine may run this far ahead of the clock, so that a frame is mostly drawn in one piece.
const LEAD: u64 = 15 * MILLISECOND;
/// How soon a signal is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(200);
const INTERRUPTED: u8 = 130;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What comes from standard input.
pub enum Arrival {
    Key(Key),
    Bytes(Vec<u8>),
    End,
    Interrupt,
}

pub trait Input {
    /// Waits at most so long. `is_wanted` says that the program has read all that came before.
    fn next(&mut self, wait: Duration, is_wanted: bool) -> io::Result<Option<Arrival>>;
}

struct Session {
    machine: Machine,
    input: Box<dyn Input>,
    painter: Option<Painter>,
    output: Output,
    /// The real moment at which the pretended clock was, or would have been, at zero.
    origin: Instant,
}

pub fn run(
    machine: Machine,
    keyboard: Keyboard,
    max_steps: u64,
    output: Output,
) -> Result<ExitCode, Failure> {
    let broken = |error: io::Error| {
        Failure::File(Problem::new("no-terminal", say::no_terminal(error.to_string())))
    };
    // Without the handler the run still works, but a signal would leave the terminal as it was.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).unwrap_or_default();
    let input: Box<dyn Input> = match keyboard {
        Keyboard::Live => Box::new(Terminal::open().map_err(broken)?),
        Keyboard::Script => Box::new(Pipe::open()),
    };
    let painter = io::stdout().is_terminal().then(Painter::default);
    let mut session = Session { machine, input, painter, output, origin: Instant::now() };
    let last = session.play(max_steps, &broken);
    let Session { machine, input, painter, .. } = session;
    let advice = painter.and_then(Painter::finish);
    drop(input);

    // They come last, since a game would have wiped them off the screen.
    show(machine.problems(), output);
    advice.iter().for_each(|advice| output.note(advice));
    let (file, line) = machine.place();
    let (note, code) = match last? {
        Some(Pause::Ended(Ending::Exited(code))) => return Ok(ExitCode::from(code as u8)),
        Some(Pause::Ended(Ending::Waiting)) => (say::input_ended(file, line), 1),
        Some(Pause::Step) => (say::step_limit(max_steps, file, line), 1),
        Some(_) => return Ok(ExitCode::FAILURE),
        None => (say::interrupted(file, line), INTERRUPTED),
    };
    output.note(&note);
    Ok(ExitCode::from(code))
}

impl Session {
    fn now(&self) -> u64 {
        self.origin.elapsed().as_nanos() as u64
    }

    /// The pause that ends the run, or `None` if it is interrupted.
    fn play(
        &mut self,
        max_steps: u64,
        broken: &dyn Fn(io::Error) -> Failure,
    ) -> Result<Option<Pause>, Failure> {
        let mut wait = Duration::ZERO;
        while self.read_input(wait).map_err(broken)? {
            let pause = self.machine.run(Limit {
                step: max_steps,
                time: self.now() + LEAD,
                effort: EFFORT_IN_A_SLICE,
            });
            match &mut self.painter {
                Some(painter) => self.output.write(&painter.changes(self.machine.console()))?,
                None => self.output.write(&self.machine.take_output())?,
            }
            wait = match pause {
                Pause::Time(time) => Duration::from_nanos(time.saturating_sub(self.now())),
                Pause::Input => LONGEST_WAIT,
                Pause::Effort => {
                    // A machine that is slower than its clock must not be owed the time it lost.
                    self.origin +=
                        Duration::from_nanos(self.now().saturating_sub(self.machine.time()));
                    Duration::ZERO
                }
                last => return Ok(Some(last)),
            };
        }
        Ok(None)
    }

    /// Waits for input, hands all that has come to the machine, and says whether to go on.
    fn read_input(&mut self, mut wait: Duration) -> io::Result<bool> {
        while let Some(arrival) =
            self.input.next(wait.min(LONGEST_WAIT), !self.machine.has_unread_input())?
        {
            match arrival {
                Arrival::Key(key) => self.machine.press(key, self.now()),
                Arrival::Bytes(bytes) => self.machine.type_bytes(&bytes),
                Arrival::End => self.machine.end_input(),
                Arrival::Interrupt => return Ok(false),
            }
            wait = Duration::ZERO;
        }
        Ok(!IS_INTERRUPTED.load(Ordering::Relaxed))
    }
}
