//! From the browser's events to the app's. Keys are listened for on the element's own root, so
//! they are heard only while it has the focus.

use super::exports::with_page;
use super::page::Page;
use super::{files, platform, pointer};
use crate::game::Device;
use crate::scene::Point;
use crate::ui::kit::{Event, Key, MAIN_CONTROL};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusEvent, HtmlInputElement, KeyboardEvent, MouseEvent};

const EVENTS: &str = "keydown click input change submit focusin focusout paste dragover drop \
    wheel contextmenu mousedown mouseup auxclick pointerdown pointermove pointerup pointercancel \
    pointerout";
const TEXT_BOX: &str = "input:not([type=checkbox],[type=file]), textarea, select";

pub fn listen(root: &Element) -> Vec<EventListener> {
    let listener = |target: &web_sys::EventTarget, name: &'static str| {
        let on_event =
            move |event: &web_sys::Event| with_page(&mut |page| dispatch(page, name, event));
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, on_event)
    };
    let mut listeners: Vec<_> = EVENTS.split(' ').map(|name| listener(root, name)).collect();
    // Outside a text box, a paste goes to the document rather than to what has the focus.
    let on_paste = |event: &web_sys::Event| {
        with_page(&mut |page| {
            if page.focused().is_some_and(|focused| !is_within(&focused, TEXT_BOX)) {
                files::receive(page, event, None);
            }
        });
    };
    let options = EventListenerOptions::enable_prevent_default();
    listeners.push(EventListener::new_with_options(
        &platform::document(),
        "paste",
        options,
        on_paste,
    ));
    listeners
}

fn is_within(target: &Element, selector: &str) -> bool {
    target.closest(selector).is_ok_and(|found| found.is_some())
}

fn dispatch(page: &mut Page, name: &str, event: &web_sys::Event) {
    let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return };
    let is_within = |selector| is_within(&target, selector);
    // The host's CSS may have changed since the player last did anything.
    if matches!(name, "keydown" | "pointerdown" | "click") {
        page.palette.recheck();
    }
    // A finger counts as a gesture only when it lifts.
    if matches!(name, "keydown" | "pointerup" | "click") && event.is_trusted() {
        page.speaker.wake();
    }
    if matches!(name, "keydown" | "pointerdown") {
        page.app.cx.is_by_key = name == "keydown";
        page.has_acted_on_press =
            name == "pointerdown" && is_within("[data-way]") && page.app.cx.has_attention();
    }
    if is_ignored(page, name, event.unchecked_ref()) {
        return event.prevent_default();
    }
    let is_on_board = is_within(".board");
    match name {
        "keydown" => press(page, event.unchecked_ref(), &target),
        "focusout" => {
            let next = event.unchecked_ref::<FocusEvent>().related_target();
            if !page.root.contains(next.as_ref().map(JsCast::unchecked_ref)) {
                page.app.send(Event::Blurred);
            }
            // A click may be on its way to something that would move if this were drawn now.
            return page.app.invalidate();
        }
        "paste" if is_within(TEXT_BOX) => files::receive(page, event, Some(&target)),
        "dragover" | "drop" if is_within(TEXT_BOX) && !files::are_dragged(event) => {}
        "dragover" => event.prevent_default(),
        "drop" => files::receive(page, event, None),
        "change" if is_within("[type=file]") => {
            let picker: &HtmlInputElement = target.unchecked_ref();
            files::read(page, picker.files());
            picker.set_value("");
        }
        _ if is_on_board => pointer::on_board(page, name, event, &target),
        // Direction buttons act at once, as keys do. A click comes late, and none comes just after
        // a swipe.
        "pointerdown" if page.has_acted_on_press => use_control(page, name, event, &target),
        "click" if std::mem::take(&mut page.has_acted_on_press) => {}
        // Safari gives a button no focus, so pressing one would count as leaving the game.
        "mousedown" if is_within("[data-returns-focus]") => {
            event.prevent_default();
            page.focus_on(MAIN_CONTROL);
        }
        "click" | "input" | "submit" => {
            // A click on plain text or on the background must not leave the keys dead.
            let is_control = || is_within("button, a, label, input, summary, .backdrop");
            if name == "click" && page.focused().is_none() && !is_control() {
                page.focus_on(MAIN_CONTROL);
                page.app.invalidate();
            }
            if name == "click" && is_within(".copyable[readonly]") {
                files::select_unless_chosen(target.unchecked_ref());
            }
            use_control(page, name, event, &target);
        }
        _ => {}
    }
    // The controls change with the device, so that waits until nothing can move from under a finger.
    if name == if is_on_board { "pointerup" } else { "click" } {
        note_device(page, event.unchecked_ref());
    }
    // Movement comes faster than frames do, so it waits for one.
    if !matches!(name, "pointermove" | "pointerout" | "wheel") {
        page.render();
    }
}

/// Whether the event is part of a press that was meant for something else.
fn is_ignored(page: &mut Page, name: &str, event: &MouseEvent) -> bool {
    let cx = &mut page.app.cx;
    match name {
        "pointerdown" => {
            let at = Point::new(event.client_x() as f32, event.client_y() as f32);
            let device = event.unchecked_ref::<Click>().pointer_type();
            cx.guard.press(at, matches!(device.as_deref(), Some("touch" | "pen")), cx.env.now);
        }
        // No pointer made this click: a key or a screen reader did.
        "click" if event.detail() == 0 => cx.guard.press_key(),
        "click" | "mousedown" => {}
        _ => return false,
    }
    page.app.ignores_press()
}

#[wasm_bindgen]
extern "C" {
    /// A click or a pointer event.
    #[wasm_bindgen(extends = web_sys::Event)]
    type Click;

    #[wasm_bindgen(method, getter, js_name = pointerType)]
    fn pointer_type(this: &Click) -> Option<String>;
}

fn note_device(page: &mut Page, event: &Click) {
    let device = match event.pointer_type().as_deref() {
        Some("touch" | "pen") => Device::Touch,
        Some("mouse") if event.type_() != "click" => Device::Keyboard,
        // Safari says that every click is a mouse's, and other browsers may not say at all.
        _ => return,
    };
    if std::mem::replace(&mut page.app.cx.device, device) != device {
        page.app.invalidate();
    }
}

fn use_control(page: &mut Page, name: &str, event: &web_sys::Event, target: &Element) {
    if name == "submit" {
        event.prevent_default();
    }
    let Some((tag, message)) = page.tree.message_at(target) else { return };
    let mut value = String::new();
    match (name, tag) {
        ("input", "input" | "textarea" | "select") => {
            value = target.unchecked_ref::<HtmlInputElement>().value();
        }
        ("submit", "form") => {}
        // A sandboxed frame submits no forms, so the submit button's click stands for that.
        ("click", "form") if is_within(target, "[type=submit]") => event.prevent_default(),
        ("click", "form" | "input" | "textarea" | "select") | ("input" | "submit", _) => return,
        // A plain click on a link is dealt with here. With a modifier, the browser opens it.
        ("click", "a") => {
            let click: &MouseEvent = event.unchecked_ref();
            if click.ctrl_key() || click.meta_key() || click.shift_key() {
                return;
            }
            event.prevent_default();
        }
        _ => {}
    }
    page.app.send(Event::Message(&message, &value));
}

fn press(page: &mut Page, event: &KeyboardEvent, target: &Element) {
    page.app.cx.guard.press_key();
    let (code, has_control) = (event.code(), event.ctrl_key() || event.meta_key());
    // A slider has no use for letters.
    let is_spare = code.starts_with("Key") && is_within(target, "[type=range]");
    let is_in_text_box = is_within(target, TEXT_BOX) && !is_spare;
    if is_in_text_box && (code != "Escape" || event.is_composing()) {
        // The host sees only the element, not the text box in it, and would take these for its
        // own shortcuts.
        if !has_control && !event.alt_key() && code != "Tab" {
            event.stop_propagation();
        }
        return;
    }
    let letter = Key::letter(&event.key(), &code, event.shift_key());
    let key = Key {
        code,
        shortcut: has_control.then_some(letter),
        is_repeat: event.repeat(),
        is_on_button: is_within(target, "button, a, summary, input"),
        is_in_text_box,
    };
    if !event.alt_key() && page.app.send(Event::Key(&key)) {
        page.app.cx.device = Device::Keyboard;
        // mdBook and MkDocs act on arrows and letters even when the default is prevented.
        event.prevent_default();
        event.stop_propagation();
    }
}
