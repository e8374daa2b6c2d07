//! Maze treasure as the arcade plays it.

use super::keys;
use super::puzzles::Puzzle;
use super::rules::{Maze, Outcome, Refusal, Tile};
use super::setup::MazeTreasure;
use super::solver::Guide;
use crate::board::{Cell, Direction, Grid};
use crate::games::{Best, Controls, Game, Kind, Move, Status, Steering};
use crate::text::{Problem, maze as say};
use std::rc::Rc;

#[derive(Clone)]
pub struct Hunt {
    pub(super) maze: Maze,
    /// The maze as it was dealt, with all of its food.
    pub(super) dealt: Rc<Grid<Tile>>,
    pub(super) food: usize,
    pub(super) exit: Cell,
    pub(super) puzzle: Option<Puzzle>,
    pub(super) guide: Guide,
    pub(super) last: Option<Outcome>,
    /// Where the latest step led, and what it did. A swap after it must not cut its glide short.
    pub(super) last_step: Option<(Cell, Outcome)>,
}

impl Hunt {
    pub fn new(tiles: Grid<Tile>) -> Self {
        let food = tiles.values().iter().filter(|&&tile| tile == Tile::Food).count();
        let exit = tiles.values().iter().rposition(|&tile| tile == Tile::Exit).unwrap_or_default();
        let exit = tiles.size().cell(exit);
        Self {
            maze: Maze::new(tiles.clone()),
            dealt: Rc::new(tiles),
            food,
            exit,
            puzzle: None,
            guide: Guide::default(),
            last: None,
            last_step: None,
        }
    }

    fn step(&mut self, way: Direction) -> Result<Outcome, Problem> {
        let outcome = self.maze.step(way).map_err(|refusal| match refusal {
            Refusal::Wall => Problem::new("wall-in-the-way", say::wall_in_the_way(way)),
            Refusal::Snake => Problem::new("snake-in-the-way", say::snake_in_the_way(way)),
        })?;
        self.last_step = Some((self.maze.head(), outcome));
        Ok(outcome)
    }
}

impl Game for Hunt {
    fn status(&self) -> Status {
        if self.maze.is_out() { Status::Won } else { Status::Playing }
    }

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        self.last = Some(match next {
            Move::Go(way) => self.step(way)?,
            Move::Swap => self.maze.swap(),
            _ => return Err(MazeTreasure.no_such_move(&next.to_string())),
        });
        Ok(())
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn controls(&self) -> Controls {
        Controls::Steps { swaps: true }
    }

    fn layout(&self) -> Option<Vec<String>> {
        Some(self.dealt.size().rows_of(&|cell| self.dealt[cell].symbol()))
    }

    fn score(&self) -> usize {
        10 * self.maze.eaten()
    }

    fn merit(&self, _millis: u64) -> Option<Best> {
        let steps = self.maze.steps();
        let stars = self.puzzle.map_or(0, |puzzle| puzzle.stars(self.maze.eaten(), steps));
        Some(Best { stars, score: self.score() as u64, cost: steps as u64 })
    }

    fn steer(&self, way: Direction) -> Steering {
        keys::steer(&self.maze, way)
    }

    fn tap(&self, cell: Cell) -> Result<Vec<Move>, Problem> {
        keys::walk_to(&self.maze, cell)
            .ok_or_else(|| Problem::new("out-of-reach", say::out_of_reach()))
    }
}
