//! The whole element as nodes: its layers, its notice and its live region.

use super::App;
use crate::ui::kit::{words as say, *};

impl App {
    pub fn view(&mut self) -> Node {
        self.cx.theme = self.cx.wanted_theme();
        set_language(self.cx.language());
        let cx = &self.cx;
        let notice = cx.notice.as_ref().map(|text| {
            let close = icon_button(Icon::CLOSE, say::close()).on(Message::CloseNotice);
            let offer = |text| copyable("offered", say::copy_instead(), text);
            el("div.notice")
                .child(el("p").attr("role", "alert").text(text))
                .child(close)
                .maybe(cx.offered.as_deref().map(offer))
        });
        let shown = self.layers.get(self.first_shown());
        let lacks_heading =
            cx.is_page && shown.is_some_and(|layer| !layer.screen.has_main_heading());
        let live_region = el("div.unseen").attr("role", "status").attr("aria-live", "polite");
        el("div.frame")
            .maybe(lacks_heading.then(|| el("h1.unseen").text(say::name())))
            .maybe(notice)
            .maybe(self.is_astray.then(|| {
                tool("button.return", Icon::BACK, say::return_to_host()).on(Message::Return)
            }))
            .child(el("div.layers").children((0..self.layers.len()).map(|place| self.layer(place))))
            .maybe(self.is_opening().then(|| el("p.working").text(say::working())))
            .child(live_region.text(&cx.announcement))
    }

    fn layer(&self, place: usize) -> Node {
        let screen = &self.layers[place].screen;
        let is_top = place + 1 == self.layers.len();
        let layer =
            el("div.layer").flag("hidden", place < self.first_shown()).flag("inert", !is_top);
        if !screen.is_dialog() {
            return layer.child(screen.view(&self.cx));
        }
        let close = icon_button(Icon::CLOSE, say::close()).on(Message::Back);
        let dialog = el("div.sheet")
            .attr("role", "dialog")
            .label(screen.title())
            .attr("part", "sheet")
            .attr("tabindex", -1)
            .attr("data-main", "")
            .child(el("div.sheet-top").child(el("h2").text(screen.title())).child(close))
            .child(screen.view(&self.cx));
        layer.attr("data-sheet", "").child(el("div.backdrop").on(Message::Back)).child(dialog)
    }
}
