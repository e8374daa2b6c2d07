//! Starting, steering and stepping through a run.

use super::bot::BotScreen;
use super::*;
use crate::c::limits::MAX_INPUT_BYTES;
use crate::c::{Key, Keyboard, Machine, Outcome, Settings};
use crate::catalog;
use crate::learn::workshop::{Mode, Stride, Wait};
use crate::text::Problem;

/// A wait that is shorter than a frame is not worth a timer.
const FRAME_MILLIS: f64 = 17.0;
/// How much of the console is read out when the program stops to wait.
const ANNOUNCED_LINES: usize = 6;
/// What is pasted into the console at once.
const MAX_TYPED_CHARACTERS: usize = 10_000;

impl Workshop {
    pub(super) fn debug(&mut self, message: &DebugMessage, text: &str, cx: &mut Context) -> Change {
        match message {
            DebugMessage::Run => self.start(Stride::On, cx),
            DebugMessage::Start => self.start(Stride::Into, cx),
            DebugMessage::RunFor(call) => self.run_for(*call, text, cx),
            DebugMessage::Fit => self.fits_console = !self.fits_console,
            DebugMessage::Watch => self.watched = (text.to_owned(), None),
            DebugMessage::Pick(variable) => {
                self.watched = (variable.name.clone(), Some((**variable).clone()));
            }
            _ if self.current_run().is_none() => return Change::None,
            DebugMessage::Go(stride) => self.go(*stride, cx),
            DebugMessage::Stop => {
                self.stop(cx);
                cx.announce(&self.status());
            }
            DebugMessage::Pause => self.wind(&Run::pause, cx),
            DebugMessage::Back => self.wind(&Run::step_back, cx),
            DebugMessage::Scrub => self.wind(&|run| run.go_to(text.parse().unwrap_or(0)), cx),
            DebugMessage::LastChange => self.look_for_last_change(cx),
            DebugMessage::Press(key) => self.press(&[*key], cx),
            DebugMessage::Typed => self.type_text(text, cx),
            DebugMessage::NamedKey => match console::key_named(text) {
                Some(key) => self.press(&[key], cx),
                None => return Change::None,
            },
        }
        Change::Page
    }

    fn settings(&self, cx: &Context) -> Settings {
        let seed = self.seed.unwrap_or_else(|| cx.env.clock.date() / 1000);
        Settings { seed, wide_symbols: self.program().symbols.are_wide(), ..Settings::default() }
    }

    /// Ends the last run, and compiles the program for the next.
    pub(super) fn compile_afresh(&mut self, cx: &mut Context) -> Option<Rc<c::Program>> {
        self.stop(cx);
        (self.run, self.memory, self.remark, self.announced_step) = (None, None, None, None);
        (self.is_run_stale, self.watched.1) = (false, None);
        self.check()
    }

    fn start(&mut self, stride: Stride, cx: &mut Context) {
        let Some(program) = self.compile_afresh(cx) else {
            let reason = self.problems.first().map(c::Problem::explanation).unwrap_or_default();
            cx.announce(&say::not_compiled().then(reason));
            self.remark = Some(say::not_compiled());
            return self.go_to_problem(0, cx);
        };
        if let (Some(kind), Stride::On) = (catalog::find(&self.program().bot_for), stride) {
            return cx.push(BotScreen::new(program, kind));
        }
        // A game that does not wait for its player must be all in view.
        self.fits_console = program.polls_keyboard();
        let settings =
            Settings { keyboard: Keyboard::Live, drops_output: true, ..self.settings(cx) };
        self.run = Some(Run::new(Machine::new(program, settings), true, cx.env.now));
        self.go(stride, cx);
    }

    fn run_for(&mut self, call: u32, input: &str, cx: &mut Context) {
        if input.len() > MAX_INPUT_BYTES {
            let problem = Problem::new("too-large", say::too_much_input(MAX_INPUT_BYTES >> 20));
            return cx.answer(call, Err(&problem));
        }
        let Some(program) = self.compile_afresh(cx) else {
            return answer(call, &Outcome::refused(self.problems.clone()), cx);
        };
        let mut machine = Machine::new(program, self.settings(cx));
        machine.type_bytes(input.as_bytes());
        machine.end_input();
        self.run = Some(Run::new(machine, false, cx.env.now));
        (self.call, self.pane) = (Some(call), Pane::Console);
    }

    /// Tells the host how far its run has got.
    pub(super) fn answer_call(&mut self, cx: &mut Context) {
        if let (Some(call), Some(run)) = (self.call.take(), &self.run) {
            answer(call, &Outcome::so_far(run.machine()), cx);
        }
    }

    pub(super) fn can_go_on(&self) -> bool {
        self.current_run().is_some_and(|run| run.mode == Mode::Paused)
    }

    pub(super) fn go(&mut self, stride: Stride, cx: &mut Context) {
        let is_startable = |run: &&mut Run| run.mode == Mode::Paused || run.furthest == 0;
        let Some(run) = self.run.as_mut().filter(is_startable) else { return };
        run.go(stride, cx.env.now);
        self.remark = None;
        if stride == Stride::On {
            self.memory = None;
        }
        self.advance(cx);
        // If a breakpoint has paused it again at once, the focus stays on the button.
        if stride == Stride::On && self.memory.is_none() {
            self.show(Pane::Console, cx);
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.answer_call(cx);
        self.run.iter_mut().for_each(Run::stop);
        (self.memory, self.remark) = (None, None);
    }

    /// Moves the run to another moment, where it is paused.
    fn wind(&mut self, act: &dyn Fn(&mut Run), cx: &mut Context) {
        self.answer_call(cx);
        self.run.iter_mut().for_each(act);
        self.arrive(cx);
    }

    /// Shows where the run has paused.
    pub(super) fn arrive(&mut self, cx: &mut Context) {
        // A small screen keeps the console in view for one who is winding a game back by it.
        if self.memory.is_none() && matches!(self.pane, Pane::Code | Pane::Task) {
            self.pane = Pane::Memory;
        }
        let shown = self.memory.as_ref().map_or(0, |memory| memory.cells.min(self.shown_cells));
        self.shown_cells = shown + memory::CELLS_IN_A_FRAME;
        (self.memory, self.remark) = (self.run.as_ref().map(Memory::of), None);
        self.follow_run(cx);
        let crash = self.run.as_ref().filter(|run| run.has_crashed());
        let cause = crash.and_then(|run| run.findings.last()).map(|it| it.problem.explanation());
        cx.announce(&self.status().then(cause.unwrap_or_default()));
    }

    fn has_cells_to_show(&self) -> bool {
        self.memory.as_ref().is_some_and(|memory| self.shown_cells < memory.cells)
    }

    /// Brings the current line, and what its step touched, into view.
    pub(super) fn follow_run(&mut self, cx: &mut Context) {
        let Some(run) = self.current_run().filter(|_| self.memory.is_some()) else { return };
        if let Some(file) = self.program().place_of(run.machine().place().0) {
            self.file = file;
            cx.perform(Effect::Scroll(editor::EDITOR, "[data-next]", Scroll::IntoView));
        }
        for touched in ["[data-access=written]", "[data-look=outside]"] {
            cx.perform(Effect::Scroll(".memory", touched, Scroll::IntoView));
            cx.perform(Effect::Scroll(".memory", touched, Scroll::ToCentreOfRow));
        }
    }

    pub(super) fn frame(&mut self, cx: &mut Context) -> Change {
        let has_grown = self.has_cells_to_show();
        self.shown_cells += usize::from(has_grown) * memory::CELLS_IN_A_FRAME;
        let is_check_due = self.check_at.is_some_and(|time| time <= cx.env.now);
        if is_check_due {
            let before = self.problems.first().map(c::Problem::explanation);
            self.check();
            let first = self.problems.first().filter(|it| Some(it.explanation()) != before);
            first.iter().for_each(|it| cx.announce(&say::problem_at(it.line, it.explanation())));
        }
        let found = self.run.as_mut().and_then(|run| run.search_on(&cx.env));
        let has_found = found.map(|found| self.tell_of(&found, cx)).is_some();
        let is_checked = self.go_on_checking(cx);
        Change::page_if(self.advance(cx) || is_check_due || has_found || is_checked || has_grown)
    }

    /// Lets a running program go on, and says whether there is anything new to show.
    fn advance(&mut self, cx: &mut Context) -> bool {
        let Some(run) = self.run.as_mut().filter(|run| run.is_running()) else { return false };
        let breakpoints = if self.call.is_some() { &[][..] } else { &self.breakpoints };
        let has_changed = run.advance(breakpoints, &cx.env);
        let (mode, wait, step) = (run.mode, run.wait, run.machine().steps());
        if mode == Mode::Paused || run.has_crashed() {
            self.answer_call(cx);
            self.pane = if self.memory.is_none() { Pane::Memory } else { self.pane };
            self.arrive(cx);
        } else if mode == Mode::Over {
            self.stop(cx);
            cx.announce(&self.last_lines().then(self.status()));
        } else if wait == Wait::Key && self.announced_step.replace(step) != Some(step) {
            cx.announce(&self.last_lines().then(self.status()));
            if self.memory.is_some() {
                self.show(Pane::Console, cx);
            }
        }
        has_changed
    }

    /// Walls and rules are left out: they take long to read, and say nothing.
    fn last_lines(&self) -> Text {
        let mut lines = self.run.as_ref().map(|run| run.screen.lines()).unwrap_or_default();
        lines.retain(|line| {
            line.contains(|it: char| it.is_ascii_alphanumeric() || c::is_chinese(it))
        });
        Text::of(lines[lines.len().saturating_sub(ANNOUNCED_LINES)..].join("\n"))
    }

    pub(super) fn needs(&self, cx: &Context) -> Needs {
        if self.attempt.as_ref().is_some_and(|attempt| attempt.checking.is_some()) {
            return Needs::Work;
        }
        let idle = self.check_at.map_or(Needs::Nothing, Needs::FrameAt);
        let Some(run) = self.current_run() else { return idle };
        match (run.mode, run.wait) {
            (Mode::Searching, _) => Needs::Work,
            _ if self.has_cells_to_show() => Needs::Animation,
            (Mode::Paused | Mode::Over, _) | (_, Wait::Key) => idle,
            _ if !run.is_paced => Needs::Work,
            (_, Wait::Until(time)) if time > cx.env.now + FRAME_MILLIS => {
                Needs::FrameAt(run.redrawn_at().map_or(time, |redrawn| redrawn.min(time)))
            }
            _ => Needs::Animation,
        }
    }

    fn press(&mut self, keys: &[Key], cx: &mut Context) {
        let Some(run) = &mut self.run else { return };
        keys.iter().for_each(|&key| run.press(key, cx.env.now));
        self.advance(cx);
    }

    pub(super) fn type_text(&mut self, text: &str, cx: &mut Context) {
        let keys = Key::from_bytes(text.as_bytes());
        if keys.len() > MAX_TYPED_CHARACTERS {
            return cx.notify(say::too_much_typed(MAX_TYPED_CHARACTERS));
        }
        self.press(&keys, cx);
    }
}

fn answer(call: u32, outcome: &Outcome, cx: &mut Context) {
    let json = outcome.to_json(cx.language()).to_string();
    cx.answer(call, Ok(json.into()));
}
