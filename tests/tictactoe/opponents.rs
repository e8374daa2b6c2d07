//! `random`, `fair` and `best`.

use crate::support::{after, classic, classic_positions, picture, winner};
use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::tictactoe::opponent::Opponent;
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use glass_arcade::internals::games::tictactoe::search::{PLAY_STEPS, choose};
use glass_arcade::internals::task::finish;
use std::collections::BTreeSet;

fn reply(opponent: Opponent, board: &Board, seed: usize) -> Cell {
    finish(opponent.choose(board, &mut Random::stream(&seed.to_string(), board.played() as u64)))
}

/// How many of all the ways to play against `opponent` beat it.
fn defeats(opponent: Opponent, side: Side, board: &Board, seed: usize) -> usize {
    if board.is_over() {
        return usize::from(winner(board) == Some(side.other()));
    }
    let replies = board.turn() == side;
    let cells = if replies { vec![reply(opponent, board, seed)] } else { board.free_cells() };
    cells.into_iter().map(|cell| defeats(opponent, side, &after(board, cell), seed)).sum()
}

#[test]
fn best_never_loses_on_the_classic_board() {
    for seed in 0..20 {
        for side in [Side::X, Side::O] {
            assert_eq!(defeats(Opponent::Best, side, &classic(), seed), 0, "seed {seed}");
        }
    }
}

#[test]
fn best_varies_among_equal_moves_only() {
    let replies = |board: &Board| -> BTreeSet<Cell> {
        (0..100).map(|seed| reply(Opponent::Best, board, seed)).collect()
    };
    assert_eq!(replies(&classic()).len(), 9);
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, col)| Cell::new(row, col));
    assert_eq!(replies(&after(&classic(), Cell::new(1, 1))), corners.into());
}

#[test]
fn random_picks_every_free_cell_evenly() {
    let board = after(&classic(), Cell::new(0, 0));
    let mut counts = [0_i32; 9];
    for seed in 0..8_000 {
        counts[board.size().index(reply(Opponent::Random, &board, seed))] += 1;
    }
    assert_eq!(counts[0], 0);
    // With seven degrees of freedom, χ² passes 24.3 once in a thousand times.
    let squares: i32 = counts[1..].iter().map(|count| (count - 1_000).pow(2)).sum();
    assert!(squares < 24_300, "{counts:?}");
}

#[test]
fn fair_takes_a_win_or_else_blocks_a_loss() {
    for (seed, board) in classic_positions().values().filter(|board| !board.is_over()).enumerate() {
        let completing = |side| -> Vec<Cell> {
            let free = board.free_cells().into_iter();
            free.filter(|&cell| board.line_through(cell, side).is_some()).collect()
        };
        let duties = [completing(board.turn()), completing(board.turn().other())];
        if let Some(duty) = duties.iter().find(|cells| !cells.is_empty()) {
            assert!(duty.contains(&reply(Opponent::Fair, board, seed)), "{}", picture(board));
        }
    }
}

#[test]
fn fair_can_be_beaten() {
    assert!((0..20).all(|seed| defeats(Opponent::Fair, Side::O, &classic(), seed) > 0));
}

/// The search has a small part of its usual budget here. The benchmark gives it all of it.
#[test]
fn best_beats_fair_at_five_in_a_row() {
    let won = |seed: &usize| {
        let side = [Side::X, Side::O][seed % 2];
        let mut board = Board::new(Size::new(15, 15), 5);
        let mut random = Random::new(&seed.to_string());
        while !board.is_over() {
            let cell = if board.turn() == side {
                finish(choose(&board, Some(&mut random), PLAY_STEPS / 100)).unwrap().cell
            } else {
                reply(Opponent::Fair, &board, *seed)
            };
            board.play(cell).unwrap();
        }
        winner(&board) == Some(side)
    };
    let wins = (1..=100).filter(won).count();
    assert!(wins >= 95, "{wins} wins");
}
