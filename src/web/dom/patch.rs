//! Changing the page to match a description, touching only what differs.

use super::node::{Action, Node, Parts};
use crate::scene::{Rect, Scene};
use crate::web::platform::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlCanvasElement, HtmlInputElement};

impl Node {
    /// Puts this in the place of `old`, which described the same child of `parent` last time.
    pub fn patch(&mut self, old: Option<Self>, parent: &web_sys::Node) {
        let new = &mut *self.0;
        let mut old = old.unwrap_or_default().0;
        let real = match old.real.take() {
            Some(real) if old.selector == new.selector && old.widget == new.widget => real,
            stale => {
                let real = create(new);
                let _ = match stale.filter(|stale| stale.parent_node().as_ref() == Some(parent)) {
                    Some(stale) => parent.replace_child(&real, &stale),
                    None => parent.append_child(&real),
                };
                *old = Parts::default();
                real
            }
        };
        if new.text != old.text {
            real.set_node_value(Some(&new.text));
        }
        update_attributes(real.unchecked_ref(), new, &old);
        let mut old_children = old.children.into_iter();
        for child in &mut new.children {
            child.patch(old_children.next(), &real);
        }
        for gone in old_children.filter_map(|child| child.0.real) {
            let _ = real.remove_child(&gone);
        }
        new.real = Some(real);
    }

    /// The innermost action at or above `target`, with the tag that carries it.
    pub fn action_at(&self, target: &web_sys::Node) -> Option<(&'static str, Action)> {
        if !self.0.real.as_ref()?.contains(Some(target)) {
            return None;
        }
        let own = || Some((self.0.selector.split('.').next()?, self.0.action.clone()?));
        self.0.children.iter().find_map(|child| child.action_at(target)).or_else(own)
    }

    pub fn each_picture(&self, visit: &mut dyn FnMut(&HtmlCanvasElement, &Scene, Rect)) {
        if let (Some((scene, bounds)), Some(real)) = (&self.0.picture, &self.0.real) {
            visit(real.unchecked_ref(), scene, *bounds);
        }
        self.0.children.iter().for_each(|child| child.each_picture(visit));
    }
}

fn create(parts: &Parts) -> web_sys::Node {
    let (tag, classes) = parts.selector.split_once('.').unwrap_or((parts.selector, ""));
    let element = match (tag, &parts.widget) {
        (_, Some(widget)) => return widget.clone(),
        ("", _) => return document().create_text_node("").into(),
        ("svg" | "path", _) => {
            document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag)
        }
        _ => document().create_element(tag),
    }
    .unwrap_throw();
    if !classes.is_empty() {
        let _ = element.set_attribute("class", &classes.replace('.', " "));
    }
    element.into()
}

fn update_attributes(element: &Element, new: &Parts, old: &Parts) {
    let input: &HtmlInputElement = element.unchecked_ref();
    for attribute @ (name, value) in &new.attributes {
        match *name {
            // The user changes these too, so the last description says nothing about them.
            "checked" => input.set_checked(true),
            "value" if input.value() != *value => input.set_value(value),
            "value" => {}
            _ if old.attributes.contains(attribute) => {}
            _ => drop(element.set_attribute(name, value)),
        }
    }
    for (name, _) in &old.attributes {
        match *name {
            _ if new.attributes.iter().any(|(kept, _)| kept == name) => {}
            "checked" => input.set_checked(false),
            _ => drop(element.remove_attribute(name)),
        }
    }
}
