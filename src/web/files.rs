//! Text and files on their way in and out: picking, dropping, pasting, copying and saving.

use super::exports::{shell, with_page};
use super::page::Page;
use super::platform::{self, create, window};
use crate::ui::kit::{Event, Outcome};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DragEvent, Element, FileList, HtmlInputElement, Url};

/// Room for a class list of ten thousand long games.
const MAX_FILE_MEGABYTES: u32 = 64;

pub fn are_dragged(event: &web_sys::Event) -> bool {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    transfer.is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

/// Takes what was dropped or pasted, unless it is text for `text_box`.
pub fn receive(page: &mut Page, event: &web_sys::Event, text_box: Option<&Element>) {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let Some(transfer) = pasted.or_else(|| event.unchecked_ref::<DragEvent>().data_transfer())
    else {
        return;
    };
    let text = transfer.get_data("text").unwrap_or_default();
    // A box may have a limit, since laying out a very long text would freeze the page.
    let fits = |text_box: &Element| {
        let limit = text_box.get_attribute("data-max-paste").and_then(|limit| limit.parse().ok());
        limit.is_none_or(|limit: usize| text.len() <= limit)
    };
    if text.is_empty() {
        read(page, transfer.files());
    } else if text_box.is_some_and(fits) {
        return;
    } else {
        page.app.send(Event::File(text.as_bytes()));
    }
    event.prevent_default();
}

pub fn read(page: &mut Page, files: Option<FileList>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if file.size() > f64::from(MAX_FILE_MEGABYTES) * 1e6 {
        return page.app.cx.report(Outcome::FileTooLarge(MAX_FILE_MEGABYTES));
    }
    when_settled(&file.array_buffer(), |page, buffer| match buffer {
        Some(buffer) => drop(page.app.send(Event::File(&js_sys::Uint8Array::new(buffer).to_vec()))),
        None => page.app.cx.report(Outcome::FileUnreadable),
    });
}

/// Selects the text of a box, and asks the clipboard to take it. There is no clipboard on plain
/// http, and a frame may refuse, but the older command works in both.
pub fn copy(page: &mut Page, text_box: &HtmlInputElement) {
    fn finish(page: &mut Page, written: Option<&JsValue>) {
        let is_copied =
            written.is_some() || platform::document().unchecked_ref::<Editable>().run("copy");
        page.app.cx.report(if is_copied { Outcome::Copied } else { Outcome::NotCopied });
    }
    platform::focus(text_box);
    text_box.select();
    let clipboard = window().navigator().clipboard();
    match clipboard.is_undefined() {
        true => finish(page, None),
        false => when_settled(&clipboard.write_text(&text_box.value()), finish),
    }
}

/// A click selects all of a box's text, but a drag keeps the part that it chose.
pub fn select_unless_chosen(text_box: &HtmlInputElement) {
    if text_box.selection_start() == text_box.selection_end() {
        text_box.select();
    }
}

/// Offers `text` as a file to save.
pub fn download(name: &str, text: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&JsValue::from_str(text)));
    let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = create("a");
    let _ = link.set_attribute("href", &address);
    let _ = link.set_attribute("download", name);
    link.click();
    // Some browsers start to read only after the click has returned.
    gloo_timers::callback::Timeout::new(30_000, move || drop(Url::revoke_object_url(&address)))
        .forget();
}

pub fn download_own(name: &str) {
    shell().iter().for_each(|shell| download(name, &shell.own_file(name)));
}

#[wasm_bindgen]
extern "C" {
    type Editable;

    #[wasm_bindgen(method, js_name = execCommand)]
    fn run(this: &Editable, command: &str) -> bool;

    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);
}

/// Calls `then` with what the promise gives, or with nothing if it fails.
fn when_settled(promise: &js_sys::Promise, then: fn(&mut Page, Option<&JsValue>)) {
    let [kept, broken] = [true, false].map(|is_kept| {
        Closure::once_into_js(move |value: JsValue| {
            with_page(&mut |page| then(page, is_kept.then_some(&value)));
        })
    });
    promise.unchecked_ref::<Thenable>().then(&kept, &broken);
}
