//! What the JavaScript shell calls, and how it is answered.

use super::page::Page;
use crate::game::Options;
use crate::play::controller::Request;
use crate::text::Language;
use crate::ui::app::Host;
use crate::ui::kit::{Effect, MAIN_CONTROL};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The shell's side of the bridge, in `www/engine.js`.
    #[derive(Clone)]
    pub type Shell;

    #[wasm_bindgen(method)]
    fn emit(this: &Shell, name: &str, detail: &str);

    #[wasm_bindgen(method)]
    fn answer(this: &Shell, call: u32, is_kept: bool, json: &str);

    #[wasm_bindgen(method)]
    fn keep(this: &Shell, record: &str);

    /// Asks the shell to call [`is_stuck`] once the browser has left Rust.
    #[wasm_bindgen(method)]
    fn watch(this: &Shell);

    /// Whether the shell is to call [`frame`] before the next picture.
    #[wasm_bindgen(method)]
    pub fn want_frame(this: &Shell, is_wanted: bool);

    /// Leaves it to the shell to close this, so that the music ends even after a panic.
    #[wasm_bindgen(method)]
    pub fn own_audio(this: &Shell, audio: &web_sys::AudioContext);

    /// The text of one of the files that the build writes.
    #[wasm_bindgen(method)]
    pub fn own_file(this: &Shell, name: &str) -> String;

    /// If it has not, this starts to unpack it.
    #[cfg(feature = "learn")]
    #[wasm_bindgen(method)]
    pub fn has_second_part(this: &Shell) -> bool;

    /// The address that shared links start with. A guest's ends in a fragment.
    #[wasm_bindgen(method)]
    pub fn link_base(this: &Shell) -> String;
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

pub fn shell() -> Option<Shell> {
    SHELL.with_borrow(Clone::clone)
}

/// Gives the app a turn. What it has to tell the host is sent only after Rust has let go of its
/// state, since listeners call back.
///
/// Moving the focus or removing an element makes the browser send an event in the middle of a
/// turn. Such an echo of the app's own doing is dropped.
pub fn with_page(act: &mut dyn FnMut(&mut Page)) {
    let Some(shell) = shell() else { return };
    shell.watch();
    let outbox = PAGE.with(|page| {
        let mut page = page.try_borrow_mut().ok()?;
        let page = page.as_mut()?;
        page.app.start_turn();
        act(page);
        Some(page.finish_turn())
    });
    let outbox = outbox.unwrap_or_default();
    // The shell learns of a new game from its event, and must know of it before it reads an answer.
    for effect in &outbox {
        match effect {
            Effect::Emit(name, detail) => shell.emit(name, detail),
            Effect::Keep(record) => shell.keep(record),
            _ => {}
        }
    }
    for effect in &outbox {
        if let Effect::Answer(call, answer @ (Ok(json) | Err(json))) = effect {
            shell.answer(*call, answer.is_ok(), json);
        }
    }
}

fn ask(question: &dyn Fn(&mut Page) -> Option<String>) -> Option<String> {
    let mut answer = None;
    with_page(&mut |page| answer = question(page));
    answer
}

/// A turn that ended in a panic or an exception never let go of the page.
#[wasm_bindgen]
pub fn is_stuck() -> bool {
    PAGE.with(|page| page.try_borrow_mut().is_err())
}

#[wasm_bindgen]
pub fn start(root: web_sys::Element, shell: Shell) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    SHELL.set(Some(shell));
    PAGE.set(Some(Page::new(root)));
}

/// Ends the listeners and the frames. It gives what [`configure`] needs to go on from here.
#[wasm_bindgen]
pub fn stop() -> Option<String> {
    let snapshot = ask(&|page| page.app.stop());
    PAGE.take();
    snapshot
}

/// Applies the attributes, which come as a query.
#[wasm_bindgen]
pub fn configure(call: u32, query: &str, is_page: bool, language: &str, snapshot: Option<String>) {
    let host = Host { is_page, language: Language::from_tag(language) };
    with_page(&mut |page| {
        page.app.configure(call, Options::from_query(query), host, snapshot.as_deref());
        page.refresh();
    });
}

#[wasm_bindgen]
pub fn frame(time: f64) {
    with_page(&mut |page| page.frame(time));
}

#[wasm_bindgen]
pub fn play(call: u32, typed: &str) {
    with_page(&mut |page| page.app.request(Request::Call(call, typed.to_owned())));
}

#[wasm_bindgen]
pub fn open(call: u32, query: &str) {
    with_page(&mut |page| {
        page.app.load(call, &Options::from_query(query));
        page.render();
    });
}

#[wasm_bindgen]
pub fn state() -> Option<String> {
    ask(&|page| Some(page.app.state().to_string()))
}

#[wasm_bindgen]
pub fn board_at(position: usize) -> Option<String> {
    ask(&|page| page.app.board_at(position))
}

#[wasm_bindgen]
pub fn record() -> Option<String> {
    ask(&|page| page.app.record())
}

/// Passes on a call that takes nothing, or something that the shell has noticed. Only `seen` has a
/// `share`: how much of the element is in sight.
#[wasm_bindgen]
pub fn signal(name: &str, share: f32) {
    with_page(&mut |page| {
        match name {
            "pause" => page.app.request(Request::Pause),
            "resume" => page.app.request(Request::Resume),
            "focus" => page.focus_on(MAIN_CONTROL),
            "hidden" | "shown" => page.app.set_in_sight(name == "shown"),
            "seen" => {
                page.has_painted = true;
                page.app.set_share_in_sight(share);
            }
            "wiped" => page.palette.repaint_all(),
            _ => {}
        }
        page.refresh();
    });
}
