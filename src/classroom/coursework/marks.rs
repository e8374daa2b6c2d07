//! A class's marks: a row a pupil and a column an item, and what stands out in them.

use super::{Assignment, Tenths, Verdict, words as say};
use crate::classroom::roster::Pupil;
use crate::classroom::sheet::Cell;
#[cfg(not(target_arch = "wasm32"))]
use crate::json::Json;
use crate::text::{Language, Say, Text};
use std::rc::Rc;

/// Which answer counts, where a pupil has handed in more than once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    #[default]
    Best,
    Latest,
}

pub struct Marks {
    pub assignment: Assignment,
    pub rows: Vec<Row>,
    /// The place of an item, and the rows whose programs for it are alike.
    pub alike: Vec<(usize, Vec<usize>)>,
    /// What could not be used, and why.
    pub notes: Vec<Text>,
}

#[derive(Clone)]
pub struct Row {
    pub pupil: Pupil,
    /// How many whole hand-ins there were.
    pub hand_ins: usize,
    pub remark: Text,
    /// For each item, the answers from the earliest to the latest.
    pub entries: Vec<Vec<Entry>>,
}

#[derive(Clone)]
pub struct Entry {
    pub work: Rc<str>,
    pub tries: u32,
    /// There is none if the marking was stopped before it.
    pub verdict: Option<Rc<Verdict>>,
}

impl Row {
    /// The answer that counts for the item at this place.
    pub fn entry(&self, place: usize, policy: Policy) -> Option<&Entry> {
        // One that is not marked might be the best.
        let credit = |entry: &&Entry| entry.verdict.as_ref().map_or(u32::MAX, |it| it.credit);
        match policy {
            Policy::Best => self.entries[place].iter().max_by_key(credit),
            Policy::Latest => self.entries[place].last(),
        }
    }

    /// The name, or else the ID.
    pub fn who(&self) -> &str {
        if self.pupil.name.is_empty() { &self.pupil.id } else { &self.pupil.name }
    }
}

impl Marks {
    /// There are none without a hand-in, or for an answer that is not marked.
    pub fn points(&self, row: &Row, place: usize, policy: Policy) -> Option<Tenths> {
        match row.entry(place, policy) {
            Some(entry) => Some(entry.verdict.as_ref()?.points(&self.assignment.items[place])),
            None => (row.hand_ins > 0).then(Tenths::default),
        }
    }

    pub fn total(&self, row: &Row, policy: Policy) -> Option<Tenths> {
        let points = (0..row.entries.len()).map(|place| Some(self.points(row, place, policy)?.0));
        points.sum::<Option<u32>>().map(Tenths)
    }

    pub fn tally(&self) -> Text {
        say::tally(self.rows.iter().filter(|row| row.hand_ins > 0).count(), self.rows.len())
    }

    pub fn column(&self, place: usize) -> Text {
        say::numbered(place + 1, self.assignment.items[place].heading())
    }

    /// The checks that the most pupils failed, with how many did.
    pub fn most_failed(&self, policy: Policy) -> Vec<Text> {
        const MAX_LISTED: usize = 8;
        let mut counts: Vec<(usize, &Text, usize)> = Vec::new();
        for place in 0..self.assignment.items.len() {
            let verdicts =
                self.rows.iter().filter_map(|row| row.entry(place, policy)?.verdict.as_ref());
            for name in verdicts.flat_map(|verdict| &verdict.failed) {
                match counts.iter_mut().rev().find(|it| it.0 == place && it.1 == name) {
                    Some((.., count)) => *count += 1,
                    None => counts.push((place, name, 1)),
                }
            }
        }
        let mut lines = Vec::new();
        while lines.len() < MAX_LISTED
            && let Some(worst) = (0..counts.len()).rev().max_by_key(|&at| counts[at].2)
        {
            let (place, name, count) = counts.remove(worst);
            lines.push(say::failed_by(count, self.column(place), name));
        }
        lines
    }

    pub fn alike_lines(&self) -> Vec<Text> {
        let line = |(place, rows): &(usize, Vec<usize>)| {
            say::alike(self.column(*place), Text::list(rows.iter().map(|&at| self.rows[at].who())))
        };
        self.alike.iter().map(line).collect()
    }

    pub fn headings(&self) -> Vec<Text> {
        let items = self.assignment.items.iter().enumerate();
        let mut headings = vec![say::student_id(), say::name()];
        headings.extend(items.map(|(place, item)| say::out_of(self.column(place), item.points)));
        headings.push(say::out_of(say::total(), self.assignment.points()));
        headings.extend([say::hand_ins(), say::remarks()]);
        headings
    }

    /// For a spreadsheet, with its headings.
    pub fn to_cells(&self, policy: Policy, language: Language) -> Vec<Vec<Cell>> {
        let text = |text: &dyn Say| Cell::Text(text.say(language));
        let number = |points: Option<Tenths>| match points {
            Some(points) => Cell::Number(points.say(language)),
            None => Cell::Text(String::new()),
        };
        let mut lines = vec![self.headings().iter().map(|heading| text(heading)).collect()];
        for row in &self.rows {
            let mut line = vec![text(&row.pupil.id), text(&row.pupil.name)];
            line.extend((0..row.entries.len()).map(|at| number(self.points(row, at, policy))));
            line.push(number(self.total(row, policy)));
            line.extend([Cell::Number(row.hand_ins.to_string()), text(&row.remark)]);
            lines.push(line);
        }
        lines
    }

    /// The row at this place, as `arcade mark --json` prints it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_json(&self, at: usize, policy: Policy, language: Language) -> Json {
        let (row, text) = (&self.rows[at], |text: &Text| Json::text(text.get(language)));
        let number = |points: Option<Tenths>| {
            points.map_or(Json::Null, |it| Json::Float(f64::from(it.0) / 10.0))
        };
        let item = |(place, item): (usize, &super::Item)| {
            let entry = row.entry(place, policy);
            let verdict = entry.and_then(|entry| entry.verdict.as_deref());
            let failed = verdict.iter().flat_map(|verdict| &verdict.failed);
            let groups = self.alike.iter().filter(|(it, rows)| *it == place && rows.contains(&at));
            let others = groups.flat_map(|(_, rows)| rows).filter(|&&other| other != at);
            Json::Object(vec![
                ("title", text(&item.heading())),
                ("points", number(self.points(row, place, policy))),
                ("outOf", Json::Number(item.points.into())),
                (
                    "tries",
                    entry
                        .filter(|it| it.tries > 0)
                        .map_or(Json::Null, |it| Json::Number(it.tries.into())),
                ),
                ("note", verdict.map_or(Json::Null, |verdict| text(&verdict.note))),
                ("failed", Json::List(failed.map(text).collect())),
                ("alike", Json::rows(others.map(|&other| self.rows[other].who().into()).collect())),
            ])
        };
        Json::Object(vec![
            ("id", Json::text(&row.pupil.id)),
            ("name", Json::text(&row.pupil.name)),
            ("points", number(self.total(row, policy))),
            ("outOf", Json::Number(self.assignment.points().into())),
            ("handIns", Json::count(row.hand_ins)),
            ("remark", text(&row.remark)),
            ("items", Json::List(self.assignment.items.iter().enumerate().map(item).collect())),
        ])
    }
}
