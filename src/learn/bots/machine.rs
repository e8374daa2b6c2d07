//! A bot in C, on the C machine. Its time is counted in work, so a result is the same everywhere.

use super::{Fault, Referee, words as say};
use crate::c::{self, Ending, Limit, Machine, Pause, Settings};
use crate::play::Session;
use crate::text::{Problem, Text};
use std::rc::Rc;

pub const DEFAULT_SECONDS: f64 = 2.0;
/// The work that stands for a second of a bot's time, in units of about one simple step.
const EFFORT_IN_A_SECOND: f64 = 25e6;
const EFFORT_IN_A_SLICE: u64 = 20_000;
const MAX_LINE_BYTES: usize = 1000;
/// What a pipe would hold, apart from the board in hand.
const MAX_UNREAD_BYTES: usize = 64 << 10;

pub enum Progress {
    Thinking,
    Moved,
    Over(Fault),
}

/// One game between a bot and the rules.
pub struct Duel {
    machine: Machine,
    referee: Referee,
    slices_for_a_move: u64,
    /// What is left of those, while the bot has a board to answer.
    slices_left: Option<u64>,
    /// What it has printed and the referee has not yet read.
    printed: String,
}

impl Duel {
    /// `seconds` is the bot's time for a move.
    pub fn new(program: Rc<c::Program>, max_moves: usize, seconds: f64) -> Self {
        let mut machine = Machine::new(program, Settings::default());
        // From here on, standard error stays out of the moves.
        machine.take_errors();
        Self {
            machine,
            referee: Referee::new(max_moves),
            slices_for_a_move: (seconds * EFFORT_IN_A_SECOND) as u64 / EFFORT_IN_A_SLICE,
            slices_left: None,
            printed: String::new(),
        }
    }

    /// Hands over what the bot has written to standard error.
    pub fn take_remarks(&mut self) -> String {
        self.machine.take_errors()
    }

    pub fn problems(&self) -> &[c::Problem] {
        self.machine.problems()
    }

    /// Does one slice of the work.
    pub fn advance(&mut self, session: &mut Session) -> Progress {
        self.try_to_advance(session).unwrap_or_else(|fault| Progress::Over(Some(fault)))
    }

    fn try_to_advance(&mut self, session: &mut Session) -> Result<Progress, Problem> {
        if session.is_busy() {
            self.referee.carry_on(session)?;
        } else if let Some(left) = self.slices_left {
            let Some(line) = self.think(left)? else { return Ok(Progress::Thinking) };
            self.slices_left = None;
            self.referee.obey(session, &line)?;
        } else {
            let Some(turn) = self.referee.next_turn(session)? else {
                return Ok(Progress::Over(None));
            };
            if self.machine.unread_bytes() > MAX_UNREAD_BYTES {
                return Err(Problem::new("bot-not-reading", say::not_reading()));
            }
            self.machine.pipe_in(turn.as_bytes());
            // A program needs time to start.
            self.slices_left = Some(self.slices_for_a_move << u8::from(session.moves() == 0));
            return Ok(Progress::Thinking);
        }
        Ok(if session.is_busy() { Progress::Thinking } else { Progress::Moved })
    }

    fn think(&mut self, slices_left: u64) -> Result<Option<String>, Problem> {
        if let Some(line) = self.next_line() {
            return Ok(Some(line));
        }
        let pause = self.machine.run(Limit { effort: EFFORT_IN_A_SLICE, ..Limit::NONE });
        self.slices_left = Some(slices_left.saturating_sub(1));
        self.printed += &self.machine.take_output();
        if let Some(line) = self.next_line() {
            return Ok(Some(line));
        }
        let (file, line) = self.machine.place();
        let (code, text) = match pause {
            _ if self.printed.len() > MAX_LINE_BYTES => ("bot-floods", say::floods(MAX_LINE_BYTES)),
            Pause::Ended(Ending::Stopped) => ("bot-crashed", self.last_words()),
            Pause::Ended(Ending::Exited(code)) if code != 0 => ("bot-crashed", say::exited(code)),
            Pause::Ended(_) | Pause::Returned(_) => ("bot-quit", say::quit()),
            Pause::Input if self.printed.is_empty() => ("bot-hangs", say::reads_on(file, line)),
            Pause::Input => ("bot-not-flushing", say::no_line_break()),
            _ if slices_left == 0 => ("bot-hangs", say::thinks_on(file, line)),
            _ => return Ok(None),
        };
        Err(Problem::new(code, text))
    }

    /// Blank lines are passed over.
    fn next_line(&mut self) -> Option<String> {
        self.printed.drain(..self.printed.len() - self.printed.trim_start().len());
        let end = self.printed.find('\n')?;
        Some(self.printed.drain(..end).collect())
    }

    fn last_words(&self) -> Text {
        let explain = |it: &c::Problem| say::crashed_at(&it.file, it.line).then(it.message.clone());
        self.problems().last().map(explain).unwrap_or_default()
    }
}
