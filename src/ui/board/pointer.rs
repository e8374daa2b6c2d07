//! What the mouse and fingers mean on a board.

use super::BoardView;
use crate::board::{Cell, Direction};
use crate::game::{Controls, Game};
use crate::scene::camera::FINGER;
use crate::scene::gesture::{Gesture, Pointers, Sliding};
use crate::scene::{Point, within};
use crate::ui::kit::{BoardEvent, Button, Change, Context, Event, Phase, Pointer, words as say};

/// For so long after the board has moved, a finger is still aiming at where a cell was.
const SHIFT_MILLIS: f64 = 350.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Cell),
    /// A right click, a Ctrl-click or a long press.
    Second(Cell),
    /// Both mouse buttons, or the middle one, as the first of them comes up.
    Chord(Cell),
    Swipe(Direction),
    /// The board's note has come or gone.
    Note,
    /// Only the picture changes.
    Look,
}

impl BoardView {
    /// There is no intent in an event that the board has no use for.
    pub fn handle(
        &mut self,
        event: BoardEvent,
        controls: Controls,
        cx: &mut Context,
    ) -> Option<Intent> {
        let gesture = match event {
            // A button that joins or leaves another comes as a movement.
            BoardEvent::Pointer(Phase::Down | Phase::Move, pointer)
                if pointer.button == Button::Chord =>
            {
                (self.pointers, self.hovered) = (Pointers::default(), None);
                (self.chord, self.shows_cursor) = (Some(pointer.at), false);
                None
            }
            BoardEvent::Pointer(Phase::Move | Phase::Up, pointer) if self.chord.is_some() => {
                // A movement in which no button changed means that the release went unheard.
                let is_release = pointer.button != Button::None;
                let cell =
                    self.chord.take().filter(|_| is_release).and(self.camera.cell_at(pointer.at));
                return Some(cell.map_or(Intent::Look, Intent::Chord));
            }
            BoardEvent::Pointer(Phase::Down, pointer) => return self.press(pointer, controls, cx),
            BoardEvent::Pointer(Phase::Up, pointer) => {
                self.pointers.release(pointer.id, pointer.at)
            }
            BoardEvent::Pointer(Phase::Move, pointer) => {
                let can_hover = !pointer.is_touch && controls == Controls::Cursor;
                let hovered = self.camera.cell_at(pointer.at).filter(|_| can_hover);
                let has_moved = std::mem::replace(&mut self.hovered, hovered) != hovered;
                match self.pointers.slide(pointer.id, pointer.at) {
                    None if !has_moved => return None,
                    slid => slid,
                }
            }
            BoardEvent::Pointer(Phase::Cancel, pointer) => {
                self.pointers.cancel(pointer.id);
                self.chord = None;
                None
            }
            // The next movement, if it is still over the board, marks the next cell.
            BoardEvent::Pointer(Phase::Out, _) => return self.hovered.take().map(|_| Intent::Look),
            BoardEvent::Wheel { at, by, has_control } => {
                return self.turn_wheel(at, by, has_control);
            }
            BoardEvent::Activated(place) => return Some(Intent::Tap(self.grid.cell_at(place))),
            BoardEvent::Focused { is_visible } => {
                self.shows_cursor |= is_visible;
                None
            }
        };
        let intent = gesture.and_then(|gesture| self.interpret(gesture, controls, cx));
        Some(intent.unwrap_or(Intent::Look))
    }

    /// Looking around a board that takes no moves: the pointer pans and zooms, and arrows move
    /// the cursor.
    pub fn browse(&mut self, event: Event, game: &dyn Game, cx: &mut Context) -> Change {
        match event {
            Event::Board(event) if self.handle(event, Controls::Cursor, cx).is_some() => {}
            Event::Key(key) => match (key.zoom(), key.direction()) {
                (Some(factor), _) => self.zoom_by(factor),
                (_, Some(way)) => self.step_cursor(way, game),
                _ => return Change::None,
            },
            Event::Frame => drop(self.wait(Controls::Cursor, cx)),
            _ => return Change::None,
        }
        Change::Picture
    }

    /// The long press, if one has fallen due.
    pub fn wait(&mut self, controls: Controls, cx: &mut Context) -> Option<Intent> {
        let gesture = self.pointers.wait(cx.env.now)?;
        self.interpret(gesture, controls, cx)
    }

    fn press(&mut self, pointer: Pointer, controls: Controls, cx: &Context) -> Option<Intent> {
        let Pointer { id, at, is_touch, .. } = pointer;
        (self.shows_cursor, self.chord, self.pressed_at) = (false, None, cx.env.now);
        if let Some(point) = self.minimap.point_at(at) {
            self.camera.look_at(point);
            self.is_following = false;
            return Some(Intent::Look);
        }
        // A finger that lifted while a dialog covered the board was never reported.
        if pointer.is_primary {
            self.pointers = Pointers::default();
        }
        self.pointers.is_touch = is_touch;
        match pointer.button {
            Button::Main => {}
            Button::Second => {
                return Some(self.camera.cell_at(at).map_or(Intent::Look, Intent::Second));
            }
            Button::Chord | Button::Other | Button::None => return None,
        }
        let sliding = match controls {
            // The browser is about to scroll the page, and a drag only keeps this from being a tap.
            _ if is_touch && !self.takes_slides => Sliding::Drags,
            Controls::Steps | Controls::Timed { .. } if is_touch => Sliding::Swipes,
            _ if is_touch || !self.camera.shows_all() => Sliding::Drags,
            _ => Sliding::Nothing,
        };
        let may_be_long = is_touch && self.kind.cell_action().is_some();
        self.pointers.press(id, at, sliding, may_be_long.then_some(cx.env.now));
        Some(Intent::Look)
    }

    fn interpret(
        &mut self,
        gesture: Gesture,
        controls: Controls,
        cx: &mut Context,
    ) -> Option<Intent> {
        let is_too_small =
            self.pointers.is_touch && controls == Controls::Cursor && self.camera.scale() < FINGER;
        let is_stale = self.pointers.is_touch && self.pressed_at < self.shifted_at + SHIFT_MILLIS;
        match gesture {
            Gesture::Swipe(way) => return Some(Intent::Swipe(way)),
            Gesture::Tap { .. } | Gesture::LongPress(_) if is_stale => return None,
            Gesture::Drag(_) if self.pointers.is_touch && !self.takes_slides => return None,
            Gesture::Tap { from: at, .. } if is_too_small => {
                self.point_at(self.camera.cell_at(at)?);
                self.camera.zoom_for_a_finger(at);
                self.zoomed_at = Some(at);
                cx.announce(&say::zoomed());
                return Some(Intent::Note);
            }
            Gesture::Tap { from, to } => {
                return self
                    .camera
                    .cell_at(from)
                    .filter(|&cell| self.camera.cell_at(to) == Some(cell))
                    .map(Intent::Tap);
            }
            Gesture::LongPress(at) => return self.camera.cell_at(at).map(Intent::Second),
            Gesture::Drag(by) => self.camera.drag(by),
            Gesture::Pinch { centre, factor, by } => {
                self.camera.drag(by);
                self.camera.zoom_by(factor, centre);
            }
        }
        self.is_following = false;
        self.zoomed_at.take().map(|_| Intent::Note)
    }

    /// Ctrl with the wheel, which is also how a touchpad pinches, zooms. The wheel alone scrolls
    /// the board if that can move, and otherwise is left to the page.
    fn turn_wheel(&mut self, at: Point, by: Point, has_control: bool) -> Option<Intent> {
        let before = self.camera.origin();
        if has_control {
            self.camera.zoom_by(1.0 + within(by.y / 200.0, -0.2, 0.25), at);
        } else {
            self.camera.drag(by);
        }
        if !has_control && self.camera.origin() == before {
            return None;
        }
        self.is_following = false;
        Some(Intent::Look)
    }

    /// Puts the cursor where the player pointed, without moving the view from under the pointer.
    pub fn point_at(&mut self, cell: Cell) {
        (self.cursor, self.is_following, self.zoomed_at) = (cell, false, None);
    }
}
