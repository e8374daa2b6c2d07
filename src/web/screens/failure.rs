//! Shown in place of a game that could not start.

use crate::games::Options;
use crate::text::{Text, page as say};
use crate::web::context::Context;
use crate::web::dom::{Node, alert, button, el};
use crate::web::screen::{Event, Screen};

pub struct Failure {
    pub reason: Text,
    /// What was asked for. It stays in the address bar, where it can be corrected.
    pub address: Options,
}

#[derive(Clone)]
struct ToMenu;

impl Screen for Failure {
    fn view(&self, _cx: &Context) -> Node {
        let menu = button("button.primary", say::menu()).attr("data-main", "").on(ToMenu);
        el("div.failure").child(el("h2").text(self.title())).child(alert(&self.reason)).child(menu)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        event.action::<ToMenu>().map(|_| cx.go(Options::default())).is_some()
    }

    fn has_main_heading(&self) -> bool {
        false
    }

    fn title(&self) -> Text {
        say::cannot_start()
    }

    fn address(&self) -> Option<Options> {
        Some(self.address.clone())
    }
}
