//! The buttons that stand in for a game's keys on a touch screen.

use super::*;
use crate::c::Key;
use crate::learn::workshop::highlight::{Kind, Lexer};
use crate::ui::kit::words as page;

/// A program that names none of these reads only whole lines, and has no use for buttons.
const KEY_READERS: [&str; 6] = ["getch(", "getche", "getwch", "kbhit", "KeyState", "ConsoleInput"];
const MAX_OWN_KEYS: usize = 8;

impl Workshop {
    pub(super) fn reads_keys(&self) -> bool {
        KEY_READERS.iter().any(|name| self.program().mentions(name))
    }

    /// Buttons for the keys that games use, and for those that this program looks for.
    pub(super) fn keypad(&self) -> Node {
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
            .child(key(button("button", Text::of("Esc")), Key::ESCAPE))
            .children(own_keys(self.program()).into_iter().map(letter));
        el("div.keypad")
            .attr("role", "group")
            .label(page::keys())
            .child(others)
            .child(el("div.keypad-cross").children(letters.chars().map(letter)))
            .child(el("div.keypad-cross").children(arrows))
    }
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
