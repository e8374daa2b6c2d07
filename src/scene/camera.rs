//! Which part of a board is in view, and how large: from cells to pixels and back.

use super::within;
use super::{Point, Rect};
use crate::board::{Cell, Size};
use std::ops::Range;

/// The smallest target for a finger, in CSS pixels (WCAG 2.5.8).
pub const FINGER: f32 = 24.0;
/// The size of a cell after a tap has zoomed in.
const COMFORTABLE: f32 = 34.0;
const SMALLEST: f32 = 14.0;
const LARGEST: f32 = 200.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    size: Size,
    /// All that is drawn, in cells.
    bounds: Rect,
    /// Where on the canvas the board may appear, in CSS pixels.
    window: Rect,
    /// Device pixels to a CSS pixel.
    ratio: f32,
    /// The size of a cell that the player chose. Without it, the board is as large as fits.
    zoom: Option<f32>,
    /// The point of the board, in cells, that is wanted in the middle of the window.
    centre: Point,
}

impl Camera {
    pub fn new(size: Size, border: f32) -> Self {
        let bounds = Rect::from(size).shrunk(-border);
        Self {
            size,
            bounds,
            window: Rect::default(),
            ratio: 1.0,
            zoom: None,
            centre: bounds.centre(),
        }
    }

    pub fn set_window(&mut self, window: Rect, ratio: f32) {
        (self.window, self.ratio) = (window, ratio);
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    pub fn zoom(&self) -> Option<f32> {
        self.zoom
    }

    /// The scale at which the whole board shows, unless that is too small to play at.
    fn whole(&self) -> Option<f32> {
        let (room, needed) = (self.window.extent, self.bounds.extent);
        let fitting = within((room.x / needed.x).min(room.y / needed.y), 1.0, LARGEST);
        (fitting >= SMALLEST || self.size.count() <= 1000).then_some(fitting)
    }

    /// CSS pixels to a cell. It is a whole number of device pixels, which keeps edges sharp.
    pub fn scale(&self) -> f32 {
        let partial = within(self.window.extent.y / 20.0, FINGER + 1.0, 60.0);
        let wanted = self.zoom.or(self.whole()).unwrap_or(partial);
        (wanted * self.ratio).floor().max(1.0) / self.ratio
    }

    pub fn shows_all(&self) -> bool {
        let spare = self.window.extent - self.bounds.extent * self.scale();
        spare.x > -1.0 && spare.y > -1.0
    }

    /// The centre, moved if need be so that no room is wasted beyond an edge.
    fn settled_centre(&self) -> Point {
        let slack = (self.bounds.extent - self.window.extent * (1.0 / self.scale())) * 0.5;
        let (middle, slack) =
            (self.bounds.centre(), Point::new(slack.x.max(0.0), slack.y.max(0.0)));
        let off = self.centre - middle;
        middle.by(within(off.x, -slack.x, slack.x), within(off.y, -slack.y, slack.y))
    }

    /// Where the top left corner of the first cell is, in CSS pixels.
    pub fn origin(&self) -> Point {
        let exact = (self.window.centre() - self.settled_centre() * self.scale()) * self.ratio;
        Point::new(exact.x.round(), exact.y.round()) * (1.0 / self.ratio)
    }

    /// The point of the board that is under a pixel.
    pub fn point_at(&self, pixel: Point) -> Point {
        (pixel - self.origin()) * (1.0 / self.scale())
    }

    pub fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let point = self.point_at(pixel);
        let is_on_board = self.window.contains(pixel) && Rect::from(self.size).contains(point);
        is_on_board.then(|| Cell::new(point.y as usize, point.x as usize))
    }

    /// The rows and the columns in view, with one to spare on each side.
    pub fn in_view(&self) -> (Range<usize>, Range<usize>) {
        let first = self.point_at(self.window.corner);
        let last = self.point_at(self.window.corner + self.window.extent);
        let span = |from: f32, to: f32, limit: usize| {
            (from - 1.0) as usize..limit.min((to + 2.0) as usize)
        };
        (span(first.y, last.y, self.size.rows), span(first.x, last.x, self.size.cols))
    }

    pub fn look_at(&mut self, point: Point) {
        self.centre = point;
    }

    /// Moves the board with a finger that has moved by so many pixels.
    pub fn drag(&mut self, by: Point) {
        self.centre = self.settled_centre() - by * (1.0 / self.scale());
    }

    /// Zooms, keeping what is under `pixel` where it is.
    pub fn zoom_by(&mut self, factor: f32, pixel: Point) {
        let anchor = self.point_at(pixel);
        let wanted = (self.zoom.unwrap_or(self.scale()) * factor).min(LARGEST);
        self.zoom = match self.whole() {
            Some(whole) if wanted <= whole => None,
            Some(_) => Some(wanted),
            None => Some(wanted.max(SMALLEST)),
        };
        self.centre = anchor - (pixel - self.window.centre()) * (1.0 / self.scale());
    }

    pub fn zoom_for_a_finger(&mut self, pixel: Point) {
        self.zoom_by(COMFORTABLE / self.scale(), pixel);
    }

    pub fn set_zoom(&mut self, zoom: Option<f32>) {
        self.zoom = zoom.map(|zoom| within(zoom, SMALLEST, LARGEST));
    }

    /// Moves as little as will keep `point` well inside the window.
    pub fn follow(&mut self, point: Point) {
        let reach = self.window.extent * (0.22 / self.scale());
        let off = self.settled_centre() - point;
        self.centre = point.by(within(off.x, -reach.x, reach.x), within(off.y, -reach.y, reach.y));
    }
}
