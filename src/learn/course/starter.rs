//! Cuts a stage's program out of its course's `program.c`.
//!
//! A line that starts with `//@` begins a section, and says when the lines after it are there:
//!
//! | Line | Its section is there |
//! |---|---|
//! | `//@ from STAGE` | From that stage's starter on |
//! | `//@ todo STAGE` | In that stage's starter alone |
//! | `//@ answer STAGE` | From that stage's solution on |
//! | `… until STAGE` | Only before that stage |
//!
//! `//@ file NAME`, in a section that is there, sends the lines after it to another file.
//! `//@ paste console.c` stands for the functions that the console games share.

use super::{Stage, words as say};
use crate::learn::workshop::examples::translate;
use crate::learn::workshop::{Document, Program};
use crate::text::Language;

pub fn program(stage: Stage, is_solved: bool, language: Language) -> Program {
    // Each stage has two moments: its starter, and its solution.
    let now = 2 * stage.place + usize::from(is_solved);
    let start_of = |name: &str| {
        stage.course.stages().find(|it| it.name() == name).map_or(usize::MAX, |it| 2 * it.place)
    };
    let mut files = vec![Document::new("main.c", "")];
    let (mut file, mut is_there) = (0, true);
    let whole = stage.course.program.replace("//@ paste console.c\n", include_str!("console.c"));
    for line in translate(&whole, language).lines() {
        let Some(directive) = line.strip_prefix("//@ ") else {
            if is_there {
                files[file].text.extend([line, "\n"]);
            }
            continue;
        };
        let mut words = directive.split(' ');
        let (verb, name) = (words.next(), words.next().unwrap_or_default());
        let (start, end) = (start_of(name), words.nth(1).map_or(usize::MAX, start_of));
        match verb {
            Some("from") => is_there = start <= now && now < end,
            Some("answer") => is_there = start < now && now < end,
            Some("todo") => is_there = start == now,
            _ if is_there => {
                file = files.iter().position(|it| it.name == name).unwrap_or(files.len());
                if file == files.len() {
                    files.push(Document::new(name, ""));
                }
            }
            _ => {}
        }
    }
    let name = say::stage_of_course(stage.course.title(), stage.number());
    Program { name: name.get(language).to_owned(), ..Program::of(files) }
}
