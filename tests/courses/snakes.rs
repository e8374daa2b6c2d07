//! The Snake and maze courses' last programs, played with keys to a win and a loss.

use crate::games::start;
use crate::{ENGLISH, check, stage};
use glass_arcade::internals::board::{Cell, Direction, Grid, Size};
use glass_arcade::internals::c::{
    Ending, Key, Limit, MILLISECOND, Machine, Pause, Value, Variable,
};
use glass_arcade::internals::games::maze::rules::{Maze, Tile};
use glass_arcade::internals::learn::course::Tests;
use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

const ARROWS: [Key; 4] = [Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT];
const ESCAPE: Key = Key::Character('\x1b');

/// All the numbers in a global, in the order of memory.
fn numbers(machine: &Machine, variable: &Variable) -> Vec<usize> {
    match machine.value(variable) {
        Value::Integer(number) => vec![number as usize],
        Value::Array(count) | Value::Record(count) => {
            let parts = (0..count).map(|place| machine.part(variable, place).unwrap());
            parts.flat_map(|part| numbers(machine, &part)).collect()
        }
        _ => unreachable!(),
    }
}

fn global(machine: &Machine, name: &str) -> Vec<usize> {
    numbers(machine, machine.globals().iter().find(|it| it.name == name).unwrap())
}

fn shows(machine: &Machine, words: &str) -> bool {
    machine.console().screen().iter().any(|line| line.contains(words))
}

/// Presses a key, and lets the game go on for some pretended milliseconds.
fn press(machine: &mut Machine, key: Key, millis: u64) -> Pause {
    machine.press(key, machine.time());
    machine.run(Limit { time: machine.time() + millis * MILLISECOND, ..Limit::NONE })
}

/// Of the ways that leave the most room, the one from which the food is found soonest.
fn towards_food(machine: &Machine) -> Key {
    const COLUMNS: usize = 16;
    const FOOD: i32 = -2;
    let (map, head) = (global(machine, "map"), global(machine, "head"));
    let is_free = |place: usize| matches!(map[place] as i32, 0 | FOOD);
    let around = |place: usize| [place - COLUMNS, place + COLUMNS, place - 1, place + 1];
    let worth = |start: usize| {
        let (mut reached, mut next) = (vec![(start, 0)], 0);
        while let Some(&(place, distance)) = reached.get(next) {
            for beside in around(place) {
                if is_free(beside) && reached.iter().all(|&(known, _)| known != beside) {
                    reached.push((beside, distance + 1));
                }
            }
            next += 1;
        }
        let food = reached.iter().find(|&&(place, _)| map[place] as i32 == FOOD);
        (reached.len(), Reverse(food.map(|&(_, distance)| distance)))
    };
    let ways = around(head[0] * COLUMNS + head[1]).into_iter().zip(ARROWS);
    ways.filter(|&(place, _)| is_free(place)).max_by_key(|&(place, _)| worth(place)).unwrap().1
}

#[test]
fn snake_is_paused_then_lost_at_a_wall_and_won_at_the_next_try() {
    let mut machine = start("snake", 1);
    press(&mut machine, Key::RIGHT, 400);
    press(&mut machine, Key::Character(' '), 400);
    let head = global(&machine, "head");
    press(&mut machine, Key::UP, 9000);
    assert!(shows(&machine, "Paused") && global(&machine, "head") == head);
    press(&mut machine, Key::Character(' '), 9000);
    assert!(shows(&machine, "Game over."));

    press(&mut machine, Key::ENTER, 100);
    while global(&machine, "state") == [0] {
        let key = towards_food(&machine);
        // The game is asleep between two ticks, and says until when.
        let Pause::Time(next_tick) = press(&mut machine, key, 0) else { unreachable!() };
        machine.run(Limit { time: next_tick + 50 * MILLISECOND, ..Limit::NONE });
    }
    press(&mut machine, Key::Character('x'), 500);
    assert!(shows(&machine, "You win!"), "{:#?}", machine.console().screen());
    assert!(shows(&machine, "Food 35/35  Best 35  Level 8"));
    assert_eq!(press(&mut machine, ESCAPE, 100), Pause::Ended(Ending::Exited(0)));
    assert_eq!(machine.heap().count(), 0);
}

/// The fewest keys that take the snake out, by the arcade's rules, with a length that is `wanted`.
fn way_out(machine: &Machine, wanted: fn(usize) -> bool) -> Option<Vec<Key>> {
    let (size, symbols) = (Size::new(13, 17), global(machine, "maze"));
    let tiles = Grid::from_fn(size, |cell| match symbols[size.index(cell)] as u8 {
        _ if cell == Cell::new(1, 0) => Tile::Entrance,
        b'#' => Tile::Wall,
        b'*' => Tile::Food,
        b'E' => Tile::Exit,
        _ => Tile::Floor,
    });
    let (mut waiting, mut seen) = (VecDeque::from([(Maze::new(tiles), vec![])]), HashSet::new());
    while let Some((maze, keys)) = waiting.pop_front() {
        if maze.is_out() && wanted(maze.length()) {
            return Some(keys);
        }
        let food: Vec<bool> = maze.tiles().values().iter().map(|&it| it == Tile::Food).collect();
        let ends = [maze.head(), maze.far_head()].map(|cell| size.index(cell));
        if maze.is_out() || !seen.insert((ends, food)) {
            continue;
        }
        let mut swapped = maze.clone();
        swapped.swap();
        waiting.push_back((swapped, [&keys[..], &[Key::Character(' ')]].concat()));
        for (way, key) in Direction::ALL.into_iter().zip(ARROWS) {
            let mut next = maze.clone();
            if next.step(way).is_ok() {
                waiting.push_back((next, [&keys[..], &[key]].concat()));
            }
        }
    }
    None
}

#[test]
fn the_maze_is_lost_by_leaving_hungry_and_won_by_leaving_fed() {
    let mut machine = start("maze", 1);
    let hungry: fn(usize) -> bool = |it| it < 10;
    let games = [(hungry, "Game over."), (|it| it >= 10, "You win!")];
    for (wanted, ending) in games {
        press(&mut machine, Key::ENTER, 500);
        for key in way_out(&machine, wanted).unwrap() {
            assert!(shows(&machine, "Space swaps heads."));
            press(&mut machine, key, 100);
        }
        assert!(shows(&machine, ending), "{:#?}", machine.console().screen());
    }
    assert_eq!(press(&mut machine, ESCAPE, 100), Pause::Ended(Ending::Exited(0)));
}

#[test]
fn a_wide_board_is_shown_from_close_by_where_it_differs() {
    let stage = stage("snake", "map");
    let mut program = stage.solution(ENGLISH);
    program.files[0].text =
        program.files[0].text.replace("row == 0 ||", "(row == 0 && col != 5) ||");
    let report = check(&Tests::Stage(stage), &program, "");
    let failure = report.first_failure().unwrap();
    let inside = " .  .  .  .  . ";
    assert_eq!(failure.yours.as_ref().unwrap().lines(), [" #  # [.] #  # ", inside, inside]);
    assert_eq!(failure.right.as_ref().unwrap().lines(), [" #  # [#] #  # ", inside, inside]);
}
