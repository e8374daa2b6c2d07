//! Snake's pieces, which the lessons draw too.

use super::colours;
use crate::scene::{Colour, Point, Scene};

pub fn apple(scene: &mut Scene, at: Point, size: f32) {
    let place = |x, y| at + Point::new(x, y) * size;
    scene.circle(place(-0.07, 0.06), 0.34 * size, colours::FOOD);
    scene.circle(place(0.07, 0.06), 0.34 * size, colours::FOOD);
    scene.line(&[place(0.04, -0.3), place(0.17, -0.41)], 0.15 * size, colours::HEDGE);
    scene.circle(place(-0.17, -0.06), 0.07 * size, Colour::LIGHT.faded(0.7));
}

/// A boulder on the four cells that meet at `at`.
pub fn rock(scene: &mut Scene, at: Point) {
    const OUTLINE: [(f32, f32); 8] = [
        (-0.94, -0.45),
        (-0.55, -0.92),
        (0.4, -0.95),
        (0.9, -0.55),
        (0.95, 0.55),
        (0.62, 0.94),
        (-0.6, 0.93),
        (-0.95, 0.58),
    ];
    const TOP_FACE: [(f32, f32); 5] =
        [(-0.72, -0.36), (-0.44, -0.72), (0.32, -0.75), (0.55, -0.2), (-0.15, 0.2)];
    scene.polygon(&OUTLINE.map(|(x, y)| at.by(x, y)), colours::ROCK);
    scene.polygon(&TOP_FACE.map(|(x, y)| at.by(x, y)), colours::ROCK_FACE);
    let crack = [at.by(0.6, 0.15), at.by(0.25, 0.42), at.by(0.3, 0.7)];
    scene.line(&crack, 0.08, colours::ROCK_FACE);
}

/// Two rings round a dark hole.
pub fn portal(scene: &mut Scene, at: Point) {
    scene.circle(at, 0.5, Colour::DARK);
    scene.ring(at, 0.44, 0.16, colours::PORTAL);
    scene.ring(at, 0.19, 0.07, Colour::LIGHT);
}
