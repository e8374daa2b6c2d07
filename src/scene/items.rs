//! Small things that games and lessons both draw, each about one cell in size.

use super::{Colour, Point, Rect, Scene};
use crate::board::{Cell, Direction};

/// A hidden Minesweeper cell. As `size` goes from 1 to 0 it shrinks away.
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

pub fn flag(scene: &mut Scene, at: Point, size: f32) {
    let place = |x, y| at + Point::new(x, y) * size;
    scene.line(&[place(-0.16, -0.26), place(-0.16, 0.28)], 0.08 * size, Colour::Dark);
    scene.polygon(&[place(-0.14, -0.31), place(0.3, -0.11), place(-0.14, 0.09)], Colour::Flag);
}

pub fn mine(scene: &mut Scene, at: Point, colour: Colour, glint: Colour) {
    for (x, y) in [(0.31, 0.0), (0.0, 0.31), (0.22, 0.22), (0.22, -0.22)] {
        scene.line(&[at.by(x, y), at.by(-x, -y)], 0.09, colour);
    }
    scene.circle(at, 0.235, colour);
    scene.circle(at.by(-0.075, -0.075), 0.06, glint);
}

pub fn apple(scene: &mut Scene, at: Point, size: f32) {
    let place = |x, y| at + Point::new(x, y) * size;
    scene.circle(place(-0.07, 0.06), 0.34 * size, Colour::Food);
    scene.circle(place(0.07, 0.06), 0.34 * size, Colour::Food);
    scene.line(&[place(0.04, -0.3), place(0.17, -0.41)], 0.15 * size, Colour::Hedge);
    scene.circle(place(-0.17, -0.06), 0.07 * size, Colour::Light.faded(0.7));
}

/// The maze's food: a golden fruit.
pub fn treasure(scene: &mut Scene, at: Point) {
    scene.circle(at, 0.31, Colour::GoldEdge);
    scene.circle(at, 0.255, Colour::Gold);
    scene.line(&[at.by(0.04, -0.28), at.by(0.17, -0.37)], 0.13, Colour::Hedge);
    scene.circle(at.by(-0.09, -0.08), 0.06, Colour::Light);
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

/// An O that is drawn clockwise as `progress` goes from 0 to 1.
pub fn nought(scene: &mut Scene, at: Point, radius: f32, progress: f32, colour: Colour) {
    if progress >= 1.0 {
        return scene.ring(at, radius, radius * 0.47, colour);
    }
    let drawn = Point::round(40).into_iter().take(2 + (progress * 39.0) as usize);
    scene.line(&drawn.map(|spoke| at + spoke * radius).collect::<Vec<_>>(), radius * 0.47, colour);
}

pub fn chevron(scene: &mut Scene, at: Point, way: Direction, size: f32, colour: Colour) {
    let forward = Point::from(way) * size;
    let (tip, back) = (at + forward * 0.5, at - forward * 0.5);
    scene.line(&[back + forward.across(), tip, back - forward.across()], size * 0.6, colour);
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
    for (drop, colour) in [(0.07, Colour::WallEdge), (-0.05, Colour::Wall)] {
        blocks.iter().for_each(|block| scene.rect(block.by(0.0, drop), 0.2, colour));
    }
}
