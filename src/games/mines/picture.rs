//! Minesweeper in shapes.

use super::game::Mines;
use super::rules::Outcome;
use super::view::Face;
use super::{colours, pieces};
use crate::board::Cell;
use crate::game::{Game, Status};
use crate::scene::{Colour, Point, Rect, Scene, Style, ease, items};

pub fn draw(game: &Mines, scene: &mut Scene) {
    scene.rect(Rect::from(game.size()).shrunk(-0.15), 0.3, Colour::BOARD);
    if scene.style == Style::Characters {
        return scene.characters(&|cell| character(game.face(cell)));
    }
    let won = game.field.status() == Status::Won;
    // The cells that are left after a win are all mines, flagged or not.
    let face = |cell| match game.face(cell) {
        Face::Hidden if won => Face::Flag,
        face => face,
    };
    // Like faces are drawn together, since changing colour is the slow part of painting.
    let mut by_number: [Vec<(Cell, Face)>; 9] = Default::default();
    for cell in scene.cells() {
        let face = face(cell);
        ground(scene, cell, face);
        let number = if let Face::Open(number) = face { number } else { 0 };
        by_number[usize::from(number)].push((cell, face));
    }
    for &(cell, face) in by_number.iter().flatten() {
        let is_new = matches!(game.last, Some((last, Outcome::Flagged)) if last == cell);
        content(scene, cell, face, if is_new { ease(scene.progress) } else { 1.0 });
    }
    match &game.last {
        _ if scene.progress >= 1.0 => {}
        Some((_, Outcome::Opened(opened))) => ripple(scene, opened),
        Some((_, Outcome::Exploded { mine, .. })) => {
            let radius = 0.5 + 2.5 * ease(scene.progress);
            scene.ring((*mine).into(), radius, 0.3, Colour::DANGER.faded(1.0 - scene.progress));
        }
        _ => {}
    }
}

fn ground(scene: &mut Scene, cell: Cell, face: Face) {
    match face {
        Face::Hidden | Face::Mine { flagged: false } => {
            items::tile(scene, cell, colours::TILE, 1.0)
        }
        Face::Flag | Face::WrongFlag | Face::Mine { flagged: true } => {
            items::tile(scene, cell, colours::FLAG_TILE, 1.0)
        }
        Face::MineHit => items::tile(scene, cell, colours::FLAG, 1.0),
        Face::Open(_) => items::tile(scene, cell, Colour::FLOOR, 1.0),
    }
}

fn content(scene: &mut Scene, cell: Cell, face: Face, size: f32) {
    let at = Point::from(cell);
    match face {
        Face::Hidden | Face::Open(0) => {}
        Face::Open(number) => scene.text(at, 0.66, number, colours::of_number(number)),
        Face::Flag => pieces::flag(scene, at, size),
        Face::Mine { .. } => pieces::mine(scene, at, Colour::DARK, Colour::LIGHT),
        Face::MineHit => pieces::mine(scene, at, Colour::LIGHT, colours::FLAG),
        Face::WrongFlag => {
            pieces::flag(scene, at, 1.0);
            items::cross(scene, at, 0.24, 1.0, Colour::DARK);
        }
    }
}

/// Tiles shrink away in the order in which the flood reached them.
fn ripple(scene: &mut Scene, opened: &[Cell]) {
    for (place, &cell) in opened.iter().enumerate() {
        let delay = 0.6 * (place as f32 / opened.len() as f32).sqrt();
        let size = 1.0 - ease((scene.progress - delay) / 0.4);
        if size > 0.0 && scene.shows(cell) {
            items::tile(scene, cell, colours::TILE, size * 0.95);
        }
    }
}

fn character(face: Face) -> (char, Colour) {
    match face {
        Face::Hidden => ('■', colours::TILE),
        Face::Flag => ('▲', colours::FLAG),
        Face::WrongFlag => ('×', colours::FLAG),
        Face::Open(0) => (' ', Colour::INK),
        Face::Open(number) => (char::from(b'0' + number), colours::of_number(number)),
        Face::Mine { .. } => ('雷', Colour::LIGHT),
        Face::MineHit => ('雷', colours::FLAG),
    }
}
