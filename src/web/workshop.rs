//! The workshop's two-way bridge to `www/workshop.js`, which handles carets, folders and the like.

use super::exports::with_page;
use crate::c::File;
use crate::json::Json;
use crate::learn::workshop::indent::{self, Action};
use crate::learn::workshop::intake;
use crate::scene::Rect;
use crate::ui::kit::second_part::in_second_part;
use crate::ui::kit::workshop_message::{DebugMessage, EditMessage, KeepMessage, WorkshopMessage};
use crate::ui::kit::{Event, Message};
use crate::ui::workshop::arrow_path;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::Element;

// The glue lies inside the shell's scope. Only this calls these functions of the shell, so a script
// without the workshop is built without them.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = connectWorkshop)]
    pub fn connect(root: &Element, bridge: Bridge);

    #[wasm_bindgen(js_name = drawArrows)]
    pub fn draw_arrows(root: &Element);

    #[wasm_bindgen(js_name = placeCaret)]
    pub fn place_caret(root: &Element, place: usize);

    #[wasm_bindgen(js_name = saveBytes)]
    pub fn download(name: &str, bytes: &[u8]);

    /// A name, then its text, and so on.
    #[wasm_bindgen(js_name = samplesOf)]
    fn sample_list(root: &Element) -> Vec<String>;
}

pub fn samples(root: &Element) -> Vec<(String, String)> {
    sample_list(root)
        .as_chunks()
        .0
        .iter()
        .map(|[name, text]| (name.clone(), text.clone()))
        .collect()
}

/// Says whether the message was used.
fn send(message: impl Into<Message>, text: &str) -> bool {
    let (message, mut is_used) = (message.into(), false);
    with_page(&mut |page| {
        is_used = page.app.send(Event::Message(&message, text));
        page.render();
    });
    is_used
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Bridge {
    files: RefCell<Vec<File>>,
    /// Whether the files on their way in are a class's hand-ins, rather than a program.
    takes_all: Cell<bool>,
}

#[wasm_bindgen]
impl Bridge {
    pub fn scrolled(&self, pixels: u32) {
        send(EditMessage::Scrolled(pixels), "");
    }

    pub fn shortcut(&self, name: &str, line: Option<u32>) -> bool {
        send(WorkshopMessage::Shortcut(line), name)
    }

    pub fn key(&self, name: &str) -> bool {
        send(DebugMessage::NamedKey, name)
    }

    pub fn typed(&self, text: &str) {
        send(DebugMessage::Typed, text);
    }

    /// As JSON: the range to replace, its new text, and what to select.
    pub fn edit(&self, key: &str, before: &str, selected: &str, after: &str) -> Option<String> {
        let action = match key {
            "\n" => Action::NewLine,
            "}" => Action::CloseBrace,
            "Tab" => Action::Tab,
            "Control+]" => Action::Indent,
            "Control+[" | "Shift+Tab" => Action::Outdent,
            _ => return None,
        };
        let indent::Edit { range, text, selection } =
            in_second_part(|| indent::edit(action, before, selected, after));
        let places = [range.start, range.end, selection.start, selection.end].map(Json::count);
        Some(Json::List([Json::String(text)].into_iter().chain(places).collect()).to_string())
    }

    pub fn is_own_folder(&self, name: &str) -> bool {
        intake::is_own_folder(name)
    }

    pub fn begin_files(&self, takes_all: bool) {
        self.takes_all.set(takes_all);
    }

    /// How many bytes to read of the file at this path. Most of a project's need none.
    pub fn wanted_bytes(&self, path: &str) -> usize {
        #[cfg(feature = "classroom")]
        if self.takes_all.get() {
            let files = self.files.borrow();
            return in_second_part(|| crate::classroom::documents::wanted_bytes(&files, path));
        }
        let has_room = self.files.borrow().len() <= intake::MAX_FILES;
        if has_room && intake::is_wanted(path) { intake::MAX_FILE_BYTES } else { 0 }
    }

    pub fn add_file(&self, path: &str, bytes: Vec<u8>) {
        self.files.borrow_mut().push(File::new(path, bytes));
    }

    pub fn end_files(&self, were_readable: bool) {
        let files = self.files.take();
        #[cfg(feature = "classroom")]
        if were_readable && self.takes_all.get() {
            return with_page(&mut |page| {
                page.app.send(Event::Files(&files));
                page.render();
            });
        }
        if were_readable {
            send(KeepMessage::Receive(files), "");
        } else {
            let text = crate::ui::kit::Outcome::FileUnreadable.explain();
            with_page(&mut |page| page.app.cx.notify(text.clone()));
        }
    }

    /// The boxes are each a left, a top, a width and a height.
    pub fn arrow(&self, boxes: &[f32]) -> String {
        let rect = |&[x, y, width, height]: &[f32; 4]| Rect::new(x, y, width, height);
        match boxes.as_chunks().0 {
            [from, to] => in_second_part(|| arrow_path(rect(from), rect(to))),
            _ => String::new(),
        }
    }
}
