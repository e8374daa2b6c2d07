//! The mazes that the checks try. Each snake has really crawled to where it is.

use crate::board::{Cell, Direction, Grid, Random, Size};
use crate::games::maze::carve::{Carver, deal, floor_tiles};
use crate::games::maze::rules::{Maze, Outcome, Tile};
use crate::learn::course::console_games::{
    LOST, MANY_TIMES, PLAYING, WAYS, WON, point, scattering,
};
use crate::learn::course::{Case, Picture};
use crate::task::finish;

pub const SIZE: Size = Size::new(13, 17);
pub const MAZE: &str = "maze";
pub const BODY: &str = "body";
pub const WALL: i32 = b'#' as i32;
pub const FLOOR: i32 = b' ' as i32;
pub const FOOD: i32 = b'*' as i32;
const MAX_LENGTH: usize = 32;
const GOAL: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    One,
    Longer,
}

fn tiles_of(maze: &Maze) -> Vec<i32> {
    let symbol = |tile: &Tile| match tile {
        Tile::Wall => WALL,
        Tile::Floor | Tile::Entrance => FLOOR,
        Tile::Food => FOOD,
        Tile::Exit => b'E'.into(),
    };
    maze.tiles().values().iter().map(symbol).collect()
}

fn body_of(maze: &Maze) -> Vec<i32> {
    maze.body().flat_map(point).collect()
}

/// The snake's parts show their indices. `body` has a row and a column for each.
pub fn picture(tiles: &[i32], body: &[i32]) -> Picture {
    let cell = |(place, &tile): (usize, &i32)| match body
        .chunks(2)
        .position(|part| part == point(SIZE.cell(place)))
    {
        Some(part) => part.to_string(),
        None => (tile as u8 as char).to_string().trim().to_owned(),
    };
    Picture::of_cells(&tiles.iter().enumerate().map(cell).collect::<Vec<_>>(), SIZE.cols)
}

fn with_snake(call: &str, maze: &Maze) -> Case {
    let (tiles, mut body) = (tiles_of(maze), body_of(maze));
    let case =
        Case::of(call).showing(picture(&tiles, &body).marking(maze.head().row, maze.head().col));
    // An earlier game leaves points beyond `length`. These would be in the way, if they counted.
    let ahead = Direction::ALL.into_iter().find_map(|way| maze.ahead(maze.head(), way).ok());
    while body.len() < 2 * MAX_LENGTH {
        body.extend(ahead.map_or([0, 0], point));
    }
    let length = maze.length();
    case.numbers(MAZE, &tiles).numbers(BODY, &body).number("length", length as i32).sized(length)
}

fn towards(function: &str, way: Direction, maze: &Maze) -> Case {
    let call = [function, "(next_to(body[0], ", WAYS[way as usize], "))"].concat();
    with_snake(&call, maze).number("case_way", way as i32)
}

fn ending_as(case: Case, maze: &Maze) -> Case {
    let mut screen = tiles_of(maze);
    maze.body().for_each(|cell| screen[SIZE.index(cell)] = b'o'.into());
    screen[SIZE.index(maze.head())] = b'@'.into();
    case.expecting(MAZE, &tiles_of(maze))
        .expecting(BODY, &body_of(maze))
        .expecting("screen", &screen)
}

fn new_tiles(food: usize, random: &mut Random) -> Grid<Tile> {
    finish(deal(SIZE, Carver::Prim, food, random))
}

/// Crawls about in one maze after another, until `case_at` has made `count` cases. It is told how
/// many there are so far.
fn explore(
    count: usize,
    food: usize,
    random: &mut Random,
    case_at: &dyn Fn(&Maze, usize) -> Option<Case>,
) -> Vec<Case> {
    let (mut cases, mut maze) = (Vec::new(), Maze::new(new_tiles(food, random)));
    while cases.len() < count {
        cases.extend(case_at(&maze, cases.len()));
        if maze.is_out() || maze.steps() > 200 || maze.length() > 2 * GOAL || is_stuck(&maze) {
            maze = Maze::new(new_tiles(food, random));
        } else if let Some(way) = random.pick(&maze.open_ways(maze.head())) {
            maze.step(way).ok();
        } else {
            maze.swap();
        }
    }
    cases
}

fn is_stuck(maze: &Maze) -> bool {
    maze.open_ways(maze.head()).is_empty() && maze.open_ways(maze.far_head()).is_empty()
}

pub fn drawings(random: &mut Random) -> Vec<Case> {
    let tiles = tiles_of(&Maze::new(new_tiles(5, random)));
    vec![Case::of("draw_maze()").numbers(MAZE, &tiles).expecting("screen", &tiles)]
}

pub fn shuffles(_: &mut Random) -> Vec<Case> {
    vec![Case::of("shuffle(ways)").number("case_times", 600)]
}

pub fn carvings(random: &mut Random) -> Vec<Case> {
    let case = |_| Case::of("carve(first)").seeded(random);
    (0..4).map(case).collect()
}

/// A snake of one part tries each way in turn, starting with the one out of the entrance. A longer
/// one tries its neck every other time, and first when that is its tail.
pub fn entries(length: Length, random: &mut Random) -> Vec<Case> {
    let food = if length == Length::One { 0 } else { 40 };
    explore(12, food, random, &|maze, count| {
        let mut way = Direction::ALL[(count + 2) % 4];
        if length == Length::Longer {
            let neck = (maze.length() == 2 + count / 4).then(|| maze.part(1))?;
            let open = maze.open_ways(maze.head()).first().copied();
            way = if count % 2 == 0 { maze.head().direction_to(neck)? } else { open? };
        }
        let is_open = maze.ahead(maze.head(), way).is_ok();
        Some(towards("can_enter", way, maze).expecting("case_result", &[is_open.into()]))
    })
}

/// The snake is in the entrance, with this to its right.
fn facing(tile: Tile, random: &mut Random) -> Maze {
    let mut tiles = new_tiles(0, random);
    tiles[Cell::new(1, 1)] = tile;
    Maze::new(tiles)
}

/// A test for `FLOOR` alone would keep the snake from its food, and from the exit.
pub fn openings(random: &mut Random) -> Vec<Case> {
    let case = |tile| {
        towards("can_enter", Direction::Right, &facing(tile, random)).expecting("case_result", &[1])
    };
    [Tile::Floor, Tile::Food, Tile::Exit].map(case).into()
}

fn meal(maze: &Maze, count: i32, times: i32) -> Case {
    let free: Vec<i32> =
        maze.tiles().values().iter().map(|&it| (it == Tile::Floor).into()).collect();
    let case = with_snake(&format!("scatter_food({count})"), maze).number("case_count", count);
    scattering(case, &free, count, times)
}

pub fn meals(random: &mut Random) -> Vec<Case> {
    [1, 3, 12, 40].map(|count| meal(&Maze::new(new_tiles(0, random)), count, 1)).into()
}

/// Food is everywhere but in two corners, a door, and under the snake.
pub fn last_meals(random: &mut Random) -> Vec<Case> {
    let mut tiles = new_tiles(floor_tiles(SIZE), random);
    for (row, col) in [(1, 1), (1, 2), (SIZE.rows - 2, SIZE.cols - 2)] {
        tiles[Cell::new(row, col)] = Tile::Floor;
    }
    vec![meal(&Maze::new(tiles), 1, MANY_TIMES)]
}

pub fn crawls(eats: bool, random: &mut Random) -> Vec<Case> {
    explore(5, 30, random, &|maze, count| {
        let (way, mut after) = (*maze.open_ways(maze.head()).first()?, maze.clone());
        let is_due = (after.step(way) == Ok(Outcome::Ate)) == eats && maze.length() == count + 1;
        is_due.then(|| ending_as(towards("crawl", way, maze), &after))
    })
}

/// A `crawl` that makes every cell `FLOOR` would wipe out the exit, and no game could be won.
pub fn leaving(random: &mut Random) -> Vec<Case> {
    let mut maze = facing(Tile::Exit, random);
    let case = towards("crawl", Direction::Right, &maze);
    maze.step(Direction::Right).ok();
    vec![ending_as(case, &maze)]
}

pub fn swaps(random: &mut Random) -> Vec<Case> {
    explore(7, 40, random, &|maze, count| {
        let mut after = maze.clone();
        after.swap();
        (maze.length() == count + 1).then(|| ending_as(with_snake("swap_heads()", maze), &after))
    })
}

fn outcome(maze: &Maze) -> Case {
    let result = match maze.is_out() {
        true if maze.length() >= GOAL => WON,
        false if !is_stuck(maze) => PLAYING,
        _ => LOST,
    };
    with_snake("outcome()", maze).expecting("case_result", &[result])
}

/// The snake eats its way along the last row, to the exit.
pub fn exits(random: &mut Random) -> Vec<Case> {
    let case = |length: usize| {
        let (mut tiles, row) = (new_tiles(0, random), SIZE.rows - 2);
        tiles[Cell::new(1, 0)] = Tile::Floor;
        tiles[Cell::new(row, 1)] = Tile::Entrance;
        for col in 2..SIZE.cols - 1 {
            tiles[Cell::new(row, col)] = if col <= length { Tile::Food } else { Tile::Floor };
        }
        let mut maze = Maze::new(tiles);
        while maze.step(Direction::Right).is_ok() {}
        outcome(&maze)
    };
    [1, GOAL - 1, GOAL, GOAL + 1].map(case).into()
}

/// A snake that is not stuck has just one way to go: each direction, at one head and at the other.
pub fn dead_ends(is_wedged: bool, random: &mut Random) -> Vec<Case> {
    if is_wedged {
        let case_at = |maze: &Maze, _| (is_stuck(maze) && !maze.is_out()).then(|| outcome(maze));
        return explore(3, floor_tiles(SIZE), random, &case_at);
    }
    explore(8, 20, random, &|maze, count| {
        let (mut maze, way) = (maze.clone(), Direction::ALL[count / 2]);
        let is_due = maze.open_ways(maze.head()).is_empty() && !maze.is_out();
        if !is_due || maze.open_ways(maze.far_head()) != [way] {
            return None;
        }
        if count % 2 == 0 {
            maze.swap();
        }
        Some(outcome(&maze))
    })
}
