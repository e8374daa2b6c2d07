//! Walking the rules must give the known counts of the game.

use crate::support::{after, classic, classic_positions, picture, winner};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use std::collections::BTreeSet;

#[derive(Default)]
struct Tree {
    nodes: usize,
    /// Won by X, won by O, drawn.
    games: [usize; 3],
}

fn walk(board: &Board, tree: &mut Tree) {
    tree.nodes += 1;
    if board.is_over() {
        tree.games[winner(board).map_or(2, |side| side as usize)] += 1;
    } else {
        board.free_cells().into_iter().for_each(|cell| walk(&after(board, cell), tree));
    }
}

#[test]
fn the_game_tree_has_the_known_size() {
    let mut tree = Tree::default();
    walk(&classic(), &mut tree);
    assert_eq!(tree.games, [131_184, 77_904, 46_080]);
    assert_eq!(tree.games.iter().sum::<usize>(), 255_168);
    assert_eq!(tree.nodes, 549_946);
}

fn alpha_beta(board: &Board, mut alpha: i32, beta: i32, nodes: &mut usize) -> i32 {
    *nodes += 1;
    if board.is_over() {
        return -i32::from(board.winning().is_some());
    }
    for cell in board.free_cells() {
        alpha = alpha.max(-alpha_beta(&after(board, cell), -beta, -alpha, nodes));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn textbook_alpha_beta_visits_the_known_number_of_nodes() {
    let mut nodes = 0;
    assert_eq!(alpha_beta(&classic(), -2, 2, &mut nodes), 0);
    assert_eq!(nodes, 18_297);
}

/// The first in alphabetical order of the board's eight images.
fn canonical(board: &Board) -> String {
    let image = |mirror: usize| -> String {
        let flip = |place: usize, bit: usize| if mirror & bit == 0 { place } else { 2 - place };
        let symbol = |cell: Cell| {
            let (row, col) = (flip(cell.row, 1), flip(cell.col, 2));
            let cell = if mirror & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) };
            board.mark(cell).map_or('.', Side::symbol)
        };
        board.size().cells().map(symbol).collect()
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn the_positions_number_as_known() {
    let positions = classic_positions();
    assert_eq!(positions.len(), 5_478);
    assert_eq!(positions.values().map(canonical).collect::<BTreeSet<_>>().len(), 765);
    let finals = positions.values().filter(|board| board.is_over());
    assert_eq!(finals.clone().count(), 958);
    assert_eq!(finals.filter(|board| winner(board) == Some(Side::X)).count(), 626);
}

/// UCI's Tic-Tac-Toe Endgame data set (David W. Aha, 1991) lists every final board.
#[test]
#[ignore = "needs ARCADE_REFERENCE_DATA"]
fn the_final_boards_are_those_of_the_reference_data() {
    let folder = std::path::PathBuf::from(std::env::var_os("ARCADE_REFERENCE_DATA").unwrap());
    let file = std::fs::read_to_string(folder.join("tic-tac-toe.data")).unwrap();
    let row = |line: &str| {
        let (cells, class) = line.rsplit_once(',').unwrap();
        (cells.replace(',', "").replace('b', ".").to_uppercase(), class == "positive")
    };
    let theirs: BTreeSet<_> = file.lines().map(row).collect();
    let finals = classic_positions().into_values().filter(Board::is_over);
    let entry = |board: Board| (picture(&board).replace('/', ""), winner(&board) == Some(Side::X));
    assert_eq!(finals.map(entry).collect::<BTreeSet<_>>(), theirs);
}
