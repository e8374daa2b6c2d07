//! A bot's process, which may do anything at all and must still be ended.
//!
//! Its pipes are served by threads, so that the arcade never waits on one without a limit. It runs
//! in a process group of its own (on Windows, a job), so that its children end with it.

use crate::cli::input::MAX_LINE;
use crate::decode::decode;
use indicatif::ProgressBar;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How long a bot gets to finish once its input has been closed.
const GRACE: Duration = Duration::from_millis(300);

/// The one bot that is running, kept where the handler of Ctrl-C can reach it.
static RUNNING: Mutex<Option<Box<dyn ChildWrapper>>> = Mutex::new(None);

pub enum Answer {
    Line(String),
    /// More output than any move, with no move in it.
    Flood,
    /// The pipe to the bot is full.
    Deaf,
    /// A line came, but only after the time was up and the input was closed.
    Late,
    Silence,
    /// Without a status, it has closed its output but is still running.
    Ended(Option<ExitStatus>),
}

/// Dropping it ends the bot.
pub struct Process {
    /// Locked only while a turn is being written.
    input: Arc<Mutex<Option<ChildStdin>>>,
    turns: Sender<String>,
    answers: Receiver<Answer>,
    /// Nothing is ever sent: it closes when all of the bot's standard error has been shown.
    remarks_shown: Receiver<()>,
}

/// In its own group, a bot does not get the terminal's Ctrl-C. So the arcade passes it on.
pub fn stop_on_interrupt() {
    let handler = || {
        // Holding the lock to the end keeps another bot from being started.
        let mut running = lock(&RUNNING);
        kill(&mut running);
        std::process::exit(130);
    };
    // Without a handler, a bot still sees its input end.
    ctrlc::set_handler(handler).unwrap_or_default();
}

impl Process {
    pub fn start(command: &str, room: Arc<AtomicUsize>, bar: ProgressBar) -> io::Result<Self> {
        let mut shell = shell(command);
        shell.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = lock(&RUNNING);
        let child = running.insert(shell.spawn()?);
        let input = Arc::new(Mutex::new(child.stdin().take()));
        let (turns, asked) = mpsc::channel();
        let (answered, answers) = mpsc::channel();
        let (showing, remarks_shown) = mpsc::channel();
        if let (Some(output), Some(errors)) = (child.stdout().take(), child.stderr().take()) {
            let input = input.clone();
            thread::spawn(move || relay(&asked, &input, output, &answered));
            thread::spawn(move || {
                show_remarks(errors, &room, &bar);
                drop(showing);
            });
        }
        Ok(Self { input, turns, answers, remarks_shown })
    }

    pub fn ask(&mut self, turn: String, timeout: Duration) -> Answer {
        self.turns.send(turn).unwrap_or_default();
        match self.answers.recv_timeout(timeout) {
            Ok(Answer::Ended(_)) => Answer::Ended(wait_for_exit(GRACE)),
            Ok(answer) => answer,
            Err(_) => self.diagnose(),
        }
    }

    /// A bot that forgot to flush is waiting for the next board. When its input ends, it exits,
    /// and that flushes the move that it had printed.
    fn diagnose(&mut self) -> Answer {
        // A child of the bot may be keeping its output open.
        if let Some(status) = wait_for_exit(Duration::ZERO) {
            return Answer::Ended(Some(status));
        }
        if !self.close_input() {
            return Answer::Deaf;
        }
        match self.answers.recv_timeout(GRACE) {
            Ok(Answer::Line(_)) => Answer::Late,
            _ => Answer::Silence,
        }
    }

    /// It cannot be closed while a write to it is stuck.
    fn close_input(&self) -> bool {
        self.input.try_lock().map(|mut input| *input = None).is_ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.close_input() {
            wait_for_exit(GRACE);
        }
        kill(&mut lock(&RUNNING));
        self.remarks_shown.recv_timeout(GRACE).unwrap_or_default();
    }
}

#[cfg(unix)]
fn shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(command);
    let mut wrapped = CommandWrap::from(shell);
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    wrapped
}

#[cfg(windows)]
fn shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let command = super::windows::with_backslashes(command);
    let mut shell = Command::new("cmd");
    // With /S, cmd takes off the outer quotes and leaves the rest as it was typed.
    shell.raw_arg(format!("/S /C \"{command}\""));
    let mut wrapped = CommandWrap::from(shell);
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(running: &mut Option<Box<dyn ChildWrapper>>) {
    if let Some(mut child) = running.take() {
        // This fails only when all of them have ended already.
        child.start_kill().unwrap_or_default();
        drop(child.wait());
    }
}

fn wait_for_exit(patience: Duration) -> Option<ExitStatus> {
    let start = Instant::now();
    loop {
        let status = lock(&RUNNING).as_mut()?.try_wait().ok()?;
        if status.is_some() || start.elapsed() >= patience {
            return status;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Writes each turn and reads its answer. Nothing is read ahead, so a flood takes no memory.
fn relay(
    turns: &Receiver<String>,
    input: &Mutex<Option<ChildStdin>>,
    output: ChildStdout,
    answers: &Sender<Answer>,
) {
    let mut output = BufReader::new(output);
    for turn in turns {
        // A bot that has gone may have left its answer behind, so a failure here decides nothing.
        if let Some(input) = lock(input).as_mut() {
            input.write_all(turn.as_bytes()).unwrap_or_default();
        }
        answers.send(read_answer(&mut output)).unwrap_or_default();
    }
}

/// The next line that is not blank.
fn read_answer(output: &mut impl BufRead) -> Answer {
    let (mut output, mut line) = (output.take(MAX_LINE as u64), Vec::new());
    while line.trim_ascii().is_empty() {
        if output.read_until(b'\n', &mut line).unwrap_or_default() == 0 {
            break;
        }
    }
    match (output.limit(), line.trim_ascii()) {
        (0, _) => Answer::Flood,
        (_, []) => Answer::Ended(None),
        (_, text) => Answer::Line(decode(text)),
    }
}

/// Passes the bot's standard error on while there is `room`, and drains the rest.
fn show_remarks(mut errors: ChildStderr, room: &AtomicUsize, bar: &ProgressBar) {
    let mut piece = [0; 4096];
    while let Ok(length @ 1..) = errors.read(&mut piece) {
        let shown = length.min(room.load(Relaxed));
        if shown > 0 {
            room.store(room.load(Relaxed).saturating_sub(shown), Relaxed);
            let cut: &[u8] = if room.load(Relaxed) == 0 { b"\n[...]\n" } else { b"" };
            let bytes = [&piece[..shown], cut].concat();
            bar.suspend(|| io::stderr().write_all(&bytes)).unwrap_or_default();
        }
    }
}
