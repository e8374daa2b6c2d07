//! The maze as the player meets it: in characters, in words and in figures.

use super::game::MazeGame;
use super::rules::{Outcome, Tile};
use super::words as say;
use crate::board::{Cell, Size};
use crate::game::{
    Answer, Best, Controls, Ending, Facts, Game, Input, Motion, Question, Response, Stat, Status,
    Symbol,
};
use crate::json::Json;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::text::{Problem, Text, common};

impl Game for MazeGame {
    fn size(&self) -> Size {
        self.maze.size()
    }

    fn status(&self) -> Status {
        if self.maze.is_out() { Status::Won } else { Status::Playing }
    }

    fn facts(&self) -> Facts {
        let (head, goal) = (Some(self.maze.head()), Some(self.exit));
        Facts { score: self.score(), head, goal, ..Facts::default() }
    }

    fn controls(&self) -> Controls {
        Controls::Steps
    }

    fn respond(&self, input: Input) -> Result<Response, Problem> {
        super::input::respond(&self.maze, input)
    }

    fn ask(&self, question: Question) -> Option<Answer> {
        super::coach::answer(self, question)
    }

    fn symbol(&self, cell: Cell) -> Symbol {
        self.character(cell).into()
    }

    fn label(&self, cell: Cell) -> Text {
        match self.character(cell) {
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
        Motion { serial: self.maze.steps(), millis: 110, cue, glide: None }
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

    fn ending(&self, millis: u64) -> Ending {
        let steps = self.maze.steps();
        let stars = self.puzzle.map_or(0, |puzzle| puzzle.stars(self.maze.eaten(), steps));
        let best = Some(Best { stars, score: self.score() as u64, cost: steps as u64 });
        Ending { headline: say::won(), stats: self.stats(millis), best, ..Ending::default() }
    }

    fn stats(&self, _millis: u64) -> Vec<Stat> {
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

    fn layout(&self) -> Option<Vec<String>> {
        Some(self.dealt.size().rows_of(&|cell| self.dealt[cell].symbol()))
    }
}

impl MazeGame {
    fn score(&self) -> usize {
        10 * self.maze.eaten()
    }

    pub(super) fn character(&self, cell: Cell) -> char {
        match cell {
            _ if !self.maze.is_covered(cell) => self.maze.tiles()[cell].symbol(),
            _ if cell == self.maze.head() => 'Q',
            _ if cell == self.maze.far_head() => 'q',
            _ => 'a',
        }
    }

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
