//! Small services of the browser, each of which may be missing on some host.

use super::exports::shell;
use crate::play::controller::Clock;
use crate::play::store::Storage;
use crate::scene::Point;
use crate::ui::kit::{Media, Platform};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, FocusOptions, HtmlElement, HtmlInputElement, MediaQueryList, Window,
};

pub struct Browser {
    root: Element,
    is_framed: bool,
    /// A list keeps itself up to date, and making one is slow.
    media: RefCell<Vec<(Media, MediaQueryList)>>,
}

impl Browser {
    pub fn new(root: Element) -> Self {
        let is_framed = window().parent().ok().flatten().is_some_and(|parent| parent != window());
        Self { root, is_framed, media: RefCell::default() }
    }
}

impl Clock for Browser {
    fn now(&self) -> f64 {
        now()
    }

    fn date(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn minutes_ahead(&self) -> i32 {
        -js_sys::Date::new_0().get_timezone_offset() as i32
    }
}

impl Platform for Browser {
    /// In a sandboxed frame, merely asking for the storage throws.
    fn storage(&self) -> Option<Box<dyn Storage>> {
        Some(Box::new(window().local_storage().ok()??))
    }

    fn prefers(&self, media: Media) -> bool {
        let query = match media {
            // The shell notes here which `color-scheme` the host has settled on, if any.
            Media::Dark if self.root.has_attribute("data-scheme") => {
                return self.root.matches("[data-scheme=dark]") == Ok(true);
            }
            Media::Dark => "(prefers-color-scheme: dark)",
            Media::Contrast => "(forced-colors: active), (prefers-contrast: more)",
            Media::ReducedMotion => "(prefers-reduced-motion: reduce)",
            Media::Fingers => "(pointer: coarse)",
        };
        let mut lists = self.media.borrow_mut();
        if lists.iter().all(|(known, _)| *known != media) {
            lists.extend(window().match_media(query).ok().flatten().map(|list| (media, list)));
        }
        lists.iter().any(|(known, list)| *known == media && list.matches())
    }

    fn extent(&self) -> Point {
        Point::new(self.root.client_width() as f32, self.root.client_height() as f32)
    }

    fn has_focus(&self) -> bool {
        focused_in(&self.root).is_some()
    }

    fn is_framed(&self) -> bool {
        self.is_framed
    }

    fn link_base(&self) -> String {
        shell().map(|shell| shell.link_base()).unwrap_or_default()
    }

    #[cfg(feature = "learn")]
    fn has_second_part(&self) -> bool {
        shell().is_some_and(|shell| shell.has_second_part())
    }

    #[cfg(feature = "learn")]
    fn samples(&self) -> Vec<(String, String)> {
        super::workshop::samples(&self.root)
    }

    fn script_address(&self) -> Option<String> {
        let script = document().query_selector(r#"script[src*="glass-arcade.js"]"#).ok()??;
        // Any element with a `src` reads the same way, and gives it as an absolute address.
        Some(script.unchecked_ref::<HtmlInputElement>().src())
    }
}

pub fn window() -> Window {
    WINDOW.with(Clone::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Focuses without scrolling the page that the element is a guest in.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    /// Milliseconds on the clock that frames use.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    type Root;

    #[wasm_bindgen(method, getter, js_name = activeElement)]
    fn active_element(this: &Root) -> Option<Element>;
}

/// What has the focus in the shadow tree that `element` is part of.
pub fn focused_in(element: &Element) -> Option<Element> {
    element.get_root_node().unchecked_ref::<Root>().active_element()
}

impl Storage for web_sys::Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..self.length().unwrap_or(0)).filter_map(|place| self.key(place).ok()?).collect()
    }
}
