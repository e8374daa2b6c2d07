//! The rules that a bot plays under, however it is run.

use super::{protocol, words as say};
use crate::board::hash;
use crate::game::Status;
use crate::game::notation::parse_move;
use crate::play::{Command, MAX_MOVES, Recipe, Session};
use crate::text::{Problem, excerpt};
use std::collections::BTreeMap;

/// A bot that meets one position so often, with no gain in score, is going round in circles.
const MAX_VISITS: usize = 1000;

/// A program's game is marked as assisted, so that it cannot be handed in as a person's.
pub async fn deal(recipe: Recipe) -> Result<Session, Problem> {
    let mut session = Session::start(recipe).await?;
    session.assist()?;
    Ok(session)
}

/// More moves than sensible play needs in this game.
pub fn enough_moves(session: &Session) -> usize {
    // The cap on the cells keeps their square within 32 bits.
    let cells = session.game().size().count().min(65_535);
    (session.recipe().kind.bots.enough_moves)(cells).min(MAX_MOVES)
}

/// Whether there are moves left to make. Having none left in an unfinished game is a fault.
pub(super) fn goes_on(session: &Session, max_moves: usize) -> Result<bool, Problem> {
    let is_playing = session.status() == Status::Playing;
    if is_playing && session.moves() >= max_moves {
        return Err(Problem::new("move-limit", say::move_limit(max_moves)));
    }
    Ok(is_playing)
}

/// Watches over one game.
pub struct Referee {
    max_moves: usize,
    /// How often each position has come up since the score was last another.
    visits: BTreeMap<u64, usize>,
    score: usize,
    /// Its number, and what the bot printed.
    last_move: (usize, String),
}

impl Referee {
    pub fn new(max_moves: usize) -> Self {
        Self { max_moves, visits: BTreeMap::new(), score: 0, last_move: Default::default() }
    }

    /// What to tell the bot, unless the game is over.
    pub fn next_turn(&mut self, session: &Session) -> Result<Option<String>, Problem> {
        if !goes_on(session, self.max_moves)? {
            return Ok(None);
        }
        let (recipe, score) = (session.recipe(), session.game().facts().score);
        if std::mem::replace(&mut self.score, score) != score {
            self.visits.clear();
        }
        let turn = protocol::turn(session, recipe.kind.bots.facts, &recipe.setup.options);
        let count = self.visits.entry(hash(turn.as_bytes())).or_default();
        *count += 1;
        if *count > MAX_VISITS {
            return Err(Problem::new("bot-circles", say::circles(MAX_VISITS)));
        }
        Ok(Some(turn))
    }

    /// Begins the move that the bot printed. Bots get only moves: no undo, redo, restart or hint.
    pub fn obey(&mut self, session: &mut Session, line: &str) -> Result<(), Problem> {
        let (number, quoted) = (session.moves() + 1, excerpt(line.trim()));
        let kind = session.recipe().kind;
        let Some(next) = parse_move(line, kind.actions) else {
            let moves = (kind.words.moves)();
            return Err(Problem::new("bot-bad-move", say::no_move(number, quoted, moves)));
        };
        self.last_move = (number, quoted);
        session.begin(Command::Play(next)).map_err(|refusal| self.illegal(refusal))
    }

    /// Does a slice of that move's work, while the session is busy with it.
    pub fn carry_on(&self, session: &mut Session) -> Result<(), Problem> {
        session.advance().map_err(|refusal| self.illegal(refusal))
    }

    fn illegal(&self, refusal: Problem) -> Problem {
        let (number, quoted) = &self.last_move;
        Problem::new("bot-illegal-move", say::illegal(number, quoted, refusal.text))
    }
}
