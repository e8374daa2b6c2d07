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
