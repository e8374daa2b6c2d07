//! What a learner has done in one variant, as the store keeps it.

use crate::learn::workshop::Program;
use crate::play::controller::Environment;
use crate::play::store::Store;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// The first answer to each question. One that is empty has not been given.
    pub answers: Vec<String>,
    /// The listing, if it has been edited.
    pub source: Option<String>,
}

impl Work {
    pub fn load(store: &mut Store, key: &str) -> Self {
        store.coursework(key).and_then(|word| Self::unpack(&word)).unwrap_or_default()
    }

    pub fn save(&self, env: &mut Environment, key: &str) {
        env.store.keep_coursework(key, &self.pack(), env.clock.date());
    }

    /// Each answer and a `;`, and then the listing as a packed program.
    pub fn pack(&self) -> String {
        let mut parts = self.answers.clone();
        parts
            .push(self.source.as_ref().map(|it| Program::from_text(it).pack()).unwrap_or_default());
        parts.join(";")
    }

    pub fn unpack(word: &str) -> Option<Self> {
        let mut answers: Vec<_> = word.split(';').map(str::to_owned).collect();
        let source = match answers.pop()? {
            packed if packed.is_empty() => None,
            packed => Some(Program::unpack(&packed).ok()?.files.pop()?.text),
        };
        Some(Self { answers, source })
    }
}
