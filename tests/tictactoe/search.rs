//! The search, against published values and against a minimax that leaves nothing out.

use crate::support::{after, classic_positions, picture, read, winner};
use glass_arcade::internals::board::{Cell, Random, Size};
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use glass_arcade::internals::games::tictactoe::search::{
    ANALYSIS_STEPS, PLAY_STEPS, Reason, Value, analyze, choose, judge_cells,
};
use glass_arcade::internals::task::{Task, finish};
use std::cmp::Ordering;
use std::collections::HashMap;

#[test]
fn it_proves_the_published_values_of_empty_boards() {
    let draws = [(3, 3, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (5, 5, 4)];
    let wins = [(4, 3, 3), (4, 4, 3), (5, 5, 3), (6, 5, 4)];
    for (boards, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win(Side::X))] {
        for &(cols, rows, line) in boards {
            let found = finish(analyze(&Board::new(Size::new(rows, cols), line), ANALYSIS_STEPS));
            assert_eq!((found.value, found.proved), (value, true), "({cols}, {rows}, {line})");
        }
    }
}

#[test]
fn it_claims_no_proof_when_the_budget_runs_out() {
    let board = Board::new(Size::new(15, 15), 5);
    let found = finish(analyze(&board, 100_000));
    assert!(!found.proved);
    assert!(found.steps < 200_000, "{} steps", found.steps);
    assert_eq!(finish(judge_cells(&board, 100_000)), []);
    assert_eq!(finish(choose(&board, None, 100_000)).unwrap().reason, Reason::Promising);
}

/// Scores positions for the side to move: 0 for a draw, or ±(`WIN` − the marks at the end).
#[derive(Default)]
struct Minimax(HashMap<Vec<Option<Side>>, i32>);

const WIN: i32 = 1_000;

impl Minimax {
    fn score(&mut self, board: &Board) -> i32 {
        if board.is_over() {
            return board.winning().map_or(0, |_| board.played() as i32 - WIN);
        }
        let key: Vec<_> = board.size().cells().map(|cell| board.mark(cell)).collect();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let scores = board.free_cells().into_iter().map(|cell| -self.score(&after(board, cell)));
        let score = scores.max().unwrap();
        self.0.insert(key, score);
        score
    }

    fn value(&mut self, board: &Board) -> Value {
        match self.score(board).cmp(&0) {
            Ordering::Greater => Value::Win(board.turn()),
            Ordering::Equal => Value::Draw,
            Ordering::Less => Value::Win(board.turn().other()),
        }
    }

    /// The value, every cell's value, and the move, which must be the quickest win or slowest loss.
    fn check(&mut self, board: &Board, random: &mut Random) {
        const STEPS: u64 = 1_000_000;
        let shown = picture(board);
        let found = finish(analyze(board, STEPS));
        assert_eq!((found.value, found.proved), (self.value(board), true), "{shown}");
        let Some(choice) = finish(choose(board, Some(random), STEPS)) else {
            return assert!(board.is_over());
        };
        let score = self.score(board);
        assert_eq!(-self.score(&after(board, choice.cell)), score, "{shown}");
        let moves = ((WIN - score.abs()) as usize - board.played()).div_ceil(2);
        let reason = match score.cmp(&0) {
            Ordering::Greater => Reason::Wins(moves),
            _ if board.line_through(choice.cell, board.turn().other()).is_some() => Reason::Blocks,
            Ordering::Equal => Reason::Draws,
            Ordering::Less => Reason::Loses(moves),
        };
        assert_eq!(choice.reason, reason, "{shown}");
        let mut judged = finish(judge_cells(board, STEPS));
        judged.sort_by_key(|&(cell, _)| cell);
        let value = |cell| (cell, self.value(&after(board, cell)));
        assert_eq!(
            judged,
            board.free_cells().into_iter().map(value).collect::<Vec<_>>(),
            "{shown}"
        );
    }
}

#[test]
fn it_agrees_with_minimax_on_every_classic_position() {
    let (mut minimax, mut random) = (Minimax::default(), Random::new("classic"));
    classic_positions().values().for_each(|board| minimax.check(board, &mut random));
}

/// Plays at random, but leaves no line to complete, as that would make the position trivial.
fn quiet_position(size: Size, line: usize, marks: usize, random: &mut Random) -> Board {
    let mut board = Board::new(size, line);
    while board.played() < marks {
        let is_quiet = |&cell: &Cell| {
            let next = after(&board, cell);
            next.free_cells().iter().all(|&gap| next.line_through(gap, board.turn()).is_none())
        };
        let mut free = board.free_cells();
        let count = free.len();
        match random.draw(&mut free, count).iter().copied().find(is_quiet) {
            Some(cell) => board.play(cell).unwrap(),
            None => board = Board::new(size, line),
        }
    }
    board
}

#[test]
fn it_agrees_with_minimax_on_larger_boards() {
    let mut random = Random::new("larger");
    for (rows, cols, line) in [(3, 4, 3), (4, 4, 3), (4, 4, 4), (3, 6, 4), (5, 5, 4), (5, 5, 5)] {
        let size = Size::new(rows, cols);
        for round in 0..12 {
            let marks = if line == 3 { size.count() - 10 } else { size.count() - 9 } - round % 2;
            let board = quiet_position(size, line, marks, &mut random);
            Minimax::default().check(&board, &mut random);
        }
    }
}

#[test]
fn a_win_that_it_announces_on_a_large_board_comes_in_time() {
    let mut longest = 0;
    for seed in 0..12 {
        let mut random = Random::new(&seed.to_string());
        let mut board = Board::new(Size::new(11, 11), 5);
        let mut promised: Option<(Side, usize)> = None;
        // Unequal budgets, so that games are decided.
        while let Some(choice) =
            finish(choose(&board, Some(&mut random), [300_000, 0][board.played() % 2]))
        {
            if let (Reason::Wins(moves), None) = (choice.reason, promised) {
                promised = Some((board.turn(), board.played() + 2 * moves - 1));
                longest = longest.max(moves);
            }
            board.play(choice.cell).unwrap();
        }
        assert_eq!(winner(&board), promised.map(|(side, _)| side), "seed {seed}");
        assert!(promised.is_none_or(|(_, marks)| board.played() <= marks), "seed {seed}");
    }
    assert!(longest >= 5, "the longest win took {longest} moves");
}

#[test]
fn with_no_budget_it_still_makes_and_stops_a_double_threat() {
    let empty = ["........."; 3].join("/");
    let open_three = |last_row| read(&format!("{empty}/...XXX.../{empty}/{last_row}"), 5).unwrap();
    let ends = [Cell::new(3, 2), Cell::new(3, 6)];
    let attack = finish(choose(&open_three("O...O...O"), None, 0)).unwrap();
    assert!(ends.contains(&attack.cell));
    assert_eq!(attack.reason, Reason::Wins(2));
    let defence = finish(choose(&open_three("O.......O"), None, 0)).unwrap();
    assert!(ends.contains(&defence.cell));
}

#[test]
fn a_long_search_keeps_pausing() {
    let board = after(&Board::new(Size::new(15, 15), 5), Cell::new(7, 7));
    let mut task = Task::new(async move { choose(&board, None, PLAY_STEPS).await });
    let pauses = std::iter::repeat_with(|| task.advance()).take_while(Option::is_none).count();
    // A pause comes every 20,000 steps, and this position takes most of the budget.
    let slices = PLAY_STEPS as usize / 20_000;
    assert!((slices / 2..=slices).contains(&pauses), "{pauses} pauses");
}
