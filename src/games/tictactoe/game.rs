//! Tic-tac-toe as the arcade plays it: the rules, and who sits on each side.

use super::opponent::Opponent;
use super::rules::{Board, Refusal, Side};
use super::setup::TicTacToe;
use crate::board::{Cell, Random};
use crate::games::{Controls, Game, Kind, Move, Status, View};
use crate::task::Task;
use crate::text::{Problem, tictactoe as say};

#[derive(Clone)]
pub struct Match {
    pub(super) board: Board,
    /// Who the computer is and which side it plays, unless two people play.
    pub(super) computer: Option<(Opponent, Side)>,
    pub(super) seed: String,
    pub(super) moves: Vec<Cell>,
}

impl Match {
    /// Fresh numbers for each turn, so that a reply does not depend on what was undone before it.
    pub(super) fn random(&self) -> Random {
        Random::stream(&self.seed, self.board.played() as u64)
    }
}

impl Game for Match {
    fn status(&self) -> Status {
        match (self.board.winning(), self.computer) {
            (Some(line), Some((_, side))) if line.side == side => Status::Lost,
            (Some(_), _) => Status::Won,
            (None, _) if self.board.is_over() => Status::Drawn,
            (None, _) => Status::Playing,
        }
    }

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        let Move::Pick(cell) = next else { return Err(TicTacToe.no_such_move(&next.to_string())) };
        let refuse = |Refusal::Taken(side): Refusal| {
            Problem::new("cell-taken", say::taken(cell, side.symbol()))
        };
        self.board.play(cell).map_err(refuse)?;
        self.moves.push(cell);
        Ok(())
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn controls(&self) -> Controls {
        Controls::Cursor { flags: false }
    }

    fn layout(&self) -> Option<Vec<String>> {
        Some(self.board())
    }

    fn reply(&self) -> Option<Task<Move>> {
        let (opponent, side) = self.computer?;
        if self.board.is_over() || self.board.turn() != side {
            return None;
        }
        let (board, mut random) = (self.board.clone(), self.random());
        Some(Task::new(async move { Move::Pick(opponent.choose(&board, &mut random).await) }))
    }

    fn tally_column(&self) -> Option<usize> {
        let first_side = self.computer.map_or(Side::X, |(_, side)| side.other());
        Some(match self.board.winning() {
            Some(line) if line.side == first_side => 0,
            None => 1,
            Some(_) => 2,
        })
    }
}
