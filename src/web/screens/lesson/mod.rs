//! The stepper: one screen for every lesson and for the bug hunt.

mod chooser;
mod code;
mod scroll;
mod shelf;
mod view;

pub use chooser::{Chooser, Peeked};
pub use shelf::{OpenLesson, Shelf};

use crate::games::Options;
use crate::lessons::{Lesson, Listing, Stepper};
use crate::play::fresh_seed;
use crate::task::Task;
use crate::text::{Text, lessons::stepper as say};
use crate::web::context::Context;
use crate::web::dom::{Node, language};
use crate::web::route::Opening;
use crate::web::screen::{Event, Needs, Screen};
use scroll::Change;

/// Each speed's label, and the milliseconds that it gives a step.
const SPEEDS: [(&str, f64); 5] =
    [("½×", 2000.0), ("1×", 1000.0), ("4×", 250.0), ("16×", 62.5), ("64×", 15.625)];

#[derive(Clone, Copy)]
enum Act {
    Leave,
    NewBoard,
    Choose(usize),
    Back,
    Forward,
    Scrub,
    Jump(usize),
    Play,
    Speed,
    Pick(usize),
    Mend,
}

pub struct LessonScreen {
    stepper: Stepper,
    /// Whether a game lies below, waiting to be taken up again.
    is_over_game: bool,
    speed: usize,
    /// While it plays, the time of the next step.
    due: Option<f64>,
    /// Without one, the listing stays where the reader has scrolled it.
    change: Option<Change>,
}

/// Opens the lesson that an address names.
pub fn open(address: &Options) -> Opening {
    let lesson = Lesson::open(address.clone());
    Task::new(async { Ok(LessonScreen::boxed(lesson.await?, false)) })
}

impl LessonScreen {
    fn boxed(lesson: Lesson, is_over_game: bool) -> Box<dyn Screen> {
        Box::new(Self {
            stepper: Stepper::new(lesson),
            is_over_game,
            speed: 1,
            due: None,
            change: Some(Change::Program),
        })
    }

    fn listing(&self, fixed: bool) -> Listing {
        Listing::cut(self.stepper.variant().source, fixed, language())
    }

    fn options(&self) -> Options {
        let lesson = &self.stepper.lesson;
        let options = Options::default().with("lesson", lesson.topic.name).and(&lesson.board);
        match self.stepper.variant_index() {
            usual if usual == lesson.default_variant => options,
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

    fn act(&mut self, act: Act, value: &str, cx: &mut Context) {
        let (index, number) = (self.stepper.index(), value.parse().unwrap_or_default());
        match act {
            Act::Leave => return cx.pop(),
            Act::NewBoard => return cx.go(self.another_example()),
            Act::Speed => {
                self.speed = usize::min(number, SPEEDS.len() - 1);
                return self.due = self.due.map(|_| cx.now);
            }
            Act::Play if self.due.is_none() => {
                self.stepper.go_to(if self.stepper.is_at_end() { 0 } else { index + 1 });
                self.due = Some(cx.now + SPEEDS[self.speed].1);
                return self.moved(cx);
            }
            Act::Pick(line) => return self.pick(line, cx),
            Act::Play => {}
            Act::Choose(variant) => self.stepper.choose(variant),
            Act::Back => self.stepper.go_to(index.saturating_sub(1)),
            Act::Forward => self.stepper.go_to(index + 1),
            Act::Scrub => self.stepper.go_to(number),
            Act::Jump(index) => self.stepper.go_to(index),
            Act::Mend => self.stepper.set_fixed(!self.stepper.is_fixed()),
        }
        self.change = matches!(act, Act::Choose(_) | Act::Mend).then_some(Change::Program);
        self.due = None;
        self.moved(cx);
    }

    fn pick(&mut self, line: usize, cx: &mut Context) {
        self.stepper.pick(line, &self.listing(false).lines[line]);
        if self.stepper.hunted().is_none() {
            self.change = Some(Change::Fix);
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
        self.change.get_or_insert(Change::Step);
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

    fn send_news(&mut self, cx: &mut Context) {
        if let Some(detail) = self.stepper.take_news() {
            cx.emit("arcade-end", detail);
        }
    }
}

impl Screen for LessonScreen {
    fn view(&self, cx: &Context) -> Node {
        self.page(cx.host.is_page)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        let (act, value) = match (event, event.action()) {
            (_, Some(action)) => action,
            (Event::Key(key), _) => match key.plain() {
                "ArrowRight" => (Act::Forward, ""),
                "ArrowLeft" => (Act::Back, ""),
                "Home" => (Act::Jump(0), ""),
                "End" => (Act::Jump(usize::MAX), ""),
                "Space" | "KeyP" => (Act::Play, ""),
                "Escape" if self.is_over_game => (Act::Leave, ""),
                _ => return false,
            },
            (Event::Hidden | Event::Covered, _) => return self.due.take().is_some(),
            _ => return false,
        };
        self.act(act, value, cx);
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

    fn frame(&mut self, cx: &mut Context) {
        /// After a stall, it goes on from where it was rather than leaping ahead.
        const MAX_AT_ONCE: usize = 4;
        let Some(due) = self.due.filter(|&due| due <= cx.now) else { return };
        let period = SPEEDS[self.speed].1;
        let steps = 1 + ((cx.now - due) / period) as usize;
        self.due = Some(due + period * steps as f64);
        self.stepper.go_to(self.stepper.index() + steps.min(MAX_AT_ONCE));
        self.moved(cx);
    }

    fn paint(&mut self, cx: &Context) {
        if let Some(change) = self.change.take() {
            scroll::follow(change, &cx.root);
        }
    }
}
