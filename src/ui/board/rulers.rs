//! The numbers along the edges of a board whose cells can be typed.

use crate::board::Cell;
use crate::scene::camera::Camera;
use crate::scene::within;
use crate::scene::{Colour, Point, Rect, Scene};

/// In CSS pixels.
pub const WIDTH: f32 = 20.0;

/// Draws in pixels. The numbers hug the board, and stay in view when it scrolls under them.
pub fn draw(scene: &mut Scene, camera: &Camera, border: f32, marked: Option<Cell>) {
    let (origin, scale, window) = (camera.origin(), camera.scale(), camera.window());
    let gap = border * scale + WIDTH / 2.0;
    let corner = Point::new((origin.x - gap).max(WIDTH / 2.0), (origin.y - gap).max(WIDTH / 2.0));
    if !camera.shows_all() {
        scene.rect(Rect::new(0.0, 0.0, WIDTH + window.extent.x, WIDTH), 0.0, Colour::PAGE);
        scene.rect(Rect::new(0.0, 0.0, WIDTH, WIDTH + window.extent.y), 0.0, Colour::PAGE);
    }
    let (rows, cols) = camera.in_view();
    let marked = marked.map_or([usize::MAX; 2], |cell| [cell.row, cell.col]);
    for (is_row, places) in [(true, rows), (false, cols)] {
        let is_crowded =
            scale < if is_row { 11.0 } else { 7.0 * (places.end.ilog10() + 1) as f32 + 2.0 };
        for place in places.filter(|place| !is_crowded || place % 2 == 0) {
            let along = (place as f32 + 0.5) * scale;
            let at = if is_row {
                Point::new(corner.x, origin.y + along)
            } else {
                Point::new(origin.x + along, corner.y)
            };
            let colour =
                if marked[usize::from(!is_row)] == place { Colour::INK } else { Colour::MUTED };
            if at.x.max(at.y) > WIDTH {
                scene.text(at, within(scale * 0.4, 9.5, 12.0), place + 1, colour);
            }
        }
    }
}
