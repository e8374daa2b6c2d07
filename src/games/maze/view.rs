//! The maze in characters and in words.

use super::game::Hunt;
use super::rules::{Outcome, Tile};
use crate::board::{Cell, Size};
use crate::games::{Cue, Game, Motion, Stat, View};
use crate::json::Json;
use crate::scene::{Colour, Scene};
use crate::text::{Text, common, maze as say};

impl View for Hunt {
    fn size(&self) -> Size {
        self.maze.size()
    }

    fn symbol(&self, cell: Cell) -> char {
        match cell {
            _ if !self.maze.is_covered(cell) => self.maze.tiles()[cell].symbol(),
            _ if cell == self.maze.head() => 'Q',
            _ if cell == self.maze.far_head() => 'q',
            _ => 'a',
        }
    }

    fn label(&self, cell: Cell) -> Text {
        match self.symbol(cell) {
            'Q' => say::leading_head(),
            'q' => say::far_head(),
            'a' => common::body(),
            '#' => common::wall(),
            'O' => common::food(),
            'S' => say::entrance(),
            'E' => say::exit(),
            _ => say::floor(),
        }
    }

    fn draw(&self, scene: &mut Scene) {
        super::picture::draw(self, scene);
    }

    fn motion(&self) -> Motion {
        let cue = self.last.map(|outcome| match outcome {
            Outcome::Moved { .. } => Cue::Step,
            Outcome::Ate => Cue::Eat,
            Outcome::Swapped => Cue::Swap,
        });
        Motion { serial: self.maze.steps(), millis: 110, cue }
    }

    fn summary(&self) -> Text {
        let maze = &self.maze;
        let event = match self.last {
            _ if maze.is_out() => return say::out(maze.eaten(), self.food, maze.steps()),
            Some(Outcome::Ate) => say::ate(self.score()),
            Some(Outcome::Swapped) => say::swapped(),
            _ => Text::default(),
        };
        event.then(self.whereabouts())
    }

    fn whereabouts(&self) -> Text {
        let (maze, head) = (&self.maze, self.maze.head());
        let food = self.nearest_food().map(|food| common::food_is(common::bearing(head, food)));
        say::head_at(head)
            .then(common::ways(&maze.open_ways(head)))
            .then(food.unwrap_or_default())
            .then(say::exit_is(common::bearing(head, self.exit)))
    }

    fn headline(&self) -> Text {
        say::won()
    }

    fn figures(&self, _millis: u64) -> Vec<Stat> {
        vec![
            Stat::new(common::score(), self.score()),
            Stat::new(say::food(), format!("{}/{}", self.maze.eaten(), self.food)),
            Stat::new(say::steps(), self.maze.steps()),
        ]
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        vec![
            ("body", Json::Cells(self.maze.body().collect())),
            ("steps", Json::count(self.maze.steps())),
        ]
    }

    fn focus(&self) -> Option<Cell> {
        Some(self.maze.head())
    }

    fn border(&self) -> f32 {
        0.2
    }

    fn map_colour(&self, cell: Cell) -> Option<Colour> {
        match self.dealt[cell] {
            Tile::Wall => Some(Colour::Wall),
            _ => Some(Colour::Floor),
        }
    }

    fn goal(&self) -> Option<Cell> {
        Some(self.exit)
    }
}

impl Hunt {
    /// As the crow flies, and no farther off than a sighted player would see.
    fn nearest_food(&self) -> Option<Cell> {
        const SIGHT: usize = 30;
        let (head, tiles) = (self.maze.head(), self.maze.tiles());
        let in_sight = Size::new(2 * SIGHT + 1, 2 * SIGHT + 1).cells().filter_map(|offset| {
            let reach = |by: usize| by as isize - SIGHT as isize;
            self.size().shift(head, (reach(offset.row), reach(offset.col)))
        });
        in_sight.filter(|&cell| tiles[cell] == Tile::Food).min_by_key(|&cell| head.distance(cell))
    }
}
