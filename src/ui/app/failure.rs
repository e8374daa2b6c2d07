//! Shown in place of a game that could not start.

use crate::game::Options;
use crate::text::Text;
use crate::ui::kit::{words as say, *};

pub struct Failure {
    pub reason: Text,
    /// What was asked for. It stays in the address bar, where it can be corrected.
    pub address: Options,
}

impl Screen for Failure {
    fn view(&self, _cx: &Context) -> Node {
        let menu = button("button.primary", say::menu()).attr("data-main", "").on(Message::Back);
        el("div.failure").child(el("h2").text(self.title())).child(alert(&self.reason)).child(menu)
    }

    fn update(&mut self, _event: Event, _cx: &mut Context) -> Change {
        Change::None
    }

    fn title(&self) -> Text {
        say::cannot_start()
    }

    fn address(&self) -> Option<Options> {
        Some(self.address.clone())
    }
}
