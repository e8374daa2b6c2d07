//! Choosing a move: win as fast as possible, or else do not lose, or else lose as late as possible.

use super::FIRST_SHARE;
use super::outlook::Outlook;
use super::prover::{Prover, Question, Style};
use super::threats::{Candidate, take_best};
use crate::board::{Cell, Random};
use crate::games::tictactoe::rules::Board;

/// However little of the budget is left, a move gets this many steps to be found wanting.
const LEAST_CHECK: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub cell: Cell,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins within this many of the mover's moves, counting this one.
    Wins(usize),
    /// The other side would complete a line there.
    Blocks,
    /// It is proved to draw, and no move does better.
    Draws,
    /// It is proved not to lose. Whether some move wins is not known.
    Holds,
    /// Every move loses. After this one, the other side needs at most this many.
    Loses(usize),
    /// Nothing is proved: it is the most promising move in which no fault was found.
    Promising,
}

/// The best move that about `steps` steps can find, unless the game is over.
///
/// With `random`, it is drawn from among the moves that are equally good. Without, it is the most
/// natural of them, as a hint should be.
pub async fn choose(board: &Board, random: Option<&mut Random>, steps: u64) -> Option<Choice> {
    if board.is_over() {
        return None;
    }
    let size = board.size();
    let mut free: Vec<usize> = board.free_cells().iter().map(|&cell| size.index(cell)).collect();
    let varied = random.is_some();
    if let Some(random) = random {
        let count = free.len();
        random.draw(&mut free, count);
    }
    let prover = Prover::new(board, steps);
    let ranked = rank(&prover, &free);
    let among_equals = if varied { free } else { ranked.clone() };
    let (cell, reason) = Chooser { prover, steps, ranked, among_equals }.choose().await?;
    Some(Choice { cell: size.cell(cell), reason })
}

/// The cells, the most promising first: those in the most, and the fullest, open windows.
fn rank(prover: &Prover, free: &[usize]) -> Vec<usize> {
    let position = &prover.position;
    let mut worth = vec![0; position.cell_count()];
    position.weigh(position.turn(), position.line(), 5, &mut worth);
    position.weigh(position.turn().other(), position.line(), 4, &mut worth);
    let mut candidates = free.iter().map(|&cell| Candidate { cell, worth: worth[cell] }).collect();
    std::iter::from_fn(|| take_best(&mut candidates)).collect()
}

struct Chooser {
    prover: Prover,
    steps: u64,
    ranked: Vec<usize>,
    /// The same cells, in the order that decides between moves that are proved equal.
    among_equals: Vec<usize>,
}

impl Chooser {
    async fn choose(&mut self) -> Option<(usize, Reason)> {
        let us = self.prover.position.turn();
        let ours = self.prover.outlook(us, self.steps / 3).await;
        if let Outlook::WinsWithin(known) = ours {
            return self.quickest_win(known).await;
        }
        if let Some(cell) = self.prover.position.winning_cell(us.other()) {
            return Some((cell, Reason::Blocks));
        }
        let mut losing = Vec::new();
        for cell in self.ranked.clone() {
            match self.their_outlook(cell).await {
                Outlook::WinsWithin(moves) => losing.push((cell, moves)),
                Outlook::Unknown => return Some((cell, Reason::Promising)),
                Outlook::CannotWin if ours == Outlook::Unknown => {
                    return Some((cell, Reason::Holds));
                }
                Outlook::CannotWin => return Some((self.drawing_move(cell).await, Reason::Draws)),
            }
        }
        self.slowest_loss(&losing).await
    }

    async fn quickest_win(&mut self, known: usize) -> Option<(usize, Reason)> {
        // Before searching on, which would push the proof out of the table.
        let mut cell = self.winning_move(known).await;
        let us = self.prover.position.turn();
        let moves = self.prover.quickest(us, known, self.steps_left() / 2).await;
        if moves < known {
            cell = self.winning_move(moves).await;
        }
        Some((cell?, Reason::Wins(moves)))
    }

    /// A move that begins a win in `moves` moves, which has just been proved to exist.
    async fn winning_move(&mut self, moves: usize) -> Option<usize> {
        let attacker = self.prover.position.turn();
        // The proof is still in the table, so a small share usually finds it again. Growing
        // the share keeps one hard move from using up the time of an easy one.
        let mut share = FIRST_SHARE;
        let mut open = self.among_equals.clone();
        while !open.is_empty() {
            for cell in std::mem::take(&mut open) {
                self.prover.position.play(cell);
                let mut wins = Some(self.prover.position.count(attacker, 0) > 0);
                for style in [Style::Forcing, Style::Any] {
                    if wins != Some(true) {
                        let deadline = self.prover.budget.spent() + share;
                        let question = Question { attacker, moves: moves - 1, style };
                        wins = self.prover.ask(question, deadline).await;
                    }
                }
                self.prover.position.take_back(cell);
                match wins {
                    Some(true) => return Some(cell),
                    Some(false) => {}
                    None => open.push(cell),
                }
            }
            share *= 4;
        }
        self.ranked.first().copied()
    }

    /// Any of the moves that are proved to draw, as `known` is.
    async fn drawing_move(&mut self, known: usize) -> usize {
        for cell in self.among_equals.clone() {
            if cell == known || self.their_outlook(cell).await == Outlook::CannotWin {
                return cell;
            }
        }
        known
    }

    async fn slowest_loss(&mut self, losing: &[(usize, usize)]) -> Option<(usize, Reason)> {
        let them = self.prover.position.turn().other();
        let (mut slowest, mut most) = (None, 0);
        for &(cell, known) in losing {
            if known > most {
                self.prover.position.play(cell);
                let moves = self.prover.quickest(them, known, self.steps_left() / 2).await;
                self.prover.position.take_back(cell);
                if moves > most {
                    (slowest, most) = (Some(cell), moves);
                }
            }
        }
        Some((slowest?, Reason::Loses(most)))
    }

    /// The other side's chances after a move in `cell`.
    async fn their_outlook(&mut self, cell: usize) -> Outlook {
        let steps = LEAST_CHECK.max(self.steps_left() * 2 / 3);
        self.prover.position.play(cell);
        let outlook = self.prover.outlook(self.prover.position.turn(), steps).await;
        self.prover.position.take_back(cell);
        outlook
    }

    fn steps_left(&self) -> u64 {
        self.steps.saturating_sub(self.prover.budget.spent())
    }
}
