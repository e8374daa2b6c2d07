//! A picture as shapes and colour roles, which knows nothing of canvases or themes.
//!
//! The unit is one cell: the cell in row `r` and column `c` is the square from (`c`, `r`) to
//! (`c + 1`, `r + 1`).

mod bounds;
mod colour;
mod point;

pub mod camera;
pub mod confetti;
pub mod creature;
pub mod damage;
pub mod gesture;
pub mod items;
pub mod marks;

pub use bounds::within;
pub(crate) use colour::colours;
pub use colour::{Colour, Paint, Swatch, Theme};
pub use point::{Point, Rect, ease};

use crate::board::{Cell, Size};
use crate::text::{Language, Say};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// With the radius of its corners.
    Rect(Rect, f32),
    /// So many rounded tiles side by side, the first of them in this square.
    Tiles(Rect, usize),
    Circle(Point, f32),
    /// Filled, it is a polygon. Stroked, it is an open line with round ends.
    Path(Vec<Point>),
    /// Centred on the point, at this font size.
    Text(Point, f32, String),
    /// A picture that is painted once, and then only copied into this place.
    Image(Rect, Image),
}

/// A scene with so many cells, to be painted at so many pixels to a cell.
#[derive(Clone, Debug)]
pub struct Image(pub Rc<(Scene, Size, f32)>);

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Shapes,
    /// Like the text-mode originals.
    Characters,
    /// Only what never changes, for a minimap. It is asked only of a game that has a goal.
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub paint: Paint,
    /// The width of the outline, for a shape that is not filled.
    pub stroke: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub shapes: Vec<Shape>,
    /// The cells in view. Only these need drawing.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// How far the last move's animation has got, from 0 to 1.
    pub progress: f32,
    pub style: Style,
}

impl Scene {
    /// A still picture with a whole board in view.
    pub fn whole(size: Size) -> Self {
        Self { rows: 0..size.rows, cols: 0..size.cols, progress: 1.0, ..Self::default() }
    }

    /// The cells in view, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.rows.len() * self.cols.len());
        for row in self.rows.clone() {
            cells.extend(self.cols.clone().map(|col| Cell::new(row, col)));
        }
        cells
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.add(Form::Rect(rect, radius), paint.into(), None);
    }

    /// A rounded tile in `cell`. It joins the row of tiles before it if it can, since a row is
    /// painted about as quickly as one tile.
    pub fn tile(&mut self, cell: Cell, colour: Colour) {
        match self.shapes.last_mut() {
            Some(Shape { form: Form::Tiles(first, count), paint, .. })
                if *paint == colour.into() && first.by(*count as f32, 0.0) == cell.into() =>
            {
                *count += 1
            }
            _ => self.add(Form::Tiles(cell.into(), 1), colour.into(), None),
        }
    }

    /// The outline of a rectangle.
    pub fn frame(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.add(Form::Rect(rect, radius), paint.into(), Some(width));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: impl Into<Paint>) {
        self.add(Form::Circle(centre, radius), paint.into(), None);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.add(Form::Circle(centre, radius), paint.into(), Some(width));
    }

    pub fn line(&mut self, points: &[Point], width: f32, paint: impl Into<Paint>) {
        self.add(Form::Path(points.to_vec()), paint.into(), Some(width));
    }

    pub fn polygon(&mut self, points: &[Point], paint: impl Into<Paint>) {
        self.add(Form::Path(points.to_vec()), paint.into(), None);
    }

    pub fn text(&mut self, centre: Point, size: f32, text: impl Say, paint: impl Into<Paint>) {
        self.add(Form::Text(centre, size, text.say(Language::English)), paint.into(), None);
    }

    pub fn image(&mut self, place: Rect, image: &Image) {
        self.add(Form::Image(place, image.clone()), Colour::INK.into(), None);
    }

    /// Draws each cell in view as a character. A space draws nothing.
    pub fn characters(&mut self, character_at: &dyn Fn(Cell) -> (char, Colour)) {
        for cell in self.cells() {
            let (character, colour) = character_at(cell);
            if character != ' ' {
                self.text(cell.into(), 0.9, character, colour);
            }
        }
    }

    /// Scales and then moves what `draw` adds, to put one picture inside another.
    pub fn inset(&mut self, origin: Point, scale: f32, draw: &mut dyn FnMut(&mut Self)) {
        let first = self.shapes.len();
        draw(self);
        self.transform(first, origin, scale);
    }

    /// Scales and then moves the shapes from the `first` on.
    pub fn transform(&mut self, first: usize, origin: Point, scale: f32) {
        let place = |point: &mut Point| *point = origin + *point * scale;
        for shape in &mut self.shapes[first..] {
            shape.stroke = shape.stroke.map(|width| width * scale);
            match &mut shape.form {
                Form::Rect(rect, radius) => {
                    place(&mut rect.corner);
                    rect.extent = rect.extent * scale;
                    *radius *= scale;
                }
                Form::Tiles(first, _) | Form::Image(first, _) => {
                    place(&mut first.corner);
                    first.extent = first.extent * scale;
                }
                Form::Circle(centre, size) | Form::Text(centre, size, _) => {
                    place(centre);
                    *size *= scale;
                }
                Form::Path(points) => points.iter_mut().for_each(place),
            }
        }
    }

    fn add(&mut self, form: Form, paint: Paint, stroke: Option<f32>) {
        self.shapes.push(Shape { form, paint, stroke });
    }
}
