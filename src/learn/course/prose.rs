//! Reads a course's `course.md`.
//!
//! Blank lines part its blocks. A block of prose has its English lines, and then its Chinese ones.
//!
//! | A block that starts with | Is |
//! |---|---|
//! | `# STAGE: TOPIC...` | The start of a stage. The title follows |
//! | `! `, `? ` | The task, and a hint |
//! | A fence: `board`, `console`, `c` | A picture, or a sample of C |
//! | A fence: `check` | The program that calls the learner's function |

use super::{Block, C_TOPICS, CTopic, Picture, Stage};
use crate::learn::workshop::examples::translate;
use crate::text::{Language, Say, Text};

impl Stage {
    /// What follows the stage's name on its first line, and the rest of its text.
    fn chapter(self) -> (&'static str, &'static str) {
        let heading = ["# ", self.name(), ": "].concat();
        let text = self.course.text.split_once(&heading).unwrap_or_default().1;
        let text = text.split_once("\n# ").map_or(text, |(own, _)| own);
        text.split_once('\n').unwrap_or_default()
    }

    pub fn title(self) -> Text {
        Text::of(Paragraph(self.chapter().1.split_once("\n\n").unwrap_or_default().0))
    }

    pub fn topics(self) -> Vec<&'static CTopic> {
        let topic = |name: &str| C_TOPICS.iter().find(|topic| topic.name == name);
        self.chapter().0.split(' ').filter_map(topic).collect()
    }

    pub(super) fn driver(self) -> Option<&'static str> {
        let rest = self.chapter().1.split_once("```check\n")?.1;
        Some(rest.split_once("```")?.0)
    }

    pub(super) fn statement_and_hints(self) -> (Vec<Block>, Vec<Block>) {
        let (mut statement, mut hints) = (Vec::new(), Vec::new());
        let mut rest = self.chapter().1.split_once("\n\n").unwrap_or_default().1;
        while !rest.is_empty() {
            let end = if rest.starts_with("```") { "\n```\n" } else { "\n\n" };
            let (block, after) = rest.split_once(end).unwrap_or((rest, ""));
            rest = after.trim_start();
            let (first_line, body) = block.split_once('\n').unwrap_or_default();
            let prose = |skipped: usize| Text::of(Paragraph(&block[skipped..]));
            match first_line {
                "```check" => {}
                "```board" => statement.push(Block::Picture(Picture::drawn(body))),
                "```console" => statement.push(Block::Picture(Picture::console(body))),
                "```c" => statement.push(Block::Code(Text::of(Sample(body)))),
                _ if block.starts_with("? ") => hints.push(Block::Prose(prose(2))),
                _ if block.starts_with("! ") => statement.push(Block::Task(prose(2))),
                _ => statement.push(Block::Prose(prose(0))),
            }
        }
        (statement, hints)
    }
}

struct Paragraph<'a>(&'a str);

impl Say for Paragraph<'_> {
    fn say(&self, language: Language) -> String {
        let lines: Vec<&str> = self.0.lines().collect();
        let english = lines.iter().take_while(|line| !line.contains(crate::c::is_chinese)).count();
        match language {
            Language::English => lines[..english].join(" "),
            Language::Chinese => lines[english..].iter().fold(String::new(), join_chinese),
        }
    }
}

/// Chinese lines join without a space, but code and numbers stand apart from the characters.
fn join_chinese(text: String, line: &&str) -> String {
    let ends = [text.chars().next_back(), line.chars().next()];
    let is_character = |it: char| it.is_alphabetic() && !it.is_ascii();
    let needs_space = matches!(ends, [Some(one), Some(other)]
        if one.is_ascii() && is_character(other) || is_character(one) && other.is_ascii());
    text + if needs_space { " " } else { "" } + line
}

struct Sample<'a>(&'a str);

impl Say for Sample<'_> {
    fn say(&self, language: Language) -> String {
        translate(self.0, language)
    }
}
