//! How many ticks Snake's autopilot needs, and how long it thinks.
//!
//! `cargo bench --bench snake` plays the usual fields, and `-- ROWS COLS GAMES` any other.

use glass_arcade::internals::board::{Random, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::snake::pilot::plan;
use glass_arcade::internals::games::snake::rules::{Field, Walls};
use glass_arcade::internals::task::{Budget, finish};
use std::time::Instant;

fn main() {
    println!("  field  games  lost  mean ticks      sd   decision µs: median     99%   worst");
    let numbers: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if let [rows, cols, games] = numbers[..] {
        measure(Size::new(rows, cols), games);
    } else {
        measure(Size::new(18, 28), 200);
        measure(Size::new(30, 30), 100);
    }
}

/// Plays the seeds from 1 to `games`.
fn measure(size: Size, games: usize) {
    let (mut lengths, mut micros, mut lost) = (Vec::new(), Vec::new(), 0);
    for seed in 1..=games {
        let mut field = Field::new(size, Walls::Solid, Random::new(&seed.to_string()));
        lengths.push(play(&mut field, &mut micros) as f64);
        lost += usize::from(field.status() != Status::Won);
    }
    let mean = lengths.iter().sum::<f64>() / games as f64;
    let squares: f64 = lengths.iter().map(|ticks| (ticks - mean).powi(2)).sum();
    let deviation = (squares / (games - 1).max(1) as f64).sqrt();
    micros.sort_unstable();
    let [median, high, worst] = [50, 99, 100].map(|rank| micros[(micros.len() - 1) * rank / 100]);
    let name = format!("{}×{}", size.rows, size.cols);
    println!(
        "{name:>7} {games:6} {lost:5} {mean:11.0} {deviation:7.0} {median:21} {high:7} {worst:7}"
    );
}

/// Returns the ticks played, and adds the time of each decision to `micros`.
fn play(field: &mut Field, micros: &mut Vec<u128>) -> usize {
    let mut ticks = 0;
    while field.status() == Status::Playing {
        let start = Instant::now();
        let steps = finish(plan(field, &mut Budget::unlimited())).steps;
        micros.push(start.elapsed().as_micros());
        if steps.is_empty() {
            break;
        }
        ticks += steps.len();
        for (way, _) in steps {
            field.tick(way).expect("no turn into the neck");
        }
    }
    ticks
}
