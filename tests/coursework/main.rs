//! Assignments, hand-ins and marks, without their screens.

#![cfg(not(target_arch = "wasm32"))]

mod formats;
mod items;
mod marks;
#[path = "../common/sums.rs"]
mod sums;

use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::coursework::*;
use glass_arcade::internals::classroom::roster::Pupil;
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::{Language, Say};
use std::rc::Rc;

fn english(text: impl Say) -> String {
    text.say(Language::English)
}

fn assignment(fields: &str) -> Assignment {
    Assignment::read(&format!("Glass Arcade assignment 1\n{fields}")).unwrap()
}

fn marked(assignment: &Assignment, files: &[(&str, &str)], roster: &[(&str, &str)]) -> Marks {
    let files = files.iter().map(|(name, text)| File::new(name, text.as_bytes())).collect();
    let roster =
        roster.iter().map(|&(id, name)| Pupil { name: name.into(), id: id.into() }).collect();
    finish(mark(assignment.clone().into(), files, roster, Rc::default())).unwrap()
}

/// Each row as "ID name total remark".
fn rows(marks: &Marks, policy: Policy) -> Vec<String> {
    let line = |row: &Row| {
        let total = marks.total(row, policy).map_or("-".to_owned(), english);
        format!("{} {} {total} {}", row.pupil.id, row.pupil.name, english(&row.remark))
            .trim()
            .to_owned()
    };
    marks.rows.iter().map(line).collect()
}
