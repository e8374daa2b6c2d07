//! Lines, refusals and boards given as pictures.

use crate::support::{after, classic, classic_positions, read, winner};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::games::tictactoe::rules::{Board, Refusal, Side};

#[test]
fn a_line_made_with_the_ninth_move_wins() {
    let board = after(&read("XOX/OXO/OX.", 3).unwrap(), Cell::new(2, 2));
    assert_eq!(winner(&board), Some(Side::X));
    assert!(board.is_over());
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let board = after(&read("XOX/XOO/OX.", 3).unwrap(), Cell::new(2, 2));
    assert_eq!(winner(&board), None);
    assert!(board.is_over());
}

#[test]
fn a_longer_line_wins_and_is_shown_whole() {
    let board = after(&read("XX.XXX./......./OO.OO.O", 5).unwrap(), Cell::new(0, 2));
    assert_eq!(board.winning().unwrap().ends, (Cell::new(0, 0), Cell::new(0, 5)));
}

#[test]
fn a_line_does_not_run_on_into_the_next_row() {
    assert_eq!(winner(&read("..XX/X.../O..O", 3).unwrap()), None);
}

#[test]
fn a_taken_cell_is_refused_and_nothing_changes() {
    let before = after(&classic(), Cell::new(1, 1));
    let mut board = before.clone();
    assert_eq!(board.play(Cell::new(1, 1)), Err(Refusal::Taken(Side::X)));
    assert_eq!(board, before);
}

#[test]
fn a_picture_is_accepted_exactly_when_a_game_reaches_it() {
    let reachable = classic_positions();
    for number in 0..3_usize.pow(9) {
        let symbol = |cell: Cell| {
            ['.', 'X', 'O'][number / 3_usize.pow((3 * cell.row + cell.col) as u32) % 3]
        };
        let picture = classic().size().rows_of(&symbol).join("/");
        let state = |board: &Board| (winner(board), board.turn());
        match read(&picture, 3) {
            Ok(board) => assert_eq!(Some(state(&board)), reachable.get(&picture).map(state)),
            Err(problem) => {
                assert!(!reachable.contains_key(&picture), "{picture}");
                assert_eq!(problem.code, "impossible-board");
            }
        }
    }
}

#[test]
fn two_lines_are_possible_only_if_one_move_made_both() {
    assert!(read("XXXXX/OO.../...OO", 3).is_ok());
    assert!(read("XXXXXX/OO.OO./.....O", 3).is_err());
    assert!(read("XXX.OO/OO...O/XXX...", 3).is_err());
}
