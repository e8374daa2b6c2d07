//! What a screen is, and what can happen to one.

use super::context::Context;
use super::dom::{Action, Node};
use crate::board::Direction;
use crate::games::Options;
use crate::text::Text;
use std::any::Any;

pub trait Screen: Any {
    /// Describes the whole screen as it is now.
    fn view(&self, cx: &Context) -> Node;

    /// Tells whether the event was used. A used key goes no further, not even to the host page.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool;

    /// For the browser's tab, or the heading of a sheet.
    fn title(&self) -> Text;

    /// The options that open this screen, if it has an address of its own.
    fn address(&self) -> Option<Options> {
        None
    }

    /// A sheet is a dialog over the screen below. It gets a frame, a heading and a way to close.
    fn is_sheet(&self) -> bool {
        false
    }

    /// Whether the view has a main heading when it is the whole page. If not, it is given one.
    fn has_main_heading(&self) -> bool {
        true
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::Nothing
    }

    /// Moves things on before a frame is drawn. Long work stops when [`Context::has_time`] does.
    fn frame(&mut self, _cx: &mut Context) {}

    /// Draws on the screen's own widgets, once the page matches [`Screen::view`].
    fn paint(&mut self, _cx: &Context) {}

    fn wants_music(&self, _cx: &Context) -> bool {
        false
    }
}

/// When a screen next needs [`Screen::frame`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needs {
    Nothing,
    /// One at this time, by [`Context::now`].
    FrameAt(f64),
    /// Every frame, for as long as the element is in sight.
    Animation,
    /// As many as it can get, in sight or not.
    Work,
}

pub enum Event {
    /// A control was used. The text is what it holds, if it holds any.
    Action(Action, String),
    Key(Key),
    /// A pointer, wheel or focus event inside a `BoardView`.
    Board(web_sys::Event),
    /// A file was chosen or dropped, or text was pasted outside any text box.
    File(Vec<u8>),
    /// Another screen now lies on this one.
    Covered,
    Uncovered,
    /// The tab was hidden, or the element scrolled out of sight or is about to go.
    Hidden,
    Shown,
    /// The keyboard's focus has left the element.
    Blurred,
}

impl Event {
    /// The action and the control's text, if this is an action of the screen's own type.
    pub fn action<A: Any + Clone>(&self) -> Option<(A, &str)> {
        let Self::Action(action, value) = self else { return None };
        Some((action.downcast_ref::<A>()?.clone(), value))
    }
}

/// A key that was pressed without Alt. Of the keys pressed in a text box, only Escape is one.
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
