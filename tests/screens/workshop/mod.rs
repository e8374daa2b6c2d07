//! The workshop, from pasting a program to winding it back.

mod bots;
mod courses;
mod debugger;
mod editor;
mod files;
mod running;
mod saves;

use crate::tab::{Computer, Tab, attribute, text_of};
use glass_arcade::internals::ui::kit::workshop_message::*;
use glass_arcade::internals::ui::kit::{Event, Message, Node};

const WORKSHOP: &str = "tool=workshop&seed=1";

/// A workshop in which this has been pasted over the first program.
fn with_code(code: &str) -> Tab {
    let mut tab = Computer::default().open(WORKSHOP);
    tab.write(code);
    tab
}

fn all_with<'a>(node: &'a Node, name: &str, found: &mut Vec<&'a Node>) {
    found.extend(attribute(node, name).map(|_| node));
    node.0.children.iter().for_each(|child| all_with(child, name, found));
}

impl Tab {
    fn send(&mut self, message: impl Into<Message>, text: &str) -> &mut Self {
        let message = message.into();
        self.turn(|app| app.send(Event::Message(&message, text)));
        self
    }

    fn write(&mut self, code: &str) -> &mut Self {
        self.send(EditMessage::Text, code)
    }

    fn example(&mut self, title: &str) -> &mut Self {
        self.send(Dialog::Programs, "").click(title)
    }

    /// The nodes that have this attribute.
    fn marked(&self, name: &str) -> Vec<&Node> {
        let mut found = Vec::new();
        all_with(&self.page, name, &mut found);
        found
    }

    fn values(&self, marked: &str, name: &str) -> Vec<String> {
        self.marked(marked).iter().filter_map(|it| attribute(it, name)).map(Into::into).collect()
    }

    /// What is in the editor.
    fn code(&self) -> String {
        self.values("data-max-paste", "value").concat()
    }

    /// The console, as a screen reader has it.
    fn console(&self) -> String {
        let mut all = self.marked("id").into_iter();
        all.find(|it| attribute(it, "id") == Some("console-lines")).map(text_of).unwrap()
    }

    /// The line that runs next.
    fn line(&self) -> u32 {
        self.values("data-next", "--line").concat().parse().unwrap()
    }
}
