//! Marking a class: the list goes in, and every record in it is replayed.

use super::kept::Kept;
use super::list_box::{ListBox, MAX_SHOWN_BYTES, Typed};
use super::results::{Results, Watch, watch_address};
use super::{TICK, address_of, panel, text_input, tool_page};
use crate::class::{Assignment, Checker};
use crate::decode::decode;
use crate::games::Options;
use crate::play::Session;
use crate::task::Task;
use crate::text::{Problem, Text, class, page, teacher as say};
use crate::web::context::Context;
use crate::web::dom::{Node, alert, el, file_button, labelled, tool};
use crate::web::exports::with_app;
use crate::web::screen::{Event, Needs, Screen};
use crate::web::screens::replay::Replay;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, PointerEvent};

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
    listeners: Vec<EventListener>,
}

#[derive(Clone, Copy)]
enum Action {
    Task,
    Check,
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

    fn form(&self) -> Node {
        let task = text_input(&self.typed_task, say::task_example()).on(Action::Task);
        let check = tool("button.primary", TICK, say::check()).attr("type", "submit");
        el("form.stack")
            .on(Action::Check)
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

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        if let Event::File(bytes) = event {
            self.list.set(decode(bytes));
            self.check();
        } else if let Some((Typed, text)) = event.action() {
            self.list.set(text.to_owned());
        } else if let Some((Watch(record), _)) = event.action() {
            self.loading = Some(Task::new(async move { Session::load(&record).await }));
        } else {
            match event.action() {
                Some((Action::Task, text)) => text.clone_into(&mut self.typed_task),
                Some((Action::Check, _)) => self.check(),
                None => return self.results.as_mut().is_some_and(|it| it.handle(event, cx)),
            }
        }
        true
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
        if is_busy { Needs::Work } else { Needs::Nothing }
    }

    fn frame(&mut self, cx: &mut Context) {
        match cx.work_on(&mut self.loading) {
            Some(Ok(session)) => {
                let address = watch_address(&session.record().to_line());
                cx.push(Kept::screen(Rc::new(RefCell::new(Replay::new(&session))), Some(address)));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        if let Some(Err(problem)) = self.results.as_mut().map(|results| results.work(cx)) {
            (self.results, self.problem) = (None, Some(problem.text));
        }
    }

    fn paint(&mut self, cx: &Context) {
        if self.listeners.is_empty() {
            let listen = |name| {
                let first =
                    EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
                EventListener::new_with_options(&cx.root, name, first, intercept)
            };
            self.listeners = vec![listen("click"), listen("paste")];
        }
        if let Some(results) = &mut self.results {
            results.scroll_into_view(cx);
        }
    }
}

/// Two things that have to be settled before the browser, or the app, acts on an event.
fn intercept(event: &web_sys::Event) {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return };
    let is_within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    match event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
        // A long list never enters the text box, where it would freeze the page.
        Some(pasted) if is_within(".class-list") => {
            let text = pasted.get_data("text").unwrap_or_default();
            if text.len() > MAX_SHOWN_BYTES {
                event.prevent_default();
                let file = Event::File(text.into_bytes());
                with_app(&mut |app| _ = app.send(&file));
            }
        }
        // A plain click watches the game here. With a modifier, the browser opens the link.
        None if is_within("a.watch") => {
            let click: &PointerEvent = event.unchecked_ref();
            if click.ctrl_key() || click.meta_key() || click.shift_key() {
                event.stop_propagation();
            } else {
                event.prevent_default();
            }
        }
        _ => {}
    }
}
