//! Tic-tac-toe in characters, in words and in shapes.

use super::game::Match;
use super::rules::Side;
use crate::board::{Cell, Size};
use crate::games::{Cue, Game, Motion, Stat, Status, View};
use crate::json::Json;
use crate::scene::{Colour, Point, Rect, Scene, ease, items};
use crate::text::{Text, common, tictactoe as say};

impl View for Match {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn symbol(&self, cell: Cell) -> char {
        self.board.mark(cell).map_or('.', Side::symbol)
    }

    fn label(&self, cell: Cell) -> Text {
        self.board.mark(cell).map_or(common::empty(), |side| Text::of(side.symbol()))
    }

    fn draw(&self, scene: &mut Scene) {
        if scene.console {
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
                scene.line(&[from, from.towards(to, drawn)], 0.06, Colour::Ink);
            }
        }
    }

    fn motion(&self) -> Motion {
        let millis = 180 * self.fresh().len() as u32 + 150;
        Motion { serial: self.moves.len(), millis, cue: Some(Cue::Tap) }
    }

    fn summary(&self) -> Text {
        let played = |text: Text, &cell: &Cell| text.then(say::played(self.symbol(cell), cell));
        match self.board.winning() {
            Some(line) => say::has_line(line.side.symbol(), line.ends.0, line.ends.1),
            None if self.board.is_over() => say::full(),
            None => self
                .fresh()
                .iter()
                .fold(Text::default(), played)
                .then(say::to_move(self.board.turn().symbol())),
        }
    }

    fn headline(&self) -> Text {
        match (self.status(), self.board.winning()) {
            (Status::Won, Some(line)) if self.computer.is_none() => {
                say::side_wins(line.side.symbol())
            }
            (Status::Won, _) => say::won(),
            (Status::Lost, _) => say::lost(),
            _ => say::drawn(),
        }
    }

    fn figures(&self, _millis: u64) -> Vec<Stat> {
        vec![match self.computer {
            Some((_, side)) => Stat::new(say::you_are(), side.other().symbol()),
            None if self.board.is_over() => Stat::new(say::turn(), '–'),
            None => Stat::new(say::turn(), self.board.turn().symbol()),
        }]
    }

    fn results(&self, _millis: u64) -> Vec<Stat> {
        Vec::new()
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        let name = |side: Side| Json::String(side.symbol().to_string());
        let winner = self.board.winning().map_or(Json::Null, |line| name(line.side));
        vec![("turn", name(self.board.turn())), ("winner", winner)]
    }

    fn border(&self) -> f32 {
        0.05
    }
}

impl Match {
    /// The latest move, with the player's move before it if it is the computer's reply.
    fn fresh(&self) -> &[Cell] {
        let replied = self.computer.is_some_and(|(_, side)| side != self.board.turn());
        &self.moves[self.moves.len().saturating_sub(1 + usize::from(replied))..]
    }

    fn draw_grid(&self, scene: &mut Scene) {
        let whole = Rect::from(self.size());
        let (end, margin, width) = (whole.extent, 0.08, 0.025);
        scene.rect(whole.shrunk(-self.border()), 0.17, Colour::Floor);
        for y in (1..self.size().rows).map(|row| row as f32) {
            scene.line(
                &[Point::new(margin, y), Point::new(end.x - margin, y)],
                width,
                Colour::Muted,
            );
        }
        for x in (1..self.size().cols).map(|col| col as f32) {
            scene.line(
                &[Point::new(x, margin), Point::new(x, end.y - margin)],
                width,
                Colour::Muted,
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
                Side::O => items::nought(scene, cell.into(), 0.25, progress, colour),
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
                    scene.text(at.by(x, y), 0.36, piece, Colour::Muted);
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
        Side::X => Colour::Cross,
        Side::O => Colour::Nought,
    }
}
