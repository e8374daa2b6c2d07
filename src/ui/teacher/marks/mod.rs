//! Marking an assignment: whatever the class sent goes in, and every answer in it is judged.

mod roster;
mod view;
mod words;

use super::address_of;
use crate::c::File;
use crate::classroom::coursework::{
    Assignment, HandIn, Kind, Known, Marks, Policy, Progress, drafts, mark,
};
use crate::classroom::roster::Pupil;
use crate::classroom::sheet::to_xlsx;
use crate::decode::decode;
use crate::game::Options;
use crate::learn::lessons::{Lesson, Work};
use crate::learn::workshop::Program;
use crate::play::Session;
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::kit::coursework_message::MarksMessage;
use crate::ui::kit::*;
use crate::ui::pupil::{ASSIGNMENT, file_name};
use crate::ui::viewers::Replay;
use crate::ui::{lesson, workshop};
use std::cell::RefCell;
use std::rc::Rc;
use words as say;

/// So many rows are shown at first, and so many more at each press.
const PAGE_ROWS: usize = 100;
/// A file that is larger is not looked at for an assignment.
const MAX_ASSIGNMENT_BYTES: usize = 4_000_000;
/// A lesson takes its work from the store, so a pupil's lies there while it is looked at.
const LENT_WORK: &str = "inspected";

/// What an answer is shown in, once that has been worked out.
enum Loaded {
    Game(Box<Session>),
    Lesson(Box<Lesson>),
}

#[derive(Default)]
pub struct MarksScreen {
    /// What the address names: a draft's id, or a packed assignment.
    named: String,
    /// Without one, the hand-ins say which of the drafts they are for.
    assignment: Option<Assignment>,
    typed: String,
    files: Vec<File>,
    /// Its dialog fills it in.
    roster: Rc<RefCell<Vec<Pupil>>>,
    /// The roster that the marks were made with.
    marked_roster: Vec<Pupil>,
    progress: Rc<Progress>,
    marking: Option<Task<Result<Marks, Problem>>>,
    marks: Option<Marks>,
    problem: Option<Text>,
    policy: Policy,
    more_rows: usize,
    loading: Option<Task<Result<Loaded, Problem>>>,
    /// The row and the item of the answer that was last opened, where the focus returns.
    opened: Option<(usize, usize)>,
    /// Whether an answer is open. The address then differs, so that Back returns to the table.
    is_looking: bool,
}

impl MarksScreen {
    pub fn name(&mut self, named: &str, cx: &mut Context) {
        let linked = Assignment::unpack(named).ok();
        let draft = drafts::find(linked.as_ref().map_or(named, |it| &it.id), &mut cx.env.store);
        let assignment = draft.or(linked);
        if named != self.named || (assignment.is_some() && assignment != self.assignment) {
            (self.named, self.assignment) = (named.to_owned(), assignment);
            self.start(cx);
        }
    }

    /// An assignment counts as the teacher's only when it comes alone, as one among hand-ins may
    /// be a pupil's own making.
    fn take(&mut self, files: &[File], cx: &mut Context) {
        let alone =
            files.first().filter(|it| files.len() == 1 && it.bytes.len() < MAX_ASSIGNMENT_BYTES);
        let text = alone.map(|file| decode(&file.bytes)).filter(|text| !HandIn::is_in(text));
        match text.and_then(|text| Assignment::find(&text)) {
            Some(Ok(found)) if found.secret.is_empty() => {
                self.assignment = drafts::find(&found.id, &mut cx.env.store).or(Some(found));
            }
            Some(Ok(found)) => self.assignment = Some(found),
            Some(Err(problem)) => return self.problem = Some(problem.text),
            None => {
                let is_here = |new: &File| {
                    self.files.iter().any(|old| old.name == new.name && old.bytes == new.bytes)
                };
                let new: Vec<File> = files.iter().filter(|file| !is_here(file)).cloned().collect();
                self.files.extend(new);
            }
        }
        self.start(cx);
    }

    fn start(&mut self, cx: &mut Context) {
        self.forget_marks();
        let mut files = self.files.clone();
        files.extend((!self.typed.trim().is_empty()).then(|| File::new("", self.typed.as_bytes())));
        if files.is_empty() {
            return;
        }
        let known =
            Known { named: self.assignment.clone(), drafts: drafts::all(&mut cx.env.store) };
        (self.progress, self.marked_roster) = (Rc::default(), self.roster.borrow().clone());
        let marking = mark(known, files, self.marked_roster.clone(), self.progress.clone());
        self.marking = Some(Task::new(marking));
    }

    fn forget_marks(&mut self) {
        (self.marking, self.marks, self.problem, self.more_rows) = (None, None, None, 0);
    }

    fn act(&mut self, message: &MarksMessage, typed: &str, cx: &mut Context) {
        match message {
            MarksMessage::Take(files) => {
                self.files.clear();
                self.assignment.take_if(|_| self.named.is_empty());
                self.take(files, cx);
            }
            MarksMessage::Type => {
                typed.clone_into(&mut self.typed);
                self.forget_marks();
            }
            MarksMessage::Mark => {
                let typed = File::new("", std::mem::take(&mut self.typed));
                let has_text = !typed.bytes.trim_ascii().is_empty();
                self.take(&[typed][..usize::from(has_text)], cx);
            }
            MarksMessage::Stop if self.progress.total.get() == 0 => self.forget_marks(),
            MarksMessage::Stop => self.progress.is_stopped.set(true),
            MarksMessage::Clear => {
                (self.files, self.typed) = Default::default();
                self.forget_marks();
                cx.focus(MAIN_CONTROL);
            }
            MarksMessage::Roster => cx.push(roster::Dialog::new(self.roster.clone())),
            MarksMessage::Policy(policy) => self.policy = *policy,
            MarksMessage::Open(row, place) => drop(self.open_answer(*row, *place, cx)),
            MarksMessage::ShowMore => self.more_rows += PAGE_ROWS,
            MarksMessage::Export => {
                let Some(marks) = &self.marks else { return };
                let title = say::marks_of(marks.assignment.heading());
                let sheet = to_xlsx(&marks.to_cells(self.policy, cx.language()));
                cx.perform(Effect::DownloadBytes(
                    file_name(title.get(cx.language()), ".xlsx"),
                    sheet,
                ));
            }
        }
    }

    fn open_answer(&mut self, row: usize, place: usize, cx: &mut Context) -> Option<()> {
        self.opened = Some((row, place));
        let marks = self.marks.as_ref()?;
        let (row, item) = (&marks.rows[row], &marks.assignment.items[place]);
        let entry = row.entry(place, self.policy)?;
        let (work, options) = (entry.work.clone(), item.options.clone());
        match item.kind {
            Kind::Game => {
                let load = async move { Ok(Loaded::Game(Box::new(Session::load(&work).await?))) };
                self.loading = Some(Task::new(load));
            }
            Kind::Lesson | Kind::Hunt => {
                Work::unpack(&work)?.save(&mut cx.env, LENT_WORK);
                let load = async { Ok(Loaded::Lesson(Box::new(Lesson::open(options).await?))) };
                self.loading = Some(Task::new(load));
            }
            _ => {
                let mut exercise = item.exercise(cx.language());
                exercise.title = words::answer_of(row.who(), item.heading());
                let report = entry.verdict.as_ref().and_then(|verdict| verdict.report.clone());
                let screen = workshop::inspect(exercise, Program::unpack(&work).ok()?, report, cx);
                self.look_at(Box::new(screen), cx);
            }
        }
        Some(())
    }

    fn look_at(&mut self, screen: Box<dyn Screen>, cx: &mut Context) {
        self.is_looking = true;
        cx.navigate(Navigation::Push(screen));
    }

    fn come_back(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_looking) {
            cx.env.store.delete_coursework(LENT_WORK);
            cx.focus("[data-opened]");
        }
    }

    fn work(&mut self, cx: &mut Context) -> Change {
        match cx.env.work_on(&mut self.loading) {
            Some(Ok(Loaded::Game(game))) => self.look_at(Box::new(Replay::new(&game, None)), cx),
            Some(Ok(Loaded::Lesson(opened))) => {
                self.look_at(Box::new(lesson::assigned(*opened, LENT_WORK, cx)), cx);
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        let done = self.progress.done.get();
        match cx.env.work_on(&mut self.marking) {
            Some(Ok(marks)) => {
                cx.announce(&marks.tally());
                // On a phone the form fills the screen, and the marks would arrive unseen.
                cx.perform(Effect::Scroll(".teacher-body", "[data-results]", Scroll::ToTop));
                self.marks = Some(marks);
            }
            Some(Err(problem)) => self.problem = Some(problem.text),
            None => return Change::page_if(done != self.progress.done.get()),
        }
        Change::Page
    }
}

impl Screen for MarksScreen {
    fn view(&self, cx: &Context) -> Node {
        super::tool_page(
            self.title(),
            el("div.checker").child(self.form()).maybe(self.results()),
            cx,
        )
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Marks(message), typed) => self.act(message, typed, cx),
            Event::Files(files) => self.take(files, cx),
            Event::File(bytes) => self.take(&[File::new("", bytes)], cx),
            Event::Uncovered if *self.roster.borrow() != self.marked_roster => self.start(cx),
            Event::Uncovered => self.come_back(cx),
            Event::Frame => return self.work(cx),
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::marks()
    }

    fn address(&self) -> Option<Options> {
        let mut address = address_of("marks");
        if !self.named.is_empty() {
            address.set(ASSIGNMENT.0, &self.named);
        }
        Some(if self.is_looking { address.with("watch", "on") } else { address })
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.marking.is_some() || self.loading.is_some())
    }
}
