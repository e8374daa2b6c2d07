//! The browser's events on a board, as the app's.

use super::page::Page;
use crate::scene::Point;
use crate::ui::kit::{BoardEvent, Button, Event, Phase, Pointer};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent, WheelEvent};

/// What a wheel that counts in lines means by one.
const LINE_PIXELS: f32 = 30.0;

pub fn on_board(page: &mut Page, name: &str, event: &web_sys::Event, target: &Element) {
    let Some(board) = page.tree.shown_board() else { return };
    let raw: &PointerEvent = event.unchecked_ref();
    let pointer = |phase| BoardEvent::Pointer(phase, read_pointer(raw, board.point_of(raw)));
    let board_event = match name {
        "pointerdown" => pointer(Phase::Down),
        "pointermove" => pointer(Phase::Move),
        "pointerup" => pointer(Phase::Up),
        "pointercancel" => pointer(Phase::Cancel),
        "pointerout" => pointer(Phase::Out),
        "wheel" => {
            let wheel: &WheelEvent = event.unchecked_ref();
            let unit =
                if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_PIXELS };
            let by = Point::new(wheel.delta_x() as f32, wheel.delta_y() as f32) * -unit;
            BoardEvent::Wheel { at: board.point_of(raw), by, has_control: raw.ctrl_key() }
        }
        // The first would open a menu. The second would move the focus off the grid, since only
        // the cursor's cell can take it. With the others, the middle button would paste on Linux.
        "contextmenu" | "mousedown" | "mouseup" | "auxclick" => return event.prevent_default(),
        // A screen reader activates a cell with a click that no pointer made.
        "click" if raw.detail() == 0 => match board.place_of(target) {
            Some(place) => BoardEvent::Activated(place),
            None => return,
        },
        "focusin" => {
            BoardEvent::Focused { is_visible: target.matches(":focus-visible") == Ok(true) }
        }
        _ => return,
    };
    if name == "pointerdown" {
        board.take_pointer(raw.pointer_id());
    }
    // A finger that only scrolls the page never lifts here, and must not bring the keys.
    if let BoardEvent::Pointer(phase, Pointer { is_touch, .. }) = board_event
        && phase == if is_touch { Phase::Up } else { Phase::Down }
    {
        board.take_focus();
    }
    if page.app.send(Event::Board(board_event)) && name == "wheel" {
        event.prevent_default();
    }
}

fn read_pointer(event: &PointerEvent, at: Point) -> Pointer {
    let button = Button::of(event.button(), event.buttons(), event.ctrl_key());
    let is_touch = event.pointer_type() != "mouse";
    Pointer { id: event.pointer_id(), at, is_touch, is_primary: event.is_primary(), button }
}
