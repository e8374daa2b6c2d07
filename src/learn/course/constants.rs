//! A learner may make the board larger, or choose other symbols. The cases are written for the
//! course's own, so the checks run on a copy of the program that has those again.

use super::Stage;
use crate::learn::workshop::Program;
use crate::text::Language;

impl Stage {
    /// Puts back the values of the starter's `#define`s, and gives the first that was changed.
    pub(super) fn restore_constants(self, program: &mut Program) -> Option<String> {
        let starter = self.starter(Language::English);
        let given: Vec<_> = starter.files[0].text.lines().filter_map(constant).collect();
        let mut changed = None;
        for file in &mut program.files {
            let restore = |line: &str| {
                let own = constant(line).unwrap_or_default();
                match given.iter().find(|it| it.name == own.name && it.value != own.value) {
                    Some(Constant { name, value, .. }) => {
                        let directive = ["#define ", name, " ", value].concat();
                        let line = [&directive, " ", own.comment].concat();
                        changed.get_or_insert(directive);
                        line
                    }
                    None => line.to_owned(),
                }
            };
            file.text = file.text.split('\n').map(restore).collect::<Vec<_>>().join("\n");
        }
        changed
    }
}

#[derive(Default)]
struct Constant<'a> {
    name: &'a str,
    value: &'a str,
    comment: &'a str,
}

fn constant(line: &str) -> Option<Constant<'_>> {
    let (code, comment) = line.split_at(line.find("/*").or(line.find("//")).unwrap_or(line.len()));
    let (name, value) = code.trim().strip_prefix("#define")?.trim().split_once([' ', '\t'])?;
    Some(Constant { name, value: value.trim(), comment })
}
