//! The maze in shapes.

use super::game::MazeGame;
use super::rules::{Outcome, Tile};
use super::{colours, pieces};
use crate::board::{Cell, Direction};
use crate::game::Game;
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point, Rect, Scene, Style, ease, items};

pub const BORDER: f32 = 0.2;

pub fn draw(game: &MazeGame, scene: &mut Scene) {
    if scene.style == Style::Map {
        return draw_map(game, scene);
    }
    let tiles = game.maze.tiles();
    scene.rect(Rect::from(game.size()).shrunk(-BORDER), 0.45, Colour::FLOOR);
    if scene.style == Style::Characters {
        // The leading head is in reverse video, as a text screen would show it.
        scene.rect(game.maze.head().into(), 0.0, colours::SERPENT);
        return scene.characters(&|cell| character(game.character(cell)));
    }
    pieces::walls(scene, &|cell| tiles[cell] == Tile::Wall);
    for cell in scene.cells() {
        match tiles[cell] {
            Tile::Food => pieces::treasure(scene, cell.into()),
            Tile::Entrance => scene.ring(cell.into(), 0.2, 0.08, Colour::MUTED),
            Tile::Exit => draw_exit(scene, cell),
            Tile::Wall | Tile::Floor => {}
        }
    }
    draw_snake(game, scene);
}

/// The walls, where the map is large enough to show them. Otherwise it is one even tint.
fn draw_map(game: &MazeGame, scene: &mut Scene) {
    const MAX_CELLS: usize = 12_000;
    let size = game.size();
    scene.rect(size.into(), 0.0, Colour::FLOOR);
    if size.count() > MAX_CELLS {
        return scene.rect(size.into(), 0.0, colours::WALL.faded(0.4));
    }
    for cell in size.cells().filter(|&cell| game.dealt[cell] == Tile::Wall) {
        scene.rect(cell.into(), 0.0, colours::WALL);
    }
}

/// A green gate with a chequered flag.
fn draw_exit(scene: &mut Scene, cell: Cell) {
    scene.rect(Rect::from(cell).shrunk(-0.04), 0.22, Colour::GOOD);
    for square in (0..9).step_by(2) {
        let (x, y) = ((square % 3) as f32 * 0.22, (square / 3) as f32 * 0.22);
        scene.rect(
            Rect::new(0.17 + x, 0.17 + y, 0.22, 0.22).by(cell.col as f32, cell.row as f32),
            0.0,
            Colour::FLOOR,
        );
    }
}

fn draw_snake(game: &MazeGame, scene: &mut Scene) {
    let maze = &game.maze;
    // The trail starts at the head that last stepped, which after backing up is the far one.
    let far_head_stepped = game.last_step.is_some_and(|(cell, _)| cell != maze.head());
    let mut trail: Vec<Cell> = maze.body().collect();
    if far_head_stepped {
        trail.reverse();
    }
    let progress = ease(scene.progress);
    let (arriving, leaving) = match game.last_step {
        Some((_, Outcome::Moved { vacated })) => {
            trail.push(vacated);
            (progress, progress)
        }
        _ => (progress, 0.0),
    };
    let pose = Pose::new(&trail, arriving, leaving);
    let (lead, far) =
        if far_head_stepped { (pose.end(), pose.head()) } else { (pose.head(), pose.end()) };
    let facing =
        |head: Cell, neck: Cell| Point::from(neck.direction_to(head).unwrap_or(Direction::Right));

    scene.circle(lead, 0.66, colours::SERPENT.faded(0.22));
    pose.draw(scene, 0.66, colours::SERPENT, colours::SERPENT_BACK);
    let mut neck = trail[trail.len() - 1];
    if maze.length() > 1 {
        neck = maze.part(1);
        let far_facing = facing(maze.far_head(), maze.part(maze.length() - 2));
        creature::head(scene, far, far_facing, 0.41, colours::SERPENT, Eyes::Asleep);
    }
    creature::head(scene, lead, facing(maze.head(), neck), 0.52, colours::SERPENT, Eyes::Open);

    let heads = [(maze.far_head(), 0.11, Colour::MUTED), (maze.head(), 0.15, colours::SERPENT)];
    for (head, size, colour) in heads.into_iter().filter(|_| !maze.is_out()) {
        for way in maze.open_ways(head) {
            let is_bare = maze
                .ahead(head, way)
                .is_ok_and(|cell| !matches!(maze.tiles()[cell], Tile::Food | Tile::Exit));
            let (reach, size) = if is_bare { (0.88, size) } else { (0.62, size * 0.7) };
            let at = Point::from(head) + Point::from(way) * reach;
            if !is_bare {
                scene.circle(at, size * 1.6, Colour::FLOOR);
            }
            items::chevron(scene, at, way, size, colour);
        }
    }
}

fn character(symbol: char) -> (char, Colour) {
    match symbol {
        '#' => ('&', colours::WALL),
        'O' => ('O', Colour::GOLD),
        'S' => ('入', Colour::INK),
        'E' => ('出', Colour::GOOD),
        'Q' => ('@', Colour::DARK),
        'q' | 'a' => ('@', colours::SERPENT),
        _ => (' ', Colour::INK),
    }
}
