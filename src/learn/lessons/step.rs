//! One moment of an algorithm: all that the stepper shows of it.

use crate::scene::{Rect, Scene};
use crate::text::{Language, Say, Text};

/// The most items of a stack, a queue or an array that are shown at once.
const MAX_ITEMS: usize = 12;

#[derive(Default)]
pub struct Step {
    /// Names the line that has just run. See [`Listing::find`](super::Listing::find).
    pub line: &'static str,
    pub sentence: Text,
    /// Expressions of the listing, with their values.
    pub variables: Vec<(&'static str, String)>,
    /// What `items` is: the stack, the queue or an array. It is empty if there is no such thing.
    pub store: Text,
    pub items: Vec<Item>,
    pub scene: Scene,
    /// The part of the scene to show. It stays the same all through a variant.
    pub bounds: Rect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Item {
    /// Its index, or something else to know about it.
    pub label: String,
    pub value: String,
    /// Whether this step is about it.
    pub is_current: bool,
}

impl Step {
    /// Shows whole numbers. `names` has a name for each, parted by spaces.
    pub(super) fn watch(&mut self, names: &'static str, values: &[usize]) {
        names.split(' ').zip(values).for_each(|(name, value)| self.watch_one(name, value));
    }

    pub(super) fn watch_one(&mut self, name: &'static str, value: &dyn Say) {
        self.variables.push((name, value.say(Language::English)));
    }

    pub(super) fn watch_char(&mut self, name: &'static str, value: char) {
        self.variables.push((name, format!("'{value}'")));
    }

    /// Shows a store of `length` items, or of a long one the part around `current`. `item` gives
    /// the label and the value at an index.
    pub(super) fn list(
        &mut self,
        store: Text,
        length: usize,
        current: Option<usize>,
        item: &dyn Fn(usize) -> (String, String),
    ) {
        let first = current.unwrap_or(0).saturating_sub(MAX_ITEMS / 2);
        let first = first.min(length.saturating_sub(MAX_ITEMS));
        let end = length.min(first + MAX_ITEMS);
        let gap = |hidden: usize| {
            (hidden > 0).then(|| Item {
                label: format!("+{hidden}"),
                value: "…".into(),
                is_current: false,
            })
        };
        self.store = store;
        self.items.extend(gap(first));
        for index in first..end {
            let (label, value) = item(index);
            self.items.push(Item { label, value, is_current: current == Some(index) });
        }
        self.items.extend(gap(length - end));
    }
}
