//! Tic-tac-toe's pieces, which the lessons draw too.

use crate::scene::{Colour, Point, Scene};

/// An O that is drawn clockwise as `progress` goes from 0 to 1.
pub fn nought(scene: &mut Scene, at: Point, radius: f32, progress: f32, colour: Colour) {
    if progress >= 1.0 {
        return scene.ring(at, radius, radius * 0.47, colour);
    }
    let drawn = Point::round(40).into_iter().take(2 + (progress * 39.0) as usize);
    scene.line(&drawn.map(|spoke| at + spoke * radius).collect::<Vec<_>>(), radius * 0.47, colour);
}
