//! Checking a class list takes time in step with its length, in slices too short to hold up a page.
//!
//! `cargo bench --bench class`

use glass_arcade::Game;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::{Checker, Settings};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;

fn main() {
    println!("{:>7} {:>10} {:>10} {:>22}", "rows", "ms", "µs a row", "99th pct. slice, ms");
    for rows in [1_000, 10_000, 100_000] {
        let list: String = (0..rows).map(hand_in).collect();
        // The quickest round is the one that other programs disturbed least.
        let (whole, slice) = (0..ROUNDS).map(|_| check(&list, rows)).min().unwrap_or_default();
        let [whole, slice] = [whole, slice].map(|time| time.as_secs_f64() * 1e3);
        println!("{rows:>7} {whole:>10.1} {:>10.1} {slice:>22.2}", whole * 1e3 / rows as f64);
    }
}

/// A few moves on an Expert board of the pupil's own.
fn hand_in(pupil: usize) -> String {
    let seed = pupil.to_string();
    let mut game = Game::new("mines", &[("preset", "expert"), ("seed", &seed)]).unwrap();
    for col in 1..=30 {
        // Cells that are open already, and moves after the end, are refused.
        game.play(&format!("8 {col}")).unwrap_or_default();
    }
    format!("Pupil {pupil},{}\r\n", game.record())
}

/// The whole time, and the 99th percentile of its slices.
fn check(list: &str, rows: usize) -> (Duration, Duration) {
    let mut checker = Checker::new([File::new("", list)].into(), Settings::default());
    let mut slices = Vec::new();
    while checker.is_busy() {
        let start = Instant::now();
        checker.advance().unwrap();
        slices.push(start.elapsed());
    }
    assert_eq!(checker.rows().iter().filter(|row| row.problem.is_none()).count(), rows);
    slices.sort();
    (slices.iter().sum(), slices[slices.len() * 99 / 100])
}
