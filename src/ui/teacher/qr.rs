//! A link as a QR code, and the screen that shows one to a whole room.

use super::{tool_page, words as say};
use crate::board::{Cell, Size};
use crate::scene::{Rect, Scene, colours};
use crate::text::Text;
use crate::ui::kit::{Change, Context, Event, Node, Picture, Screen, el};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// 125 modules a side. A phone cannot make out a denser code across a room.
const LARGEST_VERSION: u8 = 27;
/// What a code of that size holds, in bytes.
const MAX_LINK_LENGTH: usize = 1465;
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: f32 = 4.0;

// Scanners need black on white, whatever the theme.
colours! {
    BLACK "qr-black" = [0x000000; 4];
    WHITE "qr-white" = [0xffffff; 4];
}

/// The code, or why the link gets none.
pub fn code_for(link: &str) -> Result<Node, Text> {
    let data = [QrSegment::make_bytes(link.as_bytes())];
    let largest = Version::new(LARGEST_VERSION);
    let code =
        QrCode::encode_segments_advanced(&data, QrCodeEcc::Low, Version::MIN, largest, None, true)
            .map_err(|_| say::too_long_for_code(link.len(), MAX_LINK_LENGTH))?;
    let size = Size::new(code.size() as usize, code.size() as usize);
    let bounds = Rect::from(size).shrunk(-QUIET_ZONE);
    let mut scene = Scene::default();
    // Whatever room is left over widens the margin.
    scene.rect(bounds.shrunk(-bounds.extent.x), 0.0, WHITE);
    let is_black = |cell: &Cell| code.get_module(cell.col as i32, cell.row as i32);
    size.cells().filter(is_black).for_each(|cell| scene.rect(cell.into(), 0.0, BLACK));
    let canvas = Node::canvas(Picture { scene, bounds, is_snapped: true });
    Ok(el("div.qr").attr("role", "img").label(say::code()).child(canvas))
}

/// The code as large as fits, with the link under it for those who have to type.
pub struct Projector {
    pub title: Text,
    pub link: String,
}

impl Screen for Projector {
    fn view(&self, cx: &Context) -> Node {
        let room = el("div.projector-room").maybe(code_for(&self.link).ok());
        tool_page(self.title(), el("div.projector").child(room).child(el("p").text(&self.link)), cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        let leaves = matches!(event, Event::Key(key) if key.plain() == "Escape");
        if leaves {
            cx.pop();
        }
        Change::page_if(leaves)
    }

    fn has_main_heading(&self) -> bool {
        true
    }

    fn title(&self) -> Text {
        self.title.clone()
    }
}
