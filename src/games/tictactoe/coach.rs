//! The search's findings, put into words and marks.

use super::game::Match;
use super::opponent::Opponent;
use super::rules::{Board, Side};
use super::search::{Choice, PLAY_STEPS, Reason, Value, choose, judge_cells};
use crate::board::Size;
use crate::games::{Advice, Coach, Game, Mark, Move, Status};
use crate::task::Task;
use crate::text::{Problem, tictactoe_coach as say};

impl Coach for Match {
    fn hint(&self) -> Task<Result<Advice, Problem>> {
        let board = self.board.clone();
        Task::new(async move { Ok(advise(choose(&board, None, PLAY_STEPS).await, board.turn())) })
    }

    fn plan(&self) -> Task<Advice> {
        let (board, mut random) = (self.board.clone(), self.random());
        Task::new(async move {
            advise(choose(&board, Some(&mut random), PLAY_STEPS).await, board.turn())
        })
    }

    fn overlay(&self) -> Option<Task<Advice>> {
        Some(Task::new(outcomes(self.board.clone())))
    }

    fn doubt(&self) -> Option<Problem> {
        let unbeatable = matches!(self.computer, Some((Opponent::Best, _)))
            && self.board.size() == Size::new(3, 3);
        (unbeatable && self.status() == Status::Won)
            .then(|| Problem::new("impossible-win", say::best_cannot_lose()))
    }
}

fn advise(choice: Option<Choice>, us: Side) -> Advice {
    let Some(Choice { cell, reason }) = choice else { return Advice::default() };
    let them = us.other().symbol();
    Advice {
        moves: vec![Move::Pick(cell)],
        marks: vec![(cell, Mark::Good)],
        certain: !matches!(reason, Reason::Holds | Reason::Promising),
        text: match reason {
            Reason::Wins(1) => say::wins_now(cell),
            Reason::Wins(moves) => say::wins_within(cell, moves),
            Reason::Blocks => say::blocks(cell, them),
            Reason::Draws => say::draws(cell),
            Reason::Holds => say::holds(cell),
            Reason::Loses(moves) => say::loses(cell, them, moves),
            Reason::Promising => say::promising(cell),
        },
    }
}

/// What a move in each free cell leads to, for the side to move.
async fn outcomes(board: Board) -> Advice {
    if board.is_over() {
        return Advice::default();
    }
    let mark = |value| match value {
        Value::Win(side) if side == board.turn() => Mark::Win,
        Value::Win(_) => Mark::Loss,
        Value::Draw => Mark::Draw,
    };
    let judged = judge_cells(&board, PLAY_STEPS).await;
    let unproved = board.size().count() - board.played() - judged.len();
    let mut text = say::overlay(board.turn().symbol());
    if unproved > 0 {
        text = text.then(say::overlay_gaps(unproved));
    }
    let marks = judged.into_iter().map(|(cell, value)| (cell, mark(value))).collect();
    Advice { moves: Vec::new(), marks, certain: unproved == 0, text }
}
