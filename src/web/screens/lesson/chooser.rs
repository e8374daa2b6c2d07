//! "How does this work?": the lessons on a game in progress.

use super::LessonScreen;
use crate::games::Status;
use crate::lessons::{Lesson, Topic};
use crate::play::{Record, Session};
use crate::task::Task;
use crate::text::{Problem, Text, lessons::stepper as say, page};
use crate::web::context::Context;
use crate::web::dom::{Node, el};
use crate::web::screen::{Event, Needs, Screen};

/// Sent to the game when a lesson is about to give something away.
#[derive(Clone, Copy)]
pub struct Peeked;

pub struct Chooser {
    record: Record,
    /// A result that already stands cannot be helped.
    is_over: bool,
    opening: Option<Task<Result<Lesson, Problem>>>,
}

impl Chooser {
    pub fn new(session: &Session) -> Self {
        Self {
            record: session.record(),
            is_over: session.status() != Status::Playing,
            opening: None,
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
                .on(topic)
        };
        let game = self.record.recipe.kind.name();
        let words = if self.opening.is_some() { page::working() } else { say::on_this_board() };
        el("div.stack")
            .attr("data-game", game)
            .child(el("p.note").text(words))
            .children(Topic::offered_in(game, cx.settings.assist).into_iter().map(choice))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        let Some((topic, _)) = event.action() else { return false };
        self.opening = Some(Task::new(Lesson::on_game(topic, self.record.clone())));
        self.frame(cx);
        true
    }

    fn title(&self) -> Text {
        say::how()
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        if self.opening.is_some() { Needs::Work } else { Needs::Nothing }
    }

    fn frame(&mut self, cx: &mut Context) {
        match cx.work_on(&mut self.opening) {
            Some(Ok(lesson)) => {
                cx.pop();
                if self.helps(lesson.topic) {
                    cx.send(Peeked);
                }
                cx.push(LessonScreen::boxed(lesson, true));
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
    }
}
