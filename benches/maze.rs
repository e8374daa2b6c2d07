//! The maze solver on a hint's budget: what it proves, and how good the rest is.
//!
//! `cargo bench --bench maze`. A word after `--` keeps only the rows whose names contain it.

use glass_arcade::internals::board::{Random, Size};
use glass_arcade::internals::games::maze::carve::{self, Carver};
use glass_arcade::internals::games::maze::rules::Maze;
use glass_arcade::internals::games::maze::solver::{HINT_STEPS, solve};
use glass_arcade::internals::task::{Budget, Task, finish};
use std::time::{Duration, Instant};

/// Rows, columns, carver, food, and the number of seeds.
const BOARDS: [(usize, usize, Carver, usize, usize); 10] = [
    (9, 11, Carver::Prim, 14, 100),
    (11, 15, Carver::Prim, 23, 20),
    (21, 31, Carver::Backtracker, 20, 20),
    (21, 31, Carver::Prim, 20, 8),
    (21, 31, Carver::Backtracker, 100, 4),
    (21, 31, Carver::Prim, 100, 4),
    (101, 151, Carver::Wilson, 200, 2),
    (999, 999, Carver::Backtracker, 20, 1),
    (999, 999, Carver::Wilson, 20, 1),
    (999, 999, Carver::Backtracker, 166_000, 1),
];

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!(
        "maze                        proved   mean food  mean steps  median ms  worst ms  slice ms"
    );
    for (rows, cols, carver, food, seeds) in BOARDS {
        let name = format!("{rows}x{cols}/{food} {carver:?}");
        let deal = |seed: usize| {
            let mut random = Random::new(&seed.to_string());
            Maze::new(finish(carve::deal(Size::new(rows, cols), carver, food, &mut random)))
        };
        if name.contains(&wanted) {
            report(&name, (1..=seeds).map(deal).collect());
        }
    }
}

fn report(name: &str, mazes: Vec<Maze>) {
    let (mut proved, mut food, mut steps) = (0, 0, 0);
    let (mut times, mut slices) = (Vec::new(), Vec::new());
    for maze in mazes {
        let mut task = Task::new(async move { solve(&maze, &mut Budget::new(HINT_STEPS)).await });
        let first_slice = slices.len();
        let solution = loop {
            let began = Instant::now();
            let solution = task.advance();
            slices.push(began.elapsed());
            if let Some(solution) = solution {
                break solution;
            }
        };
        times.push(slices[first_slice..].iter().sum::<Duration>());
        let route = solution.route.expect("a fresh maze has a way out");
        proved += usize::from(solution.proved);
        (food, steps) = (food + route.food, steps + route.steps);
    }
    times.sort();
    let count = times.len();
    let [food, steps] = [food, steps].map(|sum| sum as f64 / count as f64);
    let [median, worst, slice] =
        [times[count / 2], times[count - 1], slices.into_iter().max().unwrap_or_default()]
            .map(|time| time.as_secs_f64() * 1000.0);
    println!(
        "{name:<27}{proved:>3}/{count:<4}{food:>11.1}{steps:>12.1}{median:>11.1}{worst:>10.1}{slice:>10.2}"
    );
}
