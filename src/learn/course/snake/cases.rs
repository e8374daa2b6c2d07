//! The maps and keys that the checks try. Each snake comes from a game that was really played.

use crate::board::{Cell, Direction, Random, Size};
use crate::c::Key;
use crate::games::snake::rules::{Field, Outcome, Walls};
use crate::learn::course::console_games::{LOST, PLAYING, WAYS, point, scattering};
use crate::learn::course::{Case, Picture};

pub const SIZE: Size = Size::new(12, 16);
/// The game's field has no cells for its walls.
const INSIDE: Size = Size::new(SIZE.rows - 2, SIZE.cols - 2);
pub const MAP: &str = "map";
pub const WALL: i32 = -1;
pub const FOOD: i32 = -2;
/// `WALL`, `FOOD`, `HEAD`, `BODY` and `EMPTY`.
const KINDS: [i32; 5] = [WALL, FOOD, -3, 1, 0];
const MAX_LENGTH: usize = 10;

/// What is ahead of the snake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meets {
    Grass,
    Food,
    Wall,
    Body,
    Tail,
}

/// The learner's function, in the order of the last driver's `case_call`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Call {
    Head,
    Tail,
    Step,
}

pub fn picture(map: &[i32]) -> Picture {
    let cell = |&value: &i32| match value {
        0 => String::new(),
        WALL => "#".to_owned(),
        FOOD => "*".to_owned(),
        _ => value.to_string(),
    };
    Picture::of_cells(&map.iter().map(cell).collect::<Vec<_>>(), SIZE.cols)
}

fn on_map(cell: Cell) -> Cell {
    Cell::new(cell.row + 1, cell.col + 1)
}

/// `body` has the head first, and `first` is the tail's number.
fn map_of(body: &[Cell], first: i32, food: Option<Cell>) -> Vec<i32> {
    let mut map = vec![WALL; SIZE.count()];
    for cell in INSIDE.cells() {
        let part = body.iter().rev().position(|&it| it == cell);
        let ground = if food == Some(cell) { FOOD } else { 0 };
        map[SIZE.index(on_map(cell))] = part.map_or(ground, |part| first + part as i32);
    }
    map
}

fn body_of(field: &Field) -> Vec<Cell> {
    field.body().iter().copied().collect()
}

fn with_map(call: &str, map: &[i32]) -> Case {
    Case::of(call).numbers(MAP, map).showing(picture(map))
}

fn with_snake(call: &str, field: &Field, first: i32) -> Case {
    with_map(call, &map_of(&body_of(field), first, field.food()))
        .numbers("head", &point(on_map(field.head())))
        .numbers("tail", &point(on_map(field.tail())))
        .sized(field.body().len())
}

fn new_field(random: &mut Random) -> Field {
    Field::new(INSIDE, Walls::Solid, Random::stream("", random.bits()))
}

pub fn maps(random: &mut Random) -> Vec<Case> {
    let field = new_field(random);
    let used = map_of(&body_of(&field), 1, field.food());
    let cases = [Case::of("make_map()"), with_map("make_map()", &used)];
    cases.map(|case| case.expecting(MAP, &map_of(&[], 0, None))).into()
}

pub fn drawings(count: i32) -> Vec<Case> {
    let case = |(row, col)| {
        let what = if count == 1 { "WALL" } else { "…" };
        Case::of(&format!("draw_cell({row}, {col}, {what})"))
            .number("case_row", row)
            .number("case_col", col)
            .number("case_count", count)
            .numbers("case_what", &KINDS)
    };
    vec![case((1, 3)), case((4, 1))]
}

/// Wanders about until the snake has met this in each direction, twice.
pub fn ticks(wanted: Meets, call: Call, random: &mut Random) -> Vec<Case> {
    let (mut cases, mut field) = (Vec::new(), new_field(random));
    while cases.len() < 8 {
        let (way, mut after) = (Direction::ALL[cases.len() % 4], field.clone());
        let meets = after.tick(way).map(|outcome| match outcome {
            Outcome::Moved { vacated } if vacated == after.head() => Meets::Tail,
            Outcome::Moved { .. } => Meets::Grass,
            Outcome::Ate => Meets::Food,
            Outcome::HitBody => Meets::Body,
            Outcome::HitWall | Outcome::HitRock => Meets::Wall,
        });
        if meets == Ok(wanted) {
            let first = 1 + 3 * cases.len() as i32;
            cases.push(tick(&field, &after, wanted, call, first));
        }
        // Some steps apart, so that the tails point every way too.
        for _ in 0..1 + random.below(3) {
            let mut ways = Direction::ALL.to_vec();
            ways.retain(|&way| field.is_open(way));
            match random.pick(&ways).filter(|_| field.body().len() < MAX_LENGTH) {
                Some(way) => drop(field.tick(way)),
                None => field = new_field(random),
            }
        }
    }
    cases
}

fn tick(before: &Field, after: &Field, meets: Meets, call: Call, first: i32) -> Case {
    let (way, mut body) = (after.heading() as usize, body_of(before));
    let case = match call {
        Call::Head => with_snake("move_head(…); move_head(…); …", before, first),
        Call::Tail => {
            body.pop();
            with_snake("move_tail()", before, first)
        }
        Call::Step => {
            body = body_of(after);
            let call = ["way = ", WAYS[way], "; step()"].concat();
            with_snake(&call, before, first).number("way", way as i32)
        }
    };
    let tail = body[body.len() - 1];
    let has_crashed = matches!(meets, Meets::Wall | Meets::Body);
    case.expecting(MAP, &map_of(&body, first + i32::from(tail != before.tail()), before.food()))
        .expecting("case_list", &map_of(&body, 1, before.food()))
        .expecting("head", &point(on_map(body[0])))
        .expecting("tail", &point(on_map(tail)))
        .expecting("state", &[if has_crashed { LOST } else { PLAYING }])
        .expecting("eaten", &[i32::from(meets == Meets::Food)])
}

pub fn steps(wanted: Meets, random: &mut Random) -> Vec<Case> {
    ticks(wanted, Call::Step, random)
}

pub fn lists(wanted: Meets, call: Call, random: &mut Random) -> Vec<Case> {
    let cases = ticks(wanted, call, random).into_iter().take(4);
    cases.map(|case| case.number("case_call", call as i32)).collect()
}

/// No key, another key, and then each letter and each arrow, whichever way the snake is going.
pub fn presses(call: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for (place, key) in "\0xwsad↑↓←→".chars().enumerate() {
        let turn = place.checked_sub(2).map(|place| Direction::ALL[place % 4]);
        let letter = turn.map_or(key as i32, |turn| b"wsad"[turn as usize].into());
        let arrow = place.checked_sub(6).map(|it| [Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT][it]);
        for way in Direction::ALL {
            let after = turn.filter(|&turn| turn != way.opposite()).unwrap_or(way);
            let mut case = Case::of(&["way = ", WAYS[way as usize], "; ", call].concat())
                .number("way", way as i32)
                .lasting(1000)
                .expecting("case_key", &[letter])
                .expecting("way", &[after as i32]);
            if place > 0 {
                case = case.key_at(0, arrow.unwrap_or(Key::Character(key)));
                case = case.showing(Picture::board(&key.to_string(), 1));
            }
            cases.push(case);
        }
    }
    cases
}

/// The snake is heading left, and its eighth tick is into the wall.
fn game(call: &str, delay: i32, random: &mut Random) -> Case {
    let field = new_field(random);
    let map = map_of(&body_of(&field), 1, None);
    with_map(call, &map)
        .numbers("head", &point(on_map(field.head())))
        .numbers("tail", &point(on_map(field.tail())))
        .number("way", Direction::Left as i32)
        .number("delay", delay)
}

pub fn games(random: &mut Random) -> Vec<Case> {
    vec![
        game("delay = 300; play()", 300, random),
        game("delay = 900; play()", 900, random),
        game("play() // Esc", 300, random).key_at(0, Key::Character('\x1b')),
    ]
}

pub fn unfinished_game(random: &mut Random) -> Vec<Case> {
    vec![game("play()", 300, random).lasting(1400)]
}

fn meal(body: &[Cell], times: i32) -> Case {
    // The numbers stop at 9, to fit in the picture.
    let map: Vec<i32> = map_of(body, 1, None).iter().map(|&it| it.min(9)).collect();
    let free: Vec<i32> = map.iter().map(|&it| i32::from(it == 0)).collect();
    scattering(with_map("place_food()", &map), &free, 1, times)
}

pub fn meals(random: &mut Random) -> Vec<Case> {
    vec![meal(&body_of(&new_field(random)), 1), crowded_meal(1)]
}

/// All but the corners is snake.
pub fn crowded_meal(times: i32) -> Case {
    let is_edge = |place: usize, count: usize| place == 0 || place == count - 1;
    let mut body: Vec<Cell> = INSIDE.cells().collect();
    body.retain(|cell| !(is_edge(cell.row, INSIDE.rows) && is_edge(cell.col, INSIDE.cols)));
    meal(&body, times)
}

pub fn levels(_: &mut Random) -> Vec<Case> {
    let case = |&eaten: &i32| {
        Case::of(&format!("delay_for({eaten})"))
            .number("case_eaten", eaten)
            .expecting("case_delay", &[(300 - eaten / 5 * 40).max(120)])
    };
    [0, 4, 5, 9, 10, 17, 24, 25, 34].iter().map(case).collect()
}

/// The `q` must be left for the driver to read.
pub fn pause(_: &mut Random) -> Vec<Case> {
    let case = Case::of("pause_game()").number("case_key", 1).showing(Picture::board("x␣", 2));
    let case = case.lasting(10_000);
    let keys = [(20, 'x'), (40, ' '), (9000, 'q')];
    vec![keys.iter().fold(case, |case, &(time, key)| case.key_at(time, Key::Character(key)))]
}
