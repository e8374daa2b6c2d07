//! Keys and pointers, as plain values.

use crate::board::Direction;
use crate::scene::Point;

/// Something that happens on a board. Points are CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug)]
pub enum BoardEvent {
    Pointer(Phase, Pointer),
    Wheel {
        at: Point,
        by: Point,
        has_control: bool,
    },
    /// A screen reader has activated the cell at this place in the grid.
    Activated(usize),
    /// The focus has come, by keyboard or not.
    Focused {
        is_visible: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
    Out,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
    /// A finger or a pen, rather than a mouse.
    pub is_touch: bool,
    /// Whether it is the mouse, or the first finger that is down.
    pub is_primary: bool,
    pub button: Button,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Button {
    #[default]
    Main,
    /// The right button, or the left with Ctrl.
    Second,
    /// The left and the right together, or the middle one.
    Chord,
    Other,
    /// The pointer has only moved.
    None,
}

impl Button {
    /// From a pointer event's `button`, which has just changed, and its `buttons`, which are down.
    pub fn of(changed: i16, held: u16, has_control: bool) -> Self {
        match (changed, has_control) {
            _ if held & 0b11 == 0b11 || held & 0b100 != 0 => Self::Chord,
            (0, false) => Self::Main,
            (0 | 2, _) => Self::Second,
            (..0, _) => Self::None,
            _ => Self::Other,
        }
    }
}

/// A key that was pressed without Alt. Of the keys pressed in a text box, only Escape is one.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// Its place on the keyboard, such as `KeyW`, whatever the layout or the input method.
    pub code: String,
    /// The letter on it, with a capital for Shift, when Ctrl or Meta is down.
    pub shortcut: Option<char>,
    pub is_repeat: bool,
    /// Whether a button has the focus, and so the use of Enter and Space.
    pub is_on_button: bool,
    pub is_in_text_box: bool,
}

impl Key {
    /// The letter of a shortcut, from a key event's `key`. On a layout that has no Latin letter
    /// there, its `code` decides.
    pub fn letter(key: &str, code: &str, has_shift: bool) -> char {
        let name = if key.len() == 1 { key } else { code.strip_prefix("Key").unwrap_or(" ") };
        let letter = name.chars().next().unwrap_or(' ');
        if has_shift { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    }

    /// The code, unless the key belongs to a shortcut or to the focused button.
    pub fn plain(&self) -> &str {
        let presses_button =
            self.is_on_button && matches!(&self.code[..], "Enter" | "NumpadEnter" | "Space");
        if self.shortcut.is_some() || presses_button { "" } else { &self.code }
    }

    /// The factor by which this key zooms a board.
    pub fn zoom(&self) -> Option<f32> {
        match self.plain() {
            "Equal" | "NumpadAdd" => Some(1.25),
            "Minus" | "NumpadSubtract" => Some(0.8),
            _ => None,
        }
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.plain() {
            "ArrowUp" | "KeyW" => Some(Direction::Up),
            "ArrowDown" | "KeyS" => Some(Direction::Down),
            "ArrowLeft" | "KeyA" => Some(Direction::Left),
            "ArrowRight" | "KeyD" => Some(Direction::Right),
            _ => None,
        }
    }
}
