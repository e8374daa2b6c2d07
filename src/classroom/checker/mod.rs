//! Replays every hand-in, a slice of work at a time.

mod report;

pub use report::{by_pupil, by_record, headings};

use super::GameTask;
use super::coursework;
use super::documents::{MAX_CELLS, MAX_ROWS, Unpacked, unpack};
use super::lists::{self, Chosen, Columns, Listed, pupil_in_path};
use super::words as say;
use crate::board::{Direction, hash};
use crate::c::File;
use crate::game::{Move, Secrets, Status};
use crate::hash_table::HashTable;
use crate::play::{Record, Session, finder, moves_text};
use crate::task::{Budget, Task, pause_if};
use crate::text::{Problem, Text};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The code with which hand-ins, assignments and C files are turned away.
pub const FOR_AN_ASSIGNMENT: &str = "use-mark";
/// The slices of work that a whole list's games may take. One game may take a tenth of them.
pub const MAX_SLICES: usize = 500_000;

#[derive(Clone, Debug)]
pub struct Settings {
    pub task: Option<GameTask>,
    /// Of every text file, where it is not to be worked out.
    pub encoding: Option<&'static str>,
    pub columns: Chosen,
    pub max_slices: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { task: None, encoding: None, columns: Chosen::default(), max_slices: MAX_SLICES }
    }
}

/// How a document was read, and so many more after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub file: String,
    pub more: usize,
    pub encoding: Option<&'static str>,
    pub columns: Option<Columns>,
}

impl Reading {
    pub fn describe(&self) -> Text {
        let file = match (self.file.is_empty(), self.more) {
            (true, _) => say::pasted_text(),
            (false, 0) => Text::of(&self.file),
            (false, more) => say::and_more(&self.file, more),
        };
        let encoding = self.encoding.map(|name| say::read_as(name.to_ascii_uppercase()));
        let names = self.columns.as_ref().map_or(say::no_columns(), Columns::describe);
        say::how_read(file, encoding.unwrap_or_default().then(names))
    }
}

/// What was found out about one hand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The document that it is in, and its line there, counted from 1.
    pub file: String,
    pub line: usize,
    pub name: String,
    /// The student ID, if the list has one.
    pub id: String,
    /// Whether the name could well be wrong.
    pub is_doubtful: bool,
    /// The game, if the record could be replayed. It may still be the wrong one.
    pub played: Option<Played>,
    /// Whether it is the task that was set, if there is a task and the record could be read.
    pub on_task: Option<bool>,
    /// The first earlier name with the same board and moves, whatever the time and the flags.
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
    readings: RefCell<Vec<Reading>>,
    fresh: RefCell<Vec<Row>>,
}

impl Checker {
    /// Nothing is read until [`Checker::advance`] is called.
    pub fn new(files: Rc<[File]>, settings: Settings) -> Self {
        let progress = Rc::new(Progress::default());
        let work = Some(Task::new(check_all(files, settings, progress.clone())));
        Self { work, progress, rows: Vec::new() }
    }

    /// Does one slice of work. It fails only if the list as a whole cannot be read.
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

    pub fn readings(&self) -> Vec<Reading> {
        self.progress.readings.borrow().clone()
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
    files: Rc<[File]>,
    settings: Settings,
    progress: Rc<Progress>,
) -> Result<(), Problem> {
    let mut budget = Budget::unlimited();
    let hand_ins = gather(&files, &settings, &progress, &mut budget).await?;
    progress.total.set(hand_ins.len());
    let (mut seen, mut slices_left) = (Seen::default(), settings.max_slices);
    seen.places.reset(hand_ins.len());
    for (mut row, record) in hand_ins {
        budget.spend(2_000 + 10 * record.len()).await;
        let allowed = slices_left.min(settings.max_slices / 10);
        let mut slices = 0;
        if row.problem.is_none() {
            match replay(&record, settings.task.as_ref(), &mut row, (&mut slices, allowed)).await {
                Ok(session) => describe(&session, &mut row, &mut seen),
                Err(problem) => row.problem = Some(problem),
            }
        }
        slices_left = slices_left.saturating_sub(slices);
        progress.fresh.borrow_mut().push(row);
    }
    Ok(())
}

/// A row for each hand-in, with its record, and one for each file that could not be read.
async fn gather(
    files: &[File],
    settings: &Settings,
    progress: &Progress,
    budget: &mut Budget,
) -> Result<Vec<(Row, String)>, Problem> {
    let Unpacked { documents, mut problems } = unpack(files, settings.encoding, budget).await;
    if coursework::is_coursework(&documents, budget).await {
        return Err(Problem::new(FOR_AN_ASSIGNMENT, coursework::words::use_mark()));
    }
    let (mut rows, mut is_mention) = (Vec::new(), Vec::new());
    for document in &documents {
        let (hand_ins, columns) = match lists::read(document, &settings.columns, budget).await {
            Ok(found) => found,
            Err(problem) => {
                problems.push(document.refuse(problem));
                continue;
            }
        };
        let has_records = hand_ins.iter().any(|it| finder::find(&it.record).is_some());
        let is_list = columns.is_some() && (has_records || documents.len() == 1);
        if has_records || documents.len() == 1 {
            let encoding = document.encoding.filter(|_| !document.name.is_empty());
            progress.note(Reading { file: document.name.clone(), more: 0, encoding, columns });
        }
        // Every row keeps a copy, and a path through archives can be very long.
        let file: String = document.name.chars().take(300).collect();
        for Listed { line, pupil, is_doubtful, record } in hand_ins {
            let (file, name, id) = (file.clone(), pupil.name, pupil.id);
            let row = Row { file, line, name, id, is_doubtful, ..Row::default() };
            is_mention.push(!is_list && finder::find(&record).is_none());
            rows.push((row, record));
        }
        if rows.len() > MAX_ROWS {
            return Err(Problem::new("list-too-long", say::too_many_rows(MAX_ROWS, MAX_CELLS)));
        }
    }
    drop_needless_mentions(&mut rows, &is_mention);
    if rows.is_empty() {
        let empty = || Problem::new("empty-list", say::empty_list());
        return Err(problems.into_iter().next().map_or_else(empty, |(_, problem)| problem));
    }
    for (file, problem) in problems {
        let lists::Pupil { name, id } = pupil_in_path(&file).unwrap_or_default();
        let problem = Some(problem);
        rows.push((Row { file, line: 1, name, id, problem, ..Row::default() }, String::new()));
    }
    Ok(rows)
}

/// A greeting, a covering note or a roster adds only those who have no row otherwise.
fn drop_needless_mentions(rows: &mut Vec<(Row, String)>, is_mention: &[bool]) {
    let mut named = HashTable::default();
    named.reset(rows.len());
    let mut is_new =
        |row: &Row| std::mem::replace(named.entry(hash(row.name.as_bytes()).into()), 1) == 0;
    for ((row, _), _) in rows.iter().zip(is_mention).filter(|(_, is_mention)| !**is_mention) {
        is_new(row);
    }
    let mut is_mention = is_mention.iter();
    rows.retain(|(row, _)| is_mention.next() == Some(&false) || is_new(row));
}

impl Progress {
    fn note(&self, new: Reading) {
        const MAX_READINGS: usize = 20;
        let mut readings = self.readings.borrow_mut();
        let is_alike = |it: &Reading| (it.encoding, &it.columns) == (new.encoding, &new.columns);
        match readings.iter().position(is_alike) {
            Some(at) => readings[at].more += 1,
            None if readings.len() < MAX_READINGS => readings.push(new),
            None => {}
        }
    }
}

/// It counts its `slices` of work, and gives up when they pass what is `allowed`.
async fn replay(
    text: &str,
    task: Option<&GameTask>,
    row: &mut Row,
    (slices, allowed): (&mut usize, usize),
) -> Result<Session, Problem> {
    // Comparing boards takes about a slice for so many cells.
    const CELLS_A_SLICE: usize = 1000;
    let record = Record::read(text)?;
    let mismatch = task.map(|task| task.mismatch(&record));
    row.on_task = mismatch.as_ref().map(Option::is_none);
    let mut work = Task::new(Session::replay(record, ""));
    while *slices < allowed {
        *slices += 1;
        if let Some(session) = work.advance().transpose()? {
            let extra = session.game().size().count() / CELLS_A_SLICE;
            *slices += extra;
            pause_if(extra > 0).await;
            row.problem = session.game().forgery().or(mismatch.flatten());
            return Ok(session);
        }
        pause_if(true).await;
    }
    Err(Problem::new("too-much-work", say::too_much_work()))
}

fn describe(session: &Session, row: &mut Row, seen: &mut Seen) {
    let (game, record) = (session.game(), session.record());
    // The board stands in for the seed, which a copier could change where it decides nothing.
    let board = game.layout().map_or(record.recipe.seed.clone(), |rows| rows.concat());
    let mut identity = (record.recipe.setup_options().to_query() + &board).into_bytes();
    // Flags and other actions cost a copier nothing to add.
    for (next, count) in moves_text::runs(&record.moves, record.recipe.kind.actions).flatten() {
        if next.letter().is_none() || Direction::unpack(next).is_some() {
            (0..count).for_each(|_| identity.extend(next.0.to_le_bytes()));
        }
    }
    // All who solve a puzzle perfectly may well have found the same route.
    let is_perfect = record.recipe.setup.secrets == Secrets::None
        && session.status() == Status::Won
        && game.ending(0).best.is_some_and(|best| best.stars == 3);
    if !is_perfect {
        // A pupil who hands the same game in twice has copied from nobody.
        let first = seen.first_with(hash(&identity), row);
        row.same_as =
            first.filter(|(name, id)| (name, id) != (&row.label(), &row.id)).map(|it| it.0);
    }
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
    /// Each with the student ID.
    names: Vec<(String, String)>,
    /// For the hash of each game, the place of its name, counted from 1.
    places: HashTable,
}

impl Seen {
    /// The earlier pupil with this game. If there is none, the one of this row is noted.
    fn first_with(&mut self, game: u64, row: &Row) -> Option<(String, String)> {
        let place = self.places.entry(game.into());
        if *place > 0 {
            return Some(self.names[*place as usize - 1].clone());
        }
        self.names.push((row.label(), row.id.clone()));
        *place = self.names.len() as u32;
        None
    }
}
