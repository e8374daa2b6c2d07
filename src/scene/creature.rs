//! Drawing a snake: one rounded body that glides between cells, and its heads.

use super::{Colour, Point, Scene, items};
use crate::board::Cell;

/// Where a snake is between two ticks.
pub struct Pose {
    /// The spine from head to tail. It is in several pieces when it passes through joined edges.
    pieces: Vec<Vec<Point>>,
}

impl Pose {
    /// `trail` is the body, head first, followed by the cell that the tail has just left, if any.
    /// The head is `arriving` of the way into its cell, and the end `leaving` of the way out of
    /// the last one.
    pub fn new(trail: &[Cell], arriving: f32, leaving: f32) -> Self {
        let mut pieces = vec![trail.first().map_or(Vec::new(), |&head| vec![head.into()])];
        for (place, pair) in trail.windows(2).enumerate() {
            let (from, to) = (Point::from(pair[0]), Point::from(pair[1]));
            let start = if place == 0 { 1.0 - arriving } else { 0.0 };
            let end = if place + 2 == trail.len() { 1.0 - leaving } else { 1.0 };
            let wraps = pair[0].distance(pair[1]) > 1;
            let step = (to - from) * if wraps { -1.0 / (to - from).length() } else { 1.0 };
            if place == 0 {
                pieces[0][0] = from + step * start;
            }
            let last = pieces.len() - 1;
            extend(&mut pieces[last], from + step * end);
            if wraps {
                pieces.push(vec![to - step * (1.0 - start), to - step * (1.0 - end)]);
            }
        }
        Self { pieces }
    }

    pub fn head(&self) -> Point {
        self.pieces[0].first().copied().unwrap_or_default()
    }

    pub fn end(&self) -> Point {
        self.pieces.iter().flatten().last().copied().unwrap_or_default()
    }

    pub fn draw(&self, scene: &mut Scene, width: f32, skin: Colour, back: Colour) {
        for (width, colour) in [(width, skin), (width * 0.3, back)] {
            self.pieces.iter().for_each(|piece| scene.line(piece, width, colour));
        }
    }
}

/// Adds a point, in place of the last one if the line goes straight on: a long snake is then
/// only its corners.
fn extend(line: &mut Vec<Point>, next: Point) {
    if let [.., before, last] = line[..]
        && ((before.x == last.x && last.x == next.x) || (before.y == last.y && last.y == next.y))
    {
        line.pop();
    }
    line.push(next);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Open,
    Asleep,
    Dazed,
}

/// A head at `at` that looks along the unit vector `facing`.
pub fn head(scene: &mut Scene, at: Point, facing: Point, radius: f32, skin: Colour, eyes: Eyes) {
    scene.circle(at, radius, skin);
    for side in [-1.0, 1.0] {
        let outward = facing.across() * (side * radius);
        let eye = at + outward * 0.5 + facing * (radius * 0.15);
        if eyes == Eyes::Asleep {
            let (corner, lid) = (eye + facing * (radius * 0.1), facing * (radius * -0.17));
            let curve = [
                corner - outward * 0.24,
                corner - outward * 0.1 + lid,
                corner + outward * 0.1 + lid,
                corner + outward * 0.24,
            ];
            scene.line(&curve, 0.06, Colour::PAGE);
            continue;
        }
        scene.circle(eye, radius * 0.42, Colour::LIGHT);
        match eyes {
            Eyes::Dazed => items::cross(scene, eye, radius * 0.2, 1.0, Colour::DARK),
            _ => scene.circle(eye + facing * (radius * 0.13), radius * 0.23, Colour::DARK),
        }
    }
}
