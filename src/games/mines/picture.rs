//! Minesweeper in shapes.

use super::game::Mines;
use super::rules::Outcome;
use super::view::Face;
use crate::board::Cell;
use crate::games::{Status, View};
use crate::scene::{Colour, Point, Rect, Scene, ease, items};

pub fn draw(game: &Mines, scene: &mut Scene) {
    scene.rect(Rect::from(game.size()).shrunk(-0.15), 0.3, Colour::Board);
    if scene.console {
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
            scene.ring((*mine).into(), radius, 0.3, Colour::Danger.faded(1.0 - scene.progress));
        }
        _ => {}
    }
}

fn ground(scene: &mut Scene, cell: Cell, face: Face) {
    match face {
        Face::Hidden | Face::Mine { flagged: false } => items::tile(scene, cell, Colour::Tile, 1.0),
        Face::Flag | Face::WrongFlag | Face::Mine { flagged: true } => {
            items::tile(scene, cell, Colour::FlagTile, 1.0)
        }
        Face::MineHit => items::tile(scene, cell, Colour::Flag, 1.0),
        Face::NeverOpened(_) => items::tile(scene, cell, Colour::Line, 1.0),
        Face::Open(_) => items::tile(scene, cell, Colour::Floor, 1.0),
    }
}

fn content(scene: &mut Scene, cell: Cell, face: Face, size: f32) {
    let at = Point::from(cell);
    match face {
        Face::Hidden | Face::Open(0) | Face::NeverOpened(0) => {}
        Face::Open(number) => scene.text(at, 0.66, number, Colour::of_number(number)),
        Face::NeverOpened(number) => scene.text(at, 0.5, number, Colour::Muted),
        Face::Flag => items::flag(scene, at, size),
        Face::Mine { .. } => items::mine(scene, at, Colour::Dark, Colour::Light),
        Face::MineHit => items::mine(scene, at, Colour::Light, Colour::Flag),
        Face::WrongFlag => {
            items::flag(scene, at, 1.0);
            items::cross(scene, at, 0.24, 1.0, Colour::Dark);
        }
    }
}

/// Tiles shrink away in the order in which the flood reached them.
fn ripple(scene: &mut Scene, opened: &[Cell]) {
    for (place, &cell) in opened.iter().enumerate() {
        let delay = 0.6 * (place as f32 / opened.len() as f32).sqrt();
        let size = 1.0 - ease((scene.progress - delay) / 0.4);
        if size > 0.0 && scene.shows(cell) {
            items::tile(scene, cell, Colour::Tile, size * 0.95);
        }
    }
}

fn character(face: Face) -> (char, Colour) {
    match face {
        Face::Hidden => ('■', Colour::Tile),
        Face::Flag => ('▲', Colour::Flag),
        Face::WrongFlag => ('×', Colour::Flag),
        Face::Open(0) | Face::NeverOpened(0) => (' ', Colour::Ink),
        Face::Open(number) => (char::from(b'0' + number), Colour::of_number(number)),
        Face::NeverOpened(number) => (char::from(b'0' + number), Colour::Muted),
        Face::Mine { .. } => ('雷', Colour::Light),
        Face::MineHit => ('雷', Colour::Flag),
    }
}
