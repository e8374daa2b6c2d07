//! Making the page match the screens, and keeping the focus where it belongs.

use super::{App, Control, Layer, MAIN_CONTROL};
use crate::games::options::word_for;
use crate::text::page as say;
use crate::web::canvas::paint_picture;
use crate::web::dom::{self, Icon, Node, el, icon_button};
use crate::web::settings::THEMES;
use crate::web::{input, platform};
use web_sys::Element;

impl App {
    /// Has the page drawn again, with the colours read afresh.
    pub fn refresh(&mut self) {
        self.cx.palette.forget();
        self.is_stale = true;
    }

    /// Brings the page up to date now, if it is not.
    pub fn render(&mut self) {
        self.serve_requests();
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let (root, settings) = (self.cx.root.clone(), self.cx.settings);
        dom::set_language(settings.language);
        let theme = word_for(THEMES, &settings.shown_theme());
        for (name, value) in [("data-theme", theme), ("lang", settings.language.tag())] {
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
                self.cx.palette.forget();
                self.announce_address(true);
            }
        }
        let had_focus = self.focused().is_some();
        let mut tree = self.view();
        tree.patch(self.tree.take(), &root);
        tree.each_picture(&mut |canvas, scene, bounds| {
            paint_picture(canvas, scene, bounds, &self.cx.palette)
        });
        self.tree = Some(tree);
        let first_shown = self.first_shown();
        self.layers[first_shown..].iter_mut().for_each(|layer| layer.screen.paint(&self.cx));
        self.place_focus(had_focus);
    }

    /// The topmost screen that is not a sheet.
    pub(super) fn first_shown(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.screen.is_sheet()).unwrap_or(0)
    }

    fn view(&self) -> Node {
        let (first_shown, cx) = (self.first_shown(), &self.cx);
        let layer = |(place, Layer { screen, .. }): (usize, &Layer)| {
            let is_top = place + 1 == self.layers.len();
            let layer = el("div.layer").flag("hidden", place < first_shown).flag("inert", !is_top);
            if !screen.is_sheet() {
                return layer.child(screen.view(cx));
            }
            let close = icon_button(Icon::CLOSE, say::close()).on(Control::CloseSheet);
            let heading = el("div.sheet-top").child(el("h2").text(screen.title())).child(close);
            let sheet =
                el("div.sheet").attr("role", "dialog").label(screen.title()).attr("part", "sheet");
            let sheet = sheet
                .attr("tabindex", -1)
                .attr("data-main", "")
                .child(heading)
                .child(screen.view(cx));
            layer
                .attr("data-sheet", "")
                .child(el("div.backdrop").on(Control::CloseSheet))
                .child(sheet)
        };
        let notice = cx.notice.as_ref().map(|text| {
            let close = icon_button(Icon::CLOSE, say::close()).on(Control::CloseNotice);
            el("div.notice").child(el("p").attr("role", "alert").text(text)).child(close)
        });
        let lacks_heading = cx.host.is_page
            && self.layers.get(first_shown).is_some_and(|layer| !layer.screen.has_main_heading());
        el("div.frame")
            .maybe(lacks_heading.then(|| el("h1.unseen").text(say::name())))
            .maybe(notice)
            .child(el("div.layers").children(self.layers.iter().enumerate().map(layer)))
            .maybe(self.opening.as_ref().map(|_| el("p.working").text(say::working())))
            .child(
                el("div.unseen")
                    .attr("role", "status")
                    .attr("aria-live", "polite")
                    .text(&cx.announcement),
            )
    }

    pub fn focused(&self) -> Option<Element> {
        input::focused_in(&self.cx.root)
    }

    /// Goes where a screen asked. A control that vanished must not take the focus with it either.
    fn place_focus(&mut self, had_focus: bool) {
        let is_lost = had_focus && self.focused().is_none();
        let Some(selector) = self.cx.wanted_focus.take().or(is_lost.then_some(MAIN_CONTROL)) else {
            return;
        };
        let opener = self.refocus.take().inspect(platform::focus);
        if opener.is_none() || self.focused() != opener {
            self.focus_on(selector);
        }
    }

    pub fn focus_on(&self, selector: &str) {
        let wanted = self.cx.root.query_selector(&[".layer:not([inert]) ", selector].concat());
        wanted.ok().flatten().iter().for_each(platform::focus);
    }
}
