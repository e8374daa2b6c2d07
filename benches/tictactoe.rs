//! How long Tic-tac-toe's proofs and replies take: `cargo bench --bench tictactoe`.

use glass_arcade::internals::board::{Random, Size};
use glass_arcade::internals::games::tictactoe::opponent::Opponent;
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use glass_arcade::internals::games::tictactoe::search::{
    ANALYSIS_STEPS, PLAY_STEPS, analyze, choose,
};
use glass_arcade::internals::task::finish;
use std::time::Instant;

fn main() {
    proofs();
    replies();
    against_fair();
}

fn proofs() {
    println!("cols rows line  value  proved        steps        ms");
    let small = [(3, 3, 3), (4, 3, 3), (4, 4, 3), (5, 5, 3), (4, 4, 4)];
    let large = [(5, 4, 4), (6, 4, 4), (5, 5, 4), (6, 5, 4)];
    for (cols, rows, line) in small.into_iter().chain(large) {
        let start = Instant::now();
        let found = finish(analyze(&Board::new(Size::new(rows, cols), line), ANALYSIS_STEPS));
        let (value, millis) = (found.value.name(), start.elapsed().as_secs_f64() * 1e3);
        let (proved, steps) = (found.proved, found.steps);
        println!("{cols:4} {rows:4} {line:4} {value:>6} {proved:7} {steps:12} {millis:9.1}");
    }
}

/// One game of `best` against itself on each board.
fn replies() {
    println!("\nside line  moves  winner  median ms  worst ms");
    for (side, line) in [(3, 3), (5, 4), (7, 4), (15, 4), (7, 5), (15, 5)] {
        let mut board = Board::new(Size::new(side, side), line);
        let mut random = Random::new("1");
        let mut times = Vec::new();
        loop {
            let start = Instant::now();
            let Some(choice) = finish(choose(&board, Some(&mut random), PLAY_STEPS)) else { break };
            times.push(start.elapsed().as_secs_f64() * 1e3);
            board.play(choice.cell).expect("a free cell");
        }
        times.sort_by(f64::total_cmp);
        let winner = board.winning().map_or('-', |line| line.side.symbol());
        let (moves, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        println!("{side:4} {line:4} {moves:6} {winner:>7} {median:10.2} {worst:9.2}");
    }
}

/// Seeds 1 to 100, with sides alternating.
fn against_fair() {
    let (mut wins, mut marks) = (0, 0);
    for seed in 1..=100 {
        let side = [Side::O, Side::X][seed % 2];
        let mut board = Board::new(Size::new(15, 15), 5);
        while !board.is_over() {
            let player = if board.turn() == side { Opponent::Best } else { Opponent::Fair };
            let mut random = Random::stream(&seed.to_string(), board.played() as u64);
            board.play(finish(player.choose(&board, &mut random))).expect("a free cell");
        }
        wins += usize::from(board.winning().is_some_and(|line| line.side == side));
        marks += board.played();
    }
    println!(
        "\n15×15, five in a row: best beat fair in {wins} of 100 games, with {marks} marks in all"
    );
}
