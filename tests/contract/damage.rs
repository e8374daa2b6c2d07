//! Painting only what has changed gives the same picture as painting all of it.

use crate::support::{for_every_game, played, step};
use glass_arcade::internals::game::Game;
use glass_arcade::internals::scene::{Point, Rect, Scene, Shape, damage};

const CELL_PIXELS: f32 = 20.0;

fn shapes(game: &dyn Game, progress: f32) -> Vec<Shape> {
    let mut scene = Scene { progress, ..Scene::whole(game.size()) };
    game.draw(&mut scene);
    scene.transform(0, Point::default(), CELL_PIXELS);
    scene.shapes
}

/// What is painted at a pixel, from the bottom up.
fn pile(shapes: &[Shape], pixel: Point) -> Vec<&Shape> {
    shapes.iter().filter(|shape| shape.reach().contains(pixel)).collect()
}

#[test]
fn outside_the_damage_every_pixel_has_the_same_shapes_in_the_same_order() {
    for_every_game(1, |mut session, random| {
        let mut old = shapes(session.game(), 1.0);
        while session.moves() < 4 && step(&mut session, random) {
            for progress in [0.4, 1.0] {
                let new = shapes(session.game(), progress);
                let areas = damage::between(&old, &new);
                let size = session.game().size();
                for _ in 0..100 {
                    let pixel = Point::from(size.cell(random.below(size.count()))) * CELL_PIXELS;
                    if !areas.iter().any(|area| area.contains(pixel)) {
                        assert_eq!(pile(&old, pixel), pile(&new, pixel));
                    }
                }
                old = new;
            }
        }
    });
}

#[test]
fn a_still_picture_costs_nothing_and_a_step_a_small_part() {
    let (before, after) = (played("game=snake", "up"), played("game=snake", "up;up"));
    let old = shapes(before.game(), 1.0);
    assert_eq!(damage::between(&old, &old), []);
    let area = |rect: &Rect| rect.extent.x * rect.extent.y;
    let damaged: f32 = damage::between(&old, &shapes(after.game(), 1.0)).iter().map(area).sum();
    let whole = area(&Rect::from(after.game().size())) * CELL_PIXELS * CELL_PIXELS;
    assert!(damaged > 0.0 && damaged < whole / 10.0, "{damaged} of {whole}");
}
