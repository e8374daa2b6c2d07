//! A description of an element and its children.

use crate::scene::{Rect, Scene};
use crate::text::{Language, Say};
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// The language in which nodes are being written.
pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// A value of the screen's own choosing, handed back when its control is used.
pub type Action = Rc<dyn Any>;

/// It is boxed so that the builder's calls pass one pointer, which keeps the download small.
#[derive(Default)]
pub struct Node(pub(super) Box<Parts>);

#[derive(Default)]
pub(super) struct Parts {
    /// The tag and the classes, as in `button.tool.primary`. It is empty for a text node.
    pub selector: &'static str,
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub action: Option<Action>,
    pub picture: Option<(Scene, Rect)>,
    /// An element that looks after itself, and is only placed.
    pub widget: Option<web_sys::Node>,
    /// What stands for this node in the page, once it is there.
    pub real: Option<web_sys::Node>,
}

/// An element, given as its tag and its classes: `el("p.note")`.
#[inline(never)]
pub fn el(selector: &'static str) -> Node {
    Node(Box::new(Parts { selector, ..Parts::default() }))
}

impl Node {
    pub fn widget(element: &web_sys::Element) -> Self {
        let mut node = Self::default();
        node.0.widget = Some(element.clone().into());
        node
    }

    /// A canvas that shows the `bounds` of a scene, as large as fits. CSS gives it its size.
    pub fn picture(scene: Scene, bounds: Rect) -> Self {
        let mut node = el("canvas.picture").attr("aria-hidden", "true");
        node.0.picture = Some((scene, bounds));
        node
    }

    /// `value` and `checked` are set as properties, so they work on a control that is in use.
    pub fn attr(self, name: &'static str, value: impl Say) -> Self {
        self.with_attribute(name, &value)
    }

    #[inline(never)]
    fn with_attribute(mut self, name: &'static str, value: &dyn Say) -> Self {
        self.0.attributes.push((name, value.say(language())));
        self
    }

    /// An attribute such as `disabled`, which is there or not.
    pub fn flag(self, name: &'static str, present: bool) -> Self {
        if present { self.attr(name, "") } else { self }
    }

    /// An ARIA state, which is `true` or `false`.
    pub fn state(self, name: &'static str, value: bool) -> Self {
        self.attr(name, if value { "true" } else { "false" })
    }

    pub fn label(self, label: impl Say) -> Self {
        self.attr("aria-label", label)
    }

    pub fn text(self, text: impl Say) -> Self {
        self.with_text(&text)
    }

    #[inline(never)]
    fn with_text(self, text: &dyn Say) -> Self {
        let mut node = Self::default();
        node.0.text = text.say(language());
        self.child(node)
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    /// An absent child still holds its place, so its siblings keep their elements and their focus.
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_default())
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Sends `action` to the screen when this is clicked, typed in or, for a form, submitted.
    pub fn on(mut self, action: impl Any) -> Self {
        self.0.action = Some(Rc::new(action));
        self
    }
}
