//! How often the built-in player wins Minesweeper, on the boards that the arcade deals.
//!
//! `cargo bench --bench mines_player -- GAMES FIRST_SEED` plays other seeds than 1 to 1,000.

use glass_arcade::internals::board::Size;
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::mines::deal::Dealer;
use glass_arcade::internals::games::mines::odds::STEPS;
use glass_arcade::internals::games::mines::options::Start;
use glass_arcade::internals::games::mines::player::{Plan, first_cell, plan};
use glass_arcade::internals::games::mines::rules::{Field, Square};
use glass_arcade::internals::task::{Budget, finish};
use std::time::Instant;

const BOARDS: [(&str, Size, usize); 3] = [
    ("beginner", Size::new(9, 9), 10),
    ("intermediate", Size::new(16, 16), 40),
    ("expert", Size::new(16, 30), 99),
];

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (games, first_seed) = (numbers.next().unwrap_or(1000), numbers.next().unwrap_or(1));
    println!("{games} games, from seed {first_seed}");
    println!(
        "{:<14}{:<7}{:>8}{:>18}{:>12}",
        "board", "start", "won %", "95% interval", "ms a game"
    );
    for (board, size, mines) in BOARDS {
        for (name, start) in [("safe", Start::Safe), ("open", Start::Open)] {
            let (seeds, clock) = (first_seed..first_seed + games, Instant::now());
            let won = seeds.filter(|&seed| wins(size, mines, start, seed)).count();
            let millis = clock.elapsed().as_secs_f64() * 1000.0 / games as f64;
            let share = won as f64 / games as f64;
            let [low, high] = interval(share, games as f64).map(|end| 100.0 * end);
            let (percent, interval) = (100.0 * share, format!("{low:.2} to {high:.2}"));
            println!("{board:<14}{name:<7}{percent:>8.2}{interval:>18}{millis:>12.2}");
        }
    }
}

fn wins(size: Size, mines: usize, start: Start, seed: u64) -> bool {
    let mut cells = vec![first_cell(size, start == Start::Open)];
    let dealer = Dealer::new(size, mines, start, &seed.to_string());
    let layout = finish(dealer.layout(cells[0])).expect("the presets can be dealt");
    let mut field = Field::new(size, mines);
    loop {
        for cell in cells {
            if field.square(cell) == Square::Hidden {
                field.reveal(cell, &layout).expect("a hidden cell can be revealed");
            }
        }
        if field.status() != Status::Playing {
            return field.status() == Status::Won;
        }
        cells = match finish(plan(&field, &mut Budget::new(STEPS))).expect("a real position") {
            Plan::Safe(cells) => cells,
            Plan::Guess(cell) => vec![cell],
        };
    }
}

/// Wilson's 95% interval for a share.
fn interval(share: f64, games: f64) -> [f64; 2] {
    let pull = 1.96 * 1.96 / games;
    let spread = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    [-spread, spread].map(|offset| (share + pull / 2.0 + offset) / (1.0 + pull))
}
