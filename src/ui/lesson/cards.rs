//! The lessons on the Learn page, each pictured by one of its own steps.

use crate::catalog;
use crate::game::Options;
use crate::learn::lessons::{Lesson, Step, TOPICS, Topic};
use crate::task::finish;
use crate::ui::kit::*;

pub struct Cards(Vec<(&'static Topic, Step)>);

fn address_of(topic: &Topic) -> Options {
    Options::default().with("lesson", topic.name)
}

impl Cards {
    pub(crate) fn new() -> Self {
        let cover = |&topic: &&'static Topic| {
            let lesson = finish(Lesson::open(address_of(topic))).ok()?;
            let (variant, index) = topic.cover;
            Some((topic, finish(lesson.glimpse(variant, index))))
        };
        Self(TOPICS.iter().filter_map(cover).collect())
    }

    pub fn card(&self, name: &str) -> Option<Node> {
        let (topic, step) = self.0.iter().find(|(topic, _)| topic.name == name)?;
        let card = el("button.lesson-card")
            .attr("type", "button")
            .themed(topic.game().and_then(catalog::find))
            .child(Node::picture(step.scene.clone(), step.bounds))
            .child(el("b").text((topic.title)()))
            .child(el("span").text((topic.blurb)()));
        Some(card.on(Message::Go(address_of(topic))))
    }
}
