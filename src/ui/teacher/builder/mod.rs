//! Writing an assignment, and getting everything that gives it out. Every change is kept at once.

mod editing;
mod giving;
mod library;
mod view;
mod words;

use super::qr::Projector;
use super::{address_of, handout};
use crate::classroom::coursework::{Assignment, Desk, Item, Kind, MAX_ITEMS, drafts};
use crate::classroom::roster::Pupil;
use crate::classroom::scorm::Package;
use crate::decode::decode;
use crate::game::Options;
use crate::play::Session;
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::dialogs::SetupForm;
use crate::ui::kit::coursework_message::{BuilderMessage, ItemMessage};
use crate::ui::kit::*;
use crate::ui::pupil::{ASSIGNMENT, PupilScreen, file_name};
use crate::ui::workshop;
use words as say;

/// A game item's number, and its board or why it can have none.
type Board = (u32, Result<Session, Problem>);

pub struct Builder {
    draft: Assignment,
    /// The place of the item that is being edited.
    open: Option<usize>,
    /// That item's options, if it is a game.
    form: Option<SetupForm>,
    /// What is in the box for a number, which need not be one yet.
    typed: Option<(ItemMessage, String)>,
    /// The item that was last removed, and its place.
    removed: Option<(usize, Item)>,
    /// The number of the item that was last moved, which the focus follows.
    raised: u32,
    boards: Vec<Board>,
    dealing: Option<Task<Board>>,
}

impl Builder {
    /// Opens the draft with this id, or a copy of this packed assignment, or else the latest draft.
    pub fn open(wanted: &str, cx: &mut Context) -> Self {
        let store = &mut cx.env.store;
        let linked = Assignment::unpack(wanted).ok();
        let known = drafts::find(linked.as_ref().map_or(wanted, |it| &it.id), store);
        let draft = known.or(linked).or_else(|| drafts::all(store).into_iter().next());
        let mut builder = Self {
            draft: draft.unwrap_or_else(blank),
            open: None,
            form: None,
            typed: None,
            removed: None,
            raised: 0,
            boards: Vec::new(),
            dealing: None,
        };
        builder.choose((builder.draft.items.len() == 1).then_some(0));
        builder.keep(cx);
        builder
    }

    fn act(&mut self, message: BuilderMessage, typed: &str, cx: &mut Context) {
        let items = &mut self.draft.items;
        match message {
            BuilderMessage::Title => typed.clone_into(&mut self.draft.title),
            BuilderMessage::Text => typed.clone_into(&mut self.draft.text),
            BuilderMessage::Add(kind) => {
                self.draft.add(editing::new_item(kind));
                self.choose(Some(self.draft.items.len() - 1));
                cx.focus(".builder-item [aria-expanded=true]");
            }
            BuilderMessage::Toggle(place) => {
                self.choose((self.open != Some(place)).then_some(place))
            }
            BuilderMessage::Edit(message) => {
                self.edit(message, typed);
                if matches!(message, ItemMessage::AddCase | ItemMessage::RemoveCase(_)) {
                    cx.focus(".builder-case:last-child textarea");
                }
            }
            BuilderMessage::Raise(place) => {
                self.raised = items[place].number;
                items.swap(place.saturating_sub(1), place);
                self.choose(None);
                cx.focus(if place > 1 { "[data-raised] .round" } else { "[data-raised] .entry" });
            }
            BuilderMessage::Remove(place) => {
                self.removed = Some((place, items.remove(place)));
                self.choose(None);
                cx.guard.screen_changed(cx.env.now);
                cx.focus("[data-unremove]");
            }
            BuilderMessage::Unremove => {
                let Some((place, item)) = self.removed.take() else { return };
                items.insert(place.min(items.len()), item);
                self.choose(None);
                cx.focus(MAIN_CONTROL);
            }
            _ => return self.go_on(message, cx),
        }
        self.keep(cx);
    }

    /// What leaves the draft as it is.
    fn go_on(&self, message: BuilderMessage, cx: &mut Context) {
        let (draft, title) = (&self.draft, self.draft.heading());
        let name = |ending| file_name(title.get(language()), ending);
        match message {
            BuilderMessage::Library => {
                let library = library::Library::new(&draft.id, cx);
                cx.push(library);
            }
            BuilderMessage::TryCases => {
                let Some(item) = self.item() else { return };
                let key = format!("trial.{}.{}", draft.id, item.number);
                let screen =
                    workshop::exercise(item.exercise(cx.language()), &key, Box::new(|_, _| {}), cx);
                cx.push(screen);
            }
            BuilderMessage::Preview => {
                // Each version has a desk of its own, so that an edited starter is seen.
                let id = ["preview", &crate::play::checksum(&draft.to_text())].concat();
                let pupil =
                    Pupil { name: say::a_pupil().get(language()).into(), id: String::new() };
                cx.push(PupilScreen::new(draft, Some(Desk::unlisted(draft, id, &pupil))));
            }
            BuilderMessage::Project => {
                cx.push(Projector { title, link: cx.link(&self.for_pupils()) })
            }
            BuilderMessage::SaveOwnCopy => {
                let name = say::own_copy_name(name("")).get(language()).to_owned();
                cx.perform(Effect::Download(name, draft.to_text()));
            }
            BuilderMessage::SaveForPupils => {
                let page = handout::page(&cx.link(&self.for_pupils()), title.get(language()));
                cx.perform(Effect::Download(name(".html"), page));
            }
            BuilderMessage::Scorm => {
                let (language, assignment) = (cx.language(), draft.for_pupils().pack());
                let package = Package { title: title.get(language).into(), assignment, language };
                cx.perform(Effect::DownloadScorm(name("_scorm.zip"), package));
            }
            _ => {}
        }
    }

    fn item(&self) -> Option<&Item> {
        self.draft.items.get(self.open?)
    }

    fn choose(&mut self, open: Option<usize>) {
        (self.open, self.typed) = (open, None);
        self.form = self.item().and_then(editing::form_for);
    }

    fn keep(&mut self, cx: &mut Context) {
        drafts::keep(&self.draft, &mut cx.env);
        self.deal_next();
    }

    fn board_of(&self, item: &Item) -> Option<&Result<Session, Problem>> {
        self.boards.iter().find(|(number, _)| *number == item.number).map(|(_, board)| board)
    }

    /// A board that cannot be dealt here could not be dealt for the pupils either.
    fn deal_next(&mut self) {
        let is_undealt = |item: &&Item| item.kind == Kind::Game && self.board_of(item).is_none();
        let next = self.draft.items.iter().find(is_undealt).cloned();
        self.dealing = next.map(|item| Task::new(async move { (item.number, item.deal().await) }));
    }

    fn take_boards(&mut self, cx: &mut Context) {
        while let Some((number, board)) = cx.env.work_on(&mut self.dealing) {
            let item = self.draft.items.iter_mut().find(|item| item.number == number);
            if let (Some(item), Ok(session)) = (item.filter(|item| item.has_common_board()), &board)
            {
                item.options.set("seed", &session.recipe().seed);
            }
            self.boards.push((number, board));
            self.keep(cx);
        }
    }

    fn for_pupils(&self) -> Options {
        Options::default().with(ASSIGNMENT.0, self.draft.for_pupils().pack())
    }
}

fn blank() -> Assignment {
    let mut draft = Assignment::default().renewed();
    draft.add(editing::new_item(Kind::Game));
    draft
}

/// Keeps it as a draft, and opens that.
fn start_on(draft: &Assignment, cx: &mut Context) {
    drafts::keep(draft, &mut cx.env);
    cx.go(address_of("builder").with(ASSIGNMENT.0, &draft.id));
}

/// A draft that is here already stays as it is, and the file's version goes beside it.
fn open_file(bytes: &[u8], cx: &mut Context) {
    match Assignment::find(&decode(bytes)) {
        Some(Ok(found)) => match drafts::find(&found.id, &mut cx.env.store) {
            Some(own) if own != found && own.for_pupils() != found => {
                start_on(&found.renewed(), cx)
            }
            own => start_on(&own.unwrap_or(found), cx),
        },
        Some(Err(problem)) => cx.notify(problem.text),
        None => cx.notify(say::no_assignment()),
    }
}

impl Screen for Builder {
    fn view(&self, cx: &Context) -> Node {
        let columns = el("div.builder").child(self.writing(cx)).child(self.giving_out(cx));
        super::tool_page(self.title(), columns, cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Builder(message), typed) => self.act(*message, typed, cx),
            Event::Message(Message::Form(message), typed) => {
                self.form.iter_mut().for_each(|form| form.update(*message, typed));
                self.follow_form();
                self.keep(cx);
            }
            Event::File(bytes) => open_file(bytes, cx),
            // Another tab may have gone on with the draft.
            Event::Shown if !drafts::is_as_kept(&self.draft, &mut cx.env.store) => {
                *self = Self::open(&self.draft.id.clone(), cx);
            }
            Event::Frame if self.dealing.is_some() => {}
            _ => return Change::None,
        }
        self.take_boards(cx);
        Change::Page
    }

    fn title(&self) -> Text {
        super::words::builder()
    }

    fn address(&self) -> Option<Options> {
        Some(address_of("builder").with(ASSIGNMENT.0, &self.draft.id))
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.dealing.is_some())
    }
}
