//! Memory on the page. The browser lays the figures out, and the arrows then follow them.

use super::*;
use crate::c::Location;
use crate::learn::workshop::{Access, Figure, Frame, Grid, Look, Named, Slot};
use crate::scene::{Point, Rect};

impl Workshop {
    pub(super) fn memory_pane(&self) -> Option<Node> {
        let memory = self.memory.as_ref()?;
        let picked = self.watched.1.as_ref().map(|variable| variable.location);
        let mut figures = Figures { picked, arrows: 0 };
        let frames: Vec<Node> = memory.frames.iter().map(|frame| figures.frame(frame)).collect();
        let note = |text| el("p.note").text(text);
        let stack = el("div.call-stack")
            .children(frames)
            .maybe(memory.has_more_frames.then(|| note(say::more_frames())));
        let heap = figures.area("div.area.heap", say::heap(), &memory.heap);
        let globals = figures.area("div.area", say::globals(), &memory.globals);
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

    fn watch_form(&self) -> Node {
        let name = el("input")
            .attr("type", "text")
            .label(say::variable())
            .attr("placeholder", say::click_or_name())
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false")
            .attr("value", &self.watched.0)
            .on(DebugMessage::Watch);
        let ask = el("button").attr("type", "submit").text(say::last_change());
        el("form.pane-head.watch").on(DebugMessage::LastChange).child(name).child(ask)
    }
}

struct Figures {
    picked: Option<Location>,
    /// How many pointers have been drawn.
    arrows: usize,
}

impl Figures {
    fn frame(&mut self, frame: &Frame) -> Node {
        let heading = el("p.area-name")
            .child(el("b").text([&frame.function, "()"].concat()))
            .text(' ')
            .text(say::line(frame.line));
        el("div.area.call").child(heading).child(self.all("div.figures-row", &frame.variables))
    }

    fn area(&mut self, selector: &'static str, name: Text, figures: &[Named]) -> Option<Node> {
        let area = el(selector).child(el("p.area-name").child(el("b").text(name)));
        (!figures.is_empty()).then(|| area.child(self.all("div.figures-row", figures)))
    }

    fn all(&mut self, selector: &'static str, figures: &[Named]) -> Node {
        el(selector).children(figures.iter().map(|named| self.named(named)))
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
        el("div.named").child(name).child(at(figure, named.address))
    }

    fn grid(&mut self, grid: &Grid) -> Node {
        let heading = |index: &i64, scope| el("th").attr("scope", scope).text(index);
        let top = grid.columns.iter().map(|column| heading(column, "col"));
        let mut body = el("tbody").child(el("tr").child(el("td")).children(top));
        for (row, slots) in grid.rows.iter().zip(grid.slots.chunks(grid.columns.len())) {
            let cells = slots.iter().map(|slot| {
                // A board reads better without the quotes around each character.
                let text = slot.text.get(language());
                let bare = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
                let address = slot.variable.as_ref().and_then(|it| match it.location {
                    Location::Memory(address) => Some(address),
                    Location::Register(..) => None,
                });
                at(self.slot(el("td.slot"), slot, &bare.unwrap_or(text)), address)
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
            node = node.attr("data-to", address).child(el("span.unseen").text(say::pointer()));
        }
        let Some(variable) = &slot.variable else { return node };
        node.flag("data-picked", self.picked == Some(variable.location))
            .on(DebugMessage::Pick(Box::new(variable.clone())))
    }
}

fn at(node: Node, address: Option<i64>) -> Node {
    address.into_iter().fold(node, |node, address| node.attr("data-at", address))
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

/// An SVG path with a head, from a pointer's box to the nearest good side of what it points to.
pub fn arrow_path(from: Rect, to: Rect) -> String {
    const HEAD: f32 = 7.0;
    const MARGIN: f32 = 12.0;
    let (centre, far) = (from.centre(), to.corner + to.extent);
    let level = to.corner.y + to.extent.y.min(4.0 * MARGIN) / 2.0;
    let (right, down) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
    // The far corner, since a figure has its name over the near one.
    let column = (far.x - MARGIN).min(centre.x.max(to.corner.x + 7.0 * MARGIN));
    let (end, way) = if to.corner.y > centre.y + MARGIN {
        (Point::new(column, to.corner.y), down)
    } else if far.y < centre.y - MARGIN {
        (Point::new(column, far.y), down * -1.0)
    } else if to.corner.x > centre.x {
        (Point::new(to.corner.x, level), right)
    } else {
        (Point::new(far.x, level), right * -1.0)
    };
    // A dot in the middle is the arrow's foot, but words must not be struck through.
    let has_words = from.extent.x > 4.0 * MARGIN;
    let start = if has_words { centre.by(from.extent.x / 2.0, 0.0) } else { centre };
    let bend = ((end - start).length() / 2.5).min(5.0 * MARGIN);
    let [one, other] =
        [1.0, -1.0].map(|side| end - way * HEAD + way.across() * (side * HEAD / 2.0));
    // It sets off sideways, or it would run through the pointers of the frames below.
    let departure = if way.x == 0.0 { right * bend.min(3.0 * MARGIN) } else { way * bend };
    let curve = [start, start + departure, end - way * bend, end];
    let [start, first, second, end] = curve.map(pair);
    format!("M{start}C{first} {second} {end}M{}L{end}L{}", pair(one), pair(other))
}

fn pair(point: Point) -> String {
    format!("{},{}", point.x as i32, point.y as i32)
}
