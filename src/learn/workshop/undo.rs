//! Undo and redo, across all of a program's files. A text box's own undo forgets everything when
//! another file is shown in it, and a phone's keyboard has no key for it.

use super::Document;
use super::indent::units;

const MAX_VERSIONS: usize = 100;
/// After a longer pause, typing on the same line is undone separately.
const MAX_PAUSE_MILLIS: f64 = 2000.0;

#[derive(Default)]
pub struct Versions {
    pub earlier: Vec<Vec<Document>>,
    later: Vec<Vec<Document>>,
    /// The file and the line of the last change if it was typed, and its time.
    typing: Option<([usize; 2], f64)>,
}

/// Where one version of the files differs from another.
pub struct Difference {
    pub file: usize,
    /// The end of the new text, in UTF-16 units.
    pub caret: usize,
    line: usize,
    /// Whether it is no more than a key or an input method makes.
    is_small: bool,
}

impl Difference {
    pub fn between(old: &[Document], new: &[Document]) -> Option<Self> {
        const MAX_TYPED_BYTES: usize = 12;
        let file = (0..new.len()).find(|&place| old.get(place) != new.get(place))?;
        let (old, new) = (old.get(file).map_or("", |it| &it.text), &new[file].text);
        let start = shared_bytes(&mut old.chars(), &mut new.chars());
        let tail = shared_bytes(&mut old[start..].chars().rev(), &mut new[start..].chars().rev());
        let end = new.len() - tail;
        let is_small = end.max(old.len() - tail) - start <= MAX_TYPED_BYTES;
        let line = new[..end].split('\n').count();
        Some(Self { file, caret: units(&new[..end]), line, is_small })
    }
}

fn shared_bytes(
    one: &mut dyn Iterator<Item = char>,
    other: &mut dyn Iterator<Item = char>,
) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).map(|(it, _)| it.len_utf8()).sum()
}

impl Versions {
    /// Notes a change. What is typed on one line without a pause is one version.
    pub fn note(&mut self, old: &[Document], new: &[Document], now: f64) {
        if old == new {
            return;
        }
        let typed =
            Difference::between(old, new).filter(|it| it.is_small && old.len() == new.len());
        let place = typed.map(|it| [it.file, it.line]);
        let goes_on = |(last, time)| Some(last) == place && now - time < MAX_PAUSE_MILLIS;
        if !self.typing.is_some_and(goes_on) {
            self.earlier.push(old.to_vec());
        }
        if self.earlier.len() > MAX_VERSIONS {
            self.earlier.remove(0);
        }
        self.later.clear();
        self.typing = place.map(|place| (place, now));
    }

    /// The version before `current`, or with `is_redo` the one that was last undone.
    pub fn step(&mut self, current: &[Document], is_redo: bool) -> Option<Vec<Document>> {
        let Self { earlier, later, typing } = self;
        let (from, to) = if is_redo { (later, earlier) } else { (earlier, later) };
        let version = from.pop()?;
        to.push(current.to_vec());
        *typing = None;
        Some(version)
    }
}
