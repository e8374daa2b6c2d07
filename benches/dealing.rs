//! How long no-guess boards take to deal, and what they are like: `cargo bench --bench dealing`.
//! `benches/peers` runs the same boards beside other dealers.

use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::mines::{bbbv::bbbv, layout::Layout, no_guess::deal};
use glass_arcade::internals::task::finish;
use std::time::Instant;

const DEALS: usize = 500;

fn main() {
    println!("{DEALS} deals a row, from random first cells. `random` is a board with start=open.");
    println!("board          mines  median ms   p99 ms  failed     3BV  random  first reveal wins");
    row("beginner", Size::new(9, 9), 10, DEALS);
    row("intermediate", Size::new(16, 16), 40, DEALS);
    row("expert", Size::new(16, 30), 99, DEALS);
    for level in 1..=31 {
        row(&format!("level {level}"), Size::new(25, 25), 20 * level - 10, DEALS);
    }
    println!("\n3 deals a row, so the second time is the slowest.");
    for mines in [13_000, 26_000, 39_000, 65_000] {
        row("255x255", Size::new(255, 255), mines, 3);
    }
}

fn row(name: &str, size: Size, mines: usize, deals: usize) {
    let (mut times, mut fair, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 1..=deals {
        let mut random = Random::new(&seed.to_string());
        let first = size.cell(random.below(size.count()));
        let timed_deal = || {
            let start = Instant::now();
            let layout = finish(deal(size, mines, first, &mut random.clone()));
            (layout, start.elapsed())
        };
        // The same work twice: the quicker run is the one that nothing interrupted.
        let ((layout, once), (_, again)) = (timed_deal(), timed_deal());
        times.push(once.min(again).as_secs_f64() * 1e3);
        fair.extend(layout.as_ref().map(bbbv));
        let opening: Vec<Cell> = size.around(first).chain([first]).collect();
        plain.push(bbbv(&Layout::random(size, mines, &opening, &mut random)));
    }
    times.sort_by(f64::total_cmp);
    let (median, p99, failed) = (times[deals / 2], times[deals * 99 / 100], deals - fair.len());
    let wins = fair.iter().filter(|&&reveals| reveals == 1).count();
    let (fair, plain) = (mean(&fair), mean(&plain));
    println!(
        "{name:13} {mines:6} {median:10.3} {p99:8.3} {failed:7} {fair:7.1} {plain:7.1} {wins:18}"
    );
}

fn mean(values: &[usize]) -> f64 {
    values.iter().sum::<usize>() as f64 / values.len() as f64
}
