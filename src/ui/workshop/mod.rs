//! The workshop: an editor, a console, a debugger that goes both ways, and bots on the real board.
//!
//! [`Workshop`] is all that is on its page. `editing`, `running`, `keeping` and `exercise` change
//! it, and the other files each hold one part of it.

mod arrows;
mod bot;
mod console;
mod debugger;
mod dialogs;
mod editing;
mod editor;
mod exercise;
mod glyphs;
mod guide;
mod keeping;
mod keypad;
mod memory;
mod opening;
mod problems;
mod running;
mod view;
mod watch;
mod words;

pub use arrows::arrow_path;
pub use editor::{editor, first_line_at};
pub use exercise::{exercise, inspect};
pub use opening::{CODE, PROGRAM, learn_address, open, open_course};

use super::kit::workshop_message::*;
use super::kit::*;
use crate::c::{self, Variable};
use crate::game::Options;
use crate::learn::workshop::{Breakpoint, Draft, Memory, Program, Run, Versions};
use crate::play::controller::Request;
use crate::text::Text;
use std::cell::RefCell;
use std::rc::Rc;
use words as say;

const TOOL: &str = "workshop";
/// `element.run(input)` arrives as a typed move that starts with this, which nobody can type.
const RUN_CALL: &str = "\0run ";

struct Workshop {
    draft: Draft,
    /// What Reset brings back, in a teaching site.
    author: Option<Program>,
    versions: Versions,
    /// What `time` returns, if the address fixes that.
    seed: Option<u64>,
    attempt: Option<exercise::Attempt>,
    pane: Pane,

    /// The file that is open, and the first of its lines that are coloured.
    file: usize,
    first_line: usize,
    breakpoints: Vec<Breakpoint>,
    /// What the compiler last said, and when it is to be asked again.
    problems: Vec<c::Problem>,
    check_at: Option<f64>,

    run: Option<Run>,
    /// Whether the program has changed since that run began.
    is_run_stale: bool,
    /// The host's call that the run is to answer.
    call: Option<u32>,
    /// Whether the console is shrunk until all of it shows.
    fits_console: bool,
    /// The step at which the console was last read out.
    announced_step: Option<u64>,
    /// There is a picture while the run is being stepped through.
    memory: Option<Memory>,
    /// How many of its cells may be on the page so far.
    shown_cells: usize,
    /// The name beside "When did this last change?", and the variable if one was clicked.
    watched: (String, Option<Variable>),
    /// What the debugger has to say in place of where the run is.
    remark: Option<Text>,

    form: dialogs::Form,
}

impl Workshop {
    fn program(&self) -> &Program {
        &self.draft.program
    }

    /// The run, unless the program has changed under it.
    fn current_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|_| !self.is_run_stale)
    }

    fn act(&mut self, message: &WorkshopMessage, text: &str, cx: &mut Context) -> Change {
        match message {
            WorkshopMessage::Edit(message) => return self.edit(message, text, cx),
            WorkshopMessage::Debug(message) => return self.debug(message, text, cx),
            WorkshopMessage::Shortcut(line) => return self.shortcut(text, *line, cx),
            WorkshopMessage::Keep(message) => self.keep(message, text, cx),
            WorkshopMessage::Exercise(message) => self.work(*message, cx),
            WorkshopMessage::Show(pane) => self.show(*pane, cx),
            WorkshopMessage::Bot(_) | WorkshopMessage::Open(_) => return Change::None,
        }
        Change::Page
    }

    fn show(&mut self, pane: Pane, cx: &mut Context) {
        self.pane = pane;
        if pane == Pane::Console {
            cx.focus(console::SCREEN);
        }
        if pane == Pane::Code && self.attempt.as_ref().is_some_and(|it| !it.is_changed) {
            self.find_todo(cx);
        }
        self.follow_run(cx);
    }

    fn shortcut(&mut self, name: &str, line: Option<u32>, cx: &mut Context) -> Change {
        use crate::learn::workshop::Stride;
        let is_paused = self.memory.is_some() && self.can_go_on();
        let message = match (name, line) {
            ("F9", Some(line)) => return self.edit(&EditMessage::Breakpoint(line), "", cx),
            ("Control+z" | "Control+Z", Some(_)) => return self.edit(&EditMessage::Undo, "", cx),
            ("Control+y" | "Control+Y" | "Control+Shift+z" | "Control+Shift+Z", Some(_)) => {
                return self.edit(&EditMessage::Redo, "", cx);
            }
            // The browser would offer to save the page.
            ("Control+s" | "Control+S", _) if self.is_kept() => {
                cx.notify(say::where_saved());
                return Change::Page;
            }
            ("Control+Enter", _) if is_paused => DebugMessage::Go(Stride::On),
            ("Control+Enter", _) => DebugMessage::Run,
            ("F7", _) => DebugMessage::Back,
            ("F8", _) => DebugMessage::Pause,
            ("F10", _) if self.current_run().is_none() => DebugMessage::Start,
            ("F10", _) => DebugMessage::Go(Stride::Over),
            ("F11", _) if is_paused => DebugMessage::Go(Stride::Into),
            ("Shift+F11", _) if is_paused => DebugMessage::Go(Stride::Out),
            _ => return Change::None,
        };
        self.debug(&message, "", cx)
    }
}

/// The workshop's page, or one of its dialogs. They share the workshop.
struct Layer {
    workshop: Rc<RefCell<Workshop>>,
    dialog: Option<Dialog>,
    is_guest: bool,
    has_been_shown: bool,
}

impl Layer {
    fn new(workshop: Workshop, cx: &Context) -> Self {
        let workshop = Rc::new(RefCell::new(workshop));
        Self { workshop, dialog: None, is_guest: !cx.is_page, has_been_shown: false }
    }
}

impl Screen for Layer {
    fn view(&self, cx: &Context) -> Node {
        let workshop = self.workshop.borrow();
        match self.dialog {
            Some(dialog) => workshop.dialog(dialog),
            None => workshop.view(cx),
        }
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        let mut workshop = self.workshop.borrow_mut();
        match event {
            Event::Message(Message::Workshop(WorkshopMessage::Open(dialog)), _) => {
                if self.dialog.is_some() {
                    cx.pop();
                }
                workshop.prepare(*dialog, cx);
                cx.push(Self { workshop: self.workshop.clone(), dialog: Some(*dialog), ..*self });
            }
            Event::Message(Message::Workshop(message), text) => {
                let change = workshop.act(message, text, cx);
                if std::mem::take(&mut workshop.form.is_done) && self.dialog.is_some() {
                    cx.pop();
                }
                return change;
            }
            Event::Uncovered if self.dialog == Some(Dialog::NewFile) => cx.focus("[type=text]"),
            _ if self.dialog.is_some() => return Change::None,
            // The last stage's page may still be there, scrolled to where it was left.
            Event::Uncovered if !self.has_been_shown && workshop.attempt.is_some() => {
                self.has_been_shown = true;
                cx.perform(Effect::Scroll(guide::GUIDE, ".guide-page", Scroll::ToTop));
                cx.perform(Effect::Scroll(editor::EDITOR, ".editor-sheet", Scroll::ToTop));
                workshop.find_todo(cx);
                workshop.follow_run(cx);
            }
            Event::File(bytes) => workshop.take_pasted(bytes, cx),
            Event::Frame => return workshop.frame(cx),
            Event::Uncovered if std::mem::take(&mut workshop.form.has_made_file) => {
                cx.perform(Effect::Caret(0));
            }
            Event::Shown | Event::Uncovered => workshop.follow_other_tab(cx),
            Event::Call(Request::Abandon) => workshop.stop(cx),
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        let own = || self.workshop.borrow().attempt.as_ref().map(|it| it.exercise.title.clone());
        self.dialog.map(dialogs::title).or_else(own).unwrap_or_else(say::workshop)
    }

    fn address(&self) -> Option<Options> {
        self.workshop.borrow().address(self.is_guest)
    }

    fn is_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn needs(&self, cx: &Context) -> Needs {
        if self.dialog.is_some() { Needs::Nothing } else { self.workshop.borrow().needs(cx) }
    }
}

/// Takes a request if it is the host's `run`. `screen` is the one at the bottom.
pub fn take_run(request: &Request, screen: &mut dyn Screen, cx: &mut Context) -> bool {
    let Request::Call(call, typed) = request else { return false };
    let Some(input) = typed.strip_prefix(RUN_CALL) else { return false };
    if screen.address().is_some_and(|address| address.get("tool") == Some(TOOL)) {
        screen.update(Event::Message(&DebugMessage::RunFor(*call).into(), input), cx);
    } else {
        cx.answer(*call, Err(&crate::text::Problem::new("no-program", say::no_program())));
    }
    true
}
