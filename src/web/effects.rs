//! Carrying out what the screens ask of the browser.

use super::page::Page;
use super::{files, platform};
#[cfg(feature = "classroom")]
use crate::ui::kit::second_part::in_second_part;
use crate::ui::kit::{Change, Effect, MAIN_CONTROL, Scroll};
use wasm_bindgen::JsCast;
use web_sys::Element;

impl Page {
    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Emit(..) | Effect::Answer(..) | Effect::Keep(_) => self.outbox.push(effect),
                Effect::Sound(sound) => self.speaker.play(sound),
                Effect::Copy(id) => {
                    if let Some(text_box) = self.find(&["#", id].concat()) {
                        files::copy(self, text_box.unchecked_ref());
                    }
                }
                Effect::Download(name, text) => files::download(&name, &text),
                Effect::DownloadOwn(name) => files::download_own(name),
                #[cfg(feature = "learn")]
                Effect::DownloadBytes(name, bytes) => super::workshop::download(&name, &bytes),
                #[cfg(feature = "classroom")]
                Effect::DownloadScorm(name, package) => {
                    if let Some(shell) = super::exports::shell() {
                        let script = shell.own_file(crate::classroom::scorm::SCRIPT);
                        let zip = in_second_part(move || package.to_zip(&script));
                        super::workshop::download(&name, &zip);
                    }
                }
                #[cfg(feature = "learn")]
                Effect::Caret(_) => self.after_render.push(effect),
                Effect::RememberFocus(depth) => {
                    self.openers.resize(depth, None);
                    self.openers.push(self.focused());
                }
                Effect::RestoreFocus(_) | Effect::Focus(_) | Effect::Scroll(..) => {
                    self.after_render.push(effect);
                }
            }
        }
    }

    /// Carries out the effects that waited for the page.
    pub fn finish_render(&mut self, had_focus: bool) {
        let mut wanted_focus = None;
        for effect in std::mem::take(&mut self.after_render) {
            match effect {
                Effect::Scroll(outer, inner, how) => drop(self.scroll(outer, inner, how)),
                focus => wanted_focus = Some(focus),
            }
        }
        match wanted_focus {
            Some(Effect::Focus(selector)) => self.focus_on(selector),
            #[cfg(feature = "learn")]
            Some(Effect::Caret(place)) => super::workshop::place_caret(&self.root, place),
            Some(Effect::RestoreFocus(depth)) => {
                let opener = self.openers.get_mut(depth).and_then(Option::take);
                opener.iter().for_each(platform::focus);
                if opener.is_none() || self.focused() != opener {
                    self.focus_on(MAIN_CONTROL);
                }
            }
            // A control that vanished must not take the focus with it.
            _ if had_focus && self.focused().is_none() => self.focus_on(MAIN_CONTROL),
            _ => return,
        }
        // The board shows whether it has the focus.
        self.paint_board(Change::Picture);
    }

    pub fn focus_on(&self, selector: &str) {
        self.find(selector).iter().for_each(platform::focus);
    }

    /// Looks only in the top layer and the notice.
    fn find(&self, selector: &str) -> Option<Element> {
        self.root.query_selector(&[":is(.layer:not([inert]), .notice) ", selector].concat()).ok()?
    }

    fn scroll(&self, outer: &str, inner: &str, how: Scroll) -> Option<()> {
        let (inner, outer) = (self.find(&[outer, " ", inner].concat())?, self.find(outer)?);
        let (item, room) = (inner.get_bounding_client_rect(), outer.get_bounding_client_rect());
        let above = item.y() - room.y();
        let is_well_in_view =
            above >= item.height() && above + 2.0 * item.height() <= room.height();
        let (right, down) = match how {
            Scroll::ToTop => (0.0, above),
            Scroll::IntoView if is_well_in_view => return None,
            Scroll::IntoView => (0.0, above + (item.height() - room.height()) / 2.0),
            Scroll::ToCentreOfRow => {
                (item.x() - room.x() + (item.width() - room.width()) / 2.0, 0.0)
            }
        };
        outer.scroll_by_with_x_and_y(right, down);
        Some(())
    }
}
