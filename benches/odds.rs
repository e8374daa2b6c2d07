//! How long exact probabilities take on 500 Expert positions.

#[allow(dead_code)]
#[path = "../tests/mines_solver/positions.rs"]
mod positions;

use glass_arcade::internals::games::mines::odds::{STEPS, odds};
use glass_arcade::internals::task::{Budget, finish};
use std::hint::black_box;
use std::time::Instant;

/// Each position's time is the best of several, which leaves out other programs' interruptions.
const REPEATS: usize = 9;

fn main() {
    let (mut micros, mut steps) = (Vec::new(), Vec::new());
    for line in include_str!("../tests/data/expert-positions.txt").lines() {
        let (mines, rows) = line.split_once(' ').expect("mines, then rows");
        let field = positions::field(rows, mines.parse().expect("a number of mines"));
        let (mut best, mut spent) = (f64::MAX, 0);
        for _ in 0..REPEATS {
            let (mut budget, start) = (Budget::new(STEPS), Instant::now());
            assert!(black_box(finish(odds(&field, &mut budget))).is_ok_and(|odds| odds.exact));
            best = best.min(start.elapsed().as_secs_f64() * 1e6);
            spent = budget.spent();
        }
        micros.push(best);
        steps.push(spent as f64);
    }
    println!("{:<14}{:>10}{:>10}{:>10}", "", "median", "99th", "worst");
    for (name, mut values) in [("microseconds", micros), ("steps", steps)] {
        values.sort_by(f64::total_cmp);
        let [median, high, worst] = [50, 99, 100].map(|at| values[(values.len() - 1) * at / 100]);
        println!("{name:<14}{median:>10.1}{high:>10.1}{worst:>10.1}");
    }
}
