//! What the mouse and fingers mean on a board.

use super::BoardView;
use crate::board::{Cell, Direction};
use crate::bounds::within;
use crate::games::{Controls, Game};
use crate::scene::Point;
use crate::scene::camera::FINGER;
use crate::scene::gesture::{Gesture, Pointers, Sliding};
use crate::text::page as say;
use crate::web::context::Context;
use crate::web::screen::Event;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent, WheelEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Pick(Cell),
    /// A right click, a Ctrl-click or a long press.
    Flag(Cell),
    Swipe(Direction),
    /// Only the picture changes.
    Look,
}

impl BoardView {
    pub fn handle(
        &mut self,
        event: &web_sys::Event,
        controls: Controls,
        cx: &mut Context,
    ) -> Option<Intent> {
        let pointer: &PointerEvent = event.unchecked_ref();
        let gesture = match &event.type_()[..] {
            "pointerdown" => return self.press(pointer, controls, cx),
            "pointerup" => self.pointers.release(pointer.pointer_id(), self.pixel_of(pointer)),
            "pointermove" => {
                let at = self.pixel_of(pointer);
                let hovered = self
                    .camera
                    .cell_at(at)
                    .filter(|_| pointer.pointer_type() == "mouse" && controls.has_cursor());
                let has_moved = std::mem::replace(&mut self.hovered, hovered) != hovered;
                Some(self.pointers.slide(pointer.pointer_id(), at))
                    .filter(|slid| has_moved || slid.is_some())?
            }
            "pointercancel" => {
                self.pointers.cancel(pointer.pointer_id());
                None
            }
            // The next movement, if it is still over the board, marks the next cell.
            "pointerout" => return self.hovered.take().map(|_| Intent::Look),
            "wheel" => return self.turn_wheel(event.unchecked_ref()),
            // The first would open a menu. The second would move the focus off the grid, since only
            // the cursor's cell can take it.
            "contextmenu" | "mousedown" => {
                event.prevent_default();
                return None;
            }
            // A screen reader activates a cell with a click that no pointer made.
            "click" if pointer.detail() == 0 => return self.target_cell(event).map(Intent::Pick),
            "focusin" => {
                let element: Element = event.target()?.unchecked_into();
                self.shows_cursor |= element.matches(":focus-visible").unwrap_or(false);
                None
            }
            _ => return None,
        };
        Some(
            gesture
                .and_then(|gesture| self.interpret(gesture, controls, cx))
                .unwrap_or(Intent::Look),
        )
    }

    /// Looking around a board that takes no moves: the pointer pans and zooms, and arrows move the cursor.
    pub fn browse(&mut self, event: &Event, game: &dyn Game, cx: &mut Context) -> bool {
        match event {
            Event::Board(event) => {
                self.handle(event, Controls::Cursor { flags: false }, cx).is_some()
            }
            Event::Key(key) if key.zoom().is_some() => {
                self.zoom_by(key.zoom().unwrap_or(1.0));
                true
            }
            Event::Key(key) => key.direction().is_some_and(|way| {
                self.shows_cursor = true;
                self.move_cursor(game.size().step(self.cursor, way).unwrap_or(self.cursor));
                true
            }),
            _ => false,
        }
    }

    /// The long press, if one has fallen due.
    pub fn wait(&mut self, controls: Controls, cx: &mut Context) -> Option<Intent> {
        let gesture = self.pointers.wait(cx.now)?;
        self.interpret(gesture, controls, cx)
    }

    fn target_cell(&self, event: &web_sys::Event) -> Option<Cell> {
        self.grid.cell_of(event.target()?.unchecked_ref())
    }

    fn pixel_of(&self, event: &web_sys::MouseEvent) -> Point {
        let frame = self.element.get_bounding_client_rect();
        let offset = Point::new(
            (f64::from(event.client_x()) - frame.x()) as f32,
            (f64::from(event.client_y()) - frame.y()) as f32,
        );
        // Slides and some themes scale the whole element with a transform.
        offset * (self.element.client_width() as f32 / frame.width().max(1.0) as f32)
    }

    fn press(
        &mut self,
        event: &PointerEvent,
        controls: Controls,
        cx: &mut Context,
    ) -> Option<Intent> {
        let at = self.pixel_of(event);
        self.grid.focus();
        self.shows_cursor = false;
        if let Some(point) = self.minimap.point_at(at) {
            self.camera.look_at(point);
            self.is_following = false;
            return Some(Intent::Look);
        }
        // A finger that lifted while a sheet covered the board was never reported.
        if event.is_primary() {
            self.pointers = Pointers::default();
        }
        let is_touch = event.pointer_type() != "mouse";
        self.pointers.is_touch = is_touch;
        match (event.button(), event.ctrl_key()) {
            (0, false) => {}
            (0 | 2, _) => return Some(self.camera.cell_at(at).map_or(Intent::Look, Intent::Flag)),
            _ => return None,
        }
        let sliding = match controls {
            Controls::Steps { .. } | Controls::Timed { .. } if is_touch => Sliding::Swipes,
            _ if is_touch || !self.camera.shows_all() => Sliding::Drags,
            _ => Sliding::Nothing,
        };
        let may_be_long = is_touch && controls == Controls::Cursor { flags: true };
        self.pointers.press(event.pointer_id(), at, sliding, may_be_long.then_some(cx.now));
        let _ = self.element.set_pointer_capture(event.pointer_id());
        Some(Intent::Look)
    }

    fn interpret(
        &mut self,
        gesture: Gesture,
        controls: Controls,
        cx: &mut Context,
    ) -> Option<Intent> {
        let is_too_small =
            self.pointers.is_touch && controls.has_cursor() && self.camera.scale() < FINGER;
        match gesture {
            Gesture::Swipe(way) => return Some(Intent::Swipe(way)),
            Gesture::Tap { from: at, .. } | Gesture::LongPress(at) if is_too_small => {
                self.cursor = self.camera.cell_at(at)?;
                self.camera.zoom_for_a_finger(at);
                cx.announce(&say::zoomed());
            }
            Gesture::Tap { from, to } => {
                return self
                    .camera
                    .cell_at(from)
                    .filter(|&cell| self.camera.cell_at(to) == Some(cell))
                    .map(Intent::Pick);
            }
            Gesture::LongPress(at) => return self.camera.cell_at(at).map(Intent::Flag),
            Gesture::Drag(by) => self.camera.drag(by),
            Gesture::Pinch { centre, factor, by } => {
                self.camera.drag(by);
                self.camera.zoom_by(factor, centre);
            }
        }
        self.is_following = false;
        None
    }

    /// Ctrl with the wheel, which is also how a touchpad pinches, zooms. The wheel alone scrolls
    /// the board if that can move, and otherwise is left to the page.
    fn turn_wheel(&mut self, event: &WheelEvent) -> Option<Intent> {
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        let by = Point::new(event.delta_x() as f32, event.delta_y() as f32) * -unit;
        let before = self.camera.origin();
        if event.ctrl_key() {
            self.camera.zoom_by(1.0 + within(by.y / 200.0, -0.2, 0.25), self.pixel_of(event));
        } else {
            self.camera.drag(by);
        }
        if !event.ctrl_key() && self.camera.origin() == before {
            return None;
        }
        event.prevent_default();
        self.is_following = false;
        Some(Intent::Look)
    }

    /// Puts the cursor where the player pointed, without moving the view from under the pointer.
    pub fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.is_following) = (cell, false);
    }
}
