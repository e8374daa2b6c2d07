//! Snake in shapes.

use super::game::Snake;
use super::rules::{Ground, Outcome, Walls};
use super::terrain::ROCK_SIDE;
use super::{colours, pieces};
use crate::board::{Cell, Size};
use crate::game::{Game, Status};
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point, Rect, Scene, Style, ease};
use std::ops::Range;

/// The width of the wall, in cells.
pub const BORDER: f32 = 0.45;

impl Snake {
    pub(super) fn draw_all(&self, scene: &mut Scene) {
        if scene.style == Style::Characters {
            return self.draw_characters(scene);
        }
        self.draw_field(scene);
        self.draw_rocks(scene);
        let fruit = self.field.fruit();
        for &cell in fruit {
            let is_new = self.last == Some(Outcome::Ate) && fruit.last() == Some(&cell);
            pieces::apple(scene, cell.into(), if is_new { ease(scene.progress) } else { 1.0 });
        }
        self.draw_snake(scene);
        // They come last, so that the snake slides in under them.
        for portal in self.field.portals().into_iter().flatten() {
            pieces::portal(scene, portal.into());
        }
    }

    fn draw_rocks(&self, scene: &mut Scene) {
        // A rock that is half in view has its corner outside.
        let corners = |seen: &Range<usize>| {
            (seen.start - seen.start % ROCK_SIDE..seen.end).step_by(ROCK_SIDE)
        };
        for row in corners(&scene.rows) {
            for col in corners(&scene.cols) {
                if self.field.ground(Cell::new(row, col)) == Ground::Rock {
                    pieces::rock(scene, Point::from(Cell::new(row, col)).by(0.5, 0.5));
                }
            }
        }
    }

    fn draw_field(&self, scene: &mut Scene) {
        let field = Rect::from(self.size());
        let hedge = match self.field.walls() {
            Walls::Solid => colours::HEDGE.into(),
            Walls::Wrap => colours::HEDGE.faded(0.15),
        };
        scene.rect(field.shrunk(-BORDER), 0.6, hedge);
        scene.rect(field, 0.2, colours::GRASS);
        for cell in scene.cells().into_iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            scene.rect(cell.into(), 0.0, colours::GRASS_PATCH);
        }
    }

    fn draw_snake(&self, scene: &mut Scene) {
        let mut trail: Vec<Cell> = self.field.body().iter().copied().collect();
        let (arriving, leaving) = match self.last {
            Some(Outcome::Moved { vacated }) => {
                trail.push(vacated);
                (scene.progress, scene.progress)
            }
            Some(Outcome::Ate) => (scene.progress, 0.0),
            _ => (1.0, 0.0),
        };
        let stretches = self.cut_at_portals(&trail);
        let mut head = Point::default();
        for (place, stretch) in stretches.iter().enumerate().rev() {
            let arriving = if place == 0 { arriving } else { 1.0 };
            let leaving = if place + 1 == stretches.len() { leaving } else { 0.0 };
            let pose = Pose::new(stretch, arriving, leaving);
            pose.draw(scene, 0.76, colours::SNAKE, colours::SNAKE_BACK);
            head = pose.head();
        }
        let eyes = if self.field.status() == Status::Lost { Eyes::Dazed } else { Eyes::Open };
        creature::head(scene, head, self.field.heading().into(), 0.48, colours::SNAKE, eyes);
    }

    /// The body in stretches, head first. Each reaches into the portals at which it is cut.
    fn cut_at_portals(&self, trail: &[Cell]) -> Vec<Vec<Cell>> {
        let (mut stretches, mut stretch) = (Vec::new(), vec![trail[0]]);
        for pair in trail.windows(2) {
            if let Some([entry, exit]) = self.portals_between(pair[1], pair[0]) {
                stretch.push(exit);
                stretches.push(std::mem::replace(&mut stretch, vec![entry]));
            }
            stretch.push(pair[1]);
        }
        stretches.push(stretch);
        stretches
    }

    /// The way in and the way out, if the step between these cells went through the portals.
    fn portals_between(&self, from: Cell, to: Cell) -> Option<[Cell; 2]> {
        let field = &self.field;
        field.portals()?;
        let entry = field.beside(from, field.way_to(from, to)?)?;
        Some([entry, field.other_portal(entry)?])
    }

    fn draw_characters(&self, scene: &mut Scene) {
        let Size { rows, cols } = self.size();
        let wall = if self.field.walls() == Walls::Solid { '#' } else { ':' };
        let across = scene
            .cols
            .clone()
            .flat_map(|col| [-0.25, rows as f32 + 0.25].map(|y| Point::new(col as f32 + 0.5, y)));
        let down = scene
            .rows
            .clone()
            .flat_map(|row| [-0.25, cols as f32 + 0.25].map(|x| Point::new(x, row as f32 + 0.5)));
        for place in across.chain(down) {
            scene.text(place, 0.55, wall, colours::HEDGE);
        }
        scene.characters(&|cell| match self.character(cell) {
            '.' => (' ', Colour::INK),
            'O' => ('O', colours::FOOD),
            '#' => ('#', colours::ROCK),
            '@' => ('@', colours::PORTAL),
            part => (part, colours::SNAKE),
        });
    }
}
