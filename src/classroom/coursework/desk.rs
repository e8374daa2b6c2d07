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
        Self::unlisted(assignment, fresh_seed(), pupil).renamed(assignment, pupil, env)
    }

    /// A desk that is offered to nobody who comes later.
    pub fn unlisted(assignment: &Assignment, id: String, pupil: &Pupil) -> Self {
        Self { assignment: assignment.id.clone(), id, pupil: pupil.clone() }
    }

    /// If the corrected name has a desk already, the pupil goes back to that one, and takes along
    /// whatever it lacks.
    pub fn renamed(&self, assignment: &Assignment, pupil: &Pupil, env: &mut Environment) -> Self {
        let pupil = Pupil { name: tidy_name(&pupil.name), id: tidy_name(&pupil.id) };
        let mut desks = Self::all(assignment, &mut env.store).into_iter();
        let known = desks.find(|desk| desk.pupil.identity() == pupil.identity());
        let desk = Self { pupil, ..known.unwrap_or_else(|| self.clone()) };
        desk.restore(assignment, &self.answers(assignment, &mut env.store), env);
        let about = Options::default().with("name", &desk.pupil.name).with("id", &desk.pupil.id);
        let key = ["pupil.", &desk.assignment, ".", &desk.id].concat();
        env.store.keep_coursework(&key, &about.to_query(), env.clock.date());
        desk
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

    fn answers(&self, assignment: &Assignment, store: &mut Store) -> Vec<Answer> {
        assignment.items.iter().filter_map(|item| self.answer(item, store)).collect()
    }

    pub fn hand_in(&self, assignment: &Assignment, env: &mut Environment) -> HandIn {
        HandIn {
            answers: Ok(self.answers(assignment, &mut env.store)),
            assignment: self.assignment.clone(),
            pupil: self.pupil.clone(),
            stamp: env.clock.date(),
        }
    }

    /// Takes an earlier hand-in's answers, for the items that have none here.
    pub fn restore(&self, assignment: &Assignment, answers: &[Answer], env: &mut Environment) {
        for item in &assignment.items {
            if let Some(answer) = answers.iter().find(|it| it.item == item.number)
                && self.answer(item, &mut env.store).is_none()
            {
                self.adopt(item, answer, env);
            }
        }
    }

    /// Makes this the answer to the item.
    pub fn adopt(
        &self,
        item: &Item,
        Answer { tries: count, work, .. }: &Answer,
        env: &mut Environment,
    ) {
        match item.kind {
            Kind::Game => {
                let own = self.tries(item, &mut env.store);
                let tries = Tries { count: own.count.max(*count), best: work.clone(), ..own };
                self.keep_tries(item, &tries, env);
            }
            Kind::Lesson | Kind::Hunt => {
                Work::unpack(work).iter().for_each(|work| work.save(env, &self.key(item)));
            }
            _ => {
                let Ok(program) = Program::unpack(work) else { return };
                Draft::unsaved(program, self.key(item)).save(env);
            }
        }
    }
}
