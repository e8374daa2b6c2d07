//! Other answers than the course's own, from the file `NAME.txt` beside this one.
//!
//! An answer starts with `=== STAGE other`, or `=== STAGE wrong: WORDS OF THE MESSAGE`. It has
//! whole functions, which replace the solution's, or lines `old ==> new` with `\n` for a break.

use crate::{ENGLISH, assert_none, complaint, stages};
use glass_arcade::internals::learn::course::{Stage, items};
use glass_arcade::internals::learn::workshop::Program;

pub struct Answer {
    /// `None` if it is right.
    pub message: Option<String>,
    body: String,
}

pub fn answers(stage: Stage) -> Vec<Answer> {
    let path = format!("{}/tests/courses/{}.txt", env!("CARGO_MANIFEST_DIR"), stage.course.name);
    let text = format!("\n{}", std::fs::read_to_string(path).unwrap());
    let read = |section: &str| {
        let (heading, body) = section.split_once('\n')?;
        let kind = heading.strip_prefix(stage.name())?.strip_prefix(' ')?;
        let message = (kind != "other").then(|| kind.strip_prefix("wrong: ").unwrap().to_owned());
        Some(Answer { message, body: format!("{}\n", body.trim_end()) })
    };
    text.split("\n=== ").filter_map(read).collect()
}

impl Answer {
    pub fn is_whole_functions(&self) -> bool {
        !self.body.contains(" ==>")
    }

    pub fn written_into(&self, mut program: Program) -> Program {
        let mut replace = |old: &str, new: &str| {
            let file = program.files.iter_mut().find(|file| file.text.contains(old));
            let file = file.unwrap_or_else(|| panic!("nowhere: {old}"));
            file.text = file.text.replacen(old, new, 1);
        };
        if !self.is_whole_functions() {
            for line in self.body.lines().map(|line| line.replace("\\n", "\n")) {
                // An escape in C's own strings is written with two backslashes.
                let line = line.replace("\\\n", "\\n");
                let (old, new) = line.split_once(" ==>").unwrap();
                replace(old, new.strip_prefix(' ').unwrap_or(new));
            }
            return program;
        }
        let mut pending = String::new();
        for item in items(&self.body) {
            pending += item.text;
            for file in &mut program.files {
                let found = items(&file.text).into_iter().find(|old| old.key == item.key);
                if let Some(old) = found.map(|old| old.text.to_owned()) {
                    file.text = file.text.replacen(&old, &format!("\n{pending}"), 1);
                    pending.clear();
                }
            }
        }
        assert_eq!(pending.trim(), "", "replaces nothing");
        program
    }
}

#[test]
fn a_second_solution_passes_and_wrong_answers_are_told_their_cause() {
    let mut faults = Vec::new();
    for stage in stages() {
        let answers = answers(stage);
        let wrong = answers.iter().filter(|answer| answer.message.is_some()).count();
        if wrong < 2 || wrong == answers.len() {
            faults.push(format!("{}: too few answers", stage.key()));
        }
        for answer in answers {
            let told = complaint(stage, &answer.written_into(stage.solution(ENGLISH)), "");
            match (&answer.message, &told) {
                (None, None) => {}
                (Some(words), Some(told)) if told.contains(words) => {}
                (words, _) => faults.push(format!("{}: {words:?}, but {told:?}", stage.key())),
            }
        }
    }
    assert_none(&faults);
}
