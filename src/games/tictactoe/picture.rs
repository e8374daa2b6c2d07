//! Tic-tac-toe in shapes.

use super::game::TicTacToe;
use super::rules::Side;
use super::{colours, pieces};
use crate::game::Game;
use crate::scene::{Colour, Point, Rect, Scene, Style, ease, items};

pub const BORDER: f32 = 0.05;

impl TicTacToe {
    pub(super) fn draw_all(&self, scene: &mut Scene) {
        if scene.style == Style::Characters {
            self.draw_characters(scene);
        } else {
            self.draw_marks(scene);
        }
        if let Some(line) = self.board.winning() {
            let (from, to) = (Point::from(line.ends.0), Point::from(line.ends.1));
            let beyond = (to - from) * (0.3 / (to - from).length());
            let (from, to) = (from - beyond, to + beyond);
            let drawn = ease(3.0 * scene.progress - 2.0);
            if drawn > 0.0 {
                scene.line(&[from, from.towards(to, drawn)], 0.06, Colour::INK);
            }
        }
    }

    fn draw_grid(&self, scene: &mut Scene) {
        let whole = Rect::from(self.size());
        let (end, margin, width) = (whole.extent, 0.08, 0.025);
        scene.rect(whole.shrunk(-BORDER), 0.17, Colour::FLOOR);
        for y in (1..self.size().rows).map(|row| row as f32) {
            scene.line(
                &[Point::new(margin, y), Point::new(end.x - margin, y)],
                width,
                Colour::MUTED,
            );
        }
        for x in (1..self.size().cols).map(|col| col as f32) {
            scene.line(
                &[Point::new(x, margin), Point::new(x, end.y - margin)],
                width,
                Colour::MUTED,
            );
        }
    }

    fn draw_marks(&self, scene: &mut Scene) {
        let fresh = self.fresh();
        self.draw_grid(scene);
        for cell in scene.cells() {
            let Some(side) = self.board.mark(cell) else { continue };
            let colour = colour_of(side);
            if self.moves.last() == Some(&cell) {
                scene.rect(Rect::from(cell).shrunk(0.07), 0.11, colour.faded(0.12));
            }
            let progress = match fresh.iter().position(|&other| other == cell) {
                Some(place) => {
                    ease((0.1 + scene.progress * 1.3) * fresh.len() as f32 - place as f32)
                }
                None => 1.0,
            };
            match side {
                _ if progress == 0.0 => {}
                Side::X => items::cross(scene, cell.into(), 0.22, progress, colour),
                Side::O => pieces::nought(scene, cell.into(), 0.25, progress, colour),
            }
        }
    }

    fn draw_characters(&self, scene: &mut Scene) {
        for cell in scene.cells() {
            let at = Point::from(cell);
            let (last_row, last_col) =
                (cell.row + 1 == self.size().rows, cell.col + 1 == self.size().cols);
            for (x, y, piece, skipped) in [
                (0.5, 0.5, "+", last_row || last_col),
                (0.0, 0.5, "---", last_row),
                (0.5, 0.0, "|", last_col),
            ] {
                if !skipped {
                    scene.text(at.by(x, y), 0.36, piece, Colour::MUTED);
                }
            }
            if let Some(side) = self.board.mark(cell) {
                scene.text(at, 0.7, side.symbol(), colour_of(side));
            }
        }
    }
}

fn colour_of(side: Side) -> Colour {
    match side {
        Side::X => colours::CROSS,
        Side::O => colours::NOUGHT,
    }
}
