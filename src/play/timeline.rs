//! A game with its past and its undone future.
//!
//! Only the moves are kept, with a copy of the game now and then. Going back means taking the
//! nearest earlier copy and playing forward from it.

use super::words as say;
use crate::game::notation::write_move;
use crate::game::{AnyMove, Game, Kind, Status};
use crate::text::Problem;

/// More than the built-in players need on the largest boards.
pub const MAX_MOVES: usize = 10_000_000;
const MAX_CHECKPOINTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Player,
    /// The computer's reply, or an opening that a restart played again.
    Game,
}

pub struct Timeline {
    pub kind: &'static Kind,
    game: Box<dyn Game>,
    entries: Vec<Entry>,
    /// How many entries are in effect. The rest can be redone.
    position: usize,
    player_moves: usize,
    /// The game after 0, `spacing`, 2 × `spacing` … entries.
    checkpoints: Vec<Box<dyn Game>>,
    spacing: usize,
}

impl Timeline {
    /// Room for the `expected` moves is taken at once, since growing by doubling would need more
    /// than twice the memory at its peak.
    pub fn new(kind: &'static Kind, game: Box<dyn Game>, expected: usize) -> Self {
        // Copying a large board costs as much as many moves.
        let spacing = (game.size().count() / 32).max(256);
        let (entries, checkpoints) = (Vec::with_capacity(expected), vec![game.copy()]);
        Self { kind, game, entries, position: 0, player_moves: 0, checkpoints, spacing }
    }

    pub fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.entries.len()
    }

    pub fn player_moves(&self) -> usize {
        self.player_moves
    }

    pub fn moves(&self, range: std::ops::Range<usize>) -> impl Iterator<Item = AnyMove> {
        self.entries[range].iter().map(|entry| entry.to_move())
    }

    pub fn last_move(&self) -> Option<AnyMove> {
        self.entries[..self.position].last().map(|entry| entry.to_move())
    }

    fn by(&self, position: usize) -> Option<By> {
        self.entries.get(position).map(|entry| entry.by())
    }

    /// The refusals that are the same in every game.
    pub fn admit(&self, next: AnyMove) -> Result<(), Problem> {
        let size = self.game.size();
        if self.game.status() != Status::Playing {
            return Err(Problem::new("game-over", say::game_over()));
        }
        if !self.game.knows(next) {
            return Err(self.kind.no_such_move(&write_move(next, self.kind.actions)));
        }
        if next.cell().is_some_and(|cell| !size.contains(cell)) {
            return Err(Problem::new("off-the-board", say::off_the_board(size.rows, size.cols)));
        }
        check_length(self.position + 1)
    }

    /// Makes a move, in place of whatever could have been redone.
    pub fn push(&mut self, next: AnyMove, by: By) -> Result<(), Problem> {
        self.admit(next)?;
        self.game.play_any(next)?;
        self.forget_future();
        self.entries.push(Entry::new(next, by));
        self.position += 1;
        self.player_moves += usize::from(by == By::Player);
        if self.position.is_multiple_of(self.spacing) {
            self.add_checkpoint();
        }
        Ok(())
    }

    pub fn forget_future(&mut self) {
        if self.position < self.entries.len() {
            self.entries.truncate(self.position);
            self.checkpoints.truncate(self.position / self.spacing + 1);
        }
    }

    /// Dropping every other copy when there are too many keeps the memory bounded.
    fn add_checkpoint(&mut self) {
        self.checkpoints.push(self.game.copy());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
    }

    /// Goes to the moment after `target` entries.
    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.entries.len());
        if (self.position..self.position + self.spacing).contains(&target) {
            replay(self.game.as_mut(), &self.entries[self.position..target]);
        } else {
            self.game = self.game_at(target);
        }
        let between = &self.entries[self.position.min(target)..self.position.max(target)];
        let passed = between.iter().filter(|entry| entry.by() == By::Player).count();
        self.player_moves = if target < self.position {
            self.player_moves - passed
        } else {
            self.player_moves + passed
        };
        self.position = target;
    }

    /// A copy without the moves that could be redone.
    pub fn past(&self) -> Self {
        Self {
            game: self.game.copy(),
            entries: self.entries[..self.position].to_vec(),
            checkpoints: self.checkpoints[..=self.position / self.spacing]
                .iter()
                .map(|game| game.copy())
                .collect(),
            ..*self
        }
    }

    /// A copy of the game as it stood after `target` entries.
    pub fn game_at(&self, target: usize) -> Box<dyn Game> {
        let target = target.min(self.entries.len());
        let checkpoint = target / self.spacing;
        let mut game = self.checkpoints[checkpoint].copy();
        replay(game.as_mut(), &self.entries[checkpoint * self.spacing..target]);
        game
    }

    /// Where the player's latest move was made.
    pub fn before_last_move(&self) -> Option<usize> {
        self.entries[..self.position].iter().rposition(|entry| entry.by() == By::Player)
    }

    /// Where it is next the player's turn, counting from `position`.
    pub fn next_turn(&self, position: usize) -> usize {
        (position..).find(|&at| self.by(at) != Some(By::Game)).unwrap_or(position)
    }
}

pub fn check_length(moves: usize) -> Result<(), Problem> {
    if moves > MAX_MOVES {
        return Err(Problem::new("too-many-moves", say::too_many_moves(MAX_MOVES)));
    }
    Ok(())
}

fn replay(game: &mut dyn Game, entries: &[Entry]) {
    for entry in entries {
        let replayed = game.play_any(entry.to_move());
        debug_assert!(replayed.is_ok(), "a move that was accepted once is accepted again");
    }
}

/// A move, with who made it in the lowest bit.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    fn new(next: AnyMove, by: By) -> Self {
        Self(next.0 << 1 | u32::from(by == By::Game))
    }

    fn by(self) -> By {
        if self.0 & 1 == 0 { By::Player } else { By::Game }
    }

    fn to_move(self) -> AnyMove {
        AnyMove(self.0 >> 1)
    }
}
