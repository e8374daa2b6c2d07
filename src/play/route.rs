//! From an address to the game that it names, saved or new.

use super::controller::{Controller, Environment, Tally, Timing};
use super::store::Save;
use super::{Recipe, Record, Session};
use crate::game::{Options, Written};
use crate::task::Task;
use crate::text::Problem;

pub const RECORD: Written = Written("record");

/// Dealing or replaying a large game takes several frames.
pub type Opening = Task<Result<Controller, Problem>>;

/// How an address came to be opened, which decides whether a save is taken up in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A new game was asked for.
    Afresh,
    /// The arcade's own page was loaded. Its address follows its game, seed and all.
    Page,
    /// An embed was loaded. Its attributes stay as they are while the player goes on to other boards.
    Embed,
}

pub fn names_a_game(address: &Options) -> bool {
    address.has("game") || address.has(RECORD.0)
}

pub fn open(
    address: &Options,
    arrival: Arrival,
    env: &mut Environment,
) -> Result<Opening, Problem> {
    let record = address.get(RECORD.0).map(Record::read).transpose()?;
    let recipe = match &record {
        Some(record) => record.recipe.clone(),
        None => Recipe::read(address)?,
    };
    let save = find_save(address, &recipe, arrival, env);
    Ok(Task::new(async move {
        let had_save = save.is_some();
        if let Some(save) = save
            && let Ok(controller) = resume(save).await
        {
            return Ok(controller);
        }
        let controller = match record {
            Some(record) => Controller::from_record(Session::replay(record, "").await?),
            None => deal(recipe, Tally::default()).await?,
        };
        Ok(controller.replacing_bad_save(had_save))
    }))
}

pub fn resume(save: Save) -> Opening {
    Task::new(Controller::from_save(save))
}

pub fn deal(recipe: Recipe, tally: Tally) -> Opening {
    Task::new(async move {
        Ok(Controller::new(Session::start(recipe).await?, Timing::Continuous).with_tally(tally))
    })
}

fn find_save(
    address: &Options,
    recipe: &Recipe,
    arrival: Arrival,
    env: &mut Environment,
) -> Option<Save> {
    let (store, origin) = (&mut env.store, &env.origin);
    let came_from_here = |save: &Save| save.origin == *origin;
    let has_same_setup = |save: &Save| {
        let saved = Record::read(&save.record);
        saved.is_ok_and(|record| record.recipe.setup_options() == recipe.setup_options())
    };
    match (arrival, address.has(RECORD.0)) {
        (Arrival::Afresh, _) | (Arrival::Page, true) => None,
        (Arrival::Page, false) if address.has("seed") => store.saved(recipe),
        (Arrival::Page, false) => store.latest(recipe.kind, &|save| {
            came_from_here(save) && !save.finished && has_same_setup(save)
        }),
        (Arrival::Embed, true) => store.saved(recipe).filter(came_from_here),
        (Arrival::Embed, false) => {
            store.latest(recipe.kind, &came_from_here).or_else(|| store.saved(recipe))
        }
    }
}
