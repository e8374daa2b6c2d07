//! A link as a QR code, and the screen that shows one to a whole room.

use super::{Back, tool_page};
use crate::text::{Text, teacher as say};
use crate::web::context::Context;
use crate::web::dom::{Node, el};
use crate::web::platform::{create, window};
use crate::web::screen::{Event, Screen};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// 97 modules a side. A phone cannot make out a denser code across a room.
const LARGEST_VERSION: u8 = 20;
/// What a code of that size holds, in bytes.
const MAX_LINK_LENGTH: usize = 858;
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// It has a canvas of its own, since scanners need black on white whatever the theme.
pub struct QrView {
    canvas: HtmlCanvasElement,
    /// The link on the canvas, and the canvas's side in pixels.
    painted: (String, i32),
}

impl QrView {
    pub fn new() -> Self {
        Self { canvas: create("canvas", "").unchecked_into(), painted: (String::new(), 0) }
    }

    /// Why `link` gets no code, if it gets none.
    pub fn refusal(link: &str) -> Option<Text> {
        (link.len() > MAX_LINK_LENGTH).then(|| say::too_long_for_code(link.len(), MAX_LINK_LENGTH))
    }

    pub fn view(&self) -> Node {
        el("div.qr").attr("role", "img").label(say::code()).child(Node::widget(&self.canvas))
    }

    pub fn paint(&mut self, link: &str) {
        let width = self.canvas.client_width();
        let side = (f64::from(width) * window().device_pixel_ratio()).round() as i32;
        if side > 0 && (self.painted.0 != link || self.painted.1 != side) {
            self.painted = (link.to_owned(), side);
            self.draw(link, side);
        }
    }

    fn draw(&self, link: &str, side: i32) -> Option<()> {
        let (data, level) = ([QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low);
        let largest = Version::new(LARGEST_VERSION);
        let code =
            QrCode::encode_segments_advanced(&data, level, Version::MIN, largest, None, true)
                .ok()?;
        // A whole number of pixels to a module keeps every edge sharp. The rest widens the margin.
        let unit = side / (code.size() + 2 * QUIET_ZONE);
        let margin = (side - unit * code.size()) / 2;
        self.canvas.set_width(side as u32);
        self.canvas.set_height(side as u32);
        let pen: CanvasRenderingContext2d = self.canvas.get_context("2d").ok()??.unchecked_into();
        let square = |x: i32, y: i32, side: i32| {
            pen.fill_rect(x.into(), y.into(), side.into(), side.into());
        };
        pen.set_fill_style_str("#fff");
        square(0, 0, side);
        pen.set_fill_style_str("#000");
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                square(margin + x * unit, margin + y * unit, unit);
            }
        }
        Some(())
    }
}

/// The code as large as fits, with the link under it for those who have to type.
pub struct Projector {
    pub title: Text,
    pub link: String,
    pub code: QrView,
}

impl Screen for Projector {
    fn view(&self, cx: &Context) -> Node {
        let room = el("div.projector-room").child(self.code.view());
        tool_page(self.title(), el("div.projector").child(room).child(el("p").text(&self.link)), cx)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        let leaves = match event {
            Event::Key(key) => key.plain() == "Escape",
            _ => event.action::<Back>().is_some(),
        };
        leaves.then(|| cx.pop()).is_some()
    }

    fn title(&self) -> Text {
        self.title.clone()
    }

    fn paint(&mut self, _cx: &Context) {
        self.code.paint(&self.link);
    }
}
