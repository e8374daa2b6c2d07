//! The program that is being edited, and its place in the store.

use super::Program;
use crate::play::controller::Environment;
use crate::play::fresh_seed;
use crate::play::store::SavedProgram;
use crate::text::Problem;

pub struct Draft {
    pub program: Program,
    saved: SavedProgram,
}

impl Draft {
    pub fn resume(saved: SavedProgram) -> Result<Self, Problem> {
        Ok(Self { program: Program::unpack(&saved.packed)?, saved })
    }

    /// Saves a program beside the others, unless the very same is there already.
    pub fn add(program: Program, env: &mut Environment) -> Self {
        let packed = program.pack();
        match env.store.programs().into_iter().find(|saved| saved.packed == packed) {
            Some(saved) => Self { program, saved },
            None => {
                let mut draft = Self::unsaved(program, fresh_seed());
                draft.save(env);
                draft
            }
        }
    }

    /// A program that is saved under this id once it is changed.
    pub fn unsaved(program: Program, id: String) -> Self {
        Self { saved: SavedProgram { id, stamp: 0, packed: program.pack() }, program }
    }

    /// The work on an exercise: what is saved under its key, or else its starter.
    pub fn under(key: &str, starter: Program, env: &mut Environment) -> Self {
        let saved = env.store.work(key).and_then(|saved| Self::resume(saved).ok());
        saved.unwrap_or_else(|| Self::unsaved(starter, key.to_owned()))
    }

    pub fn id(&self) -> &str {
        &self.saved.id
    }

    pub fn packed(&self) -> &str {
        &self.saved.packed
    }

    /// Saves the program, and says whether it had to go beside another version of itself.
    pub fn save(&mut self, env: &mut Environment) -> bool {
        let (stamp, packed) = (env.clock.date(), self.program.pack());
        let next = SavedProgram { id: self.saved.id.clone(), stamp, packed };
        let before = std::mem::replace(&mut self.saved, next);
        env.store.keep_program(&mut self.saved, &before.packed);
        self.saved.id != before.id
    }

    /// The program as another tab has gone on with it, if one has.
    pub fn continuation(&self, env: &mut Environment) -> Option<Self> {
        let stored = env.store.program(self.id()).filter(|it| it.packed != self.saved.packed)?;
        Self::resume(stored).ok()
    }
}
