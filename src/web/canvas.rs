//! A canvas that remembers what it shows, and paints only what has changed.

use super::painter::Easel;
use super::palette::Palette;
use super::platform::window;
use crate::scene::{Point, Rect, Scene, Shape, damage};
use crate::ui::kit::Picture;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

/// iOS leaves a larger canvas blank.
const MAX_PIXELS: f32 = 16_777_216.0;

pub struct Canvas {
    element: HtmlCanvasElement,
    /// In device pixels.
    shapes: Vec<Shape>,
    /// The size and the palette's edition that they were painted with.
    painted_for: Option<(u32, u32, u32)>,
    easel: Option<Easel>,
}

impl Canvas {
    pub fn new(element: Element) -> Self {
        let element = element.unchecked_into();
        Self { element, shapes: Vec::new(), painted_for: None, easel: None }
    }

    /// Device pixels to a CSS pixel, on a canvas of this size.
    pub fn ratio_for(extent: Point) -> f32 {
        let largest = (MAX_PIXELS / ((extent.x + 1.0) * (extent.y + 1.0))).sqrt();
        (window().device_pixel_ratio() as f32).min(largest)
    }

    pub fn show_picture(&mut self, picture: Picture, palette: &Palette) {
        let Picture { mut scene, bounds, is_snapped } = picture;
        let extent = extent_of(&self.element);
        let ratio = Self::ratio_for(extent);
        let mut scale = (extent.x / bounds.extent.x).min(extent.y / bounds.extent.y);
        if is_snapped {
            scale = (scale * ratio).floor() / ratio;
        }
        let mut origin = extent * 0.5 - bounds.centre() * scale;
        if is_snapped {
            origin =
                Point::new((origin.x * ratio).floor(), (origin.y * ratio).floor()) * (1.0 / ratio);
        }
        scene.transform(0, origin, scale);
        self.show(scene, extent, ratio, palette);
    }

    /// The scene and the extent are in CSS pixels. The canvas gets a pixel for each of the
    /// screen's, so that it is sharp.
    pub fn show(&mut self, mut scene: Scene, extent: Point, ratio: f32, palette: &Palette) {
        let (width, height) =
            ((extent.x * ratio).round() as u32, (extent.y * ratio).round() as u32);
        if width == 0 || height == 0 {
            return;
        }
        if ratio != 1.0 {
            scene.transform(0, Point::default(), ratio);
        }
        let now_for = Some((width, height, palette.edition()));
        let areas = if std::mem::replace(&mut self.painted_for, now_for) == now_for {
            damage::between(&self.shapes, &scene.shapes)
        } else {
            self.element.set_width(width);
            self.element.set_height(height);
            self.easel = Easel::new(&self.element);
            vec![Rect::new(0.0, 0.0, width as f32, height as f32)]
        };
        self.shapes = scene.shapes;
        if let Some(easel) = self.easel.as_mut().filter(|_| !areas.is_empty()) {
            easel.repaint(&areas, &self.shapes, palette);
        }
    }
}

/// The size that CSS has given an element.
pub fn extent_of(element: &Element) -> Point {
    Point::new(element.client_width() as f32, element.client_height() as f32)
}
