//! Short ways for a test to deal a game, play it and question its solvers.

#![allow(dead_code)]

use glass_arcade::internals::game::{Advice, Answer, AnyMove, Game, Kind, Move, Options, Question};
use glass_arcade::internals::task::{Task, finish};
use glass_arcade::internals::text::Problem;

pub fn deal(kind: &Kind, query: &str, seed: &str) -> Box<dyn Game> {
    finish((kind.set_up(&Options::from_query(query)).unwrap().deal)(seed)).unwrap()
}

pub fn unpacked<M: Move>(moves: &[AnyMove]) -> Vec<M> {
    moves.iter().map(|&next| M::unpack(next).unwrap()).collect()
}

fn or_its_reason(answer: Answer) -> Task<Advice> {
    Task::new(async { answer.await.unwrap_or_else(Advice::from) })
}

pub trait Asking: Game {
    fn make(&mut self, next: impl Move) -> Result<(), Problem> {
        assert!(self.knows(next.pack()));
        self.play_any(next.pack())
    }

    fn hint(&self) -> Answer {
        self.ask(Question::Hint).unwrap()
    }

    fn plan(&self) -> Task<Advice> {
        or_its_reason(self.ask(Question::Plan).unwrap())
    }

    fn overlay(&self) -> Option<Task<Advice>> {
        self.ask(Question::Overlay).map(or_its_reason)
    }

    fn review(&self) -> Option<Task<Advice>> {
        self.ask(Question::Review).map(or_its_reason)
    }

    fn is_trapped(&self) -> bool {
        finish(self.ask(Question::WayOut).unwrap()).is_err()
    }
}

impl<G: Game + ?Sized> Asking for G {}
