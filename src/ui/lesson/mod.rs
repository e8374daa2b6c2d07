//! The stepper: one screen for every lesson and for the bug hunt.

mod cards;
mod chooser;
mod code;
mod view;

pub use cards::Cards;
pub use chooser::Chooser;

use crate::game::Options;
use crate::learn::lessons::words::stepper as say;
use crate::learn::lessons::{Lesson, Listing, Stepper};
use crate::play::fresh_seed;
use crate::task::Task;
use crate::text::Text;
use crate::ui::kit::message::LessonMessage;
use crate::ui::kit::*;

/// Each speed's label, and the milliseconds that it gives a step.
const SPEEDS: [(&str, f64); 5] =
    [("½×", 2000.0), ("1×", 1000.0), ("4×", 250.0), ("16×", 62.5), ("64×", 15.625)];

pub struct LessonScreen {
    stepper: Stepper,
    /// Whether a game lies below, waiting to be taken up again.
    is_over_game: bool,
    speed: usize,
    /// While it plays, the time of the next step.
    due: Option<f64>,
}

/// Opens the lesson that an address names.
pub fn open(address: &Options) -> Opening {
    let lesson = Lesson::open(address.clone());
    Task::new(async { Ok(Box::new(LessonScreen::new(lesson.await?, false)) as Box<dyn Screen>) })
}

impl LessonScreen {
    fn new(lesson: Lesson, is_over_game: bool) -> Self {
        Self { stepper: Stepper::new(lesson), is_over_game, speed: 1, due: None }
    }

    fn listing(&self, fixed: bool) -> Listing {
        Listing::cut(self.stepper.variant().source, fixed, language())
    }

    fn options(&self) -> Options {
        let lesson = &self.stepper.lesson;
        let options = Options::default().with("lesson", lesson.topic.name).and(&lesson.board);
        match self.stepper.variant_index() {
            index if index == lesson.default_variant => options,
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
        let (index, number) = (self.stepper.index(), value.parse().unwrap_or_default());
        match act {
            LessonMessage::Open(_) => return,
            LessonMessage::NewBoard => return cx.go(self.another_example()),
            LessonMessage::Speed => {
                self.speed = usize::min(number, SPEEDS.len() - 1);
                return self.due = self.due.map(|_| cx.env.now);
            }
            LessonMessage::Play if self.due.is_none() => {
                self.stepper.go_to(if self.stepper.is_at_end() { 0 } else { index + 1 });
                self.due = Some(cx.env.now + SPEEDS[self.speed].1);
                return self.moved(cx);
            }
            LessonMessage::Pick(line) => return self.pick(line, cx),
            LessonMessage::Play => {}
            LessonMessage::Choose(variant) => self.stepper.choose(variant),
            LessonMessage::Back => self.stepper.go_to(index.saturating_sub(1)),
            LessonMessage::Forward => self.stepper.go_to(index + 1),
            LessonMessage::Scrub => self.stepper.go_to(number),
            LessonMessage::Jump(index) => self.stepper.go_to(index),
            LessonMessage::Mend => self.stepper.set_fixed(!self.stepper.is_fixed()),
        }
        // Another program is on show, so its picture comes first.
        if matches!(act, LessonMessage::Choose(_) | LessonMessage::Mend) {
            cx.perform(Effect::Scroll(".lesson-body", ".lesson-stage", Scroll::ToTop));
        }
        self.due = None;
        self.moved(cx);
    }

    fn pick(&mut self, line: usize, cx: &mut Context) {
        self.stepper.pick(line, &self.listing(false).lines[line]);
        if self.stepper.hunted().is_none() {
            cx.perform(Effect::Scroll(".lesson-body", ".lesson-hunt", Scroll::ToTop));
            cx.focus(".lesson-hunt");
        }
        cx.announce(&self.verdict().unwrap_or_default());
        self.send_news(cx);
    }

    /// The answer to the latest pick.
    fn verdict(&self) -> Option<Text> {
        let part = self.stepper.part();
        let (line, answer) = part.pick.clone()?;
        Some(
            if part.is_finished { say::found(line + 1) } else { say::not_there(line + 1) }
                .then(answer),
        )
    }

    fn moved(&mut self, cx: &mut Context) {
        follow_the_step(cx);
        self.due = self.due.filter(|_| !self.stepper.is_at_end());
        // A sentence for every step would drown a screen reader while the lesson plays.
        if self.due.is_none() {
            let (step, listing) = (&self.stepper.step, self.listing(self.stepper.is_fixed()));
            let line = listing.find(step.line).unwrap_or_default();
            cx.announce(
                &step.sentence.clone().then(say::at_line(line + 1, listing.lines[line].trim())),
            );
        }
        self.send_news(cx);
    }

    fn play_on(&mut self, cx: &mut Context) {
        /// After a stall, it goes on from where it was rather than leaping ahead.
        const MAX_AT_ONCE: usize = 4;
        let Some(due) = self.due.filter(|&due| due <= cx.env.now) else { return };
        let period = SPEEDS[self.speed].1;
        let steps = 1 + ((cx.env.now - due) / period) as usize;
        self.due = Some(due + period * steps as f64);
        self.stepper.go_to(self.stepper.index() + steps.min(MAX_AT_ONCE));
        self.moved(cx);
    }

    fn send_news(&mut self, cx: &mut Context) {
        if let Some(detail) = self.stepper.take_news() {
            cx.perform(Effect::Emit("arcade-end", detail.to_string().into()));
        }
    }
}

impl Screen for LessonScreen {
    fn view(&self, cx: &Context) -> Node {
        self.page(cx.is_page)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Lesson(message), value) => self.act(*message, value, cx),
            Event::Key(key) if key.plain() == "Escape" && self.is_over_game => cx.pop(),
            Event::Key(key) => match message_for(key) {
                Some(message) => self.act(message, "", cx),
                None => return Change::None,
            },
            Event::Frame if self.due.is_some() => self.play_on(cx),
            Event::Uncovered => follow_the_step(cx),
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
        (!self.is_over_game).then(|| self.options())
    }

    fn needs(&self, _cx: &Context) -> Needs {
        self.due.map_or(Needs::Nothing, Needs::FrameAt)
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

/// Keeps the line that has just run in view, and the item that it is about.
fn follow_the_step(cx: &mut Context) {
    cx.perform(Effect::Scroll(".lesson-code", "[aria-current]", Scroll::IntoView));
    cx.perform(Effect::Scroll(".lesson-store ol", "[data-current]", Scroll::ToCentreOfRow));
}
