//! Plain C files in place of hand-ins. A file's path says whose it is, and for which item.

use super::{Answer, Assignment, HandIn, Item, words as say};
use crate::classroom::documents::{Document, is_listed, is_source};
use crate::classroom::roster::{Pupil, pupil_in_path};
use crate::learn::course::defines;
use crate::learn::workshop::{self, Program};
use crate::text::Text;

/// What may stand around an item's place. The number in `week2` or `2班` is something else.
const ITEM_WORDS: &str = "item task exercise ex problem p question q t 第题 题 题目 任务 习题 练习";

/// What cannot be placed is told in `notes`.
pub fn hand_ins(
    assignment: &Assignment,
    documents: &[Document],
    notes: &mut Vec<Text>,
) -> Vec<HandIn> {
    let mut hand_ins: Vec<HandIn> = Vec::new();
    for (pupil, item, mut program) in programs(assignment, documents, notes) {
        program.bot_for = item.options.get("game").unwrap_or_default().to_owned();
        let answer = Answer { item: item.number, tries: 0, work: program.pack() };
        match hand_ins.iter_mut().rev().find(|it| it.pupil == pupil) {
            Some(HandIn { answers: Ok(answers), .. })
                if answers.iter().all(|it| it.item != item.number) =>
            {
                answers.push(answer)
            }
            _ => {
                let (assignment, answers) = (assignment.id.clone(), Ok(vec![answer]));
                hand_ins.push(HandIn { assignment, pupil, stamp: 0, answers });
            }
        }
    }
    hand_ins
}

/// A pupil's files for an item make one program. A second `main` is a second go at the item.
fn programs<'a>(
    assignment: &'a Assignment,
    documents: &[Document],
    notes: &mut Vec<Text>,
) -> Vec<(Pupil, &'a Item, Program)> {
    let mut programs: Vec<(Pupil, &Item, Program)> = Vec::new();
    for Document { name: path, text, .. } in documents.iter().filter(|it| is_source(&it.name)) {
        let Some((item, rest)) = item_in_path(assignment, path) else {
            let places = (1..).zip(&assignment.items).filter(|(_, item)| item.kind.is_program());
            notes.push(say::which_item(
                path,
                Text::list(places.map(|(place, _): (usize, _)| place)),
            ));
            continue;
        };
        let Some(mut pupil) = pupil_in_path(&rest) else {
            notes.push(say::whose_file(path));
            continue;
        };
        if pupil.name == pupil.id {
            pupil.name.clear();
        }
        let file = workshop::Document::new(path.rsplit('/').next().unwrap_or(path), text);
        let has_main = defines(text, "main");
        let clashes = |old: &workshop::Document| {
            old.is_called(&file.name) || (has_main && defines(&old.text, "main"))
        };
        match programs.iter_mut().rev().find(|it| it.1.number == item.number && it.0 == pupil) {
            Some((.., program)) if !program.files.iter().any(clashes) => program.files.push(file),
            _ => programs.push((pupil, item, Program::of(vec![file]))),
        }
    }
    programs
}

/// The item, and the path without what named it. That is the last word of the file's name or of
/// a folder's just above it: `Ann/2.c`, `007_Ann_2.c`, `Ann/item2/main.c`, `第2题/张三.c`.
fn item_in_path<'a>(assignment: &'a Assignment, path: &str) -> Option<(&'a Item, String)> {
    let mut programs = assignment.items.iter().filter(|item| item.kind.is_program());
    if let (Some(only), None) = (programs.next(), programs.next()) {
        return Some((only, path.to_owned()));
    }
    let (stem, _) = path.rsplit_once('.')?;
    // Windows and chats call a second copy `name (1).c`.
    let copied = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    let stem = copied.map_or(stem, |(stem, _)| stem.trim_end());
    let mut parts: Vec<&str> = stem.split('/').collect();
    let (at, before, place) = (0..parts.len()).rev().take(3).find_map(|at| {
        let (before, word) = parts[at].rsplit_once(['_', '-', ' ', '+']).unwrap_or(("", parts[at]));
        Some((at, before, place_in(word)?))
    })?;
    let item = assignment.items.get(place.checked_sub(1)?).filter(|it| it.kind.is_program())?;
    parts[at] = if before.is_empty() { "main" } else { before };
    Some((item, parts.join("/") + ".c"))
}

fn place_in(word: &str) -> Option<usize> {
    let digits = word.trim_matches(|c: char| !c.is_ascii_digit());
    let around = word.replacen(digits, "", 1).to_ascii_lowercase();
    let is_item = digits.len() <= 2 && (around.is_empty() || is_listed(ITEM_WORDS, &around));
    digits.parse().ok().filter(|_| is_item)
}
