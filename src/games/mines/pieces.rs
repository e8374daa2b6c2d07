//! Minesweeper's pieces, which the lessons draw too.

use super::colours;
use crate::scene::{Colour, Point, Scene};

pub fn flag(scene: &mut Scene, at: Point, size: f32) {
    let place = |x, y| at + Point::new(x, y) * size;
    scene.line(&[place(-0.16, -0.26), place(-0.16, 0.28)], 0.08 * size, Colour::DARK);
    scene.polygon(&[place(-0.14, -0.31), place(0.3, -0.11), place(-0.14, 0.09)], colours::FLAG);
}

pub fn mine(scene: &mut Scene, at: Point, colour: Colour, glint: Colour) {
    for (x, y) in [(0.31, 0.0), (0.0, 0.31), (0.22, 0.22), (0.22, -0.22)] {
        scene.line(&[at.by(x, y), at.by(-x, -y)], 0.09, colour);
    }
    scene.circle(at, 0.235, colour);
    scene.circle(at.by(-0.075, -0.075), 0.06, glint);
}
