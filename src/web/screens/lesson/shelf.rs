//! The lessons on the home page, each pictured by one of its own steps.

use crate::games::Options;
use crate::lessons::{Lesson, Step, TOPICS, Topic};
use crate::task::finish;
use crate::text::lessons::stepper as say;
use crate::web::context::Context;
use crate::web::dom::{Node, el};

pub struct Shelf(Vec<(&'static Topic, Step)>);

/// The action of a lesson's card.
#[derive(Clone, Copy)]
pub struct OpenLesson(&'static Topic);

impl OpenLesson {
    pub fn address(self) -> Options {
        Options::default().with("lesson", self.0.name)
    }
}

impl Shelf {
    pub fn new() -> Self {
        let cover = |&topic: &&'static Topic| {
            let lesson = finish(Lesson::open(OpenLesson(topic).address())).ok()?;
            let (variant, index) = topic.cover;
            Some((topic, lesson.run(variant, false, index).step))
        };
        Self(TOPICS.iter().filter_map(cover).collect())
    }

    pub fn view(&self, cx: &Context) -> Node {
        let card = |(topic, step): &(&'static Topic, Step)| {
            el("button.lesson-card")
                .attr("type", "button")
                .attr("data-game", topic.game().unwrap_or_default())
                .child(Node::picture(step.scene.clone(), step.bounds))
                .child(el("b").text((topic.title)()))
                .child(el("span").text((topic.blurb)()))
                .on(OpenLesson(topic))
        };
        let heading = el(if cx.host.is_page { "h2" } else { "h3" }).text(say::lessons());
        el("div.stack.lesson-shelf")
            .child(el("div.titles").child(heading).child(el("p").text(say::lessons_blurb())))
            .child(el("div.lesson-cards").children(self.0.iter().map(card)))
    }
}
