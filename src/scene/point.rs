//! Points and rectangles.

use super::within;
use crate::board::{Cell, Direction, Size};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[must_use]
    pub fn by(self, x: f32, y: f32) -> Self {
        self + Self::new(x, y)
    }

    /// The point that is `share` of the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Turned a quarter turn.
    #[must_use]
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// `count` points evenly round the unit circle, clockwise from the top. Repeating one small
    /// turn spares the download a sine and a cosine.
    pub fn round(count: usize) -> Vec<Self> {
        const PARTS: usize = 32;
        let angle = std::f32::consts::TAU / (count * PARTS) as f32;
        let turn = |point: Self, _| point * (1.0 - angle * angle / 2.0) + point.across() * angle;
        let mut points = vec![Self::new(0.0, -1.0)];
        for last in 0..count - 1 {
            points.push((0..PARTS).fold(points[last], turn));
        }
        points
    }
}

/// The middle of the cell.
impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
    }
}

impl From<Direction> for Point {
    fn from(way: Direction) -> Self {
        let (down, right) = way.offset();
        Self::new(right as f32, down as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub corner: Point,
    /// The width and the height.
    pub extent: Point,
}

impl Rect {
    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (end, other_end) = (self.corner + self.extent, other.corner + other.extent);
        let (left, top) = (self.corner.x.min(other.corner.x), self.corner.y.min(other.corner.y));
        Self::new(left, top, end.x.max(other_end.x) - left, end.y.max(other_end.y) - top)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.corner.x < other.corner.x + other.extent.x
            && other.corner.x < self.corner.x + self.extent.x
            && self.corner.y < other.corner.y + other.extent.y
            && other.corner.y < self.corner.y + self.extent.y
    }

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: Point::new(x, y), extent: Point::new(width, height) }
    }

    /// Smaller by `margin` on every side. A negative margin makes it larger.
    #[must_use]
    pub fn shrunk(self, margin: f32) -> Self {
        Self {
            corner: self.corner.by(margin, margin),
            extent: self.extent.by(-2.0 * margin, -2.0 * margin),
        }
    }

    #[must_use]
    pub fn by(self, x: f32, y: f32) -> Self {
        Self { corner: self.corner.by(x, y), ..self }
    }

    pub fn centre(self) -> Point {
        self.corner + self.extent * 0.5
    }

    pub fn contains(self, point: Point) -> bool {
        let inside = point - self.corner;
        (0.0..self.extent.x).contains(&inside.x) && (0.0..self.extent.y).contains(&inside.y)
    }
}

impl From<Cell> for Rect {
    fn from(cell: Cell) -> Self {
        Self::new(cell.col as f32, cell.row as f32, 1.0, 1.0)
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(0.0, 0.0, size.cols as f32, size.rows as f32)
    }
}

/// Quick at first and gentle at the end. What is outside 0 to 1 counts as the nearer of them.
pub fn ease(progress: f32) -> f32 {
    let left = 1.0 - within(progress, 0.0, 1.0);
    1.0 - left * left
}
