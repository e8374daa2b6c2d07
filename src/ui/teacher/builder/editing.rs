//! Changing the item that is open.

use super::*;
use crate::catalog::GAMES;
use crate::classroom::coursework::{Case, Goal, MAX_POINTS};
use crate::learn::course::COURSES;
use crate::learn::lessons::TOPICS;
use crate::play::store::Store;
use crate::play::{Recipe, SEED, fresh_seed};
use crate::text::common::labelled;

const STARTER: &str = "#include <stdio.h>\n\nint main(void) {\n    /* TODO */\n    return 0;\n}\n";

/// What an item of this kind can be about, each with its name.
pub fn subjects(kind: Kind) -> Vec<(Options, Text)> {
    let mut subjects = Vec::new();
    match kind {
        Kind::Game | Kind::Bot => {
            subjects.extend(
                GAMES.iter().map(|it| (Options::default().with("game", it.name), it.title())),
            );
        }
        Kind::Lesson | Kind::Hunt => {
            for topic in TOPICS {
                // A search from an empty board takes too long to run for every pupil.
                let parts = topic.variants.iter().filter(|it| !it.name.ends_with("-empty"));
                for part in parts.filter(|it| it.is_hunt() == (kind == Kind::Hunt)) {
                    let options =
                        Options::default().with("lesson", topic.name).with("variant", part.name);
                    subjects.push((options, labelled((topic.title)(), (part.title)())));
                }
            }
        }
        Kind::Stage => {
            let stages = COURSES.iter().flat_map(|course| course.stages());
            subjects
                .extend(stages.map(|it| (it.address(), labelled(it.course.title(), it.title()))));
        }
        Kind::Exercise => {}
    }
    subjects
}

pub fn new_item(kind: Kind) -> Item {
    let mut item = Item::new(kind);
    match subjects(kind).into_iter().next() {
        Some((subject, _)) => set_subject(&mut item, subject),
        None => (item.starter, item.cases) = (STARTER.to_owned(), vec![Case::default()]),
    }
    item
}

fn set_subject(item: &mut Item, subject: Options) {
    item.options = subject;
    if let Ok(game) = Recipe::kind_in(&item.options) {
        let [for_a_pupil, for_a_bot] = game.goals;
        item.goal = Goal::read(if item.kind == Kind::Bot { for_a_bot } else { for_a_pupil })
            .unwrap_or(Goal::Win);
        if item.kind == Kind::Game {
            let quick = Options::from_query(game.quick_start);
            let start = SetupForm::new(game, &quick, None, &mut Store::default()).options();
            let fairer = Recipe::read(&start).ok().and_then(|recipe| fairer(&recipe));
            set_board(item, start.and(&fairer.unwrap_or_default()), Some(fresh_seed()));
        }
    } else if item.kind == Kind::Lesson {
        item.options.set(SEED.0, &fresh_seed());
    }
}

/// The changes that take luck out of a game, unless it has none in it.
pub fn fairer(recipe: &Recipe) -> Option<Options> {
    recipe.setup.switch.clone().filter(|(is_on, _)| !is_on).map(|(_, offer)| offer.changes)
}

/// Options that make no game are kept as they are, and the item then says what is wrong.
fn set_board(item: &mut Item, setup: Options, seed: Option<String>) {
    item.options = match (Recipe::read(&setup), seed) {
        (Ok(recipe), Some(seed)) => {
            recipe.with_seed(&seed).options().and(&recipe.setup.common_board)
        }
        (Ok(recipe), None) => recipe.setup_options(),
        (Err(_), seed) => seed.iter().fold(setup, |setup, seed| setup.with(SEED.0, seed)),
    };
}

/// It shows nothing of the teacher's own progress.
pub fn form_for(item: &Item) -> Option<SetupForm> {
    let game = Recipe::kind_in(&item.options).ok().filter(|_| item.kind == Kind::Game)?;
    Some(SetupForm::new(game, &item.options, None, &mut Store::default()))
}

impl Builder {
    pub(super) fn edit(&mut self, message: ItemMessage, typed: &str) {
        let Some(item) = self.open.and_then(|place| self.draft.items.get_mut(place)) else {
            return;
        };
        let number = typed.trim().parse().unwrap_or_default();
        self.typed = Some((message, typed.to_owned()));
        match message {
            ItemMessage::Title => typed.clone_into(&mut item.title),
            ItemMessage::Text => typed.clone_into(&mut item.text),
            ItemMessage::Points => item.points = MAX_POINTS.min(number),
            ItemMessage::Goal(goal) => item.goal = goal,
            ItemMessage::Score => item.goal = Goal::Score(number),
            ItemMessage::Games => item.games = number,
            ItemMessage::Starter => typed.clone_into(&mut item.starter),
            ItemMessage::AddCase => item.cases.push(Case::default()),
            ItemMessage::Input(case) => typed.clone_into(&mut item.cases[case].input),
            ItemMessage::Output(case) => typed.clone_into(&mut item.cases[case].output),
            ItemMessage::Hide(case) => item.cases[case].is_hidden ^= true,
            ItemMessage::RemoveCase(case) => drop(item.cases.remove(case)),
            ItemMessage::Subject => {
                set_subject(item, Options::from_query(typed));
                self.form = form_for(item);
                self.follow_form();
            }
            ItemMessage::CommonBoard if item.has_common_board() => {
                item.options = item.options.without(&[SEED.0]);
                self.follow_form();
            }
            ItemMessage::CommonBoard | ItemMessage::FreshSeed => {
                item.options.set(SEED.0, &fresh_seed());
                self.follow_form();
            }
        }
    }

    pub(super) fn follow_form(&mut self) {
        let item = self.open.and_then(|place| self.draft.items.get_mut(place));
        let (Some(item), Some(form)) = (item, &self.form) else { return };
        set_board(item, form.options(), item.options.get(SEED.0).map(str::to_owned));
        self.boards.retain(|(number, _)| *number != item.number);
    }
}
