//! The pupil's side of an assignment: who is working, what is left to do, and the hand-in.

mod game;
mod hand_in;
mod view;
mod words;

use super::dialogs::SettingsDialog;
use super::kit::coursework_message::PupilMessage;
use super::kit::*;
use super::{lesson, workshop};
use crate::classroom::coursework::words as class;
use crate::classroom::coursework::{
    Answer, Assignment, Desk, FULL, HandIn, Item, Kind, Tenths, Verdict, judge,
};
use crate::classroom::roster::Pupil;
use crate::decode::decode;
use crate::game::{Declaration, Options, Written};
use crate::json::Json;
use crate::learn::course::Exercise;
use crate::learn::lessons::Lesson;
use crate::play::route::SAVED;
use crate::task::Task;
use crate::text::{Problem, Say, Text};
use game::ItemGame;
use words as say;

/// A packed assignment. The teacher's tools also take the id of a draft.
pub const ASSIGNMENT: Written = Written("assignment");
/// The number of the item that is open.
const ITEM: Written = Written("item");
/// A host that knows who the pupil is gives these, and may give their last hand-in.
const PUPIL: Written = Written("pupil");
const STUDENT_ID: Written = Written("studentid");
const HAND_IN: Written = Written("handin");
pub const OPTIONS: [&dyn Declaration; 5] = [&ASSIGNMENT, &ITEM, &PUPIL, &STUDENT_ID, &HAND_IN];

/// Some chats cut a longer message.
pub const SAFE_IN_A_CHAT: usize = 2000;

/// What an item's screen is made from, once that has been worked out.
enum Opened {
    Game(Box<ItemGame>),
    Lesson(Box<Lesson>, String),
    Program(Box<Exercise>, String),
}

pub struct PupilScreen {
    assignment: Assignment,
    /// What its address starts with. A teacher's preview has none.
    address: Option<Options>,
    /// Whether the pupil was named by someone else, and so cannot change.
    is_named: bool,
    desk: Option<Desk>,
    /// The name that is being typed, while the form for it is on show.
    form: Option<Pupil>,
    /// Whoever worked here last.
    last: Option<Desk>,
    problem: Option<Text>,
    /// For each item, the answer that was last checked and how it did.
    checked: Vec<Option<(String, Verdict)>>,
    /// The place of the item that is being checked, and its answer.
    under_check: (usize, String),
    checking: Option<Task<Verdict>>,
    /// Finds the answers in a hand-in file that do better than those here.
    comparing: Option<Task<Vec<(Item, Answer)>>>,
    /// The place of the item that is open, or that the address asks for.
    open: Option<usize>,
    is_new: bool,
    opening: Option<Task<Result<(usize, Opened), Problem>>>,
}

pub fn open(address: &Options, cx: &mut Context) -> Result<Opening, Problem> {
    let option = |name: Written| address.get(name.0).unwrap_or_default();
    let assignment = Assignment::unpack(option(ASSIGNMENT))?;
    assignment.check()?;
    let pupil = Pupil { name: option(PUPIL).into(), id: option(STUDENT_ID).into() };
    let is_named = !pupil.name.trim().is_empty();
    let desk = is_named.then(|| Desk::of(&assignment, &pupil, &mut cx.env));
    let mut screen = PupilScreen::new(&assignment, desk);
    screen.form = (!is_named).then_some(pupil);
    screen.address = Some(address.only(&[ASSIGNMENT.0, PUPIL.0, STUDENT_ID.0]));
    if screen.desk.is_none() {
        let desks = Desk::all(&assignment, &mut cx.env.store);
        screen.desk = desks.iter().find(|desk| desk.id == option(SAVED)).cloned();
        screen.last = desks.into_iter().next();
    }
    if let Some(desk) = &screen.desk {
        let earlier = HandIn::first_in(option(HAND_IN)).filter(|it| it.assignment == assignment.id);
        let answers = earlier.and_then(|hand_in| hand_in.answers.ok()).unwrap_or_default();
        desk.restore(&assignment, &answers, &mut cx.env);
        screen.open = assignment.items.iter().position(|it| option(ITEM).parse() == Ok(it.number));
        screen.form = None;
    }
    Ok(Task::ready(Ok(Box::new(screen))))
}

impl PupilScreen {
    pub fn new(assignment: &Assignment, desk: Option<Desk>) -> Self {
        Self {
            assignment: assignment.for_pupils(),
            address: None,
            is_named: desk.is_some(),
            desk,
            form: None,
            last: None,
            problem: None,
            checked: vec![None; assignment.items.len()],
            under_check: Default::default(),
            checking: None,
            comparing: None,
            open: None,
            is_new: true,
            opening: None,
        }
    }

    fn act(&mut self, message: PupilMessage, typed: &str, cx: &mut Context) {
        match (message, &mut self.form) {
            (PupilMessage::Name, Some(form)) => typed.clone_into(&mut form.name),
            (PupilMessage::Id, Some(form)) => typed.clone_into(&mut form.id),
            (PupilMessage::SignIn, Some(form)) if form.name.trim().is_empty() => {
                self.problem = Some(say::name_needed());
            }
            (PupilMessage::SignIn, Some(form)) => {
                let desk = match &self.desk {
                    Some(desk) => desk.renamed(&self.assignment, form, &mut cx.env),
                    None => Desk::of(&self.assignment, form, &mut cx.env),
                };
                self.sit_at(Some(desk), cx);
            }
            (PupilMessage::Resume, _) => self.sit_at(self.last.clone(), cx),
            (PupilMessage::CorrectName, _) => {
                self.form = self.desk.as_ref().map(|desk| desk.pupil.clone());
                cx.focus(MAIN_CONTROL);
            }
            (PupilMessage::Leave, _) => self.sit_at(None, cx),
            (PupilMessage::Open(place), _) => self.open_item(place, cx),
            (PupilMessage::HandIn, _) => {
                let Some(hand_in) = self.report(true, cx) else { return };
                let is_hosted = self.is_named && !cx.is_page && self.address.is_some();
                let advice = if is_hosted { say::page_has_the_score() } else { say::send_it() };
                cx.push(hand_in::Dialog::new(&hand_in, self.title(), self.standing(), advice));
            }
            (PupilMessage::Settings, _) => cx.push(SettingsDialog::new(false)),
            _ => {}
        }
    }

    fn sit_at(&mut self, desk: Option<Desk>, cx: &mut Context) {
        self.form = desk.is_none().then(Pupil::default);
        self.last = std::mem::replace(&mut self.desk, desk);
        (self.problem, self.comparing) = (None, None);
        self.checked.fill(None);
        self.check_next(cx);
        cx.guard.screen_changed(cx.env.now);
        cx.focus(MAIN_CONTROL);
    }

    /// Goes on from a hand-in, as on another computer.
    fn take_file(&mut self, bytes: &[u8], cx: &mut Context) {
        self.problem = match HandIn::first_in(&decode(bytes)) {
            Some(HandIn { answers: Err(_), .. }) | None => Some(say::no_whole_hand_in()),
            Some(HandIn { assignment, pupil, .. }) if assignment != self.assignment.id => {
                Some(class::for_another(pupil.name))
            }
            Some(HandIn { answers: Ok(answers), pupil, .. }) => {
                let desk = Desk::of(&self.assignment, &pupil, &mut cx.env);
                desk.restore(&self.assignment, &answers, &mut cx.env);
                let mut rivals = Vec::new();
                for item in &self.assignment.items {
                    let brought = answers.iter().find(|answer| answer.item == item.number).cloned();
                    let both = desk.answer(item, &mut cx.env.store).zip(brought);
                    rivals.extend(both.map(|(own, brought)| (item.clone(), own, brought)));
                }
                self.sit_at(Some(desk), cx);
                return self.comparing = Some(Task::new(better_of(rivals)));
            }
        };
    }

    fn open_item(&mut self, place: usize, cx: &mut Context) {
        let Some(desk) = self.desk.clone() else { return };
        let item = self.assignment.items[place].clone();
        let key = desk.key(&item);
        let (tries, language) = (desk.tries(&item, &mut cx.env.store), cx.language());
        self.opening = Some(Task::new(async move {
            let opened = match item.kind {
                Kind::Game => Opened::Game(Box::new(ItemGame::open(item, desk, tries).await?)),
                Kind::Lesson | Kind::Hunt => {
                    Opened::Lesson(Box::new(Lesson::open(item.options).await?), key)
                }
                _ => Opened::Program(Box::new(item.exercise(language)), key),
            };
            Ok((place, opened))
        }));
    }

    /// Starts on an answer that has changed since it was checked. With none left, the host is told.
    fn check_next(&mut self, cx: &mut Context) {
        self.checking = None;
        let Some(desk) = &self.desk else { return };
        for (place, item) in self.assignment.items.iter().enumerate() {
            if let Some(answer) = desk.answer(item, &mut cx.env.store)
                && self.checked[place].as_ref().is_none_or(|(work, _)| *work != answer.work)
            {
                self.under_check = (place, answer.work.clone());
                return self.checking =
                    Some(Task::new(judge(item.clone(), answer.work, String::new())));
            }
        }
        self.report(false, cx);
    }

    fn work(&mut self, cx: &mut Context) -> Change {
        match cx.env.work_on(&mut self.opening) {
            Some(Ok((place, opened))) => {
                let screen: Box<dyn Screen> = match opened {
                    Opened::Game(screen) => screen,
                    Opened::Lesson(opened, key) => Box::new(lesson::assigned(*opened, &key, cx)),
                    Opened::Program(exercise, key) => {
                        Box::new(workshop::exercise(*exercise, &key, Box::new(|_, _| {}), cx))
                    }
                };
                // The address changes with the push, so that Back returns to the list.
                self.open = Some(place);
                cx.navigate(Navigation::Push(screen));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        if let (Some(better), Some(desk)) = (cx.env.work_on(&mut self.comparing), &self.desk) {
            better.iter().for_each(|(item, answer)| desk.adopt(item, answer, &mut cx.env));
            self.check_next(cx);
        }
        let Some(verdict) = cx.env.work_on(&mut self.checking) else { return Change::None };
        let (place, work) = std::mem::take(&mut self.under_check);
        self.checked[place] = Some((work, verdict));
        self.check_next(cx);
        Change::Page
    }

    fn verdict(&self, place: usize) -> Option<&Verdict> {
        self.checked[place].as_ref().map(|(_, verdict)| verdict)
    }

    fn count_done(&self) -> usize {
        self.checked.iter().flatten().filter(|(_, verdict)| verdict.credit == FULL).count()
    }

    fn points(&self) -> Tenths {
        let items = self.assignment.items.iter().enumerate();
        Tenths(items.filter_map(|(place, item)| Some(self.verdict(place)?.points(item).0)).sum())
    }

    fn standing(&self) -> Text {
        let (items, out_of) = (self.checked.len(), self.assignment.points());
        say::standing(self.count_done(), items, self.points(), out_of)
    }

    /// Makes the hand-in, and gives it to the host with the score.
    fn report(&self, is_handed_in: bool, cx: &mut Context) -> Option<HandIn> {
        let hand_in = self.desk.as_ref()?.hand_in(&self.assignment, &mut cx.env);
        let (points, out_of) = (self.points(), self.assignment.points());
        let detail = Json::Object(vec![
            ("score", Json::Number((10 * points.0 / out_of.max(1)).into())),
            ("points", Json::String(points.say(cx.language()))),
            ("outOf", Json::Number(out_of.into())),
            ("complete", Json::Bool(self.count_done() == self.checked.len())),
            ("handedIn", Json::Bool(is_handed_in)),
            ("handIn", Json::String(hand_in.to_word())),
        ]);
        if self.address.is_some() {
            cx.perform(Effect::Emit("arcade-mark", detail.to_string().into()));
        }
        Some(hand_in)
    }
}

impl Screen for PupilScreen {
    fn view(&self, cx: &Context) -> Node {
        self.page(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Pupil(message), typed) => self.act(*message, typed, cx),
            Event::File(bytes) if self.desk.is_none() => self.take_file(bytes, cx),
            Event::Frame => return self.work(cx),
            Event::Uncovered => match (self.open.take(), std::mem::take(&mut self.is_new)) {
                (Some(place), true) => self.open_item(place, cx),
                _ => self.check_next(cx),
            },
            // Another tab may have gone on with the work.
            Event::Shown => self.check_next(cx),
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        self.assignment.heading()
    }

    /// It names the desk, so a reload goes on where the teacher's link would ask who is there.
    fn address(&self) -> Option<Options> {
        let mut address = self.address.clone()?;
        self.desk.iter().for_each(|desk| address.set(SAVED.0, &desk.id));
        let open = self.open.map(|place| self.assignment.items[place].number);
        Some(open.into_iter().fold(address, |address, number| address.with(ITEM.0, number)))
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(
            self.opening.is_some() || self.checking.is_some() || self.comparing.is_some(),
        )
    }
}

/// With each item come the answer that is here and the one that was brought. Of those brought, it
/// gives the ones that earn more.
async fn better_of(rivals: Vec<(Item, Answer, Answer)>) -> Vec<(Item, Answer)> {
    let mut better = Vec::new();
    for (item, own, brought) in rivals.into_iter().filter(|(_, own, brought)| own != brought) {
        let own = judge(item.clone(), own.work, String::new()).await;
        if judge(item.clone(), brought.work.clone(), String::new()).await.credit > own.credit {
            better.push((item, brought));
        }
    }
    better
}

/// A name that any system takes, out of words that a user typed.
pub fn file_name(words: &str, ending: &str) -> String {
    const MAX_CHARACTERS: usize = 80;
    let words = words
        .split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").chars().take(MAX_CHARACTERS).chain(ending.chars()).collect()
}
