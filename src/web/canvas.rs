//! Painting scenes on a canvas, in the theme's colours.

use super::platform::{create, window};
use crate::bounds::within;
use crate::scene::{Colour, Form, Paint, Point, Rect, Scene, Shape, items};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

/// iOS leaves a larger canvas blank.
const MAX_PIXELS: f32 = 16_777_216.0;

const STRIP: usize = 16;

/// The theme's colours, read from the CSS when first needed.
pub struct Palette {
    root: Element,
    values: RefCell<Vec<String>>,
    /// Rows of tiles that have been painted once, to be copied from: their colour and tile width.
    strips: RefCell<Vec<(String, f32, HtmlCanvasElement)>>,
}

impl Palette {
    pub fn new(root: Element) -> Self {
        Self { root, values: RefCell::default(), strips: RefCell::default() }
    }

    /// To be called when the theme, or the host's CSS, may have changed.
    pub fn forget(&self) {
        self.values.take();
    }

    /// The colours in the order of [`Colour`], and after them the font.
    fn value(&self, place: usize) -> String {
        let mut values = self.values.borrow_mut();
        if values.is_empty()
            && let Ok(Some(style)) = window().get_computed_style(&self.root)
        {
            let read =
                |name: &&str| style.get_property_value(&["--", name].concat()).unwrap_or_default();
            *values = Colour::PROPERTIES.iter().chain(&["font"]).map(read).collect();
        }
        values.get(place).cloned().unwrap_or_default()
    }

    /// [`STRIP`] tiles in a row, each `pixels` device pixels wide.
    fn strip(&self, colour: Colour, pixels: f32) -> HtmlCanvasElement {
        let (value, mut strips) = (self.value(colour as usize), self.strips.borrow_mut());
        strips.retain(|strip| strip.1 == pixels);
        if let Some((.., canvas)) = strips.iter().find(|strip| strip.0 == value) {
            return canvas.clone();
        }
        let canvas: HtmlCanvasElement = create("canvas", "").unchecked_into();
        if let Some(mut painter) =
            Painter::at_ratio(&canvas, Point::new(STRIP as f32, 1.0) * pixels, 1.0, self)
        {
            painter.trace_tiles(Rect::new(0.0, 0.0, pixels, pixels), STRIP, colour.into());
        }
        strips.push((value, pixels, canvas.clone()));
        canvas
    }
}

/// A canvas that has been cleared for a new picture.
pub struct Painter<'a> {
    context: CanvasRenderingContext2d,
    palette: &'a Palette,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
    // What the context is set to. Setting it again is the slow part of drawing.
    fill: Option<Colour>,
    stroke: Option<Colour>,
    opacity: f32,
    font_pixels: u32,
}

impl<'a> Painter<'a> {
    /// Gives the canvas a device pixel for every pixel of its `extent`, so that it is sharp.
    pub fn new(canvas: &HtmlCanvasElement, extent: Point, palette: &'a Palette) -> Option<Self> {
        let largest = (MAX_PIXELS / ((extent.x + 1.0) * (extent.y + 1.0))).sqrt();
        let ratio = (window().device_pixel_ratio() as f32).min(largest);
        Self::at_ratio(canvas, extent, ratio, palette)
    }

    fn at_ratio(
        canvas: &HtmlCanvasElement,
        extent: Point,
        ratio: f32,
        palette: &'a Palette,
    ) -> Option<Self> {
        let (width, height) =
            ((extent.x * ratio).round() as u32, (extent.y * ratio).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.clear_rect(0.0, 0.0, width.into(), height.into());
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_global_alpha(1.0);
        let painter = Self {
            context,
            palette,
            ratio,
            fill: None,
            stroke: None,
            opacity: 1.0,
            font_pixels: 0,
        };
        (width > 0 && height > 0).then_some(painter)
    }

    /// Paints a scene whose point (0, 0) is at `origin`, with `scale` CSS pixels to its unit.
    pub fn paint(&mut self, scene: &Scene, origin: Point, scale: f32) {
        let (origin, scale) = (origin * self.ratio, scale * self.ratio);
        scene.shapes.iter().for_each(|shape| self.paint_shape(shape, origin, scale));
    }

    /// Copies another canvas into `place`, which is in CSS pixels.
    pub fn paste(&mut self, source: &HtmlCanvasElement, place: Rect) {
        self.set_paint(Colour::Ink.into(), false);
        let ((x, y), (width, height)) =
            (pair(place.corner * self.ratio), pair(place.extent * self.ratio));
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height);
    }

    fn paint_shape(&mut self, shape: &Shape, origin: Point, scale: f32) {
        let place = |point: Point| pair(origin + point * scale);
        self.set_paint(shape.paint, shape.stroke.is_some());
        let context = &self.context;
        match &shape.form {
            Form::Text(centre, size, text) => {
                return self.write(text, place(*centre), size * scale);
            }
            Form::Tiles(first, count) => {
                let first =
                    Rect { corner: origin + first.corner * scale, extent: first.extent * scale };
                return self.paint_tiles(first, *count, shape.paint);
            }
            Form::Rect(rect, radius) => {
                // Whole pixels keep the edges crisp, and the gaps between tiles even.
                let [(left, top), (right, bottom)] = [rect.corner, rect.corner + rect.extent]
                    .map(place)
                    .map(|(x, y)| (x.round(), y.round()));
                if *radius == 0.0 && shape.stroke.is_none() {
                    return context.fill_rect(left, top, right - left, bottom - top);
                }
                context.begin_path();
                let radius = f64::from((radius * scale).max(0.0));
                context.unchecked_ref::<Rounding>().round_rect(
                    left,
                    top,
                    right - left,
                    bottom - top,
                    radius,
                );
            }
            Form::Circle(centre, radius) => {
                let (x, y) = place(*centre);
                context.begin_path();
                let _ = context.arc(
                    x,
                    y,
                    f64::from((radius * scale).max(0.0)),
                    0.0,
                    std::f64::consts::TAU,
                );
            }
            Form::Path(points) => {
                context.begin_path();
                points.iter().map(|&point| place(point)).for_each(|(x, y)| context.line_to(x, y));
            }
        }
        match shape.stroke {
            Some(width) => {
                context.set_line_width(f64::from(width * scale));
                context.stroke();
            }
            None => context.fill(),
        }
    }

    /// `first` is in device pixels. Copying tiles is several times quicker than filling their curves,
    /// but is sharp only where they are a whole number of pixels wide.
    fn paint_tiles(&mut self, first: Rect, count: usize, paint: Paint) {
        let pixels = first.extent.x.round();
        if (first.extent.x - pixels).abs() > 0.001 {
            return self.trace_tiles(first, count, paint);
        }
        let strip = self.palette.strip(paint.colour, pixels);
        let ((left, top), side) = (pair(first.corner), f64::from(pixels));
        for done in (0..count).step_by(STRIP) {
            let (x, width) =
                (left.round() + done as f64 * side, (count - done).min(STRIP) as f64 * side);
            let _ = self
                .context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &strip,
                    0.0,
                    0.0,
                    width,
                    side,
                    x,
                    top.round(),
                    width,
                    side,
                );
        }
    }

    fn trace_tiles(&mut self, first: Rect, count: usize, paint: Paint) {
        for place in 0..count {
            let (rect, radius) = items::tile_in(first.by(place as f32 * first.extent.x, 0.0));
            self.paint_shape(
                &Shape { form: Form::Rect(rect, radius), paint, stroke: None },
                Point::default(),
                1.0,
            );
        }
    }

    fn write(&mut self, text: &str, (x, y): (f64, f64), size: f32) {
        let pixels = (size.round() as u32).max(1);
        if std::mem::replace(&mut self.font_pixels, pixels) != pixels {
            self.context.set_font(&format!(
                "700 {pixels}px {}",
                self.palette.value(Colour::PROPERTIES.len())
            ));
        }
        // Digits and capitals stand about 0.72 of the size tall, so this puts their middle at `y`.
        let _ = self.context.fill_text(text, x, (y + f64::from(pixels) * 0.36).round());
    }

    fn set_paint(&mut self, Paint { colour, opacity }: Paint, stroked: bool) {
        if stroked && self.stroke.replace(colour) != Some(colour) {
            self.context.set_stroke_style_str(&self.palette.value(colour as usize));
        } else if !stroked && self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&self.palette.value(colour as usize));
        }
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.context.set_global_alpha(within(opacity, 0.0, 1.0).into());
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type Rounding;

    /// web-sys wraps this in a `try`, which a call made for every tile is better without.
    #[wasm_bindgen(method, js_name = roundRect)]
    fn round_rect(this: &Rounding, x: f64, y: f64, width: f64, height: f64, radius: f64);
}

fn pair(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

/// The size that CSS has given an element.
pub fn extent_of(element: &Element) -> Point {
    Point::new(element.client_width() as f32, element.client_height() as f32)
}

/// Paints the `bounds` of a scene in the middle of a canvas, as large as fits.
pub fn paint_picture(canvas: &HtmlCanvasElement, scene: &Scene, bounds: Rect, palette: &Palette) {
    let extent = extent_of(canvas);
    let scale = (extent.x / bounds.extent.x).min(extent.y / bounds.extent.y);
    if let Some(mut painter) = Painter::new(canvas, extent, palette) {
        painter.paint(scene, extent * 0.5 - bounds.centre() * scale, scale);
    }
}
