//! Gives each hand-in to a pupil's row, and remarks on every match that is less than exact.

use super::{Answer, Entry, HandIn, Marks, Row, words as say};
use crate::classroom::roster::Pupil;
use crate::task::Budget;
use crate::text::{Language, Text};

/// The parts of [`Pupil::identity`].
const NAME: usize = 0;
const ID: usize = 1;
type Identity = [u64; 2];

/// The roster's rows come first, in its order. The others follow in the order of their IDs.
pub async fn seat(marks: &mut Marks, roster: &[Pupil], hand_ins: &[HandIn], budget: &mut Budget) {
    const MAX_NAMED: usize = 10;
    let items = marks.assignment.items.len();
    marks.rows.extend(roster.iter().map(|pupil| blank_row(pupil, items)));
    let mut known: Vec<Identity> = roster.iter().map(Pupil::identity).collect();
    let mut strays = Vec::new();
    for HandIn { assignment, pupil, answers, .. } in hand_ins {
        budget.spend(1_000 + known.len()).await;
        match answers {
            Err(problem) if assignment.is_empty() => {
                marks.notes.push(say::nameless().then(problem.text.clone()));
            }
            _ if *assignment != marks.assignment.id => strays.push(&pupil.name),
            _ => {
                let place = find_row(marks, &mut known, roster.len(), pupil);
                match answers {
                    Ok(answers) => enter(marks, place, answers),
                    Err(problem) => add_remark(&mut marks.rows[place], problem.text.clone()),
                }
            }
        }
    }
    if !strays.is_empty() {
        let more = (strays.len() > MAX_NAMED).then_some("…");
        let names = strays.iter().take(MAX_NAMED).map(|name| name.as_str()).chain(more);
        marks.notes.push(say::for_another(Text::list(names)));
    }
    for row in marks.rows.iter_mut().filter(|row| row.hand_ins == 0 && row.remark.is_empty()) {
        row.remark = say::missing();
    }
}

fn blank_row(pupil: &Pupil, items: usize) -> Row {
    let entries = vec![Vec::new(); items];
    Row { pupil: pupil.clone(), hand_ins: 0, remark: Text::default(), entries }
}

/// The place of the pupil's row, which is added if need be. `known` has an identity for each row,
/// and the first `listed` of those are the roster's.
fn find_row(marks: &mut Marks, known: &mut Vec<Identity>, listed: usize, pupil: &Pupil) -> usize {
    let who = pupil.identity();
    let shares = |other: &Identity, part: usize| who[part] != 0 && other[part] == who[part];
    let only_listed_with = |part| {
        let mut places = (0..listed).filter(|&at| shares(&known[at], part));
        places.next().filter(|_| places.next().is_none())
    };
    // A listed name goes before the ID, which is easier to mistype as a classmate's.
    let near = only_listed_with(NAME).or(only_listed_with(ID));
    if let Some(place) = known.iter().position(|other| *other == who).or(near) {
        let (row, own) = (&mut marks.rows[place], known[place]);
        if [NAME, ID].iter().any(|&part| who[part] != 0 && own[part] != 0 && !shares(&own, part)) {
            add_remark(row, say::handed_in_as(&pupil.name, &pupil.id));
        }
        // What the roster leaves out is taken from the first hand-in, and the next are held to it.
        let gaps = [(NAME, &mut row.pupil.name, &pupil.name), (ID, &mut row.pupil.id, &pupil.id)];
        for (part, listed, given) in gaps.into_iter().filter(|gap| gap.1.is_empty()) {
            listed.clone_from(given);
            known[place][part] = who[part];
        }
        return place;
    }
    let mut row = blank_row(pupil, marks.assignment.items.len());
    let is_shared = |part| known.iter().any(|other| shares(other, part));
    row.remark = match listed {
        0 if is_shared(ID) => say::shared_id(),
        0 if is_shared(NAME) => say::shared_name(),
        0 => Text::default(),
        _ if is_shared(NAME) => say::shared_name(),
        _ => say::not_listed(),
    };
    let is_before =
        |other: &Row| (other.pupil.id.len(), &other.pupil.id) <= (pupil.id.len(), &pupil.id);
    let place = listed + marks.rows[listed..].partition_point(is_before);
    known.insert(place, who);
    marks.rows.insert(place, row);
    place
}

fn enter(marks: &mut Marks, place: usize, answers: &[Answer]) {
    let row = &mut marks.rows[place];
    row.hand_ins += 1;
    for (item, entries) in marks.assignment.items.iter().zip(&mut row.entries) {
        if let Some(Answer { work, tries, .. }) = answers.iter().find(|it| it.item == item.number) {
            entries.push(Entry { work: work.as_str().into(), tries: *tries, verdict: None });
        }
    }
}

fn add_remark(row: &mut Row, remark: Text) {
    if !row.remark.get(Language::English).contains(remark.get(Language::English)) {
        row.remark = row.remark.clone().then(remark);
    }
}
