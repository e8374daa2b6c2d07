//! The workshop's programs. One is replaced only by its own continuation: where two tabs or an
//! import part ways, both are kept.

use super::{Fault, Store};
use crate::play::checksum;

const PROGRAM: &str = "program.";
/// Stands between a program's id and what tells its other versions from it.
const VERSION_MARK: char = '-';

crate::text::messages! {
    both_kept() =
        "A program in the file differs from the one here. Both versions are kept, in the workshop.",
        "文件里有程序和这里的不一样。两个版本都已保留在 C 语言工坊中。";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedProgram {
    pub id: String,
    /// When it was saved, in milliseconds since 1970.
    pub stamp: u64,
    /// The program as one word, which the store need not understand.
    pub packed: String,
}

impl SavedProgram {
    fn read(key: &str, payload: &str) -> Option<Self> {
        let (stamp, packed) = payload.split_once(' ')?;
        let id = key.strip_prefix(PROGRAM)?.to_owned();
        Some(Self { id, stamp: stamp.parse().ok()?, packed: packed.to_owned() })
    }

    /// Whether it was kept beside another version of itself.
    pub fn is_other_version(&self) -> bool {
        self.id.contains(VERSION_MARK)
    }

    /// The id that all its versions start with.
    fn family(&self) -> &str {
        self.id.split(VERSION_MARK).next().unwrap_or_default()
    }
}

impl Store {
    pub fn program(&mut self, id: &str) -> Option<SavedProgram> {
        let key = [PROGRAM, id].concat();
        SavedProgram::read(&key, &self.read(&key)?)
    }

    /// The latest first. The work on an exercise, whose id has a dot, is reached by that exercise.
    /// It is listed only if it has several versions, since the exercise opens just one.
    pub fn programs(&mut self) -> Vec<SavedProgram> {
        let mut programs = self.programs_from("");
        let parted = programs.iter().filter(|it| it.is_other_version());
        let parted: Vec<String> = parted.map(|it| it.family().to_owned()).collect();
        programs.retain(|it| !it.id.contains('.') || parted.iter().any(|id| id == it.family()));
        programs
    }

    /// The latest version of the work on an exercise.
    pub fn work(&mut self, id: &str) -> Option<SavedProgram> {
        self.programs_from(id).into_iter().find(|saved| saved.family() == id)
    }

    /// Those whose ids start so, the latest first.
    fn programs_from(&mut self, start: &str) -> Vec<SavedProgram> {
        let mut programs: Vec<SavedProgram> = Vec::new();
        for key in self.keys(&[PROGRAM, start].concat()) {
            let Some(saved) = self.program(&key[PROGRAM.len()..]) else { continue };
            let place = programs.partition_point(|other| other.stamp > saved.stamp);
            programs.insert(place, saved);
        }
        programs
    }

    /// Saves a program that goes on from `before`. If something else is under its id by now, that
    /// stays, and the program gets another id.
    pub fn keep_program(&mut self, program: &mut SavedProgram, before: &str) {
        while let Some(stored) = self.program(&program.id)
            && stored.packed != before
            && stored.packed != program.packed
        {
            let family = program.family();
            let mark = checksum(&[&program.id, " ", &program.packed].concat());
            program.id = format!("{family}{VERSION_MARK}{mark}");
        }
        let payload = format!("{} {}", program.stamp, program.packed);
        self.write(&[PROGRAM, &program.id].concat(), &payload);
    }

    pub fn delete_program(&mut self, id: &str) {
        self.remove(&[PROGRAM, id].concat());
    }

    pub(super) fn merge_program(&mut self, key: &str, payload: &str) {
        let Some(mut program) = SavedProgram::read(key, payload) else { return };
        if self.program(&program.id).is_none_or(|stored| stored.packed != program.packed) {
            self.keep_program(&mut program, "");
            if program.id != key[PROGRAM.len()..] {
                self.report(Fault::BothKept);
            }
        }
    }
}
