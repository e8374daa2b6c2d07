//! Moves as people type them.

use crate::support::{english, played, refusal, start};
use glass_arcade::internals::board::{Cell, Direction};
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{Controls, Move, Status};
use glass_arcade::internals::games::mines;
use glass_arcade::internals::play::Command;

#[test]
fn people_type_as_they_type() {
    let (cell, play) = (Cell::new(2, 3), Command::Play);
    let spellings: [(&[&str], Command); 8] = [
        (&["3 4", "3,4", "(3, 4)", "３，４", " 3\t 4\r\n", "[03;4]"], play(cell.pack())),
        (&["（３、４）", "3\u{3000}4", "\u{feff}3\u{a0}4"], play(cell.pack())),
        (&["flag 3 4", "FLAG(3,4)", "f 3 4", "插旗 3 4"], play(mines::Move::Flag(cell).pack())),
        (&["up", "Up ", "w", "Ｗ", "上"], play(Direction::Up.pack())),
        (&["left", "A"], play(Direction::Left.pack())),
        (&["down", "s"], play(Direction::Down.pack())),
        (&["right", "d"], play(Direction::Right.pack())),
        (&["undo", " UNDO ", "撤销"], Command::Undo),
    ];
    for (all, command) in spellings {
        for typed in all {
            assert_eq!(Command::parse(typed, &mines::KIND), Ok(command), "{typed}");
        }
    }
}

#[test]
fn what_is_no_move_gets_the_games_own_moves() {
    for kind in GAMES {
        let mut session = start(&format!("game={}", kind.name));
        let foreign =
            if session.game().controls() == Controls::Cursor { "swap" } else { "flag 99 99" };
        for typed in ["abc", "", "3", "3 4 5", "3.5 4", "flag", "up up", foreign] {
            let problem = refusal(session.run_typed(typed));
            assert_eq!(problem.code, "bad-move");
            assert!(english(&problem).starts_with(&format!("“{typed}” is not a move. Type ")));
        }
    }
}

#[test]
fn a_cell_off_the_board_gets_the_boards_range() {
    let mut session = start("game=mines&preset=expert");
    for typed in ["99 99", "17 1", "1 31", "0 1", "-1 1", "flag 1 99999999999999999999"] {
        let problem = refusal(session.run_typed(typed));
        assert_eq!(problem.code, "off-the-board");
        assert!(english(&problem).contains("1 to 16, and columns from 1 to 30"));
    }
}

#[test]
fn a_quoted_move_cannot_steer_a_terminal() {
    let problem = refusal(start("game=snake").run_typed("\x1b[2J\x07"));
    assert!(!english(&problem).contains(char::is_control));
}

#[test]
fn a_line_made_by_the_ninth_move_wins_and_the_next_click_is_refused() {
    let mut session =
        played("game=tictactoe&opponent=human", "1 1;1 2;1 3;2 1;2 2;2 3;3 2;3 1;3 3");
    assert_eq!(session.status(), Status::Won);
    assert_eq!(refusal(session.run_typed("1 1")).code, "game-over");
}
