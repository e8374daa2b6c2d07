//! Replays every hand-in, a slice of work at a time.

use super::Assignment;
use super::list::{self, HandIn};
use super::words as say;
use crate::board::hash;
use crate::game::Status;
use crate::hash_table::HashTable;
use crate::play::{Record, Session};
use crate::task::{Budget, Task};
use crate::text::Problem;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Room for a thousand full games of Snake.
pub const MAX_LIST_BYTES: usize = 64 << 20;

/// What was found out about one hand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Where it stands in the list, counted from 1.
    pub line: usize,
    pub name: String,
    /// The game, if the record could be replayed. It may still be the wrong one.
    pub played: Option<Played>,
    /// Whether it is the task that was set, if there is a task and the record could be read.
    pub on_task: Option<bool>,
    /// The first earlier name with the same board and moves, whatever the time.
    pub same_as: Option<String>,
    /// Why it does not count. A row without a problem is valid.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub status: Status,
    pub score: usize,
    pub moves: usize,
    pub millis: u64,
    pub assisted: bool,
    pub record: String,
}

/// A check under way. Dropping it cancels it.
pub struct Checker {
    work: Option<Task<Result<(), Problem>>>,
    progress: Rc<Progress>,
    rows: Vec<Row>,
}

/// What the running task hands out.
#[derive(Default)]
struct Progress {
    total: Cell<usize>,
    fresh: RefCell<Vec<Row>>,
}

impl Checker {
    /// Nothing is read until [`Checker::advance`] is called.
    pub fn new(list: String, task: Option<Assignment>) -> Self {
        let progress = Rc::new(Progress::default());
        let work = Some(Task::new(check_all(list, task, progress.clone())));
        Self { work, progress, rows: Vec::new() }
    }

    /// Does one slice of work. It fails only if the list as a whole is empty or too long.
    pub fn advance(&mut self) -> Result<(), Problem> {
        let result = self.work.as_mut().and_then(Task::advance);
        self.rows.append(&mut self.progress.fresh.borrow_mut());
        if result.is_some() {
            self.work = None;
        }
        result.unwrap_or(Ok(()))
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// The rows checked so far, in the list's order. They never change afterwards.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many rows there will be, or 0 while the list is still being read.
    pub fn total(&self) -> usize {
        self.progress.total.get()
    }

    /// Checks the rest without stopping.
    pub fn finish(mut self) -> Result<Vec<Row>, Problem> {
        while self.is_busy() {
            self.advance()?;
        }
        Ok(self.rows)
    }
}

async fn check_all(
    list: String,
    task: Option<Assignment>,
    progress: Rc<Progress>,
) -> Result<(), Problem> {
    if list.len() > MAX_LIST_BYTES {
        return Err(Problem::new("list-too-long", say::list_too_large(MAX_LIST_BYTES >> 20)));
    }
    let mut budget = Budget::unlimited();
    let hand_ins = list::read(&list, &mut budget).await?;
    drop(list);
    progress.total.set(hand_ins.len());
    let mut seen = Seen::default();
    seen.places.reset(hand_ins.len());
    for HandIn { line, name, record } in hand_ins {
        let mut row = Row { line, name, ..Row::default() };
        budget.spend(2_000 + 10 * record.len()).await;
        match replay(&record, task.as_ref(), &mut row).await {
            Ok(session) => {
                budget.spend(10 * session.game().size().count()).await;
                describe(&session, &mut row, &mut seen);
            }
            Err(problem) => row.problem = Some(problem),
        }
        progress.fresh.borrow_mut().push(row);
    }
    Ok(())
}

async fn replay(text: &str, task: Option<&Assignment>, row: &mut Row) -> Result<Session, Problem> {
    let record = Record::read(text)?;
    let mismatch = task.map(|task| task.mismatch(&record));
    row.on_task = mismatch.as_ref().map(Option::is_none);
    let session = Session::replay(record, "").await?;
    let is_over = session.status() != Status::Playing;
    let forgery = is_over.then(|| session.game().ending(session.millis()).forgery);
    row.problem = forgery.flatten().or(mismatch.flatten());
    Ok(session)
}

fn describe(session: &Session, row: &mut Row, seen: &mut Seen) {
    let (game, record) = (session.game(), session.record());
    // The board stands in for the seed, which a copier could change where it decides nothing.
    let board = game.layout().map_or(record.recipe.seed.clone(), |rows| rows.concat());
    let identity = [record.recipe.setup_options().to_query(), board, record.moves.clone()];
    let name = if row.name.is_empty() { format!("#{}", row.line) } else { row.name.clone() };
    row.same_as = seen.first_with(hash(identity.join("\n").as_bytes()), name);
    row.played = Some(Played {
        status: session.status(),
        score: game.facts().score,
        moves: session.moves(),
        millis: session.millis(),
        assisted: session.is_assisted(),
        record: record.to_line(),
    });
}

/// Who first handed in each game.
#[derive(Default)]
struct Seen {
    names: Vec<String>,
    /// For the hash of each game, the place of its name, counted from 1.
    places: HashTable,
}

impl Seen {
    /// The earlier name with this game. If there is none, `name` is noted.
    fn first_with(&mut self, game: u64, name: String) -> Option<String> {
        let place = self.places.entry(game.into());
        if *place > 0 {
            return Some(self.names[*place as usize - 1].clone());
        }
        self.names.push(name);
        *place = self.names.len() as u32;
        None
    }
}
