//! Describing a piece of DOM, and bringing the real one into line with it.
//!
//! Text only ever becomes text nodes, so nothing that a user types can turn into markup.

mod icon;
mod node;
mod patch;
mod widgets;

pub use icon::{Icon, icon};
pub use node::{Action, Node, el, language, set_language};
pub use widgets::*;
