//! The class list, as it was typed, pasted or opened.

use super::say;
use crate::text::Text;
use crate::ui::kit::message::CheckerMessage;
use crate::ui::kit::*;
use crate::ui::teacher::{MAX_SHOWN_BYTES, paste_area};

#[derive(Default)]
pub struct ListBox {
    pub text: String,
}

impl ListBox {
    /// While the list is too long to show, the box is empty, and what is typed adds to the list.
    pub fn edit(&mut self, typed: &str) {
        match self.text.len() {
            0..=MAX_SHOWN_BYTES => typed.clone_into(&mut self.text),
            _ => self.append(typed),
        }
    }

    pub fn append(&mut self, more: &str) {
        let gap = if self.text.is_empty() || self.text.ends_with('\n') { "" } else { "\n" };
        let text = [&self.text, gap, more].concat();
        // A text box gives its line ends back as `\n`, and the two have to agree.
        self.text = if text.len() > MAX_SHOWN_BYTES { text } else { text.replace("\r\n", "\n") };
    }

    pub fn view(&self) -> Node {
        let (shown, placeholder): (&str, Text) = match self.text.len() {
            0..=MAX_SHOWN_BYTES => (&self.text, say::list_example()),
            bytes => ("", say::long_list(bytes / 1000)),
        };
        let area = paste_area("textarea.copyable.class-list", shown)
            .attr("wrap", "off")
            .attr("placeholder", placeholder);
        labelled(say::list(), area.on(CheckerMessage::List))
    }
}
