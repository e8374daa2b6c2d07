//! One pupil's work on one assignment, in this browser. Pupils who share it each have their own.

use super::hand_in::tidy_name;
use super::{Answer, Assignment, HandIn, Item, Kind};
use crate::classroom::roster::Pupil;
use crate::game::Options;
use crate::learn::lessons::Work;
use crate::learn::workshop::{Draft, Program};
use crate::play::controller::Environment;
use crate::play::fresh_seed;
use crate::play::store::Store;

#[derive(Clone)]
pub struct Desk {
    assignment: String,
    /// Tells this pupil from the others here, and outlasts a correction of the name.
    pub id: String,
    pub pupil: Pupil,
}

/// How a game item stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub count: u32,
    /// The record of the try that is on the board, once it has a move.
    pub current: String,
    pub best: String,
    pub best_credit: u32,
}

impl Desk {
    /// Those who have worked on it here, the latest first.
    pub fn all(assignment: &Assignment, store: &mut Store) -> Vec<Self> {
        let start = ["pupil.", &assignment.id, "."].concat();
        let mut desks = Vec::new();
        for key in store.coursework_keys(&start) {
            let about = Options::from_query(&store.coursework(&key).unwrap_or_default());
            let [name, id] =
                ["name", "id"].map(|field| about.get(field).unwrap_or_default().into());
            let (assignment, pupil) = (assignment.id.clone(), Pupil { name, id });
            desks.push(Self { assignment, id: key[start.len()..].to_owned(), pupil });
        }
        desks
    }

    /// The desk of the pupil with this name and ID, which is a new one the first time.
    pub fn of(assignment: &Assignment, pupil: &Pupil, env: &mut Environment) -> Self {
        let pupil = tidy(pupil);
        let known = Self::all(assignment, &mut env.store).into_iter().find(|it| it.pupil == pupil);
        let id = known.map_or_else(fresh_seed, |desk| desk.id);
        let mut desk = Self { assignment: assignment.id.clone(), id, pupil: pupil.clone() };
        desk.rename(&pupil, env);
        desk
    }

    pub fn rename(&mut self, pupil: &Pupil, env: &mut Environment) {
        self.pupil = tidy(pupil);
        let about = Options::default().with("name", &self.pupil.name).with("id", &self.pupil.id);
        let key = ["pupil.", &self.assignment, ".", &self.id].concat();
        env.store.keep_coursework(&key, &about.to_query(), env.clock.date());
    }

    /// Where the work on an item is kept.
    pub fn key(&self, item: &Item) -> String {
        format!("work.{}.{}.{}", self.assignment, self.id, item.number)
    }

    pub fn tries(&self, item: &Item, store: &mut Store) -> Tries {
        let stored = Options::from_query(&store.coursework(&self.key(item)).unwrap_or_default());
        let field = |name| stored.get(name).unwrap_or_default();
        Tries {
            count: field("tries").parse().unwrap_or_default(),
            current: field("current").to_owned(),
            best: field("best").to_owned(),
            best_credit: field("credit").parse().unwrap_or_default(),
        }
    }

    pub fn keep_tries(&self, item: &Item, tries: &Tries, env: &mut Environment) {
        let stored = Options::default()
            .with("tries", tries.count)
            .with("credit", tries.best_credit)
            .with("best", &tries.best)
            .with("current", &tries.current);
        env.store.keep_coursework(&self.key(item), &stored.to_query(), env.clock.date());
    }

    /// Nothing, until the pupil has done something for it.
    pub fn answer(&self, item: &Item, store: &mut Store) -> Option<Answer> {
        let (tries, work) = match item.kind {
            Kind::Game => {
                let tries = self.tries(item, store);
                (tries.count, tries.best)
            }
            Kind::Lesson | Kind::Hunt => (0, store.coursework(&self.key(item))?),
            _ => (0, store.work(&self.key(item))?.packed),
        };
        (!work.is_empty()).then_some(Answer { item: item.number, tries, work })
    }

    pub fn hand_in(&self, assignment: &Assignment, env: &mut Environment) -> HandIn {
        let answers = assignment.items.iter().filter_map(|item| self.answer(item, &mut env.store));
        HandIn {
            answers: Ok(answers.collect()),
            assignment: self.assignment.clone(),
            pupil: self.pupil.clone(),
            stamp: env.clock.date(),
        }
    }

    /// Takes an earlier hand-in's answers, for the items that have none here.
    pub fn restore(&self, assignment: &Assignment, answers: &[Answer], env: &mut Environment) {
        for item in &assignment.items {
            let Some(answer) = answers.iter().find(|it| it.item == item.number) else { continue };
            let work = answer.work.clone();
            match item.kind {
                _ if self.answer(item, &mut env.store).is_some() => {}
                Kind::Game => {
                    let tries = Tries { count: answer.tries, best: work, ..Tries::default() };
                    self.keep_tries(item, &tries, env);
                }
                Kind::Lesson | Kind::Hunt => {
                    Work::unpack(&work).iter().for_each(|work| work.save(env, &self.key(item)));
                }
                _ => {
                    let Ok(program) = Program::unpack(&work) else { continue };
                    Draft::unsaved(program, self.key(item)).save(env);
                }
            }
        }
    }
}

fn tidy(pupil: &Pupil) -> Pupil {
    Pupil { name: tidy_name(&pupil.name), id: tidy_name(&pupil.id) }
}
