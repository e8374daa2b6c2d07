//! What is the likely cause, if the learner's result is not the right one.

use super::cases::{BODY, FLOOR, FOOD, MAZE, SIZE, WALL, picture};
use super::words as say;
use crate::board::Cell;
use crate::games::maze::carve::floor_tiles;
use crate::learn::course::console_games::{STATES, agrees, look, named, scatters};
use crate::learn::course::trial::{Trial, Verdict, require, wrong};
use crate::learn::course::{Picture, words};
use crate::text::Phrase;

/// The drivers draw these below the maze, so that any symbols and colours can be read back.
const LEGEND: &[u8] = b" #*E@o";

pub fn shows(trial: &Trial, cause: Phrase) -> Verdict {
    let right = trial.case.expected("screen");
    let read = |(cell, &right): (Cell, &i32)| {
        let looks_so = |place| look(trial, Cell::new(SIZE.rows + 1, place)) == look(trial, cell);
        let kinds = (0..LEGEND.len()).filter(|&it| looks_so(it)).map(|it| i32::from(LEGEND[it]));
        // Two kinds may have been given one look.
        kinds.reduce(|one, other| if other == right { other } else { one }).unwrap_or(b'?'.into())
    };
    let yours: Vec<i32> = SIZE.cells().zip(right).map(read).collect();
    require(yours == right, cause)
        .map_err(|it| it.beside(picture(&yours, &[]), picture(right, &[])))
}

/// The driver stops at the first result that has lost a way.
pub fn keeps_ways(trial: &Trial) -> Verdict {
    let ways = trial.numbers("case_ways");
    let shown = Picture::of_cells(&ways.iter().map(i32::to_string).collect::<Vec<_>>(), 4);
    require((0..4).all(|way| ways.contains(&way)), say::way_lost).map_err(|it| it.showing(shown))
}

pub fn reaches_all(trial: &Trial) -> Verdict {
    match trial.number("case_orders") {
        24 => Ok(()),
        1 => Err(wrong(say::one_order())),
        count => Err(wrong(say::few_orders(count))),
    }
}

/// Every room is reached from the first, through one door fewer than there are rooms.
pub fn is_perfect(trial: &Trial) -> Verdict {
    let tiles = trial.numbers(MAZE);
    let is_open = |cell: Cell| tiles.get(SIZE.index(cell)) == Some(&FLOOR);
    let is_solid = |cell: Cell| {
        let is_edge = SIZE.beside(cell).count() < 4;
        is_edge || (cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2))
    };
    let (mut reached, mut next) = (vec![Cell::new(1, 1)], 0);
    while let Some(&cell) = reached.get(next) {
        for beside in SIZE.beside(cell) {
            if is_open(beside) && !reached.contains(&beside) {
                reached.push(beside);
            }
        }
        next += 1;
    }
    let is_room = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let find = |is_wrong: &dyn Fn(Cell) -> bool| SIZE.cells().find(|&cell| is_wrong(cell));
    let shown = picture(&tiles, &[]);
    let (cause, cell): (Phrase, _) = if let Some(cell) =
        find(&|cell| is_solid(cell) && tiles.get(SIZE.index(cell)) != Some(&WALL))
    {
        (say::not_a_door, cell)
    } else if let Some(cell) = find(&|cell| is_room(cell) && !is_open(cell)) {
        (say::room_missed, cell)
    } else if let Some(cell) = find(&|cell| is_room(cell) && !reached.contains(&cell)) {
        (say::cut_off, cell)
    } else {
        let is_tree = reached.len() == floor_tiles(SIZE);
        return require(is_tree, say::circle).map_err(|it| it.showing(shown));
    };
    Err(wrong(cause()).showing(shown.marking(cell.row, cell.col)))
}

pub fn varies(trial: &Trial) -> Verdict {
    require(trial.numbers(MAZE) != trial.numbers("case_before"), say::same_maze)
}

pub fn enters(trial: &Trial) -> Verdict {
    let cause = match (trial.case.expected("case_result"), trial.case.given_number("length")) {
        ([1], _) => say::is_open,
        (_, 1) => say::is_closed,
        _ => say::is_snake,
    };
    agrees(trial, "case_result", |it| named(it, &[]), cause)
}

pub fn places_food(trial: &Trial) -> Verdict {
    let tiles = trial.numbers(MAZE);
    scatters(trial, picture(&tiles, &[]), SIZE.cols)?;
    require(tiles.contains(&FOOD), words::not_food)
}

/// What lies in `body` beyond its length does not matter.
fn snake_agrees(trial: &Trial, cause: Phrase) -> Verdict {
    let (tiles, mut body) = (trial.numbers(MAZE), trial.numbers(BODY));
    let (right_tiles, right_body) = (trial.case.expected(MAZE), trial.case.expected(BODY));
    body.truncate(2 * trial.number("length").max(0) as usize);
    let cause = if body.len() != right_body.len() {
        say::other_length
    } else if body != right_body {
        cause
    } else {
        return agrees(trial, MAZE, |tiles| picture(tiles, &[]), say::food_stays);
    };
    Err(wrong(cause()).beside(picture(&tiles, &body), picture(right_tiles, right_body)))
}

pub fn moves(trial: &Trial) -> Verdict {
    snake_agrees(trial, say::not_followed)
}

pub fn reverses(trial: &Trial) -> Verdict {
    let is_unchanged = trial.numbers(BODY) == trial.case.given(BODY);
    snake_agrees(trial, if is_unchanged { say::swapped_twice } else { say::not_reversed })
}

pub fn ends(trial: &Trial, cause: Phrase) -> Verdict {
    agrees(trial, "case_result", |it| named(it, &STATES), cause)?;
    require(trial.numbers(BODY) == trial.case.given(BODY), say::only_look)
}
