//! The rules of Snake.

use crate::board::{Cell, Direction, Grid, Random, Size};
use crate::game::Status;
use std::collections::VecDeque;

pub const START_LENGTH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    Solid,
    /// Opposite edges are joined.
    Wrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    IntoTheNeck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved { vacated: Cell },
    Ate,
    HitWall,
    HitBody,
}

#[derive(Clone, Debug)]
pub struct Field {
    walls: Walls,
    /// Head first. A tick adds at the front and takes from the back, and nothing else moves.
    body: VecDeque<Cell>,
    /// The same cells as `body`, so that a collision is one look-up.
    covered: Grid<bool>,
    heading: Direction,
    food: Option<Cell>,
    crashed: bool,
    random: Random,
}

impl Field {
    /// The snake starts in the middle, heading left.
    pub fn new(size: Size, walls: Walls, random: Random) -> Self {
        let head = size.centre();
        let body: VecDeque<Cell> =
            (0..START_LENGTH).map(|part| Cell::new(head.row, head.col + part)).collect();
        let covered = Grid::from_fn(size, |cell| body.contains(&cell));
        let heading = Direction::Left;
        let mut field = Self { walls, body, covered, heading, food: None, crashed: false, random };
        field.place_food();
        field
    }

    pub fn size(&self) -> Size {
        self.covered.size()
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered[cell]
    }

    /// There is none once the snake fills the field.
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    pub fn score(&self) -> usize {
        10 * (self.body.len() - START_LENGTH)
    }

    pub fn status(&self) -> Status {
        match self.food {
            _ if self.crashed => Status::Lost,
            None => Status::Won,
            Some(_) => Status::Playing,
        }
    }

    /// The cell one step from `cell`, unless a wall is there.
    pub fn ahead(&self, cell: Cell, way: Direction) -> Option<Cell> {
        match self.walls {
            Walls::Solid => self.size().step(cell, way),
            Walls::Wrap => Some(self.size().step_wrapping(cell, way)),
        }
    }

    /// Whether the snake would live through a tick in this direction.
    pub fn is_open(&self, way: Direction) -> bool {
        self.ahead(self.head(), way).is_some_and(|cell| !self.blocks(cell))
    }

    /// The tail moves on in the same tick, so its cell counts as free.
    fn blocks(&self, cell: Cell) -> bool {
        self.covered[cell] && cell != self.tail()
    }

    pub fn tick(&mut self, way: Direction) -> Result<Outcome, Refusal> {
        if way == self.heading.opposite() {
            return Err(Refusal::IntoTheNeck);
        }
        self.heading = way;
        let outcome = match self.ahead(self.head(), way) {
            None => Outcome::HitWall,
            Some(cell) if self.blocks(cell) => Outcome::HitBody,
            Some(cell) if self.food == Some(cell) => self.eat(cell),
            Some(cell) => self.slide(cell),
        };
        self.crashed = matches!(outcome, Outcome::HitWall | Outcome::HitBody);
        Ok(outcome)
    }

    fn eat(&mut self, cell: Cell) -> Outcome {
        self.grow(cell);
        self.place_food();
        Outcome::Ate
    }

    fn slide(&mut self, cell: Cell) -> Outcome {
        let vacated = self.tail();
        self.body.pop_back();
        self.covered[vacated] = false;
        self.grow(cell);
        Outcome::Moved { vacated }
    }

    fn grow(&mut self, cell: Cell) {
        self.body.push_front(cell);
        self.covered[cell] = true;
    }

    /// Tries random cells until one is free, so every free cell is equally likely. That search
    /// would never end on a full field, which is why the full field is ruled out first.
    fn place_food(&mut self) {
        let size = self.size();
        self.food = None;
        while self.food.is_none() && self.body.len() < size.count() {
            let cell = size.cell(self.random.below(size.count()));
            self.food = Some(cell).filter(|&cell| !self.covered[cell]);
        }
    }
}
