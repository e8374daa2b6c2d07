//! From the browser's events to a screen's. Keys are listened for on the element's own root, so
//! they are heard only while it has the focus.

use super::app::{App, MAIN_CONTROL};
use super::context::Context;
use super::exports::with_app;
use super::platform;
use super::screen::{Event, Key};
use crate::games::Device;
use crate::text::{page as say, storage};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, DragEvent, Element, FileList, FocusEvent, HtmlInputElement, KeyboardEvent,
};

/// Room for a class list of ten thousand long games.
const MAX_FILE_MEGABYTES: u32 = 64;

const TEXT_BOX: &str = "input:not([type=checkbox],[type=file]), textarea, select";

pub fn listen(root: &Element) -> Vec<EventListener> {
    let names = "keydown click input change submit focusin focusout dragover drop wheel contextmenu mousedown \
                 pointerdown pointermove pointerup pointercancel pointerout";
    let listener = |name: &'static str| {
        let on_event =
            move |event: &web_sys::Event| with_app(&mut |app| dispatch(app, name, event));
        EventListener::new_with_options(
            root,
            name,
            EventListenerOptions::enable_prevent_default(),
            on_event,
        )
    };
    // Outside a text box, a paste goes to the document rather than to what has the focus.
    let on_paste = |event: &web_sys::Event| with_app(&mut |app| paste(app, event));
    let options = EventListenerOptions::enable_prevent_default();
    let pasting =
        EventListener::new_with_options(&platform::document(), "paste", options, on_paste);
    names.split(' ').map(listener).chain([pasting]).collect()
}

fn paste(app: &mut App, event: &web_sys::Event) {
    if let Some(focused) = app.focused() {
        take_transfer(app, event, focused.matches(TEXT_BOX).unwrap_or(false));
        app.render();
    }
}

fn dispatch(app: &mut App, name: &str, event: &web_sys::Event) {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return };
    let is_within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    let is_typing = || is_within(TEXT_BOX);
    if matches!(name, "keydown" | "pointerdown" | "click") {
        app.cx.palette.forget();
    }
    // A finger counts as a gesture only when it lifts.
    if matches!(name, "keydown" | "pointerup" | "click") && event.is_trusted() {
        app.cx.speaker.wake();
    }
    if matches!(name, "keydown" | "pointerdown") {
        app.cx.is_by_key = name == "keydown";
        app.has_acted_on_press = name == "pointerdown" && is_within("[data-way]");
    }
    let is_on_board = is_within(".board");
    match name {
        "keydown" => {
            press(app, event.unchecked_ref(), is_typing(), is_within("button, a, summary, input"))
        }
        "focusout" => {
            let next = event.unchecked_ref::<FocusEvent>().related_target();
            if !app.cx.root.contains(next.as_ref().map(JsCast::unchecked_ref)) {
                app.send(&Event::Blurred);
            }
            // A click may be on its way to something that would move if this were drawn now.
            return app.refresh();
        }
        "dragover" | "drop" if is_typing() && !has_files(event) => {}
        "dragover" => event.prevent_default(),
        "drop" => take_transfer(app, event, false),
        "change" if is_within("[type=file]") => {
            let picker: &HtmlInputElement = target.unchecked_ref();
            read_file(picker.files(), &mut app.cx);
            picker.set_value("");
        }
        _ if is_on_board => drop(app.send(&Event::Board(event.clone()))),
        // Direction buttons act at once, as keys do. A click comes late, and none comes just after a swipe.
        "pointerdown" if app.has_acted_on_press => use_control(app, name, event, &target),
        "click" if std::mem::take(&mut app.has_acted_on_press) => {}
        // Safari gives a button no focus, so pressing one would count as leaving the game.
        "mousedown" if is_within("[data-returns-focus]") => {
            event.prevent_default();
            app.focus_on(MAIN_CONTROL);
        }
        // A click on plain text or on the background must not leave the keys dead.
        "click"
            if app.focused().is_none()
                && !is_within("button, a, label, input, summary, .backdrop") =>
        {
            app.focus_on(MAIN_CONTROL);
            use_control(app, name, event, &target);
        }
        "click" | "input" | "submit" => use_control(app, name, event, &target),
        _ => {}
    }
    // The controls change with the device, so that waits until nothing can move from under a finger.
    if name == if is_on_board { "pointerup" } else { "click" } {
        note_device(app, event.unchecked_ref());
    }
    // Movement comes faster than frames do, so it waits for one.
    if !matches!(name, "pointermove" | "pointerout" | "wheel") {
        app.render();
    }
}

fn note_device(app: &mut App, event: &Click) {
    let device = match event.pointer_type().as_deref() {
        Some("touch" | "pen") => Device::Touch,
        Some("mouse") if event.type_() != "click" => Device::Keyboard,
        // Safari says that every click is a mouse's, and other browsers may not say at all.
        _ => return,
    };
    if std::mem::replace(&mut app.cx.device, device) != device {
        app.refresh();
    }
}

fn use_control(app: &mut App, name: &str, event: &web_sys::Event, target: &Element) {
    if name == "submit" {
        event.prevent_default();
    }
    let Some((tag, action)) = app.tree.as_ref().and_then(|tree| tree.action_at(target)) else {
        return;
    };
    let value = match (name, tag) {
        ("input", "input" | "textarea" | "select") => {
            target.unchecked_ref::<HtmlInputElement>().value()
        }
        ("submit", "form") => String::new(),
        // A sandboxed frame submits no forms, so the submit button's click stands for that.
        ("click", "form") if target.closest("[type=submit]").is_ok_and(|found| found.is_some()) => {
            event.prevent_default();
            String::new()
        }
        ("click", "form" | "input" | "textarea" | "select") | ("input" | "submit", _) => return,

        _ => String::new(),
    };
    app.send(&Event::Action(action, value));
}

fn press(app: &mut App, event: &KeyboardEvent, is_typing: bool, is_on_button: bool) {
    let (code, has_control) = (event.code(), event.ctrl_key() || event.meta_key());
    if is_typing && (code != "Escape" || event.is_composing()) {
        // The host sees only the element, not the text box in it, and would take these for its shortcuts.
        if !has_control && !event.alt_key() && code != "Tab" {
            event.stop_propagation();
        }
        return;
    }
    let letter = event.key().chars().next().unwrap_or(' ').to_ascii_lowercase();
    let shortcut =
        has_control.then(|| if event.shift_key() { letter.to_ascii_uppercase() } else { letter });
    let key =
        Key { code, shortcut, is_repeat: event.repeat(), is_on_button, is_in_text_box: is_typing };
    if !event.alt_key() && app.send(&Event::Key(key)) {
        app.cx.device = Device::Keyboard;
        // mdBook and MkDocs act on arrows and letters even when the default is prevented.
        event.prevent_default();
        event.stop_propagation();
    }
}

fn has_files(event: &web_sys::Event) -> bool {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    transfer.is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

fn take_transfer(app: &mut App, event: &web_sys::Event, is_for_text_box: bool) {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let Some(transfer) = pasted.or_else(|| event.unchecked_ref::<DragEvent>().data_transfer())
    else {
        return;
    };
    let text = transfer.get_data("text").unwrap_or_default();
    if text.is_empty() {
        read_file(transfer.files(), &mut app.cx);
    } else if is_for_text_box {
        return;
    } else {
        app.send(&Event::File(text.into_bytes()));
    }
    event.prevent_default();
}

fn read_file(files: Option<FileList>, cx: &mut Context) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if file.size() > f64::from(MAX_FILE_MEGABYTES) * 1e6 {
        return cx.notify(storage::file_too_large(MAX_FILE_MEGABYTES));
    }
    when_settled(&file.array_buffer(), |app, buffer| match buffer {
        Some(buffer) => drop(app.send(&Event::File(js_sys::Uint8Array::new(buffer).to_vec()))),
        None => app.cx.notify(storage::file_unreadable()),
    });
}

pub fn copy(id: &str, cx: &mut Context) {
    let Ok(Some(text_box)) = cx.root.query_selector(&["#", id].concat()) else { return };
    match platform::copy_from(&text_box) {
        Some(copying) => when_settled(&copying, |app, done| {
            app.cx.notify(if done.is_some() { say::copied() } else { say::copy_yourself() });
        }),
        None => cx.notify(say::copy_yourself()),
    }
}

#[wasm_bindgen]
extern "C" {
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &JsValue, broken: &JsValue);

    /// A click or a pointer event.
    #[wasm_bindgen(extends = web_sys::Event)]
    type Click;

    #[wasm_bindgen(method, getter, js_name = pointerType)]
    fn pointer_type(this: &Click) -> Option<String>;

    type Root;

    #[wasm_bindgen(method, getter, js_name = activeElement)]
    fn active_element(this: &Root) -> Option<Element>;
}

/// Calls `then` with what the promise gives, or with nothing if it fails.
fn when_settled(promise: &js_sys::Promise, then: fn(&mut App, Option<&JsValue>)) {
    let [kept, broken] = [true, false].map(|is_kept| {
        Closure::once_into_js(move |value: JsValue| {
            with_app(&mut |app| {
                then(app, is_kept.then_some(&value));
                app.refresh();
            });
        })
    });
    promise.unchecked_ref::<Thenable>().then(&kept, &broken);
}

/// What has the focus in the shadow tree that `element` is part of.
pub fn focused_in(element: &Element) -> Option<Element> {
    element.get_root_node().unchecked_ref::<Root>().active_element()
}
