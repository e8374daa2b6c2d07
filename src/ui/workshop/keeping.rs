//! Programs and their files: opening, adding, naming, deleting and downloading them.

use super::*;
use crate::decode::decode;
use crate::learn::workshop::download::{Flavour, download};
use crate::learn::workshop::examples::EXAMPLES;
use crate::learn::workshop::{Document, intake};

impl Workshop {
    pub(super) fn keep(&mut self, message: &KeepMessage, text: &str, cx: &mut Context) {
        let mut program = self.program().clone();
        match message {
            KeepMessage::Receive(files) => self.receive(files, cx),
            KeepMessage::Example(place) => self.add(EXAMPLES[*place].program(cx.language()), cx),
            KeepMessage::Blank => {
                self.add(Program::from_text(""), cx);
                self.form.has_made_file = true;
            }
            KeepMessage::Resume(id) => match cx.env.store.program(id).map(Draft::resume) {
                Some(Ok(draft)) => self.switch_to(draft, cx),
                Some(Err(problem)) => self.form.problem = Some(problem.text),
                None => self.form.problem = Some(say::not_here()),
            },
            KeepMessage::AskToDelete(id) => self.form.doomed.clone_from(id),
            KeepMessage::Delete(id) => self.delete(id, cx),
            KeepMessage::Name => self.change_program(Program { name: text.into(), ..program }, cx),
            KeepMessage::BotFor(game) => {
                self.change_program(Program { bot_for: (*game).into(), ..program }, cx);
            }
            KeepMessage::Symbols(symbols) => {
                self.change_program(Program { symbols: *symbols, ..program }, cx);
            }
            KeepMessage::Download(flavour) => self.download(*flavour, cx),
            KeepMessage::FileName => text.clone_into(&mut self.form.name),
            KeepMessage::AddFile => {
                self.add_file(&self.form.name.clone(), cx);
                self.form.has_made_file = self.form.is_done;
            }
            KeepMessage::AddHeader(name) => {
                self.add_file(name, cx);
                cx.perform(Effect::Caret(0));
            }
            KeepMessage::RenameFile => {
                self.form.name.trim().clone_into(&mut program.files[self.file].name);
                self.change_files(program, self.file, cx);
            }
            KeepMessage::DeleteFile if program.files.len() > 1 => {
                program.files.remove(self.file);
                self.replace_undoably(program, cx);
            }
            KeepMessage::DeleteFile => {}
            KeepMessage::Reset => self.replace_undoably(self.author.clone().unwrap_or(program), cx),
        }
    }

    /// Text that was pasted outside the editor is for the running program, or else is a program.
    pub(super) fn take_pasted(&mut self, bytes: &[u8], cx: &mut Context) {
        if self.current_run().is_some_and(Run::is_running) {
            self.type_text(&decode(bytes), cx);
        } else {
            self.receive(&[c::File::new("main.c", bytes)], cx);
        }
    }

    fn receive(&mut self, files: &[c::File], cx: &mut Context) {
        self.form.is_done = true;
        let new = match intake::gather(files) {
            Ok(program) => program,
            Err(problem) => return cx.notify(problem.text),
        };
        let names = Text::list(new.files.iter().map(|file| &file.name));
        let remark = match intake::join(self.program(), &new) {
            Some(joined) => {
                self.change_program(joined, cx);
                say::added(names)
            }
            None if self.attempt.is_some() => {
                self.replace_work(Program { files: new.files, ..self.program().clone() }, cx);
                say::added(names).then(self.remark.take().unwrap_or_default())
            }
            None => {
                self.add(new, cx);
                say::opened_beside()
            }
        };
        self.check();
        cx.announce(&remark);
        self.remark = Some(remark);
    }

    fn add(&mut self, program: Program, cx: &mut Context) {
        let draft = Draft::add(program, &mut cx.env);
        self.switch_to(draft, cx);
    }

    fn switch_to(&mut self, draft: Draft, cx: &mut Context) {
        self.stop(cx);
        *self =
            Self { first_line: self.first_line, ..Self::new(draft, self.author.take(), self.seed) };
        self.form.is_done = true;
        cx.perform(Effect::Scroll(editor::EDITOR, ".editor-sheet", Scroll::ToTop));
    }

    fn delete(&mut self, id: &str, cx: &mut Context) {
        cx.env.store.delete_program(id);
        if id == self.draft.id() {
            let next = opening::latest(cx);
            self.switch_to(next, cx);
        }
        self.prepare(Dialog::Programs, cx);
    }

    /// Another tab's changes went on from this one's, so nothing is lost by taking them.
    pub(super) fn follow_other_tab(&mut self, cx: &mut Context) {
        if let Some(draft) = self.draft.continuation(&mut cx.env) {
            self.versions.note(&self.draft.program.files, &draft.program.files, cx.env.now);
            self.draft = draft;
            self.note_change(cx);
            self.remark = Some(say::changed_elsewhere());
        }
    }

    fn add_file(&mut self, name: &str, cx: &mut Context) {
        let mut program = self.program().clone();
        program.files.push(Document::new(name.trim(), ""));
        self.change_files(program, self.program().files.len(), cx);
    }

    /// Takes on the program and opens this file of it, unless a name will not do.
    fn change_files(&mut self, program: Program, file: usize, cx: &mut Context) {
        self.form.problem = program.check().err().map(|problem| problem.text);
        if self.form.problem.is_none() {
            self.change_program(program, cx);
            self.choose_file(file, cx);
            (self.pane, self.form.is_done) = (Pane::Code, true);
        }
    }

    pub(super) fn replace_undoably(&mut self, program: Program, cx: &mut Context) {
        self.change_program(program, cx);
        (self.pane, self.form.is_done) = (Pane::Code, true);
    }

    fn download(&mut self, flavour: Flavour, cx: &mut Context) {
        let file = download(self.program(), flavour);
        cx.perform(Effect::DownloadBytes(file.name, file.bytes));
        if file.fell_back {
            let if_blocked = cx.notice.take().unwrap_or_default();
            cx.notify(say::not_gbk().then(if_blocked));
        }
    }
}
