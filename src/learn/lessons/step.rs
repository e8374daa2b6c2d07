//! One moment of an algorithm: all that the stepper shows of it.

use crate::scene::{Point, Rect, Scene};
use crate::text::Text;

/// Of a long store, so many items are shown at each end.
const END_ITEMS: usize = 3;

#[derive(Default)]
pub struct Step {
    /// The index of the listing's line that has just run. A line of `main` has none.
    pub line: Option<usize>,
    pub code: String,
    pub sentence: Text,
    /// Expressions of the listing, with their values.
    pub variables: Vec<(&'static str, String)>,
    /// What `items` is: the stack, the queue or an array. It is empty if there is no such thing.
    pub store: Text,
    pub items: Vec<Item>,
    pub scene: Scene,
    /// The part of the scene to show. It stays the same all through a variant.
    pub bounds: Rect,
    /// The pixels that a unit of the scene needs for its writing to be read with ease.
    pub legible: f32,
    /// What to keep in view when the picture is enlarged.
    pub focus: Option<Point>,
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
    /// Shows a store. Of a long one it shows both ends, and the part around `current`. `item`
    /// gives the label and the value at an index.
    pub(super) fn list(
        &mut self,
        store: Text,
        indices: std::ops::Range<usize>,
        current: Option<usize>,
        item: &dyn Fn(usize) -> (usize, String),
    ) {
        self.store = store;
        let mut hidden = 0;
        for index in indices.clone() {
            let is_near_end = (index - indices.start).min(indices.end - 1 - index) < END_ITEMS;
            let is_near_current = current.is_some_and(|current| current.abs_diff(index) <= 1);
            if !is_near_end && !is_near_current && indices.len() > 3 * END_ITEMS {
                hidden += 1;
                continue;
            }
            if hidden > 0 {
                let label = format!("+{}", std::mem::take(&mut hidden));
                self.items.push(Item { label, value: "…".into(), is_current: false });
            }
            let ((label, value), is_current) = (item(index), current == Some(index));
            self.items.push(Item { label: label.to_string(), value, is_current });
        }
    }
}
