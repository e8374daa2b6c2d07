//! The drawing that lessons share, so that a mark means the same in all of them.

use crate::board::{Cell, Size};
use crate::games::tictactoe;
use crate::learn::lessons::Step;
use crate::learn::lessons::moment::Moment;
use crate::scene::{Colour, Point, Rect, Scene, items};

/// Starts a picture of a board, with its rows and columns numbered from 0 as C does.
pub fn ruled(step: &mut Step, size: Size, ground: Colour) {
    // The numbers keep about the same size on the screen, however many cells there are.
    let font = 0.14 + 0.024 * size.rows.max(size.cols) as f32;
    let margin = 0.2 + 1.4 * font;
    plain(step, size, ground);
    step.bounds = Rect::new(
        -margin,
        -margin,
        size.cols as f32 + margin + 0.2,
        size.rows as f32 + margin + 0.2,
    );
    let (away, every) = (-0.15 - 0.75 * font, if font > 0.6 { 2 } else { 1 });
    for row in (0..size.rows).step_by(every) {
        step.scene.text(Point::new(away, row as f32 + 0.5), font, row, Colour::MUTED);
    }
    for col in (0..size.cols).step_by(every) {
        step.scene.text(Point::new(col as f32 + 0.5, away), font, col, Colour::MUTED);
    }
}

/// Starts a picture of a board.
pub fn plain(step: &mut Step, size: Size, ground: Colour) {
    step.scene = Scene::whole(size);
    (step.bounds, step.legible) = (Rect::from(size).shrunk(-0.2), 22.0);
    step.scene.rect(Rect::from(size).shrunk(-0.08), 0.22, ground);
}

/// Frames the cell that the step is about.
pub fn spotlight(step: &mut Step, cell: Option<Cell>, colour: Colour) {
    let Some(cell) = cell else { return };
    step.focus = Some(cell.into());
    step.scene.frame(cell.into(), 0.18, 0.2, Colour::SURFACE);
    step.scene.frame(cell.into(), 0.18, 0.11, colour);
}

/// Marks a cell that waits in a stack, a queue or a list.
pub fn waiting(scene: &mut Scene, cell: Cell) {
    scene.rect(Rect::from(cell).shrunk(0.1), 0.15, Colour::GOLD.faded(0.4));
    scene.frame(Rect::from(cell).shrunk(0.1), 0.15, 0.06, Colour::GOLD_EDGE);
}

/// A line through the middles of `cells`.
pub fn thread(scene: &mut Scene, cells: &[Cell], width: f32, colour: Colour, opacity: f32) {
    let points: Vec<Point> = cells.iter().map(|&cell| cell.into()).collect();
    scene.line(&points, width, colour.faded(opacity));
}

/// A number in a cell, at the font size `size` unless it is too long for that.
pub fn number(scene: &mut Scene, cell: Cell, number: usize, size: f32, colour: Colour) {
    scene.text(cell.into(), if number < 100 { size } else { 0.75 * size }, number, colour);
}

/// The cells and the marks of a Tic-tac-toe board.
pub fn marks(scene: &mut Scene, size: Size, mark_at: &dyn Fn(Cell) -> u8) {
    for cell in size.cells() {
        items::tile(scene, cell, Colour::FLOOR, 1.0);
        match mark_at(cell) {
            b'X' => items::cross(scene, cell.into(), 0.22, 1.0, tictactoe::colours::CROSS),
            b'O' => {
                tictactoe::pieces::nought(scene, cell.into(), 0.25, 1.0, tictactoe::colours::NOUGHT)
            }
            _ => {}
        }
    }
}

/// Starts a picture of the listing's `board`.
pub fn board(moment: &Moment, step: &mut Step) {
    let board = moment.grid("board");
    ruled(step, board.size(), Colour::LINE);
    marks(&mut step.scene, board.size(), &|cell| board[cell] as u8);
}

/// A die that shows `face`, one cell in size.
pub fn die(scene: &mut Scene, at: Point, face: Option<i64>, colour: Colour) {
    let outline = Rect::new(at.x - 0.4, at.y - 0.4, 0.8, 0.8);
    scene.rect(outline, 0.16, Colour::FLOOR);
    scene.frame(outline, 0.16, 0.045, colour);
    let face = match face {
        Some(face @ 1..=6) => face,
        other => return other.into_iter().for_each(|face| scene.text(at, 0.4, face, colour)),
    };
    for (least, x, y) in [(2, 0.2, -0.2), (4, 0.2, 0.2), (6, 0.2, 0.0)] {
        if face >= least {
            scene.circle(at.by(x, y), 0.07, colour);
            scene.circle(at.by(-x, -y), 0.07, colour);
        }
    }
    if face % 2 == 1 {
        scene.circle(at, 0.07, colour);
    }
}

/// A cell as an item of a store.
pub fn item(cell: Option<Cell>) -> String {
    cell.map_or("–".to_owned(), |cell| format!("{},{}", cell.row, cell.col))
}
