//! A player's figures over a series of games.

use super::Fault;
use crate::game::Status;
use crate::play::Session;
use crate::text::Problem;

#[derive(Default)]
pub struct Tally {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
    pub moves: u64,
    pub score: u64,
    /// The first fault of each kind, with the number of games that it cost.
    pub faults: Vec<(Problem, u64)>,
    pub worst: Option<Worst>,
}

pub struct Worst {
    /// Lower is worse: the result, the score, and then a quick defeat or a slow win.
    rank: (u8, usize, i64),
    pub seed: String,
    pub record: String,
}

impl Tally {
    pub fn add(&mut self, session: &Session, fault: Fault) {
        let (moves, score) = (session.moves(), session.game().facts().score);
        let (count, rank) = match session.status() {
            Status::Playing => (&mut self.lost, (0, score, moves as i64)),
            Status::Lost => (&mut self.lost, (1, score, moves as i64)),
            Status::Drawn => (&mut self.drawn, (2, score, 0)),
            Status::Won => (&mut self.won, (3, score, -(moves as i64))),
        };
        *count += 1;
        self.moves += moves as u64;
        self.score += score as u64;
        if self.worst.as_ref().is_none_or(|worst| rank < worst.rank) {
            let (seed, record) = (session.recipe().seed.clone(), session.record().to_line());
            self.worst = Some(Worst { rank, seed, record });
        }
        let Some(fault) = fault else { return };
        match self.faults.iter_mut().find(|(known, _)| known.code == fault.code) {
            Some((_, count)) => *count += 1,
            None => self.faults.push((fault, 1)),
        }
    }

    pub fn has_met(&self, fault: &Problem) -> bool {
        self.faults.iter().any(|(known, _)| known.code == fault.code)
    }

    pub fn games(&self) -> u64 {
        self.won + self.lost + self.drawn
    }
}
