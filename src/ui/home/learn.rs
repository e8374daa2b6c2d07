//! The Learn page: the courses with their progress, and then the lessons by C topic.

use super::card;
use super::learn_words as say;
use crate::catalog;
use crate::game::{Game, Options};
use crate::learn::course::{C_TOPICS, COURSES, CTopic, Course, Stage, next_step};
use crate::learn::lessons::TOPICS;
use crate::text::Text;
use crate::ui::kit::{words as page, *};
use crate::ui::lesson::Cards;
use crate::ui::workshop::learn_address;

pub struct Learn {
    lessons: Cards,
    /// A picture for each course.
    covers: Vec<Option<Box<dyn Game>>>,
    /// The keys of all that is done.
    done: Vec<String>,
    next: Option<Stage>,
}

impl Learn {
    pub fn new() -> Self {
        let cover = |course: &&Course| catalog::find(course.name).and_then(card::showcase);
        let covers = COURSES.iter().map(cover).collect();
        Self { lessons: Cards::new(), covers, done: Vec::new(), next: None }
    }

    fn stage(&self, stage: Stage, label: Text) -> Node {
        let is_done = self.done.contains(&stage.key());
        el("button.learn-stage")
            .attr("type", "button")
            .on(Message::Go(stage.address()))
            .child(if is_done { icon(Icon::TICK) } else { el("i").text(stage.number()) })
            .text(label)
            .maybe(is_done.then(|| el("span.unseen").text(say::done())))
    }

    fn course(&self, course: &'static Course, cover: Option<&dyn Game>, cx: &Context) -> Node {
        let kind = catalog::find(course.name);
        let is_done = |stage: &Stage| self.done.contains(&stage.key());
        let (done, all) = (course.stages().filter(is_done).count(), course.stages().len());
        let progress = el("span").attr("--done", done).attr("--all", all);
        let stages = course.stages().map(|it| el("li").child(self.stage(it, it.title())));
        el("div.card.learn-course")
            .themed(kind)
            .maybe(kind.zip(cover).map(|(kind, game)| card::picture(kind, game, cx)))
            .child(
                el(if cx.is_page { "h3.card-title" } else { "h4.card-title" }).text(course.title()),
            )
            .child(el("p").text((course.blurb)()))
            .child(el("p.learn-progress").child(progress).text(say::stages_done(done, all)))
            .child(el("ol").children(stages))
    }

    fn lesson_cards(&self, names: &[&str]) -> Node {
        let card = |name: &&str| {
            let is_done = self.done.contains(&["lesson.", name].concat());
            let tick = || icon(Icon::TICK);
            let card =
                self.lessons.card(name)?.flag("data-done", is_done).maybe(is_done.then(tick));
            Some(card.maybe(is_done.then(|| el("i.unseen").text(say::done()))))
        };
        el("div.lesson-cards").children(names.iter().filter_map(card))
    }

    fn topic(&self, topic: &'static CTopic, cx: &Context) -> Node {
        let mut stages = Vec::new();
        for stage in COURSES.iter().flat_map(|course| course.stages()) {
            if stage.lessons().iter().any(|lesson| topic.lessons.contains(&lesson.name)) {
                stages.push(self.stage(stage, page::dotted(stage.course.title(), stage.title())));
            }
        }
        el("div.learn-topic")
            .child(cx.heading(3).text((topic.title)()))
            .child(self.lesson_cards(topic.lessons))
            .child(el("div.row").child(el("span.note").text(say::needed_in())).children(stages))
    }
}

fn section(title: Text, blurb: Text, cx: &Context) -> Node {
    let heading = cx.heading(2).text(title);
    el("section.stack.learn-section")
        .child(el("div.titles").child(heading).child(el("p").text(blurb)))
}

impl Screen for Learn {
    fn view(&self, cx: &Context) -> Node {
        let title = cx.heading(1).attr("tabindex", -1).attr("data-main", "");
        let masthead =
            el("div.masthead").child(back_button(page::back())).child(title.text(say::learn()));
        let next = self.next.map(|stage| {
            let label = say::next_stage(stage.course.title(), stage.title());
            el("p")
                .child(tool("button.primary", Icon::PLAY, label).on(Message::Go(stage.address())))
        });
        let courses = COURSES.iter().zip(&self.covers);
        let courses = courses.map(|(course, cover)| self.course(course, cover.as_deref(), cx));
        let topics = C_TOPICS.iter().filter(|topic| !topic.lessons.is_empty());
        let mut further: Vec<&str> = TOPICS.iter().map(|lesson| lesson.name).collect();
        further.retain(|name| !C_TOPICS.iter().any(|topic| topic.lessons.contains(name)));
        let page = el("div.page")
            .child(masthead)
            .child(
                section(say::courses(), say::courses_blurb(), cx)
                    .maybe(next)
                    .child(el("div.cards").children(courses)),
            )
            .child(
                section(say::lessons(), say::lessons_blurb(), cx)
                    .children(topics.map(|topic| self.topic(topic, cx))),
            )
            .child(
                section(say::further(), say::further_blurb(), cx)
                    .child(self.lesson_cards(&further)),
            );
        el("div.home.learn").child(page)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        let (Event::Uncovered | Event::Shown) = event else { return Change::None };
        (self.done, self.next) = (cx.env.store.all_done(), next_step(&mut cx.env.store));
        Change::Page
    }

    fn title(&self) -> Text {
        say::learn()
    }

    fn address(&self) -> Option<Options> {
        Some(learn_address())
    }

    fn has_main_heading(&self) -> bool {
        true
    }
}

/// The part of the home page that leads here and to the workshop. It reads no course, so the page
/// starts quickly.
pub fn home_section(stages_done: usize, cx: &Context) -> Node {
    let (label, note) = match stages_done {
        0 => (say::start(), say::courses_blurb()),
        _ => (say::go_on(), say::so_far(stages_done)),
    };
    let entry = |picture, label: Text, note: Text, address| {
        let words = el("span").child(el("strong").text(label)).child(el("span.note").text(note));
        el("button.learn-entry")
            .attr("type", "button")
            .on(Message::Go(address))
            .child(icon(picture))
            .child(words)
    };
    let workshop = Options::default().with("tool", "workshop");
    let entries = el("div.learn-entries")
        .child(entry(Icon::PLAY, label, note, Options::default().with("course", "next")))
        .child(entry(Icon::LIST, say::everything(), say::lessons_blurb(), learn_address()))
        .child(entry(Icon::CODE, say::workshop(), say::workshop_blurb(), workshop));
    el("section.learn-home").child(cx.heading(2).text(say::learn())).child(entries)
}
