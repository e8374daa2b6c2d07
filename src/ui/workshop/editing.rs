//! Changing the program's text, and what the compiler says of it meanwhile.

use super::*;
use crate::learn::workshop::{Difference, Document};

/// The compiler waits for a pause in the typing, so that half a word is no mistake.
const PAUSE_BEFORE_CHECK_MILLIS: f64 = 600.0;

impl Workshop {
    pub(super) fn open_file(&self) -> &Document {
        &self.program().files[self.file]
    }

    pub(super) fn edit(&mut self, message: &EditMessage, text: &str, cx: &mut Context) -> Change {
        match *message {
            EditMessage::Text => self.set_text(text, cx),
            EditMessage::Scrolled(pixels) => {
                let first = editor::first_line_at(pixels);
                return Change::page_if(std::mem::replace(&mut self.first_line, first) != first);
            }
            EditMessage::Undo => self.undo(false, cx),
            EditMessage::Redo => self.undo(true, cx),
            EditMessage::ChooseFile(place) => self.choose_file(place, cx),
            EditMessage::Breakpoint(line) => self.toggle_breakpoint(line, cx),
            EditMessage::Problem(place) => self.go_to_problem(place, cx),
        }
        Change::Page
    }

    fn set_text(&mut self, text: &str, cx: &mut Context) {
        let mut program = self.program().clone();
        let old = std::mem::replace(&mut program.files[self.file].text, text.to_owned());
        if let Err(problem) = program.check() {
            return cx.notify(problem.text);
        }
        self.move_breakpoints(&old, text);
        self.change_program(program, cx);
    }

    /// Takes on the program's next version, and saves it.
    pub(super) fn change_program(&mut self, program: Program, cx: &mut Context) {
        self.versions.note(&self.draft.program.files, &program.files, cx.env.now);
        self.draft.program = program;
        self.save(cx);
    }

    /// It opens the file in which it changes something, with the caret there.
    fn undo(&mut self, is_redo: bool, cx: &mut Context) {
        let Some(files) = self.versions.step(&self.draft.program.files, is_redo) else { return };
        let old = std::mem::replace(&mut self.draft.program.files, files);
        self.save(cx);
        if let Some(Difference { file, caret, .. }) =
            Difference::between(&old, &self.program().files)
        {
            self.file = file;
            if let Some(old) = old.iter().find(|old| old.name == self.open_file().name) {
                self.move_breakpoints(&old.text, &self.open_file().text.clone());
            }
            cx.perform(Effect::Caret(caret));
        }
    }

    /// Someone else's answer, which a teacher is looking at, is not saved.
    pub(super) fn is_kept(&self) -> bool {
        self.attempt.as_ref().is_none_or(|attempt| attempt.key.is_some())
    }

    fn save(&mut self, cx: &mut Context) {
        if self.is_kept() && self.draft.save(&mut cx.env) {
            cx.notify(say::parted_ways());
        }
        self.note_change(cx);
    }

    pub(super) fn note_change(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.is_run_stale = true;
        if let Some(attempt) = &mut self.attempt {
            (attempt.checking, attempt.is_changed) = (None, true);
        }
        (self.memory, self.remark) = (None, None);
        self.file = self.file.min(self.program().files.len() - 1);
        self.check_at = Some(cx.env.now + PAUSE_BEFORE_CHECK_MILLIS);
    }

    /// Compiles the program, and keeps what the compiler said.
    pub(super) fn check(&mut self) -> Option<Rc<c::Program>> {
        let compiled = self.program().compile();
        self.problems = compiled.as_ref().map_or_else(Vec::clone, |it| it.warnings.clone());
        self.check_at = None;
        compiled.ok()
    }

    pub(super) fn choose_file(&mut self, place: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.file, place) != place {
            cx.perform(Effect::Scroll(editor::EDITOR, ".editor-sheet", Scroll::ToTop));
        }
    }

    fn toggle_breakpoint(&mut self, line: u32, cx: &mut Context) {
        let point = Breakpoint { file: self.open_file().name.clone(), line };
        if self.breakpoints.contains(&point) {
            self.breakpoints.retain(|other| *other != point);
            cx.announce(&say::breakpoint_gone(line));
        } else {
            self.breakpoints.push(point);
            cx.announce(&say::breakpoint_set(line));
        }
    }

    /// A breakpoint stays with its line when lines come or go above it.
    fn move_breakpoints(&mut self, old: &str, new: &str) {
        let [old, new]: [Vec<&str>; 2] = [old, new].map(|text| text.split('\n').collect());
        let same_above = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let ends = old[same_above..].iter().rev().zip(new[same_above..].iter().rev());
        let same_below = ends.take_while(|(old, new)| old == new).count();
        let file = self.open_file().name.clone();
        self.breakpoints.retain_mut(|point| {
            let line = point.line as usize;
            if point.file == file && line > old.len() - same_below {
                point.line = (line + new.len() - old.len()) as u32;
                return true;
            }
            point.file != file || line <= new.len() - same_below
        });
    }
}
