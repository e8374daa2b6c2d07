//! Which parts of a picture have to be painted again. Most frames change a cell or two.

use super::{Form, Point, Rect, Shape};

/// How many shapes may have come or gone in one place before the search for the next match ends.
const LOOKAHEAD: usize = 24;
/// With more areas than this, one around all of them is quicker.
const MAX_AREAS: usize = 6;

/// Areas outside of which `old` and `new` look the same. Both are in pixels, and so are the areas.
///
/// Shapes are matched in order, so whatever lay on top of another still does.
pub fn between(mut old: &[Shape], mut new: &[Shape]) -> Vec<Rect> {
    let mut areas = Vec::new();
    while !(old.is_empty() && new.is_empty()) {
        if old.first() == new.first() {
            (old, new) = (&old[1..], &new[1..]);
            continue;
        }
        let (gone, come) = next_match(old, new);
        for shape in old[..gone].iter().chain(&new[..come]) {
            add(&mut areas, shape.reach());
        }
        (old, new) = (&old[gone..], &new[come..]);
    }
    areas
}

/// How many shapes to pass over in each list, as few as will do, to reach two that are the same.
fn next_match(old: &[Shape], new: &[Shape]) -> (usize, usize) {
    for passed in 1..LOOKAHEAD {
        for gone in 0..=passed {
            if old.get(gone).is_some() && old.get(gone) == new.get(passed - gone) {
                return (gone, passed - gone);
            }
        }
    }
    (old.len().min(LOOKAHEAD), new.len().min(LOOKAHEAD))
}

fn add(areas: &mut Vec<Rect>, reach: Rect) {
    match areas.iter_mut().find(|area| area.overlaps(reach)) {
        Some(area) => *area = area.union(reach),
        None => areas.push(reach),
    }
    if areas.len() > MAX_AREAS {
        *areas = vec![areas.iter().fold(reach, |all, &area| all.union(area))];
    }
}

impl Shape {
    /// Whole pixels that hold all that painting this can touch, its soft edge included.
    pub fn reach(&self) -> Rect {
        let around =
            |centre: Point, half: Point| Rect { corner: centre - half, extent: half * 2.0 };
        let body = match &self.form {
            Form::Rect(rect, _) | Form::Image(rect, _) => *rect,
            Form::Tiles(first, count) => {
                first.union(first.by((*count - 1) as f32 * first.extent.x, 0.0))
            }
            Form::Circle(centre, radius) => around(*centre, Point::new(*radius, *radius)),
            // No letter is much wider than the font is tall.
            Form::Text(centre, size, text) => {
                around(*centre, Point::new(0.6 * text.chars().count() as f32, 0.8) * *size)
            }
            Form::Path(points) => {
                let dots = points.iter().map(|&point| around(point, Point::default()));
                dots.reduce(Rect::union).unwrap_or_default()
            }
        };
        let Rect { corner, extent } = body.shrunk(-2.0 - self.stroke.unwrap_or(0.0) / 2.0);
        Rect::new(corner.x.floor(), corner.y.floor(), extent.x.ceil() + 1.0, extent.y.ceil() + 1.0)
    }
}
