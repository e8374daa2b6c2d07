//! A description of an element and its children.
//!
//! Text only ever becomes text nodes, so nothing that a user types can turn into markup.

use super::Message;
use crate::game::Kind;
use crate::scene::{Rect, Scene};
use crate::text::{Language, Say};
use std::cell::Cell;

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

/// It is boxed so that the builder's calls pass one pointer, which keeps the download small.
#[derive(Default)]
pub struct Node(pub Box<Parts>);

#[derive(Default)]
pub struct Parts {
    /// The tag and the classes, as in `button.tool.primary`. It is empty for a text node.
    pub selector: &'static str,
    pub content: Content,
    /// A name that starts with `--` is a CSS custom property.
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
    pub message: Option<Message>,
}

#[derive(Default)]
pub enum Content {
    #[default]
    Children,
    Text(String),
    Picture(Box<Picture>),
    /// Room for what [`Screen::paint`](super::Screen::paint) draws. The number tells boards apart.
    Board(u32),
}

/// The `bounds` of a scene, in the middle of a canvas and as large as fits.
pub struct Picture {
    pub scene: Scene,
    pub bounds: Rect,
    /// Whether its unit must be a whole number of device pixels, which keeps every edge sharp.
    pub is_snapped: bool,
}

/// An element, given as its tag and its classes: `el("p.note")`.
#[inline(never)]
pub fn el(selector: &'static str) -> Node {
    Node(Box::new(Parts { selector, ..Parts::default() }))
}

impl Node {
    pub fn board(id: u32) -> Self {
        el("div.board").attr("part", "board").holding(Content::Board(id))
    }

    /// CSS gives it its size.
    pub fn picture(scene: Scene, bounds: Rect) -> Self {
        Self::canvas(Picture { scene, bounds, is_snapped: false })
    }

    pub fn canvas(picture: Picture) -> Self {
        el("canvas.picture")
            .attr("aria-hidden", "true")
            .holding(Content::Picture(Box::new(picture)))
    }

    fn holding(mut self, content: Content) -> Self {
        self.0.content = content;
        self
    }

    /// Gives it, and all inside it, the accent colour of a game.
    pub fn themed(self, kind: Option<&Kind>) -> Self {
        let Some(kind) = kind else { return self };
        let accent = kind.colours.first().map_or("theme-home-accent", |colour| colour.name());
        let accent = ["var(--arcade-accent, var(--", accent, "))"].concat();
        self.attr("data-game", kind.name).attr("--accent", accent)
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
        self.child(Self::default().holding(Content::Text(text.say(language()))))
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

    /// Sends `message` when this is clicked, typed in or, for a form, submitted.
    pub fn on(self, message: impl Into<Message>) -> Self {
        self.with_message(message.into())
    }

    #[inline(never)]
    fn with_message(mut self, message: Message) -> Self {
        self.0.message = Some(message);
        self
    }
}
