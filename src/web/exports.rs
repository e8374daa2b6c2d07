//! What the JavaScript shell calls, and how it is answered.

use super::app::{App, Cause, MAIN_CONTROL};
use super::context::{Context, Message};
use super::route::{self, Opening};
use super::screen::Event;
use super::screens::table::{Call, Table};
use super::settings::Host;
use crate::games::Options;
use crate::json::Json;
use crate::store::Save;
use crate::task::Task;
use crate::text::Language;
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

    /// Leaves it to the shell to close this, so that the music ends even after a panic.
    #[wasm_bindgen(method)]
    pub fn own_audio(this: &Shell, audio: &web_sys::AudioContext);

    /// The text of one of the files that the build writes.
    #[wasm_bindgen(method)]
    pub fn own_file(this: &Shell, name: &str) -> String;

    /// The address that shared links start with. A guest's ends in a fragment.
    #[wasm_bindgen(method)]
    pub fn link_base(this: &Shell) -> String;
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

pub fn shell() -> Option<Shell> {
    SHELL.with_borrow(Clone::clone)
}

/// Gives the app a turn, and then sends what it has to say.
///
/// Moving the focus or removing an element makes the browser send an event in the middle of a
/// turn. Such an echo of the app's own doing is dropped.
pub fn with_app(act: &mut dyn FnMut(&mut App)) {
    let Some(shell) = shell() else { return };
    shell.watch();
    let outbox = APP.with(|app| {
        let mut app = app.try_borrow_mut().ok()?;
        let app = app.as_mut()?;
        app.cx.start_turn();
        act(app);
        app.finish_turn();
        Some(std::mem::take(&mut app.cx.outbox))
    });
    let outbox = outbox.unwrap_or_default();
    // The shell learns of a new game from its event, and must know of it before it reads an answer.
    for message in &outbox {
        match message {
            Message::Event(name, detail) => shell.emit(name, &detail.to_string()),
            Message::Record(record) => shell.keep(record),
            Message::Reply(..) => {}
        }
    }
    for message in &outbox {
        if let Message::Reply(call, answer @ (Ok(json) | Err(json))) = message {
            shell.answer(*call, answer.is_ok(), &json.to_string());
        }
    }
}

fn ask(question: &dyn Fn(&mut App) -> Option<String>) -> Option<String> {
    let mut answer = None;
    with_app(&mut |app| answer = question(app));
    answer
}

/// A turn that ended in a panic or an exception never let go of the app.
#[wasm_bindgen]
pub fn is_stuck() -> bool {
    APP.with(|app| app.try_borrow_mut().is_err())
}

#[wasm_bindgen]
pub fn start(root: web_sys::Element, shell: Shell) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    SHELL.set(Some(shell));
    APP.set(Some(App::new(root)));
}

/// Ends the listeners and the frames. It gives what [`configure`] needs to go on from here.
#[wasm_bindgen]
pub fn stop() -> Option<String> {
    let snapshot = ask(&|app| {
        app.send(&Event::Hidden);
        let save = app.table().map(|(table, cx)| table.to_save(cx).to_text());
        Some(save.unwrap_or_else(|| app.address().to_query()))
    });
    APP.take();
    snapshot
}

/// Applies the attributes, which come as a query. `snapshot` is opened in place of what they
/// name: it is a save from [`stop`], or a query.
#[wasm_bindgen]
pub fn configure(call: u32, query: &str, is_page: bool, language: &str, snapshot: Option<String>) {
    let host = Host { is_page, language: Language::from_tag(language) };
    with_app(&mut |app| {
        let first_screen = snapshot.as_deref().map(|snapshot| reopen(snapshot, &mut app.cx));
        app.configure(Options::from_query(query), host.clone(), call, first_screen);
        app.refresh();
        app.render();
    });
}

fn reopen(snapshot: &str, cx: &mut Context) -> Opening {
    match Save::from_text(snapshot) {
        Some(save) => Task::new(Table::resume(save)),
        None => route::open(&Options::from_query(snapshot), false, cx)
            .unwrap_or_else(|problem| Task::new(async { Err(problem) })),
    }
}

#[wasm_bindgen]
pub fn play(call: u32, typed: &str) {
    with_app(&mut |app| app.call(Call::Play(call, typed.to_owned())));
}

/// Opens a record or a shared link. If that fails, the game stays as it was.
#[wasm_bindgen]
pub fn open(call: u32, query: &str) {
    with_app(&mut |app| {
        let opening = route::open(&Options::from_query(query), false, &mut app.cx);
        app.open(opening, Cause::Call(call));
        app.render();
    });
}

#[wasm_bindgen]
pub fn state() -> Option<String> {
    ask(&|app| Some(app.state().to_string()))
}

/// The rows of a board that was too large to send with its state.
#[wasm_bindgen]
pub fn board_at(position: usize) -> Option<String> {
    ask(&|app| Some(Json::rows(app.table()?.0.session().game_at(position).board()).to_string()))
}

#[wasm_bindgen]
pub fn record() -> Option<String> {
    ask(&|app| app.table().map(|(table, cx)| table.record(cx)))
}

/// Passes on a call that takes nothing, or something that the shell has noticed.
#[wasm_bindgen]
pub fn signal(name: &str) {
    with_app(&mut |app| {
        match name {
            "pause" => app.call(Call::Pause),
            "resume" => app.call(Call::Resume),
            "focus" => app.focus_on(MAIN_CONTROL),
            "hidden" | "shown" => {
                app.cx.is_in_sight = name == "shown";
                app.send(if app.cx.is_in_sight { &Event::Shown } else { &Event::Hidden });
            }
            _ => {}
        }
        app.refresh();
        app.render();
    });
}
