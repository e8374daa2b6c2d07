//! What is drawn over any game's board: a solver's marks, the cursor, and the confetti of a win.

use super::{Colour, Point, Rect, Scene, ease};
use crate::board::{Cell, Random};
use crate::games::Mark;

/// Each kind of mark has a shape of its own, so that none depends on colour. Chances get their
/// per cent sign where the cells are roomy enough.
pub fn draw(scene: &mut Scene, marks: &[(Cell, Mark)], is_roomy: bool) {
    let mut chances = Vec::new();
    for &(cell, mark) in marks {
        if !scene.shows(cell) {
            continue;
        }
        let at = Point::from(cell);
        match mark {
            Mark::Good => {
                outline(scene, cell, Colour::Good);
                badge(scene, at, Colour::Good, TICK);
            }
            Mark::Chance(0) | Mark::Win => badge(scene, at, Colour::Good, TICK),
            Mark::Bad | Mark::Chance(1000) | Mark::Loss => badge(scene, at, Colour::Danger, CROSS),
            Mark::Draw => badge(scene, at, Colour::Muted, EQUALS),
            Mark::Reason => outline(scene, cell, Colour::Notice),
            Mark::Chance(thousandths) => chances.push((cell, thousandths)),
            Mark::Route => {}
        }
    }
    // A cell that is also the best guess shows that instead.
    let good: Vec<Cell> =
        marks.iter().filter(|(_, mark)| *mark == Mark::Good).map(|&(cell, _)| cell).collect();
    chances.retain(|(cell, _)| !good.contains(cell));
    draw_chances(scene, &chances, is_roomy);
}

/// There can be one on every cell, so they are drawn a colour at a time, which paints faster.
fn draw_chances(scene: &mut Scene, chances: &[(Cell, u16)], is_roomy: bool) {
    let plate = |cell| Rect::from(cell).shrunk(0.13);
    chances.iter().for_each(|&(cell, _)| scene.rect(plate(cell), 0.12, Colour::Surface));
    for &(cell, thousandths) in chances.iter().filter(|(_, thousandths)| *thousandths > 250) {
        scene.rect(plate(cell), 0.12, Colour::Danger.faded(f32::from(thousandths) / 2200.0));
    }
    let (size, sign) = if is_roomy { (0.31, "%") } else { (0.44, "") };
    for &(cell, thousandths) in chances {
        let percent = Mark::percent(thousandths);
        scene.text(cell.into(), size, format!("{percent}{sign}"), Colour::Ink);
    }
}

type Strokes = [[(f32, f32); 2]; 2];
const TICK: Strokes = [[(-0.12, 0.01), (-0.04, 0.1)], [(-0.04, 0.1), (0.12, -0.09)]];
const CROSS: Strokes = [[(-0.09, -0.09), (0.09, 0.09)], [(0.09, -0.09), (-0.09, 0.09)]];
const EQUALS: Strokes = [[(-0.1, -0.06), (0.1, -0.06)], [(-0.1, 0.06), (0.1, 0.06)]];

fn badge(scene: &mut Scene, at: Point, colour: Colour, strokes: Strokes) {
    scene.circle(at, 0.3, Colour::Surface);
    scene.circle(at, 0.25, colour);
    for stroke in strokes {
        scene.line(&stroke.map(|(x, y)| at.by(x, y)), 0.06, Colour::Surface);
    }
}

fn outline(scene: &mut Scene, cell: Cell, colour: Colour) {
    scene.frame(Rect::from(cell).shrunk(0.04), 0.18, 0.15, Colour::Surface);
    scene.frame(Rect::from(cell).shrunk(0.04), 0.18, 0.09, colour);
}

/// A route as a trail of dots that shrink with distance. It ends where it would double back, since
/// the dots could no longer be followed.
pub fn route(scene: &mut Scene, cells: &[Cell]) {
    const MAX_LENGTH: usize = 200;
    for (place, &cell) in cells.iter().enumerate().take(MAX_LENGTH) {
        if cells[..place].contains(&cell) {
            break;
        }
        if scene.shows(cell) {
            scene.circle(cell.into(), 0.06 + 0.45 / (place as f32 + 6.0), Colour::Ink.faded(0.55));
        }
    }
}

/// Light inside dark, so that it shows on any cell. `pixel` is the size of a pixel, in cells.
pub fn cursor(scene: &mut Scene, cell: Cell, pixel: f32) {
    let frame = Rect::from(cell).shrunk(0.03);
    scene.frame(frame, 0.16, 6.0 * pixel, Colour::Surface);
    scene.frame(frame, 0.16, 3.0 * pixel, Colour::Focus);
}

/// Confetti that flies up from the middle of `area` and falls, as `progress` goes from 0 to 1.
pub fn confetti(scene: &mut Scene, area: Rect, progress: f32) {
    const COLOURS: [Colour; 5] =
        [Colour::Gold, Colour::Food, Colour::Tile, Colour::Good, Colour::Serpent];
    let mut random = Random::new("confetti");
    let mut spread = || random.below(1000) as f32 / 1000.0 - 0.5;
    for piece in 0..80 {
        let thrown = Point::new(spread() * area.extent.x, (spread() - 0.35) * 0.7 * area.extent.y);
        let at = area.centre().by(0.0, progress * progress * area.extent.y * 0.45)
            + thrown * ease(progress * 1.6);
        let tumble =
            Point::new(spread(), spread()).towards(Point::new(spread(), spread()), progress * 2.0);
        let paint = COLOURS[piece % COLOURS.len()].faded((3.0 - 3.0 * progress).min(1.0));
        scene.line(&[at, at + tumble * 16.0], 6.0, paint);
    }
}
