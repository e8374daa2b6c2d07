//! The picture of a search: for each call in progress, a row with all the moves that it has.

use super::minimax::SIZE;
use super::{Step, sketch};
use crate::games::tictactoe::rules::Side;
use crate::scene::{Colour, Point, Rect, Scene};

pub type Marks = [Option<Side>; 9];

/// One call of the search. Moves are named by their cell's place in reading order.
pub struct Level {
    marks: Marks,
    pub turn: Side,
    /// The listing's `best`, `alpha` and `beta`.
    pub values: [i32; 3],
    pub scores: [Option<i32>; 9],
    pub trying: Option<usize>,
    /// The best move, once the call is over.
    pub chosen: Option<usize>,
    /// Whether the moves that have no score yet will never be tried.
    pub is_cut: bool,
}

impl Level {
    pub fn new(marks: Marks, turn: Side, values: [i32; 3]) -> Self {
        Self { marks, turn, values, scores: [None; 9], trying: None, chosen: None, is_cut: false }
    }

    fn moves(&self) -> Vec<usize> {
        (0..9).filter(|&at| self.marks[at].is_none()).collect()
    }
}

/// From one row to the next. A small board is 3 by 3.
const DROP: f32 = 4.3;

/// `height` is the most levels that there will ever be.
pub fn draw(step: &mut Step, levels: &[Level], height: usize) {
    let Some(root) = levels.first() else { return };
    let widest = root.moves().len();
    // A crowded row has its scores below the boards, and a roomy one beside them.
    let (pitch, drop, score_at) = match widest {
        ..=5 => (6.2, DROP, Point::new(2.75, 0.0)),
        _ => (3.6, DROP + 2.4, Point::new(0.0, 2.55)),
    };
    let width = pitch * widest.max(3) as f32 + 6.0;
    step.bounds =
        Rect::new(-width / 2.0 - 1.5, -1.9, width, drop * height as f32 + 4.0 + score_at.y);
    let scene = &mut step.scene;
    let (mut parent, mut labels) = (Point::default(), Vec::new());
    board(scene, parent, &root.marks, None);
    for level in levels {
        let (moves, y) = (level.moves(), parent.y + drop);
        let (aim, colour) = if level.turn == Side::X {
            ("X max", Colour::Cross)
        } else {
            ("O min", Colour::Nought)
        };
        scene.text(Point::new(0.6 - width / 2.0, y), 1.15, aim, colour);
        if level.chosen.is_some() {
            labels.push((parent + Point::new(2.75, 0.0), level.values[0]));
        }
        let mut next_parent = parent;
        for (place, &at) in moves.iter().enumerate() {
            let centre = Point::new(pitch * (place as f32 - (moves.len() - 1) as f32 / 2.0), y);
            let is_lit = level.trying == Some(at) || level.chosen == Some(at);
            let (weight, colour) =
                if is_lit { (0.24, Colour::Accent) } else { (0.08, Colour::Muted) };
            scene.line(&[parent.by(0.0, 1.65), centre.by(0.0, -1.65)], weight, colour);
            let mut marks = level.marks;
            marks[at] = Some(level.turn);
            board(scene, centre, &marks, Some(at));
            let outline = Rect::new(centre.x - 1.6, y - 1.6, 3.2, 3.2);
            if is_lit {
                scene.frame(outline, 0.3, 0.22, Colour::Accent);
                next_parent = centre;
            } else if level.scores[at].is_none() {
                scene.rect(outline, 0.3, Colour::Surface.faded(0.65));
                if level.is_cut {
                    scene.line(&[centre.by(-1.5, 1.5), centre.by(1.5, -1.5)], 0.25, Colour::Danger);
                }
            }
            labels.extend(level.scores[at].map(|score| (centre + score_at, score)));
        }
        parent = next_parent;
    }
    for (at, score) in labels {
        let colour = [Colour::Nought, Colour::Ink, Colour::Cross][(score + 1) as usize];
        scene.text(at, 1.5, signed(score), colour);
    }
}

fn board(scene: &mut Scene, centre: Point, marks: &Marks, newest: Option<usize>) {
    scene.inset(centre.by(-1.5, -1.5), 1.0, &mut |scene| {
        scene.rect(Rect::from(SIZE).shrunk(-0.08), 0.25, Colour::Line);
        sketch::marks(scene, SIZE, &|cell| marks[SIZE.index(cell)]);
        if let Some(at) = newest {
            scene.rect(SIZE.cell(at).into(), 0.15, Colour::Gold.faded(0.35));
        }
    });
}

pub fn signed(score: i32) -> &'static str {
    match score {
        1.. => "+1",
        0 => "0",
        _ => "−1",
    }
}
