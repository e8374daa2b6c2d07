//! Takes the learner's program on into a later stage.
//!
//! Their files are changed only where the course's own program changes: a new function is put in,
//! and the `main` that shows it off replaces the last one. All else stays as they wrote it.

use super::Stage;
use super::items::{Item, defines, is_in_word, items, without_comments_and_strings};
use crate::learn::workshop::{Document, Program};
use crate::text::Language;

impl Stage {
    /// This stage's starter, with what the learner wrote up to an earlier stage.
    pub fn carry_on(self, earlier: Self, work: &Program, language: Language) -> Program {
        let (given, old) = (earlier.starter(language), earlier.solution(language));
        let new = self.starter(language);
        let mut work = Program { name: new.name.clone(), ..work.clone() };
        let known: Vec<Item> = old.files.iter().flat_map(|file| items(&file.text)).collect();
        let is_new = |name: &&String| !known.iter().any(|it| it.declares(name));
        for file in &new.files {
            let [given, old] = [&given, &old].map(|it| items(text_of(it, &file.name)));
            let new = items(&file.text);
            for item in &new {
                item.names.iter().filter(is_new).for_each(|it| make_way_for(it, item, &mut work));
            }
            let place = counterpart(file, &mut work);
            work.files[place].text = merge(&work, place, &given, &old, &new);
        }
        work
    }
}

fn text_of<'a>(program: &'a Program, file: &str) -> &'a str {
    program.place_of(file).map_or("", |place| &program.files[place].text)
}

fn find<'a>(items: &'a [Item], wanted: &Item) -> Option<&'a str> {
    items.iter().find(|item| item.key == wanted.key).map(|item| item.text)
}

/// The place of the learner's version of a file, which they may have renamed, or not have yet.
fn counterpart(file: &Document, work: &mut Program) -> usize {
    let has_main = |file: &Document| defines(&file.text, "main");
    let renamed = work.files.iter().position(has_main).filter(|_| has_main(file));
    renamed.or_else(|| work.place_of(&file.name)).unwrap_or_else(|| {
        work.files.push(Document::new(&file.name, ""));
        work.files.len() - 1
    })
}

/// The learner may have used a name that the course now needs for `item`. Theirs becomes `my_NAME`.
fn make_way_for(name: &str, item: &Item, work: &mut Program) {
    let clashes = |own: &Item| own.declares(name) && own.text.trim() != item.text.trim();
    if !work.files.iter().any(|file| items(&file.text).iter().any(clashes)) {
        return;
    }
    let mut prefix = "my_".to_owned();
    while work.mentions(&[&prefix, name].concat()) {
        prefix += "own_";
    }
    for file in &mut work.files {
        let code = without_comments_and_strings(&file.text);
        for at in (0..code.len()).rev() {
            if let Some((before, after)) = code.split_at_checked(at)
                && after.strip_prefix(name).is_some_and(|rest| !rest.starts_with(is_in_word))
                && !before.ends_with(is_in_word)
            {
                file.text.insert_str(at, &prefix);
            }
        }
    }
}

/// `given` and `old` are the earlier stage's starter and solution, and `new` is this starter.
fn merge(work: &Program, place: usize, given: &[Item], old: &[Item], new: &[Item]) -> String {
    let mut merged = items(&work.files[place].text);
    merged.retain(|item| find(old, item).is_none() || find(new, item).is_some());
    // From the end, so that a new item can go just before the one that follows it in the course.
    let mut next = merged.len();
    for item in new.iter().rev() {
        let is_elsewhere = || work.files.iter().any(|file| defines(&file.text, &item.key));
        let is_helper_of_answer = find(old, item).is_some() && find(given, item).is_none();
        match merged.iter().position(|own| own.key == item.key) {
            Some(own) => {
                if find(old, item).is_some_and(|old| old.trim() != item.text.trim()) {
                    merged[own].text = item.text;
                }
                next = own;
            }
            None if is_helper_of_answer || (item.is_function && is_elsewhere()) => {}
            None => merged.insert(next, item.clone()),
        }
    }
    let ending = |item: &Item| if item.text.ends_with('\n') { "" } else { "\n" };
    merged.iter().flat_map(|item| [item.text, ending(item)]).collect()
}

/// What a solution has that its starter lacks.
pub fn difference(starter: &Program, solution: &Program) -> String {
    let mut answer = String::new();
    for file in &solution.files {
        let given = items(text_of(starter, &file.name));
        let mut written = items(&file.text);
        written.retain(|item| find(&given, item).map(str::trim) != Some(item.text.trim()));
        if solution.files.len() > 1 && !written.is_empty() {
            answer.extend(["\n/* ", &file.name, " */\n"]);
        }
        answer.extend(written.iter().map(|item| item.text));
    }
    answer.trim().to_owned()
}
