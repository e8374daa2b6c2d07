//! What screens are made of: nodes, messages, events and effects.

mod context;
mod effect;
mod guard;
mod icon;
mod input;
mod node;
mod screen;
#[cfg(feature = "learn")]
pub mod second_part;
mod widgets;

#[cfg(feature = "classroom")]
pub mod coursework_message;
pub mod message;
pub mod settings;
pub mod words;
#[cfg(feature = "learn")]
pub mod workshop_message;

pub use context::{Context, Media, Navigation, Opening, Platform};
pub use effect::{Effect, Outcome, Scroll};
pub use guard::PressGuard;
pub use icon::{Icon, icon};
pub use input::{BoardEvent, Button, Key, Phase, Pointer};
pub use message::Message;
pub use node::{Content, Node, Parts, Picture, el, language, set_language};
pub use screen::{BoardFrame, Change, Event, GridChanges, Needs, Screen, Surface};
pub use widgets::*;

/// Each screen marks the control that takes the focus when the screen appears.
pub const MAIN_CONTROL: &str = "[data-main]";
