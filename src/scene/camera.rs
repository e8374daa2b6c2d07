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
    /// The size of a cell that the player has zoomed to.
    zoom: Option<f32>,
    /// Its size until then. Without this too, the board is as large as fits.
    usual: Option<f32>,
    /// The point of the board, in cells, that is wanted in the middle of the window.
    centre: Point,
    /// How far the centre may be from the board's middle even if that wastes room beyond an edge.
    overscroll: Point,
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
            usual: None,
            centre: bounds.centre(),
            overscroll: Point::default(),
        }
    }

    /// When only the height changes, as it does for a longer message or a browser's bar, the board
    /// stays where it is if it can.
    pub fn set_window(&mut self, window: Rect, ratio: f32) {
        if (window, ratio) == (self.window, self.ratio) {
            return;
        }
        let (origin, scale, showed_all) = (self.origin(), self.scale(), self.shows_all());
        let is_as_wide = window.extent.x == self.window.extent.x;
        (self.window, self.ratio, self.overscroll) = (window, ratio, Point::default());
        if is_as_wide && self.scale() == scale {
            self.pin(Point::default(), origin);
            if showed_all && !self.shows_all() {
                self.overscroll = Point::default();
            }
        }
    }

    /// A new size ends any zoom, unless the board has yet to be shown.
    pub fn set_usual_scale(&mut self, usual: Option<f32>) {
        if std::mem::replace(&mut self.usual, usual) != usual && self.window != Rect::default() {
            (self.zoom, self.overscroll) = (None, Point::default());
        }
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
        let wanted = self.zoom.or(self.usual).or(self.whole()).unwrap_or(partial);
        (wanted * self.ratio).floor().max(1.0) / self.ratio
    }

    pub fn shows_all(&self) -> bool {
        self.way_into_view(self.bounds).length() < 1.5
    }

    /// By how many pixels the board has to move for an area of it to be in the window.
    fn way_into_view(&self, area: Rect) -> Point {
        let before = self.origin() + area.corner * self.scale() - self.window.corner;
        let after = self.window.extent - area.extent * self.scale() - before;
        let way = |before: f32, after: f32| {
            if before < after { -before.min(0.0) } else { after.min(0.0) }
        };
        Point::new(way(before.x, after.x), way(before.y, after.y))
    }

    /// The centre, moved if need be so that no room is wasted beyond an edge.
    fn settled_centre(&self) -> Point {
        let slack = (self.bounds.extent - self.window.extent * (1.0 / self.scale())) * 0.5;
        let (middle, slack) =
            (self.bounds.centre(), Point::new(slack.x.max(0.0), slack.y.max(0.0)));
        let (off, over) = (self.centre - middle, self.overscroll);
        let settle = |off, slack: f32, over: f32| within(off, over.min(-slack), over.max(slack));
        middle.by(settle(off.x, slack.x, over.x), settle(off.y, slack.y, over.y))
    }

    /// Puts a point of the board under a pixel, whatever room that wastes.
    fn pin(&mut self, point: Point, pixel: Point) {
        self.centre = point - (pixel - self.window.centre()) * (1.0 / self.scale());
        self.overscroll = self.centre - self.bounds.centre();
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

    /// Room beyond an edge that this wins back is not given up again.
    pub fn look_at(&mut self, point: Point) {
        self.centre = point;
        self.overscroll = self.settled_centre() - self.bounds.centre();
    }

    /// Moves the board with a finger that has moved by so many pixels.
    pub fn drag(&mut self, by: Point) {
        self.look_at(self.settled_centre() - by * (1.0 / self.scale()));
    }

    /// Zooms, keeping what is under `pixel` where it is.
    pub fn zoom_by(&mut self, factor: f32, pixel: Point) {
        let anchor = self.point_at(pixel);
        let wanted = (self.zoom.unwrap_or(self.scale()) * factor).min(LARGEST);
        self.zoom = match (self.whole(), self.usual) {
            (Some(whole), None) => Some(wanted).filter(|&wanted| wanted > whole),
            (whole, _) => Some(wanted.max(whole.unwrap_or(SMALLEST).min(SMALLEST))),
        };
        self.pin(anchor, pixel);
        self.overscroll = Point::default();
    }

    /// Zooms so that the cell under `pixel` stays there, even at the edge of the board.
    pub fn zoom_for_a_finger(&mut self, pixel: Point) {
        // A point on the very rim of its cell could be rounded into the next.
        let inside = |place: f32| place.floor() + within(place - place.floor(), 0.15, 0.85);
        let anchor = self.point_at(pixel);
        self.zoom = Some(COMFORTABLE);
        self.pin(Point::new(inside(anchor.x), inside(anchor.y)), pixel);
    }

    /// Moves as little as will show a cell, with half of each neighbour.
    pub fn bring_into_view(&mut self, cell: Cell) {
        if self.way_into_view(cell.into()) != Point::default() {
            self.drag(self.way_into_view(Rect::from(cell).shrunk(-0.5)));
        }
    }

    pub fn set_zoom(&mut self, zoom: Option<f32>) {
        self.zoom = zoom.map(|zoom| within(zoom, SMALLEST, LARGEST));
    }

    /// Moves as little as will keep `point` well inside the window.
    pub fn follow(&mut self, point: Point) {
        if self.shows_all() {
            return;
        }
        let reach = self.window.extent * (0.22 / self.scale());
        let off = self.settled_centre() - point;
        self.look_at(point.by(within(off.x, -reach.x, reach.x), within(off.y, -reach.y, reach.y)));
    }
}
