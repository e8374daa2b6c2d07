//! From an address to the game that it names, saved or new.

use super::controller::{Controller, Environment, Timing};
use super::daily::{self, DAILY};
use super::store::Save;
use super::{Recipe, Record, Session};
use crate::game::{Options, Written};
use crate::task::Task;
use crate::text::Problem;

pub const RECORD: Written = Written("record");
/// The id of one of several saves of a board.
pub const SAVED: Written = Written("saved");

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
    let address = &daily::dated(address, env.today());
    let (record, recipe) = read(address)?;
    let save = find_save(address, &recipe, arrival, env);
    Ok(Task::new(async move {
        let bad_save = save.as_ref().map(|save| save.id.clone());
        if let Some(save) = save
            && let Ok(controller) = resume(save).await
        {
            return Ok(controller);
        }
        let controller = match record {
            Some(record) => Controller::from_record(Session::replay(record, "").await?),
            None => deal(recipe).await?,
        };
        Ok(controller.replacing_bad_save(bad_save))
    }))
}

/// Whether `address` names this board or, if it leaves the seed open, this set-up.
pub fn leads_to(address: &Options, board: &Recipe, env: &Environment) -> bool {
    let fixes_seed = [RECORD.0, DAILY.0, "seed"].iter().any(|name| address.has(name));
    read(&daily::dated(address, env.today())).is_ok_and(|(_, recipe)| match fixes_seed {
        true => recipe.is_same_board(board),
        false => recipe.is_same_setup(board),
    })
}

pub fn resume(save: Save) -> Opening {
    Task::new(Controller::from_save(save))
}

pub fn deal(recipe: Recipe) -> Opening {
    Task::new(async move { Ok(Controller::new(Session::start(recipe).await?, Timing::Continuous)) })
}

fn read(address: &Options) -> Result<(Option<Record>, Recipe), Problem> {
    let record = address.get(RECORD.0).map(Record::read).transpose()?;
    let recipe = match &record {
        Some(record) => record.recipe.clone(),
        None => Recipe::read(address)?,
    };
    Ok((record, recipe))
}

fn find_save(
    address: &Options,
    recipe: &Recipe,
    arrival: Arrival,
    env: &mut Environment,
) -> Option<Save> {
    let (store, origin) = (&mut env.store, &env.origin);
    let came_from_here = |save: &Save| save.origin == *origin;
    let has_same_setup =
        |save: &Save| Record::read(&save.record).is_ok_and(|it| it.recipe.is_same_setup(recipe));
    match (arrival, address.has(RECORD.0)) {
        (_, false) if address.has(DAILY.0) => store.saved(recipe),
        (Arrival::Afresh, _) | (Arrival::Page, true) => None,
        (Arrival::Page, false) if address.has("seed") => {
            let id = address.get(SAVED.0).unwrap_or_default();
            store.saved_as(recipe, id).or_else(|| store.saved(recipe))
        }
        (Arrival::Page, false) => store.latest(recipe.kind, &|save| {
            came_from_here(save) && !save.finished && has_same_setup(save)
        }),
        (Arrival::Embed, true) => store.saved(recipe).filter(came_from_here),
        (Arrival::Embed, false) => {
            store.latest(recipe.kind, &came_from_here).or_else(|| store.saved(recipe))
        }
    }
}
