//! Snake in shapes.

use super::game::Snake;
use super::rules::{Outcome, Walls};
use super::{colours, pieces};
use crate::board::{Cell, Size};
use crate::game::{Game, Status};
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point, Rect, Scene, Style, ease};

/// The width of the wall, in cells.
pub const BORDER: f32 = 0.45;

impl Snake {
    pub(super) fn draw_all(&self, scene: &mut Scene) {
        if scene.style == Style::Characters {
            return self.draw_characters(scene);
        }
        self.draw_field(scene);
        if let Some(food) = self.field.food() {
            let is_new = self.last == Some(Outcome::Ate);
            pieces::apple(scene, food.into(), if is_new { ease(scene.progress) } else { 1.0 });
        }
        self.draw_snake(scene);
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
        let pose = Pose::new(&trail, arriving, leaving);
        pose.draw(scene, 0.76, colours::SNAKE, colours::SNAKE_BACK);
        let eyes = if self.field.status() == Status::Lost { Eyes::Dazed } else { Eyes::Open };
        creature::head(scene, pose.head(), self.field.heading().into(), 0.48, colours::SNAKE, eyes);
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
            part => (part, colours::SNAKE),
        });
    }
}
