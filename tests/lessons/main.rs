//! The lessons: their steps, their C listings, and their agreement with the games.

#![cfg(not(target_arch = "wasm32"))]

mod boards;
mod bugs;
mod edits;
mod listings;
mod steps;

use glass_arcade::Language::English;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::lessons::{self, Extent, Lesson, Step, Variant};
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade::internals::scene::Form;
use glass_arcade::internals::task::{Budget, finish};
use std::cell::RefCell;

/// A lesson with one of its variants run.
struct Run {
    lesson: Lesson,
    whole: RefCell<lessons::Run>,
}

impl Run {
    fn of(query: &str) -> Self {
        Self::edited(query, &[])
    }

    /// With each `old ==> new` of `changes` made in its listing.
    fn edited(query: &str, changes: &[&str]) -> Self {
        let lesson = finish(Lesson::open(Options::from_query(query))).unwrap();
        let edit = changed(&lesson.topic.variants[lesson.first_variant], changes);
        let (edit, budget) = ((!changes.is_empty()).then_some(&*edit), &mut Budget::unlimited());
        let whole = finish(lesson.run(lesson.first_variant, edit, Extent::Whole, budget));
        let whole =
            whole.unwrap_or_else(|problems| panic!("{query}: {}", problems[0].show(English)));
        Self { lesson, whole: RefCell::new(whole) }
    }

    fn on(session: &Session, query: &str) -> Self {
        Self::of(&format!("{query}&record={}", session.record().to_line()))
    }

    fn length(&self) -> usize {
        self.whole.borrow().length()
    }

    fn step(&self, index: usize) -> Step {
        self.whole.borrow_mut().step(index)
    }

    fn steps(&self) -> Vec<Step> {
        (0..self.length()).map(|index| self.step(index)).collect()
    }

    fn last(&self) -> Step {
        self.step(self.length() - 1)
    }

    fn cost(&self) -> String {
        self.whole.borrow().cost.get(English).to_owned()
    }

    fn failure(&self) -> Option<String> {
        self.whole.borrow().failure.as_ref().map(|text| text.get(English).to_owned())
    }

    fn printed(&self) -> String {
        self.whole.borrow_mut().printed().join("\n").trim().to_owned()
    }

    fn note(&self) -> &str {
        self.lesson.note.get(English)
    }
}

fn changed(variant: &Variant, changes: &[&str]) -> String {
    changes.iter().fold(variant.listing(English), |listing, change| {
        let (old, new) = change.split_once(" ==> ").unwrap();
        assert!(listing.contains(old), "no {old} in {}", variant.name);
        listing.replace(old, new)
    })
}

fn said(step: &Step) -> &str {
    step.sentence.get(English)
}

/// Whether it has no sentence of its own.
fn is_bare(step: &Step) -> bool {
    said(step).is_empty() || said(step).starts_with("This runs")
}

/// All the writing in a step's picture.
fn texts(step: &Step) -> Vec<String> {
    let text =
        |form: &Form| if let Form::Text(_, _, text) = form { Some(text.clone()) } else { None };
    step.scene.shapes.iter().filter_map(|shape| text(&shape.form)).collect()
}

fn value(step: &Step, name: &str) -> i64 {
    step.variables.iter().find(|(known, _)| *known == name).expect(name).1.parse().unwrap()
}

fn play(query: &str, moves: &[&str]) -> Session {
    let recipe = Recipe::read(&Options::from_query(query)).unwrap();
    let mut session = finish(Session::start(recipe)).unwrap();
    moves.iter().for_each(|typed| session.run_typed(typed).unwrap());
    session
}
