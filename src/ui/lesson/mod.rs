//! The stepper: one screen for every lesson and for the bug hunt.

mod cards;
mod chooser;
mod code;
mod desk;
mod editing;
mod view;

pub(super) use cards::Cards;
pub use chooser::Chooser;

use crate::game::Options;
use crate::learn::lessons::words::stepper as say;
use crate::learn::lessons::{Lesson, Stepper};
use crate::play::fresh_seed;
use crate::task::{Task, finish};
use crate::text::Text;
use crate::ui::kit::message::LessonMessage;
use crate::ui::kit::workshop_message::WorkshopMessage;
use crate::ui::kit::*;

/// Each speed's label, and the milliseconds that it gives a step.
const SPEEDS: [(&str, f64); 5] =
    [("1×", 1000.0), ("4×", 250.0), ("16×", 62.5), ("64×", 15.625), ("½×", 2000.0)];

/// What Back leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Menu,
    Game,
    Assignment,
}

pub struct LessonScreen {
    stepper: Stepper,
    origin: Origin,
    has_resumed: bool,
    speed: usize,
    /// While it plays, the time of the next step.
    due: Option<f64>,
    /// Whether the picture is enlarged, if the learner has said.
    is_zoomed: Option<bool>,
    editing: editing::Editing,
}

/// Opens the lesson that an address names.
pub fn open(address: &Options) -> Opening {
    let lesson = Lesson::open(address.clone());
    Task::new(async {
        let stepper = Stepper::open(lesson.await?, None).await;
        Ok(Box::new(LessonScreen::new(stepper, Origin::Menu)) as Box<dyn Screen>)
    })
}

/// One variant as an item of an assignment, whose work is kept under `key`.
pub fn assigned(lesson: Lesson, key: &str, _cx: &mut Context) -> LessonScreen {
    LessonScreen::new(finish(Stepper::open(lesson, Some(key.to_owned()))), Origin::Assignment)
}

impl LessonScreen {
    fn new(stepper: Stepper, origin: Origin) -> Self {
        let editing = editing::Editing::default();
        Self { stepper, origin, has_resumed: false, speed: 0, due: None, is_zoomed: None, editing }
    }

    fn options(&self) -> Options {
        let lesson = &self.stepper.lesson;
        let options = Options::default().with("lesson", lesson.topic.name).and(&lesson.board);
        // Over a game it is one place in the browser's history, so that Back leads to the game.
        match self.stepper.variant_index() {
            index if index == lesson.default_variant || self.origin == Origin::Game => options,
            _ => options.with("variant", self.stepper.variant().name),
        }
    }

    /// The same set-up with a new seed, unless the board did not come from a seed.
    fn another_example(&self) -> Options {
        let options = self.options();
        let is_fixed = options.has("board") || options.has("record");
        if is_fixed { options.only(&["lesson", "variant"]) } else { options }
            .with("seed", fresh_seed())
    }

    fn act(&mut self, act: LessonMessage, value: &str, cx: &mut Context) {
        let (stepper, env) = (&mut self.stepper, &mut cx.env);
        let index = stepper.index();
        match act {
            LessonMessage::Open(_) => return,
            LessonMessage::NewBoard => return cx.go(self.another_example()),
            LessonMessage::Speed => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                return self.due = self.due.map(|_| env.now);
            }
            LessonMessage::Zoom => {
                self.is_zoomed = Some(!self.is_enlarged(cx));
                return follow_the_step(cx);
            }
            LessonMessage::Play if self.due.is_none() => {
                stepper.go_to(if stepper.is_at_end() { 0 } else { index + 1 }, env);
                self.due = Some(env.now + SPEEDS[self.speed].1);
                return self.moved(cx);
            }
            LessonMessage::Pick(line) => {
                stepper.pick(line);
                return cx.announce(&self.hunt_words());
            }
            LessonMessage::Function(place) => return cx.push(self.functions().at(place)),
            LessonMessage::Edit => return self.toggle_editor(cx),
            LessonMessage::Reset => return self.reset(cx),
            LessonMessage::Download => return self.download(cx),
            LessonMessage::Choose(variant) => {
                stepper.choose(variant);
                (self.editing, self.due) = Default::default();
                cx.perform(Effect::Scroll(".lesson-body", ".lesson-stage", Scroll::ToTop));
                self.work(cx);
                return;
            }
            LessonMessage::NextQuestion => {
                let question = stepper.open_question().or(stepper.shown.questions.first());
                stepper.go_to(question.map_or(index, |question| question.step), env);
                cx.focus(".lesson-question button");
            }
            LessonMessage::Answer(choice) => stepper.answer(choice, env),
            LessonMessage::Play => {}
            LessonMessage::Back => stepper.go_to(index.saturating_sub(1), env),
            LessonMessage::Forward => stepper.go_to(index + 1, env),
            LessonMessage::Scrub => stepper.go_to(value.parse().unwrap_or_default(), env),
            LessonMessage::Jump(index) => stepper.go_to(index, env),
        }
        self.due = None;
        self.moved(cx);
    }

    fn moved(&mut self, cx: &mut Context) {
        follow_the_step(cx);
        let stepper = &self.stepper;
        let is_asking = stepper.open_question().is_some_and(|it| it.step == stepper.index());
        let is_held = stepper.is_at_end() || is_asking && self.origin == Origin::Assignment;
        self.due = self.due.filter(|_| !is_held);
        // A sentence for every step would drown a screen reader while the lesson plays.
        if self.due.is_none() {
            let step = &stepper.step;
            let code =
                step.line.map_or(Text::of(&step.code), |it| say::at_line(it + 1, &step.code));
            let question = self.question_words().unwrap_or_default();
            cx.announce(&step.sentence.clone().then(code).then(question));
        }
        if let Some(detail) = self.stepper.take_news() {
            cx.perform(Effect::Emit("arcade-end", detail.to_string().into()));
        }
    }

    fn play_on(&mut self, cx: &mut Context) {
        /// After a stall, it goes on from where it was rather than leaping ahead.
        const MAX_AT_ONCE: usize = 4;
        let Some(due) = self.due.filter(|&due| due <= cx.env.now) else { return };
        let period = SPEEDS[self.speed].1;
        let steps = 1 + ((cx.env.now - due) / period) as usize;
        self.due = Some(due + period * steps as f64);
        self.stepper.go_to(self.stepper.index() + steps.min(MAX_AT_ONCE), &mut cx.env);
        self.moved(cx);
    }

    /// Goes on with the C machine's work, and says whether there is something new to show.
    fn work(&mut self, cx: &mut Context) -> bool {
        let work_left = self.stepper.work_left();
        let is_due = self.editing.run_at.take_if(|due| *due <= cx.env.now).is_some();
        if is_due {
            self.stepper.run_again();
        }
        let has_run = self.stepper.work(&mut cx.env);
        if has_run {
            self.moved(cx);
            self.report_run(cx);
        }
        is_due || has_run || work_left != self.stepper.work_left()
    }
}

impl Screen for LessonScreen {
    fn view(&self, cx: &Context) -> Node {
        self.page(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Lesson(message), value) => self.act(*message, value, cx),
            Event::Message(Message::Workshop(WorkshopMessage::Edit(message)), text) => {
                return self.edit(message, text, cx);
            }
            Event::Key(key) if key.plain() == "Escape" && self.is_editing() => {
                self.toggle_editor(cx)
            }
            Event::Key(key) if key.plain() == "Escape" && self.origin != Origin::Menu => cx.pop(),
            Event::Key(key) => match message_for(key) {
                Some(message) => self.act(message, "", cx),
                None => return Change::None,
            },
            Event::Frame => {
                let has_news = self.work(cx) || self.due.is_some();
                self.play_on(cx);
                return Change::page_if(has_news);
            }
            Event::Uncovered => {
                if !std::mem::replace(&mut self.has_resumed, true) {
                    self.stepper.resume(&mut cx.env);
                }
                follow_the_step(cx);
            }
            Event::Hidden | Event::Covered => self.due = None,
            _ => return Change::None,
        }
        Change::Page
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn title(&self) -> Text {
        (self.stepper.lesson.topic.title)()
    }

    fn address(&self) -> Option<Options> {
        (self.origin != Origin::Assignment).then(|| self.options())
    }

    fn needs(&self, _cx: &Context) -> Needs {
        match self.editing.run_at.or(self.due) {
            _ if self.stepper.work_left() > 0 => Needs::Work,
            due => due.map_or(Needs::Nothing, Needs::FrameAt),
        }
    }
}

fn message_for(key: &Key) -> Option<LessonMessage> {
    Some(match key.plain() {
        "ArrowRight" => LessonMessage::Forward,
        "ArrowLeft" => LessonMessage::Back,
        "Home" => LessonMessage::Jump(0),
        "End" => LessonMessage::Jump(usize::MAX),
        "Space" | "KeyP" => LessonMessage::Play,
        _ => return None,
    })
}

/// Keeps the line that has just run in view, and the part of the picture that it is about.
fn follow_the_step(cx: &mut Context) {
    cx.perform(Effect::Scroll(".lesson-variants", "[aria-pressed=true]", Scroll::ToCentreOfRow));
    cx.perform(Effect::Scroll(".lesson-code", "[aria-current]", Scroll::IntoView));
    cx.perform(Effect::Scroll(".lesson-window", ".lesson-focus", Scroll::IntoView));
    cx.perform(Effect::Scroll(".lesson-window", ".lesson-focus", Scroll::ToCentreOfRow));
}
