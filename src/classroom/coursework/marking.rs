//! From whatever a class sent in to its marks, a slice of work at a time.

use super::seating::seat;
use super::{Assignment, HandIn, Marks, Policy, Verdict, folder, judge, words as say};
use crate::board::hash;
use crate::c::File;
use crate::classroom::documents::{Document, is_source, unpack};
use crate::classroom::likeness::alike;
use crate::classroom::roster::{self, Pupil};
use crate::hash_table::HashTable;
use crate::learn::workshop::Program;
use crate::task::{Budget, Task, pause_if};
use crate::text::{Language, Problem, Text};
use std::cell::Cell;
use std::rc::Rc;

pub const MAX_HAND_INS: usize = 5_000;
/// What all of them together may unpack to.
const MAX_WORK_BYTES: usize = 64 << 20;
/// The work of a whole list, in slices of about 20,000 steps.
pub const MAX_SLICES: usize = 5_000_000;

/// What whoever runs the marking shares with it.
#[derive(Default)]
pub struct Progress {
    /// In answers. The total is 0 while the files are still being read.
    pub done: Cell<usize>,
    pub total: Cell<usize>,
    /// How much of [`MAX_SLICES`] has been used.
    pub slices: Cell<usize>,
    /// Once this is set, the marks come back with what has been done so far.
    pub is_stopped: Cell<bool>,
}

impl Progress {
    /// Fails with the reason why no more is marked.
    fn take_slice(&self) -> Result<(), Text> {
        if self.slices.replace(self.slices.get() + 1) >= MAX_SLICES {
            return Err(say::too_much_for_a_list());
        }
        if self.is_stopped.get() { Err(say::stopped()) } else { Ok(()) }
    }
}

/// The assignments that the hand-ins may be for.
#[derive(Default)]
pub struct Known {
    /// The one that the teacher has asked for.
    pub named: Option<Assignment>,
    pub drafts: Vec<Assignment>,
}

impl From<Assignment> for Known {
    fn from(assignment: Assignment) -> Self {
        Self { named: Some(assignment), drafts: Vec::new() }
    }
}

impl Known {
    /// The named one, unless nobody answered it and somebody answered a draft. Failing both, the
    /// assignment's link may be among the documents.
    fn choose(self, hand_ins: &[HandIn], documents: &[Document]) -> Option<Assignment> {
        let count = |of: &Assignment| hand_ins.iter().filter(|it| it.assignment == of.id).count();
        if self.named.as_ref().is_some_and(|named| count(named) > 0) {
            return self.named;
        }
        let answered = self.drafts.into_iter().rev().filter(|it| count(it) > 0).max_by_key(count);
        answered.or(self.named).or_else(|| {
            let linked = documents.iter().filter_map(|it| Assignment::find(&it.text)?.ok());
            linked.rev().max_by_key(count).map(|assignment| assignment.for_pupils())
        })
    }
}

pub async fn mark(
    known: Known,
    files: Vec<File>,
    roster: Vec<Pupil>,
    progress: Rc<Progress>,
) -> Result<Marks, Problem> {
    let mut budget = Budget::unlimited();
    let unpacked = unpack(&files, None, &mut budget).await;
    // C files come with the programs that were built from them.
    let has_sources = unpacked.documents.iter().any(|it| is_source(&it.name));
    let is_built = |name: &str| has_sources && name.ends_with(".exe");
    let unread = unpacked.problems.iter().filter(|(name, _)| !is_built(name));
    let mut notes: Vec<Text> = unread.map(|(_, problem)| problem.text.clone()).collect();
    let mut hand_ins = find_hand_ins(&unpacked.documents, &mut notes, &mut budget).await?;
    let named = known.named.as_ref().map(|named| named.id.clone());
    let assignment = known.choose(&hand_ins, &unpacked.documents);
    let assignment =
        assignment.ok_or_else(|| Problem::new("bad-assignment", say::which_assignment()))?;
    assignment.check()?;
    if named.is_some_and(|named| named != assignment.id) {
        notes.insert(0, say::by_another_draft(assignment.heading()));
    }
    hand_ins.extend(folder::hand_ins(&assignment, &unpacked.documents, &mut notes));
    if hand_ins.is_empty() {
        let text = notes.into_iter().take(3).fold(say::no_hand_ins(), Text::then);
        return Err(Problem::new("empty-list", text));
    }
    let is_pupils_copy = assignment == assignment.for_pupils();
    if is_pupils_copy && assignment.items.iter().any(|item| item.kind.is_program()) {
        notes.insert(0, say::pupils_copy());
    }
    let mut marks = Marks { assignment, rows: Vec::new(), alike: Vec::new(), notes };
    seat(&mut marks, &roster, &hand_ins, &mut budget).await;
    judge_all(&mut marks, &progress, &mut budget).await;
    for place in 0..marks.assignment.items.len() {
        if marks.assignment.items[place].kind.is_program() && !progress.is_stopped.get() {
            compare_programs(&mut marks, place, &mut budget).await;
        }
    }
    Ok(marks)
}

/// Whether these documents are for [`mark`], and no list of bare records.
pub async fn is_coursework(documents: &[Document], budget: &mut Budget) -> bool {
    for Document { name, text, .. } in documents {
        let first = HandIn::find_all(text, &mut 1, budget).await;
        if !first.is_empty() || Assignment::find(text).is_some() || is_program(name, text) {
            return true;
        }
    }
    false
}

/// A record may have been handed in under any name.
fn is_program(name: &str, text: &str) -> bool {
    is_source(name) && text.contains("main") && !text.contains("ga1.")
}

pub async fn read_roster(files: &[File]) -> Result<Vec<Pupil>, Problem> {
    let mut budget = Budget::unlimited();
    let mut unpacked = unpack(files, None, &mut budget).await;
    unpacked.problems.pop().map_or(Ok(()), |(_, problem)| Err(problem))?;
    let pupils = roster::read(&unpacked.documents, &mut budget).await?;
    if pupils.len() > MAX_HAND_INS {
        return Err(too_many());
    }
    // Without an ID, the same name twice may be two pupils.
    let mut once = Vec::new();
    for pupil in pupils {
        budget.spend(once.len()).await;
        if pupil.id.is_empty() || !once.contains(&pupil) {
            once.push(pupil);
        }
    }
    Ok(once)
}

fn too_many() -> Problem {
    Problem::new("list-too-long", say::too_many_hand_ins(MAX_HAND_INS, MAX_WORK_BYTES >> 20))
}

/// From the earliest. A hand-in that was quoted or sent twice is there once.
async fn find_hand_ins(
    documents: &[Document],
    notes: &mut Vec<Text>,
    budget: &mut Budget,
) -> Result<Vec<HandIn>, Problem> {
    let (mut all, mut room): (Vec<HandIn>, _) = (Vec::new(), MAX_WORK_BYTES);
    let (mut with_work, mut without) = (Vec::new(), Vec::new());
    for document in documents {
        let found = HandIn::find_all(&document.text, &mut room, budget).await;
        let has_work = !found.is_empty() || is_source(&document.name);
        if has_work { &mut with_work } else { &mut without }.push(&document.name);
        found.into_iter().for_each(|hand_in| add_once(&mut all, hand_in));
        if all.len() > MAX_HAND_INS || room == 0 {
            return Err(too_many());
        }
    }
    for name in without.into_iter().filter(|name| !name.is_empty()) {
        budget.spend(10 * with_work.len()).await;
        // A mail that only greets the teacher may have the work attached.
        let inside = [name, "/"].concat();
        if !with_work.iter().any(|other| other.starts_with(&inside)) {
            notes.push(say::nothing_in(name));
        }
    }
    Ok(all)
}

/// A whole copy takes the place of a damaged one.
fn add_once(all: &mut Vec<HandIn>, new: HandIn) {
    let place = all.partition_point(|other| other.stamp <= new.stamp);
    // Nothing tells those apart whose names are lost.
    if new.assignment.is_empty() {
        return all.insert(place, new);
    }
    let is_twin = |it: &&mut HandIn| {
        (&it.pupil, &it.assignment) == (&new.pupil, &new.assignment)
            && (it.answers == new.answers || it.answers.is_err() || new.answers.is_err())
    };
    match all[..place].iter_mut().rev().take_while(|it| it.stamp == new.stamp).find(is_twin) {
        Some(twin) if twin.answers.is_err() => *twin = new,
        Some(_) => {}
        None => all.insert(place, new),
    }
}

/// The same answer to the same item is judged once.
async fn judge_all(marks: &mut Marks, progress: &Progress, budget: &mut Budget) {
    let Marks { assignment, rows, notes, .. } = marks;
    progress.total.set(rows.iter().flat_map(|row| &row.entries).map(Vec::len).sum());
    let seed = ["mark", &assignment.id, &assignment.secret].concat();
    let (mut verdicts, mut places): (Vec<Rc<Verdict>>, _) = (Vec::new(), HashTable::default());
    places.reset(progress.total.get());
    for row in rows {
        for (item, entries) in assignment.items.iter().zip(&mut row.entries) {
            for entry in entries {
                let key = u128::from(item.number) << 64 | u128::from(hash(entry.work.as_bytes()));
                let place = places.entry(key);
                let mut judging =
                    Task::new(judge(item.clone(), entry.work.to_string(), seed.clone()));
                while *place == 0 {
                    if let Err(reason) = progress.take_slice() {
                        return notes.insert(0, reason);
                    }
                    if let Some(verdict) = judging.advance() {
                        verdicts.push(Rc::new(verdict));
                        *place = verdicts.len() as u32;
                    }
                    pause_if(true).await;
                }
                entry.verdict = Some(verdicts[*place as usize - 1].clone());
                progress.done.set(progress.done.get() + 1);
                budget.spend(100 + entry.work.len()).await;
            }
        }
    }
}

async fn compare_programs(marks: &mut Marks, place: usize, budget: &mut Budget) {
    let text_of = |program: Program| {
        program.files.iter().flat_map(|it| [&*it.text, "\n"]).collect::<String>()
    };
    let mut sources = Vec::new();
    for row in &marks.rows {
        let program = row.entry(place, Policy::Best).and_then(|it| Program::unpack(&it.work).ok());
        sources.push(program.map(text_of).unwrap_or_default());
        budget.spend(10_000).await;
    }
    let item = &marks.assignment.items[place];
    let starters =
        [Language::English, Language::Chinese].map(|it| text_of(item.exercise(it).starter));
    let sources: Vec<&str> = sources.iter().map(String::as_str).collect();
    let groups = alike(&sources, &starters.concat(), budget).await;
    marks.alike.extend(groups.into_iter().map(|rows| (place, rows)));
}
