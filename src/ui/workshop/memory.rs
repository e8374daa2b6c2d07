//! Memory on the page. The browser lays the figures out, and the arrows then follow them.

use super::*;
use crate::c::Location;
use crate::learn::workshop::{Access, Figure, Frame, Grid, Look, Named, Slot};

/// A board's cells reach the page so many at a time, since thousands at once would hold it up.
pub(super) const CELLS_IN_A_FRAME: usize = 240;

impl Workshop {
    pub(super) fn memory_pane(&self) -> Option<Node> {
        let memory = self.memory.as_ref()?;
        let picked = self.watched.1.as_ref().map(|variable| variable.location);
        let mut figures = Figures { memory, picked, arrows: 0, room: self.shown_cells };
        let frames: Vec<Node> = memory.frames.iter().map(|frame| figures.frame(frame)).collect();
        let note = |text| el("p.note").text(text);
        let stack = el("div.call-stack")
            .children(frames)
            .maybe(memory.has_more_frames.then(|| note(say::more_frames())));
        let blocks = memory.heap.iter().zip(1..).map(|(block, number)| {
            let number = el("span.unseen").text(say::block(number));
            el("div.named").child(number).child(figures.named(block)).attr("role", "listitem")
        });
        let heap = area("div.area.heap", say::heap(), list("div.figures-row").children(blocks));
        let globals =
            area("div.area", say::globals(), figures.all("div.figures-row", &memory.globals));
        let arrows = el("svg.pointer-arrows")
            .attr("aria-hidden", "true")
            .children((0..figures.arrows).map(|_| el("path")));
        let sheet = el("div.memory-sheet")
            .child(stack)
            .maybe(heap)
            .maybe(memory.has_more_blocks.then(|| note(say::more_blocks())))
            .maybe(globals)
            .child(legend())
            .child(arrows);
        let region =
            el("div.memory").attr("role", "group").attr("tabindex", 0).label(say::memory());
        Some(el("div.memory-pane").child(self.watch_form()).child(region.child(sheet)))
    }
}

struct Figures<'a> {
    memory: &'a Memory,
    /// How many more cells may be drawn for now.
    room: usize,
    picked: Option<Location>,
    /// How many pointers have been drawn.
    arrows: usize,
}

impl Figures<'_> {
    fn frame(&mut self, frame: &Frame) -> Node {
        let heading = el("p.area-name")
            .child(el("b").text([&frame.function, "()"].concat()))
            .text(' ')
            .text(say::line(frame.line));
        el("div.area.call").child(heading).child(self.all("div.figures-row", &frame.variables))
    }

    fn all(&mut self, selector: &'static str, figures: &[Named]) -> Node {
        list(selector).children(figures.iter().map(|it| self.named(it).attr("role", "listitem")))
    }

    fn named(&mut self, named: &Named) -> Node {
        let figure = match &named.figure {
            Figure::Slot(slot) => self.slot(el("span.slot"), slot, &slot.text),
            Figure::Grid(grid) => self.grid(grid),
            Figure::List(items) => self.all("div.list", items),
            Figure::Record(members) => self.all("div.record", members),
            Figure::Freed => el("span.slot.freed").text(say::freed()),
            Figure::LeftOut => el("span.note").text('…'),
        };
        let name = el("span.figure-name")
            .text(&named.name)
            .maybe(named.is_cut.then(|| el("i").text(say::in_part())));
        el("div.named").child(name).child(self.at(figure, named.address))
    }

    fn grid(&mut self, grid: &Grid) -> Node {
        let heading = |index: &i64, scope| el("th").attr("scope", scope).text(index);
        let top = grid.columns.iter().map(|column| heading(column, "col"));
        let mut body = el("tbody").child(el("tr").child(el("td")).children(top));
        for (row, slots) in grid.rows.iter().zip(grid.slots.chunks(grid.columns.len())) {
            // A row that must wait keeps its place. One that the view may scroll to does not wait.
            let is_marked = |slot: &Slot| slot.access.is_some() || slot.look == Look::Outside;
            let is_due = self.room > 0 || slots.iter().any(is_marked);
            self.room = self.room.saturating_sub(slots.len());
            let cells = slots.iter().filter(|_| is_due).map(|slot| {
                // A board reads better without the quotes around each character.
                let text = slot.text.get(language());
                let bare = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
                let cell = self.slot(el("td.slot"), slot, &bare.unwrap_or(text));
                self.at(cell, slot.address())
            });
            body = body.child(el("tr").child(heading(row, "row")).children(cells));
        }
        el("table.array").child(body)
    }

    fn slot(&mut self, node: Node, slot: &Slot, text: &impl crate::text::Say) -> Node {
        let (look, meaning) = match slot.look {
            Look::Plain => ("plain", None),
            Look::Empty => ("empty", None),
            Look::Absent => ("absent", None),
            Look::Dangling => ("dangling", None),
            Look::Unset => ("unset", Some(say::unset())),
            Look::Outside => ("outside", Some(say::outside())),
        };
        let mut node = node.attr("data-look", look).text(text);
        if let Some(meaning) = meaning {
            node = node.attr("title", meaning);
        }
        if let Some(access) = slot.access {
            let (name, words) = describe(access);
            node = node.attr("data-access", name).child(el("span.unseen").text(words));
        }
        if let Some(address) = slot.arrow {
            self.arrows += 1;
            let words = self.memory.name_at(address).map_or_else(say::pointer, say::points_to);
            node = node.attr("data-to", address).child(el("span.unseen").text(words));
        }
        let Some(variable) = &slot.variable else { return node };
        node.flag("data-picked", self.picked == Some(variable.location))
            .on(DebugMessage::Pick(Box::new(variable.clone())))
    }

    /// Lets an arrow find the node, if one leads there.
    fn at(&self, node: Node, address: Option<i64>) -> Node {
        let address = address.filter(|address| self.memory.targets.contains(address));
        address.into_iter().fold(node, |node, address| node.attr("data-at", address))
    }
}

/// Without it, a screen reader would run the names and the values together.
fn list(selector: &'static str) -> Node {
    el(selector).attr("role", "list")
}

fn area(selector: &'static str, name: Text, figures: Node) -> Option<Node> {
    let area = el(selector).child(el("p.area-name").child(el("b").text(name)));
    (!figures.0.children.is_empty()).then(|| area.child(figures))
}

fn describe(access: Access) -> (&'static str, Text) {
    match access {
        Access::Read => ("read", say::just_read()),
        Access::Written => ("written", say::just_written()),
    }
}

fn legend() -> Node {
    let keys = [
        ("read", say::just_read()),
        ("written", say::just_written()),
        ("unset", say::unset()),
        ("outside", say::outside()),
    ];
    let key = |(name, words)| el("span").child(el("span.slot").attr("data-key", name)).text(words);
    el("p.legend").attr("aria-hidden", "true").children(keys.map(key))
}
