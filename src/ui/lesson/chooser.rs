//! "How does this work?": the lessons on a game in progress.

use super::{LessonScreen, Origin};
use crate::game::{Options, Status};
use crate::learn::lessons::words::stepper as say;
use crate::learn::lessons::{Lesson, Stepper, TOPICS, Topic};
use crate::play::{Record, Session};
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::kit::message::{GameMessage, LessonMessage};
use crate::ui::kit::words as page;
use crate::ui::kit::*;

pub struct Chooser {
    record: Record,
    /// A result that already stands cannot be helped.
    is_over: bool,
    opening: Option<Task<Result<Stepper, Problem>>>,
}

impl Chooser {
    pub fn new(session: &Session) -> Self {
        Self {
            record: session.record(),
            is_over: session.status() != Status::Playing,
            opening: None,
        }
    }

    fn work(&mut self, cx: &mut Context) {
        match cx.env.work_on(&mut self.opening) {
            Some(Ok(stepper)) => {
                cx.pop();
                if self.helps(stepper.lesson.topic) && stepper.lesson.shows_game {
                    cx.navigate(Navigation::Send(GameMessage::Peek.into()));
                }
                cx.push(LessonScreen::new(stepper, Origin::Game));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
    }

    fn helps(&self, topic: &Topic) -> bool {
        topic.gives_away && !self.is_over
    }
}

impl Screen for Chooser {
    fn view(&self, cx: &Context) -> Node {
        let choice = |topic: &'static Topic| {
            let warning = self.helps(topic).then(|| el("small.badge").text(say::gives_away()));
            let title = el("b").text((topic.title)()).text(' ').maybe(warning);
            el("button.lesson-choice")
                .attr("type", "button")
                .child(title)
                .child(el("span").text((topic.blurb)()))
                .on(LessonMessage::Open(topic.name))
        };
        let game = self.record.recipe.kind.name;
        let words = if self.opening.is_some() { page::working() } else { say::on_this_board() };
        el("div.stack")
            .themed(Some(self.record.recipe.kind))
            .child(el("p.note").text(words))
            .children(Topic::offered_in(game, cx.env.allows_assist).into_iter().map(choice))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Lesson(LessonMessage::Open(name)), _) => {
                let topic = TOPICS.iter().find(|topic| topic.name == *name);
                let record = self.record.clone();
                self.opening = topic.map(|topic| {
                    Task::new(async move {
                        let board = Options::default().with("record", record.to_line());
                        let mut lesson = Lesson::on_game(topic, record).await?;
                        lesson.board = board;
                        Ok(Stepper::open(lesson, None).await)
                    })
                });
            }
            Event::Frame => {}
            _ => return Change::None,
        }
        self.work(cx);
        Change::Page
    }

    fn title(&self) -> Text {
        say::how()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.opening.is_some())
    }
}
