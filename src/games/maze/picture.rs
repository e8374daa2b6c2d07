//! The maze in shapes.

use super::game::Hunt;
use super::rules::{Outcome, Tile};
use crate::board::{Cell, Direction};
use crate::games::View;
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point, Rect, Scene, ease, items};

pub fn draw(game: &Hunt, scene: &mut Scene) {
    let tiles = game.maze.tiles();
    scene.rect(Rect::from(game.size()).shrunk(-game.border()), 0.45, Colour::Floor);
    if scene.console {
        // The leading head is in reverse video, as a text screen would show it.
        scene.rect(game.maze.head().into(), 0.0, Colour::Serpent);
        return scene.characters(&|cell| character(game.symbol(cell)));
    }
    items::walls(scene, &|cell| tiles[cell] == Tile::Wall);
    for cell in scene.cells() {
        match tiles[cell] {
            Tile::Food => items::treasure(scene, cell.into()),
            Tile::Entrance => scene.ring(cell.into(), 0.2, 0.08, Colour::Muted),
            Tile::Exit => draw_exit(scene, cell),
            Tile::Wall | Tile::Floor => {}
        }
    }
    draw_snake(game, scene);
}

/// A green gate with a chequered flag.
fn draw_exit(scene: &mut Scene, cell: Cell) {
    scene.rect(Rect::from(cell).shrunk(-0.04), 0.22, Colour::Good);
    for square in (0..9).step_by(2) {
        let (x, y) = ((square % 3) as f32 * 0.22, (square / 3) as f32 * 0.22);
        scene.rect(
            Rect::new(0.17 + x, 0.17 + y, 0.22, 0.22).by(cell.col as f32, cell.row as f32),
            0.0,
            Colour::Floor,
        );
    }
}

fn draw_snake(game: &Hunt, scene: &mut Scene) {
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

    scene.circle(lead, 0.66, Colour::Serpent.faded(0.22));
    pose.draw(scene, 0.66, Colour::Serpent, Colour::SerpentBack);
    let mut neck = trail[trail.len() - 1];
    if maze.length() > 1 {
        neck = maze.part(1);
        let far_facing = facing(maze.far_head(), maze.part(maze.length() - 2));
        creature::head(scene, far, far_facing, 0.41, Colour::Serpent, Eyes::Asleep);
    }
    creature::head(scene, lead, facing(maze.head(), neck), 0.52, Colour::Serpent, Eyes::Open);

    let heads = [(maze.far_head(), 0.11, Colour::Muted), (maze.head(), 0.15, Colour::Serpent)];
    for (head, size, colour) in heads.into_iter().filter(|_| !maze.is_out()) {
        for way in maze.open_ways(head) {
            let is_bare = maze
                .ahead(head, way)
                .is_ok_and(|cell| !matches!(maze.tiles()[cell], Tile::Food | Tile::Exit));
            let (reach, size) = if is_bare { (0.88, size) } else { (0.62, size * 0.7) };
            let at = Point::from(head) + Point::from(way) * reach;
            if !is_bare {
                scene.circle(at, size * 1.6, Colour::Floor);
            }
            items::chevron(scene, at, way, size, colour);
        }
    }
}

fn character(symbol: char) -> (char, Colour) {
    match symbol {
        '#' => ('&', Colour::Wall),
        'O' => ('O', Colour::Gold),
        'S' => ('入', Colour::Ink),
        'E' => ('出', Colour::Good),
        'Q' => ('@', Colour::Dark),
        'q' | 'a' => ('@', Colour::Serpent),
        _ => (' ', Colour::Ink),
    }
}
