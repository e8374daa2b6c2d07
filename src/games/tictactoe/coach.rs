//! The search's findings, put into words and marks.

use super::coach_words as say;
use super::game::TicTacToe;
use super::opponent::Opponent;
use super::rules::{Board, Side};
use super::search::{Choice, PLAY_STEPS, Reason, Value, choose, judge_cells};
use crate::board::{Random, Size};
use crate::game::{Advice, Answer, Game, Move, Question, Rules, Status};
use crate::scene::marks::Mark;
use crate::task::{Task, finish};
use crate::text::Problem;

pub fn answer(game: &TicTacToe, question: Question) -> Option<Answer> {
    let board = || game.board.clone();
    match (question, game.computer) {
        (Question::Hint, _) => Some(Task::new(best_move(board(), None))),
        (Question::Plan, _) => Some(Task::new(best_move(board(), Some(game.random())))),
        (Question::Overlay, _) => Some(Task::new(outcomes(board()))),
        (Question::Reply, Some((opponent, side))) => {
            let is_due = !game.board.is_over() && game.board.turn() == side;
            is_due.then(|| Task::new(reply(opponent, board(), game.random())))
        }
        _ => None,
    }
}

/// The seed fixes the replies of the weaker opponents. The best one may get better in a later
/// release, so all that is held against it is that it cannot lose on 3×3.
#[cfg(feature = "classroom")]
pub fn forgery(game: &TicTacToe) -> Option<Problem> {
    let (opponent, side) = game.computer?;
    if opponent == Opponent::Best {
        return (game.size() == Size::new(3, 3) && game.status() == Status::Won)
            .then(|| Problem::new("impossible-win", say::best_cannot_lose()));
    }
    let mut again = game.emptied();
    for (played, &cell) in game.moves.iter().enumerate() {
        let own = || finish(opponent.choose(&again.board, &mut again.random()));
        if again.board.turn() == side && own() != cell {
            return Some(Problem::new("forged-reply", say::forged_reply(played + 1)));
        }
        again.play(cell).ok()?;
    }
    None
}

/// With `random`, it varies among equally good moves.
async fn best_move(board: Board, mut random: Option<Random>) -> Result<Advice, Problem> {
    Ok(advise(choose(&board, random.as_mut(), PLAY_STEPS).await, board.turn()))
}

async fn reply(opponent: Opponent, board: Board, mut random: Random) -> Result<Advice, Problem> {
    let cell = opponent.choose(&board, &mut random).await;
    Ok(Advice { moves: vec![cell.pack()], ..Advice::default() })
}

fn advise(choice: Option<Choice>, us: Side) -> Advice {
    let Some(Choice { cell, reason }) = choice else { return Advice::default() };
    let them = us.other().symbol();
    let certain = !matches!(reason, Reason::Holds | Reason::Promising);
    let is_good = certain && !matches!(reason, Reason::Loses(_));
    Advice {
        moves: vec![cell.pack()],
        marks: vec![(cell, if is_good { Mark::Good } else { Mark::Guess })],
        certain,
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
async fn outcomes(board: Board) -> Result<Advice, Problem> {
    if board.is_over() {
        return Ok(Advice::default());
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
    Ok(Advice { moves: Vec::new(), marks, certain: unproved == 0, text })
}
