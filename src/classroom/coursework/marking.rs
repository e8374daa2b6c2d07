//! From whatever a class sent in to its marks, a slice of work at a time.

use super::{Assignment, Entry, HandIn, Marks, Policy, Row, Verdict, folder, judge, words as say};
use crate::board::hash;
use crate::c::File;
use crate::classroom::documents::{Document, unpack};
use crate::classroom::likeness::alike;
use crate::classroom::roster::{self, Pupil};
use crate::game::options::tidy;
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
const MAX_SLICES: usize = 5_000_000;

/// What whoever runs the marking shares with it.
#[derive(Default)]
pub struct Progress {
    /// In answers. The total is 0 while the files are still being read.
    pub done: Cell<usize>,
    pub total: Cell<usize>,
    /// Once this is set, the marks come back with what has been done so far.
    pub is_stopped: Cell<bool>,
}

/// Marks against whichever of `known` has the most hand-ins. Failing those, the assignment's link
/// may be among the files.
pub async fn mark(
    mut known: Vec<Assignment>,
    files: Vec<File>,
    roster: Vec<Pupil>,
    progress: Rc<Progress>,
) -> Result<Marks, Problem> {
    let mut budget = Budget::unlimited();
    let unpacked = unpack(&files, None, &mut budget).await;
    let mut notes: Vec<Text> =
        unpacked.problems.into_iter().map(|(_, problem)| problem.text).collect();
    let mut hand_ins = find_hand_ins(&unpacked.documents, &mut notes, &mut budget).await?;
    let count = |of: &Assignment| hand_ins.iter().filter(|it| it.assignment == of.id).count();
    if known.len() != 1 {
        known.retain(|assignment| count(assignment) > 0);
    }
    if known.is_empty() {
        let linked = unpacked.documents.iter().find_map(|it| Assignment::find(&it.text)?.ok());
        known.extend(linked.map(|assignment| assignment.for_pupils()));
    }
    let assignment = known.into_iter().rev().max_by_key(count);
    let assignment =
        assignment.ok_or_else(|| Problem::new("bad-assignment", say::which_assignment()))?;
    assignment.check()?;
    hand_ins.extend(folder::hand_ins(&assignment, &unpacked.documents, &mut notes));
    if hand_ins.is_empty() {
        let text = notes.into_iter().take(3).fold(say::no_hand_ins(), Text::then);
        return Err(Problem::new("empty-list", text));
    }
    if assignment.secret.is_empty() && assignment.items.iter().any(|item| item.kind.is_program()) {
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
    folder::is_source(name) && text.contains("main") && !text.contains("ga1.")
}

pub async fn read_roster(files: &[File]) -> Result<Vec<Pupil>, Problem> {
    let mut budget = Budget::unlimited();
    let mut unpacked = unpack(files, None, &mut budget).await;
    unpacked.problems.pop().map_or(Ok(()), |(_, problem)| Err(problem))?;
    let pupils = roster::read(&unpacked.documents, &mut budget).await?;
    if pupils.len() > MAX_HAND_INS {
        return Err(too_many());
    }
    Ok(pupils)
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
    for document in documents {
        let found = HandIn::find_all(&document.text, &mut room, budget).await;
        if found.is_empty() && !folder::is_source(&document.name) && !document.name.is_empty() {
            notes.push(say::nothing_in(&document.name));
        }
        for hand_in in found {
            let place = all.partition_point(|other| other.stamp <= hand_in.stamp);
            let same_time =
                all[..place].iter_mut().rev().take_while(|it| it.stamp == hand_in.stamp);
            let mut twins = same_time
                .filter(|it| it.pupil == hand_in.pupil && it.assignment == hand_in.assignment);
            match twins.find(|it| {
                it.answers == hand_in.answers || it.answers.is_err() || hand_in.answers.is_err()
            }) {
                Some(twin) if twin.assignment.is_empty() => all.insert(place, hand_in),
                Some(twin) if twin.answers.is_err() => *twin = hand_in,
                Some(_) => {}
                None => all.insert(place, hand_in),
            }
        }
        if all.len() > MAX_HAND_INS || room == 0 {
            return Err(too_many());
        }
    }
    Ok(all)
}

/// A name and an ID as they are compared, whatever their capitals, spaces and full-width digits.
fn identity(pupil: &Pupil) -> [u64; 2] {
    [&pupil.name, &pupil.id].map(|text| match tidy(text).replace(char::is_whitespace, "") {
        plain if plain.is_empty() => 0,
        plain => hash(plain.as_bytes()),
    })
}

/// Gives each hand-in to a row. The roster's rows come first, in its order.
async fn seat(marks: &mut Marks, roster: &[Pupil], hand_ins: &[HandIn], budget: &mut Budget) {
    let Marks { assignment, rows, notes, .. } = marks;
    let entries = vec![Vec::new(); assignment.items.len()];
    let blank = |pupil: &Pupil| Row {
        pupil: pupil.clone(),
        hand_ins: 0,
        remark: Text::default(),
        entries: entries.clone(),
    };
    rows.extend(roster.iter().map(blank));
    let mut known: Vec<[u64; 2]> = roster.iter().map(identity).collect();
    for HandIn { assignment: id, pupil, answers, .. } in hand_ins {
        budget.spend(1_000 + known.len()).await;
        if let (Err(problem), true) = (answers, id.is_empty()) {
            notes.push(say::nameless().then(problem.text.clone()));
            continue;
        } else if *id != assignment.id {
            notes.push(say::for_another(&pupil.name));
            continue;
        }
        let who = identity(pupil);
        let only_listed_with = |part: usize| {
            let mut places =
                (0..roster.len()).filter(|&at| who[part] != 0 && known[at][part] == who[part]);
            places.next().filter(|_| places.next().is_none())
        };
        // A listed name goes before the ID, which is easier to mistype as a classmate's.
        let exact = known.iter().position(|other| *other == who);
        let near = only_listed_with(0).or(only_listed_with(1));
        let place = exact.or(near).unwrap_or(rows.len());
        let shares_id = who[1] != 0 && known.iter().any(|other| other[1] == who[1]);
        if place == rows.len() {
            known.push(who);
            rows.push(blank(pupil));
            rows[place].remark = match roster {
                [_, ..] => say::not_listed(),
                [] if shares_id => say::shared_id(),
                [] => Text::default(),
            };
        }
        let row = &mut rows[place];
        if (0..2).any(|part| {
            who[part] != 0 && known[place][part] != 0 && who[part] != known[place][part]
        }) {
            add_remark(row, say::handed_in_as(&pupil.name, &pupil.id));
        }
        if row.pupil.id.is_empty() {
            row.pupil.id.clone_from(&pupil.id);
        }
        if let Err(problem) = answers {
            add_remark(row, problem.text.clone());
        }
        let Ok(answers) = answers else { continue };
        row.hand_ins += 1;
        for (item, entries) in assignment.items.iter().zip(&mut row.entries) {
            let answer = answers.iter().find(|answer| answer.item == item.number);
            entries.extend(answer.map(|it| Entry {
                work: it.work.as_str().into(),
                tries: it.tries,
                verdict: None,
            }));
        }
    }
    for row in rows.iter_mut().filter(|row| row.hand_ins == 0 && row.remark.is_empty()) {
        row.remark = say::missing();
    }
}

fn add_remark(row: &mut Row, remark: Text) {
    if !row.remark.get(Language::English).contains(remark.get(Language::English)) {
        row.remark = row.remark.clone().then(remark);
    }
}

/// The same answer to the same item is judged once.
async fn judge_all(marks: &mut Marks, progress: &Progress, budget: &mut Budget) {
    let Marks { assignment, rows, notes, .. } = marks;
    progress.total.set(rows.iter().flat_map(|row| &row.entries).map(Vec::len).sum());
    let seed = ["mark", &assignment.id, &assignment.secret].concat();
    let (mut verdicts, mut places): (Vec<Rc<Verdict>>, _) = (Vec::new(), HashTable::default());
    places.reset(progress.total.get());
    let mut slices = 0;
    for row in rows {
        for (item, entries) in assignment.items.iter().zip(&mut row.entries) {
            for entry in entries {
                let key = u128::from(item.number) << 64 | u128::from(hash(entry.work.as_bytes()));
                let place = places.entry(key);
                let mut judging =
                    Task::new(judge(item.clone(), entry.work.to_string(), seed.clone()));
                while *place == 0 {
                    slices += 1;
                    if progress.is_stopped.get() || slices > MAX_SLICES {
                        let reason = if slices > MAX_SLICES {
                            say::too_much_for_a_list()
                        } else {
                            say::stopped()
                        };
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
