//! A small map in the corner, for a board that is larger than the view.

use crate::game::{Game, Kind};
use crate::scene::camera::Camera;
use crate::scene::{Colour, Image, Point, Rect, Scene, Style, within};
use std::rc::Rc;

#[derive(Default)]
pub struct Minimap {
    /// The board's picture, which never changes.
    ground: Option<Image>,
    /// Where it is shown, in CSS pixels, and the pixels to a cell.
    place: Option<(Rect, f32)>,
}

impl Minimap {
    /// The point of the board that a pixel on the map stands for.
    pub fn point_at(&self, pixel: Point) -> Option<Point> {
        let (place, scale) = self.place.filter(|(place, _)| place.contains(pixel))?;
        Some((pixel - place.corner) * (1.0 / scale))
    }

    /// Draws in pixels.
    pub fn draw(&mut self, scene: &mut Scene, kind: &Kind, game: &dyn Game, camera: &Camera) {
        self.place = None;
        let facts = game.facts();
        if camera.shows_all() || facts.goal.is_none() {
            return;
        }
        let (window, cells) = (camera.window(), Rect::from(game.size()).extent);
        let scale = (window.extent.x * 0.26).min(150.0) / cells.x.max(cells.y);
        let extent = Point::new((cells.x * scale).max(6.0), (cells.y * scale).max(6.0));
        let place =
            Rect { corner: window.corner.by(window.extent.x - extent.x - 10.0, 10.0), extent };
        self.place = Some((place, scale));

        scene.image(place, self.ground.get_or_insert_with(|| draw_ground(game)));
        scene.frame(place.shrunk(-2.0), 3.0, 4.0, Colour::SURFACE);
        let on_map = |point: Point| {
            place.corner
                + Point::new(within(point.x, 0.0, cells.x), within(point.y, 0.0, cells.y)) * scale
        };
        let [first, last] = [window.corner, window.corner + window.extent]
            .map(|pixel| on_map(camera.point_at(pixel)));
        scene.frame(Rect { corner: first, extent: last - first }, 1.0, 1.5, Colour::INK);
        let accent = kind.colours.first().copied().unwrap_or(Colour::ACCENT);
        for (cell, colour) in [(facts.goal, Colour::GOOD), (facts.head, accent)] {
            for (radius, colour) in [(4.5, Colour::SURFACE), (3.0, colour)] {
                cell.iter().for_each(|&cell| scene.circle(on_map(cell.into()), radius, colour));
            }
        }
    }
}

fn draw_ground(game: &dyn Game) -> Image {
    let size = game.size();
    let mut scene = Scene { style: Style::Map, ..Scene::whole(size) };
    game.draw(&mut scene);
    let scale = (300.0 / size.rows.max(size.cols) as f32).min(2.0);
    Image(Rc::new((scene, size, scale)))
}
