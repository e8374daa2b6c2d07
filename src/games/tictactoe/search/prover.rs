//! One question, answered by search: can the attacker force a line within so many of its moves?
//!
//! On its turn the attacker needs one move that wins; on the defender's turn, every reply must
//! lose. A yes or no is all that comes back, so the first move that settles a position ends the
//! search of it. The moves left out are those that provably make no difference:
//!
//! - A threat to complete a line has one answer.
//! - A threat to fork is met only in one of the fork's three cells, or by a counter-threat.
//! - A cell in no window that could be filled in time is as bad as passing, and an extra mark
//!   never hurts its owner.

use super::position::Position;
use super::threats::{Candidate, take_best};
use crate::games::tictactoe::rules::{Board, Side};
use crate::task::Budget;

/// The cost of making a move, looking at the position and taking the move back.
const STEPS_A_POSITION: usize = 25;
/// Questions this shallow are answered whatever the budget, so a fork is never overlooked.
const ALWAYS_SEEN: usize = 2;
/// Stands for "no win is known" in a count of moves.
const NEVER: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The attacker must threaten a line or a fork with every move. That leaves so few moves that
    /// the search goes deep on any board. A yes is still a proof, but a no is not.
    Forcing,
    Any,
}

#[derive(Clone, Copy)]
pub struct Question {
    pub attacker: Side,
    pub moves: usize,
    pub style: Style,
}

/// What is known of one position, for one attacker.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    wins_within: u8,
    /// For each style, the most moves that were found not to be enough.
    fails_within: [u8; 2],
}

impl Known {
    fn nothing(key: u64) -> Self {
        Self { key, wins_within: NEVER, fails_within: [0; 2] }
    }
}

pub struct Prover {
    pub position: Position,
    pub budget: Budget,
    /// Many orders of moves lead to one position. A newer entry simply replaces an older one.
    table: Vec<Known>,
    /// Scratch space: a number for each cell.
    worth: Vec<usize>,
}

impl Prover {
    pub fn new(board: &Board, steps: u64) -> Self {
        let position = Position::new(board);
        let useful = 4 << (board.size().count() - board.played()).min(18);
        let entries = (steps / 256).clamp(1, useful).next_power_of_two() as usize;
        Self {
            worth: vec![0; position.cell_count()],
            position,
            budget: Budget::new(steps),
            table: vec![Known::nothing(0); entries],
        }
    }

    /// The answer, or `None` if it is still open when `deadline` steps have been spent in all.
    /// Nobody may have a line yet.
    pub async fn ask(&mut self, mut question: Question, deadline: u64) -> Option<bool> {
        self.budget.spend(STEPS_A_POSITION).await;
        question.moves = question.moves.min(self.position.moves_left(question.attacker));
        if let Some(answer) = self.glance(question).or_else(|| self.recall(question)) {
            return Some(answer);
        }
        if question.moves > ALWAYS_SEEN && self.budget.spent() >= deadline {
            return None;
        }
        let attacking = self.position.turn() == question.attacker;
        let next = Question { moves: question.moves - usize::from(attacking), ..question };
        let (mut candidates, steps) = self.candidates(question);
        self.budget.spend(steps).await;
        let mut answer = !attacking;
        while answer != attacking
            && let Some(cell) = take_best(&mut candidates)
        {
            self.position.play(cell);
            let reply = Box::pin(self.ask(next, deadline)).await;
            self.position.take_back(cell);
            answer = reply?;
        }
        self.remember(question, answer);
        Some(answer)
    }

    /// The answer, where it takes no search.
    fn glance(&self, Question { attacker, moves, style }: Question) -> Option<bool> {
        let position = &self.position;
        let mover = position.turn();
        if position.count(mover, 1) > 0 {
            return Some(mover == attacker && moves > 0);
        }
        if position.is_hopeless(attacker, moves) || (mover == attacker && moves < 2) {
            return Some(false);
        }
        if position.count(mover.other(), 1) > 0 {
            return None;
        }
        if mover == attacker {
            // A win in two moves can only be a fork.
            let forks = position.fork(attacker).is_some();
            return (forks || moves == 2).then_some(forks);
        }
        let must_threaten = style == Style::Forcing || moves == 2;
        (must_threaten && position.fork(attacker).is_none()).then_some(false)
    }

    /// The moves that can matter, and the steps that it took to find them.
    fn candidates(&mut self, question: Question) -> (Vec<Candidate>, usize) {
        let Question { attacker, moves, style } = question;
        let (position, worth) = (&self.position, &mut self.worth);
        let (mover, defender) = (position.turn(), attacker.other());
        if let Some(cell) = position.winning_cell(mover.other()) {
            return (vec![Candidate { cell, worth: 0 }], 0);
        }
        worth.fill(0);
        let mut steps = STEPS_A_POSITION + worth.len() / 3;
        if mover == attacker && style == Style::Forcing {
            steps += position.weigh(attacker, moves.min(3), 1, worth);
        } else if let Some(fork) = position.fork(attacker) {
            steps += position.weigh(defender, 2, 1, worth);
            fork.into_iter().for_each(|cell| worth[cell] += 100);
            worth[fork[0]] += 100;
        } else {
            steps += position.weigh(attacker, moves, 2, worth);
            steps += position.weigh(defender, moves - usize::from(mover == attacker), 1, worth);
        }
        let mut candidates = Vec::with_capacity(16);
        for (cell, &worth) in worth.iter().enumerate() {
            if worth > 0 {
                candidates.push(Candidate { cell, worth });
            }
        }
        let steps = steps + candidates.len();
        (candidates, steps)
    }

    /// Where this position belongs in the table, and what is known of it.
    fn look_up(&self, attacker: Side) -> (usize, Known) {
        let key = self.position.key() ^ attacker as u64;
        let place = key as usize & (self.table.len() - 1);
        let known = self.table[place];
        (place, if known.key == key { known } else { Known::nothing(key) })
    }

    fn recall(&self, question: Question) -> Option<bool> {
        let (_, known) = self.look_up(question.attacker);
        let wins = usize::from(known.wins_within) <= question.moves;
        let fails = usize::from(known.fails_within[question.style as usize]) >= question.moves;
        (wins || fails).then_some(wins)
    }

    fn remember(&mut self, question: Question, wins: bool) {
        let (place, mut known) = self.look_up(question.attacker);
        let moves = question.moves as u8;
        if wins {
            known.wins_within = moves;
        } else {
            // What cannot be done in any style cannot be done by forcing moves either.
            for most in &mut known.fails_within[..=question.style as usize] {
                *most = moves.max(*most);
            }
        }
        self.table[place] = known;
    }
}
