//! The class's roster: pasted, or read from a file and then shown, so that it can be corrected.

use super::*;
use crate::classroom::coursework::{read_roster, words as class};

pub struct Dialog {
    roster: Rc<RefCell<Vec<Pupil>>>,
    typed: String,
    reading: Option<Task<Result<Vec<Pupil>, Problem>>>,
    /// Whether the dialog closes once the reading is done.
    is_submitted: bool,
    problem: Option<Text>,
}

/// It has headings, so that it reads back the same after an edit, however short the IDs are.
fn lines_of(pupils: &[Pupil]) -> String {
    let [id, name] = [class::student_id(), class::name()].map(|it| it.get(language()).to_owned());
    let headings = (!pupils.is_empty()).then_some(Pupil { name, id });
    headings.iter().chain(pupils).flat_map(|pupil| [&*pupil.id, "\t", &pupil.name, "\n"]).collect()
}

impl Dialog {
    pub fn new(roster: Rc<RefCell<Vec<Pupil>>>) -> Self {
        let typed = lines_of(&roster.borrow());
        Self { roster, typed, reading: None, is_submitted: false, problem: None }
    }

    fn read(&mut self, files: Vec<File>, is_submitted: bool) {
        (self.is_submitted, self.problem) = (is_submitted, None);
        self.reading = Some(Task::new(async move { read_roster(&files).await }));
    }
}

impl Screen for Dialog {
    fn view(&self, _cx: &Context) -> Node {
        el("form.stack")
            .on(MarksMessage::Mark)
            .child(view::paste_box(
                "textarea.copyable.marks-roster",
                say::roster_here(),
                &self.typed,
            ))
            .child(el("div.row").child(files_button(crate::ui::kit::words::choose_file())))
            .child(form_end(self.problem.as_ref(), say::use_roster()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Marks(MarksMessage::Type), typed) => {
                typed.clone_into(&mut self.typed)
            }
            Event::Message(Message::Marks(_), _) if self.typed.trim().is_empty() => {
                self.roster.take();
                cx.pop();
            }
            Event::Message(Message::Marks(_), _)
                if self.typed == lines_of(&self.roster.borrow()) =>
            {
                cx.pop()
            }
            Event::Message(Message::Marks(_), _) => {
                self.read(vec![File::new("", self.typed.as_bytes())], true)
            }
            Event::Files(files) => self.read(files.to_vec(), false),
            Event::File(bytes) => self.read(vec![File::new("", bytes)], false),
            Event::Frame if self.reading.is_some() => {}
            _ => return Change::None,
        }
        match cx.env.work_on(&mut self.reading) {
            Some(Ok(pupils)) => {
                self.typed = lines_of(&pupils);
                cx.announce(&say::roster_of(pupils.len()));
                self.roster.replace(pupils);
                if self.is_submitted {
                    cx.pop();
                }
            }
            Some(Err(problem)) => self.problem = Some(problem.text),
            None => {}
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::roster()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.reading.is_some())
    }
}
