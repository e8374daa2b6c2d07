//! The rules of Maze treasure: a snake with a head at each end, which never turns round.

use crate::board::{Cell, Direction, Grid, Size};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Food,
    Entrance,
    Exit,
}

impl Tile {
    pub const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Food, Self::Entrance, Self::Exit];

    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Food => 'O',
            Self::Entrance => 'S',
            Self::Exit => 'E',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Wall,
    Snake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Moved { vacated: Cell },
    Ate,
    Swapped,
}

#[derive(Clone, Debug)]
pub struct Maze {
    tiles: Grid<Tile>,
    /// From one head to the other. `front_leads` says which end is steered, so that a swap costs
    /// nothing however long the snake is.
    body: VecDeque<Cell>,
    front_leads: bool,
    /// The same cells as `body`, so that a collision is one look-up.
    covered: Grid<bool>,
    steps: usize,
}

impl Maze {
    /// The snake starts one tile long, in the entrance.
    pub fn new(tiles: Grid<Tile>) -> Self {
        let size = tiles.size();
        let entrance = size.cells().find(|&cell| tiles[cell] == Tile::Entrance).unwrap_or_default();
        let mut covered = Grid::filled(size, false);
        covered[entrance] = true;
        Self { tiles, body: VecDeque::from([entrance]), front_leads: true, covered, steps: 0 }
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The maze without the snake. Eaten food is gone.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    /// The part of the snake that is `place` tiles behind the leading head.
    pub fn part(&self, place: usize) -> Cell {
        self.body[if self.front_leads { place } else { self.length() - 1 - place }]
    }

    /// The snake, leading head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.length()).map(|place| self.part(place))
    }

    pub fn head(&self) -> Cell {
        self.part(0)
    }

    pub fn far_head(&self) -> Cell {
        self.part(self.length() - 1)
    }

    pub fn is_covered(&self, cell: Cell) -> bool {
        self.covered[cell]
    }

    pub fn eaten(&self) -> usize {
        self.length() - 1
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Only the leading head ever moves onto a new tile, and the game ends when that is the exit.
    pub fn is_out(&self) -> bool {
        self.tiles[self.head()] == Tile::Exit
    }

    /// The tile that a head at `from` would step onto.
    pub fn ahead(&self, from: Cell, way: Direction) -> Result<Cell, Refusal> {
        match self.size().step(from, way) {
            Some(cell) if self.covered[cell] => Err(Refusal::Snake),
            Some(cell) if self.tiles[cell] != Tile::Wall => Ok(cell),
            _ => Err(Refusal::Wall),
        }
    }

    /// The directions in which a head at `from` can step.
    pub fn open_ways(&self, from: Cell) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&way| self.ahead(from, way).is_ok()).collect()
    }

    /// Moves the leading head. The far end follows, unless there was food.
    pub fn step(&mut self, way: Direction) -> Result<Outcome, Refusal> {
        let cell = self.ahead(self.head(), way)?;
        self.steps += 1;
        self.grow(cell);
        if self.tiles[cell] == Tile::Food {
            self.tiles[cell] = Tile::Floor;
            return Ok(Outcome::Ate);
        }
        Ok(Outcome::Moved { vacated: self.shrink() })
    }

    /// Makes the other head lead.
    pub fn swap(&mut self) -> Outcome {
        self.front_leads = !self.front_leads;
        Outcome::Swapped
    }

    fn grow(&mut self, cell: Cell) {
        self.covered[cell] = true;
        if self.front_leads {
            self.body.push_front(cell);
        } else {
            self.body.push_back(cell);
        }
    }

    fn shrink(&mut self) -> Cell {
        let vacated = self.far_head();
        self.covered[vacated] = false;
        if self.front_leads {
            self.body.pop_back();
        } else {
            self.body.pop_front();
        }
        vacated
    }
}
