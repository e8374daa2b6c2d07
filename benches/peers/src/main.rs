//! Minesweeper beside its peers, in one run and in CPU time:
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml [dealing | odds]
//! ```
//!
//! Dealing needs Tatham's Mines: Debian's `sgt-puzzles`, or the program that `SGT_MINES` names.

mod dealing;
mod odds;

use cpu_time::ThreadTime;

fn main() {
    let only = std::env::args().nth(1);
    if only.as_deref() != Some("odds") {
        dealing::compare();
    }
    if only.as_deref() != Some("dealing") {
        odds::compare();
    }
}

/// The result of `work`, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// The median and the 99th percentile of some times.
#[derive(Clone, Copy)]
struct Spread {
    median: f64,
    p99: f64,
}

impl Spread {
    fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self { median: times[times.len() / 2], p99: times[times.len() * 99 / 100] }
    }

    fn print(self, name: &str, note: &str) {
        println!("  {name:36} {:9.3} {:9.3}  {note}", self.median, self.p99);
    }

    /// Prints how these times compare with the best of the peers', column by column.
    fn print_share_of(self, peers: &[Self]) {
        let best = |time: fn(&Self) -> f64| peers.iter().map(time).fold(f64::INFINITY, f64::min);
        let share =
            Self { median: self.median / best(|it| it.median), p99: self.p99 / best(|it| it.p99) };
        share.print("ours / the fastest peer's", "");
    }
}
