//! Snake in characters, in words and in shapes.

use super::game::Snake;
use super::rules::{Outcome, Walls};
use crate::board::{Cell, Direction, Size};
use crate::games::{Cue, Motion, Stat, Status, View};
use crate::json::Json;
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point, Rect, Scene, ease, items};
use crate::text::{Text, common, snake as say};

impl View for Snake {
    fn size(&self) -> Size {
        self.field.size()
    }

    fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if cell == self.field.head() => 'Q',
            _ if self.field.is_covered(cell) => 'a',
            _ if self.field.food() == Some(cell) => 'O',
            _ => '.',
        }
    }

    fn label(&self, cell: Cell) -> Text {
        match self.symbol(cell) {
            'Q' => say::head(),
            'a' => common::body(),
            'O' => common::food(),
            _ => common::empty(),
        }
    }

    fn draw(&self, scene: &mut Scene) {
        if scene.console {
            return self.draw_characters(scene);
        }
        self.draw_garden(scene);
        if let Some(food) = self.field.food() {
            let is_new = self.last == Some(Outcome::Ate);
            items::apple(scene, food.into(), if is_new { ease(scene.progress) } else { 1.0 });
        }
        self.draw_snake(scene);
    }

    fn motion(&self) -> Motion {
        let cue = (self.last == Some(Outcome::Ate)).then_some(Cue::Eat);
        Motion { serial: self.ticks, millis: self.speed.period().unwrap_or(90), cue }
    }

    fn summary(&self) -> Text {
        let field = &self.field;
        let event = match (self.last, field.food()) {
            (Some(Outcome::HitWall), _) => return say::hit_wall(),
            (Some(Outcome::HitBody), _) => return say::hit_body(),
            (_, None) => return say::filled(),
            (Some(Outcome::Ate), _) => say::ate(field.score()),
            _ => say::head_at(field.head(), field.heading()),
        };
        let open: Vec<_> = Direction::ALL.into_iter().filter(|&way| field.is_open(way)).collect();
        let food = common::bearing(field.head(), field.food().unwrap_or_default());
        event.then(common::ways(&open)).then(common::food_is(food))
    }

    fn headline(&self) -> Text {
        if self.field.status() == Status::Won { say::won() } else { say::lost() }
    }

    fn figures(&self, _millis: u64) -> Vec<Stat> {
        vec![
            Stat::new(common::score(), self.field.score()),
            Stat::new(say::length(), self.field.body().len()),
        ]
    }

    fn results(&self, millis: u64) -> Vec<Stat> {
        let mut figures = self.figures(millis);
        figures.push(Stat::new(common::moves(), self.ticks));
        figures.push(Stat::new(common::time(), common::seconds(millis / 1000)));
        figures
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        vec![("body", Json::Cells(self.field.body().iter().copied().collect()))]
    }

    fn focus(&self) -> Option<Cell> {
        Some(self.field.head())
    }

    fn moving_focus(&self, progress: f32) -> Option<Point> {
        Some(Point::from(self.field.head()) - Point::from(self.field.heading()) * (1.0 - progress))
    }

    fn border(&self) -> f32 {
        0.45
    }
}

impl Snake {
    fn draw_garden(&self, scene: &mut Scene) {
        let garden = Rect::from(self.size());
        let hedge = match self.field.walls() {
            Walls::Solid => Colour::Hedge.into(),
            Walls::Wrap => Colour::Hedge.faded(0.15),
        };
        scene.rect(garden.shrunk(-self.border()), 0.6, hedge);
        scene.rect(garden, 0.2, Colour::Grass);
        for cell in scene.cells().into_iter().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            scene.rect(cell.into(), 0.0, Colour::GrassPatch);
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
        pose.draw(scene, 0.76, Colour::Snake, Colour::SnakeBack);
        let eyes = if self.field.status() == Status::Lost { Eyes::Dazed } else { Eyes::Open };
        creature::head(scene, pose.head(), self.field.heading().into(), 0.48, Colour::Snake, eyes);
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
            scene.text(place, 0.55, wall, Colour::Hedge);
        }
        scene.characters(&|cell| match self.symbol(cell) {
            '.' => (' ', Colour::Ink),
            'O' => ('O', Colour::Food),
            part => (part, Colour::Snake),
        });
    }
}
