//! Small services of the browser, each of which may be missing on some host.

use crate::store::Shelf;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{
    Blob, Document, Element, FocusOptions, HtmlElement, HtmlInputElement, Storage, Url, Window,
};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds on the clock that frames use.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Whether a CSS media query holds.
pub fn media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn create(tag: &str, class: &str) -> HtmlElement {
    let element = document().create_element(tag).unwrap_throw();
    if !class.is_empty() {
        element.set_class_name(class);
    }
    element.unchecked_into()
}

/// Focuses without scrolling the page that the element is a guest in.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Selects the text of a box, and tells whether the clipboard could be asked to take it. There is
/// none on plain http, and a frame may refuse.
pub fn copy_from(text_box: &Element) -> Option<js_sys::Promise> {
    let text_box: &HtmlInputElement = text_box.unchecked_ref();
    focus(text_box);
    text_box.select();
    let clipboard = window().navigator().clipboard();
    (!clipboard.is_undefined()).then(|| clipboard.write_text(&text_box.value()))
}

/// Offers `text` as a file to save.
pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&JsValue::from_str(text)));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = create("a", "");
    let _ = link.set_attribute("href", &address);
    let _ = link.set_attribute("download", name);
    link.click();
    // Some browsers start to read only after the click has returned.
    gloo_timers::callback::Timeout::new(30_000, move || drop(Url::revoke_object_url(&address)))
        .forget();
}

/// In a sandboxed frame, merely asking for the storage throws.
pub fn local_storage() -> Option<Box<dyn Shelf>> {
    Some(Box::new(window().local_storage().ok()??))
}

impl Shelf for Storage {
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
