//! The rules of Snake.

use super::terrain;
use crate::board::{Cell, Direction, Grid, Random, Size};
use crate::game::Status;
use std::collections::VecDeque;

pub const START_LENGTH: usize = 5;
/// How many fruit lie on the field at once in [`Mode::Fruit`], while there is room for them.
pub const MAX_FRUIT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// Several fruit at once.
    Fruit,
    /// A rock ends the game, as a wall does.
    Rocks,
    /// A head that goes into one portal comes out beyond the other, still going the same way.
    Portals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Grass,
    Rock,
    Portal,
}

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
    HitRock,
    HitBody,
}

#[derive(Clone, Debug)]
pub struct Field {
    walls: Walls,
    mode: Mode,
    ground: Grid<Ground>,
    portals: Option<[Cell; 2]>,
    /// How many cells are grass. A snake of this length has won.
    room: usize,
    /// Head first. A tick adds at the front and takes from the back, and nothing else moves.
    body: VecDeque<Cell>,
    /// The same cells as `body`, so that a collision is one look-up.
    covered: Grid<bool>,
    heading: Direction,
    /// The oldest first.
    fruit: Vec<Cell>,
    crashed: bool,
    random: Random,
}

impl Field {
    /// A classic field.
    pub fn new(size: Size, walls: Walls, random: Random) -> Self {
        Self::in_mode(Mode::Classic, size, walls, random)
    }

    /// The snake starts in the middle, heading left.
    pub fn in_mode(mode: Mode, size: Size, walls: Walls, mut random: Random) -> Self {
        let mut ground = Grid::filled(size, Ground::Grass);
        if mode == Mode::Rocks {
            let rocks = terrain::rocks(size, &mut random).into_iter();
            rocks.flat_map(terrain::under_rock).for_each(|cell| ground[cell] = Ground::Rock);
        }
        let portals = (mode == Mode::Portals).then(|| terrain::portals(size, &mut random));
        portals.into_iter().flatten().for_each(|cell| ground[cell] = Ground::Portal);
        let head = size.centre();
        let body: VecDeque<Cell> =
            (0..START_LENGTH).map(|part| Cell::new(head.row, head.col + part)).collect();
        let mut field = Self {
            walls,
            mode,
            room: ground.values().iter().filter(|&&ground| ground == Ground::Grass).count(),
            ground,
            portals,
            covered: Grid::from_fn(size, |cell| body.contains(&cell)),
            body,
            heading: Direction::Left,
            fruit: Vec::new(),
            crashed: false,
            random,
        };
        field.place_food();
        field
    }

    pub fn size(&self) -> Size {
        self.covered.size()
    }

    pub fn walls(&self) -> Walls {
        self.walls
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground[cell]
    }

    pub fn portals(&self) -> Option<[Cell; 2]> {
        self.portals
    }

    pub fn room(&self) -> usize {
        self.room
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

    /// All the food. There is none once the snake fills the field.
    pub fn fruit(&self) -> &[Cell] {
        &self.fruit
    }

    /// The fruit that has lain the longest.
    pub fn food(&self) -> Option<Cell> {
        self.fruit.first().copied()
    }

    pub fn nearest_food(&self) -> Option<Cell> {
        self.fruit.iter().copied().min_by_key(|&fruit| self.head().distance(fruit))
    }

    pub fn score(&self) -> usize {
        10 * (self.body.len() - START_LENGTH)
    }

    pub fn status(&self) -> Status {
        match self.food() {
            _ if self.crashed => Status::Lost,
            None => Status::Won,
            Some(_) => Status::Playing,
        }
    }

    /// Where one step from `cell` leads, unless a wall or a rock is there.
    pub fn ahead(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.beside(cell, way)?;
        match self.ground[next] {
            Ground::Grass => Some(next),
            Ground::Rock => None,
            Ground::Portal => self.beside(self.other_portal(next)?, way),
        }
    }

    /// The direction in which one step leads from one cell to the other, if any does.
    pub fn way_to(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.ahead(from, way) == Some(to))
    }

    /// The far end of the portal in `cell`, if one is there.
    pub fn other_portal(&self, cell: Cell) -> Option<Cell> {
        let [one, other] = self.portals.filter(|portals| portals.contains(&cell))?;
        Some(if cell == one { other } else { one })
    }

    /// The neighbouring cell, whatever is in it, unless the wall is there.
    pub fn beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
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
    pub fn blocks(&self, cell: Cell) -> bool {
        self.covered[cell] && cell != self.tail()
    }

    pub fn tick(&mut self, way: Direction) -> Result<Outcome, Refusal> {
        if way == self.heading.opposite() {
            return Err(Refusal::IntoTheNeck);
        }
        self.heading = way;
        let outcome = match self.ahead(self.head(), way) {
            None if self.beside(self.head(), way).is_some() => Outcome::HitRock,
            None => Outcome::HitWall,
            Some(cell) if self.blocks(cell) => Outcome::HitBody,
            Some(cell) if self.fruit.contains(&cell) => self.eat(cell),
            Some(cell) => self.slide(cell),
        };
        self.crashed = matches!(outcome, Outcome::HitWall | Outcome::HitRock | Outcome::HitBody);
        Ok(outcome)
    }

    fn eat(&mut self, cell: Cell) -> Outcome {
        self.grow(cell);
        self.fruit.retain(|&fruit| fruit != cell);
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
        let wanted = if self.mode == Mode::Fruit { MAX_FRUIT } else { 1 };
        while self.fruit.len() < wanted.min(self.room - self.body.len()) {
            let cell = size.cell(self.random.below(size.count()));
            let is_taken = self.covered[cell] || self.fruit.contains(&cell);
            if self.ground[cell] == Ground::Grass && !is_taken {
                self.fruit.push(cell);
            }
        }
    }
}
