//! The console: its picture, its text for a screen reader, and its keys.

use super::*;
use crate::c::Key;
use crate::game::Device;
use crate::learn::workshop::Screenful;
use crate::learn::workshop::highlight::{Kind, Lexer};
use crate::ui::kit::words as page;

/// What takes the keys.
pub(super) const SCREEN: &str = ".console-screen";
const FIT: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
const TEXT: Icon = Icon("M5 6h14M5 12h14M5 18h9");
/// A program that names none of these reads only whole lines, and has no use for buttons.
const KEY_READERS: [&str; 6] = ["getch(", "getche", "getwch", "kbhit", "KeyState", "ConsoleInput"];
const MAX_OWN_KEYS: usize = 8;

/// The key that a browser calls by this name.
pub(super) fn key_named(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::ENTER,
        "Backspace" => Key::BACKSPACE,
        "Escape" => Key::Character('\x1b'),
        "ArrowUp" => Key::UP,
        "ArrowDown" => Key::DOWN,
        "ArrowLeft" => Key::LEFT,
        "ArrowRight" => Key::RIGHT,
        "Home" => Key::Special(71),
        "PageUp" => Key::Special(73),
        "End" => Key::Special(79),
        "PageDown" => Key::Special(81),
        "Delete" => Key::Special(83),
        "F1" | "F2" | "F3" | "F4" => Key::Special(58 + name[1..].parse::<u8>().ok()?),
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
        let reads_keys = || KEY_READERS.iter().any(|name| self.program().mentions(name));
        el("div.console-pane")
            .child(head)
            .child(region)
            .child(el("pre.unseen").attr("id", "console-lines").text(lines))
            .maybe(takes_keys.then(input_line))
            .maybe((takes_keys && has_fingers && reads_keys()).then(|| self.pad()))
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

    /// Buttons for the keys that games use, and for those that this program looks for.
    fn pad(&self) -> Node {
        // These act as they go down, like keys.
        let key = |node: Node, key| node.attr("data-way", "key").on(DebugMessage::Press(key));
        let letter = |it: char| key(button("button", Text::of(it)), Key::Character(it));
        let arrow = |picture, label: Text, code| {
            key(el("button").attr("type", "button").label(label).child(icon(picture)), code)
        };
        let arrows = [
            arrow(Icon::UP, page::go_up(), Key::UP),
            arrow(Icon::LEFT, page::go_left(), Key::LEFT),
            arrow(Icon::DOWN, page::go_down(), Key::DOWN),
            arrow(Icon::RIGHT, page::go_right(), Key::RIGHT),
        ];
        let wants_capitals = self.program().mentions("'W'") && !self.program().mentions("'w'");
        let letters = if wants_capitals { "WASD" } else { "wasd" };
        let others = el("div.keypad-row")
            .child(key(button("button", page::key_space()), Key::Character(' ')))
            .child(key(button("button", say::key_enter()), Key::ENTER))
            .child(key(button("button", Text::of("Esc")), Key::Character('\x1b')))
            .children(own_keys(self.program()).into_iter().map(letter));
        el("div.keypad")
            .attr("role", "group")
            .label(page::keys())
            .child(others)
            .child(el("div.keypad-cross").children(letters.chars().map(letter)))
            .child(el("div.keypad-cross").children(arrows))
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

/// The letters and digits that the program compares something with, apart from W, A, S and D.
fn own_keys(program: &Program) -> Vec<char> {
    let mut keys: Vec<char> = Vec::new();
    let lines = program.files.iter().flat_map(|file| file.text.lines());
    let compares =
        |line: &&str| line.contains("case") || line.contains("==") || line.contains("KeyState");
    for line in lines.filter(|line| line.contains('\'')).filter(compares) {
        for piece in Lexer::default().pieces(line).into_iter().filter(|it| it.0 == Kind::Quoted) {
            if let [b'\'', byte, b'\''] = *piece.1.as_bytes()
                && byte.is_ascii_alphanumeric()
                && !b"wasd".contains(&byte.to_ascii_lowercase())
                && !keys.iter().any(|known| known.eq_ignore_ascii_case(&char::from(byte)))
            {
                keys.push(char::from(byte));
            }
        }
    }
    keys.truncate(MAX_OWN_KEYS);
    keys
}
