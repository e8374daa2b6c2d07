//! Tic-tac-toe as the arcade plays it: the rules, and who sits on each side.

use super::opponent::Opponent;
use super::rules::{Board, Refusal, Side};
use super::words as say;
use crate::board::{Cell, Random, Size};
use crate::game::{
    Answer, Controls, Ending, Facts, Game, Input, Motion, Question, Response, Rules, Stat, Status,
    Symbol,
};
use crate::json::Json;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::text::{Problem, Text, common};

#[derive(Clone)]
pub struct TicTacToe {
    pub(super) board: Board,
    /// Who the computer is and which side it plays, unless two people play.
    pub(super) computer: Option<(Opponent, Side)>,
    pub(super) moves: Vec<Cell>,
    seed: String,
}

impl TicTacToe {
    pub fn new(board: Board, computer: Option<(Opponent, Side)>, seed: String) -> Self {
        Self { board, computer, moves: Vec::new(), seed }
    }

    /// The same game before its first move.
    pub(super) fn emptied(&self) -> Self {
        let board = Board::new(self.board.size(), self.board.line());
        Self::new(board, self.computer, self.seed.clone())
    }

    /// Fresh numbers for each turn, so that a reply does not depend on what was undone before it.
    pub(super) fn random(&self) -> Random {
        Random::stream(&self.seed, self.board.played() as u64)
    }

    /// The latest move, with the player's move before it if it is the computer's reply.
    pub(super) fn fresh(&self) -> &[Cell] {
        &self.moves[self.moves.len().saturating_sub(1 + usize::from(self.has_replied()))..]
    }

    fn has_replied(&self) -> bool {
        self.computer.is_some_and(|(_, side)| side != self.board.turn())
    }

    fn character(&self, cell: Cell) -> char {
        self.board.mark(cell).map_or('.', Side::symbol)
    }
}

impl Rules for TicTacToe {
    /// A move puts a mark in a cell.
    type Move = Cell;

    fn play(&mut self, cell: Cell) -> Result<(), Problem> {
        let refuse = |Refusal::Taken(side): Refusal| {
            Problem::new("cell-taken", say::taken(cell, side.symbol()))
        };
        self.board.play(cell).map_err(refuse)?;
        self.moves.push(cell);
        Ok(())
    }
}

impl Game for TicTacToe {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn status(&self) -> Status {
        match (self.board.winning(), self.computer) {
            (Some(line), Some((_, side))) if line.side == side => Status::Lost,
            (Some(_), _) => Status::Won,
            (None, _) if self.board.is_over() => Status::Drawn,
            (None, _) => Status::Playing,
        }
    }

    fn facts(&self) -> Facts {
        Facts {
            sequel: self.moves.last().copied().filter(|_| self.has_replied()),
            ..Facts::default()
        }
    }

    fn controls(&self) -> Controls {
        Controls::Cursor
    }

    fn respond(&self, input: Input) -> Result<Response, Problem> {
        Ok(match input {
            Input::Tap(cell) => Response::of(&[cell]),
            _ => Response::default(),
        })
    }

    fn ask(&self, question: Question) -> Option<Answer> {
        super::coach::answer(self, question)
    }

    fn symbol(&self, cell: Cell) -> Symbol {
        self.character(cell).into()
    }

    fn label(&self, cell: Cell) -> Text {
        self.board.mark(cell).map_or(common::empty(), |side| Text::of(side.symbol()))
    }

    fn draw(&self, scene: &mut Scene) {
        self.draw_all(scene);
    }

    fn motion(&self) -> Motion {
        let millis = 180 * self.fresh().len() as u32 + 150;
        Motion { serial: self.moves.len(), millis, cue: Some(Cue::Tap), glide: None }
    }

    fn summary(&self) -> Text {
        let played = |text: Text, &cell: &Cell| text.then(say::played(self.character(cell), cell));
        match self.board.winning() {
            Some(line) => say::has_line(line.side.symbol(), line.ends.0, line.ends.1),
            None if self.board.is_over() => say::full(),
            None => self
                .fresh()
                .iter()
                .fold(Text::default(), played)
                .then(say::to_move(self.board.turn().symbol())),
        }
    }

    fn stats(&self, _millis: u64) -> Vec<Stat> {
        vec![match self.computer {
            Some((_, side)) => Stat::new(say::you_are(), side.other().symbol()),
            None if self.board.is_over() => Stat::new(say::turn(), '–'),
            None => Stat::new(say::turn(), self.board.turn().symbol()),
        }]
    }

    fn ending(&self, _millis: u64) -> Ending {
        let winner = self.board.winning().map(|line| line.side);
        let (headline, column) = match (winner, self.computer) {
            (None, _) => (say::drawn(), 1),
            (Some(Side::X), None) => (say::side_wins('X'), 0),
            (Some(Side::O), None) => (say::side_wins('O'), 2),
            (Some(winner), Some((_, side))) if winner == side => (say::lost(), 2),
            (Some(_), Some(_)) => (say::won(), 0),
        };
        Ending { headline, tally_column: Some(column), ..Ending::default() }
    }

    #[cfg(feature = "classroom")]
    fn forgery(&self) -> Option<Problem> {
        super::coach::forgery(self)
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        let name = |side: Side| Json::String(side.symbol().to_string());
        let winner = self.board.winning().map_or(Json::Null, |line| name(line.side));
        vec![("turn", name(self.board.turn())), ("winner", winner)]
    }
}
