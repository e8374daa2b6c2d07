//! The class list, as it was typed, pasted or opened.

use super::words as say;
use crate::text::Text;
use crate::ui::kit::message::CheckerMessage;
use crate::ui::kit::*;

/// A text box lays out all that it holds, so a longer list is kept out of it.
const MAX_SHOWN_BYTES: usize = 30_000;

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
        let area = el("textarea.copyable.class-list")
            .attr("rows", 5)
            .attr("data-max-paste", MAX_SHOWN_BYTES)
            .attr("wrap", "off")
            .attr("spellcheck", "false")
            .attr("placeholder", placeholder)
            .attr("value", shown);
        labelled(say::list(), area.on(CheckerMessage::List))
    }
}
