//! Painting shapes on a canvas. Everything here is in device pixels.

use super::palette::{FONT, Palette};
use super::platform::create;
use crate::scene::{Colour, Form, Image, Paint, Point, Rect, Shape, items, within};
use std::f64::consts::TAU;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// How many tiles are painted once, side by side, to be copied from.
const STRIP: usize = 16;
#[cfg(feature = "learn")]
const MONO: Colour = Colour(&crate::scene::Swatch { name: "mono", values: None });

/// What is kept from frame to frame, for as long as a canvas keeps its size and its colours.
pub struct Easel {
    context: CanvasRenderingContext2d,
    /// Small canvases that are copied from, with their colour and the width of a tile.
    strips: Vec<(Colour, f32, HtmlCanvasElement)>,
    image: Option<(Image, HtmlCanvasElement)>,
    /// Whether this is a console, whose letters are all of one width.
    #[cfg(feature = "learn")]
    is_mono: bool,
}

impl Easel {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        Some(Self {
            context,
            strips: Vec::new(),
            image: None,
            #[cfg(feature = "learn")]
            is_mono: canvas.has_attribute("data-mono"),
        })
    }

    /// Wipes `areas`, and paints within them whichever of `shapes` reach there.
    pub fn repaint(&mut self, areas: &[Rect], shapes: &[Shape], palette: &Palette) {
        self.context.save();
        self.context.begin_path();
        for area in areas {
            let ((x, y), (width, height)) = (pair(area.corner), pair(area.extent));
            self.context.clear_rect(x, y, width, height);
            self.context.rect(x, y, width, height);
        }
        self.context.clip();
        let mut painter = Painter {
            easel: self,
            palette,
            fill: None,
            stroke: None,
            opacity: 1.0,
            font_pixels: 0,
        };
        for shape in shapes {
            let reach = shape.reach();
            if areas.iter().any(|area| area.overlaps(reach)) {
                painter.paint(shape);
            }
        }
        self.context.restore();
    }
}

struct Painter<'a> {
    easel: &'a mut Easel,
    palette: &'a Palette,
    // What the context is set to. Setting it again is the slow part of drawing.
    fill: Option<Colour>,
    stroke: Option<Colour>,
    opacity: f32,
    font_pixels: u32,
}

impl Painter<'_> {
    fn paint(&mut self, shape: &Shape) {
        self.set_paint(shape.paint, shape.stroke.is_some());
        let context = &self.easel.context;
        match &shape.form {
            Form::Text(centre, size, text) => return self.write(text, pair(*centre), *size),
            Form::Tiles(first, count) => return self.paint_tiles(*first, *count, shape.paint),
            Form::Image(place, image) => return self.paint_image(*place, image),
            Form::Rect(rect, radius) => {
                // Whole pixels keep the edges crisp, and the gaps between tiles even.
                let (left, top) = rounded(rect.corner);
                let (right, bottom) = rounded(rect.corner + rect.extent);
                if *radius == 0.0 && shape.stroke.is_none() {
                    return context.fill_rect(left, top, right - left, bottom - top);
                }
                context.begin_path();
                let context: &Unchecked = context.unchecked_ref();
                context.round_rect(left, top, right - left, bottom - top, radius.max(0.0).into());
            }
            Form::Circle(centre, radius) => {
                let (x, y) = pair(*centre);
                context.begin_path();
                let _ = context.arc(x, y, radius.max(0.0).into(), 0.0, TAU);
            }
            Form::Path(points) => {
                context.begin_path();
                points.iter().for_each(|point| context.line_to(point.x.into(), point.y.into()));
            }
        }
        match shape.stroke {
            Some(width) => {
                context.set_line_width(width.into());
                context.stroke();
            }
            None => context.fill(),
        }
    }

    /// Copying tiles is several times quicker than filling their curves, but is sharp only where
    /// they are a whole number of pixels wide.
    fn paint_tiles(&mut self, first: Rect, count: usize, paint: Paint) {
        let side = first.extent.x.round();
        if (first.extent.x - side).abs() > 0.001 {
            return tiles(first, count, paint).iter().for_each(|tile| self.paint(tile));
        }
        let strip = self.strip(paint.colour, side);
        let ((left, top), side) = (rounded(first.corner), f64::from(side));
        for done in (0..count).step_by(STRIP) {
            let (x, width) = (left + done as f64 * side, (count - done).min(STRIP) as f64 * side);
            let context: &Unchecked = self.easel.context.unchecked_ref();
            context.copy(&strip, 0.0, 0.0, width, side, x, top, width, side);
        }
    }

    fn strip(&mut self, colour: Colour, side: f32) -> HtmlCanvasElement {
        self.easel.strips.retain(|strip| strip.1 == side);
        if let Some((.., canvas)) = self.easel.strips.iter().find(|strip| strip.0 == colour) {
            return canvas.clone();
        }
        let shapes = tiles(Rect::new(0.0, 0.0, side, side), STRIP, colour.into());
        let canvas = self.sprite(Point::new(STRIP as f32, 1.0) * side, &shapes);
        self.easel.strips.push((colour, side, canvas.clone()));
        canvas
    }

    fn paint_image(&mut self, place: Rect, image: &Image) {
        if self.easel.image.as_ref().is_none_or(|(painted, _)| painted != image) {
            let (mut scene, size, scale) = (*image.0).clone();
            scene.transform(0, Point::default(), scale);
            let canvas = self.sprite(Rect::from(size).extent * scale, &scene.shapes);
            self.easel.image = Some((image.clone(), canvas));
        }
        let Some((_, canvas)) = &self.easel.image else { return };
        let ((x, y), (width, height)) = (pair(place.corner), pair(place.extent));
        let (all_across, all_down) = (canvas.width().into(), canvas.height().into());
        let context: &Unchecked = self.easel.context.unchecked_ref();
        context.copy(canvas, 0.0, 0.0, all_across, all_down, x, y, width, height);
    }

    fn sprite(&self, extent: Point, shapes: &[Shape]) -> HtmlCanvasElement {
        let canvas: HtmlCanvasElement = create("canvas").unchecked_into();
        canvas.set_width((extent.x.round() as u32).max(1));
        canvas.set_height((extent.y.round() as u32).max(1));
        if let Some(mut easel) = Easel::new(&canvas) {
            let all = Rect { corner: Point::default(), extent: extent.by(1.0, 1.0) };
            easel.repaint(&[all], shapes, self.palette);
        }
        canvas
    }

    fn write(&mut self, text: &str, (x, y): (f64, f64), size: f32) {
        let pixels = (size.round() as u32).max(1);
        if std::mem::replace(&mut self.font_pixels, pixels) != pixels {
            self.easel.context.set_font(&format!("700 {pixels}px {}", self.palette.text(FONT)));
            #[cfg(feature = "learn")]
            if self.easel.is_mono {
                self.easel.context.set_font(&format!("{pixels}px {}", self.palette.text(MONO)));
            }
        }
        // Digits and capitals stand about 0.72 of the size tall, so this puts their middle at `y`.
        let _ = self.easel.context.fill_text(text, x, (y + f64::from(pixels) * 0.36).round());
    }

    fn set_paint(&mut self, Paint { colour, opacity }: Paint, stroked: bool) {
        let context: &Unchecked = self.easel.context.unchecked_ref();
        if stroked && self.stroke.replace(colour) != Some(colour) {
            context.set_stroke(&self.palette.value(colour));
        } else if !stroked && self.fill.replace(colour) != Some(colour) {
            context.set_fill(&self.palette.value(colour));
        }
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.easel.context.set_global_alpha(within(opacity, 0.0, 1.0).into());
        }
    }
}

fn tiles(first: Rect, count: usize, paint: Paint) -> Vec<Shape> {
    let tile = |place: usize| {
        let (rect, radius) = items::tile_in(first.by(place as f32 * first.extent.x, 0.0));
        Shape { form: Form::Rect(rect, radius), paint, stroke: None }
    };
    (0..count).map(tile).collect()
}

// web-sys wraps these in a `try`, or copies their text, which a call made for every tile is better without.
#[wasm_bindgen]
extern "C" {
    type Unchecked;

    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Unchecked, colour: &JsValue);

    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Unchecked, colour: &JsValue);

    #[wasm_bindgen(method, js_name = roundRect)]
    fn round_rect(this: &Unchecked, x: f64, y: f64, width: f64, height: f64, radius: f64);

    #[wasm_bindgen(method, js_name = drawImage)]
    fn copy(
        this: &Unchecked,
        source: &HtmlCanvasElement,
        from_x: f64,
        from_y: f64,
        from_width: f64,
        from_height: f64,
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    );
}

fn pair(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

fn rounded(point: Point) -> (f64, f64) {
    (point.x.round().into(), point.y.round().into())
}
