//! A field that suits the screen.

use super::picture::BORDER;
use crate::game::Options;
use crate::scene::Point;

/// In CSS pixels.
const MIN_CELL: f32 = 24.5;
/// The shorter side of a field has no more cells than this, however large the screen.
const MAX_ACROSS: f32 = 16.0;

/// As many large cells as there is `room` for, at a gentle speed.
pub fn fitting(room: Point) -> Options {
    let cell = MIN_CELL.max(room.x.min(room.y) / MAX_ACROSS);
    let count = |pixels: f32| ((pixels / cell - 2.0 * BORDER) as usize).min(28);
    let (rows, cols) = (count(room.y).max(8), count(room.x).max(10));
    Options::default().with("rows", rows).with("cols", cols).with("speed", 2)
}
