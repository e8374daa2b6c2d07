//! A small map in the corner, for a board that is larger than the view.

use crate::board::Cell;
use crate::bounds::within;
use crate::games::Game;
use crate::scene::camera::Camera;
use crate::scene::{Colour, Point, Rect, Scene};
use crate::web::canvas::Painter;
use crate::web::context::Context;
use crate::web::platform::create;
use crate::web::settings::Theme;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub struct Minimap {
    /// The board's picture, which changes only with the theme.
    ground: Option<(HtmlCanvasElement, Theme)>,
    /// Where it is shown, in CSS pixels, and the pixels to a cell.
    place: Option<(Rect, f32)>,
}

impl Minimap {
    /// The point of the board that a pixel on the map stands for.
    pub fn point_at(&self, pixel: Point) -> Option<Point> {
        let (place, scale) = self.place.filter(|(place, _)| place.contains(pixel))?;
        Some((pixel - place.corner) * (1.0 / scale))
    }

    pub fn paint(
        &mut self,
        game: &dyn Game,
        camera: &Camera,
        painter: &mut Painter,
        over: &mut Scene,
        cx: &Context,
    ) {
        self.place = None;
        if camera.shows_all() || game.map_colour(Cell::default()).is_none() {
            return;
        }
        let (window, cells) = (camera.window(), Rect::from(game.size()).extent);
        let scale = (window.extent.x * 0.26).min(150.0) / cells.x.max(cells.y);
        let extent = Point::new((cells.x * scale).max(6.0), (cells.y * scale).max(6.0));
        let place =
            Rect { corner: window.corner.by(window.extent.x - extent.x - 10.0, 10.0), extent };
        self.place = Some((place, scale));

        let theme = cx.settings.shown_theme();
        self.ground.take_if(|(_, drawn_in)| *drawn_in != theme);
        painter.paste(&self.ground.get_or_insert_with(|| (draw_ground(game, cx), theme)).0, place);
        over.frame(place.shrunk(-2.0), 3.0, 4.0, Colour::Surface);
        let on_map = |point: Point| {
            place.corner
                + Point::new(within(point.x, 0.0, cells.x), within(point.y, 0.0, cells.y)) * scale
        };
        let [first, last] = [window.corner, window.corner + window.extent]
            .map(|pixel| on_map(camera.point_at(pixel)));
        over.frame(Rect { corner: first, extent: last - first }, 1.0, 1.5, Colour::Ink);
        for (cell, colour) in [(game.goal(), Colour::Good), (game.focus(), Colour::Serpent)] {
            for (radius, colour) in [(4.5, Colour::Surface), (3.0, colour)] {
                cell.iter().for_each(|&cell| over.circle(on_map(cell.into()), radius, colour));
            }
        }
    }
}

/// The walls, where the map is large enough to show them. Otherwise it is one even tint.
fn draw_ground(game: &dyn Game, cx: &Context) -> HtmlCanvasElement {
    const MAX_CELLS: usize = 12_000;
    let canvas: HtmlCanvasElement = create("canvas", "").unchecked_into();
    let (size, whole) = (game.size(), Rect::from(game.size()));
    let mut scene = Scene::default();
    scene.rect(whole, 0.0, Colour::Floor);
    if size.count() <= MAX_CELLS {
        let walls = size.cells().filter(|&cell| game.map_colour(cell) == Some(Colour::Wall));
        walls.for_each(|cell| scene.rect(cell.into(), 0.0, Colour::Wall));
    } else {
        scene.rect(whole, 0.0, Colour::Wall.faded(0.4));
    }
    let scale = if size.count() <= MAX_CELLS { 2.0 } else { 0.2 };
    if let Some(mut painter) =
        Painter::new(&canvas, (whole.extent * scale).by(0.5, 0.5), &cx.palette)
    {
        painter.paint(&scene, Point::default(), scale);
    }
    canvas
}
