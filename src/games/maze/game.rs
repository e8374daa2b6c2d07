//! Maze treasure as the arcade plays it.

use super::puzzles::Puzzle;
use super::rules::{Maze, Outcome, Refusal, Tile};
use super::solver::Guide;
use super::words as say;
use crate::board::{Cell, Direction, Grid};
use crate::game::{self, Action, AnyMove, Rules};
use crate::text::Problem;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go(Direction),
    /// The other head takes the lead.
    Swap,
}

pub const SWAP: Action = Action {
    letter: 'S',
    words: &["swap", "换头"],
    key: "Space",
    help: say::swap,
    label: say::swap,
    icon: "M4 8h16m-4-4 4 4-4 4m4 4H4m4-4-4 4 4 4",
    takes_cell: false,
    tap_prompt: crate::text::Text::default,
};

impl game::Move for Move {
    fn pack(self) -> AnyMove {
        match self {
            Self::Go(way) => way.pack(),
            Self::Swap => AnyMove::new(Some(SWAP.letter), None),
        }
    }

    fn unpack(any: AnyMove) -> Option<Self> {
        if any == Self::Swap.pack() {
            Some(Self::Swap)
        } else {
            Direction::unpack(any).map(Self::Go)
        }
    }
}

#[derive(Clone)]
pub struct MazeGame {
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

impl MazeGame {
    pub fn new(tiles: Grid<Tile>, puzzle: Option<Puzzle>) -> Self {
        let food = tiles.values().iter().filter(|&&tile| tile == Tile::Food).count();
        let exit = tiles.values().iter().rposition(|&tile| tile == Tile::Exit).unwrap_or_default();
        let exit = tiles.size().cell(exit);
        Self {
            maze: Maze::new(tiles.clone()),
            dealt: Rc::new(tiles),
            food,
            exit,
            puzzle,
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

impl Rules for MazeGame {
    type Move = Move;

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        self.last = Some(match next {
            Move::Go(way) => self.step(way)?,
            Move::Swap => self.maze.swap(),
        });
        Ok(())
    }
}
