//! Four ways to carve a perfect maze: one with exactly one path between any two tiles.
//!
//! Tiles with an odd row and an odd column are *rooms*, and the tiles between them are walls that
//! may be knocked through. Every carver joins all the rooms without making a loop. They differ in
//! which wall they take next, and that gives each kind of maze its look.

use super::rules::Tile;
use crate::board::{Cell, Direction, Grid, Random, Size};
use crate::task::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carver {
    /// Long, winding corridors.
    Backtracker,
    /// Bushy, with many short dead ends.
    Prim,
    Kruskal,
    /// Every possible maze is equally likely.
    Wilson,
}

/// The work of handling one wall, in the steps of a [`Budget`].
const STEPS_A_WALL: usize = 8;

/// A maze of `size`, whose sides are odd, with its entrance and exit and with `food` strewn in it.
pub async fn deal(size: Size, carver: Carver, food: usize, random: &mut Random) -> Grid<Tile> {
    let rooms = Size::new(size.rows / 2, size.cols / 2);
    let tiles = Grid::filled(size, Tile::Wall);
    let mut site = Site { rooms, tiles, random, budget: Budget::unlimited() };
    match carver {
        Carver::Backtracker => site.backtracker().await,
        Carver::Prim => site.prim().await,
        Carver::Kruskal => site.kruskal().await,
        Carver::Wilson => site.wilson().await,
    }
    let mut tiles = site.tiles;
    for cell in random.draw_cells(size, food, &|cell| tiles[cell] == Tile::Floor) {
        tiles[cell] = Tile::Food;
    }
    tiles[Cell::new(1, 0)] = Tile::Entrance;
    tiles[Cell::new(size.rows - 2, size.cols - 1)] = Tile::Exit;
    tiles
}

/// The tiles that can hold food: every room, and one fewer doors between them.
pub const fn floor_tiles(size: Size) -> usize {
    2 * (size.rows / 2) * (size.cols / 2) - 1
}

const FIRST_ROOM: Cell = Cell::new(0, 0);

/// A maze under construction. Its methods count in rooms, not tiles.
struct Site<'a> {
    rooms: Size,
    tiles: Grid<Tile>,
    random: &'a mut Random,
    budget: Budget,
}

impl Site<'_> {
    /// Walks to a new room while there is one, and goes back a room when there is not.
    async fn backtracker(&mut self) {
        let mut stack = vec![FIRST_ROOM];
        let mut choices = Vec::new();
        while let Some(&room) = stack.last() {
            choices.clear();
            choices.extend(self.rooms.beside(room).filter(|&next| !self.is_dug(next)));
            if let Some(next) = self.random.pick(&choices) {
                self.join(room, next);
                stack.push(next);
            } else {
                stack.pop();
            }
            self.budget.spend(STEPS_A_WALL).await;
        }
    }

    /// Takes any wall on the rim of what has been dug, and digs on if solid rock is behind it.
    async fn prim(&mut self) {
        let mut rim: Vec<_> = self.rooms.beside(FIRST_ROOM).map(|to| (FIRST_ROOM, to)).collect();
        while !rim.is_empty() {
            let (from, room) = rim.swap_remove(self.random.below(rim.len()));
            if !self.is_dug(room) {
                self.join(from, room);
                let onward = self.rooms.beside(room).filter(|&next| !self.is_dug(next));
                rim.extend(onward.map(|next| (room, next)));
            }
            self.budget.spend(STEPS_A_WALL).await;
        }
    }

    /// Takes the walls in random order, and opens each one whose rooms are not yet connected.
    async fn kruskal(&mut self) {
        let rooms = self.rooms;
        // The walls are visited all over the place, so they are kept small enough to stay in the
        // processor's cache: as the numbers of their two rooms.
        let number = |room| rooms.index(room) as u32;
        let mut walls = Vec::with_capacity(2 * rooms.count());
        for room in rooms.cells() {
            let beyond = [Direction::Down, Direction::Right].map(|way| rooms.step(room, way));
            walls.extend(beyond.into_iter().flatten().map(|next| (number(room), number(next))));
            self.budget.spend(STEPS_A_WALL).await;
        }
        // Following `towards` from any two connected rooms leads to the same room.
        let mut towards: Vec<u32> = (0..rooms.count() as u32).collect();
        while !walls.is_empty() {
            let (room, next) = walls.swap_remove(self.random.below(walls.len()));
            let (ours, theirs) = (leader(&mut towards, room), leader(&mut towards, next));
            if ours != theirs {
                // A large group tends to hold a low number, so this keeps the trails short.
                towards[ours.max(theirs) as usize] = ours.min(theirs);
                self.join(rooms.cell(room as usize), rooms.cell(next as usize));
            }
            self.budget.spend(4 * STEPS_A_WALL).await;
        }
    }

    /// From each room not yet dug, wanders until it meets the maze, then digs that path. Only the
    /// last way out of each room is remembered, which erases the loops of the walk.
    async fn wilson(&mut self) {
        self.tiles[tile_of(FIRST_ROOM)] = Tile::Floor;
        let mut way_out = Grid::filled(self.rooms, FIRST_ROOM);
        let mut choices = Vec::new();
        for start in self.rooms.cells() {
            let mut room = start;
            while !self.is_dug(room) {
                choices.clear();
                choices.extend(self.rooms.beside(room));
                way_out[room] = choices[self.random.below(choices.len())];
                room = way_out[room];
                self.budget.spend(STEPS_A_WALL).await;
            }
            let end = room;
            room = start;
            while room != end {
                self.join(room, way_out[room]);
                room = way_out[room];
            }
        }
    }

    fn is_dug(&self, room: Cell) -> bool {
        self.tiles[tile_of(room)] == Tile::Floor
    }

    /// Digs two neighbouring rooms and the wall between them.
    fn join(&mut self, room: Cell, next: Cell) {
        let door = Cell::new(room.row + next.row + 1, room.col + next.col + 1);
        for tile in [tile_of(room), door, tile_of(next)] {
            self.tiles[tile] = Tile::Floor;
        }
    }
}

fn tile_of(room: Cell) -> Cell {
    Cell::new(2 * room.row + 1, 2 * room.col + 1)
}

/// The room that stands for all those connected to `room`. It shortens the trail as it goes.
fn leader(towards: &mut [u32], mut room: u32) -> u32 {
    while towards[room as usize] != room {
        towards[room as usize] = towards[towards[room as usize] as usize];
        room = towards[room as usize];
    }
    room
}
