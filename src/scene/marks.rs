//! What is drawn over any game's board: a solver's marks, and the cursor.

use super::{Colour, Point, Rect, Scene};
use crate::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cell to play, or one that is proved safe.
    Good,
    /// The cell to try, where nothing is proved to be good.
    Guess,
    /// A cell to keep off.
    Bad,
    /// A cell that the reasoning rests on.
    Reason,
    /// A step of a route. Steps are listed in order.
    Route,
    /// The chance that playing here loses, in thousandths. 0 and 1000 are kept for what is certain.
    Chance(u16),
    Win,
    Draw,
    Loss,
}

impl Mark {
    /// A [`Mark::Chance`] in whole per cent. Only what is certain rounds to 0 or 100.
    pub fn percent(thousandths: u16) -> u32 {
        u32::from(match thousandths {
            0 | 1000 => thousandths / 10,
            _ => ((thousandths + 5) / 10).clamp(1, 99),
        })
    }
}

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
                outline(scene, cell, Colour::GOOD);
                badge(scene, at, Colour::GOOD, TICK);
            }
            Mark::Chance(0) | Mark::Win => badge(scene, at, Colour::GOOD, TICK),
            Mark::Bad | Mark::Chance(1000) | Mark::Loss => badge(scene, at, Colour::DANGER, CROSS),
            Mark::Draw => badge(scene, at, Colour::MUTED, EQUALS),
            Mark::Guess => {
                outline(scene, cell, Colour::INK);
                if !marks.iter().any(|it| it.0 == cell && matches!(it.1, Mark::Chance(_))) {
                    scene.circle(at, 0.27, Colour::SURFACE);
                    scene.text(at, 0.44, '?', Colour::INK);
                }
            }
            Mark::Reason => outline(scene, cell, Colour::NOTICE),
            Mark::Chance(thousandths) => chances.push((cell, thousandths)),
            Mark::Route => {}
        }
    }
    draw_chances(scene, &chances, is_roomy);
}

/// There can be one on every cell, so they are drawn a colour at a time, which paints faster.
fn draw_chances(scene: &mut Scene, chances: &[(Cell, u16)], is_roomy: bool) {
    let plate = |cell| Rect::from(cell).shrunk(0.13);
    chances.iter().for_each(|&(cell, _)| scene.rect(plate(cell), 0.12, Colour::SURFACE));
    for &(cell, thousandths) in chances.iter().filter(|(_, thousandths)| *thousandths > 250) {
        scene.rect(plate(cell), 0.12, Colour::DANGER.faded(f32::from(thousandths) / 2200.0));
    }
    let (size, sign) = if is_roomy { (0.31, "%") } else { (0.44, "") };
    for &(cell, thousandths) in chances {
        let percent = Mark::percent(thousandths);
        scene.text(cell.into(), size, format!("{percent}{sign}"), Colour::INK);
    }
}

type Strokes = [[(f32, f32); 2]; 2];
const TICK: Strokes = [[(-0.12, 0.01), (-0.04, 0.1)], [(-0.04, 0.1), (0.12, -0.09)]];
const CROSS: Strokes = [[(-0.09, -0.09), (0.09, 0.09)], [(0.09, -0.09), (-0.09, 0.09)]];
const EQUALS: Strokes = [[(-0.1, -0.06), (0.1, -0.06)], [(-0.1, 0.06), (0.1, 0.06)]];

fn badge(scene: &mut Scene, at: Point, colour: Colour, strokes: Strokes) {
    scene.circle(at, 0.3, Colour::SURFACE);
    scene.circle(at, 0.25, colour);
    for stroke in strokes {
        scene.line(&stroke.map(|(x, y)| at.by(x, y)), 0.06, Colour::SURFACE);
    }
}

fn outline(scene: &mut Scene, cell: Cell, colour: Colour) {
    scene.frame(Rect::from(cell).shrunk(0.04), 0.18, 0.15, Colour::SURFACE);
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
            scene.circle(cell.into(), 0.06 + 0.45 / (place as f32 + 6.0), Colour::INK.faded(0.55));
        }
    }
}

/// Light inside dark, so that it shows on any cell. `pixel` is the size of a pixel, in cells.
pub fn cursor(scene: &mut Scene, cell: Cell, pixel: f32) {
    let frame = Rect::from(cell).shrunk(0.03);
    scene.frame(frame, 0.16, 6.0 * pixel, Colour::SURFACE);
    scene.frame(frame, 0.16, 3.0 * pixel, Colour::FOCUS);
}
