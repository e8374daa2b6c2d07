//! Checking bare records: the list goes in, and every record in it is replayed.

mod how_read;
mod list_box;
mod results;

use super::words as say;
use super::{address_of, panel, text_input, tool_page};
use crate::c::File;
use crate::classroom::documents::encoding_named;
use crate::classroom::words as class;
use crate::classroom::{Checker, FOR_AN_ASSIGNMENT, GameTask, Reading, Settings};
use crate::decode::decode;
use crate::game::Options;
use crate::play::Session;
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::kit::coursework_message::MarksMessage;
use crate::ui::kit::message::CheckerMessage;
use crate::ui::kit::*;
use crate::ui::pupil::ASSIGNMENT;
use crate::ui::viewers::Replay;
use list_box::ListBox;
use results::{Results, watch_address};

#[derive(Default)]
pub struct CheckerScreen {
    list: ListBox,
    files: Vec<File>,
    /// What the teacher has chosen. The task is filled in for each check.
    settings: Settings,
    /// How the documents were last read. It stays while they are read again.
    readings: Vec<Reading>,
    /// What is in the task's box.
    typed_task: String,
    /// The link that the results were checked against.
    task: String,
    problem: Option<Text>,
    results: Option<Results>,
    /// The game that is about to be watched.
    loading: Option<Task<Result<Session, Problem>>>,
}

impl CheckerScreen {
    /// A list that is here already is checked against the new task.
    pub fn set_task(&mut self, link: &str) {
        link.clone_into(&mut self.typed_task);
        if self.task != link {
            link.clone_into(&mut self.task);
            self.problem = None;
            if self.results.is_some() {
                self.check();
            }
        }
    }

    fn given(&self) -> Vec<File> {
        let pasted = Some(File::new("", &*self.list.text)).filter(|it| !it.bytes.is_empty());
        pasted.into_iter().chain(self.files.clone()).collect()
    }

    /// What belongs to an assignment is marked on a screen of its own.
    fn pass_on(&mut self, assignment: &str, cx: &mut Context) {
        let files = std::mem::take(self).given();
        cx.go(address_of("marks").with(ASSIGNMENT.0, assignment));
        cx.navigate(Navigation::Send(MarksMessage::Take(files.into()).into()));
    }

    fn check(&mut self) {
        self.typed_task.trim().clone_into(&mut self.task);
        let task = (!self.task.is_empty()).then(|| GameTask::from_link(&self.task));
        (self.results, self.problem) = match task.transpose() {
            Ok(task) => {
                let has_task = task.is_some();
                let checker =
                    Checker::new(self.given().into(), Settings { task, ..self.settings.clone() });
                (Some(Results::new(checker, has_task)), None)
            }
            Err(_) if !GameTask::options_in(&self.task).has("game") => (None, Some(say::no_task())),
            Err(problem) => (None, Some(say::bad_task().then(problem.text))),
        };
    }

    fn work(&mut self, cx: &mut Context) {
        match cx.env.work_on(&mut self.loading) {
            Some(Ok(session)) => {
                let address = watch_address(&session.record().to_line());
                cx.push(Replay::new(&session, Some(address)));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        match self.results.as_mut().map(|results| results.work(cx)) {
            Some(Err(problem)) if problem.code == FOR_AN_ASSIGNMENT => self.pass_on("", cx),
            Some(Err(problem)) => (self.results, self.problem) = (None, Some(problem.text)),
            _ => {}
        }
        if let Some(results) = self.results.as_ref().filter(|results| !results.is_busy()) {
            self.readings = results.readings();
        }
    }

    /// Files add to those that are here, so that a class can be dropped in several goes.
    fn add(&mut self, files: &[File]) {
        for file in files {
            // One of the same name is a newer copy.
            self.files.retain(|old| old.name != file.name);
        }
        self.files.extend_from_slice(files);
        self.settings = Settings::default();
    }

    fn how_read(&self) -> Node {
        how_read::view(&self.readings, &self.settings)
    }

    fn form(&self) -> Node {
        let task = text_input(&self.typed_task, say::task_example()).on(CheckerMessage::Task);
        let check = el("button.primary").attr("type", "submit").attr("part", "button");
        let check = check.child(icon(Icon::TICK)).child(el("span").text(say::check()));
        let files = self.files.first().map(|first| {
            let name = [&*first.name, if self.files.len() > 1 { " …" } else { "" }].concat();
            el("p.note.given-files").text(say::files_given(name, self.files.len()))
        });
        let has_any = files.is_some() || !self.list.text.is_empty();
        let clear = has_any.then(|| button("button", say::clear()).on(CheckerMessage::Clear));
        let buttons = el("div.row").child(check).child(files_button(say::choose_files()));
        // A wrong choice can be what stops the list from being read.
        let is_stuck = self.problem.is_some() && !self.readings.is_empty();
        el("form.stack")
            .on(CheckerMessage::Check)
            .child(self.list.view())
            .child(labelled(say::task_link(), task))
            .child(buttons.maybe(clear))
            .maybe(files)
            .maybe(self.problem.as_ref().map(alert))
            .maybe(is_stuck.then(|| self.how_read()))
    }
}

impl Screen for CheckerScreen {
    fn view(&self, cx: &Context) -> Node {
        let hand_ins = panel(say::hand_ins())
            .child(el("p").text(say::list_note()))
            .child(self.form())
            .child(el("p.warning").text(class::what_it_proves()));
        let results = self.results.as_ref().map(|results| results.view(self.how_read(), cx));
        tool_page(self.title(), el("div.checker").child(hand_ins).maybe(results), cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::File(bytes) => {
                self.list.append(&decode(bytes));
                self.check();
            }
            Event::Files(files) => {
                self.add(files);
                self.check();
            }
            Event::Message(Message::Checker(message), text) => match message {
                // The table must never show the results of something else than the form.
                CheckerMessage::List => {
                    self.list.edit(text);
                    (self.results, self.problem) = (None, None);
                }
                CheckerMessage::Task => {
                    text.clone_into(&mut self.typed_task);
                    (self.results, self.problem) = (None, None);
                }
                CheckerMessage::Clear => {
                    let (typed_task, task) = (self.typed_task.clone(), self.task.clone());
                    *self = Self { typed_task, task, ..Self::default() };
                    cx.perform(Effect::Focus(".class-list"));
                }
                CheckerMessage::Encoding => {
                    self.settings.encoding = encoding_named(text);
                    self.check();
                }
                CheckerMessage::NameColumn => {
                    text.clone_into(&mut self.settings.columns.name);
                    self.check();
                }
                CheckerMessage::IdColumn => {
                    text.clone_into(&mut self.settings.columns.id);
                    self.check();
                }
                CheckerMessage::Check => self.check(),
                CheckerMessage::Watch(record) => {
                    let record = record.clone();
                    self.loading = Some(Task::new(async move { Session::load(&record).await }));
                }
                _ => self.results.iter_mut().for_each(|results| results.update(message, cx)),
            },
            Event::Frame => self.work(cx),
            _ => return Change::None,
        }
        if let Some(assignment) = GameTask::options_in(&self.task).get(ASSIGNMENT.0) {
            self.pass_on(assignment, cx);
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::checker()
    }

    fn address(&self) -> Option<Options> {
        let address = address_of("checker");
        Some(if self.task.is_empty() { address } else { address.with("task", &self.task) })
    }

    fn needs(&self, _cx: &Context) -> Needs {
        let is_busy = self.loading.is_some() || self.results.as_ref().is_some_and(Results::is_busy);
        Needs::work_if(is_busy)
    }
}
