//! Marking a class: the list goes in, and every record in it is replayed.

use super::list_box::ListBox;
use super::results::{Results, watch_address};
use super::words as say;
use super::{address_of, panel, text_input, tool_page};
use crate::classroom::words as class;
use crate::classroom::{Assignment, Checker};
use crate::decode::decode;
use crate::game::Options;
use crate::play::Session;
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::kit::message::CheckerMessage;
use crate::ui::kit::words as page;
use crate::ui::kit::*;
use crate::ui::viewers::Replay;

#[derive(Default)]
pub struct CheckerScreen {
    list: ListBox,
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

    fn check(&mut self) {
        self.typed_task.trim().clone_into(&mut self.task);
        let task = (!self.task.is_empty()).then(|| Assignment::from_link(&self.task));
        (self.results, self.problem) = match task.transpose() {
            Ok(task) => {
                let has_task = task.is_some();
                (Some(Results::new(Checker::new(self.list.text.clone(), task), has_task)), None)
            }
            Err(_) if !Options::from_link(&self.task).has("game") => (None, Some(say::no_task())),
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
        if let Some(Err(problem)) = self.results.as_mut().map(|results| results.work(cx)) {
            (self.results, self.problem) = (None, Some(problem.text));
        }
    }

    fn form(&self) -> Node {
        let task = text_input(&self.typed_task, say::task_example()).on(CheckerMessage::Task);
        let check = tool("button.primary", Icon::TICK, say::check()).attr("type", "submit");
        el("form.stack")
            .on(CheckerMessage::Check)
            .child(self.list.view())
            .child(labelled(say::task_link(), task))
            .child(el("div.row").child(check).child(file_button(page::choose_file())))
            .maybe(self.problem.as_ref().map(alert))
    }
}

impl Screen for CheckerScreen {
    fn view(&self, cx: &Context) -> Node {
        let hand_ins = panel(say::hand_ins())
            .child(el("p").text(say::list_note()))
            .child(self.form())
            .child(el("p.warning").text(class::what_it_proves()));
        let results = self.results.as_ref().map(|results| results.view(cx));
        tool_page(self.title(), el("div.checker").child(hand_ins).maybe(results), cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::File(bytes) => {
                self.list.set(decode(bytes));
                self.check();
            }
            Event::Message(Message::Checker(message), text) => match message {
                CheckerMessage::List => self.list.set(text.to_owned()),
                CheckerMessage::Task => text.clone_into(&mut self.typed_task),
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
