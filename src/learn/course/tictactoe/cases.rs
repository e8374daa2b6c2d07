//! The boards and the typing that the checks try. A board is nine characters in reading order.

use crate::board::{Cell, Random, Size};
use crate::games::tictactoe::rules::{Board, Side};
use crate::learn::course::{Case, Picture};

pub const SIZE: Size = Size::new(3, 3);
pub const BOARD: &str = "case_board";
pub const EMPTY_BOARD: &str = "         ";
pub const WINNER: &str = "winner(board)";
pub const OUTCOME: &str = "outcome(board)";
pub const OUTSIDE: &[&str] = &["4 1\n", "1 4\n", "0 1\n", "1 0\n", "2 -1\n9 9\n"];
/// Each is a whole wrong move, also for a program that asks for the row and the column apart.
pub const LETTERS: &[&str] = &["abc\nx\n", "1,3\n"];
/// Some have an empty line before the one that wins.
pub const ROWS: &[&str] = &["XXXOO    ", "   XXXOO ", "   OO XXX", "OOOXX X  ", "X XOOO X "];
pub const COLUMNS: &[&str] = &["XO XO X  ", " XO XO X ", " OX OX  X", "OXXOX O  ", "X O XOX O"];
pub const DIAGONALS: &[&str] = &["XO  X O X", "O X X XO ", "OXX O X O", "XXO O O X"];

pub fn text_of(board: &Board) -> String {
    SIZE.cells().map(|cell| board.mark(cell).map_or(' ', Side::symbol)).collect()
}

/// The board with these marks. The sides have had their turns.
pub fn board_of(text: &str) -> Board {
    let mut board = Board::new(SIZE, 3);
    loop {
        let symbol = board.turn().symbol() as u8;
        let is_due = |&cell: &Cell| text.as_bytes().get(SIZE.index(cell)) == Some(&symbol);
        let Some(cell) = board.free_cells().into_iter().find(is_due) else { return board };
        board.play(cell).ok();
    }
}

/// The free cells in which `side` would make a line.
pub fn winning_cells(board: &Board, side: Side) -> Vec<Cell> {
    let mut cells = board.free_cells();
    cells.retain(|&cell| board.line_through(cell, side).is_some());
    cells
}

fn on(call: &str, board: &str) -> Case {
    let marks = board.replace(' ', "").len();
    Case::of(call).text(BOARD, board).showing(Picture::board(board, 3)).sized(marks)
}

fn as_typed(cell: Cell) -> String {
    format!("{} {}\n", cell.row + 1, cell.col + 1)
}

struct Position {
    board: String,
    /// The moves that led to it.
    typed: String,
}

/// Positions of random games that are `wanted`.
fn positions(count: usize, random: &mut Random, wanted: &dyn Fn(&Board) -> bool) -> Vec<Position> {
    let mut found: Vec<Position> = Vec::new();
    while found.len() < count {
        let (mut board, mut typed, mut met) = (Board::new(SIZE, 3), String::new(), Vec::new());
        while let Some(cell) = random.pick(&board.free_cells()).filter(|_| !board.is_over()) {
            board.play(cell).ok();
            typed += &as_typed(cell);
            met.extend(
                wanted(&board).then(|| Position { board: text_of(&board), typed: typed.clone() }),
            );
        }
        if !met.is_empty() {
            found.push(met.swap_remove(random.below(met.len())));
        }
    }
    found
}

/// The `fixed` boards, and then random ones.
fn boards(
    call: &str,
    fixed: &[&str],
    random: &mut Random,
    wanted: &dyn Fn(&Board) -> bool,
) -> Vec<Case> {
    let drawn = positions(12, random, wanted);
    let all = fixed.iter().copied().chain(drawn.iter().map(|position| position.board.as_str()));
    all.map(|board| on(call, board)).collect()
}

/// Each word is typed on a line, and the last is the choice.
pub fn menus(typed: &[&str]) -> Vec<Case> {
    typed.iter().map(|it| Case::of("menu()").typed(&it.replace(' ', "\n")).typed("\n")).collect()
}

pub fn printings(boards: &[&str]) -> Vec<Case> {
    boards.iter().map(|board| on("print_board(board)", board)).collect()
}

/// A mistake, and then a good move. With no mistake, every free cell is tried.
pub fn moves(mistakes: &[&str], random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for mistake in mistakes {
        for (board, mark) in [("    O    ", "X"), ("    X    ", "O")] {
            let mut cells: Vec<Cell> = SIZE.cells().filter(|&it| it != SIZE.centre()).collect();
            if !mistake.is_empty() {
                cells = random.draw(&mut cells, 1).to_vec();
            }
            let case = on(&format!("player_move(board, '{mark}')"), board).text("case_mark", mark);
            cases.extend(cells.iter().map(|&it| case.clone().typed(mistake).typed(&as_typed(it))));
        }
    }
    cases
}

/// These wins, and others whose line runs the same way.
pub fn wins(fixed: &[&str], random: &mut Random) -> Vec<Case> {
    let way = |board: &Board| {
        let mut lines = SIZE.cells().filter_map(|it| board.line_through(it, board.mark(it)?));
        lines
            .next()
            .map(|line| (line.ends.0.row == line.ends.1.row, line.ends.0.col == line.ends.1.col))
    };
    let wanted = way(&board_of(fixed[0]));
    boards(WINNER, fixed, random, &|board| way(board) == wanted)
}

pub fn unfinished(call: &str, random: &mut Random) -> Vec<Case> {
    let fixed = [EMPTY_BOARD, "X        ", "XXO      ", "XOX      ", " OXXOOOXX", "XOXXOOOX "];
    boards(call, &fixed, random, &|board| !board.is_over())
}

pub fn endings(is_won: bool, random: &mut Random) -> Vec<Case> {
    let fixed: &[&str] = if is_won { &["XXXOO    ", "OOOXX X  ", "XOXOXOOXX"] } else { &[] };
    boards(OUTCOME, fixed, random, &|it| it.is_over() && it.winning().is_some() == is_won)
}

/// Whole games that X wins, that O wins, and that are drawn.
pub fn games(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for winner in [Some(Side::X), Some(Side::O), None] {
        let ends_so = |it: &Board| it.is_over() && it.winning().map(|line| line.side) == winner;
        let games = positions(2, random, &ends_so);
        let case = Case::of("play(board, 2)").text(BOARD, EMPTY_BOARD);
        cases.extend(games.iter().map(|game| case.clone().typed(&game.typed)));
    }
    cases
}

pub fn seeding() -> Vec<Case> {
    vec![Case::of("start_random()")]
}

/// `random_move` is called so many `times` on each board.
pub fn chances(times: i32, random: &mut Random) -> Vec<Case> {
    let fixed = ["    X    ", "X        ", " OXXOOOXX", "XOXXOOOX "];
    let mut cases = boards("random_move(board)", &fixed, random, &|board| !board.is_over());
    cases.truncate(if times == 1 { cases.len() } else { 2 });
    cases.into_iter().map(|case| case.number("case_times", times).seeded(random)).collect()
}

/// The first move of a game against the computer.
pub fn one_player() -> Vec<Case> {
    let case = Case::of("play(board, 1)").text(BOARD, EMPTY_BOARD).number("case_players", 1);
    vec![case.typed("2 2\n").lasting(60_000)]
}

/// It is O's turn, and each side can win at once, or cannot.
pub fn threats(can_win: bool, can_lose: bool, random: &mut Random) -> Vec<Case> {
    let is_wanted = |board: &Board| {
        let threatens = |side| !winning_cells(board, side).is_empty();
        let is_own_turn = board.turn() == Side::O && !board.is_over();
        is_own_turn && threatens(Side::O) == can_win && threatens(Side::X) == can_lose
    };
    let fixed: &[&str] = if can_win && can_lose { &["XX OO X  ", "OO XX   X"] } else { &[] };
    let cases = boards("computer_move(board)", fixed, random, &is_wanted);
    cases.into_iter().map(|case| case.seeded(random)).collect()
}

/// For a check that reads the files, and has no use for the run.
pub fn reading() -> Vec<Case> {
    vec![Case::default().lasting(1)]
}
