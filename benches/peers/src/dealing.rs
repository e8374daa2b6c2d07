//! No-guess dealing. Tatham's Mines opens a random cell, so every dealer here does.

use crate::{Spread, timed};
use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::mines::no_guess::deal;
use glass_arcade::internals::task::finish;
use ms_toollib::{laymine_solvable, laymine_solvable_adjust};
use std::process::Command;

const DEALS: usize = 500;
/// Enough for a median, where a peer takes most of a second a board.
const FEW_DEALS: usize = 20;
const EXPERT: (Size, usize) = (Size::new(16, 30), 99);
const CAMPAIGN: Size = Size::new(25, 25);

pub fn compare() {
    println!("No-guess dealing, {DEALS} boards each      median ms    p99 ms");
    let boards =
        [(Size::new(9, 9), 10), (Size::new(16, 16), 40), EXPERT, (CAMPAIGN, 170), (CAMPAIGN, 250)];
    let mut yardstick = f64::NAN;
    for (size, mines) in boards {
        println!("{}x{}/{mines}", size.cols, size.rows);
        let mut peers = vec![tatham(size, mines, if mines < 250 { DEALS } else { FEW_DEALS })];
        if (size, mines) == EXPERT {
            yardstick = peers[0].median;
        }
        let Size { rows, cols } = size;
        peers.push(report("ms_toollib laymine_solvable_adjust", size, |first, _| {
            laymine_solvable_adjust(rows, cols, mines, first.row, first.col).1
        }));
        // Dealing again until a board is fair never ends on denser boards.
        if 4 * mines < size.count() {
            peers.push(report("ms_toollib laymine_solvable", size, |first, _| {
                laymine_solvable(rows, cols, mines, first.row, first.col, 1_000_000).1
            }));
        }
        report("Glass Arcade", size, ours(size, mines)).print_share_of(&peers);
    }
    campaign(yardstick);
}

fn campaign(tatham_on_expert: f64) {
    let levels = (1..=31).map(|level| (level, measure(CAMPAIGN, ours(CAMPAIGN, 20 * level - 10))));
    let (mut slowest, mut failed) = ((0, 0.0), 0);
    for (level, (spread, failures)) in levels {
        failed += failures;
        if spread.p99 > slowest.1 {
            slowest = (level, spread.p99);
        }
    }
    let (level, p99) = slowest;
    let share = p99 / tatham_on_expert;
    println!("Slowest level: {level}, p99 {p99:.3} ms, {share:.2} of Tatham's median on Expert");
    println!("Failed deals on all levels: {failed}\n");
}

fn ours(size: Size, mines: usize) -> impl Fn(Cell, &mut Random) -> bool {
    move |first, random| finish(deal(size, mines, first, random)).is_some()
}

/// Times a dealer, and counts the deals at which it fails.
fn measure(size: Size, deal: impl Fn(Cell, &mut Random) -> bool) -> (Spread, usize) {
    let (dealt, times): (Vec<bool>, Vec<f64>) = (1..=DEALS)
        .map(|seed| {
            let random = &mut Random::new(&seed.to_string());
            let first = size.cell(random.below(size.count()));
            timed(|| deal(first, random))
        })
        .unzip();
    (Spread::of(times), dealt.iter().filter(|&&dealt| !dealt).count())
}

fn report(name: &str, size: Size, deal: impl Fn(Cell, &mut Random) -> bool) -> Spread {
    let (spread, failures) = measure(size, deal);
    spread.print(name, &format!("{failures} failed"));
    spread
}

/// The program times itself, in CPU seconds: `Mines 30x16n99#SEED: 0.003497`.
fn tatham(size: Size, mines: usize, deals: usize) -> Spread {
    let program = std::env::var("SGT_MINES").unwrap_or("/usr/games/sgt-mines".into());
    let board = format!("{}x{}n{mines}", size.cols, size.rows);
    let output = Command::new(&program)
        .args(["--time-generation", "--generate", &deals.to_string(), &board])
        .output()
        .unwrap_or_else(|error| panic!("cannot run {program} (set SGT_MINES): {error}"));
    let seconds = |line: &str| line.rsplit(' ').next()?.parse::<f64>().ok();
    let times: Vec<f64> = String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(seconds)
        .map(|it| it * 1e3)
        .collect();
    assert_eq!(times.len(), deals, "{}", String::from_utf8_lossy(&output.stderr));
    let spread = Spread::of(times);
    spread.print("Tatham's Mines", &format!("{deals} boards"));
    spread
}
