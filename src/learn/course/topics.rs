//! The topics of a first C course, by which stages and lessons find each other.

use super::{Stage, words as say};
use crate::learn::lessons::{TOPICS, Topic};
use crate::text::Phrase;

pub struct CTopic {
    pub name: &'static str,
    pub title: Phrase,
    /// The names of the lessons that show it at work.
    pub lessons: &'static [&'static str],
}

impl Stage {
    /// The lessons on this stage's topics, unless they are about another game.
    pub fn lessons(self) -> Vec<&'static Topic> {
        let (topics, mut lessons) = (self.topics(), TOPICS.to_vec());
        lessons.retain(|lesson| {
            topics.iter().any(|topic| topic.lessons.contains(&lesson.name))
                && lesson.game().is_none_or(|game| game == self.course.name)
        });
        lessons
    }
}

const fn topic(name: &'static str, title: Phrase, lessons: &'static [&'static str]) -> CTopic {
    CTopic { name, title, lessons }
}

/// In the order of a textbook.
pub static C_TOPICS: &[CTopic] = &[
    topic("output", say::output, &[]),
    topic("input", say::input, &[]),
    topic("conditions", say::conditions, &[]),
    topic("loops", say::loops, &[]),
    topic("functions", say::functions, &[]),
    topic("arrays", say::arrays, &["win-check", "snake-move"]),
    topic("bounds", say::bounds, &["bug-hunt"]),
    topic("random", say::random, &["random", "lay-mines"]),
    topic("recursion", say::recursion, &["flood-fill", "carve-maze"]),
    topic("pointers", say::pointers, &[]),
    topic("structs", say::structs, &[]),
    topic("lists", say::lists, &[]),
    topic("console", say::console, &[]),
    topic("keys", say::keys, &[]),
    topic("headers", say::headers, &[]),
];
