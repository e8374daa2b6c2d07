//! The console: its picture, its text for a screen reader, and its keys.

use super::*;
use crate::c::Key;
use crate::game::Device;
use crate::learn::workshop::Screenful;

/// What takes the keys.
pub(super) const SCREEN: &str = ".console-screen";
const FIT: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
const TEXT: Icon = Icon("M5 6h14M5 12h14M5 18h9");

/// The key that a browser calls by this name.
pub(super) fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::ENTER,
        "Backspace" => Key::BACKSPACE,
        "Escape" => Key::ESCAPE,
        "ArrowUp" => Key::UP,
        "ArrowDown" => Key::DOWN,
        "ArrowLeft" => Key::LEFT,
        "ArrowRight" => Key::RIGHT,
        "Home" => Key::HOME,
        "PageUp" => Key::PAGE_UP,
        "End" => Key::END,
        "PageDown" => Key::PAGE_DOWN,
        "Delete" => Key::DELETE,
        "F1" | "F2" | "F3" | "F4" => Key::function(name[1..].parse().ok()?),
        _ => Key::Character(name.parse().ok()?),
    })
}

impl Workshop {
    pub(super) fn console(&self, cx: &Context) -> Node {
        let screen = self.run.as_ref().map(|run| &run.screen);
        let title = screen.map(|it| &it.title).filter(|title| !title.is_empty());
        let fit = || icon_button(FIT, say::fit()).state("aria-pressed", self.fits_console);
        let head = el("div.pane-head")
            .child(el("span.pane-title").text(title.map_or_else(say::console, Text::of)))
            .maybe(screen.map(|_| fit().on(DebugMessage::Fit)))
            .maybe(screen.map(|_| icon_button(TEXT, say::console_text()).on(Dialog::ConsoleText)));
        let ground = glyphs::css_colour(screen.map_or(0, |screen| screen.background >> 4));
        let region = el("div.console-screen")
            .attr("role", "application")
            .attr("tabindex", 0)
            .label(say::console())
            .attr("aria-describedby", "console-lines")
            .attr("--ground", ground)
            .child(screen.map_or_else(|| el("p").text(say::press_run()), |it| self.picture(it)));
        let lines = screen.map(|screen| screen.lines().join("\n")).unwrap_or_default();
        let takes_keys = self.current_run().is_some_and(Run::takes_keys);
        let has_fingers = cx.device == Device::Touch;
        el("div.console-pane")
            .child(head)
            .child(region)
            .child(el("pre.unseen").attr("id", "console-lines").text(lines))
            .maybe(takes_keys.then(input_line))
            .maybe((takes_keys && has_fingers && self.reads_keys()).then(|| self.keypad()))
    }

    fn picture(&self, screen: &Screenful) -> Node {
        let fit = match (self.fits_console, screen.is_redrawn()) {
            (true, _) => "all",
            (false, true) => "readable",
            (false, false) => "width",
        };
        glyphs::picture(screen)
            .attr("data-mono", "")
            .attr("data-fit", fit)
            .attr("--columns", screen.columns().len())
            .attr("--rows", screen.extent.1)
    }
}

/// A phone shows its keyboard, and an input method its words, only for a real text box.
fn input_line() -> Node {
    el("input.console-line")
        .attr("type", "text")
        .label(say::type_here())
        .attr("placeholder", say::type_here())
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .attr("enterkeyhint", "send")
}
