//! The confetti of a win.

use super::{Point, Rect, Scene, colours, ease};
use crate::board::Random;

colours! {
    YELLOW "confetti-yellow" = [0xffc53d, 0xffc94d, 0xffff00, 0xf9f1a5];
    RED "confetti-red" = [0xd13a28, 0xff6f5c, 0xffff00, 0xff7b72];
    BLUE "confetti-blue" = [0x5a90c4, 0x4f80b3, 0x88ccff, 0xcccccc];
    GREEN "confetti-green" = [0x1d7a46, 0x5fcf8e, 0x00ff88, 0x3fdc5c];
    PURPLE "confetti-purple" = [0x7442b8, 0xc39bff, 0x00ffff, 0x61d6d6];
}

/// It flies up from the middle of `area` and falls, as `progress` goes from 0 to 1.
pub fn draw(scene: &mut Scene, area: Rect, progress: f32) {
    let mut random = Random::new("confetti");
    let mut spread = || random.below(1000) as f32 / 1000.0 - 0.5;
    for piece in 0..80 {
        let thrown = Point::new(spread() * area.extent.x, (spread() - 0.35) * 0.7 * area.extent.y);
        let at = area.centre().by(0.0, progress * progress * area.extent.y * 0.45)
            + thrown * ease(progress * 1.6);
        let tumble =
            Point::new(spread(), spread()).towards(Point::new(spread(), spread()), progress * 2.0);
        let paint = ALL[piece % ALL.len()].faded((3.0 - 3.0 * progress).min(1.0));
        scene.line(&[at, at + tumble * 16.0], 6.0, paint);
    }
}
