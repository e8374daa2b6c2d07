//! Changing a listing, and taking it away.

use super::*;
use crate::learn::workshop::download::{Flavour, download};
use crate::learn::workshop::{Document, Program};
use crate::ui::kit::workshop_message::EditMessage;
use crate::ui::workshop::first_line_at;

/// The run waits for a pause in the typing, so that half a word is no mistake.
const PAUSE_BEFORE_RUN_MILLIS: f64 = 600.0;
/// The listing is compiled several times over for each change.
const MAX_LISTING_BYTES: usize = 20_000;

#[derive(Default)]
pub struct Editing {
    is_open: bool,
    pub first_line: usize,
    /// When the changed listing is to be run.
    pub run_at: Option<f64>,
    /// What Reset replaced, until the next change.
    pub undoable: Option<String>,
}

impl LessonScreen {
    pub(super) fn is_editing(&self) -> bool {
        self.editing.is_open
    }

    pub(super) fn toggle_editor(&mut self, cx: &mut Context) {
        self.editing.is_open ^= true;
        (self.editing.first_line, self.due) = (0, None);
        self.editing.run_at = self.editing.run_at.map(|_| cx.env.now);
        cx.focus(if self.is_editing() { ".editor-text" } else { ".lesson-tools button" });
        cx.perform(Effect::Scroll(".lesson-body", ".editor", Scroll::IntoView));
    }

    pub(super) fn edit(&mut self, message: &EditMessage, text: &str, cx: &mut Context) -> Change {
        match *message {
            EditMessage::Text if text.len() > MAX_LISTING_BYTES => {
                cx.notify(say::too_long(MAX_LISTING_BYTES));
            }
            EditMessage::Text => {
                let is_own = text != self.stepper.variant().listing(cx.language());
                self.stepper.edit(is_own.then_some(text), &mut cx.env);
                self.editing.run_at = Some(cx.env.now + PAUSE_BEFORE_RUN_MILLIS);
                self.editing.undoable = None;
            }
            EditMessage::Scrolled(pixels) => self.editing.first_line = first_line_at(pixels),
            _ => return Change::None,
        }
        Change::Page
    }

    pub(super) fn reset(&mut self, cx: &mut Context) {
        let edited = self.stepper.part().work.source.clone();
        let wanted = std::mem::replace(&mut self.editing.undoable, edited);
        self.stepper.edit(wanted.as_deref(), &mut cx.env);
        self.editing.run_at = Some(cx.env.now);
        self.work(cx);
    }

    /// Says what came of running the learner's listing.
    pub(super) fn report_run(&self, cx: &mut Context) {
        if let Some(trouble) = self.troubles().into_iter().reduce(Text::then) {
            cx.announce(&trouble);
        } else if !self.stepper.shown.checks.is_empty() {
            cx.announce(&self.hunt_words());
        }
    }

    pub(super) fn download(&self, cx: &mut Context) {
        let (stepper, language) = (&self.stepper, cx.language());
        let script = stepper.script(language);
        let text = stepper.lesson.whole_program(stepper.variant_index(), &script, language);
        let name = [stepper.lesson.topic.name, "-", stepper.variant().name, ".c"].concat();
        let flavour = if text.is_ascii() { Flavour::Windows } else { Flavour::Utf8 };
        let file = download(&Program::of(vec![Document::new(&name, &text)]), flavour);
        cx.perform(Effect::DownloadBytes(file.name, file.bytes));
    }
}
