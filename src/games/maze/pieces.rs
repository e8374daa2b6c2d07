//! The maze's pieces, which the lessons draw too.

use super::colours;
use crate::board::Cell;
use crate::scene::{Colour, Point, Rect, Scene};

/// The maze's food: a golden fruit.
pub fn treasure(scene: &mut Scene, at: Point) {
    scene.circle(at, 0.31, Colour::GOLD_EDGE);
    scene.circle(at, 0.255, Colour::GOLD);
    scene.line(&[at.by(0.04, -0.28), at.by(0.17, -0.37)], 0.13, colours::LEAF);
    scene.circle(at.by(-0.09, -0.08), 0.06, Colour::LIGHT);
}

/// Draws the walls in view as joined, rounded blocks that stand above the floor.
pub fn walls(scene: &mut Scene, is_wall: &dyn Fn(Cell) -> bool) {
    let mut blocks = Vec::new();
    for cell in scene.cells().into_iter().filter(|&cell| is_wall(cell)) {
        let wall_at = |down: isize, right: isize| {
            let other =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            scene.shows(other) && is_wall(other)
        };
        let (from_left, from_above) = (wall_at(0, -1), wall_at(-1, 0));
        let across = (1..).take_while(|&by| !from_left && wall_at(0, by)).count();
        let down = (1..).take_while(|&by| !from_above && wall_at(by, 0)).count();
        let mut block = |width: usize, height: usize| {
            let extent = Point::new(1.0 + width as f32, 1.0 + height as f32);
            blocks.push(Rect { extent, ..cell.into() }.shrunk(0.17));
        };
        // One long block for each run of wall, from its first tile, keeps the shapes few.
        if across > 0 || (down == 0 && !from_left && !from_above) {
            block(across, 0);
        }
        if down > 0 {
            block(0, down);
        }
        if wall_at(0, 1) && wall_at(1, 0) && wall_at(1, 1) {
            block(1, 1);
        }
    }
    for (drop, colour) in [(0.07, colours::WALL_EDGE), (-0.05, colours::WALL)] {
        blocks.iter().for_each(|block| scene.rect(block.by(0.0, drop), 0.2, colour));
    }
}
