//! Small things that several games draw, each about one cell in size.

use super::{Colour, Point, Rect, Scene};
use crate::board::{Cell, Direction};

/// A rounded tile. As `size` goes from 1 to 0 it shrinks away.
pub fn tile(scene: &mut Scene, cell: Cell, colour: Colour, size: f32) {
    if size == 1.0 {
        return scene.tile(cell, colour);
    }
    let (rect, radius) = tile_in(Rect::from(cell).shrunk(0.5 - 0.5 * size));
    scene.rect(rect, radius, colour);
}

/// The rectangle of a tile that stands in `square`, and the radius of its corners.
pub fn tile_in(square: Rect) -> (Rect, f32) {
    (square.shrunk(0.045 * square.extent.x), 0.17 * square.extent.x)
}

/// An X that is drawn, stroke by stroke, as `progress` goes from 0 to 1.
pub fn cross(scene: &mut Scene, at: Point, reach: f32, progress: f32, colour: Colour) {
    for (side, done) in [(-1.0, 2.0 * progress), (1.0, 2.0 * progress - 1.0)] {
        let (start, end) = (at.by(side * reach, -reach), at.by(-side * reach, reach));
        if done > 0.0 {
            scene.line(&[start, start.towards(end, done.min(1.0))], reach * 0.55, colour);
        }
    }
}

pub fn chevron(scene: &mut Scene, at: Point, way: Direction, size: f32, colour: Colour) {
    let forward = Point::from(way) * size;
    let (tip, back) = (at + forward * 0.5, at - forward * 0.5);
    scene.line(&[back + forward.across(), tip, back - forward.across()], size * 0.6, colour);
}
