//! Changing the page to match a description, touching only what differs.

use super::board::Board;
use super::canvas::Canvas;
use super::palette::Palette;
use super::platform::document;
use crate::ui::kit::{Content, Message, Node, Parts};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, HtmlInputElement};

type Attributes = [(&'static str, String)];

/// A node that is in the page.
#[derive(Default)]
pub struct Mounted {
    /// Its description, less the children.
    parts: Box<Parts>,
    real: Option<web_sys::Node>,
    children: Vec<Mounted>,
    canvas: Option<Box<Canvas>>,
    board: Option<Box<Board>>,
}

impl Mounted {
    /// Makes this match `node`, and puts it in `parent` if it is not there yet.
    pub fn patch(&mut self, node: Node, parent: &web_sys::Node) {
        let mut new = node.0;
        let is_other_board = matches!(
            (&self.parts.content, &new.content),
            (Content::Board(old), Content::Board(new)) if old != new
        );
        if self.real.is_none() || self.parts.selector != new.selector || is_other_board {
            self.replace(&new, parent);
        }
        let Some(real) = &self.real else { return };
        if new.selector.is_empty() && text_of(&new) != text_of(&self.parts) {
            real.set_node_value(Some(text_of(&new)));
        }
        update_attributes(real.unchecked_ref(), &new, &self.parts.attributes);

        let children = std::mem::take(&mut new.children);
        let is_lost = |(place, old): (usize, &Self)| {
            let is_kept = |new: &Node| {
                new.0.selector == old.parts.selector && text_of(&new.0) == text_of(&old.parts)
            };
            !children.get(place).is_some_and(is_kept) && !old.is_in(real)
        };
        if self.children.iter().enumerate().any(is_lost) {
            self.reclaim(real);
        }
        for gone in self.children.iter().skip(children.len()).filter_map(|it| it.real.as_ref()) {
            let _ = real.remove_child(gone);
        }
        self.children.resize_with(children.len(), Self::default);
        for (mounted, child) in self.children.iter_mut().zip(children) {
            mounted.patch(child, real);
        }
        self.parts = new;
    }

    fn is_in(&self, parent: &web_sys::Node) -> bool {
        self.real.as_ref().and_then(web_sys::Node::parent_node).as_ref() == Some(parent)
    }

    /// A page translator puts nodes of its own in place of text. This puts the children back,
    /// without moving those that stayed, and the translator then sees the new words.
    fn reclaim(&self, real: &web_sys::Node) {
        let mut next = real.first_child();
        let own = || self.children.iter().filter_map(|child| child.real.as_ref());
        while let Some(node) = next {
            next = node.next_sibling();
            if !own().any(|child| *child == node) {
                let _ = real.remove_child(&node);
            }
        }
        next = real.first_child();
        for child in own() {
            match next.as_ref() == Some(child) {
                true => next = child.next_sibling(),
                false => drop(real.insert_before(child, next.as_ref())),
            }
        }
    }

    fn replace(&mut self, parts: &Parts, parent: &web_sys::Node) {
        let real = create(parts.selector);
        let _ = match self.real.take().filter(|old| old.parent_node().as_ref() == Some(parent)) {
            Some(old) => parent.replace_child(&real, &old),
            None => parent.append_child(&real),
        };
        *self = Self::default();
        match parts.content {
            Content::Picture(_) => {
                self.canvas = Some(Canvas::new(real.clone().unchecked_into()).into())
            }
            Content::Board(id) => {
                self.board = Some(Board::new(id, real.clone().unchecked_into()).into())
            }
            Content::Children | Content::Text(_) => {}
        }
        self.real = Some(real);
    }

    /// The innermost message at or above `target`, with the tag that carries it.
    pub fn message_at(&self, target: &web_sys::Node) -> Option<(&'static str, Message)> {
        if !self.real.as_ref()?.contains(Some(target)) {
            return None;
        }
        let own = || Some((self.parts.selector.split('.').next()?, self.parts.message.clone()?));
        self.children.iter().find_map(|child| child.message_at(target)).or_else(own)
    }

    pub fn paint_pictures(&mut self, palette: &Palette) {
        if let Some(canvas) = &mut self.canvas
            && let Content::Picture(picture) = std::mem::take(&mut self.parts.content)
        {
            canvas.show_picture(*picture, palette);
        }
        self.children.iter_mut().for_each(|child| child.paint_pictures(palette));
    }

    /// The board that no other screen hides.
    pub fn shown_board(&mut self) -> Option<&mut Board> {
        if self.parts.attributes.iter().any(|(name, _)| *name == "hidden") {
            return None;
        }
        self.board.as_deref_mut().or_else(|| self.children.iter_mut().find_map(Self::shown_board))
    }
}

fn text_of(parts: &Parts) -> &str {
    if let Content::Text(text) = &parts.content { text } else { "" }
}

fn create(selector: &str) -> web_sys::Node {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = match tag {
        "" => return document().create_text_node("").into(),
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    }
    .unwrap_throw();
    if !classes.is_empty() {
        let _ = element.set_attribute("class", &classes.replace('.', " "));
    }
    element.into()
}

fn update_attributes(element: &Element, parts: &Parts, old: &Attributes) {
    let new = &parts.attributes;
    // Another element's value may be a number, which must not be read as text.
    let is_field =
        || ["input", "select", "textarea"].iter().any(|it| parts.selector.starts_with(it));
    let input: &HtmlInputElement = element.unchecked_ref();
    // A strict content security policy forbids the attribute `style`, but not this.
    let set_style =
        |name, value| element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
    for attribute @ (name, value) in new {
        match *name {
            // The user changes these too, so the last description says nothing about them.
            "checked" => input.set_checked(true),
            "value" if is_field() && input.value() != *value => input.set_value(value),
            "value" if is_field() => {}
            _ if old.contains(attribute) => {}
            _ if name.starts_with("--") => drop(set_style(name, value)),
            _ => drop(element.set_attribute(name, value)),
        }
    }
    for (name, _) in old {
        match *name {
            _ if new.iter().any(|(kept, _)| kept == name) => {}
            "checked" => input.set_checked(false),
            _ if name.starts_with("--") => drop(set_style(name, "")),
            _ => drop(element.remove_attribute(name)),
        }
    }
}
