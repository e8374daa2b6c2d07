//! Plain C files in place of hand-ins. A file's path says whose it is, and for which item.

use super::{Answer, Assignment, HandIn, Item, words as say};
use crate::c::extension;
use crate::classroom::documents::Document;
use crate::classroom::roster::{Pupil, pupil_in_path};
use crate::learn::workshop::{self, Program};
use crate::text::Text;

pub fn is_source(name: &str) -> bool {
    ["c", "h", "cpp"].contains(&extension(name).as_str())
}

/// A hand-in for each pupil. What cannot be placed is told in `notes`.
pub fn hand_ins(
    assignment: &Assignment,
    documents: &[Document],
    notes: &mut Vec<Text>,
) -> Vec<HandIn> {
    let mut programs: Vec<(Pupil, &Item, Program)> = Vec::new();
    for Document { name: path, text, .. } in documents.iter().filter(|it| is_source(&it.name)) {
        let Some((item, rest)) = item_in_path(assignment, path) else {
            notes.push(say::which_item(path));
            continue;
        };
        let Some(pupil) = pupil_in_path(&rest) else {
            notes.push(say::whose_file(path));
            continue;
        };
        let file = workshop::Document::new(path.rsplit('/').next().unwrap_or(path), text);
        match programs.iter_mut().rev().find(|it| it.1.number == item.number && it.0 == pupil) {
            Some((.., program)) => program.files.push(file),
            None => programs.push((pupil, item, Program::of(vec![file]))),
        }
    }
    let mut hand_ins: Vec<HandIn> = Vec::new();
    for (pupil, item, mut program) in programs {
        program.bot_for = item.options.get("game").unwrap_or_default().to_owned();
        let answer = Answer { item: item.number, tries: 0, work: program.pack() };
        match hand_ins.iter_mut().rev().find(|it| it.pupil == pupil) {
            Some(HandIn { answers: Ok(answers), .. }) => answers.push(answer),
            _ => {
                let (assignment, answers) = (assignment.id.clone(), Ok(vec![answer]));
                hand_ins.push(HandIn { assignment, pupil, stamp: 0, answers });
            }
        }
    }
    hand_ins
}

/// The item, and the path without what named it. That is the last word of the file's name or of
/// its folder's, with the item's place in it: `2.c`, `007_Ann_2.c`, `Ann/item2/main.c`.
fn item_in_path<'a>(assignment: &'a Assignment, path: &str) -> Option<(&'a Item, String)> {
    let mut programs = assignment.items.iter().filter(|item| item.kind.is_program());
    if let (Some(only), None) = (programs.next(), programs.next()) {
        return Some((only, path.to_owned()));
    }
    let (stem, _) = path.rsplit_once('.')?;
    let mut parts: Vec<&str> = stem.split('/').collect();
    for place in (0..parts.len()).rev().take(2) {
        let (before, word) =
            parts[place].rsplit_once(['_', '-', ' ']).unwrap_or(("", parts[place]));
        let digits = word.trim_matches(|c: char| !c.is_ascii_digit());
        let number = digits.parse::<usize>().ok().filter(|_| digits.len() <= 2);
        let item = number.and_then(|number| assignment.items.get(number.checked_sub(1)?));
        if let Some(item) = item.filter(|item| item.kind.is_program()) {
            parts.truncate(place);
            parts.push(if before.is_empty() { "main" } else { before });
            return Some((item, parts.join("/") + ".c"));
        }
    }
    None
}
