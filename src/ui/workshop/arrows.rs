//! The shape of a pointer's arrow.

use crate::scene::{Point, Rect};

/// An SVG path with a head, from a pointer's box to the nearest good side of what it points to.
pub fn arrow_path(from: Rect, to: Rect) -> String {
    const HEAD: f32 = 7.0;
    const MARGIN: f32 = 12.0;
    let (centre, far) = (from.centre(), to.corner + to.extent);
    let level = to.corner.y + to.extent.y.min(4.0 * MARGIN) / 2.0;
    let (right, down) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
    // The far corner, since a figure has its name over the near one.
    let column = (far.x - MARGIN).min(centre.x.max(to.corner.x + 7.0 * MARGIN));
    let (end, way) = if to.corner.y > centre.y + MARGIN {
        (Point::new(column, to.corner.y), down)
    } else if far.y < centre.y - MARGIN {
        (Point::new(column, far.y), down * -1.0)
    } else if to.corner.x > centre.x {
        (Point::new(to.corner.x, level), right)
    } else {
        (Point::new(far.x, level), right * -1.0)
    };
    // A dot in the middle is the arrow's foot, but words must not be struck through.
    let has_words = from.extent.x > 4.0 * MARGIN;
    let start = if has_words { centre.by(from.extent.x / 2.0, 0.0) } else { centre };
    let bend = ((end - start).length() / 2.5).min(5.0 * MARGIN);
    let [one, other] =
        [1.0, -1.0].map(|side| end - way * HEAD + way.across() * (side * HEAD / 2.0));
    // It sets off sideways, or it would run through the pointers of the frames below.
    let departure = if way.x == 0.0 { right * bend.min(3.0 * MARGIN) } else { way * bend };
    let curve = [start, start + departure, end - way * bend, end];
    let [start, first, second, end] = curve.map(pair);
    format!("M{start}C{first} {second} {end}M{}L{end}L{}", pair(one), pair(other))
}

fn pair(point: Point) -> String {
    format!("{},{}", point.x as i32, point.y as i32)
}
